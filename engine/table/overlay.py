"""What makes the one table scene a game, a replay or a lesson: the things that lie over it."""

from collections.abc import Callable
from typing import NamedTuple

from engine.catalogue.words import Prompt
from engine.core.rules import Steps
from engine.table.board import Board, Redraft
from engine.table.table import Cue
from engine.ui.draw.canvas import Canvas
from engine.ui.input.commands import Hotkey
from engine.ui.input.events import Input
from engine.ui.tree import Thing


class BarButton(NamedTuple):
    key: str  # its label is `bar.KEY`
    icon: str
    press: Callable[[], object]
    hotkey: Hotkey | None = None
    enabled: bool = True
    narrow: bool = False  # just its icon


class Overlay:
    """One job at the table. Every hook is optional, and the scene calls its overlays in order."""

    @property
    def stops_play(self) -> bool:
        """While one does, the game stands still and only the overlays are drawn."""
        return False

    @property
    def lingers(self) -> bool:
        """While one does, the host is not told that the last move has been seen."""
        return False

    @property
    def margins(self) -> tuple[float, float]:
        """The room that it takes from the table: at the right, and below."""
        return 0, 0

    def buttons(self) -> list[BarButton]:
        return []

    def prompt(self, usual: Prompt, board: Board) -> Prompt:
        """`board` holds the game's table so far."""
        return usual

    def guide(self) -> Steps | None:
        """A move for the table to point at."""
        return None

    def lay_out(self, board: Board) -> None:
        """After the game's table and the bar."""

    def things(self) -> list[Thing]:
        """For the tree: what it draws itself, and did not lay on the board."""
        return []

    def handle(self, event: Input) -> bool:
        """Whether it has used the event up."""
        return False

    def back(self) -> None:
        """Esc."""

    def menu(self) -> None:
        """The menu button."""
        self.back()

    def update(self, ms: int) -> bool:
        """Whether it now looks different."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Over the table, but under a held piece."""

    def cued(self, cue: Cue) -> None:
        """An event has just been put on the table."""

    def moved(self, move: Steps | Redraft) -> None:
        """The player's move has just been sent."""

    def pause(self) -> None:
        """Another scene has been put on top."""

    def resume(self) -> None: ...

    def close(self) -> None:
        """The table has been left for good."""
