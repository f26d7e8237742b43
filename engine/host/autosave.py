"""Saves a game whenever it changes, and files it away when it is over."""

from collections.abc import Callable
from typing import Final

from engine.core.match import Match
from engine.storage.save import Save
from engine.storage.saved_games import SaveFile

_RACE_SAVE_MS: Final = 150  # a race's clock and queue change even while nobody moves


class Autosave:
    """With no slot it keeps nothing."""

    def __init__(self, match: Match, snapshot: Callable[[], Save], slot: SaveFile | None) -> None:
        self.slot = slot
        # Whether a game with no move yet is worth continuing.
        self.keeps_deal = bool(slot and slot.ticket and slot.ticket.day)
        self._match, self._snapshot = match, snapshot
        self._changes, self._clock = -1, 0  # the match's, as last saved

    def keep(self, *, now: bool = False) -> None:
        match = self._match
        ticked = match.rules.race and match.clock - self._clock >= _RACE_SAVE_MS
        if self.slot is None or not (now or ticked or match.changes != self._changes):
            return
        self._changes, self._clock = match.changes, match.clock
        if match.outcome:
            self.slot.finish(self._snapshot())
            self.release()
        elif match.log or match.drafts or self.keeps_deal:
            self.slot.write(self._snapshot())
        else:
            self.slot.discard()  # dealt and no more, or all undone

    def release(self) -> None:
        if self.slot:
            self.slot.release()
        self.slot = None
