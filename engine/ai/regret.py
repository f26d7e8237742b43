"""Mixed strategies for two sides that choose at once, by regret matching.

Each side keeps count of how much better every option would have done than its mix did, and
plays options in proportion to that regret. The average of its mixes tends to one that no
answer can exploit. This is the "plus" form: regrets never fall below zero, the sides take
turns, and later rounds weigh more, which needs far fewer rounds.
"""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

Matrix = Sequence[Sequence[float]]  # what the row side wins, and the column side loses


class Solution(NamedTuple):
    rows: list[float]  # how often to play each
    columns: list[float]
    value: float  # to the row side


def solve(payoffs: Matrix, rounds: int = 60) -> Solution:
    losses = [[-payoff for payoff in column] for column in zip(*payoffs, strict=True)]
    safest = [min(row) for row in payoffs], [min(column) for column in losses]
    if max(safest[0]) >= -max(safest[1]):  # neither side gains by surprising the other
        return Solution(_only_best(safest[0]), _only_best(safest[1]), max(safest[0]))
    rows, columns = _Learner(payoffs), _Learner(losses)
    for weight in range(1, rounds + 1):
        rows.learn(columns.mix, weight)
        columns.learn(rows.mix, weight)
    row_mix, column_mix = _shares(rows.played), _shares(columns.played)
    return Solution(row_mix, column_mix, _dot(row_mix, [_dot(r, column_mix) for r in payoffs]))


class _Learner:
    def __init__(self, payoffs: Matrix) -> None:
        self._payoffs = payoffs
        self._regrets = [0.0] * len(payoffs)
        self.played = [0.0] * len(payoffs)
        self.mix = _shares(self._regrets)

    def learn(self, rival_mix: Sequence[float], weight: int) -> None:
        gains = [sum(map(mul, row, rival_mix)) for row in self._payoffs]
        got = _dot(gains, self.mix)
        self._regrets = [
            grown if (grown := regret + gain - got) > 0 else 0.0
            for regret, gain in zip(self._regrets, gains, strict=True)
        ]
        self.mix = _shares(self._regrets)
        self.played = [
            played + weight * share for played, share in zip(self.played, self.mix, strict=True)
        ]


def _dot(left: Sequence[float], right: Sequence[float]) -> float:
    total: float = sum(map(mul, left, right))
    return total


def _shares(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights] if total else [1 / len(weights)] * len(weights)


def _only_best(values: list[float]) -> list[float]:
    best = values.index(max(values))
    return [float(index == best) for index in range(len(values))]
