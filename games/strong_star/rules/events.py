"""What the table is told. `seat` owns `card`; a `source` is the card whose line did it."""

from dataclasses import dataclass
from typing import ClassVar

from engine.core.rules import Event, Seat
from games.strong_star.rules.actions import Attack, Equip, Play, Use
from games.strong_star.rules.cards import CardId, Effect


@dataclass(frozen=True, slots=True)
class Opened(Event):
    """A seat's starting Stars are turned up."""

    reveals: ClassVar[bool] = True
    seat: Seat
    leader: CardId
    stars: int


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    reveals: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Drew(Event):
    reveals: ClassVar[bool] = True
    seat: Seat
    card: CardId | None


@dataclass(frozen=True, slots=True)
class RushBegan(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Declared(Event):
    """A card, a use or an attack now waits for answers."""

    seat: Seat
    action: Play | Equip | Use | Attack


@dataclass(frozen=True, slots=True)
class Settled(Event):
    """What waited has gone to its slot, or to the discard pile."""

    seat: Seat
    card: CardId


@dataclass(frozen=True, slots=True)
class Replaced(Event):
    seat: Seat
    card: CardId
    by: CardId


@dataclass(frozen=True, slots=True)
class Hit(Event):
    """An attack lands. `source` is the Star of seat `by`."""

    seat: Seat
    card: CardId
    n: int
    source: CardId
    by: Seat


@dataclass(frozen=True, slots=True)
class Affected(Event):
    """A line of seat `by` has done its work on a card, to the amount `n` if it has one."""

    seat: Seat
    card: CardId
    n: int
    effect: Effect
    by: Seat


@dataclass(frozen=True, slots=True)
class Milled(Event):
    reveals: ClassVar[bool] = True
    seat: Seat
    card: CardId
    source: CardId


@dataclass(frozen=True, slots=True)
class Encored(Event):
    """The card has returned to the deck because a rival lost a Star, or went out."""

    seat: Seat
    card: CardId


@dataclass(frozen=True, slots=True)
class Missed(Event):
    """The card's target, or the attacker itself, had gone."""

    seat: Seat
    card: CardId


@dataclass(frozen=True, slots=True)
class Fell(Event):
    seat: Seat
    card: CardId


@dataclass(frozen=True, slots=True)
class WentOut(Event):
    seat: Seat
    ending: str
