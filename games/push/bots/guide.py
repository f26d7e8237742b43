"""Push for the shared search, the rivals and the coach."""

import math
from collections.abc import Sequence
from typing import Any, Final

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

_LAST_CARDS: Final = 12


class PushGuide(Guide[PushRules, State]):
    """Rollouts finish the turn as `normal` would, and the table is then judged as it stands."""

    grow_after = 12
    rivals_learn = False

    def __init__(self, rules: PushRules, weights: Weights | None = None) -> None:
        super().__init__(rules)
        self._mind = Mind(rules, weights or installed("push"))

    def for_coach(self) -> "PushGuide":
        return _CandidGuide(self.rules, self._mind)

    def glance(self, state: State, seat: Seat, rng: Rng) -> dict[Steps, float] | None:
        return self._chances(state, seat)

    def _chances(self, state: State, seat: Seat) -> dict[Steps, float]:
        foresight = Foresight(self._mind, self.rules.view(state, seat), seat)
        return {(step,): foresight.chance(step, 0) for step in self.rules.legal(state, seat)}

    def policy(self, state: State, seat: Seat, legal: Sequence[Action], rng: Rng) -> Steps:
        chances = self._chances(state, seat)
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
    ) -> Sequence[float] | None:
        steps = [step for (step,) in moves]
        *_, deepest = Foresight(self._mind, view, seat).deepening(steps, budget)
        return deepest


class _CandidGuide(PushGuide):
    """An opponent plays on as if no game were lost, and sums its rivals into one. Both flatter a
    seat that is behind. So this one admits a lost game, and has a crowd's last turns played out."""

    def __init__(self, rules: PushRules, mind: Mind) -> None:
        self.rules, self._mind = rules, Mind(rules, mind.networks, decided=math.inf)

    def glance(self, state: State, seat: Seat, rng: Rng) -> dict[Steps, float] | None:
        searched = self._is_searched(len(state.deck), state.pickers)
        return None if searched else super().glance(state, seat, rng)

    def work_out(
        self, view: Any, seat: Seat, moves: Sequence[Steps], budget: Budget
    ) -> Sequence[float] | None:
        searched = self._is_searched(view.deck_size, view.pickers)
        return None if searched else super().work_out(view, seat, moves, budget)

    def _is_searched(self, cards: int, pickers: Sequence[Seat]) -> bool:
        return cards <= _LAST_CARDS and self.rules.terms.seats > 2 and not pickers
