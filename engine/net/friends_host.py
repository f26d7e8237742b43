"""The host of a game whose players are far apart, and may come and go."""

import math
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Final

from engine.ai.worker import Thinker
from engine.catalogue.setup import people_among
from engine.core.rules import NOT_YOUR_MOVE, Refusal, Seat
from engine.host import messages as m
from engine.host.autosave import Autosave
from engine.host.link import Link
from engine.host.play import PlayHost
from engine.net.handicap import Handicap
from engine.net.packets import Happened
from engine.net.turn_clock import TurnClock
from engine.storage.friends import Customs
from engine.storage.save import Save
from engine.storage.saved_games import SaveFile

PATIENCE_MS: Final = 6000  # rivals wait no longer than this for a screen to show a move
_SAVING_MS: Final = 250  # nor does anybody for a failing disk
_WAIVER_MS: Final = 80  # beyond its round trip, for an automatic pass to be carried out
_COUNT_IN_MS: Final = 1500
_COUNT_MS: Final = 500


class FriendsHost(PlayHost):
    """A `fast` one keeps none of the pauses that only people need."""

    def __init__(
        self, save: Save, thinker: Thinker, file: SaveFile | None, customs: Customs, *, fast: bool
    ) -> None:
        super().__init__(save.edition, save.setup, save.deal(), thinker)
        self.analysis = None  # each player's review is made from their own copy, afterwards
        self.opponents.people = people_among(save.setup.players)
        self.resume(save)
        self.autosave = Autosave(self.match, self.save, file)
        self.autosave.keeps_deal = True
        self.beat_ms *= not fast
        self.away: set[Seat] = set()
        self.filled_in: set[Seat] = set()
        self.handicap = Handicap()
        self.happenings = deque[tuple[Happened, bool]]()  # each with whether all may hear of it
        self._customs, self._fast = customs, fast
        self._turn_clock = TurnClock(self.match, customs.turn_seconds)
        self._waived: dict[Seat, int] = {}
        self._behind_ms: dict[Link, int] = {}
        self._count_in_ms = 0
        self._saving_ms = 0

    @property
    def unsaved(self) -> bool:
        """The last move is still on its way to the disk. Nobody is told it yet, or a host that was
        killed would take back a card that had been seen. A race cannot wait for that."""
        return self._owes_a_save and self._saving_ms < _SAVING_MS and not self.match.rules.race

    @property
    def mid_beat(self) -> bool:
        """Whoever joined now would be told what the others are not yet to know."""
        return any(link.behind for link in self.links)

    @property
    def watched(self) -> bool:
        """Nobody waits for an onlooker, nor for long on a player who is looking elsewhere."""
        slow = any(ms < PATIENCE_MS for ms in self._behind_ms.values())
        return not (self.mid_beat or self.unsaved) and (self._fast or not slow)

    @property
    def count(self) -> int:
        """A halted race is counted in again once nobody is missing."""
        return 0 if self._missing else math.ceil(self._count_in_ms / _COUNT_MS)

    @property
    def halted(self) -> bool:
        return self._count_in_ms > 0

    def always_asked(self) -> frozenset[Seat]:
        return frozenset(self.opponents.humans if self._customs.asks_always else ())

    def attend(self, round_trips: Mapping[Seat, int]) -> None:
        """Says whose players can be heard just now, and how late."""
        humans = self.opponents.humans
        self.away = set(humans) - round_trips.keys()
        self.handicap.round_trips = {s: ms for s, ms in round_trips.items() if s in humans}
        # A far player's automatic pass must fall within the beat too.
        beat_ms = max(self.edition.game.beat_ms, self.handicap.slowest + _WAIVER_MS)
        self.beat_ms = 0 if self._fast else beat_ms
        for link in self.links:
            link.beat_ms = self.beat_ms
        for seat in self.filled_in - self.away:
            self.filled_in.remove(seat)
            self._put_back(seat)
        self._cover()

    def fill_in(self, seat: Seat) -> None:
        if seat in self.away:
            self.filled_in.add(seat)
            self._cover()

    def waive(self, link: Link, window: int) -> None:
        if not self._customs.asks_always:
            self._waived |= dict.fromkeys(link.seating.humans, window)

    def take(self, link: Link, request: m.Request, answered: Callable[[], None]) -> None:
        """As `receive`, but in a race a request first waits for the slowest player's to come."""

        def carry_out() -> None:
            if link in self.links:
                self.receive(link, request)
                answered()

        if self.match.rules.race and self.match.waiting() and isinstance(request, m.Submit):
            self.handicap.hold(link.seating.viewer, self.match.clock, carry_out)
        else:
            carry_out()

    def seat(self, link: Link) -> None:
        super().seat(link)
        for seat in link.seating.humans:
            self._put_back(seat)

    def obey(self, link: Link, request: m.Request) -> Refusal | None:
        seat = link.seating.viewer
        moves = isinstance(request, m.Submit | m.Revise | m.Undo)
        if not link.seating.seats or (moves and seat in self.match.covered):
            return NOT_YOUR_MOVE
        if not (moves or isinstance(request, m.Resign | m.SkipToEnd)):
            return NOT_YOUR_MOVE
        if isinstance(request, m.Undo):
            self._waived.clear()
        logged = len(self.match.log)
        if refusal := super().obey(link, request):
            self._put_back(seat)  # the player has let go of it long since
        else:
            self._turn_clock.has_acted(seat)
            if isinstance(request, m.Resign):
                self.happenings.append((Happened(seat, "resigned"), True))
            elif len(self.match.log) < logged:  # a draft that is taken back is nobody's business
                self.happenings.append((Happened(seat, "undid"), True))
        return refusal

    def run(self, ms: int) -> None:
        self._saving_ms = self._saving_ms + ms if self._owes_a_save else 0
        playing = (link for link in self.links if link.seating.humans and not link.caught_up)
        self._behind_ms = {link: self._behind_ms.get(link, 0) + ms for link in playing}
        if not self.match.rules.race:
            self._pass_waived()
            super().run(ms)
        elif not self._halts(ms):
            self._race(ms)

    def publish(self) -> None:
        for link in self.links:
            link.flush(self.match.clock)
        # Not during a beat, or the clock would tell when the window had closed.
        timed = set(self.opponents.humans) - self.away
        late = self._turn_clock.late
        if not self.mid_beat and self._turn_clock.follow(timed):
            public = self.match.window is None  # or it would tell who could have answered
            self.happenings += ((Happened(s, "late"), public) for s in self._turn_clock.late - late)
            self._cover()
            self._report_afresh()
        super().publish()

    def status(self, link: Link) -> m.Status:
        status, seat = super().status(link), link.seating.viewer
        if seat in self.match.covered or self.halted:
            status = replace(status, to_move=False, legal=(), may_undo=False)
        running = status.running and not self.halted
        return replace(status, running=running, due=self._turn_clock.shown_to(seat))

    @property
    def _owes_a_save(self) -> bool:
        return bool(self.autosave and self.autosave.slot and self.autosave.slot.is_owed)

    @property
    def _missing(self) -> bool:
        return bool(self.away - self.filled_in) and bool(self.match.waiting())

    def _cover(self) -> None:
        if (covered := self.filled_in | self._turn_clock.late) != self.match.covered:
            self.match.covered = covered
            self.opponents.stop_thinking()
            self._report_afresh()

    def _halts(self, ms: int) -> bool:
        before = self.halted
        left = self._count_in_ms - ms if self.match.waiting() else 0
        self._count_in_ms = _COUNT_IN_MS if self._missing else max(left, 0)
        if self.halted != before:
            self._report_afresh()
        return self.halted

    def _race(self, ms: int) -> None:
        """Each held move is made at its own moment, between those of the rivals."""
        until = self.match.clock + ms
        self.opponents.hold_ms = self.handicap.slowest
        for due, carry_out in self.handicap.release(until):
            super().run(max(due - self.match.clock, 0))
            carry_out()
        super().run(until - self.match.clock)
        if not self.match.waiting():
            for _, carry_out in self.handicap.release(math.inf):
                carry_out()

    def _pass_waived(self) -> None:
        match = self.match
        while (window := match.window) and not match.drafts:
            seat = next(iter(match.waiting()), None)
            if seat is None or self._waived.get(seat) != window.number:
                return
            match.submit(seat, (window.decline,))
            del self._waived[seat]

    def _put_back(self, seat: Seat) -> None:
        if (action := self.match.rules.put_back) and action in self.match.legal(seat):
            self.match.submit(seat, (action,))

    def _report_afresh(self) -> None:
        for link in self.links:
            link.reported_for = None
