"""Push's computer opponents."""

from collections.abc import Sequence
from typing import Final

from engine.ai.bot import Budget
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps
from games.push.actions import DRAW, STOP, Bank, Place, Take
from games.push.judgement import Judgement
from games.push.rules import PushRules
from games.push.state import View

# The lead that a turn of pushing brings, which banking gives up. Tuned in self-play.
PUSH_WORTH: Final = 7.0
# Looking one card ahead undervalues a draw: it leaves out the chance to go on afterwards.
GOING_ON: Final = 0.3


class NormalBot:
    """Counts the cards, looks one draw ahead, and weighs what it leaves to the others."""

    def __init__(self, rules: PushRules, seat: Seat, rng: Rng) -> None:
        self._rules, self._seat = rules, seat

    def choose(self, view: View, legal: Sequence[Action], budget: Budget) -> Steps:
        judge = Judgement(self._rules, view, self._seat)
        return (max(legal, key=lambda action: self._worth(judge, view, action)),)

    def _worth(self, judge: Judgement, view: View, action: Action) -> float:
        match action:
            case Take(column):
                return judge.taking(column)
            case Bank(colour):
                return judge.banking(colour)
            case Place(column):
                assert view.drawn is not None
                columns = judge.placements(judge.columns, view.drawn)[column]
                return max(judge.stopping(columns), judge.drawing(columns) + GOING_ON)
        if action == STOP:
            return judge.stopping(judge.columns)
        if not judge.columns:
            return PUSH_WORTH * judge.survival
        return judge.drawing(judge.columns) + GOING_ON


class EasyBot:
    """A beginner: piles cards on the best column, stops by feel, and underrates the die."""

    def __init__(self, rules: PushRules, seat: Seat, rng: Rng) -> None:
        self._rules, self._seat, self._rng = rules, seat, rng

    def choose(self, view: View, legal: Sequence[Action], budget: Budget) -> Steps:
        return (max(legal, key=lambda action: self._appeal(view, action)),)

    def _appeal(self, view: View, action: Action) -> float:
        rules = self._rules
        points = [rules.points(column) for column in view.columns]
        match action:
            case Take(column):
                return points[column] - 2 * (rules.roll in view.columns[column])
            case Place(column):
                size = points[column] if column < len(points) else -1
                return -size if view.drawn == rules.roll else size
            case Bank(colour):
                return rules.points(rules.of_colour(view.benches[self._seat], colour)) - 15
        if action == DRAW:
            return 0.5
        crowded = len(points) == rules.deck.columns
        return max(points, default=0) - (7 if crowded else 13) - self._rng.below(6)
