"""Space Dash's opponents. They see a move as a person would, after a while, and then carry it."""

from collections.abc import Sequence
from typing import ClassVar

from engine.core.chance import Rng
from engine.core.race import Plan
from engine.core.rules import Action, Seat, Steps
from games.space_dash.rules.actions import CENTRE, PUT_BACK, Lift, Play, Shift
from games.space_dash.rules.digging import Way
from games.space_dash.rules.rules import DashRules
from games.space_dash.rules.state import EMPTY, Carried, View


class _PacedRacer:
    """Plays to the centre if it can, and otherwise digs along a shortest way on.

    Each shift brings its goal one move nearer, so it needs no memory to keep from going round
    in circles. A level has its own pace, and its own worth for each of several choices.
    """

    level: ClassVar[str]

    def __init__(self, rules: DashRules, seat: Seat, rng: Rng) -> None:
        self._rules, self._cards, self._seat, self._rng = rules, rules.cards, seat, rng
        self._pace = rules.timing.paces[self.level]

    def plan(self, view: View, legal: Sequence[Action]) -> Plan:
        pace = self._pace
        if hand := view.hands[self._seat]:
            return Plan(self._about(pace.carry_ms, steadiness=2), self._landing(view, hand))
        if (pile := self._to_play(view)) is not None:
            return Plan(self._noticing(view), Lift(pile, CENTRE))
        way = self._way_on(view)
        if way is None or self._rng.random() < pace.overlooks:
            return Plan(self._about(pace.glance_ms))
        thinking = self._about(pace.think_ms * way.length)
        return Plan(self._noticing(view) + thinking, Lift(*way.first))

    def _play_worth(self, view: View, pile: int) -> int:
        return 0

    def _way_worth(self, view: View, way: Way) -> int:
        return 0

    def _to_play(self, view: View) -> int | None:
        piles = self._cards.playable(view.tableaus[self._seat], view.centre)
        return max(
            piles, key=lambda p: self._play_worth(view, p) + self._rng.random(), default=None
        )

    def _way_on(self, view: View) -> Way | None:
        cards, tableau = self._cards, view.tableaus[self._seat]
        ways = cards.ways_on(tableau, view.centre, shun=tableau.back)
        if not ways and not any(cards.can_go_on(t, view.centre, t.back) for t in view.tableaus):
            # Only a step back is left to anyone, and without it the race would never end.
            ways = cards.ways_on(tableau, view.centre)
        return self._best(view, ways)

    def _best(self, view: View, ways: Sequence[Way]) -> Way | None:
        return max(ways, key=lambda w: self._way_worth(view, w) + self._rng.random(), default=None)

    def _landing(self, view: View, hand: Carried) -> Action:
        if hand.onto is not None:
            return Shift(hand.onto)
        pad = self._cards.best_pad(view, hand.card) if hand.pad is None else hand.pad
        return PUT_BACK if pad is None else Play(pad)

    def _noticing(self, view: View) -> int:
        pace = self._pace
        delay = pace.notice_ms
        if not self._cards.openers(view.tableaus[self._seat]):
            delay += pace.scan_ms * (len(view.centre) - view.centre.count(EMPTY))
        if self._rng.random() < pace.lapses:
            delay += pace.lapse_ms
        if self._rules.settling(view):
            delay += self._rules.timing.regroup_ms
        return self._about(delay)

    def _about(self, milliseconds: int, steadiness: int = 1) -> int:
        """Most often near the figure, and never further from it than the pace's spread."""
        luck = (self._rng.random() - self._rng.random()) / steadiness
        return round(milliseconds * (1 + self._pace.spread * luck))


class EasyRacer(_PacedRacer):
    """A beginner, to whom one card or pile is as good as another."""

    level = "easy"


class NormalRacer(_PacedRacer):
    """Knows to work on the pile with the most face-down cards."""

    level = "normal"

    def _play_worth(self, view: View, pile: int) -> int:
        return view.tableaus[self._seat].down[pile]

    def _way_worth(self, view: View, way: Way) -> int:
        return view.tableaus[self._seat].down[way.pile]


class HardRacer(NormalRacer):
    """Also watches its rivals' cards, and keeps its empty piles free."""

    level = "hard"

    def advice(self, view: View) -> Steps:
        """The whole of its next move as a human would make it; none if there is no way on."""
        if (pile := self._to_play(view)) is not None:
            pad = self._cards.best_pad(view, view.tableaus[self._seat].up[pile][-1])
            assert pad is not None
            steps: Steps = (Lift(pile), Play(pad))
        elif way := self._best(view, self._cards.ways_on(view.tableaus[self._seat], view.centre)):
            steps = (Lift(way.first[0]), Shift(way.first[1]))
        else:
            steps = ()
        if hand := view.hands[self._seat]:
            return steps[1:] if steps[:1] == (Lift(hand.pile),) else (PUT_BACK,)
        return steps

    def _play_worth(self, view: View, pile: int) -> int:
        tableau = view.tableaus[self._seat]
        card = tableau.up[pile][-1]
        showing = [up[-1] for other in view.tableaus for up in other.up if up]
        on_the_way = [hand.card for hand in view.hands if hand].count(card)
        pads = view.centre.count(self._cards.lands_on[card])
        if pads <= on_the_way:
            return -1
        contested = showing.count(card) > pads
        frees_a_pile = len(tableau.up[pile]) == 1 and not tableau.down[pile]
        return 20 * contested + 4 * frees_a_pile + tableau.down[pile]

    def _way_worth(self, view: View, way: Way) -> int:
        tableau = view.tableaus[self._seat]
        builds = bool(tableau.up[way.first[1]])
        frees_a_card = self._cards.bared_by(way, tableau, view.centre) is not None
        return 20 * frees_a_card + 10 * builds + tableau.down[way.pile]
