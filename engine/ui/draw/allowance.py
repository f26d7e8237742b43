"""How much of a frame may go on painting, so that motion never waits for new words."""

import math
from time import perf_counter
from typing import Final

_PAINT_BY_S: Final = 0.002  # from the start of the frame
_MOST_LATE_FRAMES: Final = 5


class Allowance:
    """Unless it is `on`, everything is painted at once, as screenshots and tests need."""

    def __init__(self) -> None:
        self.on = False
        self.put_off = 0  # how many pictures this frame has left for the next
        self._late_frames = 0
        self._due = math.inf

    def begin_frame(self) -> None:
        self._late_frames = self._late_frames + 1 if self.put_off else 0
        limited = self.on and self._late_frames < _MOST_LATE_FRAMES
        self._due, self.put_off = perf_counter() + _PAINT_BY_S if limited else math.inf, 0

    @property
    def spent(self) -> bool:
        return perf_counter() > self._due

    def puts_off(self) -> bool:
        """Whether something that can wait has to. It is then counted, and asked for again."""
        self.put_off += (late := self.spent)
        return late
