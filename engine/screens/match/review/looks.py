"""The coach's card, its gauges, and its marks on the table."""

import cmath
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Final

from engine.screens.scenery import line_through
from engine.ui import theme
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.tree import Thing

_TEAL: Final = "#17877F"
_DIAL: Final = ("#8358CF", "#6066BE", "#8391C0", "#CDAE74", theme.GOLD)


def _xy(point: complex) -> Point:
    return point.real, point.imag


def _line(points: Iterable[complex]) -> str:
    return line_through(map(_xy, points))


def _nearest(box: Box, point: Point) -> Point:
    return min(max(point[0], box.x), box.right), min(max(point[1], box.y), box.bottom)


def _arc(centre: Point, radius: float, start: float, end: float) -> list[complex]:
    """In turns, clockwise from the top."""
    turns = (start + (end - start) * step / 40 for step in range(41))
    return [complex(*centre) + cmath.rect(radius, math.tau * (turn - 0.25)) for turn in turns]


@dataclass(frozen=True)
class _Sunburst(Look):
    """Behind the coach's face."""

    ink: str
    across: float

    def paint(self, p: Painter) -> None:
        if p.cache.high_contrast:  # light words lie over it
            p.panel(p.box, theme.mix(self.ink, theme.INK, 0.3))
            return
        p.panel(p.box, self.ink)
        centre = complex(self.across, p.box.h / 2)
        rays = (
            [
                centre,
                *(
                    centre + cmath.rect(2 * p.box.w, math.tau * (n + edge) / 14)
                    for edge in (0, 0.5)
                ),
            ]
            for n in range(14)
        )
        p.path("".join(map(_line, rays)), theme.mix(self.ink, theme.HIGHLIGHT, 0.09))


@dataclass(frozen=True)
class CoachBanner(Look):
    ink: str = _TEAL
    face: float = 0.8  # as a share of the height

    def paint(self, p: Painter) -> None:
        face = Box.around((p.box.h * (self.face / 2 + 0.12), p.box.h / 2), p.box.h * self.face)
        p.look(_Sunburst(self.ink, face.centre[0]), p.box, radius=10)
        p.circle(face.centre, face.w / 2 + 3, theme.CARD)
        p.sprite("brand/coach", face)


@dataclass(frozen=True)
class Tick(Look):
    good: bool
    colour: str

    def paint(self, p: Painter) -> None:
        p.circle(p.box.centre, p.box.w / 2, self.colour)
        p.sprite("icons/check" if self.good else "icons/cross", p.box.scaled(0.56), tint=theme.CARD)


@dataclass(frozen=True)
class CardMeter(Look):
    """A share, on card stock."""

    share: float
    colour: str

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.SHADE, p.box.h / 2)
        if self.share > 0:
            filled = p.box.cut_left(max(p.box.w * self.share, p.box.h))[0]
            p.panel(filled, self.colour, p.box.h / 2)


@dataclass(frozen=True)
class AccuracyRing(Look):
    share: float
    figure: str

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("text", self.figure, box)]

    def paint(self, p: Painter) -> None:
        radius = p.box.h / 2 - 7
        p.circle(p.box.centre, radius + 6, None, theme.BUTTON, 12)
        if self.share > 0:
            p.path(_line(_arc(p.box.centre, radius, 0, self.share)), None, theme.MINT, 12)
        p.text(self.figure, Box.around(p.box.centre, radius * 1.4), Style("title", 33), "centre")


@dataclass(frozen=True)
class LuckDial(Look):
    lean: float  # from -1 to 1
    icon: str = "luck"

    def paint(self, p: Painter) -> None:
        hub, radius = p.box.at(0.5, 0.8), min(p.box.w / 2, p.box.h * 0.8)
        for index, colour in enumerate(_DIAL):
            start, end = -0.245 + index / 10, -0.155 + index / 10
            band = _arc(hub, radius, start, end) + _arc(hub, radius - 14, end, start)
            p.polygon([*map(_xy, band)], colour)
        way, centre = cmath.rect(1, math.tau * (0.22 * self.lean - 0.25)), complex(*hub)
        needle = (centre + way * 7j, centre + way * (radius - 20), centre - way * 7j)
        p.polygon([*map(_xy, needle)], theme.CARD)
        p.circle(hub, 17, theme.CARD)
        p.sprite(f"icons/{self.icon}", Box.around(hub, 20), tint=theme.INK)


@dataclass(frozen=True)
class MoveTag(Look):
    bleed: ClassVar[float] = 10
    text: str
    figure: str
    fill: str
    good: bool

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("note", self.text, box, self.figure)]

    def paint(self, p: Painter) -> None:
        p.halo(p.box.moved(0, 3), "#030616A0", 18, 6)
        p.panel(p.box, self.fill, 18, theme.INK, 2)
        icon, rest = p.box.inset(12, 4).cut_left(18, 6)
        figure, words = rest.cut_right(48 * bool(self.figure))
        p.sprite("icons/check" if self.good else "icons/cross", icon, tint=theme.INK)
        p.text(self.text, words, Style("black", 20, theme.INK), "centre")
        p.text(self.figure, figure, Style("title", 22, theme.INK), "right")


@dataclass(frozen=True)
class Tether(Look):
    """Ties a tag to its move, since it often lies nearer to something else."""

    bleed: ClassVar[float] = 10
    start: complex  # from the box's corner
    end: complex
    colour: str

    @classmethod
    def between(cls, tag: Box, aim: Box, colour: str) -> tuple["Tether", Box]:
        end = _nearest(aim, tag.centre)
        start = _nearest(tag.inset(tag.h / 2 - 1), end)
        box = Box.holding(Box.around(point, 2) for point in (start, end))
        corner = complex(box.x, box.y)
        return cls(complex(*start) - corner, complex(*end) - corner, colour), box

    def paint(self, p: Painter) -> None:
        line = _line((self.start, self.end))
        p.path(line, None, theme.INK, 8)
        p.circle(_xy(self.end), 8, self.colour, theme.INK, 2)
        p.path(line, None, self.colour, 4)


@dataclass(frozen=True)
class MoveArrow(Look):
    """A bowed arrow. Its points are from its box's corner."""

    start: complex
    bend: complex
    tip: complex
    colour: str

    @classmethod
    def between(cls, start: Point, end: Point, colour: str, side: int) -> tuple["MoveArrow", Box]:
        """The two sides bow opposite ways, so that moves along one line can both be seen."""
        a, b = complex(*start), complex(*end)
        bow = min(0.3, 90 / (abs(b - a) or 1)) * (1j if (b.real >= a.real) == bool(side) else -1j)
        bend = (a + b) / 2 + (b - a) * bow
        box = Box.holding(Box.around(_xy(point), 48) for point in (a, (a + b + 2 * bend) / 4, b))
        box = box.inset(-14)
        corner = complex(box.x, box.y)
        return cls(a - corner, bend - corner, b - corner, colour), box

    def paint(self, p: Painter) -> None:
        way = cmath.rect(1, cmath.phase(self.tip - self.bend))
        neck = self.tip - 30 * way
        shares = (step / 24 for step in range(25))
        shaft = _line(
            (1 - t) ** 2 * self.start + 2 * t * (1 - t) * self.bend + t * t * neck for t in shares
        )
        head = [*map(_xy, (self.tip, neck + 19j * way, neck - 19j * way))]
        p.path(shaft, None, theme.INK, 17)
        p.polygon(head, self.colour, theme.INK, 3)
        p.path(shaft, None, self.colour, 11)
