"""What makes the one table scene a game, a replay or a lesson: the things that lie over it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.catalogue.words import Prompt
from engine.core.rules import Steps
from engine.table.animation.moving_piece import MovingPiece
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
    def plays_on(self) -> bool:
        """One that does is updated under a menu too, and keeps the game going there."""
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

    def dropped(self, pieces: Sequence[MovingPiece]) -> None:
        """The move that was just made let go of these."""

    def pause(self) -> None:
        """Another scene has been put on top."""

    def reword(self) -> None:
        """The language has changed, and the scene has new `words`."""

    def resume(self) -> None: ...

    def close(self) -> None:
        """The table has been left for good."""


class Overlays(list[Overlay]):
    """A table's overlays in order, and what they come to together."""

    @property
    def stop_play(self) -> bool:
        return any(overlay.stops_play for overlay in self)

    @property
    def play_on(self) -> bool:
        return any(overlay.plays_on for overlay in self)

    @property
    def linger(self) -> bool:
        return any(overlay.lingers for overlay in self)

    @property
    def margins(self) -> tuple[float, float]:
        margins = [overlay.margins for overlay in self]
        return sum(right for right, _ in margins), sum(below for _, below in margins)

    def buttons(self) -> list[BarButton]:
        return [button for overlay in self for button in overlay.buttons()]

    def guide(self) -> Steps | None:
        return next(filter(None, (overlay.guide() for overlay in self)), None)
