"""The star chart: the ports, and the route between them."""

import cmath
import math
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, Final

import pygame

from engine.core.chance import Rng
from engine.screens.career.looks import Medal, Sunburst
from engine.screens.scenery import Portrait, round_the_corners, sparkle
from engine.ui import theme
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style

# As shares of the chart: each port's place, and the way in which the route passes through it.
_STATIONS: Final = (
    (0.14 + 0.765j, 0.3 - 0.1j),
    (0.44 + 0.775j, 0.3 - 0.08j),
    (0.73 + 0.765j, 0.5 + 0.1j),
    (0.765 + 0.465j, -0.5 - 0.08j),
    (0.455 + 0.475j, -0.3 + 0.1j),
    (0.15 + 0.43j, -0.3 - 0.1j),
    (0.425 + 0.145j, 0.5 - 0.04j),
    (0.82 + 0.145j, 0.3 + 0.06j),
)
_TURNS: Final = {5: 0.3 - 0.3j}  # by leg: where it leaves a port in another way than it came
_RINGS: Final = ("#17214F", "#1F2260", "#2B2270", "#3E2279", "#5E2477", "#802A6E")
_MIST: Final = "#5568B0B8"
_STEPS: Final = 24  # along one leg of the route


@dataclass(frozen=True)
class Route:
    """A shorter circuit skips the ports before the last."""

    count: int

    def station(self, number: int) -> tuple[complex, complex]:
        return _STATIONS[-1] if number == self.count - 1 else _STATIONS[number]

    def at(self, box: Box, along: float) -> Point:
        """`along` counts ports from 0, and has a fraction between two."""
        leg = max(min(int(along), self.count - 2), 0)
        t = along - leg
        (a, leaving), (b, coming) = self.station(leg), self.station(min(leg + 1, self.count - 1))
        leaving = _TURNS.get(leg, leaving)
        pulls = (a, a + leaving / 2, b - coming / 2, b)
        z = sum(math.comb(3, k) * t**k * (1 - t) ** (3 - k) * p for k, p in enumerate(pulls))
        return box.at(z.real, z.imag)


@dataclass(frozen=True)
class StarChart(Look):
    route: Route
    flown: int  # legs

    @property
    def solid(self) -> float:
        return 8

    def paint(self, p: Painter) -> None:
        box, surface = p.box, p.surface
        surface.fill(_RINGS[0])
        x, y = (part * p.scale for part in self.route.at(box, self.route.count - 1))
        for ink, share in zip(_RINGS[1:], (0.74, 0.6, 0.46, 0.32, 0.18), strict=True):
            pygame.draw.aacircle(surface, ink, (x, y), surface.width * share)
        rng = Rng("chart")
        for _ in range(130):
            star = theme.faded(theme.CARD, 0.15 + 0.1 * rng.below(5))
            p.circle(box.at(rng.random(), rng.random()), 0.6 + rng.random(), star)
        for across, down, size in ((0.28, 0.06, 13), (0.63, 0.05, 11), (0.95, 0.36, 14)):
            sparkle(p, box.at(across, down), size)
        self._paint_compass(p, complex(*box.at(0.125, 0.15)), box.h * 0.1)
        self._paint_route(p)
        round_the_corners(p, 12)
        p.panel(box, None, 12, theme.SHADE, 2)

    def _paint_route(self, p: Painter) -> None:
        points = [self.route.at(p.box, n / _STEPS) for n in range((self.route.count - 1) * _STEPS)]
        for point in points[self.flown * _STEPS :]:
            p.circle(point, 1.7, theme.faded(theme.SHADE, 0.7))
        legs = pairwise(points[: self.flown * _STEPS + 1])
        if data := "".join(f"M{a:.1f} {b:.1f}L{c:.1f} {d:.1f}" for (a, b), (c, d) in legs):
            p.path(data, None, theme.GOLD, 4)

    def _paint_compass(self, p: Painter, hub: complex, reach: float) -> None:
        centre = (hub.real, hub.imag)
        for share in (0.72, 0.8):
            p.circle(centre, reach * share, None, theme.faded(theme.SHADE, 0.45))
        for point in (1, 3, 5, 7, 0, 2, 4, 6):
            way = cmath.rect(reach, math.tau * point / 8)
            for side, ink in ((1j, "#6678BC"), (-1j, "#3A4C8A")):
                corners = (
                    hub,
                    hub + way * (0.5 if point % 2 else 1),
                    hub + way * 0.12 * (1 + side),
                )
                p.polygon([(z.real, z.imag) for z in corners], ink)
        p.circle(centre, 3.5, theme.GOLD)


@dataclass(frozen=True)
class PortWorld(Look):
    bleed: ClassVar[float] = 14
    sprite: str
    reached: bool
    chosen: bool

    def paint(self, p: Painter) -> None:
        if self.chosen:
            disc = p.box.inset(-9)
            p.look(Sunburst("#18235A", radius=disc.w / 2), disc)
            p.circle(disc.centre, disc.w / 2, None, theme.GOLD, 3)
        p.sprite(self.sprite, p.box)
        if not self.reached:
            p.sprite(self.sprite, p.box, tint=_MIST)


@dataclass(frozen=True)
class PortPlate(Look):
    portrait: str
    name: str
    rival: str
    note: str  # its medals so far, or those that would open it
    reached: bool
    chosen: bool

    def paint(self, p: Painter) -> None:
        fill = theme.GOLD if self.chosen else theme.CARD if self.reached else theme.WELL
        ink = theme.readable_on(fill) if self.reached or self.chosen else theme.QUIET
        face, _ = p.box.cut_left(p.box.h)
        plate = p.box.inset(0, 5).cut_left(face.w / 2)[1]
        p.panel(plate, fill, 9, None if self.reached else theme.LINE)
        p.look(Portrait(self.portrait), face)
        name, foot = plate.cut_left(face.w / 2 + 6)[1].cut_right(7)[1].inset(0, 3).cut_top(22)
        p.text(self.name, name, Style("title", 18, ink, 0.03, capitals=True))
        style = Style("black", 13, ink)
        note, foot = foot.cut_right(min(p.text_width(self.note, style), foot.w * 0.6), 2)
        mark, rival = foot.cut_right(15, 2)
        p.text(self.rival, rival, Style("bold", 13, ink))
        p.text(self.note, note, style, "right")
        if self.reached:
            p.look(Medal("bronze"), mark.fit(1))
        else:
            p.sprite("icons/lock", mark.inset(1), tint=ink if self.chosen else theme.GOLD)
