"""The pictures of Play with friends: the boarding pass, the seats and the emotes."""

import cmath
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Final

import pygame

from engine.screens.scenery import Portrait, Rays
from engine.ui import theme
from engine.ui.draw import shapes
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.tree import Thing

PLUM: Final = "#3B1435"
GREEN: Final = "#17693C"
HEADING: Final = Style("title", 26, theme.CARD, 0.03, capitals=True)
STUB: Final = 160  # the width of a boarding pass's tear-off end


def _rays(colour: str) -> Rays:
    return Rays(colour, theme.mix(colour, theme.HIGHLIGHT, 0.16))


@dataclass(frozen=True)
class BoardingPass(Look):
    caption: str
    parts: tuple[str, ...]  # of the code
    note: str
    troubled: bool = False

    def things(self, box: Box) -> Iterable[Thing]:
        main = box.cut_right(STUB)[1]
        return [
            Thing("text", self.caption, main, "-".join(self.parts)),
            Thing("text", self.note, main),
        ]

    def paint(self, p: Painter) -> None:
        stub, main = p.box.cut_right(STUB)
        p.panel(p.box.cut_right(STUB + 30)[0], theme.RED, 16)
        p.panel(main.cut_top(18)[1], theme.CARD, 16)
        p.panel(main.cut_right(30)[0], theme.CARD)
        band, room = main.cut_top(36)
        p.panel(band, PLUM, 16)
        p.panel(band.cut_bottom(18)[0], PLUM)
        p.panel(band.cut_right(30)[0], PLUM)
        mark, caption = band.inset(14, 4).cut_left(28, 8)
        p.sprite("brand/mark", mark)
        p.text(self.caption, caption, Style("black", 13, theme.CARD, 0.1, capitals=True))
        note, code = room.inset(18, 6).cut_bottom(38)
        self._paint_code(p, code)
        ink = "#B3321E" if self.troubled else theme.SOFT_INK
        p.text(
            self.note,
            note,
            Style("bold" if self.troubled else "regular", 14, ink),
            "centre",
            lines=2,
        )
        p.look(_rays(theme.RED), stub.inset(11, 7), radius=8)
        p.sprite("dash/rocket", stub.cut_bottom(58)[1].inset(10, 8), angle=-38)
        for y in range(18, round(p.box.h) - 12, 9):
            p.circle((stub.x, y), 1.8, theme.CARD if y < band.h else theme.RED)
        for edge in (0, p.box.h):  # punched right through
            notch = p.pixels(Box.around((stub.x, edge), 22))
            hole = shapes.rounded(*notch.size, notch.w // 2, "#000000")
            p.surface.blit(hole, notch, special_flags=pygame.BLEND_RGBA_SUB)

    def _paint_code(self, p: Painter, box: Box) -> None:
        runs = [
            (run, ink) for part in self.parts for run, ink in ((part, theme.INK), ("–", theme.RED))
        ][:-1]
        style = Style("title", min(box.h * 0.86, 66))
        wide = sum(p.text_width(run, style) for run, _ in runs)
        style = style.sized(style.size * min(box.w / max(wide, 1), 1) - 1)
        x = box.centre[0] - sum(p.text_width(run, style) for run, _ in runs) / 2
        for run, ink in runs:
            w = p.text_width(run, style)
            p.text(run, Box(x - 2, box.y - 10, w + 4, box.h + 16), style.ink(ink), "centre")
            x += w


@dataclass(frozen=True)
class SeatPicture(Look):
    portrait: str
    colour: str
    hosts: bool = False
    away: bool = False

    def paint(self, p: Painter) -> None:
        p.look(_rays(theme.mix(self.colour, theme.INK, 0.22)), p.box, radius=8)
        p.look(Portrait(self.portrait), p.box.fit(1).scaled(0.84))
        if self.away:
            p.panel(p.box, "#0C1330A0", 8)
            p.sprite("icons/signal", p.box.fit(1).scaled(0.3), tint=theme.WARNING)
        if self.hosts:
            p.circle((17, 17), 12, theme.GOLD, theme.INK, 1.5)
            p.sprite("icons/crown", Box.around((17, 16.5), 14), tint=theme.INK)


@dataclass(frozen=True)
class EmptyChair(Look):
    def paint(self, p: Painter) -> None:
        reach = p.box.fit(1).w / 2
        for share, opacity in ((0.96, 0.16), (0.79, 0.4), (0.6, 1)):
            p.circle(p.box.centre, reach * share, None, theme.faded("#72C6F2", opacity), 1.5)
        moon = complex(*p.box.centre) + cmath.rect(reach * 0.79, -0.7)
        p.circle((moon.real, moon.imag), 4.5, "#72C6F2")
        p.sprite("icons/chair", Box.around(p.box.centre, reach * 0.72), tint=theme.DISABLED)


@dataclass(frozen=True)
class EmoteBubble(Look):
    """Its tail is at the lower left, or at the upper left if it `hangs`."""

    bleed: ClassVar[float] = 10
    emote: str
    hangs: bool = False

    def paint(self, p: Painter) -> None:
        box, tail = p.box, ((0.06, 0.6), (-0.06, 1.06), (0.42, 0.94))
        p.halo(box.moved(0, 2), "#03061690", box.w / 2, 6)
        p.polygon([box.at(x, 1 - y if self.hangs else y) for x, y in tail], theme.HIGHLIGHT)
        p.circle(box.centre, box.w / 2, theme.HIGHLIGHT)
        p.sprite(f"emotes/{self.emote}", box.scaled(0.8))


@dataclass(frozen=True)
class EmoteTile(Look):
    emote: str
    word: str

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.BUTTON, 10)
        face, word = p.box.inset(6, 4).cut_left(min(p.box.h - 8, p.box.w * 0.42), 3)
        p.sprite(f"emotes/{self.emote}", face)
        p.text(self.word, word, theme.STRONG, "centre")


@dataclass(frozen=True)
class Heads(Look):
    """A table's seats, with those that are taken lit."""

    taken: int
    seats: int

    def paint(self, p: Painter) -> None:
        side = min(p.box.h, p.box.w / max(self.seats, 1), 17)
        for seat in range(self.seats):
            box = Box(seat * side, (p.box.h - side) / 2, side - 2, side)
            p.sprite("icons/person", box, tint=theme.CARD if seat < self.taken else theme.LINE)
