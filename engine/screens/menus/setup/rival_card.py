"""A rival's card, and the small chip of any other kind of player."""

from dataclasses import dataclass
from typing import ClassVar, Final

from engine.core.rules import Seat
from engine.screens.menus.setup.arrangement import Arrangement
from engine.screens.menus.setup.looks import Billing, dusky_rays
from engine.screens.scenery import Portrait
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.widgets.looks import Pill

_WIDE: Final = 190


def card_of(
    table: Arrangement, kind: str, seat: Seat | None = None, *, light: bool = False
) -> Look:
    """As it would be billed in that chair."""
    name, note = table.billing(kind, seat)
    if kind not in table.rivals:
        one = next(one for one in table.roster if one.kind == kind)
        return Billing(one.portrait, one.colour, name, note, light)
    rival = table.edition.rivals[kind]
    badge = table.say("rivals.seated") if table.is_seated(kind) and not light else ""
    portrait = rival.portraits.of(rival.shows.well if light else "calm")
    rating, habit = table.rating(kind), table.habit(kind)
    return RivalCard(portrait, rival.colour, name, rating, note, habit, badge, light)


@dataclass(frozen=True)
class NameAndRating(Look):
    name: str
    rating: str
    ink: str
    quiet: str
    centred: bool = False

    def paint(self, p: Painter) -> None:
        title, figure = Style("title", 20, self.ink, 0.03, True), Style("title", 15, self.quiet)
        tail = p.text_width(self.rating, figure)
        head = min(p.text_width(self.name, title), p.box.w - tail - 5)
        x = (p.box.w - head - tail - 5) / 2 * self.centred
        p.text(self.name, Box(x, 0, head, p.box.h), title)
        p.text(self.rating, Box(x + head + 5, 4, tail, p.box.h - 4), figure)


@dataclass(frozen=True)
class RivalCard(Look):
    portrait: str
    colour: str
    name: str
    rating: str
    character: str
    habit: str  # printed only on a wide card
    badge: str = ""
    light: bool = False  # on card stock, as when it is chosen or carried

    def paint(self, p: Painter) -> None:
        ink, quiet = (theme.INK, theme.SOFT_INK) if self.light else (theme.CARD, theme.QUIET)
        p.panel(p.box, theme.CARD if self.light else theme.WELL, 10)
        room = p.box.inset(4 * self.light)
        if room.w > _WIDE:
            habit, room = room.cut_bottom(40)
            p.text(self.habit, habit.inset(6, 1), Style("bold", 13, ink), "centre", lines=2)
        words, picture = room.cut_bottom(47)
        p.look(dusky_rays(self.colour), picture, radius=9)
        p.look(Portrait(self.portrait), picture.fit(1).scaled(0.9))
        name, character = words.inset(3, 2).cut_top(25)
        p.look(NameAndRating(self.name, self.rating, ink, quiet, centred=True), name)
        p.text(self.character, character, Style("regular", 14, quiet), "centre")
        if self.badge:
            badge = Pill(self.badge, theme.CARD, Style("black", 12, theme.INK), "check")
            p.look(badge, picture.cut_bottom(19)[0].moved(0, 1))


@dataclass(frozen=True)
class KindChip(Look):
    portrait: str
    name: str
    count: int = 0  # how many are seated

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.WELL, p.box.h / 2)
        face, words = p.box.inset(2).cut_left(p.box.h - 4, 5)
        p.look(Portrait(self.portrait), face)
        p.text(self.name, words.cut_right(6)[1], theme.STRONG.sized(14))
        if self.count:
            badge = Box.around(face.at(0.86, 0.8), 16)
            p.circle(badge.centre, 8, theme.CARD)
            p.text(str(self.count), badge, Style("title", 12, theme.INK), "centre")


@dataclass(frozen=True)
class HabitNote(Look):
    """Over a card or a chair that is pointed at."""

    bleed: ClassVar[float] = 14
    stands_alone: ClassVar[bool] = True
    text: str

    def paint(self, p: Painter) -> None:
        p.halo(p.box.moved(0, 3), "#030616A0", 12, 8)
        p.panel(p.box, theme.HIGHLIGHT, 12)
        p.text(self.text, p.box.inset(10, 3), Style("bold", 15, theme.INK), "centre", lines=2)
