"""Space Rush's computer opponents."""

from collections.abc import Sequence

from engine.ai.bot import Budget
from engine.ai.weights import Weights
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps
from games.space_rush.bots.guide import RushGuide
from games.space_rush.rules.actions import TAKE, Attack, Discard, Fetch, Imitate, Keep, Play
from games.space_rush.rules.cards import BLOB, FORCE_FIELD, STRIKE, TARGETING
from games.space_rush.rules.rules import RushRules
from games.space_rush.rules.state import View


class NormalBot:
    """Makes the move that the networks like best."""

    def __init__(
        self, rules: RushRules, seat: Seat, rng: Rng, weights: Weights | None = None
    ) -> None:
        self._guide, self._seat, self._rng = RushGuide(rules, weights), seat, rng

    def choose(self, view: View, legal: Sequence[Action], budget: Budget) -> Steps:
        state = self._guide.rules.imagine(view, self._rng)
        return self._guide.policy(state, self._seat, legal, self._rng)


class EasyBot:
    """A beginner: plays whatever can be played, aims carelessly, and never looks at who is next."""

    def __init__(
        self, rules: RushRules, seat: Seat, rng: Rng, weights: Weights | None = None
    ) -> None:
        self._rules, self._seat, self._rng = rules, seat, rng

    def choose(self, view: View, legal: Sequence[Action], budget: Budget) -> Steps:
        rescues = self._rules.legality.rescues(view, self._seat)
        urgent = [steps[0] for steps in rescues if steps[0] in legal]
        if urgent:
            return (urgent[0],)
        if rescues:
            return (legal[0],)  # the rescue is in the hand, so draw
        return (max(legal, key=lambda action: self._appeal(view, action) + self._rng.random()),)

    def _appeal(self, view: View, action: Action) -> float:
        cards = self._rules.cards
        match action:
            case Play(card) if card == STRIKE:
                return 9
            case Play(card):
                return -5 if card == FORCE_FIELD else 7
            case Imitate():
                return 6
            case Attack():
                return 5 if self._rules.gains(view, action) else 3
            case Keep(card):
                return 2 if card == STRIKE and card not in view.hands[self._seat] else -5
            case Fetch(card):
                return 8 if card == STRIKE else -5 if card in cards.reach else 4
            case Discard(card) if card in cards.bit:
                return 1
            case Discard(card):
                # It sees no use for a Force Field until the strike is on its way.
                precious = card in (STRIKE, BLOB, TARGETING)
                return -2 if precious else 0.5 if card == FORCE_FIELD else 0
        return 1 if action == TAKE else 0
