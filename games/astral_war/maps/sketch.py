"""A map as bare places and lanes, and the two halves that dress it with names and pictures.

Places are measured from the centre, on the sheet that all installed maps share. The seam runs
through the centre from upper left to lower right, so any two halves lie side by side.
"""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from games.astral_war.content import (
    CENTRE,
    PLANET,
    Body,
    Half,
    HalfMap,
    Halves,
    MapPicture,
    PieceArt,
)

WIDTH: Final = 1000
HEIGHT: Final = 650
SEAM: Final = (230, 325)  # where it leaves the sheet at the bottom

_PICTURES: Final = "astral-war/pictures"
_SIZES: Final = {PLANET: 112, "brown": 56, "gray": 58, "yellow": 66, CENTRE: 92}
_SPRITES: Final = {
    CENTRE: ("asteroid-centre",) * 2,
    PLANET: ("planet-human", "planet-alien"),
    **{kind: (f"asteroid-{kind}",) * 2 for kind in ("brown", "gray", "yellow")},
}
_NAMES: Final = {
    CENTRE: ("The Heart", "The Heart"),
    PLANET: ("Earth", "Zorn"),
    "brown": ("Pebble, Clod, Loam, Peat", "Rust, Crumb, Umber, Husk"),
    "gray": ("Flint, Slate, Ash, Chalk, Zinc", "Shale, Smoke, Pumice, Mica, Soot"),
    "yellow": ("Topaz, Amber, Ochre, Brass", "Honey, Citrine, Pyrite, Saffron"),
}
NAMES: Final = [name for halves in _NAMES.values() for half in halves for name in half.split(", ")]
CLASSES: Final = frozenset(_SIZES)


class Spot(NamedTuple):
    kind: str
    x: float
    y: float
    minerals: int | None = None  # if not what its class starts with

    @property
    def radius(self) -> float:
        return _SIZES[self.kind] / 2

    @property
    def turned(self) -> "Spot":
        """Its twin on the other half."""
        return self._replace(x=-self.x, y=-self.y)

    @property
    def depth(self) -> float:
        """How far it lies from the seam, on the Humans' side."""
        return (SEAM[0] * self.y - SEAM[1] * self.x) / math.hypot(*SEAM)


class Sketch(NamedTuple):
    """One half. The first spot is the centre; `gates` has the spot behind each, north first."""

    spots: Sequence[Spot]
    lanes: Sequence[tuple[int, int]]
    gates: Sequence[int]

    @property
    def turned(self) -> "Sketch":
        return Sketch([spot.turned for spot in self.spots], self.lanes, self.gates[::-1])


def dress(pieces: PieceArt, humans: Sketch, aliens: Sketch, backdrop: str) -> Halves:
    return _half(pieces, 0, humans, backdrop), _half(pieces, 1, aliens, backdrop)


def backdrop_of(name: str, half: int) -> str:
    return f"{_PICTURES}/backdrop-{name}-{('humans', 'aliens')[half]}.svg"


def _half(pieces: PieceArt, half: Half, sketch: Sketch, backdrop: str) -> HalfMap:
    names = {kind: iter(listed[half].split(", ")) for kind, listed in _NAMES.items()}
    bodies = tuple(
        Body(
            next(names[spot.kind]),
            spot.kind,
            pieces.classes[spot.kind].minerals if spot.minerals is None else spot.minerals,
            None if spot.kind == CENTRE else half,
            f"{_PICTURES}/{_SPRITES[spot.kind][half]}.svg",
            float(spot.x),
            float(spot.y),
            spot.radius * 2,
        )
        for spot in sketch.spots
    )
    sheet = (-WIDTH / 2, -HEIGHT / 2, float(WIDTH), float(HEIGHT))
    return HalfMap(
        bodies,
        tuple(sorted(sketch.lanes)),
        dict(zip(_gate_names(len(sketch.gates)), sketch.gates, strict=True)),
        (MapPicture(half, backdrop_of(backdrop, half), *sheet),),
        sketch.spots[0].minerals,
    )


def _gate_names(count: int) -> list[str]:
    """From north to south, and numbered outwards from the centre."""
    outwards = ["", *(f" {n}" for n in range(2, count // 2 + 1))][: count // 2]
    return [*(f"North{n}" for n in outwards[::-1]), *(f"South{n}" for n in outwards)]
