"""Whole moves: a seat's `partial` steps, and the step that ends them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, Final

from engine.core.chance import Rng
from engine.core.rules import Action, AnyRules, Seat, Steps

Priors = Callable[[Any, Seat, Sequence[Action]], Sequence[float]]

MOST_LISTED: Final = 200
SAMPLED: Final = 48


def whole_moves(
    rules: AnyRules, state: Any, seat: Seat, priors: Priors, rng: Rng
) -> dict[Steps, float]:
    """Every move with its weight or, where there are too many, a sample drawn by the priors.

    A step's weight is taken against the best of its rivals, so that a move is not marked down
    for the number of ways in which it could have gone on.
    """

    def choices(at: Any) -> dict[Action, float]:
        legal = rules.legal(at, seat)
        weights = priors(at, seat, legal) if len(legal) > 1 else [1.0]
        best = max(weights)
        return {step: w / best for step, w in zip(legal, weights, strict=True) if w > 0}

    def after(at: Any, step: Action) -> Any:
        at = at.copy()
        rules.apply(at, seat, step, rng, None)
        return at

    def listed(at: Any, begun: Steps, so_far: float) -> Iterator[tuple[Steps, float]]:
        for step, weight in choices(at).items():
            if rules.partial(step):
                yield from listed(after(at, step), (*begun, step), so_far * weight)
            else:
                yield (*begun, step), so_far * weight

    def sampled(at: Any, begun: Steps, so_far: float) -> tuple[Steps, float]:
        weights = choices(at)
        step = rng.weighted(list(weights), list(weights.values()))
        move = (*begun, step), so_far * weights[step]
        return sampled(after(at, step), *move) if rules.partial(step) else move

    moves = dict(islice(listed(state, (), 1.0), MOST_LISTED + 1))
    if len(moves) <= MOST_LISTED:
        return moves
    return dict(sampled(state, (), 1.0) for _ in range(SAMPLED))
