"""Plays the sounds in `assets/sounds`, or nothing where there is no audio device."""

import os
import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Final

import pygame

from engine.content.source import ASSETS
from engine.ui.music import Music

# The music dips for as long as one of these lasts.
_STINGERS: Final = {"triumph", "blow", "suspense", "victory", "defeat", "win", "lose", "siren"}


class Sounds:
    """`name.wav`, or one of `name-1.wav`, `name-2.wav`… so that repeats do not drone."""

    def __init__(self) -> None:
        self.volume = 1.0
        self.music = Music(lambda: self.available)
        self._loaded: dict[str, list[pygame.mixer.Sound]] = {}

    def play(self, name: str | None) -> None:
        if not name or not self.volume or not self.available:
            return
        if name not in self._loaded:
            folder = ASSETS / "sounds"
            files = [*folder.glob(f"{name}.wav"), *folder.glob(f"{name}-?.wav")]
            self._loaded[name] = [pygame.mixer.Sound(file) for file in files]
        if not self._loaded[name]:  # a missing file must not end the game
            return
        sound = random.choice(self._loaded[name])
        sound.set_volume(self.volume**2)  # the ear hears ratios
        sound.play()
        if name in _STINGERS:
            self.dip(sound.get_length())

    def dip(self, seconds: float) -> None:
        """Lowers the music for a moment, after which it swells back by itself."""
        self.music.dip(seconds)

    @cached_property
    def available(self) -> bool:
        try:
            with _no_stderr():
                pygame.mixer.init(frequency=44100, buffer=1024)
        except (pygame.error, NotImplementedError):
            return False
        pygame.mixer.set_num_channels(16)
        return True


@contextmanager
def _no_stderr() -> Iterator[None]:
    """ALSA complains at length, and straight to the descriptor, when it finds no device."""
    try:
        kept = os.dup(2)
    except OSError:  # a windowed application has no stderr
        yield
        return
    null = os.open(os.devnull, os.O_WRONLY)
    os.dup2(null, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(null)
