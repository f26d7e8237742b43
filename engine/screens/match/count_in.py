"""Three, two, one, before a race goes on: time to get a hand back to the mouse."""

import math
from typing import Final

from engine.ui.sound import Sounds

BEATS: Final = 3
BEAT_MS: Final = 500


class CountIn:
    def __init__(self, sounds: Sounds) -> None:
        self._sounds = sounds
        self._left_ms = 0

    @property
    def count(self) -> int:
        """Zero while the race is on."""
        return math.ceil(self._left_ms / BEAT_MS)

    def start(self) -> None:
        self._left_ms = BEATS * BEAT_MS
        self._sounds.play("beep")

    def skip(self) -> None:
        self._left_ms = 0

    def update(self, ms: int) -> bool:
        """Whether the count has changed."""
        before, self._left_ms = self.count, max(self._left_ms - ms, 0)
        if self.count != before:
            self._sounds.play("beep" if self.count else "go")
        return self.count != before
