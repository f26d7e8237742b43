"""What a Space Rush player can do."""

from dataclasses import dataclass
from typing import ClassVar, Final

from engine.content.fields import Id
from engine.core.rules import Action, Seat


@dataclass(frozen=True, slots=True)
class Draw(Action):
    stored_as: ClassVar[str] = "draw"


@dataclass(frozen=True, slots=True)
class Take(Action):
    """The top discard goes straight to its slot."""

    stored_as: ClassVar[str] = "take"


@dataclass(frozen=True, slots=True)
class Play(Action):
    """A card that needs no aim: a team card, a defence, a Force Field or a strike."""

    stored_as: ClassVar[str] = "play"
    card: Id


@dataclass(frozen=True, slots=True)
class Imitate(Action):
    """A Blob takes this slot, whether it is being played, was stolen, or has to make way."""

    stored_as: ClassVar[str] = "imitate"
    slot: Id


@dataclass(frozen=True, slots=True)
class Attack(Action):
    stored_as: ClassVar[str] = "attack"
    card: Id
    target: Seat
    slot: Id


@dataclass(frozen=True, slots=True)
class Fetch(Action):
    """A Targeting System picks this card out of the discard pile. The next step plays it."""

    stored_as: ClassVar[str] = "fetch"
    card: Id


@dataclass(frozen=True, slots=True)
class Keep(Action):
    """By a house rule, a Targeting System fetches this card to the hand. A discard follows."""

    stored_as: ClassVar[str] = "keep"
    card: Id


@dataclass(frozen=True, slots=True)
class Discard(Action):
    stored_as: ClassVar[str] = "discard"
    card: Id


@dataclass(frozen=True, slots=True)
class Pass(Action):
    """No defence, or no strike after the last team card."""

    stored_as: ClassVar[str] = "pass"


DRAW: Final = Draw()
TAKE: Final = Take()
PASS: Final = Pass()
