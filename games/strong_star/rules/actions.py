"""What a Strong Star player can do.

`owner` and `target` say what a card is aimed at: a Star, a piece of Equipment or a discard of that
seat, or with no `target` the seat itself. A card that asks for no choice has neither.
They are final, so that the rules may test them with `type(...) is`, which is faster.
"""

from dataclasses import dataclass
from typing import ClassVar, Final, final

from engine.content.fields import Id
from engine.core.rules import Action, Seat


@final
@dataclass(frozen=True, slots=True)
class Field(Action):
    """Choose the next starting Star. The first is the leader."""

    stored_as: ClassVar[str] = "field"
    card: Id


@final
@dataclass(frozen=True, slots=True)
class Ready(Action):
    stored_as: ClassVar[str] = "ready"


@final
@dataclass(frozen=True, slots=True)
class Play(Action):
    """Play a Star or a Groove."""

    stored_as: ClassVar[str] = "play"
    card: Id
    owner: Seat | None = None
    target: Id | None = None


@final
@dataclass(frozen=True, slots=True)
class Equip(Action):
    stored_as: ClassVar[str] = "equip"
    card: Id
    slot: int


@final
@dataclass(frozen=True, slots=True)
class Use(Action):
    stored_as: ClassVar[str] = "use"
    card: Id
    owner: Seat | None = None
    target: Id | None = None


@final
@dataclass(frozen=True, slots=True)
class Attack(Action):
    """`card` is the attacking Star, and `strike` counts its attacks from 0."""

    stored_as: ClassVar[str] = "attack"
    card: Id
    strike: int
    owner: Seat
    target: Id


@final
@dataclass(frozen=True, slots=True)
class EndTurn(Action):
    stored_as: ClassVar[str] = "end_turn"


@final
@dataclass(frozen=True, slots=True)
class Pass(Action):
    stored_as: ClassVar[str] = "pass"


READY: Final = Ready()
END_TURN: Final = EndTurn()
PASS: Final = Pass()
ACTIONS: Final = (Field, Ready, Play, Equip, Use, Attack, EndTurn, Pass)
