"""How long each thing stays on the table before the next may come."""

from collections.abc import Callable
from typing import Final, NamedTuple

HURRY: Final = 9  # how much faster the opponents play after a click
_DOUBLE_CLICK_MS: Final = 600  # a click this soon after a move is not a wish to hurry
# What does not touch the player goes faster as their wait grows: twice as fast after this long.
_PATIENCE_MS: Final = 2800
_BRISKEST: Final = 5.5
_CROWD: Final = 0.3  # and by this much from the start, for each seat past two


class Speeds(NamedTuple):
    animation: float = 1
    opponents: float = 1


class Pacer:
    """`speeds` is asked each time, since the settings may change in mid-game."""

    def __init__(self, speeds: Callable[[], Speeds], seats: int = 2) -> None:
        self.hold_ms = 0.0  # until the next frame may be shown; below zero, how long since
        self.hurrying = False
        self.waited_ms = 0  # since the player last had something to decide
        self.race_pace = 1.0  # how fast a race's clock runs
        self._part_ms = 0.0
        self._routine = False
        self._briskness = 1 + _CROWD * max(seats - 2, 0)
        self._speeds = speeds
        self._since_move_ms = 0

    @property
    def animation(self) -> float:
        return self._speeds().animation

    @property
    def motion(self) -> float:
        return self.animation * (1 + self._haste) / 2

    def hold(self, ms: float, *, routine: bool) -> None:
        self.hold_ms, self._routine = ms, routine

    def has_rested(self, pause_ms: float) -> bool:
        """Whether an opponent's pause has passed since the last frame was done with."""
        return self.hold_ms <= -pause_ms / self._speeds().opponents

    def update(self, ms: int, *, waiting: bool) -> None:
        self._since_move_ms += ms
        self.waited_ms = self.waited_ms + ms if waiting else 0
        self.hurrying &= waiting
        self.hold_ms -= ms * self.animation * self._haste

    def on_the_clock(self, ms: int) -> int:
        """How much of the match's time passes in so much of the player's."""
        whole, self._part_ms = divmod(self._part_ms + ms * self.race_pace, 1)
        return int(whole)

    def moved(self) -> None:
        self.hold_ms = self._since_move_ms = 0

    def hurry(self) -> None:
        self.hurrying |= self._since_move_ms > _DOUBLE_CLICK_MS

    @property
    def _haste(self) -> float:
        if self.hurrying:
            return HURRY
        brisk = min(self._briskness + self.waited_ms / _PATIENCE_MS, _BRISKEST)
        return brisk if self._routine and self.waited_ms else 1
