"""Saves a game whenever it changes, and files it away when it is over."""

from collections.abc import Callable
from typing import Final

from engine.catalogue.game import LEVELS
from engine.core.match import Match
from engine.storage.save import Save
from engine.storage.saved_games import SaveFile
from engine.storage.shared import SharedFile
from engine.storage.statistics import FinishedGame, Statistics

_RACE_SAVE_MS: Final = 150  # a race's clock and queue change even while nobody moves


class Autosave:
    """With no slot it keeps nothing."""

    def __init__(
        self,
        match: Match,
        snapshot: Callable[[], Save],
        slot: SaveFile | None,
        statistics: SharedFile[Statistics],
    ) -> None:
        self.slot = slot
        self._match, self._snapshot, self._statistics = match, snapshot, statistics
        self._changes, self._clock = -1, 0  # the match's, as last saved

    def keep(self, *, now: bool = False) -> None:
        match = self._match
        ticked = match.rules.race and match.clock - self._clock >= _RACE_SAVE_MS
        if self.slot is None or not (now or ticked or match.changes != self._changes):
            return
        self._changes, self._clock = match.changes, match.clock
        if match.outcome:
            save = self._snapshot()
            self._count(save, self.slot.path.stem)
            self.slot.finish(save)
            self.release()
        elif match.log or match.drafts:
            self.slot.write(self._snapshot())
        else:
            self.slot.discard()  # dealt and no more, or all undone

    def release(self) -> None:
        if self.slot:
            self.slot.release()
        self.slot = None

    def _count(self, save: Save, name: str) -> None:
        setup, heading = save.setup, save.heading
        if len(setup.humans) != 1 or setup.practice:
            return
        played = FinishedGame(
            id=name,
            game=heading.game,
            level=max((p.kind for p in setup.players if p.kind in LEVELS), key=LEVELS.index),
            seats=len(setup.players),
            won=setup.humans[0] in (heading.winners or ()),
            seconds=max(heading.clock, 0) / 1000,
            finished=heading.saved,
        )
        self._statistics.change(lambda statistics: statistics.adding(played))
