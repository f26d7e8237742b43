"""Measures how much a reply to a level's own habits can win, with no more search than it has.

PYTHONPATH=. python .tools/best_reply.py GAME --seats normal,normal --practice 4000 [as `strength`]

The reply starts from the installed weights, and trains on against that level alone. In Astral War
the habits are a mix of plans, so the reply works that very mix out and plays its best answer.
"""

import argparse
import sys
from dataclasses import dataclass, replace
from typing import Any

from engine.ai.bot import Budget
from engine.ai.weights import installed
from engine.arena.rotation import Rotation, wins_of_the_first
from engine.arena.strength import Strength
from engine.arena.training import Plan, Training
from engine.catalogue.library import Library
from engine.catalogue.setup import Setup
from engine.cli import strength
from engine.cli.arguments import open_table
from engine.core.chance import Rng
from engine.core.match import Match
from games import CATALOGUE
from games.astral_war.bots.levels import HardBot, NormalBot
from games.astral_war.rules.state import Orders, View


class Reading:
    """Thinks as its rival does, once, and then answers the rival's mix instead of mixing."""

    def orders(self: Any, view: View, budget: Budget) -> Orders:
        if self.is_opening(view):
            return super().orders(view, budget)
        duel = self.think(view, budget, judged_by=1 - self.seat)
        duel.most_trials += 10**6
        return self.bluff(view, list(duel.replies(self.seat, duel.favourites(1 - self.seat), 3)))


class NormalReader(Reading, NormalBot):
    whim = 0.0


class HardReader(Reading, HardBot):
    whim = 0.0


@dataclass(frozen=True)
class Challenge(Rotation):
    reply: Any = None

    def bots(self, setup: Setup, match: Match) -> dict[int, Any]:
        seat = setup.players.index(self.setup.players[0])
        reply = self.reply(match.rules, seat, Rng(setup.seed, "bot", seat))
        return super().bots(setup, match) | {seat: reply}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    strength.add_arguments(parser)
    parser.add_argument("--practice", type=int, default=4000, help="games of training")
    parser.add_argument("--practice-budget", type=int, default=8, help="of hard, in those games")
    args = parser.parse_args()
    edition, setup = open_table(args, Library(CATALOGUE))
    level, game = args.seats[0], edition.game.id
    if game == "astral-war":
        reply: Any = {"normal": NormalReader, "hard": HardReader}[level]
    else:
        plan = Plan(args.practice, setup.seed, installed(game), level, Budget(args.practice_budget))
        training = Training(edition, plan)
        sum(training.rounds(args.jobs))
        reply = replace(edition, weights=training.weights).opponent(level)
    challenge, result = Challenge(edition, setup, Budget(args.budget), reply=reply), Strength()
    for games in challenge.deals(args.games // len(args.seats), args.jobs):
        result.add(wins_of_the_first(games))
    low, high = result.interval
    print(f"The reply to {level} wins {result.share:.1%} ({low:.1%} to {high:.1%})")
    return 0


if __name__ == "__main__":
    sys.exit(main())
