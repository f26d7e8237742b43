"""Points and boxes, in units."""

from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @classmethod
    def holding(cls, boxes: Iterable["Box"]) -> "Box":
        xs, ys, rights, bottoms = zip(*((b.x, b.y, b.right, b.bottom) for b in boxes), strict=True)
        return cls(min(xs), min(ys), max(rights) - min(xs), max(bottoms) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return self.x + self.w * across, self.y + self.h * down

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.x + self.w and self.y <= point[1] < self.y + self.h

    def overlap(self, other: "Box") -> float:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def scaled(self, factor: float) -> "Box":
        return Box.around(self.centre, self.w * factor, self.h * factor)

    def fit(self, aspect: float) -> "Box":
        """The largest centred box whose width over height is `aspect`."""
        w = min(self.w, self.h * aspect)
        return Box.around(self.centre, w, w / aspect)

    def kept_in(self, outer: "Box") -> "Box":
        x = max(outer.x, min(self.x, outer.right - self.w))
        return Box(x, max(outer.y, min(self.y, outer.bottom - self.h)), self.w, self.h)

    def towards(self, other: "Box", share: float) -> "Box":
        (x, y, w, h), (x2, y2, w2, h2) = self, other
        return Box(
            x + (x2 - x) * share, y + (y2 - y) * share, w + (w2 - w) * share, h + (h2 - h) * share
        )

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The strip, then the rest; the other three cuts are alike."""
        x, y, w, whole = self
        return Box(x, y, w, h), Box(x, y + h + gap, w, whole - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, whole = self
        return Box(x, y + whole - h, w, h), Box(x, y, w, whole - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, whole, h = self
        return Box(x, y, w, h), Box(x + w + gap, y, whole - w - gap, h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, whole, h = self
        return Box(x + whole - w, y, w, h), Box(x, y, whole - w - gap, h)

    def columns(self, count: int, gap: float = 0, most: float | None = None) -> list["Box"]:
        """Equal columns. Any that would be wider than `most` are narrowed and centred."""
        w = min((self.w - gap * (count - 1)) / max(count, 1), most or self.w)
        x = self.x + (self.w - w * count - gap * (count - 1)) / 2
        return [Box(x + (w + gap) * index, self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + (h + gap) * index, self.w, h) for index in range(count)]

    def spread_across(self, count: int, w: float, step: float) -> list["Box"]:
        """Overlapping cards, centred, `step` apart or as much less as it takes to fit."""
        step = min(step, (self.w - w) / max(count - 1, 1))
        x = self.x + (self.w - w - step * (count - 1)) / 2
        return [Box(x + step * index, self.y, w, self.h) for index in range(count)]

    def spread_down(self, count: int, h: float, step: float) -> list["Box"]:
        """Overlapping cards from the top, `step` apart or as much less as it takes to fit."""
        step = min(step, (self.h - h) / max(count - 1, 1))
        return [Box(self.x, self.y + step * index, self.w, h) for index in range(count)]
