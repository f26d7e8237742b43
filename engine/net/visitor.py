"""A guest at another computer's table, who keeps the way back to the seat, and the replays."""

import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.catalogue.library import Library
from engine.net import packets as p
from engine.net.guest import Guest
from engine.net.invitation import Code, Invitation, InvitationError
from engine.net.passes import ReturnPass
from engine.net.room import Premises
from engine.net.transport import Pipe, new_secret
from engine.storage.files import lock_file, lock_for
from engine.storage.friends import Friends, GameResult, Visit
from engine.storage.save import Save

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Visitor(Guest):
    """It takes up an earlier visit with that code, unless another running copy is making it."""

    def __init__(
        self,
        premises: Premises,
        library: Library,
        invitation: Invitation,
        name: str,
        *,
        watches: bool = False,
        robot: bool = False,
    ) -> None:
        self.invitation, self.premises = invitation, premises
        self._file = premises.store.record(Friends)
        self._lock: BaseFileLock | None = None
        earlier = (v for v in self._file.refresh().visits if _code_of(v) == invitation.code)
        free = next((v for v in sorted(earlier, key=lambda v: -v.when) if self._claim(v)), None)
        self.visit = free or Visit(new_secret(), str(invitation))
        if free is None:
            self._claim(self.visit)
        super().__init__(library, p.Hello(self.visit.token, name, watches, robot), self._call)
        self.known = bool(self.visit.return_pass)
        # On the disk before the host hears of it, or a seat might be held for nobody.
        self._note(invitation=str(invitation), when=round(time.time(), 3))
        premises.store.writer.flush(2)

    def admitted(self, return_pass: str) -> None:
        self._note(return_pass=return_pass)

    def noted(self, company: p.Company) -> None:
        seated = company.playing and company.seat is not None
        self._note(game=company.game, host=company.host, playing=seated)

    def finished(self, save: Save) -> None:
        outcome = self.client and self.client.status.outcome
        assert outcome
        if self.visit.filed != self.deal and not self._is_latest_replay(save):
            file = self.premises.saved_games.new_slot(save.heading.game)
            file.finish(save)
            file.release()
            self.premises.store.writer.flush(2)
        result = GameResult(outcome.winners, outcome.ending)
        self._note(playing=False, filed=self.deal, untold=result)
        self.premises.store.writer.flush(2)

    def has_told(self) -> None:
        """The player has had the result."""
        self._note(untold=None)

    def leave(self) -> None:
        """The visit is kept while a game waits for this guest."""
        gone = self.has_left and self.trouble in ("table_closed", "seat_freed", "table_full")
        super().leave()
        if gone or not self.visit.playing:
            token = self.visit.token
            self._file.change(lambda friends: friends.without(token))
        if self._lock:
            self._lock.release()
            with suppress(OSError):
                lock_file(self._lock_path(self.visit)).unlink()
            self._lock = None

    def _is_latest_replay(self, save: Save) -> bool:
        """So it is if the program ended between filing it and noting that."""
        games = self.premises.saved_games
        games.in_progress()  # which finishes any filing
        latest = (listed.heading for listed in games.headings(games.replays()[:1]))
        return any((h.setup, h.clock) == (save.setup, save.heading.clock) for h in latest)

    def _call(self) -> Pipe:
        return self.premises.transport.dial(
            self.invitation, ReturnPass.read(self.visit.return_pass)
        )

    def _lock_path(self, visit: Visit) -> Path:
        name = "".join(filter(str.isalnum, visit.token))[:8]
        return self.premises.store.home / f"visit-{name}"

    def _claim(self, visit: Visit) -> bool:
        try:
            lock = lock_for(self._lock_path(visit), 0)
            lock.acquire()
        except TimeoutError:
            return False
        except OSError:  # a read-only folder, of which the player hears when it is written to
            return True
        self._lock = lock
        return True

    def _note(self, **changes: Any) -> None:
        if (visit := replace(self.visit, **changes)) != self.visit:
            self.visit = visit
            self._file.change(lambda friends: friends.visiting(visit))


def _code_of(visit: Visit) -> Code | None:
    with suppress(InvitationError):
        return Invitation.read(visit.invitation).code
    return None
