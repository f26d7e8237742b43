"""A small neural network that is quick in plain Python, and gives the same bits everywhere.

It has one hidden layer, as GNU Backgammon's has. All the hidden units lie side by side in one long
integer, so an input is fed to them all by a single addition: a game sums `value * row` over its
inputs and hands the total to `output`. Parts of that sum can be kept while others change.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Final

BIAS: Final = "bias"  # the input that is always 1
UNIT: Final = 2**20  # a weight of 1, as it is stored

_LANE: Final = 30  # bits for each unit
_FULL_LANE: Final = 2**_LANE - 1
_HALF_LANE: Final = 2 ** (_LANE - 1)
_CERTAIN: Final = 30.0  # log odds


class Network:
    """A row holds an input's direct weight, then one for each unit that adds to the output, then
    one for each that subtracts. A unit gives its sum if that is above zero, and else nothing."""

    def __init__(self, rows: Mapping[str, Sequence[int]], adding: int) -> None:
        self._rows = {name: _packed([*row, -row[0]]) for name, row in rows.items()}
        # The direct weights pass through two more units, one for each sign.
        lanes = len(rows[BIAS]) + 1
        self._signs = _packed([_HALF_LANE] * lanes)
        self._bias = self._signs + self._rows[BIAS]
        self._split = _LANE * (adding + 1)
        self._adders = (1 << self._split) - 1
        self._tables: dict[str, list[int]] = {}

    def row(self, name: str, size: int = 1) -> int:
        """`size` is the input's usual value, for the trainer. An unknown one counts as 0."""
        return self._rows.get(name, 0)

    def table(self, name: str, *lengths: int, size: int = 1) -> list[int]:
        """A row for every combination of a few small numbers, the last of them counting fastest."""
        if name not in self._tables:
            cases = product(*map(range, lengths))
            self._tables[name] = [self.row(" ".join([name, *map(str, c)]), size) for c in cases]
        return self._tables[name]

    def rows(self, prefix: str, sizes: Mapping[str, int]) -> list[int]:
        """For inputs that are always given together, to `weighed`."""
        if prefix not in self._tables:
            self._tables[prefix] = [self.row(f"{prefix} {n}", size) for n, size in sizes.items()]
        return self._tables[prefix]

    def output(self, total: int) -> float:
        total += self._bias
        above_zero = total & self._signs
        lit = total & (above_zero - (above_zero >> (_LANE - 1)))
        # The remainder by 99 sums a number's pairs of digits; this sums its lanes.
        lanes = ((lit & self._adders) - (lit >> self._split) + _HALF_LANE) % _FULL_LANE
        return (lanes - _HALF_LANE) / UNIT

    def chance(self, total: int) -> float:
        return from_odds(self.output(total))


def weighed(rows: Sequence[int], values: Sequence[int]) -> int:
    total = 0
    for place, value in enumerate(values):
        if value:
            total += rows[place] * value
    return total


def _packed(lanes: Sequence[int]) -> int:
    return sum([weight << (_LANE * place) for place, weight in enumerate(lanes)])


def from_odds(log_odds: float) -> float:
    return 1 / (1 + math.exp(-max(-_CERTAIN, min(_CERTAIN, log_odds))))


def to_odds(chance: float) -> float:
    return math.log(max(chance, 1e-12) / max(1 - chance, 1e-12))
