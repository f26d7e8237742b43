"""How Astral War's things are painted."""

import cmath
import math
from dataclasses import dataclass
from typing import ClassVar, Final

import pygame

from engine.ui import theme
from engine.ui.geometry import Box, Point
from engine.ui.painter import Align, Look, Painter
from engine.ui.theme import Style
from games.astral_war.content import Chip
from games.astral_war.table.map_geometry import HEAP_HEIGHT, point

GREEN: Final = "#9BDB5A"
SPACE: Final = "#090E26"
CHIP: Final = 17.0

_MOST_ALIKE: Final = 4  # chips of one kind that are drawn; the figure tells the rest
_LANE: Final = "#8391C0A0"


def chip_row(chips: tuple[Chip, ...], amount: int) -> tuple[tuple[str, float], ...]:
    """The fewest chips that make the amount, largest first, each with its left edge."""
    row, x = [], 0.0
    for chip in reversed(chips):
        count, amount = divmod(amount, chip.worth)
        for _ in range(min(count, _MOST_ALIKE)):
            row.append((chip.sprite, x))
            x += 5
        x += (CHIP - 5) * bool(count)
    return tuple(row)


@dataclass(frozen=True)
class Heap(Look):
    """Minerals as chips, with their worth beside them."""

    row: tuple[tuple[str, float], ...]
    text: str
    line: str = theme.DISABLED
    fill: str = theme.BAR

    @property
    def width(self) -> float:
        return max(self._chips_end + 10 * len(self.text) + 10, 30)

    @property
    def _chips_end(self) -> float:
        return 7 + (self.row[-1][1] + CHIP if self.row else -3)

    def box(self, centre: Point) -> Box:
        return Box.around(centre, self.width, HEAP_HEIGHT)

    def paint(self, p: Painter) -> None:
        p = p.with_width(self.width)
        p.panel(p.box, self.fill, p.box.h / 2, self.line, 1.5)
        for sprite, x in self.row:
            p.sprite(sprite, Box(7 + x, (p.box.h - CHIP) / 2, CHIP, CHIP))
        ink = theme.readable_on(self.fill) if self.row else theme.DISABLED
        figure = p.box.cut_left(self._chips_end)[1].cut_right(5 if self.row else 4)[1]
        p.text(self.text, figure, Style("title", 17, ink), "centre")


@dataclass(frozen=True)
class BodyFace(Look):
    bleed: ClassVar[float] = 5
    sprite: str
    ring: str | None = None  # its owner's colour

    def paint(self, p: Painter) -> None:
        if self.ring:
            p.circle(p.box.centre, p.box.w / 2 + 3, theme.BAR, self.ring, 2)
        p.sprite(self.sprite, p.box)


@dataclass(frozen=True)
class CraftFace(Look):
    """It turns to its heading, but its number stays upright."""

    bleed: ClassVar[float] = 8
    sprite: str
    number: str = ""
    heading: int = 0
    chosen: bool = False

    def paint(self, p: Painter) -> None:
        if self.chosen:
            p.circle(p.box.centre, p.box.w / 2 + 3, theme.BAR, theme.GOLD, 2.5)
        p.sprite(self.sprite, p.box, angle=self.heading)
        if self.number:
            aft = cmath.rect(p.box.w * 0.08, math.radians(90 - self.heading))
            disc = p.box.scaled(0.4).moved(aft.real, aft.imag)
            p.circle(disc.centre, disc.w / 2, theme.CARD)
            p.text(self.number, disc.inset(-4), Style("title", disc.h * 0.82, theme.INK), "centre")


@dataclass(frozen=True)
class Arrow(Look):
    """From one corner of its box to the opposite one."""

    bleed: ClassVar[float] = 12
    way: complex
    colour: str
    dashed: bool = False

    def paint(self, p: Painter) -> None:
        middle, unit = complex(*p.box.centre), cmath.rect(1, cmath.phase(self.way))
        start, tip = middle - self.way / 2, middle + self.way / 2
        shaft = f"M{_xy(start)}L{_xy(tip - unit * 12)}"
        p.path(shaft, None, self.colour, 3.5, 7 * self.dashed)
        head = (tip, tip - unit * (17 + 8j), tip - unit * 12, tip - unit * (17 - 8j))
        p.polygon([point(z) for z in head], self.colour)


@dataclass(frozen=True)
class Tail(Look):
    """Of a speech bubble, narrowing from one corner of its box to the opposite one."""

    bleed: ClassVar[float] = 14
    way: complex

    def paint(self, p: Painter) -> None:
        root, across = (
            complex(*p.box.centre) - self.way / 2,
            cmath.rect(12, cmath.phase(self.way)) * 1j,
        )
        p.polygon([point(z) for z in (root + across, root + self.way, root - across)], theme.CARD)


@dataclass(frozen=True)
class BerthLook(Look):
    """A place on a lane where the held craft may be dropped, and the way that it would fly."""

    heading: int

    def paint(self, p: Painter) -> None:
        p.circle(p.box.centre, p.box.w / 2, theme.BAR)
        p.sprite("icons/play", p.box.scaled(0.55), tint=theme.MINT, angle=self.heading + 90)


@dataclass(frozen=True)
class Layers(Look):
    """Other looks, each in a box measured from this one's corner."""

    parts: tuple[tuple[Look, Box], ...]
    design_width: float | None = None  # if given, the parts grow and shrink with the look

    def paint(self, p: Painter) -> None:
        p = p.with_width(self.design_width) if self.design_width else p
        for look, box in self.parts:
            # Painted in place: a map's parts are large, and none is wanted again alone.
            if isinstance(look, Scenery):
                look.paint(p)
            else:
                p.look(look, box)


@dataclass(frozen=True)
class Scenery(Look):
    """All of the map that never changes, or of one half."""

    pictures: tuple[tuple[str, Box], ...]
    lanes: tuple[tuple[Point, Point], ...]
    names: tuple[tuple[str, Box, Align, Style], ...]
    ground: str | None = None

    def paint(self, p: Painter) -> None:
        if self.ground:
            p.surface.fill(self.ground)
        for sprite, box in self.pictures:
            rect = p.pixels(box)
            if rect.colliderect(p.surface.get_rect()):
                picture = p.cache.load(sprite, *rect.size)
                p.surface.blit(pygame.transform.smoothscale(picture, rect.size), rect)
        lines = "".join(f"M{_xy(complex(*a))}L{_xy(complex(*b))}" for a, b in self.lanes)
        p.path(lines, None, "#070B1F70", 6)
        p.path(lines, None, _LANE, 2.5)
        for name, box, align, style in self.names:
            p.text(name, box, style, align)


@dataclass(frozen=True)
class Framed(Look):
    inner: Look

    def paint(self, p: Painter) -> None:
        p.look(self.inner, p.box, radius=12)
        p.panel(p.box, None, 12, theme.LINE)


@dataclass(frozen=True)
class Tracker(Look):
    """The turn, and which of its steps are done."""

    caption: str
    turn: str
    steps: tuple[str, ...]
    current: int
    urgent: bool

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.faded(theme.BAR, 0.9), 10, theme.LINE)
        left, right = p.box.inset(8, 6).cut_left(52, 12)
        caption, figure = left.cut_top(18)
        p.text(self.caption, caption, theme.CAPTION, "centre")
        ink = theme.WARNING if self.urgent else theme.CARD
        p.text(self.turn, figure, Style("title", 28, ink), "centre")
        p.panel(Box(left.right + 4, left.y + 4, 1, left.h - 8), theme.LINE)
        for index, row in enumerate(right.rows(len(self.steps))):
            mark, words = row.cut_left(18, 6)
            now, done = index == self.current, index < self.current
            fill = theme.GOLD if now else theme.TEAL if done else None
            p.circle(mark.centre, 9, fill, None if fill else theme.LINE, 1.5)
            if fill:
                icon = "icons/check" if done else "icons/play"
                p.sprite(icon, Box.around(mark.centre, 10), tint=theme.INK)
            p.text(self.steps[index], words, Style("bold", 13, theme.GOLD) if now else theme.SMALL)


@dataclass(frozen=True)
class Remark(Look):
    """A sentence with an icon before it."""

    icon: str
    text: str
    ink: str
    fill: str | None = None

    def paint(self, p: Painter) -> None:
        if self.fill:
            p.panel(p.box, self.fill, 10)
        icon, words = p.box.inset(9 if self.fill else 0, 0).cut_left(18 if self.fill else 14, 7)
        p.sprite(f"icons/{self.icon}", icon, tint=self.ink)
        p.text(self.text, words, Style("bold", 13, self.ink), lines=3)


def _xy(place: complex) -> str:
    return f"{place.real:.1f} {place.imag:.1f}"
