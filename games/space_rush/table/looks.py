"""How Space Rush's tiles, markers and strikes look."""

import cmath
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Final

from engine.table.animation.flourishes import Flourish
from engine.table.cards import Artwork, IllustratedCard
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import between, ease_out, overshoot
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.tree import Thing
from engine.ui.widgets.looks import Picture, Pill

SKY: Final = "#72C6F2"
MISSILE: Final = "rush/missile"


@dataclass(frozen=True)
class Disguised(Look):
    """A Blob, with the card that it imitates in its corner."""

    blob: IllustratedCard
    model: Artwork

    def paint(self, p: Painter) -> None:
        p.look(self.blob, p.box)
        side = min(p.box.w, p.box.h) * 0.44
        corner = Box(p.box.w - side, 0, side, side)
        p.panel(corner, theme.CARD, side * 0.16)
        p.look(self.model, corner.inset(side * 0.07), radius=side * 0.1)


@dataclass(frozen=True)
class Tagged(Look):
    """A card with a word in its corner. One that is `dim` cannot be used now."""

    card: Look
    tag: str
    fill: str = theme.BAR
    dim: bool = False

    def paint(self, p: Painter) -> None:
        p.look(self.card, p.box)
        if self.dim:
            p.panel(p.box, "#0C1330A0", min(p.box.w, p.box.h) * 0.07)
        if self.tag:
            style = Style("bold", 12, theme.readable_on(self.fill))
            corner = p.box.inset(min(8, p.box.h / 18)).cut_top(20)[0]
            p.look(Pill(self.tag, self.fill, style, align="right"), corner)


@dataclass(frozen=True)
class Grid(Look):
    """A whole team, for the rule book."""

    rows: tuple[tuple[Look, ...], ...]

    def paint(self, p: Painter) -> None:
        for looks, row in zip(self.rows, p.box.rows(len(self.rows), 8), strict=True):
            for look, cell in zip(looks, row.columns(len(looks), 8), strict=True):
                p.look(look, cell)


@dataclass(frozen=True)
class StrikeClock(Look):
    """The turns until a strike lands."""

    turns: int
    label: str

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("number", self.label, box, str(self.turns))]

    def paint(self, p: Painter) -> None:
        p.panel(p.box, "#C8372D", p.box.h / 2, theme.CARD, 2)
        icon, figure = p.box.inset(5, 2).columns(2)
        p.sprite(MISSILE, icon.fit(1).scaled(1.15), angle=215)
        p.text(str(self.turns), figure, Style("title", p.box.h * 0.62, theme.HIGHLIGHT), "centre")


@dataclass(frozen=True)
class Reticle(Look):
    """Brackets round the card that is under attack."""

    bleed: ClassVar[float] = 12

    def paint(self, p: Painter) -> None:
        box, arm = p.box.inset(-4), min(p.box.w, p.box.h) * 0.32
        corners = "".join(
            f"M{x + arm * dx} {y}H{x}V{y + arm * dy}"
            for x, dx in ((box.x, 1), (box.right, -1))
            for y, dy in ((box.y, 1), (box.bottom, -1))
        )
        p.panel(p.box, theme.faded(theme.RED, 0.22), 6)
        p.path(corners, None, theme.INK, 9)
        p.path(corners, None, theme.RED, 5)


@dataclass(frozen=True)
class Dome(Look):
    colour: str

    def paint(self, p: Painter) -> None:
        w, h = p.box.w, p.box.h

        def arch(inset: float) -> str:
            return f"M{inset} {h - 3}A{w / 2 - inset} {h - 8} 0 0 1 {w - inset} {h - 3}"

        p.path(arch(4) + "Z", theme.faded(self.colour, 0.35), theme.HIGHLIGHT, 5)
        p.path(arch(w * 0.16) + arch(w * 0.37), None, theme.faded(theme.HIGHLIGHT, 0.55), 2)


@dataclass(frozen=True)
class Missile(Flourish):
    """Gathers speed from one point to the other, with smoke behind it."""

    start: Point
    end: Point

    def draw(self, canvas: Canvas, t: float) -> None:
        start, way = complex(*self.start), complex(*self.end) - complex(*self.start)
        for puff in range(9, 0, -1):
            if (then := t - puff * 0.035) > 0:
                at = start + way * then**2 - way / abs(way) * 70
                smoke = Box.around((at.real, at.imag), 26 + 6 * puff)
                canvas.put(Picture("icons/burst", theme.SHADE), smoke, alpha=0.8 - puff * 0.08)
        at, angle = start + way * t**2, -90 - math.degrees(cmath.phase(way))
        picture = Picture(MISSILE, angle=round(angle))
        canvas.put(picture, Box.around((at.real, at.imag), 150), alpha=between(t, 0, 0.08))


@dataclass(frozen=True)
class Swell(Flourish):
    """Something that grows from the bottom edge of its box, stands, and fades."""

    still: ClassVar[float | None] = 0.5
    look: Look
    box: Box
    springs: bool = False

    def draw(self, canvas: Canvas, t: float) -> None:
        curve = overshoot if self.springs else ease_out
        grown = self.box.scaled(0.2 + 0.8 * curve(between(t, 0, 0.25)))
        grown = grown._replace(y=self.box.bottom - grown.h)
        canvas.put(self.look, grown, alpha=1 - between(t, 0.78, 1), painted=self.box)
