"""What a Strong Star player can do.

`owner` and `target` say what a card is aimed at: a Star, a piece of Equipment or a discard of that
seat, or with no `target` the seat itself. A card that asks for no choice has neither.
"""

from dataclasses import dataclass
from typing import ClassVar, Final

from engine.content.fields import Id
from engine.core.rules import Action, Seat


@dataclass(frozen=True, slots=True)
class Field(Action):
    """Choose the next starting Star. The first is the leader."""

    stored_as: ClassVar[str] = "field"
    card: Id


@dataclass(frozen=True, slots=True)
class Ready(Action):
    stored_as: ClassVar[str] = "ready"


@dataclass(frozen=True, slots=True)
class Play(Action):
    """Play a Star or a Groove."""

    stored_as: ClassVar[str] = "play"
    card: Id
    owner: Seat | None = None
    target: Id | None = None


@dataclass(frozen=True, slots=True)
class Equip(Action):
    stored_as: ClassVar[str] = "equip"
    card: Id
    slot: int


@dataclass(frozen=True, slots=True)
class Use(Action):
    stored_as: ClassVar[str] = "use"
    card: Id
    owner: Seat | None = None
    target: Id | None = None


@dataclass(frozen=True, slots=True)
class Attack(Action):
    """`card` is the attacking Star, and `strike` counts its attacks from 0."""

    stored_as: ClassVar[str] = "attack"
    card: Id
    strike: int
    owner: Seat
    target: Id


@dataclass(frozen=True, slots=True)
class EndTurn(Action):
    stored_as: ClassVar[str] = "end_turn"


@dataclass(frozen=True, slots=True)
class Pass(Action):
    stored_as: ClassVar[str] = "pass"


READY: Final = Ready()
END_TURN: Final = EndTurn()
PASS: Final = Pass()
ACTIONS: Final = (Field, Ready, Play, Equip, Use, Attack, EndTurn, Pass)
