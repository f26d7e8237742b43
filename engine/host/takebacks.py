"""Undo: first through the changes that a seat has made to its draft, and then through the log."""

from collections import defaultdict, deque
from typing import Final, NamedTuple

from engine.core.match import Match
from engine.core.rules import Refusal, Seat, Steps
from engine.core.undo import undo_point

_MOST_KEPT: Final = 1000


class _Replaced(NamedTuple):
    logged: int  # how long the log was
    draft: Steps


class Takebacks:
    def __init__(self, match: Match, *, practice: bool) -> None:
        self._match, self._practice = match, practice
        # By seat, since friends draft their secret orders at the same time.
        self._replaced = defaultdict[Seat, deque[_Replaced]](lambda: deque(maxlen=_MOST_KEPT))

    def revise(self, seat: Seat, steps: Steps) -> Refusal | None:
        match = self._match
        before = _Replaced(len(match.log), match.drafts.get(seat, ()))
        if steps == before.draft:
            return None
        if not (refusal := match.revise(seat, steps)):
            self._replaced[seat].append(before)
        return refusal

    def is_open(self, seat: Seat) -> bool:
        drafted = seat in self._match.drafts or self._has_revised(seat)
        return bool(self._match.waiting()) and (drafted or self.point(seat) is not None)

    def undo_draft(self, seat: Seat) -> bool:
        """Whether there was a change to the draft to take back."""
        match = self._match
        draft, unready = match.drafts.get(seat, ()), seat in match.waiting()
        if self._has_revised(seat) and unready:
            match.revise(seat, self._replaced[seat].pop().draft)
        elif draft:
            # Half of a resumed draft of secret orders might be no orders at all.
            match.revise(seat, () if match.secret and unready else draft[:-1])
        else:
            return False
        return True

    def point(self, seat: Seat) -> int | None:
        return undo_point(self._match, seat, practice=self._practice)

    def rewind(self, point: int) -> None:
        self._replaced.clear()
        self._match.rewind(point)

    def _has_revised(self, seat: Seat) -> bool:
        replaced = self._replaced[seat]
        return bool(replaced) and replaced[-1].logged == len(self._match.log)
