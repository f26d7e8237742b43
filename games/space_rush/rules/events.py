"""What the table is told."""

from dataclasses import dataclass
from typing import ClassVar

from engine.core.rules import Event, Seat
from games.space_rush.rules.actions import (
    Attack,
)
from games.space_rush.rules.cards import Card


@dataclass(frozen=True, slots=True)
class Drew(Event):
    reveals: ClassVar[bool] = True
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    cards: int


@dataclass(frozen=True, slots=True)
class Joined(Event):
    seat: Seat
    card: Card
    taken: bool  # from the top of the discard pile


@dataclass(frozen=True, slots=True)
class Imitated(Event):
    seat: Seat
    slot: Card
    moved: bool  # it was already on the table


@dataclass(frozen=True, slots=True)
class Completed(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Fetched(Event):
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Kept(Event):
    """Fetched to the hand."""

    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Clash(Event):
    """A stage of an attack by `seat`. It shows whether the target had an answer."""

    reveals: ClassVar[bool] = True
    seat: Seat
    attack: Attack
    victim: Card  # what stands in the slot: its own card, or a Blob


@dataclass(frozen=True, slots=True)
class Attacked(Clash):
    pass


@dataclass(frozen=True, slots=True)
class Defended(Clash):
    pass


@dataclass(frozen=True, slots=True)
class Destroyed(Clash):
    pass


@dataclass(frozen=True, slots=True)
class Dumped(Destroyed):
    """Stolen by a thief who has no place for it."""


@dataclass(frozen=True, slots=True)
class Stole(Clash):
    pass


@dataclass(frozen=True, slots=True)
class Launched(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class StrikeFell(Event):
    """It has reached the seat. The next event says what came of it."""

    seat: Seat
    shielded: bool


@dataclass(frozen=True, slots=True)
class Survived(Event):
    seat: Seat
    shielded: bool  # by a Force Field, not by a full team


@dataclass(frozen=True, slots=True)
class Eliminated(Event):
    reveals: ClassVar[bool] = True
    seat: Seat


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class LimitNeared(Event):
    rounds_left: int
