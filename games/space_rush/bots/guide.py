"""What the shared search needs to know to be `hard` at Space Rush."""

from collections.abc import Sequence
from typing import Final

from engine.ai.guide import Guide, softmax
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps
from games.space_rush.bots.evaluation import chance_to_win
from games.space_rush.bots.policy import Policy
from games.space_rush.bots.policy_weights import SHARP
from games.space_rush.rules.actions import TAKE, Play
from games.space_rush.rules.rules import RushRules
from games.space_rush.rules.state import DRAWING, State

_TURNS_AHEAD: Final = 3
_CLOSE: Final = 1.5  # a move that looks this much worse than the best is not searched


class RushGuide(Guide[RushRules, State]):
    width = 4
    doubt = 1.5
    grow_after = 100_000  # a draw stands between any two decisions, so a tree finds no repeats

    def priors(self, state: State, seat: Seat, legal: Sequence[Action]) -> Sequence[float]:
        worths = list(map(Policy(self.rules, state, seat, SHARP).worth, legal))
        floor = max(worths) - _CLOSE
        shares = softmax(worths, 0.5)
        return [share * (worth >= floor) for share, worth in zip(shares, worths, strict=True)]

    def policy(self, state: State, seat: Seat, legal: Sequence[Action], rng: Rng) -> Steps:
        # Taking a needed card and playing a defence from the hand are too seldom wrong to weigh.
        if state.phase == DRAWING and seat not in state.threatened:
            return (TAKE,)
        if state.attack and isinstance(legal[0], Play):
            return (legal[0],)
        return (max(legal, key=Policy(self.rules, state, seat, SHARP).worth),)

    def cut(self, root: State, state: State, steps: int) -> bool:
        return state.phase == DRAWING and state.turns >= root.turns + _TURNS_AHEAD

    def evaluate(self, state: State) -> Sequence[float]:
        seats = range(self.rules.terms.seats)
        hopes = [
            0 if seat in state.out else chance_to_win(self.rules, state, seat) for seat in seats
        ]
        if len(seats) - len(state.out) == 2:
            # Two views of one question: average their log odds.
            hopes = [(hope / (1 - hope)) ** 0.5 for hope in hopes]
        return [hope / sum(hopes) for hope in hopes]
