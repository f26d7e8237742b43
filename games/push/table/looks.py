"""How Push's cards, die and direction track look."""

import math
from dataclasses import dataclass
from typing import ClassVar, Final

from engine.table.animation.flourishes import Flourish
from engine.table.cards import card_stock
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import between, ease_out
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from games.push.content import Suit

TINY: Final = 54  # a card narrower than this has room for a number and a shape only
NUMERAL_DEPTH: Final = 0.31  # how much of a covered card must show, as a share of its width


@dataclass(frozen=True)
class NumberCard(Look):
    suit: Suit
    number: int

    def paint(self, p: Painter) -> None:
        suit, number, ink = self.suit, str(self.number), theme.readable_on(self.suit.ink)
        ink = ink if sum(theme.channels(suit.ink)) > 450 else theme.HIGHLIGHT
        if p.box.w < TINY:
            face = card_stock(p)
            p.panel(face, suit.ink, 2)
            top, rest = face.cut_top(14)
            if rest.h > 12:
                p.sprite(suit.shape, rest.scaled(0.7), tint=ink)
            else:  # squeezed into a tall stack
                shape, top = top.cut_right(top.w * 0.45)
                p.sprite(suit.shape, shape.inset(1), tint=ink)
            p.text(number, top.inset(-2, -1), Style("black", 14, ink), "centre")
            return
        p = p.with_width(100)
        p.cover(suit.face, card_stock(p, 4), 4)
        p.text(number, Box(9, 6, 30, 23), Style("title", 20, ink))
        p.sprite(suit.shape, Box(75, 9, 16, 16), tint=ink)
        p.text(number, Box(10, 98, 80, 36), Style("title", 29, theme.HIGHLIGHT), "centre")


@dataclass(frozen=True)
class SpecialCard(Look):
    title: str
    picture: str
    colour: str

    def paint(self, p: Painter) -> None:
        roomy, p = p.box.w >= TINY, p.with_width(100)
        face = card_stock(p, 4)
        p.look(_Rays(self.colour), face, radius=4)
        p.sprite(self.picture, Box.around((50, 78), 74))
        if roomy:
            p.text(
                self.title, Box(9, 6, 64, 23), Style("title", 17, theme.CARD, 0.04, capitals=True)
            )
            p.sprite(self.picture, Box(73, 7, 20, 20))


@dataclass(frozen=True)
class _Rays(Look):
    colour: str

    def paint(self, p: Painter) -> None:
        p.panel(p.box, self.colour)
        (x, y), reach = p.box.at(0.5, 0.56), p.box.h

        def tip(twelfths: float) -> str:
            turn = math.tau * twelfths / 12
            return f"L{x + reach * math.cos(turn):.1f} {y + reach * math.sin(turn):.1f}"

        rays = "".join(f"M{x} {y}{tip(ray)}{tip(ray + 0.5)}Z" for ray in range(12))
        p.path(rays, theme.mix(self.colour, theme.INK, 0.25))


@dataclass(frozen=True)
class Dimmed(Look):
    card: Look

    def paint(self, p: Painter) -> None:
        p.look(self.card, p.box)
        p.panel(p.box, "#1A0A2698", p.box.w * 0.07)


@dataclass(frozen=True)
class Ringed(Look):
    """Round the numeral or the shape that refuses a card."""

    bleed: ClassVar[float] = 10

    def paint(self, p: Painter) -> None:
        p.circle(p.box.centre, p.box.w / 2 + 1.5, None, theme.INK, 6)
        p.circle(p.box.centre, p.box.w / 2, None, theme.HIGHLIGHT, 3)
        p.circle(p.box.at(0.9, 0.1), 9, theme.RED, theme.HIGHLIGHT, 1.5)
        p.sprite("icons/cross", Box.around(p.box.at(0.9, 0.1), 9))


@dataclass(frozen=True)
class TrackArrow(Look):
    """One of those round the middle of the table, which point in the collecting direction."""

    angle: int

    def paint(self, p: Painter) -> None:
        p.circle(p.box.centre, p.box.w / 2, theme.TEAL)
        p.sprite("icons/chevron", Box.around(p.box.centre, 12), tint=theme.INK, angle=self.angle)


Vector = tuple[float, float, float]

# Each side's outward direction and the two along it; the first three show when it is at rest.
_SIDES: Final[tuple[tuple[Vector, Vector, Vector], ...]] = (
    ((0, 0, 1), (1, 0, 0), (0, 1, 0)),
    ((0, -1, 0), (1, 0, 0), (0, 0, 1)),
    ((1, 0, 0), (0, 0, -1), (0, 1, 0)),
    ((0, 0, -1), (-1, 0, 0), (0, 1, 0)),
    ((0, 1, 0), (1, 0, 0), (0, 0, -1)),
    ((-1, 0, 0), (0, 0, 1), (0, 1, 0)),
)


@dataclass(frozen=True)
class Die(Look):
    """A real cube. `faces[0]` is the one that it shows once `spin` has run down to 0."""

    bleed: ClassVar[float] = 10
    faces: tuple[str, ...]
    spin: float = 0

    def paint(self, p: Painter) -> None:
        half, centre = p.box.w * 0.34, complex(*p.box.centre)
        shown = []
        for index, side in enumerate(_SIDES):
            (out, depth), (across, _), (down, _) = (self._seen(vector) for vector in side)
            if depth > 0.02:
                middle = centre + out * half
                shown.append((depth, index, middle, across * half, down * half))
        for depth, _, middle, across, down in sorted(shown):
            corners = [
                middle + across * a + down * b for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))
            ]
            paper = theme.mix("#C9B184", theme.HIGHLIGHT, min(1, depth * 1.15))
            p.polygon([(z.real, z.imag) for z in corners], paper, paper, half * 0.2)
        for depth, index, middle, across, down in shown:
            if depth > 0.15:
                face = self.faces[index % len(self.faces)]
                at = middle.real, middle.imag
                p.skewed(face, at, across * 1.5, down * 1.5, rough=bool(self.spin))

    def _seen(self, vector: Vector) -> tuple[complex, float]:
        """Where a direction of the cube points on the screen, and how far towards the eye."""
        x, y, z = vector
        turn, tip, roll = -0.4 + 7 * self.spin, -0.36 + 10 * self.spin, 3 * self.spin
        x, z = x * math.cos(turn) + z * math.sin(turn), z * math.cos(turn) - x * math.sin(turn)
        y, z = y * math.cos(tip) - z * math.sin(tip), z * math.cos(tip) + y * math.sin(tip)
        return complex(x, y) * complex(math.cos(roll), math.sin(roll)), z


@dataclass(frozen=True)
class Tumble(Flourish):
    """The die bounces in from where it was thrown."""

    faces: tuple[str, ...]
    start: Box
    end: Box

    def draw(self, canvas: Canvas, t: float) -> None:
        way = ease_out(between(t, 0, 0.9)) * 0.6 + between(t, 0, 0.9) * 0.4
        height = abs(math.sin(3 * math.pi * way)) * (1 - way) * 70
        box = Box.around(self.start.towards(self.end, way).centre, self.end.w).moved(0, -height)
        # A frame with no time to paint its pose shows the last that was painted.
        poses = [Die(self.faces, round(1 - way + earlier / 100, 2)) for earlier in range(16)]
        canvas.put(next((p for p in poses if not canvas.cache.must_wait(p, box)), poses[0]), box)
