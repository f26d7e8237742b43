"""The shape of Astral War's `board.yaml`, and of the map that its two halves make."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Final, Literal

from engine.content.errors import RecordError, quote
from engine.content.fields import Between, Colour, Count, Id, Name, Sprite

PLANET: Final = "planet"
CENTRE: Final = "centre"
GATE: Final = "gate"
BODY: Final = "body"  # the context of a body's name in a PO file

CLASSIC: Final = "classic"
RANDOM: Final = "random"

MAX_BODIES: Final = 120
MAX_LANES: Final = 300
MAX_PICTURES: Final = 60
MAX_SPAN: Final = 100_000  # of the map, in Tiled's pixels

Coordinate = Annotated[float, Between(-MAX_SPAN, MAX_SPAN)]
Length = Annotated[float, Between(1, MAX_SPAN)]
Degrees = Annotated[float, Between(0, 360)]  # clockwise
Half = Literal[0, 1]


@dataclass(frozen=True)
class Side:
    half: Name  # a TMX file beside `board.yaml`
    ink: Colour
    light: Colour
    flag: Sprite
    back: Sprite
    green: Sprite
    decoy: Sprite

    def check(self) -> None:
        if set(self.half) & set("/\\:"):
            raise RecordError(f"{quote(self.half)} must name a file beside this one", "half")


@dataclass(frozen=True)
class BodyClass:
    name: Name
    minerals: Count
    income: Annotated[int, Between(0, 99)]
    sprite: Sprite


@dataclass(frozen=True)
class Chip:
    name: Name = field(metadata={"shown": False})  # the rule book finds a chip by it
    worth: Annotated[int, Between(1, 999)]
    sprite: Sprite


@dataclass(frozen=True)
class PieceArt:
    """All that is in `board.yaml`."""

    sides: tuple[Side, Side]
    classes: Annotated[dict[Id, BodyClass], Between(2, 24)]
    chips: Annotated[tuple[Chip, ...], Between(1, 5)]
    decoys: Annotated[int, Between(0, 4)]
    warning: Annotated[int, Between(0, 99)]

    def check(self) -> None:
        for needed in (PLANET, CENTRE):
            if needed not in self.classes:
                raise RecordError(f"the class '{needed}' is missing", "classes")
        if GATE in self.classes:
            raise RecordError("a 'gate' joins the halves; it is not a body", "classes", GATE)
        worths = [chip.worth for chip in self.chips]
        if worths[0] != 1 or worths != sorted(set(worths)):
            raise RecordError("the chips must start at a worth of 1 and rise", "chips")


@dataclass(frozen=True)
class Body:
    """A planet or an asteroid. `x` and `y` are of its middle."""

    name: Name = field(metadata={"context": BODY})
    class_: Id
    minerals: Count
    half: Half | None  # the centre is on both
    sprite: Sprite
    x: Coordinate
    y: Coordinate
    size: Length
    rotation: Degrees = 0


@dataclass(frozen=True)
class MapPicture:
    """A backdrop or an ornament. `x` and `y` are of its top left corner."""

    half: Half
    sprite: Sprite
    x: Coordinate
    y: Coordinate
    width: Length
    height: Length
    rotation: Degrees = 0


@dataclass(frozen=True)
class HalfMap:
    """One side's part of a map, centre included. Places are measured from the centre."""

    bodies: tuple[Body, ...]
    lanes: tuple[tuple[int, int], ...]  # this and `gates` give places in `bodies`
    gates: dict[Name, int]  # the body behind each
    pictures: tuple[MapPicture, ...]
    centre_minerals: Count | None = None  # if this half has a say in them

    def check(self) -> None:
        kinds = [body.class_ for body in self.bodies]
        if kinds.count(PLANET) != 1 or kinds.count(CENTRE) != 1:
            raise RecordError("a half needs one planet and one centre", "bodies")
        ends = {*self.gates.values(), *(end for lane in self.lanes for end in lane)}
        if not ends.issubset(range(len(kinds))):
            raise RecordError("a lane or a gate leads to no body", "lanes")


Halves = tuple[HalfMap, HalfMap]


@dataclass(frozen=True)
class Content:
    """The map that is laid out, and the halves of those that could take its place."""

    pieces: PieceArt
    width: Length
    height: Length
    bodies: Annotated[dict[Id, Body], Between(3, MAX_BODIES)]
    lanes: Annotated[tuple[tuple[Id, Id], ...], Between(2, MAX_LANES)]
    pictures: Annotated[tuple[MapPicture, ...], Between(0, MAX_PICTURES)]
    # As the option `map` gives it.
    name: Annotated[str, Between(1, 121)] = field(default=CLASSIC, metadata={"shown": False})
    maps: dict[Name, Halves] = field(default_factory=dict)

    @property
    def summary(self) -> str:
        bodies = ", ".join(f"{body.name} {body.minerals}" for body in self.bodies.values())
        incomes = ", ".join(f"{key} {kind.income}" for key, kind in self.pieces.classes.items())
        chips = ", ".join(f"{chip.name} {chip.worth}" for chip in self.pieces.chips)
        return (
            f"{len(self.bodies)} bodies ({bodies}); {len(self.lanes)} lanes; incomes {incomes}; "
            f"chips {chips}; {self.pieces.decoys} decoy(s)"
            + f"; maps {', '.join(self.maps)}"
            * (len(self.maps) > 1)
        )

    def check(self) -> None:
        """For the copy in a save. The halves are checked as they are read, object by object."""
        bodies = self.bodies
        if any(body.class_ not in self.pieces.classes for body in bodies.values()):
            raise RecordError("a body is of an unknown class", "bodies")
        planets = [body.half for body in bodies.values() if body.class_ == PLANET]
        if planets not in ([0, 1], [1, 0]):
            raise RecordError("each half needs one planet", "bodies")
        ends = {frozenset(lane) for lane in self.lanes}
        if len(ends) < len(self.lanes) or any(len(lane & bodies.keys()) < 2 for lane in ends):
            raise RecordError("each lane must join two bodies, once", "lanes")
        if len(reachable(next(iter(bodies)), self.lanes)) < len(bodies):
            raise RecordError("the lanes do not join all the bodies", "lanes")


def reachable(start: str, lanes: Iterable[tuple[str, str]]) -> set[str]:
    found, left = {start}, list(lanes)
    while touching := [lane for lane in left if found.intersection(lane)]:
        found.update(*touching)
        left = [lane for lane in left if not found.issuperset(lane)]
    return found
