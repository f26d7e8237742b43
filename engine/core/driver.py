"""Runs a race on the match's clock, the same at the table as in a simulation."""

import heapq
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engine.core.chance import Rng
from engine.core.match import Match
from engine.core.race import Racer
from engine.core.rules import Action, Seat


class Due(NamedTuple):
    time: int
    lot: float  # breaks ties, so that no seat has an edge from its number
    seat: Seat
    action: Action | None


class Driver:
    """Each racer has one plan queued. A plan that is refused when it falls due is made anew."""

    def __init__(
        self, match: Match, racers: Mapping[Seat, Racer], queue: Iterable[Due] = ()
    ) -> None:
        self.queue = sorted(due for due in queue if due.seat in racers)
        self.seats = set(racers)
        self.hold_ms = 0  # added before each move, so that racers have no edge over far players
        self._match = match
        self._racers = racers
        self._lots = Rng(match.seed, "lots", len(match.log))
        for seat in sorted(racers.keys() - {due.seat for due in self.queue}):
            self._plan(seat)

    def advance(self, milliseconds: int) -> None:
        """Let that much time pass. Each move is made at its own moment, however time is sliced."""
        until = self._match.clock + milliseconds
        while self.queue and self.queue[0].time <= until and self.step():
            pass
        if self._match.waiting():
            self._match.clock = until

    def step(self) -> bool:
        """Jump to the next plan and carry it out. False once the race is over."""
        if not (self.queue and self._match.waiting()):
            return False
        due = heapq.heappop(self.queue)
        self._match.clock = max(self._match.clock, due.time)
        if due.action is not None:
            self._match.submit(due.seat, (due.action,))
        self._plan(due.seat)
        return True

    def _plan(self, seat: Seat) -> None:
        match = self._match
        legal = match.legal(seat)
        delay, action = self._racers[seat].plan(match.view(seat), legal)
        if self.hold_ms and action is not None and match.rules.put_back not in legal:
            delay += self.hold_ms
        time = max(match.clock, 0) + max(delay, 1)
        heapq.heappush(self.queue, Due(time, self._lots.random(), seat, action))
