"""Bends the networks' chances to what really happens, for the coach alone.

The best of several noisy guesses is too hopeful, and the networks learned from other players than
those whom a person meets. Neither changes which move is best.
"""

import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Final

from engine.ai.network import from_odds, to_odds
from engine.content.errors import RecordError
from engine.content.fields import Between

KNOTS: Final = (-3.0, -1.5, -0.5, 0.5, 1.5, 3.0)  # log odds

_NONE: Final = (0.0,) * len(KNOTS)
_ROUNDS: Final = 40
_SURE: Final = 0.995
_FEWEST_SURE: Final = 200  # forecasts, from which to tell how often a sure win slips away
_STIFFNESS: Final = 40.0  # against bending between knots: a game's forecasts share one result
_Shifts = Annotated[tuple[Annotated[float, Between(-5, 5)], ...], Between(len(KNOTS), len(KNOTS))]


@dataclass(frozen=True)
class Calibration:
    """What is added to the log odds at each knot, with straight lines between."""

    duel: _Shifts = _NONE
    crowd: _Shifts = _NONE  # at three seats or more
    # The most that it gives. A win that looks sure may yet be answered from a hidden hand.
    ceiling: Annotated[float, Between(0.5, 1)] = 1.0

    def true_chance(self, chance: float, seats: int) -> float:
        shifts = self.duel if seats == 2 else self.crowd
        if any(shifts) and 0 < chance < 1:
            odds = to_odds(chance)
            chance = from_odds(odds + sum(share * shifts[knot] for knot, share in _between(odds)))
        return min(chance, self.ceiling)

    def check(self) -> None:
        for name in ("duel", "crowd"):
            bent = [knot + shift for knot, shift in zip(KNOTS, getattr(self, name), strict=True)]
            if bent != sorted(bent):
                raise RecordError("a better position would get a lower chance", name)


def fit_ceiling(forecasts: Sequence[tuple[float, float]]) -> float:
    results = [result for chance, result in forecasts if chance >= _SURE]
    return round(sum(results) / len(results), 3) if len(results) >= _FEWEST_SURE else 1.0


def fit_shifts(forecasts: Sequence[tuple[float, float]]) -> tuple[float, ...]:
    """The likeliest for these chances and their results, by Newton's steps, a knot at a time."""
    cells: dict[float, list[float]] = {}
    for chance, result in forecasts:
        if 0 < chance < 1:
            cells.setdefault(round(to_odds(chance), 2), []).append(result)
    rows = [(odds, dict(_between(odds)), len(won), sum(won)) for odds, won in cells.items()]
    shifts = list(_NONE)
    for knot in [*range(len(KNOTS))] * _ROUNDS:
        beside = [sum(pair) - knot for pair in pairwise(range(len(KNOTS))) if knot in pair]
        pull = _STIFFNESS * math.fsum(shifts[other] - shifts[knot] for other in beside)
        weight = _STIFFNESS * len(beside)
        for odds, shares, count, won in rows:
            if share := shares.get(knot):
                said = from_odds(odds + sum(part * shifts[at] for at, part in shares.items()))
                pull += share * (won - count * said)
                weight += share * share * count * said * (1 - said)
        shifts[knot] += pull / weight
    return tuple(round(shift, 3) for shift in shifts)


def _between(odds: float) -> list[tuple[int, float]]:
    """The knots on either side, each with its share."""
    above = bisect(KNOTS, odds)
    if above in (0, len(KNOTS)):
        return [(max(above - 1, 0), 1.0)]
    share = (odds - KNOTS[above - 1]) / (KNOTS[above] - KNOTS[above - 1])
    return [(above - 1, 1 - share), (above, share)]
