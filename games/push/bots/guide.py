"""Push for the shared search, the rivals and the coach."""

from collections.abc import Sequence
from typing import Any

from engine.ai.bot import Budget
from engine.ai.guide import Guide
from engine.ai.network import from_odds
from engine.ai.weights import Weights, installed
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps
from games.push.bots.evaluation import Stock
from games.push.bots.search import Foresight, Mind
from games.push.rules.rules import PushRules
from games.push.rules.state import State


class PushGuide(Guide[PushRules, State]):
    """Rollouts finish the turn as `normal` would, and the table is then judged as it stands."""

    grow_after = 12
    rivals_learn = False

    def __init__(self, rules: PushRules, weights: Weights | None = None) -> None:
        super().__init__(rules)
        self._mind = Mind(rules, weights or installed("push"))

    def glance(self, state: State, seat: Seat, rng: Rng) -> dict[Steps, float]:
        foresight = Foresight(self._mind, self.rules.view(state, seat), seat)
        return {(step,): foresight.chance(step, 0) for step in self.rules.legal(state, seat)}

    def policy(self, state: State, seat: Seat, legal: Sequence[Action], rng: Rng) -> Steps:
        chances = self.glance(state, seat, rng)
        return max(chances, key=chances.__getitem__)

    def signal(self, state: State, seat: Seat) -> tuple[object, ...]:
        return tuple(state.masks), state.drawn

    def cut(self, root: State, state: State, steps: int) -> bool:
        return state.turns > root.turns

    def evaluate(self, state: State) -> Sequence[float]:
        rules, judge, deck = self.rules, self._mind.judge, state.deck
        stock = Stock(len(deck) - deck.count(rules.switch), deck.count(rules.roll))
        holdings = judge.holdings(state)
        hopes = [from_odds(judge.odds(holdings, s, state.turn, stock)) for s in range(judge.seats)]
        return [hope / sum(hopes) for hope in hopes]

    def work_out(
        self, view: Any, seat: Seat, moves: Sequence[Steps], budget: Budget
    ) -> Sequence[float]:
        steps = [step for (step,) in moves]
        *_, deepest = Foresight(self._mind, view, seat).deepening(steps, budget)
        return deepest
