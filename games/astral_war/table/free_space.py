"""Finds places on the map where nothing lies yet."""

import cmath
import math
from collections.abc import Iterable, Iterator
from typing import Final, Self

from pygame import FRect

from engine.ui.geometry import Box

_DOT: Final = 12  # a line is kept as dots so far apart
_GRID: Final = 16
_RINGS: Final = 3
_ROW: Final = 5


class FreeSpace:
    """Solid things are never covered while there is a choice. Lines are spared if that is easy.

    On a `crowded` map no far gap is sought: there is seldom one, and the search would stall.
    """

    def __init__(self, room: Box, *, crowded: bool = False) -> None:
        self.room, self.crowded = room, crowded
        self._frame = FRect(room)
        self._solid: list[FRect] = []
        self._lines: list[FRect] = []
        self._beside: list[FRect] = []

    def copy(self, *, lines: bool = True) -> Self:
        twin = type(self)(self.room, crowded=self.crowded)
        twin._solid, twin._lines = self._solid[:], self._lines[:] * lines
        twin._beside = self._beside
        return twin

    def within(self, box: Box) -> Self:
        """All that matters in one part of the map, which is far quicker to search."""
        part, window = type(self)(self.room), FRect(box)
        part._solid = [self._solid[n] for n in window.collidelistall(self._solid)]
        part._lines = [self._lines[n] for n in window.collidelistall(self._lines)]
        return part

    def take(self, box: Box) -> Box:
        self._solid.append(FRect(box.inset(-1)))
        return box

    def spare(self, box: Box) -> None:
        self._lines.append(FRect(box))

    def spare_line(self, start: complex, end: complex) -> None:
        count = min(math.ceil(abs(end - start) / _DOT), 60) or 1
        dots = (start + (end - start) * n / count for n in range(count + 1))
        self._lines += [FRect(dot.real - 5, dot.imag - 5, 10, 10) for dot in dots]

    def is_free(self, box: Box) -> bool:
        rect = FRect(box)
        return rect.collidelist(self._solid) < 0 and self._frame.contains(rect)

    def crossings(self, box: Box) -> int:
        return len(FRect(box).collidelistall(self._lines))

    def best(self, places: Iterable[tuple[float, Box]], crossing: float = 0) -> Box | None:
        """The cheapest free one. `places` come cheapest first, and each line covered adds to it."""
        found, least = None, math.inf
        for cost, box in places:
            if cost >= least:
                break
            if self.is_free(box) and (cost := cost + crossing * self.crossings(box)) < least:
                found, least = box, cost
        return found

    def take_beside(self, target: Box, w: float, h: float, crossing: float = 0) -> Box:
        """As near as there is room. With none, it covers only what was not put there this way."""
        found = self.best(_around(target, w, h), crossing)
        if found is None and not self.crowded:
            found = self.best(sorted(self._gaps(target, w, h)), crossing)
        if found is None:
            loose = type(self)(self.room)
            loose._solid = [*self._beside, FRect(target)]
            found = loose.best(_around(target, w, h)) or Box.around(target.centre, w, h)
        self._beside = [*self._beside, FRect(found.inset(-1))]
        return self.take(found)

    def _gaps(self, target: Box, w: float, h: float) -> Iterator[tuple[float, Box]]:
        """Row by row, each stretch that is wide enough, at its end nearest to the target."""
        room, (x, y) = self.room, target.centre
        for step in range(int((room.h - h) / _ROW) + 1):
            top, left = room.y + step * _ROW, room.x
            across = FRect(room.x, top, room.w, h).collidelistall(self._solid)
            walls = sorted((self._solid[n].left, self._solid[n].right) for n in across)
            for start, end in (*walls, (room.right, room.right)):
                if start - left > w + 1:
                    box = Box(min(max(x - w / 2, left + 0.5), start - w - 0.5), top, w, h)
                    yield math.dist((x, y), Box.around((x, y), 0).kept_in(box).centre), box
                left = max(left, end)


def _around(target: Box, w: float, h: float) -> Iterator[tuple[float, Box]]:
    """A few rings of boxes, each with its gap to the target."""
    x, y = target.centre
    for gap in range(2, _RINGS * _GRID, _GRID):
        across, down = (target.w + w) / 2 + gap, (target.h + h) / 2 + gap
        count = 4 * math.ceil((across + down) / _GRID / 2)
        ways = [cmath.rect(1, math.tau * (n / count - 0.25)) for n in range(count)]
        for way in sorted(ways, key=lambda way: round(abs(way.real * way.imag), 3)):
            way /= max(abs(way.real), abs(way.imag))
            yield gap, Box.around((x + way.real * across, y + way.imag * down), w, h)
