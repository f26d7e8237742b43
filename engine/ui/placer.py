"""Puts the real window on the desktop, and keeps track of where the player moves it."""

from contextlib import suppress
from dataclasses import replace
from typing import Final

import pygame

from engine.ui import sdl
from engine.ui.placement import Placement, fitted, least_size

_SETTLES_MS: Final = 400  # a window may be given its new size before it is called maximised


def size_on_screen(wanted: tuple[int, int]) -> tuple[int, int]:
    main = sdl.usable_screens()[0]
    return fitted(Placement(wanted, main.topleft), [main]).size


class Placer:
    def __init__(self, window: pygame.Window, placement: Placement) -> None:
        self.full_screen = False
        self._window, self._placement = window, placement
        self._settling_ms = 0
        wide, high = least_size(sdl.usable_screens())
        window.minimum_size = (min(placement.size[0], wide), min(placement.size[1], high))
        if placement.position:
            self._place()  # again: X11 has put the frame there, and not the content

    @property
    def placement(self) -> Placement:
        if self._settling_ms > 0:
            self._note()
        return self._placement

    def moved(self) -> None:
        """The desktop has changed its place, size or state."""
        self._settling_ms = _SETTLES_MS

    def update(self, ms: int) -> None:
        if self._settling_ms > 0:
            self._settling_ms -= ms
            if self._settling_ms <= 0:
                self._note()

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self.full_screen:
            self._placement, self.full_screen = self.placement, wanted
            if wanted:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
                self._window.restore()
                self._place()

    def resize_to(self, size: tuple[int, int]) -> None:
        """As an ordinary window, and still wholly on its screen."""
        wanted = Placement(size, self.placement.position or self._window.position)
        self._placement = fitted(wanted, sdl.usable_screens())
        self._window.restore()
        self._place()

    def _place(self) -> None:
        window, placement = self._window, self._placement
        pygame.event.pump()  # for SDL to learn of the frame
        window.size = placement.size
        with suppress(pygame.error):  # on Wayland a window cannot place itself
            window.position = placement.position or pygame.WINDOWPOS_CENTERED
        if placement.maximised:
            window.maximize()

    def _note(self) -> None:
        if self.full_screen or sdl.is_away(self._window):
            return
        if sdl.is_maximised(self._window):
            self._placement = replace(self._placement, maximised=True)
        else:
            self._placement = Placement(self._window.size, self._window.position)
