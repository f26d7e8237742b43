"""Measure the first-named opponent against the others, with the seats rotated."""

import argparse
import json
import math

from engine.ai.bot import Budget
from engine.arena.rotation import Rotation, wins_of_the_first
from engine.arena.strength import Strength
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.cli import simulate
from engine.cli.arguments import open_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    simulate.add_arguments(parser)
    parser.set_defaults(games=400)


def run(args: argparse.Namespace, library: Library) -> int:
    from tqdm import tqdm  # slow to import, and the lobby has no use for it

    edition, setup = open_table(args, library)
    if setup.humans:
        raise SetupError("strength seats only computer opponents, not 'human'")
    seats = len(setup.players)
    count, strength, cpu_seconds = math.ceil(args.games / seats), Strength(), 0.0
    rotation = Rotation(edition, setup, Budget(args.budget), simulate.keeper(args.save))
    deals = rotation.deals(count, args.jobs)
    for games in tqdm(deals, total=count, unit="deal", leave=False, disable=None):
        strength.add(wins_of_the_first(games))
        cpu_seconds += sum(game.cpu_seconds for game in games)
    low, high = strength.interval
    report = {
        "game": edition.game.id,
        "games": strength.games,
        "seed": setup.seed,
        "seats": args.seats,
        "budget": args.budget,
        "share": round(strength.share, 4),
        "interval": [round(low, 4), round(high, 4)],
        "even_share": round(1 / seats, 4),
        "cpu_seconds": round(cpu_seconds, 3),
    }
    text = (
        f"{edition.title}: {args.seats[0]} wins {strength.share:.1%}"
        f" against {', '.join(args.seats[1:])}"
        f" (95% interval {low:.1%} to {high:.1%}; an even share is {1 / seats:.1%})\n"
        f"{strength.games} games on {count} deals from seed {setup.seed},"
        f" budget {args.budget}, in {cpu_seconds:.1f} CPU seconds"
    )
    print(json.dumps(report) if args.json else text)
    return 0
