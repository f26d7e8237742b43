"""What a move says of its player."""

from typing import Final

from engine.core.rules import Seat, Steps
from games.space_rush.rules.actions import DRAW, Attack, Discard, Fetch, Imitate, Play
from games.space_rush.rules.cards import BLOB, FORCE_FIELD, TARGETING
from games.space_rush.rules.memory import Unseen
from games.space_rush.rules.rules import RushRules
from games.space_rush.rules.state import ACTING, DRAWING, View

NAMES: Final = (
    "disarms",  # discards a defence or a Force Field
    "draws_blind",  # when the top discard would do
    "attacks",  # when it can
    "aims",  # at the card that is hardest to replace
    "spends",  # a Blob or a Targeting System, when it can
    "builds",  # plays a team card, when it can
    "feeds",  # discards what the next player needs, when it holds such a card
)


def traits(rules: RushRules, view: View, seat: Seat, move: Steps) -> dict[str, float]:
    step, cards, hand = move[0], rules.cards, view.hands[seat]
    if seat in view.threatened:  # nobody has tastes under a strike
        return {}
    if view.phase == DRAWING:
        return {"draws_blind": float(step == DRAW)}
    if view.phase != ACTING or view.fetched:
        return {}
    usable = [card for card in hand if rules.legality.uses(view, seat, card)]
    dropped = step.card if isinstance(step, Discard) else None
    guards = [card for card in hand if card in cards.stops or card == FORCE_FIELD]
    gifts = [card for card in hand if rules.taker(view, card) is not None]
    in_question = {
        "disarms": (guards, dropped in guards),
        "feeds": (gifts, dropped in gifts),
        "attacks": (cards.reach.keys() & usable, isinstance(step, Attack)),
        "spends": ({BLOB, TARGETING} & {*usable}, isinstance(step, Fetch | Imitate)),
        "builds": (cards.bit.keys() & usable, isinstance(step, Play) and step.card in cards.bit),
    }
    shown = {trait: float(does) for trait, (could, does) in in_question.items() if could}
    if isinstance(step, Attack):
        left = Unseen(cards, view, seat).left
        slots = cards.among(rules.legality.exposed(view, seat, step.card, step.target))
        if len(copies := {left[slot] for slot in slots}) > 1:
            shown["aims"] = float(left[step.slot] == min(copies))
    return shown
