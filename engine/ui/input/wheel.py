"""Tells a swipe on a touchpad, which is a stream of events, from separate notches of a wheel."""

from typing import Final

import pygame

from engine.ui.input.events import Wheeled

# The quiet that ends a swipe. Where a touchpad gives fractions, its last ones come far apart.
_WHOLE_GAP_MS: Final = 50
_FRACTION_GAP_MS: Final = 200
_LEAST_SWIPE: Final = 0.5  # notches; less is a finger coming to rest


class Wheel:
    def __init__(self) -> None:
        self._swiped = 0.0
        self._ends_in_ms = 0
        self._just_turned = False

    def turn(self, event: pygame.event.Event) -> Wheeled | None:
        notches = getattr(event, "precise_y", event.y)
        if not notches:
            return None
        before = self._swiped if self._swiped * notches > 0 else 0.0
        self._swiped, self._just_turned = before + notches, True
        self._ends_in_ms = _FRACTION_GAP_MS if notches % 1 else _WHOLE_GAP_MS
        counts = abs(before) < _LEAST_SWIPE <= abs(self._swiped)
        return Wheeled(notches, (1 if notches > 0 else -1) if counts else 0)

    def update(self, ms: int) -> None:
        """Only frames without a turn count as quiet, or a slow frame would cut a swipe in two."""
        if not self._just_turned:
            self._ends_in_ms -= ms
            if self._ends_in_ms <= 0:
                self._swiped = 0
        self._just_turned = False
