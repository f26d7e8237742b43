"""A game of Space Rush as plain data. Hands and the draw pile are hidden."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple, Self

from engine.core.rules import Seat, Viewer
from games.space_rush.rules.actions import Attack
from games.space_rush.rules.cards import Card, Slots

Pile = tuple[Card, ...]  # a tuple, so that copies and views can share it

# The phases, as plain numbers: they are compared at every step of a search.
TRIMMING: Final = -1  # a card was fetched to the hand, which must go back to its size
DRAWING: Final = 0
ACTING: Final = 1
DEFENDING: Final = 2
SHIFTING: Final = 3  # a stolen or displaced Blob waits for a slot
LAUNCHING: Final = 4  # the team has just been completed
SETTLING: Final = 5  # between the events of one action: nobody is asked
OVER: Final = 6


@dataclass(slots=True)
class State:
    deck: list[Card]
    hands: list[Pile]
    teams: list[Slots]  # the slots that are filled, by their own card or by a Blob
    blobs: list[Slots]
    drawn: list[Pile]  # what each seat has drawn since the last reshuffle
    lapses: Mapping[tuple[Seat, Card], int]  # the last turn on which a seat let an Attack through
    turn: Seat
    phase: int = DRAWING
    discard: Pile = ()
    reshuffled: Pile = ()  # what the draw pile was last made from
    fetched: Card | None = None
    attack: Attack | None = None  # in the air: its card is in no hand or pile
    strikers: tuple[Seat, ...] = ()  # whose strike is on its way; they cannot be attacked
    threatened: tuple[Seat, ...] = ()
    out: tuple[Seat, ...] = ()  # in the order that they went
    round: int = 1
    turns: int = 0
    strikes: int = 0
    attacks: int = 0
    defences: int = 0
    reshuffles: int = 0

    @property
    def deck_size(self) -> int:
        return len(self.deck)

    def copy(self) -> Self:
        return type(self)(
            self.deck[:],
            self.hands[:],
            self.teams[:],
            self.blobs[:],
            self.drawn[:],
            self.lapses,
            self.turn,
            self.phase,
            self.discard,
            self.reshuffled,
            self.fetched,
            self.attack,
            self.strikers,
            self.threatened,
            self.out,
            self.round,
            self.turns,
            self.strikes,
            self.attacks,
            self.defences,
            self.reshuffles,
        )


class View(NamedTuple):
    viewer: Viewer
    deck_size: int
    hands: tuple[Pile, ...]  # `HIDDEN` for each card that the viewer cannot see
    teams: tuple[Slots, ...]
    blobs: tuple[Slots, ...]
    drawn: tuple[Pile, ...]  # empty but for the viewer's own
    lapses: Mapping[tuple[Seat, Card], int]
    turn: Seat
    phase: int
    discard: Pile
    reshuffled: Pile
    fetched: Card | None
    attack: Attack | None
    strikers: tuple[Seat, ...]
    threatened: tuple[Seat, ...]
    out: tuple[Seat, ...]
    round: int
    turns: int

    @property
    def actor(self) -> Seat | None:
        if self.phase >= SETTLING:
            return None
        return self.attack.target if self.attack else self.turn


# What a seat may do depends only on what it can see, so either will serve.
Position = State | View
