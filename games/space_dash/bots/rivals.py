"""A rival in a race: a pace between two levels', and quirks."""

from collections.abc import Sequence
from dataclasses import astuple

from engine.ai.rival import PlayStyle
from engine.core.chance import Rng
from engine.core.race import Plan
from engine.core.rules import Action, Seat
from games.space_dash.bots.levels import HardRacer, NormalRacer
from games.space_dash.bots.traits import AT_ONCE_MS, is_contested, is_forestalled
from games.space_dash.content import Pace, Timing
from games.space_dash.rules.actions import CENTRE, PUT_BACK, Lift
from games.space_dash.rules.rules import DashRules
from games.space_dash.rules.state import View


def rival(rules: DashRules, seat: Seat, rng: Rng, style: PlayStyle) -> NormalRacer:
    if style.skill == 1 and not style.tastes:
        return HardRacer(rules, seat, rng)
    return RivalRacer(rules, seat, rng, style)


def pace_at(timing: Timing, skill: float) -> Pace:
    other, share = timing.hard if skill > 0 else timing.easy, abs(skill)
    pairs = zip(astuple(timing.normal), astuple(other), strict=True)
    mixed = [(usual + (far - usual) * share, type(usual)) for usual, far in pairs]
    return Pace(*(kind(value) for value, kind in mixed))


class RivalRacer(NormalRacer):
    """A taste for `lunges`, `snatches` or `deepest` weighs its choice of card.

    Any other is the share of chances that it takes.
    """

    def __init__(self, rules: DashRules, seat: Seat, rng: Rng, style: PlayStyle) -> None:
        super().__init__(rules, seat, rng)
        self._pace, self._tastes = pace_at(rules.timing, style.skill), style.tastes

    def plan(self, view: View, legal: Sequence[Action]) -> Plan:
        hand, pace = view.hands[self._seat], self._pace
        if hand and hand.pad is None and hand.onto is None:
            return Plan(self._about(pace.carry_ms // 2), PUT_BACK)
        plan = super().plan(view, legal)
        step = plan.action
        if hand and self._indulges("fumbles"):
            return Plan(plan.delay_ms, PUT_BACK)
        if not isinstance(step, Lift):
            return plan
        if self._indulges("feints"):
            return Plan(plan.delay_ms // 2, Lift(step.pile))
        if step.toward != CENTRE:
            return plan
        if self._indulges("dithers"):
            return Plan(self._about(pace.glance_ms))
        if self._indulges("streaks"):
            return Plan(AT_ONCE_MS, step)
        may_shift = not self._cards.openers(view.tableaus[self._seat])
        if may_shift and self._indulges("digs") and (way := self._dig(view)):
            return Plan(plan.delay_ms, Lift(*way))
        return plan

    def _dig(self, view: View) -> tuple[int, int] | None:
        """A shift that turns a card up at once."""
        tableau = view.tableaus[self._seat]
        for pile, up in enumerate(tableau.up):
            if len(up) == 1 and tableau.down[pile]:
                for onto in self._cards.piles_for(tableau, up[0]):
                    return pile, onto
        return None

    def _indulges(self, trait: str) -> bool:
        return self._rng.random() < min(self._tastes.get(trait, 0.0), 0.9)

    def _play_worth(self, view: View, pile: int) -> int:
        taste, seat = self._tastes.get, self._seat
        worth = taste("deepest", 0.0) * view.tableaus[seat].down[pile]
        worth += taste("snatches", 0.0) * is_contested(view, seat, pile)
        return round(worth + taste("lunges", -1.0) * is_forestalled(self._rules, view, seat, pile))
