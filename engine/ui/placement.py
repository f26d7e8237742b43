"""Where on the desktop the window goes. Everything here is in points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

import pygame

DESIGN: Final = (1280, 720)
SMALLEST: Final = (1024, 640)
_TITLE_BAR: Final = 32  # it cannot be measured until the window is up
_FIRST_SHARES: Final = (2 / 3, 0.9)  # of the screen, at least and at most


@dataclass(frozen=True)
class Placement:
    """The size and position are those of the ordinary window, to which a maximised one returns."""

    size: tuple[int, int] = DESIGN
    position: tuple[int, int] | None = None  # of its content; none until the player has placed it
    maximised: bool = False


def fitted(wanted: Placement, screens: Sequence[pygame.Rect]) -> Placement:
    """Wholly on one screen, title bar and all: where it was, if that screen is still there."""
    was = pygame.Rect(wanted.position or (0, 0), wanted.size)
    shared = [was.clip(screen) for screen in screens] if wanted.position else []
    areas = [part.w * part.h for part in shared]
    screen = screens[areas.index(max(areas))] if any(areas) else screens[0]
    room = _below_title_bar(screen)
    size = wanted.size if wanted.position else _first_size(wanted.size, room)
    place = pygame.Rect(was.topleft, _within(size, room))
    if not any(areas):
        place.center = room.center
    elif screen.contains(was) and was.top > screen.top and place.size == was.size:
        return wanted  # its title bar may be thinner than we allow for
    return replace(wanted, size=place.size, position=place.clamp(room).topleft)


def least_size(screens: Sequence[pygame.Rect]) -> tuple[int, int]:
    wide, high = zip(*(_least(_below_title_bar(screen)) for screen in screens), strict=True)
    return min(wide), min(high)


def _below_title_bar(screen: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(screen.x, screen.y + _TITLE_BAR, screen.w, screen.h - _TITLE_BAR)


def _least(room: pygame.Rect) -> tuple[int, int]:
    """A screen too small for `SMALLEST` is a scaled one, which has the pixels for less."""
    if room.w >= SMALLEST[0] and room.h >= SMALLEST[1]:
        return SMALLEST
    most = _FIRST_SHARES[1]
    return min(SMALLEST[0], int(room.w * most)), min(SMALLEST[1], int(room.h * most))


def _within(size: tuple[int, int], room: pygame.Rect) -> tuple[int, int]:
    least = _least(room)
    return min(max(size[0], least[0]), room.w), min(max(size[1], least[1]), room.h)


def _first_size(size: tuple[int, int], room: pygame.Rect) -> tuple[int, int]:
    """Some of the desktop shows round it, and on a huge screen it is not lost."""
    least, most = (share * min(room.w / size[0], room.h / size[1]) for share in _FIRST_SHARES)
    factor = min(max(1, least) if size == DESIGN else 1, most)
    return round(size[0] * factor), round(size[1] * factor)
