"""The loops in `assets/music`: one fades out, and the next fades in.

They are streamed, and so cannot overlap. SDL_mixer holds its audio lock while it decodes a whole
file, which would stop the sound and the frame loop for a third of a second at each change.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Final

import pygame

from engine.content.source import ASSETS

LOBBY: Final = "lobby"
FOLDER: Final = ASSETS / "music"
FADE_OUT_MS: Final = 600
FADE_IN_MS: Final = 900
DIPPED: Final = 0.3  # the share of its level that is left during a dip
_DIP_MS: Final = 150
_RECOVER_MS: Final = 1200
_FIRST_WAIT_MS: Final = 300  # opening the device must not hold up the first picture


class Music:
    """At volume 0 it opens no device and holds no loop."""

    def __init__(self, open_device: Callable[[], bool]) -> None:
        self.volume = 0.0
        self.minimised = False
        self.loop: str | None = None  # the one that is playing or paused
        self._open_device = open_device
        self._wait_ms = _FIRST_WAIT_MS
        self._presence = 0.0  # how far the loop has faded in
        self._dip = 1.0
        self._dip_left_ms = 0.0
        self._level = 0.0

    def dip(self, seconds: float) -> None:
        self._dip_left_ms = max(self._dip_left_ms, 1000 * seconds)

    def update(self, wanted: str, ms: int) -> None:
        """`wanted` is `LOBBY` or a game's id. A game with no loop of its own gets the lobby's."""
        self._follow_dip(ms)
        if self._wait_ms > 0:
            self._wait_ms -= ms
        elif self.volume and self._open_device():
            self._fade_to(wanted if wanted in _names() else LOBBY, ms)
        elif self.loop:
            self.loop, self._presence, self._level = None, 0.0, 0.0
            pygame.mixer.music.stop()

    def _follow_dip(self, ms: int) -> None:
        step = -ms / _DIP_MS if self._dip_left_ms > 0 else ms / _RECOVER_MS
        self._dip = min(1.0, max(DIPPED, self._dip + step * (1 - DIPPED)))
        self._dip_left_ms = max(0.0, self._dip_left_ms - ms)

    def _fade_to(self, wanted: str, ms: int) -> None:
        rising = wanted == self.loop and not self.minimised
        step = ms / FADE_IN_MS if rising else -ms / FADE_OUT_MS
        self._presence = min(1.0, max(0.0, self._presence + step))
        self._sound_at(self.volume**2 * self._presence * self._dip)  # the ear hears ratios
        if wanted != self.loop and not self._presence:
            self._cue(wanted)

    def _cue(self, name: str) -> None:
        """It waits, paused, at its start. A file that cannot be read leaves silence."""
        self.loop, stream = name, pygame.mixer.music
        stream.unload()
        with suppress(pygame.error, FileNotFoundError):
            stream.load(FOLDER / f"{name}.ogg")
            stream.set_volume(0)
            stream.play(loops=-1)
            stream.pause()

    def _sound_at(self, level: float) -> None:
        if level != self._level:
            self._level, stream = level, pygame.mixer.music
            stream.set_volume(level)
            if level:
                stream.unpause()
            else:
                stream.pause()


@cache
def _names() -> frozenset[str]:
    return frozenset(path.stem for path in FOLDER.glob("*.ogg"))
