"""How Strong Star's cards look on the field. Text that cannot fit is left to the close-up."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Final, NamedTuple

from engine.table.cards import Artwork, card_stock
from engine.text.language import abridged
from engine.text.line_breaks import breadth, unbreakable
from engine.ui import theme
from engine.ui.geometry import Box, Point
from engine.ui.painter import Align, Look, Painter
from engine.ui.theme import Style
from engine.ui.tree import Thing
from engine.ui.widgets.looks import Pill

PINK: Final = "#F56CA4"
RUSH: Final = "#B92D78"
VIOLET: Final = "#472A8A"
BLOOD: Final = "#C93A31"
GREEN: Final = "#1F8A4C"
AMBER: Final = "#EC8F24"
SAND: Final = "#EFE0BE"
STAR_ASPECT: Final = 162 / 272

_TEXT: Final = Style("regular", 12.5, theme.INK)
# Rules text in the smallest window. A letter's width includes what wrapping wastes.
_LINE: Final = 18
_LETTER: Final = 8.0
_STRIKE_TITLE: Final = 20


class Vitals(NamedTuple):
    left: int
    health: int
    then: int | None = None  # what would be left, in a preview


class StrikeRow(NamedTuple):
    name: str
    text: str
    damage: int
    boosted: bool = False
    held: bool = False
    fatal: bool = False  # to its own player


def fits(p: Painter, text: str, box: Box, style: Style) -> bool:
    """Whether the text can be shown whole, at the smallest size that it would shrink to."""
    smallest = style.sized(style.size / 2)
    widest = max(p.text_width(word, smallest) for word in map(str.strip, unbreakable(text or "…")))
    slack = 0.3 * p.text_height("", box.w, smallest)
    return widest <= box.w + 1 and p.text_height(text, box.w, smallest) - slack <= box.h


def write(p: Painter, text: str, box: Box, style: Style, align: Align = "left") -> None:
    """As much of the text as fits. An ellipsis shows that the close-up has more."""
    if not p.holds(text, box, style, lines=9):
        text = next((part for part in abridged(text) if fits(p, part, box, style)), "…")
    p.text(text, box, style, align, lines=9)


def _lines(text: str, width: float, most: int) -> int:
    """Judged without a font, since the table lays its handles over the attacks before painting."""
    return min(math.ceil(breadth(text) * _LETTER / width), most)


def strike_boxes(card: Box, look: "StarCard") -> list[Box]:
    """Where a Star card of this size has its attacks. The picture gives way to long texts."""
    room, most = card.inset(5), 7 if look.close_up else 4
    spare = len(look.strikes) == 1  # a line more each, where a second attack would be
    ability = 6 + _LINE * max(2, _lines(look.ability, room.w - 8, most + spare))
    strikes = [
        max(30, _STRIKE_TITLE + 2 + _LINE * _lines(strike.text, room.w - 9, most // 2 + spare))
        for strike in look.strikes
    ]
    squeeze = min(1, card.h * 0.64 / (ability + sum(strikes)))
    room, boxes = room.cut_bottom(ability * squeeze, 2)[1], list[Box]()
    for height in reversed(strikes):
        box, room = room.cut_bottom(height * squeeze, 2)
        boxes.insert(0, box)
    return boxes


def _crown(p: Painter, centre: Point, radius: float) -> None:
    p.circle(centre, radius, theme.GOLD, theme.INK, 1.5)
    p.sprite("icons/crown", Box.around(centre, radius * 1.2), tint=theme.INK)


def _health_bar(p: Painter, box: Box, vitals: Vitals) -> None:
    left, then = vitals.left, vitals.left if vitals.then is None else vitals.then
    most, change = max(vitals.health, then, 1), theme.GOLD if then < left else GREEN
    if box.w / most >= 8:
        for point, cell in enumerate(box.columns(most, 2)):
            kept, changed = point < min(left, then), point < max(left, then)
            p.panel(cell, BLOOD if kept else change if changed else theme.SHADE, 2)
        return
    for amount, colour in (
        (most, theme.SHADE),
        (max(left, then), change),
        (min(left, then), BLOOD),
    ):
        if amount > 0:
            p.panel(box.cut_left(box.w * amount / most)[0], colour, 2)


def _figures(vitals: Vitals, size: float, whole: bool) -> list[tuple[str, Style]]:
    style = Style("title", size, theme.INK)
    parts = [(str(max(vitals.left, 0)), style)]
    if vitals.then is not None:
        ink = BLOOD if vitals.then < vitals.left else GREEN
        return [
            *parts,
            ("→", style._replace(face="black", size=size * 0.7)),
            (str(vitals.then), style.ink(ink)),
        ]
    small = Style("title", size * 0.7, theme.SOFT_INK)
    return parts + [("/", small), (str(vitals.health), small)] * whole


def _health(p: Painter, box: Box, parts: list[tuple[str, Style]]) -> None:
    """A heart and its figures. The heart gives way where the figures need its room."""
    widths = [p.text_width(text, style) for text, style in parts]
    if (side := min(box.h * 0.62, 15)) + 2 + sum(widths) <= box.w:
        heart, box = box.cut_left(side, 2)
        p.sprite("icons/heart", heart, tint=BLOOD)
    for (text, style), width in zip(parts, widths, strict=True):
        cell, box = box.cut_left(width)
        p.text(text, cell, style, "centre")


@dataclass(frozen=True)
class StarCard(Look):
    art: Artwork
    name: str
    vitals: Vitals
    strikes: tuple[StrikeRow, ...]
    ability: str
    leads: bool = False
    tags: tuple[str, ...] = ()  # what holds for it just now
    ready: bool = False  # to attack
    close_up: bool = False  # scaled as a whole, to any size

    def paint(self, p: Painter) -> None:
        p = p.with_width(180) if self.close_up else p
        room, rows = card_stock(p, 5), strike_boxes(p.box, self)
        for strike, row in zip(self.strikes, rows, strict=True):
            self._strike(p, strike, row)
        self._ability(p, room.cut_top(rows[-1].bottom - room.y, 2)[1])
        name, room = room.cut_top(rows[0].y - room.y)[0].cut_bottom(23)
        bar, window = room.cut_bottom(6, 3)
        p.text(self.name, name, Style("title", 17, theme.INK, capitals=True), "centre")
        _health_bar(p, bar, self.vitals)
        p.look(self.art, window, radius=7)
        parts = _figures(self.vitals, 20, whole=False)
        wide = 28 + sum(p.text_width(text, style) for text, style in parts)
        badge = Box(window.right - wide + 2, window.y - 2, wide, 28)
        p.panel(badge, theme.CARD, 8)
        _health(p, badge.inset(5, 1), parts)
        if self.leads:
            _crown(p, (window.x + 14, window.y + 14), 12)
        high = min(23, window.h / max(len(tags := self.tags[:3]), 1))
        for tag in tags:
            row, window = window.cut_bottom(high)
            p.look(Pill(tag, RUSH, Style("bold", 12), align="left"), row.inset(3, high / 15))

    def _strike(self, p: Painter, strike: StrikeRow, row: Box) -> None:
        p.panel(row, theme.GOLD if strike.held else SAND, 6, AMBER if self.ready else None, 2)
        inner = row.inset(4.5, 1)
        title, text = inner.cut_top(_STRIKE_TITLE) if strike.text else (inner, inner)
        figure, title = title.cut_right(30 if strike.boosted else 24, 2)
        figure = Box.around(figure.centre, figure.w, 18 if strike.text else 22).moved(2, 0)
        write(p, strike.name, title, Style("black", 13, theme.INK))
        p.panel(figure, RUSH if strike.boosted else theme.INK, 6)
        if strike.boosted:
            arrow, figure = figure.cut_right(11)
            p.sprite("icons/play", Box.around(arrow.at(0.3, 0.5), 9), tint=theme.CARD, angle=90)
        p.text(str(strike.damage), figure.inset(0, -2), Style("title", 15), "centre")
        if strike.text:
            write(
                p,
                strike.text,
                text,
                Style("regular", 12, BLOOD if strike.fatal else theme.SOFT_INK),
            )

    def _ability(self, p: Painter, box: Box) -> None:
        if not self.ability:
            return
        p.panel(box, VIOLET if self.leads else None, 6, None if self.leads else theme.SHADE)
        style = Style("regular", 12, theme.CARD if self.leads else theme.SOFT_INK)
        icon, text = box.inset(4, 1).cut_left(13, 3)
        if fits(p, self.ability, text, style):
            p.sprite("icons/crown", icon, tint=theme.GOLD if self.leads else "#BFA263")
        else:
            text = box.inset(4, 1)
        write(p, self.ability, text, style)


@dataclass(frozen=True)
class StarTile(Look):
    """A rival's Star at a crowded table."""

    bleed: ClassVar[float] = 6
    art: Artwork
    name: str
    vitals: Vitals
    hardest: int  # of its attacks
    leads: bool = False
    marked: bool = False  # something holds for it this turn

    def paint(self, p: Painter) -> None:
        window, room = card_stock(p, 3).cut_left(p.box.h - 8, 4)
        figures, name = room.cut_bottom(min(room.h * 0.48, 28))
        blow, figures = figures.cut_right(34, 3)
        bar, figures = figures.cut_right(max(figures.w - 62, 0))
        style, name = Style("title", 15, theme.INK), name.inset(0, -1)
        loud = style._replace(capitals=True)  # small letters are narrower, for a long name
        write(p, self.name, name, loud if fits(p, self.name, name, loud) else style)
        p.look(self.art, window, radius=4)
        _health(p, figures, _figures(self.vitals, 17, whole=True))
        if bar.w > 12:
            _health_bar(p, Box.around(bar.centre, bar.w, 6), self.vitals)
        blow = Box.around(blow.centre, blow.w, 18)
        p.panel(blow, theme.INK, 6)
        icon, figure = blow.inset(3, 0).cut_left(11)
        p.sprite("icons/burst", icon, tint=theme.GOLD)
        p.text(str(self.hardest), figure.inset(0, -2), Style("title", 14), "centre")
        if self.leads:
            _crown(p, (7, 7), 10)
        if self.marked:
            p.circle((window.right - 9, window.y + 9), 9, RUSH, theme.CARD)
            p.sprite("icons/spark", Box.around((window.right - 9, window.y + 9), 12))


@dataclass(frozen=True)
class GearCard(Look):
    """Equipment in its slot; one that is `crowned` lies under no Star, so the leader wears it."""

    bleed: ClassVar[float] = 10
    art: Artwork
    name: str
    text: str = ""
    charges: int = 0
    charge: int = 0
    crowned: bool = False

    def paint(self, p: Painter) -> None:
        room = card_stock(p, 5 if self.text else 3)
        if self.text:
            self._large(p, room)
        else:
            self._small(p, room)
        if self.crowned:
            _crown(p, (p.box.w / 2, 0), 9)

    def _large(self, p: Painter, room: Box) -> None:
        needed = p.text_height(self.text, room.w - 4, _TEXT.sized(12))
        text, room = room.cut_bottom(min(needed + 1, room.h - 24), 2)
        write(p, self.text, text.inset(2, 0), _TEXT)
        window, room = room.cut_left(min(room.h * 1.15, 62), 6)
        p.look(self.art, window, radius=5)
        if self.charge and room.h >= 40:
            pips, room = room.cut_bottom(20)
            side = min(20, pips.w / self.charge)
            for pip in range(self.charge):
                centre, full = (pips.x + side * (pip + 0.5), pips.centre[1]), pip < self.charges
                fill, ink = (theme.GOLD, theme.INK) if full else (SAND, "#BFA263")
                p.circle(centre, side * 0.46, fill, ink)
                p.sprite("icons/bolt", Box.around(centre, side * 0.6), tint=ink)
        elif self.charge:
            count, room = room.cut_right(20)
            self._count(p, count)
        write(p, self.name, room.inset(0, -2), Style("title", 16, theme.INK, capitals=True))

    def _small(self, p: Painter, room: Box) -> None:
        if self.charge:
            count, room = room.cut_right(18, 1)
            self._count(p, count)
        if room.w > 140:
            room, name = room.cut_left(min(room.h * 1.15, 72), 6)
            write(p, self.name, name, Style("title", 15, theme.INK, capitals=True))
        p.look(self.art, room, radius=4)

    def _count(self, p: Painter, box: Box) -> None:
        bolt, figure = Box.around(box.centre, box.w, 34).cut_top(14)
        p.sprite("icons/bolt", bolt, tint="#A9531C" if self.charges else "#BFA263")
        p.text(str(self.charges), figure, Style("title", 17, theme.INK), "centre")


@dataclass(frozen=True)
class Blast(Look):
    """The token that an attack or a use is dragged by."""

    text: str = ""
    icon: str = "bolt"

    def paint(self, p: Painter) -> None:
        (x, y), reach = p.box.centre, p.box.w / 2 - 2
        turns = [(math.tau * n / 20 + 0.15, reach * (0.7 if n % 2 else 1)) for n in range(20)]
        points = [(x + r * math.sin(turn), y - r * math.cos(turn)) for turn, r in turns]
        p.polygon(points, RUSH, theme.HIGHLIGHT, 2.5)
        if self.text:
            p.text(self.text, p.box.scaled(0.6), Style("title", p.box.h * 0.42), "centre")
        else:
            p.sprite(f"icons/{self.icon}", p.box.scaled(0.42))


@dataclass(frozen=True)
class RushBar(Look):
    text: str
    spare: float  # kept free at the right

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("text", self.text, box)]

    def paint(self, p: Painter) -> None:
        p.panel(p.box, RUSH, 9)
        h, starts = p.box.h, range(10, int(p.box.w - p.box.h), 28)
        p.path("".join(f"M{x} {h}l{h / 2} {-h}h12l{-h / 2} {h}Z" for x in starts), "#CC3F8A")
        bolt, title = p.box.inset(10, 4).cut_left(20, 8)
        p.sprite("icons/bolt", bolt, tint=theme.GOLD)
        p.text(
            self.text,
            title.cut_right(self.spare)[1],
            Style("title", 23, spacing=0.06, capitals=True),
        )
