"""Makes a map from a seed. One half is drawn, and the other is its twin, turned half round."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import Final

from engine.core.chance import Rng
from games.astral_war.content import CENTRE, PLANET, RANDOM, Halves, PieceArt
from games.astral_war.maps.sketch import CLASSES, SEAM, Sketch, Spot, dress
from games.astral_war.rules.state import REACH

SAFE_TURNS: Final = 3  # in which no cargo can reach the other planet

_ASTEROIDS: Final = 7  # of a half
_ROOM: Final = (440, 265)  # how far a body may lie from the centre
_APART: Final = 165  # two bodies' middles, which leaves room for craft and names
_OFF_THE_SEAM: Final = 50
_LONGEST_LANE: Final = 330
_CLEARANCE: Final = 70  # between a lane and the middle of a body that it passes
_SHARPEST: Final = math.cos(math.radians(32))  # two lanes of one body
_MOST_LANES: Final = 4  # of one asteroid

# A body is numbered from 1 on the Humans' half; its twin is the same below 0, the centre is 0.
_Lane = tuple[int, int]
_Places = dict[int, complex]


def has_what_it_needs(pieces: PieceArt) -> bool:
    """A mod may have done away with the usual classes of asteroid."""
    return CLASSES.issubset(pieces.classes)


def generate(pieces: PieceArt, seed: int) -> Halves:
    rng = Rng(seed, "map")
    while not (sketch := _attempt(rng)):
        pass
    return dress(pieces, sketch, sketch.turned, RANDOM)


def _attempt(rng: Rng) -> Sketch | None:
    places = _scatter(rng)
    if any(abs(one - other) < _APART for one, other in combinations(places.values(), 2)):
        return None
    lanes = _web(places, rng)
    depths = _lanes_from(1, lanes)
    ends = [end for lane in lanes for end in lane]
    crossings = sorted(
        (lane for lane in lanes if lane[0] * lane[1] < 0),
        key=lambda lane: (places[lane[0]] + places[lane[1]]).imag,
    )
    # No dead ends, and a way round the centre.
    if len(depths) < len(places) or min(map(ends.count, places)) < 2 or not crossings:
        return None
    kinds = {0: CENTRE, 1: PLANET, **_classes(depths, rng)}
    return Sketch(
        [Spot(kinds[n], places[n].real, places[n].imag) for n in range(_ASTEROIDS + 2)],
        [lane for lane in lanes if min(lane) >= 0],
        [max(lane) for lane in crossings],
    )


def _scatter(rng: Rng) -> _Places:
    """The asteroids are thrown down, and then shove each other apart."""

    def anywhere() -> complex:
        thrown = complex(*(limit * (2 * rng.random() - 1) for limit in _ROOM))
        return thrown if _depth(thrown) > 0 else -thrown

    half = [complex(-425, 235 - 330 * rng.random() ** 2), *(anywhere() for _ in range(_ASTEROIDS))]
    for _ in range(12):
        for n in range(1, len(half)):
            for other in (0j, *half[:n], *half[n + 1 :], *(-twin for twin in half)):
                gap = abs(half[n] - other)
                if 0 < gap < _APART + 20:
                    half[n] += (half[n] - other) * ((_APART + 20) / gap - 1) * 0.7
            half[n] = _kept_in(half[n])
    whole = [complex(round(place.real), round(place.imag)) for place in half]
    return {0: 0j} | {sign * n: sign * at for n, at in enumerate(whole, 1) for sign in (1, -1)}


def _depth(place: complex) -> float:
    return Spot("", place.real, place.imag).depth


def _kept_in(place: complex) -> complex:
    away = complex(-SEAM[1], SEAM[0]) / math.hypot(*SEAM)
    place += away * max(0.0, _OFF_THE_SEAM - _depth(place))
    across, down = _ROOM
    return complex(max(-across, min(across, place.real)), max(-down, min(down, place.imag)))


def _web(places: _Places, rng: Rng) -> list[_Lane]:
    """Short lanes first, more or less, each with its twin, for as long as they fit."""
    pairs = [
        (one, other)
        for one, other in combinations(sorted(places), 2)
        if one + other > 0 and abs(places[one] - places[other]) <= _LONGEST_LANE
    ]
    lengths = {(a, b): abs(places[a] - places[b]) * (1 + rng.random()) for a, b in pairs}
    wanted, lanes = 2 * (11 + rng.below(4)), list[_Lane]()
    for lane in sorted(pairs, key=lengths.__getitem__):
        twin = (-lane[1], -lane[0])
        if len(lanes) < wanted and _fits(lane, [*lanes, twin], places):
            grown = [*lanes, lane, twin]
            if _lanes_from(1, grown).get(-1, math.inf) > SAFE_TURNS * REACH:
                lanes = grown
    return lanes


def _fits(lane: _Lane, lanes: Sequence[_Lane], places: _Places) -> bool:
    start, end = places[lane[0]], places[lane[1]]
    for body in lane:
        others = [sum(other) - body for other in lanes if body in other]
        if len(others) >= (_MOST_LANES if body else _MOST_LANES + 2):
            return False
        heading = places[sum(lane) - body] - places[body]
        for other in others:
            turn = (places[other] - places[body]) / heading
            if turn.real > _SHARPEST * abs(turn):
                return False
    # Seen along the lane, which then runs from 0 to 1.
    seen = {body: (place - start) / (end - start) for body, place in places.items()}
    margin = _CLEARANCE / abs(end - start)
    if any(0 < at.real < 1 and abs(at.imag) < margin for n, at in seen.items() if n not in lane):
        return False
    for near, far in ((seen[a], seen[b]) for a, b in lanes if a not in lane and b not in lane):
        if near.imag * far.imag < 0:
            met = near.real + (far.real - near.real) * near.imag / (near.imag - far.imag)
            if 0 < met < 1:
                return False
    return True


def _lanes_from(start: int, lanes: Sequence[_Lane]) -> dict[int, int]:
    depths, queue = {start: 0}, [start]
    for body in queue:
        for near in (sum(lane) - body for lane in lanes if body in lane):
            if near not in depths:
                depths[near] = depths[body] + 1
                queue.append(near)
    return depths


def _classes(depths: dict[int, int], rng: Rng) -> dict[int, str]:
    """The farther from home, the richer, with a little luck."""
    order = sorted(range(2, _ASTEROIDS + 2), key=lambda n: depths[n] + 1.2 * rng.random())
    brown, yellow = rng.choice(((2, 2), (2, 2), (2, 3), (3, 2), (2, 1)))
    kinds = ["brown"] * brown + ["gray"] * (_ASTEROIDS - brown - yellow) + ["yellow"] * yellow
    return dict(zip(order, kinds, strict=True))
