"""A game of Push as plain data. Only the order of the deck is hidden."""

from dataclasses import dataclass
from typing import Final, NamedTuple, Self

from engine.core.rules import Seat, Viewer
from games.push.rules.actions import Card

Pile = tuple[Card, ...]  # a tuple, so that copies and views can share it

# The phases, as plain numbers: they are compared at every step of a search.
CHOOSING: Final = 0  # push or bank
PLACING: Final = 1
PUSHING: Final = 2  # draw again or stop
COLLECTING: Final = 3
OVER: Final = 4


@dataclass(slots=True)
class State:
    deck: list[Card]
    benches: list[Pile]
    banks: list[Pile]
    columns: list[Pile]  # one that was taken is left empty, so the others keep their numbers
    masks: list[int]  # for each column, the colours, numbers and Roll that it holds, as bits
    turn: Seat
    phase: int = CHOOSING
    drawn: Card | None = None
    pickers: tuple[Seat, ...] = ()  # who is still to take a column, in order
    discard: Pile = ()
    switches: int = 0  # cards in the Switch pile
    clockwise: bool = True
    turns: int = 0
    busts: int = 0
    bankings: int = 0
    rolls: int = 0

    def copy(self) -> Self:
        return type(self)(
            self.deck[:],
            self.benches[:],
            self.banks[:],
            self.columns[:],
            self.masks[:],
            self.turn,
            self.phase,
            self.drawn,
            self.pickers,
            self.discard,
            self.switches,
            self.clockwise,
            self.turns,
            self.busts,
            self.bankings,
            self.rolls,
        )


class View(NamedTuple):
    viewer: Viewer
    deck_size: int
    benches: tuple[Pile, ...]
    banks: tuple[Pile, ...]
    columns: tuple[Pile, ...]
    turn: Seat
    phase: int
    drawn: Card | None
    pickers: tuple[Seat, ...]
    discard: Pile
    switches: int
    clockwise: bool

    @property
    def actor(self) -> Seat | None:
        if self.phase == OVER:
            return None
        return self.pickers[0] if self.pickers else self.turn
