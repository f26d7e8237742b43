"""What the table is told."""

from dataclasses import dataclass
from typing import ClassVar

from engine.core.rules import Event, Seat
from games.push.rules.actions import Card, Suit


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
