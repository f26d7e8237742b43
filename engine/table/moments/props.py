"""Looks that the games' moments share."""

import cmath
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Final

import pygame

from engine.ui import theme
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.tree import Thing

SHADE: Final = "#1A0A26B8"  # under figures, on any sky
SOFT: Final = "#F3C9C2"


@dataclass(frozen=True)
class Starburst(Look):
    may_be_late: ClassVar[bool] = True
    colour: str
    outer: str | None = None  # a second, larger star behind it
    figure: str = ""
    caption: str = ""

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("number", self.caption, box, self.figure)] if self.figure else []

    def paint(self, p: Painter) -> None:
        reach = p.box.w / 2 - 4
        if self.outer:
            p.polygon(_star(p.box.centre, reach, 0.7, 0.5), self.outer)
        line = theme.HIGHLIGHT if self.figure else None
        p.polygon(
            _star(p.box.centre, reach * (0.8 if self.outer else 1), 0.8, 0), self.colour, line, 3
        )
        if self.figure:
            caption, figure = p.box.scaled(0.5).cut_bottom(reach * 0.2 * bool(self.caption))
            p.text(self.figure, figure, Style("title", figure.h * 0.9, theme.HIGHLIGHT), "centre")
            p.text(self.caption, caption, theme.CAPTION.sized(14).ink(theme.CARD), "centre")


@dataclass(frozen=True)
class Subtitle(Look):
    """A heading within a scene, and a sentence under it."""

    bleed: ClassVar[float] = 6
    title: str
    text: str = ""

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("text", self.title, box, self.text)]

    def paint(self, p: Painter) -> None:
        title, text = p.box.cut_top(p.box.h * 0.6) if self.text else (p.box, p.box)
        p.text(self.title, title, Style("title", title.h * 0.8))
        p.text(self.text, text, Style("regular", 17, SOFT))


@dataclass(frozen=True)
class Swing(Look):
    """A gain or a loss, and what it changes."""

    figure: str
    caption: str
    change: str
    colour: str = theme.MINT

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("text", self.figure, box), Thing("number", self.caption, box, self.change)]

    def paint(self, p: Painter) -> None:
        p.panel(p.box, SHADE, 14)
        figure, rest = p.box.inset(14, 10).cut_left(p.box.w * 0.32, 24)
        p.text(self.figure, figure, Style("title", figure.h * 0.85, self.colour), "centre")
        p.panel(Box(rest.x - 13, rest.y + 4, 1.5, rest.h - 8), theme.faded(self.colour, 0.6))
        caption, change = rest.cut_top(rest.h * 0.36)
        p.text(self.caption, caption, theme.CAPTION.sized(13).ink(SOFT))
        p.text(self.change, change, Style("black", change.h * 0.7))


@dataclass(frozen=True)
class Token(Look):
    """One term of a sum."""

    picture: Look
    figure: str
    name: str
    against: bool = False

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("number", self.name, box, self.figure)]

    def paint(self, p: Painter) -> None:
        paper, ink = (theme.BAR, "#72C6F2") if self.against else (theme.CARD, theme.INK)
        p.panel(p.box, paper, 10, ink if self.against else None, 2)
        name, top = p.box.inset(6).cut_bottom(30, 2)
        picture, figure = top.cut_left(top.h, 4)
        p.look(self.picture, picture, radius=6)
        p.text(self.figure, figure, Style("title", 28, ink), "centre")
        p.text(self.name, name.inset(-3, 0), Style("bold", 12.5, ink), "centre", lines=2)


@dataclass(frozen=True)
class Upshot(Look):
    """What it all comes to for one seat."""

    bleed: ClassVar[float] = 14
    face: Look
    title: str
    text: str
    colour: str = "#C93A31"

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("text", self.title, box, self.text)]

    def paint(self, p: Painter) -> None:
        face, card = p.box.cut_left(p.box.h)
        card = Box.holding([card, face.cut_right(face.w / 2)[0]]).inset(0, p.box.h * 0.11)
        p.halo(card.moved(0, 4), "#030616A0", 14, 8)
        p.panel(card, theme.CARD, 14)
        p.circle(face.centre, face.w / 2, theme.CARD)
        p.look(self.face, face.inset(4))
        title, text = card.cut_left(face.w / 2 + 14)[1].inset(2, 6).cut_top(card.h * 0.44)
        p.text(
            self.title,
            title.cut_right(12)[1],
            Style("title", title.h * 0.8, self.colour, 0.03, True),
        )
        p.text(self.text, text.cut_right(12)[1], Style("bold", 16, theme.INK), lines=2)


@dataclass(frozen=True)
class Torn(Look):
    """The upper or the lower half of a card that has been ripped across."""

    card: Look
    upper: bool

    def paint(self, p: Painter) -> None:
        p.look(self.card, p.box)
        w, h = p.surface.size
        rip = [(w * x / 6, h * (0.42 + 0.025 * x + 0.07 * (x % 2))) for x in range(7)]
        edge = h if self.upper else 0
        pygame.draw.lines(p.surface, theme.CARD, False, rip, round(12 * p.scale))
        pygame.draw.polygon(p.surface, (0, 0, 0, 0), [(0, edge), *rip, (w, edge)])


@dataclass(frozen=True)
class Wave(Look):
    """One ripple of a blow on its way to the right."""

    bleed: ClassVar[float] = 8
    colour: str

    def paint(self, p: Painter) -> None:
        w, h = p.box.w, p.box.h
        p.path(f"M0 0Q{w * 1.8} {h / 2} 0 {h}", None, self.colour, 4 + h / 26)


def _star(centre: Point, reach: float, inner: float, turned: float) -> list[Point]:
    tips = (
        complex(*centre)
        + cmath.rect(reach * (inner if n % 2 else 1), math.tau * (n + 2 * turned) / 32)
        for n in range(32)
    )
    return [(tip.real, tip.imag) for tip in tips]
