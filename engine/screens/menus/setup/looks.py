"""The furniture of the set-up scene."""

from dataclasses import dataclass
from typing import ClassVar, Final

from engine.screens.scenery import Portrait, Rays
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Align, Look, Painter
from engine.ui.theme import Style
from engine.ui.widgets.looks import KeyCap

CHAIR_ASPECT: Final = 128 / 148
_BACK: Final = "M14 92L7 34Q4 3 64 3T121 34L114 92Z"
_FELT: Final = "#1D2B6B"


def _ellipse(box: Box) -> str:
    (x, y), a, b = box.centre, box.w / 2, box.h / 2
    return f"M{x - a} {y}A{a} {b} 0 1 0 {x + a} {y}A{a} {b} 0 1 0 {x - a} {y}Z"


@dataclass(frozen=True)
class Chair(Look):
    """With nobody in it, it is drawn in one ink and shows a plus."""

    bleed: ClassVar[float] = 4
    colour: str
    sitter: Portrait | None = None
    medal: str | None = None  # the sitter's level
    trim: str = theme.CARD

    def paint(self, p: Painter) -> None:
        p, colour, trim = p.with_width(128), self.colour, self.trim
        shade, dark = theme.mix(trim, theme.INK, 0.2), theme.mix(colour, theme.INK, 0.4)
        p.path(_ellipse(Box(20, 136, 88, 12)), "#03061650")
        p.path("M54 112H74Q72 134 94 139Q64 147 34 139Q56 134 54 112Z", trim)
        p.path("M64 112H74Q72 134 94 139Q80 143 64 143Z", shade)
        p.path(_BACK, dark, trim, 4)
        if self.sitter:
            p.look(self.sitter, Box(17, 10, 94, 94))
        else:
            p.path("M36 16L41 90M55 11L57 90M73 11L71 90M92 16L87 90", None, colour, 1.5)
            p.circle((64, 52), 21, trim)
            p.sprite("icons/plus", Box.around((64, 52), 24), tint=dark)
        p.path("M8 98H120Q116 122 64 122T8 98Z", trim)
        p.panel(Box(20, 94, 88, 17), colour, 8)
        p.panel(Box(28, 97, 72, 3), theme.mix(colour, "#FFFFFF", 0.3), 2)
        for x in (0, 107):
            p.panel(Box(x, 72, 21, 36), theme.mix(colour, theme.INK, 0.14 * bool(x)), 10)
            p.panel(Box(x + 4, 77, 5, 17), theme.mix(colour, "#FFFFFF", 0.3), 3)
        if self.medal:
            p.look(Portrait(self.medal), Box(90, 0, 40, 40))


@dataclass(frozen=True)
class RoundTable(Look):
    """Its box is its top; the stem is a look of its own."""

    bleed: ClassVar[float] = 14
    accent: str

    def paint(self, p: Painter) -> None:
        p.path(_ellipse(p.box.moved(0, 12)), "#CDB384")
        p.path(_ellipse(p.box.inset(4)), _FELT, theme.CARD, 8)
        p.path(_ellipse(p.box.inset(19, 16)), None, theme.faded(self.accent, 0.8), 1.6)


@dataclass(frozen=True)
class Stem(Look):
    def paint(self, p: Painter) -> None:
        p = p.with_width(220)
        foot = p.box.h - 14
        p.path(_ellipse(Box(0, foot - 16, 220, 30)), "#03061650")
        p.path(
            f"M84 0H136Q134 {foot - 10} 174 {foot}Q110 {foot + 12} 46 {foot}Q86 {foot - 10} 84 0Z",
            theme.CARD,
        )
        p.path(f"M110 0H136Q134 {foot - 10} 174 {foot}Q142 {foot + 6} 110 {foot + 6}Z", theme.SHADE)


@dataclass(frozen=True)
class Rug(Look):
    colour: str

    def paint(self, p: Painter) -> None:
        fill, line = theme.faded(self.colour, 0.1), theme.faded(self.colour, 0.4)
        p.path(_ellipse(p.box.inset(2)), fill, line, 2, 7)


@dataclass(frozen=True)
class StartFace(Look):
    bleed: ClassVar[float] = 18
    text: str
    key: str

    def paint(self, p: Painter) -> None:
        p.halo(p.box, theme.faded(theme.GOLD, 0.5), 16, 16)
        p.panel(p.box, "#C9821C", 16)
        face = p.box.cut_bottom(6)[1]
        p.panel(face, theme.GOLD, 16)
        icon, room = face.inset(16, 6).cut_left(30, 4)
        key, words = room.cut_right(50, 8)
        p.sprite("icons/play", icon, tint=theme.INK)
        p.text(self.text, words, Style("title", 40, theme.INK, 0.05, capitals=True), "centre")
        p.look(KeyCap(self.key, theme.INK), Box.around(key.centre, key.w, 24))


@dataclass(frozen=True)
class Billing(Look):
    """Somebody who can be seated: the portrait beside the words, or above them in a tall box."""

    portrait: str
    colour: str
    name: str
    note: str
    light: bool = False  # on card stock, as when it is chosen or carried

    def paint(self, p: Painter) -> None:
        ink, quiet = (theme.INK, theme.SOFT_INK) if self.light else (theme.CARD, theme.QUIET)
        p.panel(p.box, theme.CARD if self.light else theme.WELL, 10)
        room, wide = p.box.inset(4 * self.light), p.box.w > 1.5 * p.box.h
        if wide:
            picture, words = room.cut_left(min(room.h, room.w * 0.42), 10)
            words = Box.around(words.centre, words.w, min(words.h, 86)).moved(-2, 0)
        else:
            words, picture = room.cut_bottom(min(max(room.h * 0.46, 56), 88))
            words = words.inset(4, 3)
        p.look(dusky_rays(self.colour), picture, radius=9)
        p.look(Portrait(self.portrait), picture.fit(1).scaled(0.86))
        name, note = words.cut_top(max(words.h * 0.42, 24))
        align: Align = "left" if wide else "centre"
        p.text(self.name, name, Style("title", 23, ink, 0.03, capitals=True), align)
        p.text(self.note, note, Style("regular", 14, quiet), align, lines=3, top=True)


def dusky_rays(colour: str) -> Rays:
    return Rays(theme.mix(colour, theme.INK, 0.5), theme.faded(colour, 0.3))
