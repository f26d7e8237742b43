"""What a game may tell the shared search. Every part has a default that knows no game."""

import math
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from engine.ai.bot import Budget
from engine.ai.moves import whole_moves
from engine.ai.network import to_odds
from engine.core.chance import Rng
from engine.core.rules import Action, AnyRules, Outcome, Seat, Steps

RulesT = TypeVar("RulesT", bound=AnyRules)
StateT = TypeVar("StateT")


class Guide(Generic[RulesT, StateT]):
    """The states are imagined ones, so nothing here can peek.

    `priors`, `policy` and `signal` speak for one seat, and should use only what that seat knows.
    """

    width = 24  # the most moves that are compared at the root
    doubt = 1.0  # standard errors by which a move with no prior must beat the favourite
    margin = 0.0  # and the share of wins, where the rollouts may mislead by so much
    grow_after = 2  # visits before a node chooses for itself rather than by `policy`
    exploration = 1.5
    rivals_learn = True  # if not, the other seats always follow `policy`
    blur = 0.0  # the standard error of the gap between two moves in a `glance`
    horizon = 2000  # steps, after which a rollout is cut short

    def __init__(self, rules: RulesT) -> None:
        self.rules = rules

    def for_coach(self) -> "Guide[RulesT, StateT]":
        """Whose chances must be true, where an opponent's need only put the moves in order."""
        return self

    def imagine(self, view: Any, rng: Rng) -> StateT:
        """One way that the hidden cards could lie."""
        state: StateT = self.rules.imagine(view, rng)
        return state

    def priors(self, state: StateT, seat: Seat, legal: Sequence[Action]) -> Sequence[float]:
        """A weight for each step, on any scale. The search leaves a step of weight 0 alone."""
        return [1.0] * len(legal)

    def moves(self, state: StateT, seat: Seat, rng: Rng) -> Mapping[Steps, float]:
        """The whole moves to compare at the root, with their weights."""
        return whole_moves(self.rules, state, seat, self.priors, rng)

    def glance(self, state: StateT, seat: Seat, rng: Rng) -> dict[Steps, float] | None:
        """The seat's chance to win after each whole move, if the game can tell without a search."""
        return None

    def glance_at(self, state: StateT, seat: Seat, move: Steps, rng: Rng) -> float | None:
        """As `glance`, for a move that it left out."""
        return None

    def misjudgment(self, view: Any) -> float:
        """The standard error of a simulated gap that no more simulations would take away."""
        return 0.0

    def learnt(self, view: Any) -> Hashable:
        """Changes whenever its viewer learns something. While it does not, no luck is counted."""
        return None

    def unasked(self, view: Any, move: Steps) -> bool:
        """Whether the table would have made this move without asking. It is then not judged."""
        return False

    def usual_form(self, move: Steps) -> Steps:
        """The one that `glance` lists, of moves that come to the same."""
        return move

    def policy(self, state: StateT, seat: Seat, legal: Sequence[Action], rng: Rng) -> Steps:
        """How rollouts are played: one step, or the steps of one move."""
        return (rng.choice(legal),)

    def signal(self, state: StateT, seat: Seat) -> Hashable:
        """What the seat has just learnt and should choose by, such as the card that it drew."""
        return None

    def cut(self, root: StateT, state: StateT, steps: int) -> bool:
        """Whether to stop here and `evaluate`. It is asked between moves, never inside one."""
        return steps >= self.horizon

    def evaluate(self, state: StateT) -> Sequence[float]:
        """Each seat's chance to win an unfinished game."""
        alive = [not self.rules.is_out(state, seat) for seat in range(self.rules.terms.seats)]
        return [still_in / sum(alive) for still_in in alive]

    def work_out(
        self, view: Any, seat: Seat, moves: Sequence[Steps], budget: Budget
    ) -> Sequence[float] | None:
        """The chance to win after each move, for the coach, if the game can beat simulation."""
        return None


AnyGuide = Guide[Any, Any]


def shares(outcome: Outcome, seats: int) -> list[float]:
    """A win is split between its winners, and a draw between everybody."""
    winners = outcome.winners or range(seats)
    return [(seat in winners) / len(winners) for seat in range(seats)]


def softmax(worths: Sequence[float], spread: float) -> list[float]:
    """Worths as shares of 1. A lead of `spread` makes a share e times as large."""
    best = max(worths)
    weights = [math.exp((worth - best) / spread) for worth in worths]
    total = sum(weights)
    return [weight / total for weight in weights]


def promising(chances: Mapping[Steps, float], within: float) -> dict[Steps, float]:
    """The moves that are within so many log odds of the best, with weights for a search."""
    best = to_odds(max(chances.values()))
    behind = {move: (best - to_odds(chance)) / within for move, chance in chances.items()}
    return {move: math.exp(-3 * gap) for move, gap in behind.items() if gap <= 1}
