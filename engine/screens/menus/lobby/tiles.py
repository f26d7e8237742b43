"""A game's tile, and where the tiles go."""

from dataclasses import dataclass
from typing import Final

from engine.screens.career.looks import RatingChange
from engine.screens.scenery import PosterArt
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.widgets.looks import Pill

MOST_TILES: Final = 8  # on one page
_WIDTH: Final = 228  # that an upright tile is designed for
_NARROWEST: Final = 184
_ASPECT: Final = 228 / 464
_GAP: Final = 17
_WHOLE: Final = 336  # the least height that leaves a poster's own foot for its title
_TITLE: Final = Style("title", 36, theme.CARD, 0.03, capitals=True)


def places(room: Box, count: int) -> list[Box]:
    """One row of upright posters while they can be read, and then two rows lying down."""
    cells = room.columns(count, _GAP, max(room.h * _ASPECT, _WIDTH))
    if cells[0].w >= _NARROWEST:
        high = min(room.h, cells[0].w / _ASPECT * 1.2)
        return [Box.around(cell.centre, cell.w, high) for cell in cells]
    across = -(-count // 2)
    wide = room.columns(across, _GAP)[0].w
    rows = Box.around(room.centre, room.w, min(room.h, wide * 1.7 + _GAP)).rows(2, _GAP)
    return [*rows[0].columns(across, _GAP), *rows[1].columns(count - across, _GAP, wide)]


def foot_colour(p: Painter, sprite: str) -> str:
    sample = p.cache.sprite(sprite, 24, 36)
    return sample.get_at((sample.width // 2, sample.height - 2)).hex[:7]


@dataclass(frozen=True)
class Poster(Look):
    art: PosterArt
    title: str

    def paint(self, p: Painter) -> None:
        p, sprite = p.with_width(212), self.art.sprite
        band = p.box.cut_bottom(62 if p.box.h >= _WHOLE else 48)[0]
        if sprite:
            # A poster's foot is one flat colour, so a taller tile just shows more of that.
            foot = foot_colour(p, sprite)
            p.panel(p.box.cut_top(40)[1], foot, 7)
            p.cover(sprite, p.box.cut_top(min(p.box.h, 316))[0], 7, anchor=0.12)
            if p.box.h < _WHOLE:  # and a shorter one needs a band for its title
                p.panel(band, foot, 7)
                p.panel(band.cut_top(12)[0], foot)
        else:
            p.look(self.art, p.box)
        p.text(self.title, band.inset(8, 2).moved(0, -1), _TITLE, "centre")


@dataclass(frozen=True)
class RatingTag(Look):
    caption: str
    figure: str
    change: int

    def paint(self, p: Painter) -> None:
        style = Style("title", 30, theme.INK)
        caption, row = Box.around(p.box.centre, p.box.w - 12, 52).cut_top(18)
        p.text(self.caption, caption, theme.CAPTION.ink(theme.SOFT_INK), "centre")
        wide = p.text_width(self.figure, style)
        figure, change = Box.around(row.centre, wide + 54 * bool(self.change), row.h).cut_left(
            wide, 8
        )
        p.text(self.figure, figure, style)
        if self.change:
            p.look(RatingChange(self.change, on_card=True), change.inset(0, 7))


@dataclass(frozen=True)
class Tile(Look):
    poster: Poster
    tagline: str
    players: str
    minutes: str
    badge: str = ""
    rating: RatingTag | None = None  # in the tagline's place

    @property
    def billing(self) -> tuple[str, ...]:
        return (self.rating.caption, self.rating.figure) if self.rating else (self.tagline,)

    def paint(self, p: Painter) -> None:
        upright = p.box.h > p.box.w * 1.4
        p = p.with_width(min(p.box.w, _WIDTH)) if upright else p
        p.panel(p.box, theme.CARD, 13)
        facts, room = p.box.inset(8).cut_bottom(30, 3)
        if upright:
            lines = 2 if p.box.w > _WIDTH - 8 and p.cache.text_scale == 1 else 3
            tagline, poster = room.cut_bottom(8 + 24 * lines)
            p.look(self.poster, poster)
        else:
            poster, room = room.cut_bottom(3)[1].cut_left(room.w * 0.48, 4)
            title, tagline = room.cut_top(room.h * 0.36)
            lines = 5
            p.look(self.poster.art, poster)
            p.text(
                self.poster.title,
                title.inset(5),
                _TITLE.sized(28).ink(theme.INK),
                "centre",
                lines=2,
            )
        style = Style("regular", 15, theme.INK)
        if self.rating:
            p.look(self.rating, tagline)
        else:
            p.text(self.tagline, tagline.inset(4, 7), style, "centre", lines=lines + 1)
        self._paint_facts(p, facts)
        if self.badge:
            badge = Pill(self.badge, theme.CARD, Style("black", 13, theme.INK), "gear", "left")
            p.look(badge, poster.inset(8).cut_top(26)[0])

    def _paint_facts(self, p: Painter, row: Box) -> None:
        p.panel(Box(row.x + 12, row.y - 1, row.w - 24, 1), theme.SHADE)
        room = Box.around(row.centre, min(row.w, 196), row.h).moved(0, 3)
        minutes, players = room.cut_right(room.w * 0.41, 2)
        for icon, text, box in (
            ("person", self.players, players),
            ("clock", self.minutes, minutes),
        ):
            mark, words = box.cut_left(14, 4)
            p.sprite(f"icons/{icon}", mark, tint=theme.SOFT_INK)
            p.text(text, words, Style("bold", 13, theme.SOFT_INK))
