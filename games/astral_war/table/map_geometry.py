"""Where the map's things lie on the screen, for a frame of any size."""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from engine.text.line_breaks import breadth
from engine.ui.geometry import Box, Point
from games.astral_war.content import Content
from games.astral_war.rules.map import Map, Route
from games.astral_war.table.free_space import FreeSpace

MOST_STRETCH: Final = 1.25
CRAFT: Final = 44.0
RING: Final = 5.0  # how far an owner's ring stands out from its body
BADGE: Final = (42.0, 24.0)

_SMALLEST_BODY: Final = 22.0
_LETTER: Final = 7.9  # names are placed before any font is at hand
_LONGEST_NAME: Final = 130
_NAME_HEIGHT: Final = 19
_SMALL_BADGE: Final = (32.0, 20.0)
_ROOM_FOR_A_NAME: Final = 13_000  # square units for each body
_AURA: Final = 34
_CROSSING: Final = 30  # what it costs a name to cover a little of a lane, in units of distance


class Projection(NamedTuple):
    """Turns Tiled's pixels into places in a frame."""

    box: Box
    across: float
    down: float

    @classmethod
    def of(cls, board: Content, room: Box) -> "Projection":
        across, down = room.w / board.width, room.h / board.height
        across, down = min(across, down * MOST_STRETCH), min(down, across * MOST_STRETCH)
        return cls(Box.around(room.centre, board.width * across, board.height * down), across, down)

    def place(self, x: float, y: float, w: float = 0, h: float = 0) -> Box:
        box, across, down = self
        return Box(box.x + x * across, box.y + y * down, w * across, h * down)


class Passage(NamedTuple):
    """A craft's line from one rim to the other."""

    start: complex
    end: complex

    def at(self, share: float) -> Point:
        return point(self.start + (self.end - self.start) * share)

    @property
    def unit(self) -> complex:
        return cmath.rect(1, cmath.phase(self.end - self.start))

    @property
    def heading(self) -> int:
        """In degrees anticlockwise, for a sprite that points up."""
        return round(-math.degrees(cmath.phase(self.end - self.start)) - 90)

    @property
    def box(self) -> Box:
        way = self.end - self.start
        return Box.around(self.at(0.5), abs(way.real) + 2, abs(way.imag) + 2)


def point(place: complex) -> Point:
    return place.real, place.imag


class MapGeometry:
    """Each body has a plaque for its name and minerals, or on a crowded map for minerals alone."""

    def __init__(self, board: Content, game_map: Map, names: Sequence[str], room: Box) -> None:
        self.room, self.projection = room, Projection.of(board, room)
        scale = min(self.projection.across, self.projection.down)
        self.bodies = [
            Box.around(self.projection.place(body.x, body.y).centre, size).kept_in(room.inset(14))
            for body in game_map.bodies
            for size in [min(max(body.size * scale, _SMALLEST_BODY), room.h / 2)]
        ]
        crowded = room.w * room.h < _ROOM_FOR_A_NAME * len(names)
        self.space = FreeSpace(room.inset(3), crowded=crowded)
        for box in self.bodies:
            self.space.take(box.inset(-RING, -RING + 1))
        for lane in game_map.lanes:
            self.space.spare_line(*self.course(lane))
        self.plaques = [*map(self._badge, self.bodies)] if crowded else self._named(game_map, names)

    def course(self, route: Route, aside: float = 0) -> Passage:
        """`aside` shifts it to its own right, where several share the lane."""
        source, target = (self.bodies[site] for site in route)
        start, end = complex(*source.centre), complex(*target.centre)
        way = cmath.rect(1, cmath.phase(end - start))
        start, end = start + way * (source.w / 2 + RING + 2), end - way * (target.w / 2 + RING + 2)
        return Passage(start + way * 1j * aside, end + way * 1j * aside)

    def berth_on(self, route: Route) -> Box:
        """Where a craft is dropped to fly this route: on the half of the lane that it leaves."""
        course = self.course(route)
        length = abs(course.end - course.start)
        return Box.around(course.at(0.2), min(max(length * 0.36, 20), 30))

    def _named(self, game_map: Map, names: Sequence[str]) -> list[Box]:
        """They keep off the middle of each lane, where craft will lie, and away from other
        bodies, whose they might seem to be. Those with most lanes to avoid choose first."""
        roomy, plaques = self.space.copy(), {}
        for lane in game_map.lanes:
            for size in (CRAFT, CRAFT, CRAFT + 20):
                roomy.spare(Box.around(self.course(lane).at(0.5), size))
        for box in self.bodies:
            roomy.spare(box.inset(-_AURA))
        for site in sorted(range(len(names)), key=lambda site: -len(game_map.neighbours[site])):
            body = self.bodies[site].inset(-RING, -RING + 1)
            w = min(_LETTER * breadth(names[site]) + 14, _LONGEST_NAME)
            level, stacked = (
                (w + BADGE[0], BADGE[1]),
                (max(w, BADGE[0] + 4), BADGE[1] + _NAME_HEIGHT),
            )
            near = roomy.within(body.inset(-level[0] - 30, -stacked[1] - 30))
            places = sorted([*_beside(body, *level, 0), *_beside(body, *stacked, 14)])
            found = near.best(places, _CROSSING)
            plaques[site] = self.space.take(found) if found else self._badge(self.bodies[site])
            roomy.take(plaques[site])
        return [plaques[site] for site in range(len(names))]

    def _badge(self, body: Box) -> Box:
        """Under the body, or else on it."""
        under = Box.around(body.at(0.5, 1), *_SMALL_BADGE).moved(0, _SMALL_BADGE[1] / 2 + RING + 1)
        fits = self.space.is_free(under)
        return self.space.take(under if fits else Box.around(body.centre, *_SMALL_BADGE))


def _beside(body: Box, w: float, h: float, cost: float) -> Iterator[tuple[float, Box]]:
    """Boxes that touch one side of the body's own, each dearer for the gap that it leaves."""
    (x, y), across, down = body.centre, (body.w + w) / 2 + 2, (body.h + h) / 2 + 2
    for share in (0, -0.2, 0.2, -0.4, 0.4, -0.6, 0.6, -0.8, 0.8):
        for side in (1, -1):
            for centre in (
                (x + share * across, y + side * down),
                (x + side * across, y + share * down),
            ):
                box = Box.around(centre, w, h)
                gap = math.dist(body.centre, Box.around(body.centre, 0).kept_in(box).centre)
                yield cost + 20 * abs(share) + 5 * (gap - body.h / 2) + (side < 0), box
