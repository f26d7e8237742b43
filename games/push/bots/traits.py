"""What a move says of its player."""

from typing import Final

from engine.core.rules import Seat, Steps
from games.push.rules.actions import DRAW, Bank, Place, Take
from games.push.rules.rules import PushRules
from games.push.rules.state import CHOOSING, PUSHING, View

NAMES: Final = (
    "pushes",  # draws when it could bust
    "by_the_book",  # draws while a bust is less likely than one in six, and then stops
    "banks",  # when one colour is worth it
    "dices",  # takes the richest column though it has a Roll, and another has none
    "poisons",  # lays a Roll on the second richest column
    "baits",  # lays a high card on a column with a Roll
    "stacks",  # lays a high card on the richest clean column
    "spreads",  # opens a new column for a low card that would fit an old one
)
_BOOK_RISK: Final = 1 / 6
_WORTH_BANKING: Final = 2  # of the highest card


def traits(rules: PushRules, view: View, seat: Seat, move: Steps) -> dict[str, float]:
    step, columns, highest = move[0], view.columns, max(rules.deck.numbers)
    if view.phase == PUSHING:
        risk = rules.bust_chance(view)
        by_the_book = {"by_the_book": float((step == DRAW) == (risk < _BOOK_RISK))}
        return by_the_book | {"pushes": float(step == DRAW)} if risk else by_the_book
    if view.phase == CHOOSING:
        colours = (rules.of_colour(view.benches[seat], c) for c in range(len(rules.suits)))
        rich = [rules.points(cards) >= _WORTH_BANKING * highest for cards in colours]
        return {"banks": float(isinstance(step, Bank) and rich[step.colour])} if any(rich) else {}
    if isinstance(step, Take):
        clean = [rules.points(pile) for pile in columns if pile and rules.roll not in pile]
        tempting = clean and max(clean) < max(map(rules.points, columns))
        return {"dices": float(rules.roll in columns[step.column])} if tempting else {}
    assert isinstance(step, Place)
    assert view.drawn is not None
    ranked = sorted(range(len(columns)), key=lambda at: -rules.points(columns[at]))
    fitting = [at for at in ranked if not rules.clash(columns[at], view.drawn)]
    if view.drawn == rules.roll:
        return {"poisons": float(step.column == ranked[1])} if {*ranked[1:2]} & {*fitting} else {}
    if 2 * rules.value_of[view.drawn] <= highest:
        may_spread = fitting and len(columns) < rules.deck.columns
        return {"spreads": float(step.column == len(columns))} if may_spread else {}
    rolling = [at for at in fitting if rules.roll in columns[at]]
    clean = [at for at in ranked if rules.roll not in columns[at]][:1]
    shown = {"baits": float(step.column in rolling)} if rolling else {}
    return shown | ({"stacks": float(step.column in clean)} if {*clean} & {*fitting} else {})
