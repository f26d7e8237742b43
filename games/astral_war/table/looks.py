"""How the things on the map are painted. Humans are round and blue, Aliens six-sided and red."""

import cmath
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Final, NamedTuple

from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.tree import Thing
from games.astral_war.table.map_geometry import BADGE, RING, point

GREEN: Final = "#9BDB5A"
DEEP_GREEN: Final = "#17623F"


class Livery(NamedTuple):
    ink: str
    light: str
    angular: bool


@dataclass(frozen=True)
class MineralBadge(Look):
    """A side's minerals, in its shape and hollow when there are none; or a price, on a tag."""

    text: str
    livery: Livery | None
    empty: bool = False

    def paint(self, p: Painter) -> None:
        box, ink = p.box.inset(1), theme.HIGHLIGHT
        (left, top, w, h), middle = box, box.centre[1]
        right, bottom, figure = box.right, box.bottom, box.inset(3, -3)
        if self.livery is None:
            corners = [(left + h * 0.42, top), (right, top), (right, bottom)]
            p.polygon([*corners, (left + h * 0.42, bottom), (left, middle)], theme.CARD, theme.CARD)
            p.circle((left + h * 0.4, middle), h * 0.09, theme.INK)
            figure, ink = figure.cut_left(h * 0.42)[1], theme.INK
        else:
            fill, light = theme.BAR if self.empty else self.livery.ink, self.livery.light
            ink = light if self.empty else ink
            if self.livery.angular:
                near, far = left + min(h * 0.36, w / 4), right - min(h * 0.36, w / 4)
                upper = [(left, middle), (near, top), (far, top)]
                p.polygon(
                    [*upper, (right, middle), (far, bottom), (near, bottom)], fill, light, 1.5
                )
            else:
                p.panel(box, fill, h / 2, light, 1.5)
        p.text(self.text, figure, Style("title", h * 0.78, ink), "centre")


@dataclass(frozen=True)
class Plaque(Look):
    """A body's name, and its badge: beside it or under it, or alone, as the box allows."""

    name: str
    badge: MineralBadge
    bright: bool
    badge_first: bool = False  # so that it is the end next to the body

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("number", self.name, box, self.badge.text)]

    def paint(self, p: Painter) -> None:
        if p.box.h > BADGE[1] * 1.4:
            badge, name = p.box.cut_bottom(BADGE[1])
            badge = Box.around(badge.centre, *BADGE)
            p.panel(name.inset(0, 0.5), theme.faded(theme.BAR, 0.7), name.h / 2)
        elif p.box.w > BADGE[0] + 12:
            cut = p.box.cut_left if self.badge_first else p.box.cut_right
            badge, name = cut(BADGE[0], -3)
            p.panel(cut(12)[1].inset(0, 1), theme.faded(theme.BAR, 0.7), p.box.h / 2)
        else:
            self.badge.paint(p)
            return
        style = Style("bold", 14, theme.CARD if self.bright else theme.QUIET)
        p.text(self.name, name.inset(2, -2), style, "centre")
        p.look(self.badge, badge)


@dataclass(frozen=True)
class BodyFace(Look):
    """With its owner's ring, and what the viewer's orders would leave on it."""

    bleed: ClassVar[float] = 10
    sprite: str
    livery: Livery | None = None
    rotation: float = 0
    forecast: str = ""

    def paint(self, p: Painter) -> None:
        face, radius = p.box, p.box.w / 2 + RING - 1
        if self.livery:
            face, ground = face.scaled(0.84), theme.mix(theme.BAR, self.livery.ink, 0.38)
            if self.livery.angular:
                tips = (cmath.rect(radius + 1, math.tau * n / 6) for n in range(6))
                corners = [point(complex(*face.centre) + tip) for tip in tips]
                p.polygon(corners, ground, self.livery.light, 3)
            else:
                p.circle(face.centre, radius - 1, ground, self.livery.light, 3)
        p.sprite(self.sprite, face, angle=-self.rotation)
        if self.forecast:
            tag = Box.around(face.centre, 46, 23)
            p.panel(tag, theme.BAR, 12, GREEN, 1.5)
            p.text(self.forecast, tag.inset(2, 0), Style("black", 14, GREEN), "centre")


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
            disc = p.box.scaled(0.48).moved(aft.real, aft.imag)
            p.circle(disc.centre, disc.w / 2, DEEP_GREEN, theme.CARD, 1.2)
            style = Style("title", disc.h * 0.76, theme.HIGHLIGHT)
            p.text(self.number, disc.inset(-4), style, "centre")


@dataclass(frozen=True)
class CargoTag(Look):
    """Green, like the number of the craft that carries it; orange if it would fail."""

    text: str
    fails: bool = False

    def paint(self, p: Painter) -> None:
        fill, ink = (theme.WARNING, theme.INK) if self.fails else (DEEP_GREEN, theme.HIGHLIGHT)
        p.panel(p.box, fill, 5, theme.CARD, 1.2)
        p.text(self.text, p.box.inset(1, -3), Style("title", p.box.h * 0.76, ink), "centre")


@dataclass(frozen=True)
class Arrow(Look):
    """From one corner of its box to the opposite one."""

    bleed: ClassVar[float] = 12
    way: complex
    colour: str
    width: float = 5
    dotted: bool = False

    def paint(self, p: Painter) -> None:
        middle, unit = complex(*p.box.centre), cmath.rect(1, cmath.phase(self.way))
        start, tip, long = middle - self.way / 2, middle + self.way / 2, 8 + 2 * self.width
        neck = tip - unit * long
        if self.dotted:
            count = int(abs(neck - start) / 10) + 1
            for step in range(count):
                p.circle(point(start + (neck - start) * step / count), 2.2, self.colour)
        else:
            across = unit * 0.5j * self.width
            shaft = (start + across, neck + across, neck - across, start - across)
            p.polygon([point(z) for z in shaft], self.colour, self.colour, 0.5)
        head = (tip, neck + unit * 0.52j * long, neck - unit * 0.52j * long)
        p.polygon([point(z) for z in head], self.colour)


@dataclass(frozen=True)
class Tail(Look):
    """Of a speech bubble, narrowing from one corner of its box to the opposite one."""

    bleed: ClassVar[float] = 14
    may_be_late: ClassVar[bool] = True
    way: complex
    colour: str = theme.CARD
    width: float = 24

    def paint(self, p: Painter) -> None:
        root = complex(*p.box.centre) - self.way / 2
        across = cmath.rect(self.width / 2, cmath.phase(self.way)) * 1j
        p.polygon([point(z) for z in (root + across, root + self.way, root - across)], self.colour)


@dataclass(frozen=True)
class BerthLook(Look):
    """A place on a lane where the held craft may be dropped, and the way that it would fly."""

    heading: int

    def paint(self, p: Painter) -> None:
        p.circle(p.box.centre, p.box.w / 2, theme.BAR)
        p.sprite("icons/play", p.box.scaled(0.55), tint=theme.MINT, angle=self.heading + 90)


@dataclass(frozen=True)
class Layers(Look):
    """Other looks, each in a box measured from this one's corner. They grow and shrink with it."""

    parts: tuple[tuple[Look, Box], ...]
    design_width: float

    def paint(self, p: Painter) -> None:
        p = p.with_width(self.design_width)
        for look, box in self.parts:
            p.look(look, box)


@dataclass(frozen=True)
class MapNote(Look):
    """A sentence with an icon before it."""

    icon: str
    text: str
    ink: str
    fill: str | None = None
    size: float = 13

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("text", self.text, box)]

    def paint(self, p: Painter) -> None:
        if self.fill:
            p.panel(p.box, self.fill, 12)
        icon, words = p.box.inset(12 if self.fill else 0, 0).cut_left(20 if self.fill else 14, 8)
        p.sprite(f"icons/{self.icon}", icon, tint=self.ink)
        p.text(self.text, words, Style("bold", self.size, self.ink), lines=3)
