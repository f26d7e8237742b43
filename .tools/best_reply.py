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
from engine.arena.series import Result
from engine.arena.strength import Strength
from engine.arena.training import Schedule, Training
from engine.catalogue.library import Library
from engine.catalogue.setup import Setup
from engine.cli import strength
from engine.cli.arguments import open_table
from engine.core.chance import Rng
from engine.core.match import Match
from games import CATALOGUE
from games.astral_war.bots.levels import HardBot, NormalBot
from games.astral_war.bots.policy import safe_plans
from games.astral_war.rules.actions import READY
from games.astral_war.rules.state import Orders, View


class Reading:
    """For the orders that fly, it thinks as its rival does and answers the rival's mix.

    Lanes that are only shown it chooses as usual: one plan's lanes would be answered in turn.
    """

    def orders(self: Any, view: View, budget: Budget) -> Orders:
        if self.is_opening(view) or self.rules.closing(view) == READY:
            return super().orders(view, budget)
        duel = self.think(view, budget, judged_by=1 - self.seat)
        duel.most_trials += 10**6
        return self.bluff(view, list(duel.replies(self.seat, duel.favourites(1 - self.seat), 3)))


class NormalReader(Reading, NormalBot): ...


class HardReader(Reading, HardBot): ...


@dataclass(frozen=True)
class Challenge(Rotation):
    reply: Any = None

    def bots(self, setup: Setup, match: Match) -> dict[int, Any]:
        seat = setup.players.index(self.setup.players[0])
        reply = self.reply(match.rules, seat, Rng(setup.seed, "bot", seat))
        return super().bots(setup, match) | {seat: reply}

    def result(self, match: Match, bots: dict[int, Any], cpu_seconds: float) -> Result:
        result = super().result(match, bots, cpu_seconds)
        winners = result.outcome.winners
        if (
            result.outcome.ending == "conquest"
            and winners
            and isinstance(bots[winners[0]], Reading)
        ):
            return result._replace(notes=(price_of_safety(match, 1 - winners[0]),))
        return result


def price_of_safety(match: Match, seat: int) -> float:
    """What a plan that nothing could conquer would have cost the loser in its last turn."""
    last = Match(match.rules, match.seed)
    for entry in match.log:
        if last.state.turn < match.state.turn:
            last.replay([entry])
    duel = HardBot(match.rules, seat, Rng()).think(last.view(seat), Budget())
    value = 1 - duel.value if seat else duel.value
    if not (safe := safe_plans(duel, seat)):
        return 1.0
    # Each against its own best answer, since a rival could count on it.
    return value - max(1 - max(duel.replies(1 - seat, {plan: 1.0}, 4).values()) for plan in safe)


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
        plan = Schedule(
            args.practice, setup.seed, installed(game), level, Budget(args.practice_budget)
        )
        training = Training(edition, plan)
        sum(training.rounds(args.jobs))
        reply = replace(edition, weights=training.weights).opponent(level)
    challenge, result = Challenge(edition, setup, Budget(args.budget), reply=reply), Strength()
    prices = []
    for games in challenge.deals(args.games // len(args.seats), args.jobs):
        result.add(wins_of_the_first(games))
        prices += [price for game in games for price in game.notes]
    low, high = result.interval
    print(f"The reply to {level} wins {result.share:.1%} ({low:.1%} to {high:.1%})")
    if prices:
        safe, cheap = (sum(price < most for price in prices) for most in (1, 0.05))
        print(f"{level} fell {safe} times with a safe plan to hand; {cheap} cost under 5 points")
    return 0


if __name__ == "__main__":
    sys.exit(main())
