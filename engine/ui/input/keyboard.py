"""From key presses to commands, under any layout."""

import sys
import unicodedata
from typing import Final

import pygame

from engine.ui.input import keymap
from engine.ui.input.commands import AnyCommand, Shortcut

_MAC: Final = sys.platform == "darwin"
_MODIFIERS: Final = {
    "ctrl": pygame.KMOD_CTRL | (pygame.KMOD_GUI if _MAC else 0),
    "alt": pygame.KMOD_ALT | pygame.KMOD_MODE,
    "super": 0 if _MAC else pygame.KMOD_GUI,
    "shift": pygame.KMOD_SHIFT,
}
_ALIASES: Final = {"return": "enter", "=": "+"}
_DIGITS: Final = dict(enumerate("123456789", pygame.KSCAN_1))
_US_LAYOUT: Final = dict(enumerate("abcdefghijklmnopqrstuvwxyz", pygame.KSCAN_A)) | {
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
}


class Keyboard:
    def __init__(self) -> None:
        self._held: set[tuple[int, int]] = set()
        self.typing = False  # a text field has the focus
        self.literal = False  # each key is wanted by its name, to be bound

    def press(self, event: pygame.event.Event) -> AnyCommand | None:
        if pygame.KSCAN_LCTRL <= getattr(event, "scancode", 0) <= pygame.KSCAN_RGUI:
            return None
        key = _name(event)
        command = Shortcut(key) if self.literal else keymap.pressed(key, typing=self.typing)
        again = _identity(event) in self._held
        self._held.add(_identity(event))
        return None if again and not keymap.repeats(command) else command

    def release(self, event: pygame.event.Event) -> None:
        self._held.discard(_identity(event))

    def release_all(self) -> None:
        self._held.clear()


def _identity(event: pygame.event.Event) -> tuple[int, int]:
    """By position where that is known, since the layout may change while a key is down."""
    position = getattr(event, "scancode", 0)
    return position, 0 if position else event.key


def _name(event: pygame.event.Event) -> str:
    """Such as `a`, `3`, `space`, `shift+3` or `ctrl+shift+left`."""
    position, held = getattr(event, "scancode", 0), getattr(event, "mod", 0)
    name = pygame.key.name(event.key)
    if position in _DIGITS:  # some layouts need Shift for their digits
        name = _DIGITS[position]
    elif position in _US_LAYOUT and not _is_latin(event.key):
        name = _US_LAYOUT[position]
    elif len(name) == 3 and name[0] == "[":  # the keypad
        name = name[1]
    name = _ALIASES.get(name, name)
    if name == "+":  # which many layouts type with Shift
        held &= ~pygame.KMOD_SHIFT
    return "+".join([*(word for word, bits in _MODIFIERS.items() if held & bits), name])


def _is_latin(code: int) -> bool:
    if not 0 < code <= sys.maxunicode:
        return False
    return chr(code).isascii() or unicodedata.name(chr(code), "").startswith("LATIN")
