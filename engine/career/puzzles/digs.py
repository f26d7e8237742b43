"""A race, brought to a stand for a puzzle."""

from dataclasses import replace

from engine.core.match import Entry
from engine.storage.save import Save


def standing_still(save: Save) -> Save:
    """Whoever is carrying a card puts it back."""
    match = save.deal()
    match.replay(save.log)
    back = match.rules.put_back
    carrying = (seat for seat in match.waiting() if back in match.legal(seat))
    more = (Entry(match.clock, seat, back) for seat in carrying if back)
    return replace(save, log=(*save.log, *more))
