"""Medals, a rating's change, and the other small things that the career's screens share."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from engine.catalogue.circuit import MEDALS
from engine.screens.scenery import Rays
from engine.text.phrases import Phrases
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Align, Look, Painter
from engine.ui.theme import Style
from engine.ui.tree import Thing

VIOLET: Final = "#5B37A5"
ON_CARD_GOOD: Final = "#17754A"
ON_CARD_BAD: Final = "#B5391F"
PAPER: Final = "#EFE0C0"  # a well in card stock
HEADING: Final = Style("title", 22, theme.CARD, 0.04, capitals=True)


@dataclass(frozen=True)
class Medal(Look):
    """One that is not won is an outline, in its own metal or else in `ink`."""

    metal: str
    won: bool = True
    ink: str | None = None

    def paint(self, p: Painter) -> None:
        if self.won:
            p.sprite(f"career/medal-{self.metal}", p.box)
        else:
            p.sprite(f"career/medal-{self.metal}-empty", p.box, tint=self.ink)


@dataclass(frozen=True)
class MedalCounts(Look):
    counts: tuple[int, ...]
    told: str

    @classmethod
    def of(cls, phrases: Phrases, counts: Counter[str]) -> "MedalCounts":
        held = {metal: counts[metal] for metal in MEDALS}
        return cls(tuple(held.values()), phrases.say("voyage.counts", **held))

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("text", self.told, box)]

    def paint(self, p: Painter) -> None:
        for metal, count, cell in zip(MEDALS, self.counts, p.box.columns(3, 2), strict=True):
            picture, figure = cell.cut_left(p.box.h * 0.9, 1)
            p.look(Medal(metal), picture.fit(1))
            p.text(str(count), figure, Style("title", p.box.h * 0.74))


@dataclass(frozen=True)
class RatingChange(Look):
    """An arrow says which way, besides the colour."""

    points: int
    on_card: bool = False
    align: Align = "left"

    def paint(self, p: Painter) -> None:
        if not self.points:
            return
        inks = (ON_CARD_GOOD, ON_CARD_BAD) if self.on_card else (theme.MINT, theme.WARNING)
        style, side = Style("black", p.box.h * 0.8, inks[self.points < 0]), p.box.h * 0.56
        text = str(abs(self.points))
        wide = min(side + 4 + p.text_width(text, style), p.box.w)
        row = p.box.cut_right(wide)[0] if self.align == "right" else p.box
        arrow, figure = row.cut_left(side, 4)
        at, (tip, foot) = arrow.fit(1.1).at, (0, 1) if self.points > 0 else (1, 0)
        p.polygon([at(0.5, tip), at(1, foot), at(0, foot)], style.colour)
        p.text(text, figure, style)


@dataclass(frozen=True)
class Sunburst(Look):
    """Rays in one ink and a shade of it, from a point given as shares of the box."""

    ink: str
    centre: tuple[float, float] = (0.5, 0.5)
    radius: float = 8

    def paint(self, p: Painter) -> None:
        light = theme.mix(self.ink, theme.HIGHLIGHT, 0.09)
        p.look(Rays(self.ink, light, self.centre), p.box, radius=self.radius)


@dataclass(frozen=True)
class ProfileChip(Look):
    portrait: str
    name: str
    rank: str
    medals: int

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.PANEL, p.box.h / 2, theme.LINE)
        face, room = p.box.inset(4).cut_left(p.box.h - 8, 9)
        p.circle(face.centre, face.w / 2, theme.HIGHLIGHT)
        p.sprite(self.portrait, face.inset(2))
        count, room = room.cut_right(40, 1)
        medal, room = room.cut_right(26, 4)
        name, rank = Box.around(room.centre, room.w, 38).rows(2)
        p.text(self.name, name, theme.NAME.sized(16))
        p.text(self.rank, rank, theme.SMALL)
        p.look(Medal("gold"), medal.fit(1))
        p.text(str(self.medals), count.cut_right(6)[1], Style("title", 22))


@dataclass(frozen=True)
class Streak(Look):
    text: str
    alive: bool
    large: Style | None = None  # and then it is centred

    @classmethod
    def of(cls, phrases: Phrases, days: int, large: Style | None = None) -> "Streak":
        text = phrases.say("daily.streak", n=days) if days else phrases.say("daily.no_streak")
        return cls(text, bool(days), large)

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("text", self.text, box)]

    def paint(self, p: Painter) -> None:
        style = (self.large or theme.STRONG).ink("#FFE08A" if self.alive else theme.QUIET)
        wide = min(p.box.h + 4 + p.text_width(self.text, style), p.box.w)
        row = Box.around(p.box.centre, wide, p.box.h) if self.large else p.box
        flame, words = row.cut_left(p.box.h, 4)
        p.sprite("career/flame", flame, tint=None if self.alive else theme.DISABLED)
        p.text(self.text, words, style)
