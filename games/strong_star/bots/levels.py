"""Strong Star's computer opponents."""

from collections.abc import Sequence

from engine.ai.bot import Budget
from engine.ai.weights import Weights, installed
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps
from games.strong_star.bots.beginner import WORTH_DOING, gains, in_order
from games.strong_star.bots.evaluation import judge_of
from games.strong_star.bots.openings import opening, opening_steps
from games.strong_star.bots.search import lethal_line
from games.strong_star.rules.actions import PASS, Attack, Equip, Play
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import CHOOSING, View


class NormalBot:
    """Sees a kill in its own turn, and otherwise takes the action that the network likes best."""

    def __init__(
        self, rules: StarRules, seat: Seat, rng: Rng, weights: Weights | None = None
    ) -> None:
        self._rules, self._seat, self._rng = rules, seat, rng
        self._judge = judge_of(rules, weights or installed("strong-star"))

    def choose(self, view: View, legal: Sequence[Action], budget: Budget) -> Steps:
        rules, seat, rng = self._rules, self._seat, self._rng
        if view.table.phase == CHOOSING:
            band = view.table.bands[seat]
            return opening_steps(band, opening(rules, band))
        state = rules.imagine(view, rng)
        if not state.stack and (line := lethal_line(rules, state, seat, rng)):
            return line[:1]
        chances = self._judge.chances(state, seat, legal, rng)
        return (legal[chances.index(max(chances))],)


class EasyBot:
    """A beginner: starts two Stars, spends cards at once, hits the leader and forgets the deck."""

    def __init__(
        self, rules: StarRules, seat: Seat, rng: Rng, weights: Weights | None = None
    ) -> None:
        self._rules, self._seat, self._rng = rules, seat, rng

    def choose(self, view: View, legal: Sequence[Action], budget: Budget) -> Steps:
        rules, seat, rng, bands = self._rules, self._seat, self._rng, view.table.bands
        if view.table.phase == CHOOSING:
            return opening_steps(bands[seat], opening(rules, bands[seat])[:2])
        if view.table.stack and rng.random() < 0.3:
            return (PASS,)  # did not think of it
        worths = gains(rules, rules.imagine(view, rng), seat, legal, rng)
        for index, action in enumerate(legal):
            if isinstance(action, Attack | Play) and action.owner is not None:
                at_leader = action.owner != seat and bands[action.owner].find(action.target) == 0
                worths[index] += 2 * (at_leader and worths[index] > WORTH_DOING)
            elif isinstance(action, Equip) and not bands[seat].gear[action.slot]:
                worths[index] += 1  # it fills its slots, though it sees no worth in a charge
        return (in_order(legal, worths),)
