"""How long each thing stays on the table before the next may come."""

from collections.abc import Callable
from typing import Final, NamedTuple

HURRY: Final = 6  # how much faster the opponents play after a click
_DOUBLE_CLICK_MS: Final = 600  # a click this soon after a move is not a wish to hurry


class Speeds(NamedTuple):
    animation: float = 1
    opponents: float = 1


class Pacer:
    """`speeds` is asked each time, since the settings may change in mid-game."""

    def __init__(self, speeds: Callable[[], Speeds]) -> None:
        self.hold_ms = 0.0  # until the next frame may be shown; below zero, how long since
        self.hurrying = False
        self._speeds = speeds
        self._since_move_ms = 0

    @property
    def motion(self) -> float:
        return self._speeds().animation * (HURRY / 2 if self.hurrying else 1)

    def has_rested(self, pause_ms: float) -> bool:
        """Whether an opponent's pause has passed since the last frame was done with."""
        return self.hold_ms <= -pause_ms / self._speeds().opponents / self._haste

    def update(self, ms: int) -> None:
        self._since_move_ms += ms
        self.hold_ms -= ms * self._speeds().animation * self._haste

    def moved(self) -> None:
        self.hold_ms = self._since_move_ms = 0

    def hurry(self) -> None:
        self.hurrying |= self._since_move_ms > _DOUBLE_CLICK_MS

    @property
    def _haste(self) -> int:
        return HURRY if self.hurrying else 1
