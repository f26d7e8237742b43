"""Counts Space Rush's costliest gift, and tries the trick of hoarding against `normal`.

PYTHONPATH=. python .tools/rush_habits.py [--games 200] [--seed 1000]
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.ai.bot import Budget
from engine.arena.rotation import Rotation, wins_of_the_first
from engine.arena.series import Result
from engine.arena.strength import Strength
from engine.catalogue.library import Library
from engine.catalogue.setup import Setup
from engine.core.chance import Rng
from engine.core.match import Match
from engine.core.rules import Action, Seat, Steps
from games.space_rush import GAME
from games.space_rush.bots.guide import RushGuide
from games.space_rush.rules.actions import Discard, Imitate, Play
from games.space_rush.rules.cards import BLOB, FORCE_FIELD
from games.space_rush.rules.rules import RushRules
from games.space_rush.rules.state import ACTING, View

HOARDS = (1, 2, 3)


class Hoarder:
    """`normal`, but it keeps its last few team cards in hand until they would fill its team."""

    def __init__(self, rules: RushRules, seat: Seat, rng: Rng, hoard: int) -> None:
        self._rules, self._seat, self._rng, self._hoard = rules, seat, rng, hoard
        self._guide = RushGuide(rules)
        self.gifts = Counter[str]()

    def choose(self, view: View, legal: Sequence[Action], budget: Budget) -> Steps:
        state = self._rules.imagine(view, self._rng)
        move = self._guide.policy(state, self._seat, legal, self._rng)
        if (hoarded := self._hoarded(view)) and _spends(move, hoarded):
            chances = self._guide.glance(state, self._seat, self._rng)
            others = [other for other in chances if not _spends(other, hoarded)]
            move = max(others, key=chances.__getitem__, default=move)
        self._count(view, move)
        return move

    def _hoarded(self, view: View) -> set[str]:
        cards, seat = self._rules.cards, self._seat
        gaps = cards.among(cards.full ^ view.teams[seat])
        held = {*gaps, BLOB}.intersection(view.hands[seat])
        calm = view.phase == ACTING and seat not in view.threatened
        return held if calm and len(held) <= self._hoard and len(held) < len(gaps) else set()

    def _count(self, view: View, move: Steps) -> None:
        rules, step = self._rules, move[0]
        if isinstance(step, Discard) and (taker := rules.taker(view, step.card)) is not None:
            full, seat = rules.cards.full, self._seat
            if full ^ view.teams[taker] == rules.cards.bit[step.card]:
                self.gifts["tenth"] += 1
                self.gifts["safe"] += view.teams[seat] == full or FORCE_FIELD in view.hands[seat]


def _spends(move: Steps, cards: set[str]) -> bool:
    step = move[0]
    return isinstance(step, Imitate) or (isinstance(step, Play | Discard) and step.card in cards)


@dataclass(frozen=True)
class Hoarding(Rotation):
    hoard: int = 0

    def bots(self, setup: Setup, match: Match) -> dict[Seat, Any]:
        first, rules = setup.players.index(self.setup.players[0]), match.rules
        return {
            seat: Hoarder(rules, seat, Rng(setup.seed, "bot", seat), self.hoard * (seat == first))
            for seat in range(len(setup.players))
        }

    def result(self, match: Match, bots: dict[Seat, Any], cpu_seconds: float) -> Result:
        notes = tuple(bot.gifts for bot in bots.values())
        return super().result(match, bots, cpu_seconds)._replace(notes=notes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for flag, default in (("--games", 200), ("--seed", 1000), ("--seats", 2)):
        parser.add_argument(flag, type=int, default=default)
    args = parser.parse_args()
    edition = Library([GAME]).open(GAME)
    setup = edition.seat(["normal"] * args.seats, args.seed, {})
    plain, gifts = Hoarding(edition, setup, Budget()), Counter[str]()
    for deal in range(args.games):  # the seats are all alike, so one game of each deal will do
        gifts += sum(plain.play(deal * args.seats).notes, Counter[str]())
    print(f"normal discards {gifts['tenth']} tenth cards, {gifts['safe']} when safe from a strike")
    for hoard in HOARDS:
        series, strength = Hoarding(edition, setup, Budget(), hoard=hoard), Strength()
        for games in series.deals(args.games // args.seats):
            strength.add(wins_of_the_first(games))
        low, high = strength.interval
        print(f"Hoarding {hoard} wins {strength.share:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
