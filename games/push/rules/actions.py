"""What a Push player can do."""

from dataclasses import dataclass
from typing import ClassVar, Final

from engine.core.rules import Action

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
