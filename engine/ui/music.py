"""The loops in `assets/music`: one at a time, each fading into the next."""

import math
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Final

import pygame

from engine.content.source import ASSETS

LOBBY: Final = "lobby"
FOLDER: Final = ASSETS / "music"
CROSS_FADE_MS: Final = 1500
DIPPED: Final = 0.3  # the share of its level that is left during a dip
_DIP_MS: Final = 150
_RECOVER_MS: Final = 1200
_FIRST_WAIT_MS: Final = 300  # opening the device must not hold up the first picture


class _Loop:
    """It is decoded whole, off the frame loop: a stream could not fade into another."""

    def __init__(self, decoding: Future[pygame.mixer.Sound]) -> None:
        self.presence = 0.0  # how far it has faded in
        self._decoding = decoding
        self._channel: pygame.mixer.Channel | None = None

    @property
    def ready(self) -> bool:
        """Never, for a file that cannot be read: the table goes on in silence."""
        return self._decoding.done() and not self._decoding.exception()

    def sound_at(self, level: float) -> None:
        sound = self._decoding.result()
        # Along a sine, two loops that cross keep the same power between them.
        sound.set_volume(level * math.sin(self.presence * math.pi / 2))
        if self._channel is None:
            self._channel = sound.play(loops=-1)
        else:
            self._channel.unpause()

    def pause(self) -> None:
        self.presence = 0.0
        if self._channel:
            self._channel.pause()
            self._decoding.result().set_volume(0)

    def stop(self) -> None:
        if self._channel:
            self._channel.stop()


class Music:
    """At volume 0 it opens no device and holds no loop."""

    def __init__(self, open_device: Callable[[], bool]) -> None:
        self.volume = 0.0
        self.minimised = False
        self._open_device = open_device
        self._decoder = ThreadPoolExecutor(1, "music")
        self._loops: dict[str, _Loop] = {}
        self._wait_ms = _FIRST_WAIT_MS
        self._dip_left_ms = 0.0
        self._dip = 1.0

    def dip(self, seconds: float) -> None:
        self._dip_left_ms = max(self._dip_left_ms, 1000 * seconds)

    def update(self, wanted: str, ms: int) -> None:
        """`wanted` is `LOBBY` or a game's id. A game with no loop of its own gets the lobby's."""
        self._follow_dip(ms)
        if self._wait_ms > 0:
            self._wait_ms -= ms
        elif not (self.volume and self._open_device()):
            self.stop()
        elif self.minimised:
            for loop in self._loops.values():
                loop.pause()
        else:
            self._fade_to(wanted if wanted in _names() else LOBBY, ms / CROSS_FADE_MS)

    def stop(self) -> None:
        while self._loops:
            self._loops.popitem()[1].stop()

    def _follow_dip(self, ms: int) -> None:
        step = -ms / _DIP_MS if self._dip_left_ms > 0 else ms / _RECOVER_MS
        self._dip = min(1.0, max(DIPPED, self._dip + step * (1 - DIPPED)))
        self._dip_left_ms = max(0.0, self._dip_left_ms - ms)

    def _fade_to(self, wanted: str, step: float) -> None:
        if wanted not in self._loops:
            path = FOLDER / f"{wanted}.ogg"
            self._loops[wanted] = _Loop(self._decoder.submit(pygame.mixer.Sound, path))
        for name, loop in list(self._loops.items()):
            if name != wanted and (loop.presence <= step or not loop.ready):
                self._loops.pop(name).stop()
            elif loop.ready:
                loop.presence = min(1.0, loop.presence + (step if name == wanted else -step))
                loop.sound_at(self.volume**2 * self._dip)  # the ear hears ratios


@cache
def _names() -> frozenset[str]:
    return frozenset(path.stem for path in FOLDER.glob("*.ogg"))
