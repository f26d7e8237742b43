"""What a Space Dash player can do, and what the table is told.

A move is a `Lift` and then one landing: `Play`, `Shift` or `PutBack`.
"""

from dataclasses import dataclass
from typing import ClassVar, Final, Literal

from engine.core.rules import Action, Event, Seat

Card = int  # an index into the tables of `DashRules`; the next number of its set is card + 1
Aim = Literal["centre"] | int | None  # the centre, a pile of one's own, or nowhere yet
CENTRE: Final = "centre"


@dataclass(frozen=True, slots=True)
class Lift(Action):
    """`toward` shows everyone where the hand is going. It binds the player to nothing."""

    stored_as: ClassVar[str] = "lift"
    pile: int
    toward: Aim = None


@dataclass(frozen=True, slots=True)
class Play(Action):
    """Land the card on a pad in the centre."""

    stored_as: ClassVar[str] = "play"
    pad: int


@dataclass(frozen=True, slots=True)
class Shift(Action):
    """Land the card on another pile of one's own."""

    stored_as: ClassVar[str] = "shift"
    pile: int


@dataclass(frozen=True, slots=True)
class PutBack(Action):
    stored_as: ClassVar[str] = "put_back"


PUT_BACK: Final = PutBack()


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
