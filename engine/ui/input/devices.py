"""Turns pygame's events into the input that scenes see."""

from typing import Final

import pygame

from engine.ui.input.events import (
    RIGHT,
    Composing,
    Input,
    Interrupted,
    Moved,
    Pressed,
    Released,
    Typed,
)
from engine.ui.input.keyboard import Keyboard
from engine.ui.input.wheel import Wheel

_NUDGED: Final = 3  # points; a mouse that moves less has only been jogged


def is_keying(event: pygame.event.Event) -> bool:
    return event.type == pygame.KEYDOWN


def is_pointing(event: pygame.event.Event) -> bool:
    """Not while a button is down: the prompts' going would move things from under the pointer."""
    if event.type == pygame.MOUSEMOTION:
        moved = max(map(abs, getattr(event, "rel", (_NUDGED, 0))))
        return moved >= _NUDGED and not any(getattr(event, "buttons", ()))
    return event.type in (pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class Devices:
    def __init__(self) -> None:
        self.keyboard, self._wheel = Keyboard(), Wheel()

    def translate(self, event: pygame.event.Event, units_per_point: float) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                return _pointer(event, units_per_point)
            case pygame.MOUSEWHEEL:
                return self._wheel.turn(event)
            case pygame.KEYDOWN:
                return self.keyboard.press(event)
            case pygame.KEYUP:
                self.keyboard.release(event)
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.TEXTEDITING:
                return Composing(event.text, event.start + event.length)
            case pygame.WINDOWFOCUSLOST:
                self.keyboard.release_all()
                return Interrupted(focus_lost=True)
        return None

    def update(self, ms: int) -> None:
        """After each frame's events."""
        self._wheel.update(ms)


def _pointer(event: pygame.event.Event, units_per_point: float) -> Input | None:
    point = (event.pos[0] * units_per_point, event.pos[1] * units_per_point)
    if event.type == pygame.MOUSEMOTION:
        return Moved(point)
    if event.button > RIGHT:  # the wheel comes as buttons too
        return None
    if event.type == pygame.MOUSEBUTTONUP:
        return Released(point, event.button)
    shifted = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
    return Pressed(point, event.button, getattr(event, "clicks", 1), shifted)
