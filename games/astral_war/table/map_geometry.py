"""Where the map's things lie on the screen, for a frame of any size."""

import cmath
import math
from collections.abc import Iterable
from typing import Final, NamedTuple

from engine.ui.geometry import Box, Point
from engine.ui.painter import Align
from games.astral_war.content import Content
from games.astral_war.rules.map import Map, Route, Site

MOST_STRETCH: Final = 1.25
CRAFT: Final = 50.0
HEAP_HEIGHT: Final = 25.0

_FLAG: Final = 38.0
_SMALLEST_BODY: Final = 24.0
_LETTER: Final = 9.0  # a generous width, since names are placed before any font is at hand
_TRACKER: Final = (244.0, 64.0)


class NameTag(NamedTuple):
    box: Box
    align: Align


class Course(NamedTuple):
    """A craft's line from one rim to the other."""

    start: complex
    end: complex

    def at(self, share: float) -> Point:
        return point(self.start + (self.end - self.start) * share)

    @property
    def heading(self) -> int:
        """In degrees anticlockwise, for a sprite that points up."""
        return round(-math.degrees(cmath.phase(self.end - self.start)) - 90)


def point(place: complex) -> Point:
    return place.real, place.imag


def _clear(body: Box, way: complex) -> complex:
    """From a body's middle to just past its rim or, straight below it, past its chips."""
    return way * (body.w / 2 + 5 + HEAP_HEIGHT / 2 * max(way.imag, 0))


class MapGeometry:
    def __init__(self, board: Content, game_map: Map, room: Box) -> None:
        self.room, self._map = room, game_map
        across, down = room.w / board.width, room.h / board.height
        across, down = min(across, down * MOST_STRETCH), min(down, across * MOST_STRETCH)
        self._across, self._down = across, down
        self._sheet = Box.around(room.centre, board.width * across, board.height * down)
        inside = room.inset(6).cut_bottom(HEAP_HEIGHT / 2)[1]
        self.bodies = [
            Box.around(self.place(body.x, body.y, 0, 0).centre, size).kept_in(inside)
            for body in game_map.bodies
            for size in [max(body.size * min(across, down), _SMALLEST_BODY)]
        ]
        self.heaps = [(box.centre[0], box.bottom - box.h * 0.04) for box in self.bodies]

        # What is placed from here on keeps clear of the lanes, and of what came before it.
        self._taken = [*self.bodies, *(Box.around(heap, 64, HEAP_HEIGHT) for heap in self.heaps)]
        for lane in game_map.lanes:
            course = self.course(lane)
            self._taken += [Box.around(course.at(share), 14) for share in (0.05, 0.2, 0.8, 0.95)]
            craft = Box.around(course.at(0.5), CRAFT)
            self._taken += [craft, craft.moved(0, -HEAP_HEIGHT)]
        corners = (room.inset(10).at(x, y) for x, y in ((0, 0), (1, 1), (0, 1), (1, 0)))
        self.tracker = self._take(Box.around(c, *_TRACKER).kept_in(room.inset(10)) for c in corners)
        self.flags = [self._flag(box) for box in self.bodies]
        self.names = [self._name(site) for site in range(len(self.bodies))]

    def place(self, x: float, y: float, w: float, h: float) -> Box:
        """A box in Tiled's pixels, on the screen."""
        sheet, across, down = self._sheet, self._across, self._down
        return Box(sheet.x + x * across, sheet.y + y * down, w * across, h * down)

    def course(self, route: Route, aside: float = 0) -> Course:
        """`aside` shifts it to its own right, where several craft share the lane."""
        source, target = (self.bodies[site] for site in route)
        start, end = complex(*source.centre), complex(*target.centre)
        way = cmath.rect(1, cmath.phase(end - start))
        start, end = start + _clear(source, way), end + _clear(target, -way)
        return Course(start + way * 1j * aside, end + way * 1j * aside)

    def berth_on(self, route: Route) -> Box:
        """Where a craft is dropped to fly this route: on the half of the lane that it leaves."""
        course = self.course(route)
        length = abs(course.end - course.start)
        return Box.around(course.at(0.25), min(max(length * 0.42, 20), 38))

    def _flag(self, body: Box) -> Box:
        places = (Box.around(body.at(x, 0), _FLAG).moved(0, -7) for x in (0.95, 0.1))
        return self._take(box.kept_in(self.room) for box in places)

    def _name(self, site: Site) -> NameTag:
        body = self.bodies[site]
        w = min(_LETTER * len(self._map.bodies[site].name) + 14, 220)
        tags: dict[Box, Align] = {}
        for y in (0.5, 0.2, 0.8):
            level = body.y + body.h * y - 10
            tags[Box(body.right + 9, level, w, 20)] = "left"
            tags[Box(body.x - 9 - w, level, w, 20)] = "right"
        for y in (body.y - 15, body.bottom + 23):
            for shift in (0, -0.35, 0.35):
                tags[Box.around((body.centre[0] + shift * body.w, y), w, 20)] = "centre"
        box = self._take(tags)
        return NameTag(box, tags[box])

    def _take(self, places: Iterable[Box]) -> Box:
        def cost(box: Box) -> int:
            outside = box.w * box.h - box.overlap(self.room)
            return round(sum(map(box.overlap, self._taken)) + 9 * outside)

        self._taken.append(min(places, key=cost))
        return self._taken[-1]
