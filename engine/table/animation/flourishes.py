"""Brief effects over the table. They never block input, and never carry news alone."""

import cmath
import math
from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar

from engine.core.chance import Rng
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import between, ease_out, overshoot, pulse
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look, Painter
from engine.ui.widgets.looks import Glow, Panel, Picture, Pill


@dataclass(frozen=True)
class Flourish(ABC):
    _: KW_ONLY
    ms: int = 900
    delay_ms: int = 0
    hides: str | None = None  # pieces within this zone are not drawn while it plays

    # With reduced motion it is shown frozen at this share of its time, or not at all.
    still: ClassVar[float | None] = None

    @abstractmethod
    def draw(self, canvas: Canvas, t: float) -> None:
        """`t` runs from 0 to 1."""


@dataclass(frozen=True)
class Sign(Look):
    bleed: ClassVar[float] = 14
    text: str
    fill: str

    def paint(self, p: Painter) -> None:
        style = theme.Style(
            "title", p.box.h * 0.56, theme.readable_on(self.fill), 0.04, capitals=True
        )
        sign = Box.around(p.box.centre, min(p.text_width(self.text, style) + 48, p.box.w), p.box.h)
        p.halo(sign.moved(0, 4), "#030616A0", 12, 8)
        p.panel(sign, self.fill, 12, theme.CARD, 3)
        p.text(self.text, sign.inset(14, 4), style, "centre")


@dataclass(frozen=True)
class Banner(Flourish):
    """A word or two, stamped on the table."""

    still: ClassVar[float | None] = 0.5
    text: str
    box: Box
    fill: str = theme.GOLD
    angle: float = 4

    def draw(self, canvas: Canvas, t: float) -> None:
        box = self.box.scaled(0.5 + 0.5 * overshoot(between(t, 0, 0.2)))
        alpha = between(t, 0, 0.06) * (1 - between(t, 0.85, 1))
        canvas.put(Sign(self.text, self.fill), box, alpha=alpha, angle=self.angle, painted=self.box)


@dataclass(frozen=True)
class Rising(Flourish):
    """A gain or a loss, floating up from where it happened."""

    still: ClassVar[float | None] = 0.5
    text: str
    point: Point
    fill: str = theme.MINT

    def draw(self, canvas: Canvas, t: float) -> None:
        look = Pill(self.text, self.fill, theme.Style("black", 18, theme.readable_on(self.fill)))
        box = Box.around(self.point, 320, 30).moved(0, -26 * ease_out(t))
        canvas.put(look, box, alpha=between(t, 0, 0.1) * (1 - between(t, 0.8, 1)))


@dataclass(frozen=True)
class Burst(Flourish):
    point: Point
    colours: tuple[str, ...] = (theme.GOLD, theme.CARD)
    reach: float = 120
    count: int = 16

    def draw(self, canvas: Canvas, t: float) -> None:
        rng = Rng("burst")
        for index in range(self.count):
            turn = math.tau * (index + rng.random()) / self.count
            way = cmath.rect(self.reach * (0.45 + 0.55 * rng.random()) * ease_out(t), turn)
            spark = Picture("icons/spark", self.colours[index % len(self.colours)])
            box = Box.around(self.point, 12 + 6 * rng.below(3))
            canvas.put(spark, box.moved(way.real, way.imag + 30 * t * t), alpha=1 - t**3)


@dataclass(frozen=True)
class Flash(Flourish):
    still: ClassVar[float | None] = 0.5
    box: Box
    colour: str = theme.WARNING
    radius: float = 12

    def draw(self, canvas: Canvas, t: float) -> None:
        canvas.put(Glow(self.colour, self.radius), self.box, alpha=min(1, 2 * pulse(t)))


@dataclass(frozen=True)
class Flying(Flourish):
    """Something that is no piece, on its way across the table."""

    look: Look
    start: Box
    end: Box
    angle: float = 0

    def draw(self, canvas: Canvas, t: float) -> None:
        box = self.start.towards(self.end, ease_out(t))
        painted, alpha = max(self.start, self.end, key=lambda b: b.w), 1 - between(t, 0.85, 1)
        canvas.put(self.look, box, alpha=alpha, angle=self.angle, painted=painted)


@dataclass(frozen=True)
class Aiming(Flourish):
    """An arrow that shoots at a target, and stops `short` of it so as not to hide it."""

    still: ClassVar[float | None] = 1
    start: Point
    end: Point
    colour: str
    short: float = 0

    def draw(self, canvas: Canvas, t: float) -> None:
        start, way = complex(*self.start), complex(*self.end) - complex(*self.start)
        reach = max(0, 1 - self.short / (abs(way) or 1))
        tip = start + way * reach * ease_out(between(t, 0, 0.35))
        draw_trail(canvas, self.start, (tip.real, tip.imag), self.colour)


def draw_pointer(canvas: Canvas, start: Box, end: Box | None, room: Box) -> None:
    """A hint's or a lesson's arrow: at one thing, or from it to another."""
    canvas.put(Glow(theme.GOLD, 10, hot=True), end or start)
    if end:
        origin, tip = start.centre, end.centre
    else:  # from the side that faces the middle of the table
        way = 1 if start.centre[0] < room.centre[0] else -1
        tip = (start.centre[0] + way * (start.w / 2 + 14), start.centre[1])
        origin = (tip[0] + way * 33, tip[1])  # a longer tail reads as a drag from the neighbour
    draw_trail(canvas, origin, tip, theme.GOLD)


def draw_trail(
    canvas: Canvas, start: Point, end: Point, colour: str, *, head: bool = True, bow: float = 0.16
) -> None:
    """A dotted, slightly bowed arrow."""
    a, b = complex(*start), complex(*end)
    if abs(b - a) < 24:
        return
    bend = (a + b) / 2 + (b - a) * bow * (-1j if b.real >= a.real else 1j)
    count = int(abs(b - a) / 17) + 1
    dot = Panel(colour, theme.INK, 6, 1.5)
    for index in range(count - head):
        t = index / count
        at = (1 - t) ** 2 * a + 2 * t * (1 - t) * bend + t * t * b
        canvas.put(dot, Box.around((at.real, at.imag), 12))
    if head:
        angle = -math.degrees(cmath.phase(b - bend))
        for tint, size in ((theme.INK, 46), (colour, 36)):
            canvas.put(Picture("icons/play", tint), Box.around(end, size), angle=angle)
