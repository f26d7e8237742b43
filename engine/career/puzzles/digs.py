"""A race, brought to a stand for a puzzle."""

from collections.abc import Sized
from dataclasses import replace
from typing import Final

from engine.core.match import Entry
from engine.storage.save import Save

_FEWEST_MOVES: Final = (3, 4, 6)  # for each grade


def dig_grade(line: Sized) -> int:
    """0 if it is too short for any."""
    return sum(len(line) >= fewest for fewest in _FEWEST_MOVES)


def standing_still(save: Save) -> Save:
    """Whoever is carrying a card puts it back."""
    match = save.deal()
    match.replay(save.log)
    back = match.rules.put_back
    carrying = (seat for seat in match.waiting() if back in match.legal(seat))
    more = (Entry(match.clock, seat, back) for seat in carrying if back)
    return replace(save, log=(*save.log, *more))
