"""Calls a player to their move, and shows how long they have for it."""

import math
from typing import Final

from engine.catalogue.words import Prompt
from engine.net.far_channel import FarChannel
from engine.screens.friends.distance import Distance
from engine.screens.shell import Shell
from engine.table.bar import BAR_HEIGHT
from engine.table.board import Board
from engine.table.overlay import Overlay
from engine.table.scene import TableScene
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.widgets.looks import Meter

WARNING_SECONDS: Final = 15
_BEEPING_SECONDS: Final = 5
_WARNING: Final = "turn clock"


class TurnTime(Overlay):
    """It listens beside the table, which stands still in a minimised window."""

    def __init__(
        self, shell: Shell, scene: TableScene, distance: Distance, channel: FarChannel, allowed: int
    ) -> None:
        self._window, self._director = shell.window, shell.director
        self._scene, self._client = scene, scene.client
        self._distance, self._channel, self._allowed = distance, channel, allowed
        self._seconds: int | None = None  # left, as shown
        self._was_asked = self._was_hurried = False
        self._window.background.append(self._listen)

    @property
    def plays_on(self) -> bool:
        return True

    def prompt(self, usual: Prompt, board: Board) -> Prompt:
        if self._seconds is not None:
            board.aside = self._client.words.phrases.duration(1000 * self._seconds)
        return usual

    def update(self, ms: int) -> bool:
        if changed := (seconds := self._left) != self._seconds:
            self._seconds = seconds
            self._scene.arrange()
            if self._client.to_move and seconds and seconds <= _BEEPING_SECONDS:
                self._director.sounds.play("beep")
        return changed

    def draw(self, canvas: Canvas) -> None:
        """A fuse under the bar."""
        if self._seconds is not None:
            own = theme.WARNING if self._seconds <= WARNING_SECONDS else theme.GOLD
            share = self._seconds / max(self._allowed, self._seconds, 1)
            fuse = Meter(share, own if self._client.to_move else theme.QUIET)
            canvas.put(fuse, Box(12, BAR_HEIGHT - 3, self._director.area.w - 24, 8))

    def close(self) -> None:
        self._window.background.remove(self._listen)
        self._director.withdraw(_WARNING)

    @property
    def _left(self) -> int | None:
        due = self._client.status.due
        return None if due is None else max(math.ceil((due - self._channel.clock) / 1000), 0)

    def _listen(self, ms: int) -> None:
        asked, left = self._client.to_move, self._left
        hurried = asked and left is not None and left <= WARNING_SECONDS
        in_sight = self._director.top is self._scene and self._window.attended
        if hurried and not (self._was_hurried or self._distance.passes_unasked):
            text = self._client.words.say("friends.hurry")
            self._director.notify(text, 4000, urgent=True, kind=_WARNING)
            self._call()
        elif asked and not (self._was_asked or in_sight or self._distance.passes_unasked):
            self._call()
        if self._was_hurried and not hurried:
            self._director.withdraw(_WARNING)
        self._was_asked, self._was_hurried = asked, hurried

    def _call(self) -> None:
        self._director.sounds.play("turn")
        self._window.ask_for_attention()
