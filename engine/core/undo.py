"""How far back a seat may go."""

from engine.core.match import Match
from engine.core.rules import Seat


def undo_point(match: Match, seat: Seat, *, practice: bool = False) -> int | None:
    """The log position just before the seat's last move, if it may take that move back.

    It may not once anything has been revealed, rolled or done by another seat since the move
    began; passes do not count. Practice lifts that limit. A race has no undo at all.
    """
    if match.rules.race or not match.waiting():
        return None
    end = len(match.log)
    while end:
        start = end - 1
        while start and match.marks[start - 1].held:
            start -= 1
        marks = match.marks[start:end]
        actors = {entry.seat for entry in match.log[start:end]}
        passed = marks[-1].passed
        if not practice and (any(m.reveals for m in marks) or (actors != {seat} and not passed)):
            return None
        if seat in actors and not passed:
            return start
        end = start
    return None
