"""The landscape that the Tour crosses, and its milestones."""

import math
from dataclasses import dataclass
from typing import Final

import pygame

from engine.core.chance import Rng
from engine.screens.scenery import line_through, round_the_corners, sparkle
from engine.ui import theme
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look, Painter
from games.strong_star.table.looks import PINK

DUSK: Final = "#231557"
_RINGS: Final = (("#2F1C6B", 0.72), ("#452484", 0.46), ("#5D2888", 0.335), ("#83297F", 0.25))
_SUN: Final = ("#B92D78", 0.15)
_GROUND: Final = "#160C38"
_ROAD: Final = "#4B3A92"
_BELOW_ROAD: Final = 64  # room for the gigs' names


def on_road(box: Box, across: float) -> Point:
    """The middle of the road, at that share of the way along it."""
    return box.x + box.w * across, box.bottom - _BELOW_ROAD - 6 - 7 * math.sin(across * 21.5 - 3.2)


@dataclass(frozen=True)
class Landscape(Look):
    """A sunset, and a road that is pink as far as it has been `travelled`."""

    travelled: float
    spotlight: float | None

    def paint(self, p: Painter) -> None:
        box, surface = p.box, p.surface
        surface.fill(DUSK)
        x, y = box.at(0.97, 0.62)
        for ink, reach in (*_RINGS, _SUN):
            pygame.draw.aacircle(surface, ink, (x * p.scale, y * p.scale), box.w * reach * p.scale)
        rng = Rng("tour sky")
        for _ in range(70):
            star = theme.faded(theme.CARD, 0.2 + 0.1 * rng.below(4))
            p.circle(box.at(rng.random(), rng.random() * 0.55), 0.6 + 0.7 * rng.random(), star)
        for across, down in (
            (0.016, 0.23),
            (0.147, 0.12),
            (0.29, 0.22),
            (0.576, 0.1),
            (0.85, 0.11),
        ):
            sparkle(p, box.at(across, down), 13)
        road = [on_road(box, step / 120) for step in range(-1, 122)]
        hills = [(x, box.bottom - 92 - 16 * math.sin(x / box.w * 17 + 0.6)) for x, _ in road]
        corners = [(box.w + 9, box.h), (-9, box.h)]
        p.polygon([*hills, *corners], "#1C1048")
        if self.spotlight is not None:
            x, y = on_road(box, self.spotlight)
            p.polygon([(x - 26, 0), (x + 26, 0), (x + 76, y), (x - 76, y)], "#FBC14038")
        p.polygon([*road, *corners], _GROUND)
        behind = [point for point in road if point[0] <= box.w * self.travelled + 6]
        p.path(line_through(road), None, _ROAD, 22)
        p.path(line_through(behind), None, PINK, 22)
        p.path(line_through(road), None, theme.SHADE, 1.6, dash=9)
        round_the_corners(p, 12)


@dataclass(frozen=True)
class Milestone(Look):
    fill: str
    ticked: bool

    def paint(self, p: Painter) -> None:
        p.circle(p.box.centre, p.box.w / 2, self.fill, theme.INK, 2.5)
        if self.ticked:
            p.sprite("icons/check", p.box.scaled(0.5), tint=theme.INK)
