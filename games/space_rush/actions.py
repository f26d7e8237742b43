"""What a Space Rush player can do, and what the table is told."""

from dataclasses import dataclass
from typing import ClassVar, Final

from engine.content.fields import Id
from engine.core.rules import Action, Event, Seat
from games.space_rush.cards import Card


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
