"""What SDL knows of the desktop, and pygame does not pass on."""

import ctypes
import sys
from functools import cache
from typing import Final

import pygame

from engine.other_programs import system_libraries

_FULL_SCREEN: Final = 0x1
_MINIMISED: Final = 0x40
_MAXIMISED: Final = 0x80


@cache
def _library() -> ctypes.CDLL:
    """The copy that pygame has loaded: Windows finds it by name, others through a module of it."""
    if sys.platform == "win32":
        # By its handle, since a frozen build would take the name for a second copy, and load that.
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        library = ctypes.CDLL("SDL2.dll", handle=find("SDL2.dll"))
    else:
        library = ctypes.CDLL(pygame.display.__file__)
    library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return library


def usable_screens() -> list[pygame.Rect]:
    """Each screen less its task bars, the main one first. In points, as windows are measured."""
    screens = []
    for index in range(pygame.display.get_num_displays()):
        bounds = (ctypes.c_int * 4)()
        _library().SDL_GetDisplayUsableBounds(index, bounds)
        screens.append(pygame.Rect(*bounds))
    return screens


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_away(window: pygame.Window) -> bool:
    """Minimised or full screen, when its size and place are not those that the player gave it."""
    return bool(_flags(window) & (_MINIMISED | _FULL_SCREEN))


def open_url(url: str) -> bool:
    """In whatever program the system has for it. Gives whether that could be started."""
    if pygame.display.get_driver() == "dummy":  # a window that nobody sees opens no other
        return False
    with system_libraries():
        return bool(_library().SDL_OpenURL(url.encode()) == 0)


def controller_type(index: int) -> int:
    return int(_library().SDL_GameControllerTypeForIndex(index))


def _flags(window: pygame.Window) -> int:
    handle = ctypes.c_void_p(_library().SDL_GetWindowFromID(window.id))
    return int(_library().SDL_GetWindowFlags(handle))
