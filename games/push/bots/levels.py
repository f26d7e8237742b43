"""Push's computer opponents."""

import math
from collections.abc import Sequence
from typing import Final

from engine.ai.bot import Budget
from engine.ai.weights import Weights, installed
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps
from games.push.bots.search import Foresight, Mind
from games.push.rules.actions import DRAW, Bank, Place, Take
from games.push.rules.rules import PushRules
from games.push.rules.state import View

# A beginner's rules of thumb, in points.
ROLL_FEAR: Final = 0.12  # the share of the bench that a Roll seems to cost, which is too little
CONTENT: Final = 4  # a lead over the next column that seems enough; the mood adds to it
WORTH_BANKING: Final = 20

ENDGAME: Final = 11  # cards; one turn may draw them all, which a look at the next card cannot see


class NormalBot:
    """Counts the cards, and where the choice is close weighs each that could come next."""

    def __init__(
        self, rules: PushRules, seat: Seat, rng: Rng, weights: Weights | None = None
    ) -> None:
        self._mind, self._seat = Mind(rules, weights or installed("push")), seat

    def choose(self, view: View, legal: Sequence[Action], budget: Budget) -> Steps:
        return (Foresight(self._mind, view, self._seat).best(legal, Budget(0)),)


class HardBot(NormalBot):
    """Looks further while the choice is close, and in the endgame at every step however poor.

    One simulation is one draw, over every card.
    """

    def choose(self, view: View, legal: Sequence[Action], budget: Budget) -> Steps:
        foresight = Foresight(self._mind, view, self._seat)
        if view.pickers or foresight.deck.cards > ENDGAME:
            return (foresight.best(legal, budget),)
        *_, chances = foresight.deepening(list(legal), budget)
        return (legal[chances.index(max(chances))],)


class EasyBot:
    """A beginner: counts no cards, piles them on the best column, and stops by feel."""

    def __init__(
        self, rules: PushRules, seat: Seat, rng: Rng, weights: Weights | None = None
    ) -> None:
        self._rules, self._seat, self._rng = rules, seat, rng

    def choose(self, view: View, legal: Sequence[Action], budget: Budget) -> Steps:
        return (max(legal, key=lambda action: self._appeal(view, action)),)

    def _appeal(self, view: View, action: Action) -> float:
        rules = self._rules
        fear = 1 + ROLL_FEAR * rules.points(view.benches[self._seat])
        looks = [rules.points(cards) - fear * (rules.roll in cards) for cards in view.columns]
        best, second, *_ = [*sorted(looks, reverse=True), 0, 0]
        match action:
            case Take(column):
                return looks[column]
            case Place(column):
                look = [*looks, 0][column]
                if view.drawn == rules.roll:  # anywhere but on the best column
                    return -math.inf if look == best > 0 else look
                return look
            case Bank(colour):
                cards = rules.of_colour(view.benches[self._seat], colour)
                return rules.points(cards) - WORTH_BANKING
        if action == DRAW:
            return 0.5
        crowded = len(looks) == rules.deck.columns and min(map(len, view.columns)) > 1
        lead = min(best - second, 2 * best)  # a poor column never looks like enough
        return 1 if crowded else lead - CONTENT - self._rng.below(4)
