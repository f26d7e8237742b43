"""Push for the shared search and the coach."""

from collections.abc import Hashable, Sequence
from typing import Any, Final

from engine.ai.bot import Budget
from engine.ai.guide import Guide, softmax
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps
from games.push.bots import evaluation
from games.push.bots.evaluation import PLAIN
from games.push.bots.search import Foresight
from games.push.rules.actions import DRAW, STOP
from games.push.rules.rules import PushRules
from games.push.rules.state import CHOOSING, PLACING, PUSHING, State

ENOUGH: Final = 5  # points ahead of the next column, at which a rollout stops drawing


class PushGuide(Guide[PushRules, State]):
    """Rollouts finish the turn by rules of thumb, and the table is then valued as it stands."""

    grow_after = 12
    rivals_learn = False

    def policy(self, state: State, seat: Seat, legal: Sequence[Action], rng: Rng) -> Steps:
        if state.phase == CHOOSING:
            return (DRAW,)
        rules = self.rules
        roll_cost = rules.points(state.benches[seat]) * evaluation.roll_risk(rules)
        columns = zip(state.columns, state.masks, strict=True)
        worths = [rules.points(cards) - roll_cost * (mask & 1) for cards, mask in columns]
        if state.phase == PUSHING:
            best, second, *_ = [*sorted(worths, reverse=True), 0.0, 0.0]
            crowded = len(worths) == rules.deck.columns and sum(map(len, state.columns)) > 5
            return (STOP if crowded or best - second >= ENOUGH else DRAW,)
        worths.append(0.0)  # a new column
        steps: Sequence[Any] = legal
        pick = min if state.phase == PLACING and state.drawn == rules.roll else max
        return (pick(steps, key=lambda step: worths[step.column]),)

    def signal(self, state: State, seat: Seat) -> Hashable:
        return tuple(state.masks), state.drawn

    def cut(self, root: State, state: State, steps: int) -> bool:
        return state.turns > root.turns

    def evaluate(self, state: State) -> Sequence[float]:
        rules, left = self.rules, len(state.deck)
        lasting = PLAIN.benched_point(rules, left, state.deck.count(rules.roll))
        held = evaluation.holdings(rules, state, lasting)
        held[state.turn] += PLAIN.next_turn(left)
        return softmax(held, PLAIN.swing(left))

    def work_out(
        self, view: Any, seat: Seat, moves: Sequence[Steps], budget: Budget
    ) -> Sequence[float]:
        steps = [step for (step,) in moves]
        *_, deepest = Foresight(self.rules, view, seat).deepening(steps, budget)
        return deepest
