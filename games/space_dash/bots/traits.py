"""What a racer's next step says of them."""

from typing import Final

from engine.core.race import Plan
from engine.core.rules import Seat
from games.space_dash.rules.actions import CENTRE, PUT_BACK, Lift, Play
from games.space_dash.rules.rules import DashRules
from games.space_dash.rules.state import View

NAMES: Final = (
    "lunges",  # lifts a card that a rival is already carrying to its only place
    "snatches",  # plays a card that a rival could play too, when it has a choice
    "deepest",  # plays from its deepest pile, when it has a choice
    "digs",  # moves a card among its own piles, though one could go to the centre
    "feints",  # lifts a card and puts it back
    "fumbles",  # loses a card on its way somewhere
    "dithers",  # looks and does nothing, though it has a card to play
    "streaks",  # plays its next card at once
    "swift",  # has a card across the table in half a second
)
AT_ONCE_MS: Final = 160
_SWIFT_MS: Final = 500


def is_forestalled(rules: DashRules, view: View, seat: Seat, pile: int) -> bool:
    card = view.tableaus[seat].up[pile][-1]
    on_the_way = sum(hand is not None and hand.card == card for hand in view.hands)
    return view.centre.count(rules.cards.lands_on[card]) <= on_the_way


def is_contested(view: View, seat: Seat, pile: int) -> bool:
    card, others = (
        view.tableaus[seat].up[pile][-1],
        view.tableaus[:seat] + view.tableaus[seat + 1 :],
    )
    return any(up[-1:] == (card,) for other in others for up in other.up)


def traits(rules: DashRules, view: View, seat: Seat, plan: Plan) -> dict[str, float]:
    step, tableau = plan.action, view.tableaus[seat]
    if hand := view.hands[seat]:
        swift = {"swift": float(plan.delay_ms < _SWIFT_MS)} if isinstance(step, Play) else {}
        back, aimless = step == PUT_BACK, hand.pad is None and hand.onto is None
        return swift | {"feints": float(back and aimless), "fumbles": float(back and not aimless)}
    if not (piles := rules.cards.playable(tableau, view.centre)):
        return {}
    played = step.pile if isinstance(step, Lift) and step.toward == CENTRE else None
    shown = {"dithers": float(step is None), "streaks": float(plan.delay_ms <= AT_ONCE_MS)}
    shown["digs"] = float(isinstance(step, Lift) and isinstance(step.toward, int))
    if lost := [pile for pile in piles if is_forestalled(rules, view, seat, pile)]:
        shown["lunges"] = float(played in lost)
    if played is not None:
        if len({is_contested(view, seat, pile) for pile in piles}) > 1:
            shown["snatches"] = float(is_contested(view, seat, played))
        if len(depths := {tableau.down[pile] for pile in piles}) > 1:
            shown["deepest"] = float(tableau.down[played] == max(depths))
    return shown
