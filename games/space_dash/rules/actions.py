"""What a Space Dash player can do.

A move is a `Lift` and then one landing: `Play`, `Shift` or `PutBack`.
"""

from dataclasses import dataclass
from typing import ClassVar, Final, Literal

from engine.core.rules import Action

Card = int  # an index into the tables of `DashRules`; the next number of its set is card + 1
Destination = Literal["centre"] | int | None  # the centre, a pile of one's own, or nowhere yet
CENTRE: Final = "centre"


@dataclass(frozen=True, slots=True)
class Lift(Action):
    """`toward` shows everyone where the hand is going. It binds the player to nothing."""

    stored_as: ClassVar[str] = "lift"
    pile: int
    toward: Destination = None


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
