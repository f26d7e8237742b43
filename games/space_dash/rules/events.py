"""What the table is told."""

from dataclasses import dataclass
from typing import ClassVar

from engine.core.rules import Event, Seat
from games.space_dash.rules.actions import (
    Card,
)


@dataclass(frozen=True, slots=True)
class Lifted(Event):
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Returned(Event):
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Played(Event):
    """`diverted` if a rival had taken the pad that the card was meant for."""

    seat: Seat
    card: Card
    pad: int
    diverted: bool


@dataclass(frozen=True, slots=True)
class Bounced(Event):
    """A rival had taken the pad, and no other fitted."""

    seat: Seat
    card: Card
    pad: int


@dataclass(frozen=True, slots=True)
class Shifted(Event):
    seat: Seat
    card: Card
    pile: int


@dataclass(frozen=True, slots=True)
class Turned(Event):
    reveals: ClassVar[bool] = True
    seat: Seat
    card: Card
    pile: int


@dataclass(frozen=True, slots=True)
class Launched(Event):
    seat: Seat
    card: Card
    pad: int


@dataclass(frozen=True, slots=True)
class Regrouped(Event):
    """The table was jammed, and every tableau has been dealt again."""

    reveals: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class TouchedDown(Event):
    seat: Seat
