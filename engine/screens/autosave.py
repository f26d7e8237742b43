"""Saves a game whenever it changes, and files it away when it is over."""

from typing import Final

from engine.catalogue.game import LEVELS
from engine.storage.save import Save
from engine.storage.shared import SharedFile
from engine.storage.shelf import Slot
from engine.storage.statistics import Played, Statistics
from engine.table.session import Session

_RACE_SAVE_MS: Final = 150  # a race's clock and queue change even while nobody moves


class Autosave:
    """With no slot it keeps nothing."""

    def __init__(
        self, session: Session, slot: Slot | None, statistics: SharedFile[Statistics]
    ) -> None:
        self.slot = slot
        self._session, self._statistics = session, statistics
        self._changes, self._clock = -1, 0  # the match's, as last saved

    def keep(self, *, now: bool = False) -> None:
        match = self._session.match
        ticked = match.rules.race and match.clock - self._clock >= _RACE_SAVE_MS
        if self.slot is None or not (now or ticked or match.changes != self._changes):
            return
        self._changes, self._clock = match.changes, match.clock
        if match.outcome:
            save = self._session.save()
            self._count(save, self.slot.path.stem)
            self.slot.finish(save)
            self.release()
        elif match.log or match.drafts:
            self.slot.write(self._session.save())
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
        played = Played(
            id=name,
            game=heading.game,
            level=max((p.kind for p in setup.players if p.kind in LEVELS), key=LEVELS.index),
            seats=len(setup.players),
            won=setup.humans[0] in (heading.winners or ()),
            seconds=max(heading.clock, 0) / 1000,
            finished=heading.saved,
        )
        self._statistics.change(lambda statistics: statistics.adding(played))
