"""How Space Dash's cards and rockets look."""

from dataclasses import dataclass
from typing import ClassVar, Final

from engine.table.animation.flourishes import Flourish
from engine.table.cards import CardBack, card_stock
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import between, ease_out
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.widgets.looks import Meter, Panel, Picture
from games.space_dash.content import Suit

TINY: Final = 62  # a card narrower than this has room for a number and a shape only
ROCKET: Final = Picture("dash/rocket")
_WAKE: Final = [Panel(theme.faded(theme.GOLD, 1 - age / 9), radius=3) for age in range(8)]


@dataclass(frozen=True)
class CardFace(Look):
    """Its index is at the very edge, so that it still shows under a fan of other cards."""

    suit: Suit
    number: int
    highest: int
    covered: bool = False  # then a small card has room for its index only

    def paint(self, p: Painter) -> None:
        if p.box.w < TINY:
            self._paint_small(p)
            return
        p.look(_Unnumbered(self.suit, self.highest), p.box)
        p, number = p.with_width(100), str(self.number)
        p.text(number, Box(2, 5, 17, 23), Style("title", 20, theme.INK), "centre")
        p.text(number, Box.around((51, 72), 40, 44), Style("title", 35, self.suit.ink), "centre")
        for pip in _pips(self.highest)[: self.number]:
            p.circle(pip, 2.8, theme.HIGHLIGHT)

    def _paint_small(self, p: Painter) -> None:
        suit, number = self.suit, str(self.number)
        p.panel(p.box, theme.HIGHLIGHT, p.box.w * 0.11, suit.border, 2.5)
        if self.covered:
            figure, shape = p.box.inset(5, 1).cut_top(14)[0].columns(2)
            p.text(number, figure.inset(0, -3), Style("title", 12, theme.INK), "centre")
            p.sprite(suit.shape, shape.inset(2.2))
            return
        figure, shape = p.box.inset(4).rows(2)
        p.text(number, figure.inset(0, -3), Style("title", figure.h * 0.9, theme.INK), "centre")
        p.sprite(suit.shape, shape.scaled(0.96))


@dataclass(frozen=True)
class _Unnumbered(Look):
    """The dear part of a face, painted once for a whole set."""

    suit: Suit
    highest: int

    def paint(self, p: Painter) -> None:
        p = p.with_width(100)
        card_stock(p)
        p.cover(self.suit.face, p.box.inset(1.2), 7)
        p.panel(Box(1.5, 1.5, 20, 44), theme.HIGHLIGHT, 6)
        p.sprite(self.suit.shape, Box(4, 28, 13, 13))
        p.sprite(self.suit.shape, Box.around((52, 68), 66))
        for pip in _pips(self.highest):
            p.circle(pip, 2.8, "#FFFFFF38")


def _pips(count: int) -> list[Point]:
    return [cell.centre for cell in Box(15, 119, 70, 8).columns(count, 0, 10)]


@dataclass(frozen=True)
class Badged(Look):
    """A card that has left its owner's piles. A tilt that is painted in costs nothing in flight."""

    bleed: ClassVar[float] = 14
    face: CardFace
    owner: Picture
    tilt: float = 0

    def paint(self, p: Painter) -> None:
        if self.tilt:
            p.look(Panel("#03061660", radius=6), p.box.moved(2, 4), angle=self.tilt)
        p.look(self.face, p.box, angle=self.tilt)
        badge = Box.around((p.box.right - 6 + self.tilt, p.box.bottom - 12), 21)
        p.circle(badge.centre, 12.5, theme.CARD)
        p.look(self.owner, badge)


@dataclass(frozen=True)
class Fan(Look):
    """Face-down cards, each one `step` across and down from the one below."""

    back: CardBack
    count: int
    step: Point

    def paint(self, p: Painter) -> None:
        (dx, dy), others = self.step, self.count - 1
        card = Box(0, 0, p.box.w - dx * others, p.box.h - dy * others)
        for index in range(self.count):
            place = card.moved(dx * index, dy * index)
            p.panel(place, "#0C1330A0", card.w * 0.07)
            p.look(self.back, place.inset(0.6))


@dataclass(frozen=True)
class _Exhaust(Look):
    def paint(self, p: Painter) -> None:
        for width, colour in ((1, "#EC8F24"), (0.7, theme.GOLD), (0.36, "#FFF1C0")):
            half = width / 2
            corners = [(0.5 - half / 3, 0), (0.5 + half / 3, 0), (0.5 + half, 1), (0.5 - half, 1)]
            p.polygon([p.box.at(x, y) for x, y in corners], colour)


@dataclass(frozen=True)
class Smoke(Look):
    def paint(self, p: Painter) -> None:
        puffs = ((0.16, 0.66, 0.15), (0.84, 0.66, 0.15), (0.34, 0.5, 0.2), (0.66, 0.5, 0.2))
        for colour, drop in ((theme.SHADE, 0), (theme.CARD, -0.07)):
            for x, y, size in (*puffs, (0.5, 0.62, 0.2)):
                p.circle(p.box.at(x, y + drop), p.box.w * (size + drop / 3), colour)


@dataclass(frozen=True)
class Rocket(Flourish):
    """Lifts off from the foot of a box, and is never seen outside it."""

    site: Box

    def draw(self, canvas: Canvas, t: float) -> None:
        site, climb, fading = self.site, between(t, 0.1, 1) ** 2.2, 1 - between(t, 0.75, 1)
        ship = Box.around(site.at(0.5, 0.6), 130).moved(0, -climb * (site.h * 0.6 + 70))
        tail = ship.at(0.5, 0.74)
        flame = Box(tail[0] - 20, tail[1], 40, min(site.bottom - 8 - tail[1], 130))
        smoke = Box.around(site.at(0.5, 0.86), 120, 62)
        billowed = smoke.scaled(ease_out(0.15 + between(t, 0, 0.6)))
        with canvas.cropped_to(site):
            canvas.put(_Exhaust(), flame, alpha=fading * min(1, 12 * climb), painted=ship)
            canvas.put(Smoke(), billowed, alpha=fading, painted=smoke)
            canvas.put(ROCKET, ship, alpha=between(t, 0, 0.06))


@dataclass(frozen=True)
class Wake(Flourish):
    """Dots behind a rival's card, which show at a glance whose it is."""

    start: Point
    end: Point

    def draw(self, canvas: Canvas, t: float) -> None:
        start, way = complex(*self.start), complex(*self.end) - complex(*self.start)
        places = abs(way) / 17
        newest = int(places * t) - 3  # the card itself covers the rest
        for place, dot in zip(range(newest, -1, -1), _WAKE, strict=False):
            at = start + way * place / places
            canvas.put(dot, Box(at.real - 3, at.imag - 3, 6, 6))


@dataclass(frozen=True)
class Draining(Flourish):
    """A bar that runs out over the flourish's time."""

    box: Box

    def draw(self, canvas: Canvas, t: float) -> None:
        canvas.put(Meter(round(1 - t, 2), theme.WARNING), self.box)
