"""Fits the weights by which a softmax over each seat's features tells who will win."""

from collections.abc import Sequence
from math import fsum
from operator import mul
from typing import Final, NamedTuple

from engine.ai.guide import softmax

_STEPS: Final = 6  # of Newton's method
_RIDGE: Final = 1.0  # keeps a feature that never varies at nothing


class Contest(NamedTuple):
    """One position: a row of features for each seat that is still in, and the row that won."""

    rows: Sequence[Sequence[float]]
    winner: int


def odds(weights: Sequence[float], rows: Sequence[Sequence[float]]) -> list[float]:
    return softmax([sum(map(mul, weights, row)) for row in rows], 1.0)


def fit(contests: Sequence[Contest], size: int) -> tuple[float, ...]:
    """The likeliest weights, for rows of `size` features."""
    weights = [0.0] * size
    for _ in range(_STEPS):
        slope = [-_RIDGE * weight for weight in weights]
        # Each feature's distance from its expected value, scaled so that products give curvature.
        spreads: list[list[float]] = [[] for _ in weights]
        for rows, winner in contests:
            shares = odds(weights, rows)
            for feature, values in enumerate(zip(*rows, strict=True)):
                expected = sum(map(mul, shares, values))
                slope[feature] += values[winner] - expected
                spreads[feature] += [
                    (value - expected) * share**0.5
                    for value, share in zip(values, shares, strict=True)
                ]
        curvature = [[fsum(map(mul, a, b)) + _RIDGE * (a is b) for b in spreads] for a in spreads]
        weights = [w + step for w, step in zip(weights, _solved(curvature, slope), strict=True)]
    return tuple(round(weight, 3) for weight in weights)


def _solved(matrix: list[list[float]], wanted: list[float]) -> list[float]:
    """Gauss–Jordan. The matrix is positive definite, so no pivot is zero."""
    rows = [[*row, value] for row, value in zip(matrix, wanted, strict=True)]
    for at in range(len(rows)):
        pivot = [value / rows[at][at] for value in rows[at]]
        rows = [[a - row[at] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[-1] for row in rows]
