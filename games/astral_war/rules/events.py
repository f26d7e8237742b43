"""What the table is told."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from engine.core.rules import Event, Seat
from games.astral_war.rules.map import Route, Site


@dataclass(frozen=True, slots=True)
class Laid(Event):
    """The side's craft came down, face down."""

    reveals: ClassVar[bool] = True
    seat: Seat
    count: int


@dataclass(frozen=True, slots=True)
class Launched(Event):
    """Both sides' orders are in, and all the craft lie face down."""


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    reveals: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Fizzled(Event):
    seat: Seat
    routes: tuple[Route, ...]


@dataclass(frozen=True, slots=True)
class MoveBegan(Event):
    move: int  # 0 for green 1


@dataclass(frozen=True, slots=True)
class Grounded(Event):
    """A green craft did nothing: its source was not its side's, or it had nothing to carry."""

    seat: Seat
    route: Route
    cause: Literal["void", "bare", "empty"]


@dataclass(frozen=True, slots=True)
class Departed(Event):
    """All the cargo of this move has left. The view says what is aboard."""


@dataclass(frozen=True, slots=True)
class Cut(Event):
    seat: Seat
    route: Route
    ordered: int
    cargo: int


@dataclass(frozen=True, slots=True)
class Transferred(Event):
    seat: Seat
    route: Route
    cargo: int
    total: int
    threatened: bool  # an offer for that body is judged next


@dataclass(frozen=True, slots=True)
class Captured(Event):
    """An offer was accepted. `held` lay there, and goes to the supply."""

    seat: Seat
    route: Route
    cargo: int
    held: int
    former: Seat  # or NEUTRAL


@dataclass(frozen=True, slots=True)
class Declined(Event):
    """`against` is the rival offer, or else what lay there."""

    seat: Seat
    route: Route
    cargo: int
    against: int
    cause: Literal["short", "held", "outbid", "tied"]


@dataclass(frozen=True, slots=True)
class Returned(Event):
    seat: Seat
    route: Route
    cargo: int
    lost: bool  # its source fell in the same move
    diverted: bool = False  # its source fell, and it went to its planet instead


@dataclass(frozen=True, slots=True)
class Earned(Event):
    seat: Seat
    amount: int
    best: Site


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    turn: int


@dataclass(frozen=True, slots=True)
class Conquered(Event):
    """`margins` say by how much each side's offer beat the other's planet, or 0."""

    margins: tuple[int, int]


@dataclass(frozen=True, slots=True)
class TimeRanOut(Event):
    worths: tuple[int, int]
