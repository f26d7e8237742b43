"""What only the table of a race gives."""

from abc import abstractmethod

from engine.core.rules import Steps
from engine.table.board import Piece
from engine.table.table import Cue, Table, ViewT, WordsT


class RaceTable(Table[WordsT, ViewT]):
    """In its `intent`, the steps begin with the lift unless the view shows the piece lifted."""

    @abstractmethod
    def lift(self, view: ViewT, piece: Piece) -> Steps:
        """What picking the piece up does by itself. `Rules.put_back` undoes it."""

    @abstractmethod
    def hint(self, view: ViewT) -> Steps:
        """A whole move to suggest, or none."""

    def ticks(self, view: ViewT, before: int, now: int) -> Cue | None:
        """Called as the clock moves. Giving a cue, even an empty one, lays the board out anew."""
        return None

    def penalty(self, ms: int) -> Cue:
        """How it is shown that the player must wait so long."""
        return Cue()

    def nudges(self, view: ViewT) -> bool:
        """Whether to show the hint unasked, as when the whole race is waiting for the player."""
        return False
