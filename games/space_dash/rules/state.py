"""A race as plain data. Only the face-down cards are hidden, from their owner as from the rest."""

from dataclasses import dataclass
from typing import Final, NamedTuple, Self

from engine.core.rules import Seat, Viewer
from games.space_dash.rules.actions import Card

Pile = tuple[Card, ...]  # bottom first; a tuple, so that copies and views can share it
PileShift = tuple[int, int]  # within a tableau: from this pile to that
EMPTY: Final = -1  # in place of a card


class Tableau(NamedTuple):
    """What anyone can see of a player's piles."""

    up: tuple[Pile, ...]
    down: tuple[int, ...]  # how many cards lie face down under each
    back: PileShift | None = None  # the shift that would undo the player's last move, if one would

    @property
    def size(self) -> int:
        return sum(self.down) + sum(map(len, self.up))


class Carried(NamedTuple):
    """A lifted card. It is still the top of its pile."""

    pile: int
    card: Card
    pad: int | None = None  # where it is heading, if that is the centre
    onto: int | None = None  # or if that is another pile
    lost: tuple[int, ...] = ()  # pads that it fitted until a rival landed there


class Score(NamedTuple):
    played: Pile = ()  # in order
    launches: int = 0
    played_ms: int = 0  # when the last of them landed


@dataclass(slots=True)
class State:
    tableaus: list[Tableau]
    hidden: list[tuple[Pile, ...]]
    hands: list[Carried | None]
    scores: list[Score]
    centre: list[Card]  # the top card on each pad
    crews: list[tuple[Seat, ...]]  # for each pad, whose cards lie there
    winner: Seat | None = None
    clock_ms: int = 0  # the time of the last action
    regrouped_ms: int | None = None
    turns: int = 0
    jams: int = 0
    bounces: int = 0

    def copy(self) -> Self:
        return type(self)(
            self.tableaus[:],
            self.hidden[:],
            self.hands[:],
            self.scores[:],
            self.centre[:],
            self.crews[:],
            self.winner,
            self.clock_ms,
            self.regrouped_ms,
            self.turns,
            self.jams,
            self.bounces,
        )


class View(NamedTuple):
    viewer: Viewer
    tableaus: tuple[Tableau, ...]
    hands: tuple[Carried | None, ...]
    scores: tuple[Score, ...]
    centre: tuple[Card, ...]
    crews: tuple[tuple[Seat, ...], ...]
    winner: Seat | None
    clock_ms: int
    regrouped_ms: int | None
    hidden: tuple[tuple[Pile, ...], ...] = ()  # only with all cards open
