"""The player's input as scenes see it: places in units, and keys as commands."""

from dataclasses import dataclass
from typing import Final

import pygame

from engine.ui.geometry import Point
from engine.ui.input.commands import AnyCommand

LEFT: Final = pygame.BUTTON_LEFT
RIGHT: Final = pygame.BUTTON_RIGHT
NOWHERE: Final = (-1e4, -1e4)


@dataclass(frozen=True, slots=True)
class Moved:
    point: Point


@dataclass(frozen=True, slots=True)
class Pressed:
    point: Point
    button: int = LEFT
    clicks: int = 1  # 2 for the second press of a double click
    extends: bool = False  # a selection


@dataclass(frozen=True, slots=True)
class Released:
    point: Point
    button: int = LEFT


@dataclass(frozen=True, slots=True)
class Wheeled:
    notches: float  # up is positive; a touchpad gives fractions
    step: int  # 1 or -1 once in each swipe or separate notch, and otherwise 0


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


@dataclass(frozen=True, slots=True)
class Composing:
    """What an input method has so far. It arrives as `Typed` once the player has chosen."""

    text: str
    caret: int


@dataclass(frozen=True, slots=True)
class Interrupted:
    """Whatever gesture was under way will not be finished: the release may never come."""

    focus_lost: bool = False


Input = Moved | Pressed | Released | Wheeled | AnyCommand | Typed | Composing | Interrupted
