"""All of a map that never changes: on the table, as its halves join, and as a small picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

import pygame

from engine.ui import theme
from engine.ui.draw import contrast
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look, Painter
from games.astral_war.content import Body, Content, MapPicture
from games.astral_war.table.map_geometry import Projection

SPACE: Final = "#090E26"
_LANE: Final = "#6674A8"


@dataclass(frozen=True)
class Scenery(Look):
    """Its boxes are measured from its own corner."""

    pictures: tuple[tuple[MapPicture, Box], ...]
    lanes: tuple[tuple[Point, Point], ...]
    bodies: tuple[tuple[Body, Box], ...] = ()
    ground: str | None = SPACE
    lane_width: float = 2.5

    def paint(self, p: Painter) -> None:
        if self.ground:
            p.surface.fill(p.colour(self.ground))
        stark = p.cache.high_contrast and not self.bodies  # a thumbnail keeps its pictures
        for picture, box in () if stark else self.pictures:
            rect = p.pixels(box)
            if rect.colliderect(p.surface.get_rect()):
                image = pygame.transform.smoothscale(
                    p.cache.load(picture.sprite, *rect.size), rect.size
                )
                if picture.rotation:
                    image = pygame.transform.rotozoom(image, -picture.rotation, 1)
                p.surface.blit(image, image.get_rect(center=rect.center))
        thick = max(1, round(self.lane_width * p.scale))
        for ends in self.lanes:
            start, end = ((x * p.scale, y * p.scale) for x, y in ends)
            pygame.draw.aaline(p.surface, contrast.OUTLINE if stark else _LANE, start, end, thick)
        for body, box in self.bodies:
            p.sprite(body.sprite, box, angle=-body.rotation)


@dataclass(frozen=True)
class Framed(Look):
    inner: Scenery

    @property
    def solid(self) -> float | None:
        return 6 if self.inner.ground else None

    def paint(self, p: Painter) -> None:
        p.look(self.inner, p.box, radius=12)
        p.panel(p.box, None, 12, theme.LINE)


@dataclass(frozen=True)
class Thumbnail(Look):
    """A whole map, with bodies large enough to tell apart."""

    board: Content

    def __hash__(self) -> int:
        return hash((self.board.name, self.board.lanes))

    def paint(self, p: Painter) -> None:
        board = self.board
        projection = Projection.of(board, p.box.inset(p.box.h * 0.035))
        scale = min(projection.across, projection.down) * (1.45 if len(board.bodies) < 30 else 1)
        boxes = [
            Box.around(projection.place(body.x, body.y).centre, max(body.size * scale, 3)).kept_in(
                p.box
            )
            for body in board.bodies.values()
        ]
        filling = Projection(p.box, p.box.w / board.width, p.box.h / board.height)
        whole = scenery_of(board, filling, boxes, (0, 0))
        bodies = tuple(zip(board.bodies.values(), boxes, strict=True))
        Scenery(whole.pictures, whole.lanes, bodies, lane_width=1.5).paint(p)


def scenery_of(
    board: Content,
    projection: Projection,
    boxes: Sequence[Box],
    corner: Point,
    half: int | None = None,
) -> Scenery:
    """Of the whole map without its bodies, or of one half as it comes out of the box."""
    dx, dy = -corner[0], -corner[1]
    pictures = tuple(
        (p, projection.place(p.x, p.y, p.width, p.height).moved(dx, dy))
        for p in board.pictures
        if half in (None, p.half)
    )
    placed = {
        key: (body, box.moved(dx, dy))
        for (key, body), box in zip(board.bodies.items(), boxes, strict=True)
        if half is None or body.half in (None, half)
    }
    lanes = tuple(
        (placed[one][1].centre, placed[other][1].centre)
        for one, other in board.lanes
        if one in placed and other in placed
    )
    if half is None:
        return Scenery(pictures, lanes)
    return Scenery(pictures, lanes, tuple(placed.values()), None)
