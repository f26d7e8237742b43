"""What a Push player can do, and what the table is told."""

from dataclasses import dataclass
from typing import ClassVar, Final

from engine.core.rules import Action, Event, Seat

Card = int  # an index into the tables of `PushRules`
Suit = int  # a colour, by its place in the deck file
STAR: Final = -1  # the die's face that is no colour


@dataclass(frozen=True, slots=True)
class Draw(Action):
    stored_as: ClassVar[str] = "draw"


@dataclass(frozen=True, slots=True)
class Place(Action):
    """The column after the last one is a new column."""

    stored_as: ClassVar[str] = "place"
    column: int


@dataclass(frozen=True, slots=True)
class Stop(Action):
    stored_as: ClassVar[str] = "stop"


@dataclass(frozen=True, slots=True)
class Take(Action):
    stored_as: ClassVar[str] = "take"
    column: int


@dataclass(frozen=True, slots=True)
class Bank(Action):
    stored_as: ClassVar[str] = "bank"
    colour: Suit


DRAW: Final = Draw()
STOP: Final = Stop()


@dataclass(frozen=True, slots=True)
class Drew(Event):
    reveals: ClassVar[bool] = True
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Placed(Event):
    seat: Seat
    card: Card
    column: int


@dataclass(frozen=True, slots=True)
class Switched(Event):
    seat: Seat
    clockwise: bool


@dataclass(frozen=True, slots=True)
class Busted(Event):
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Stopped(Event):
    seat: Seat
    deck_empty: bool


@dataclass(frozen=True, slots=True)
class Took(Event):
    seat: Seat
    column: int
    points: int


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    seat: Seat
    face: Suit


@dataclass(frozen=True, slots=True)
class Lost(Event):
    """What the roll cost, which may be nothing."""

    seat: Seat
    face: Suit
    points: int


@dataclass(frozen=True, slots=True)
class Banked(Event):
    seat: Seat
    colour: Suit
    points: int


@dataclass(frozen=True, slots=True)
class Cleared(Event):
    """Columns that nobody took were discarded."""

    columns: int


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: Seat
