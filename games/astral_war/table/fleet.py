"""Gives each craft on the map, and each cargo tag, a place that covers nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Final, NamedTuple

from engine.core.rules import Seat
from engine.ui.geometry import Box
from games.astral_war.rules.map import Route
from games.astral_war.table.drafting import GREEN_BERTHS, Berth
from games.astral_war.table.free_space import FreeSpace
from games.astral_war.table.map_geometry import CRAFT, MapGeometry, Passage, point

CARGO_TAG: Final = (32.0, 22.0)
_SHRUNK: Final = 36.0
_AMONG_A_CROWD: Final = 26.0
_BETWEEN_ARROWS: Final = 13


class Ship(NamedTuple):
    """A craft on a lane. One that is face down has no berth."""

    seat: Seat
    route: Route
    berth: Berth | None = None
    cargo: int = 0

    @property
    def is_green(self) -> bool:
        return self.berth in GREEN_BERTHS


class Station(NamedTuple):
    ship: Ship
    course: Passage
    box: Box
    tag: Box | None


class Fleet:
    """`space` is what is left of the map once they all lie on it."""

    def __init__(self, geometry: MapGeometry, ships: Sequence[Ship]) -> None:
        self.space: FreeSpace = geometry.space.copy(lines=False)
        self.stations: list[Station] = []
        lanes: defaultdict[frozenset[int], list[Ship]] = defaultdict(list)
        for ship in sorted(ships, key=lambda ship: (not ship.is_green, ship.route, ship.seat)):
            lanes[frozenset(ship.route)].append(ship)
        placed = [each for sharing in lanes.values() for each in _courses(geometry, sharing)]
        for _, course, _ in placed:
            self.space.spare_line(*course)
        boxes = [self._berth(course, wish) for _, course, wish in placed]
        for (ship, course, _), box in zip(placed, boxes, strict=True):
            tag = self.space.take_beside(box, *CARGO_TAG, crossing=5) if ship.is_green else None
            self.stations.append(Station(ship, course, box, tag))

    def _berth(self, course: Passage, wish: complex) -> Box:
        sizes = (_AMONG_A_CROWD,) if self.space.crowded else (CRAFT, _SHRUNK)
        unit = course.unit
        found = self.space.best(
            (cost, Box.around(point(wish + unit * complex(along, aside)), size))
            for cost, size, along, aside in _strayings(sizes)
        )
        if found:
            return self.space.take(found)
        return self.space.take_beside(Box.around(point(wish), 0), sizes[-1], sizes[-1])


def _courses(geometry: MapGeometry, ships: list[Ship]) -> Iterator[tuple[Ship, Passage, complex]]:
    """The craft of one lane, each with its line, and where it would best lie.

    They go one behind another if the lane is long enough, and otherwise abreast.
    """
    lane = geometry.course(ships[0].route)
    lines = list(dict.fromkeys(ship[:2] for ship in ships))
    step = (CRAFT + 2) / max(abs(lane.unit.real), abs(lane.unit.imag))
    in_file = abs(lane.end - lane.start) > step * len(ships) + 24
    for index, ship in enumerate(ships):
        aside = _BETWEEN_ARROWS * (lines.index(ship[:2]) - (len(lines) - 1) / 2)
        course = geometry.course(ship.route, aside if ship.route == ships[0].route else -aside)
        offset = lane.unit * step * (index - (len(ships) - 1) / 2)
        wish = (
            complex(*course.at(0.5)) + offset if in_file else complex(*lane.at(0.5)) + offset * 1j
        )
        yield ship, course, wish


@cache
def _strayings(sizes: tuple[float, ...]) -> list[tuple[float, float, int, int]]:
    """Cheapest first: straying from the lane costs more than sliding along it, or shrinking."""
    return sorted(
        (abs(along) + 2 * abs(aside) + 2 * (CRAFT - size), size, along, aside)
        for size in sizes
        for along in range(-36, 37, 12)
        for aside in range(-36, 37, 12)
    )
