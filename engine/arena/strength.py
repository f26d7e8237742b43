"""A share of wins with its 95% interval, from games played in sets that share a deal."""

import math
from typing import Final

_Z: Final = 1.96


class Strength:
    """Games on one deal are not independent, so the interval is taken over the deals."""

    def __init__(self) -> None:
        self.games = self.deals = 0
        self._sum = self._squares = 0.0

    def add(self, wins: list[float]) -> None:
        """The share of the win in each game of one deal."""
        share = sum(wins) / len(wins)
        self.games += len(wins)
        self.deals += 1
        self._sum += share
        self._squares += share * share

    @property
    def share(self) -> float:
        return self._sum / self.deals

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's interval, for as many independent games as would vary as these deals did."""
        share = self.share
        scatter = self._squares / self.deals - share * share
        count = share * (1 - share) * (self.deals - 1) / scatter if scatter > 1e-12 else self.deals
        middle = (share + _Z**2 / (2 * count)) / (1 + _Z**2 / count)
        reach = _Z * math.sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2))
        reach /= 1 + _Z**2 / count
        return max(0.0, middle - reach), min(1.0, middle + reach)
