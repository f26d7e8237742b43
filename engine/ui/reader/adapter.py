"""The link to the system's accessibility service, which lies idle until a screen reader asks."""

import sys
from collections import deque
from functools import partial
from typing import Any, Final

import pygame

WOKEN: Final = "woken"
DISMISSED: Final = "dismissed"


class Adapter:
    """`calls` gathers `WOKEN`, `DISMISSED` and the reader's requests, from the service's thread.

    On Linux any call made while that thread is waking the adapter deadlocks both. So the handlers
    run no Python code, and nothing else here may be used before `WOKEN` has come.
    """

    def __init__(self) -> None:
        self.calls: deque[Any] = deque()
        self._native: Any = None

    def attach(self, window: pygame.Window) -> None:
        """Before the window is first shown."""
        try:
            import accesskit
        except ImportError:
            return  # Wine 8 lacks a system library that it needs, and can still play in silence
        woken, asked = partial(self.calls.append, WOKEN), self.calls.append
        if pygame.display.get_driver() == "dummy":
            return  # nobody can see this window, or hear it
        if sys.platform == "win32":
            self._native = accesskit.windows.SubclassingAdapter(window.handle, woken, asked)
        elif sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            attach = accesskit.macos.SubclassingAdapter.for_window
            self._native = attach(window.handle, woken, asked)
        else:
            dismissed = partial(self.calls.append, DISMISSED)
            self._native = accesskit.unix.Adapter(woken, asked, dismissed)

    def send(self, update: Any) -> None:
        if events := self._native.update_if_active(lambda: update):
            events.raise_events()

    def place(self, window: pygame.Rect, *, focused: bool) -> None:
        """Windows finds these out for itself."""
        if sys.platform == "darwin":
            if events := self._native.update_view_focus_state(focused):
                events.raise_events()
        elif sys.platform != "win32":
            from accesskit import Rect

            bounds = Rect(*window.topleft, *window.bottomright)
            self._native.set_root_window_bounds(bounds, bounds)
            self._native.update_window_focus_state(focused)
