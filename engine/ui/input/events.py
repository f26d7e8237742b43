"""The player's input as scenes see it: in units, with keys by name."""

from dataclasses import dataclass
from typing import Final

import pygame

from engine.ui.geometry import Point

LEFT: Final = pygame.BUTTON_LEFT
RIGHT: Final = pygame.BUTTON_RIGHT
NOWHERE: Final = (-1e4, -1e4)

_ALIASES: Final = {"return": "enter", "[+]": "+", "[-]": "-", "=": "+"}


@dataclass(frozen=True, slots=True)
class Moved:
    point: Point


@dataclass(frozen=True, slots=True)
class Pressed:
    point: Point
    button: int = LEFT


@dataclass(frozen=True, slots=True)
class Released:
    point: Point
    button: int = LEFT


@dataclass(frozen=True, slots=True)
class Wheeled:
    notches: int  # up is positive


@dataclass(frozen=True, slots=True)
class Key:
    name: str  # such as `a`, `3`, `space`, `enter`, `left`, `shift+3`, `ctrl+z`


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


@dataclass(frozen=True, slots=True)
class Interrupted:
    """Whatever gesture was under way will not be finished: the release may never come."""

    focus_lost: bool = False


Input = Moved | Pressed | Released | Wheeled | Key | Typed | Interrupted


def translate(event: pygame.event.Event, units_per_point: float) -> Input | None:
    if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        point = (event.pos[0] * units_per_point, event.pos[1] * units_per_point)
        if event.type == pygame.MOUSEMOTION:
            return Moved(point)
        if event.button > RIGHT:  # the wheel comes as buttons too
            return None
        return (Pressed if event.type == pygame.MOUSEBUTTONDOWN else Released)(point, event.button)
    if event.type == pygame.MOUSEWHEEL and event.y:
        return Wheeled(event.y)
    if event.type == pygame.KEYDOWN:
        return Key(_key_name(event))
    if event.type == pygame.TEXTINPUT:
        return Typed(event.text)
    if event.type == pygame.WINDOWFOCUSLOST:
        return Interrupted(focus_lost=True)
    return None


def _key_name(event: pygame.event.Event) -> str:
    name = pygame.key.name(event.key)
    scancode, held = getattr(event, "scancode", 0), getattr(event, "mod", 0)
    # By position, since some layouts need Shift for their digits.
    if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_9:
        name = str(scancode - pygame.KSCAN_1 + 1)
    name = _ALIASES.get(name) or (name[1] if len(name) == 3 and name[0] == "[" else name)
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl+{name}"
    return f"shift+{name}" if held & pygame.KMOD_SHIFT and name != "+" else name
