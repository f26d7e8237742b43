"""How far text grows when the player asks for it larger."""

import math
from collections.abc import Hashable


class TextGrowth:
    """Like texts on one screen, such as a row of buttons, grow only as far as all of them can."""

    def __init__(self, wanted: float = 1) -> None:
        self.wanted = wanted
        self.uneven = False  # something has been painted larger than its kin now may be
        self._limits: dict[Hashable, float] = {}
        self._largest: dict[Hashable, float] = {}

    @property
    def limited(self) -> bool:
        return bool(self._limits)

    def of(self, kin: Hashable) -> float:
        return self._limits.get(kin, self.wanted)

    def reached(self, kin: Hashable, growth: float) -> None:
        """One text had room to grow so far."""
        if growth < self.of(kin):
            # In coarse steps, since each means painting the screen again.
            self._limits[kin] = max(math.floor(growth * 10) / 10, 1)
        allowed = self.of(kin)
        self.uneven |= self._largest.get(kin, allowed) > allowed
        self._largest[kin] = allowed
