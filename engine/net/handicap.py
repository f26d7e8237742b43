"""Makes a race fair: every move takes as long to count as the slowest player's does."""

import heapq
import itertools
import random
from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from engine.core.rules import Seat

LONGEST_HOLD_MS: Final = 300  # so that one bad line, or a pretended one, cannot spoil the race


class _Held(NamedTuple):
    due: int
    lot: float  # breaks ties between seats, while one seat's moves keep their order
    number: int
    carry_out: Callable[[], None]


class Handicap:
    def __init__(self) -> None:
        self.round_trips: dict[Seat, int] = {}
        self._held: list[_Held] = []
        self._last: dict[Seat, _Held] = {}
        self._numbers = itertools.count()

    @property
    def slowest(self) -> int:
        return min(max(self.round_trips.values(), default=0), LONGEST_HOLD_MS)

    def hold(self, seat: Seat, now: int, carry_out: Callable[[], None]) -> None:
        place = now + max(self.slowest - self.round_trips.get(seat, 0), 0), random.random()
        if last := self._last.get(seat):
            place = last[:2] if last.due >= place[0] else place
        self._last[seat] = _Held(*place, next(self._numbers), carry_out)
        heapq.heappush(self._held, self._last[seat])

    def release(self, until: float) -> Iterator[tuple[int, Callable[[], None]]]:
        while self._held and self._held[0].due <= until:
            held = heapq.heappop(self._held)
            yield held.due, held.carry_out
