"""The optional limit on each decision. When it runs out, a rival makes that one for the player."""

from typing import Final

from engine.core.match import Match
from engine.core.rules import Seat

_IDLE_MS: Final = 10_000  # for one who let the last decision run out too


class TurnClock:
    def __init__(self, match: Match, seconds: int) -> None:
        self.late: set[Seat] = set()
        self._match, self._ms = match, 1000 * seconds * (not match.rules.race)
        self._due: dict[Seat, int] = {}
        self._logged = -1
        self._idle: set[Seat] = set()

    def follow(self, present: set[Seat]) -> bool:
        """Gives whether a clock has started, stopped or run out. None runs for who is away."""
        if not self._ms:
            return False
        match, before = self._match, (self._due, self.late)
        running = self._due if self._logged == len(match.log) else {}
        self._logged = len(match.log)
        self._due = {
            seat: running.get(seat) or match.clock + self._allowed(seat)
            for seat in present.intersection(match.waiting())
        }
        self.late = {seat for seat, due in self._due.items() if due <= match.clock}
        self._idle |= self.late
        return before != (self._due, self.late)

    def has_acted(self, seat: Seat) -> None:
        self._idle.discard(seat)

    def shown_to(self, viewer: Seat) -> int | None:
        """In a response window another seat's clock would tell who is being asked."""
        others = () if self._match.window else self._due.values()
        return self._due.get(viewer, max(others, default=None))

    def _allowed(self, seat: Seat) -> int:
        return min(self._ms, _IDLE_MS) if seat in self._idle else self._ms
