"""The choices that a game's log holds, each with what its seat could see."""

from engine.ai.review.coach import Decision
from engine.core.match import Entry, Match
from engine.core.rules import Seat


class Trail:
    """Follows a match that may still be going on, some way behind it and on a copy."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._copy = Match(match.rules, match.seed, match.chance.results)
        self._last: Entry | None = None

    @property
    def caught_up(self) -> bool:
        return len(self._copy.log) == len(self._match.log)

    @property
    def lost(self) -> bool:
        """The match has been taken back, which makes its whole log anew."""
        log, at = self._match.log, len(self._copy.log)
        return at > len(log) or (at > 0 and log[at - 1] is not self._last)

    def read(self, actions: int) -> list[Decision]:
        """Those in about so many more actions."""
        match, copy, found = self._match, self._copy, []
        copy.chance.follow(match.chance.results)
        start = len(copy.log)
        enough = start + actions
        for end in range(start + 1, len(match.log) + 1):
            if match.marks[end - 1].held and end < len(match.log):
                continue
            entries = match.log[start:end]
            for seat in sorted({entry.seat for entry in entries}):
                played = tuple(entry.action for entry in entries if entry.seat == seat)
                if len(played) > 1 or len(copy.legal(seat)) > 1:
                    found.append(Decision(start, seat, copy.view(seat), played))
            copy.replay(entries)
            start, self._last = end, entries[-1]
            if end >= enough:
                break
        return found


def decisions_of(match: Match, seat: Seat) -> list[Decision]:
    return [each for each in Trail(match).read(len(match.log)) if each.seat == seat]
