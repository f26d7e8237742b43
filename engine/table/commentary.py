"""What a game may add to all that a screen reader is told of its table. None of it is needed."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from engine.catalogue.words import Words
from engine.core.rules import Event, Seat, Steps
from engine.table.board import Move, Piece, Zone

WordsT = TypeVar("WordsT", bound=Words[Any, Any])
ViewT = TypeVar("ViewT")


class Roadway(NamedTuple):
    to: int  # a landmark, by its place in the list
    text: str
    move: Move | None = None  # what can be sent along it now


class Landmark(NamedTuple):
    """A place on a map that is walked from one to the next."""

    text: str
    lines: Sequence[str]
    roads: Sequence[Roadway]
    owner: Seat | None = None
    is_home: bool = False  # its owner's walks start here


class Commentary(Generic[WordsT, ViewT]):
    """It is given only the viewer's view. Where it gives no sentences, the tree is read."""

    def __init__(self, words: WordsT) -> None:
        self.words = words
        self.say = words.say

    def event(self, event: Event, view: ViewT) -> str:
        """As a rule the log's line. In a race `view` may be from a little later."""
        line = self.words.event(event)
        return line.text if line else ""

    def briefing(self, view: ViewT) -> list[str]:
        """What the player must know before they move, and the prompt leaves to the eye."""
        return []

    def draft(self, view: ViewT) -> list[str]:
        """The orders given so far, after each change to them."""
        return []

    def outlook(self, view: ViewT, steps: Steps) -> list[str]:
        """What a legal move would come to, as far as the table shows it."""
        return []

    def gesture(self, view: ViewT, piece: Piece, target: Zone) -> str:
        """What a drag would do, where it changes a draft and so has no sentence in `Words`."""
        return ""

    def score(self, view: ViewT, seat: Seat) -> str:
        row = next(row for row in self.words.standings(view) if row.seat == seat)
        return self.words.phrases.listed(filter(None, (row.figure, row.detail)))

    def hand(self, view: ViewT, seat: Seat) -> list[str]:
        return []

    def side(self, view: ViewT, seat: Seat) -> list[str]:
        """Said in place of all that lies at the seat, which the arrows still read."""
        return []

    def middle(self, view: ViewT) -> list[str]:
        return []

    def landmarks(self, view: ViewT) -> Sequence[Landmark]:
        """The map, if the middle is one."""
        return ()
