"""What a side can do."""

from dataclasses import dataclass
from typing import ClassVar, Final, Literal

from engine.content.fields import Id
from engine.core.rules import Action

Green = Literal["first", "second"]
Craft = Literal["first", "second", "decoy"]
Cargo = int | Literal["all"]

GREENS: Final[tuple[Green, Green]] = ("first", "second")
DECOY: Final = "decoy"


@dataclass(frozen=True, slots=True)
class Place(Action):
    """Lay a craft on a lane, empty.

    While loading, the first of these picks up all the side's craft, and each must then go back
    on a lane that the side has shown.
    """

    stored_as: ClassVar[str] = "place"
    craft: Craft
    from_: Id
    to: Id


@dataclass(frozen=True, slots=True)
class Load(Action):
    stored_as: ClassVar[str] = "load"
    craft: Green
    cargo: Cargo


@dataclass(frozen=True, slots=True)
class Ready(Action):
    """Ends the placing, and so shows where the craft lie."""

    stored_as: ClassVar[str] = "ready"


@dataclass(frozen=True, slots=True)
class Launch(Action):
    stored_as: ClassVar[str] = "launch"


READY: Final = Ready()
LAUNCH: Final = Launch()
