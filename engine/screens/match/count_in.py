"""A race that has been paused is hidden, and counted in again: time to get back to the mouse."""

import math
from typing import Final

from engine.table.furniture import Countdown
from engine.table.overlay import Overlay
from engine.table.scene import TableScene
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.input.events import Input, Interrupted

BEATS: Final = 3
BEAT_MS: Final = 500


class CountIn(Overlay):
    def __init__(self, scene: TableScene) -> None:
        self._scene, self._client, self._sounds = scene, scene.client, scene.director.sounds
        self._left_ms = 0
        self._paused = False
        self.resume()

    @property
    def count(self) -> int:
        """Zero while the race is on."""
        return math.ceil(self._left_ms / BEAT_MS)

    @property
    def stops_play(self) -> bool:
        """So that nobody studies the cards in a pause."""
        return (self._paused or self.count > 0) and not self._client.status.outcome

    def skip(self) -> None:
        self._left_ms = 0

    def pause(self) -> None:
        self._paused = True

    def resume(self) -> None:
        self._paused = False
        if self._racing and self._client.clock > 0:
            self._left_ms = BEATS * BEAT_MS
            self._sounds.play("beep")

    def handle(self, event: Input) -> bool:
        if event == Interrupted(focus_lost=True) and self._racing:
            self._scene.back()
            return True
        return self.stops_play and event not in (Command.BACK, Command.PAUSE)

    def update(self, ms: int) -> bool:
        before, self._left_ms = self.count, max(self._left_ms - ms, 0)
        if self.count != before:
            self._sounds.play("beep" if self.count else "go")
        return self.count != before

    def draw(self, canvas: Canvas) -> None:
        if self.stops_play and not self._paused:
            canvas.put(Countdown(self.count), Box.around(self._scene.room.centre, 180))

    @property
    def _racing(self) -> bool:
        return bool(self._client.humans) and not self._client.status.outcome
