"""Measures how fair a map is, and whether the opponents can judge it.

python -m tests.games.astral_war.balance [MAP ...] [--games 1000] [--challenges 200]
"""

import argparse
from collections import Counter
from statistics import mean

from engine.arena.strength import Strength
from games.astral_war.bots.levels import HardBot, NormalBot
from games.astral_war.content import RANDOM
from games.astral_war.maps.choice import INSTALLED
from tests.games.astral_war.sparring import Rush, Turtle, series

HEADINGS = "Map | Humans | Aliens | Draws | Conquests | Mean turns | Rush | Turtle | `hard`"


def against_normal(challenger, seeds, name):
    strength = Strength()
    for seat, outcome in series(challenger, NormalBot, seeds, map=name):
        strength.add([float(seat in outcome.winners) if outcome.winners else 0.5])
    return strength


def row(name, seeds, challenges):
    outcomes = [outcome for _, outcome in series(NormalBot, NormalBot, seeds, map=name)]
    wins = Counter(outcome.winners for outcome in outcomes)
    rush, turtle, hard = (against_normal(bot, challenges, name) for bot in (Rush, Turtle, HardBot))
    return [
        f"`{name}`",
        *(str(wins[winners]) for winners in ((0,), (1,), ())),
        f"{mean(outcome.ending == 'conquest' for outcome in outcomes):.1%}",
        f"{mean(outcome.turns for outcome in outcomes):.1f}",
        f"{rush.share:.1%}",
        f"{turtle.share:.1%}",
        f"{hard.share:.1%} ({hard.interval[0]:.0%} to {hard.interval[1]:.0%})",
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("maps", nargs="*", default=[*INSTALLED, RANDOM], metavar="MAP")
    parser.add_argument("--games", type=int, default=1000, help="of normal against itself")
    parser.add_argument("--challenges", type=int, default=200, help="of each other against normal")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print(f"| {HEADINGS} |\n{'|---' * 9}|")
    for name in args.maps:
        seeds = (range(args.seed, args.seed + count) for count in (args.games, args.challenges))
        print(f"| {' | '.join(row(name, *seeds))} |", flush=True)


if __name__ == "__main__":
    main()
