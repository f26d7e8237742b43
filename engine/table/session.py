"""A match as one screen follows it: what has been shown, the log, and the opponents' turns."""

from collections.abc import Iterable
from concurrent.futures import Future
from typing import Any

from engine.ai.play_out import IllegalMoveError
from engine.ai.worker import Thinker
from engine.catalogue.edition import Edition
from engine.catalogue.setup import Setup
from engine.catalogue.words import Line
from engine.core.driver import Driver, Due
from engine.core.match import Entry, Match
from engine.core.port import Frame, SeatPort
from engine.core.rules import ONLOOKER, Event, Seat, Steps, WindowOpened
from engine.core.undo import undo_point
from engine.host.opponents import Opponents
from engine.host.seating import Seating
from engine.storage.save import Save


class Session:
    """Made on a freshly dealt match; `resume` plays an earlier log into it."""

    def __init__(
        self,
        edition: Edition,
        setup: Setup,
        match: Match,
        thinker: Thinker,
        *,
        watching: bool = False,
    ) -> None:
        self._watching = watching
        self.edition, self.setup, self.match, self.thinker = edition, setup, match, thinker
        self.words = edition.words(match.rules, setup.players)
        self.port = SeatPort(match, ONLOOKER, listen=True)
        self.seating = Seating(match, self.port, lambda: self.humans, edition.game.has_secrets)
        self.opponents = Opponents(edition, setup, match, thinker)
        self.view: Any = self.port.view()  # as shown, which may be behind the match
        self.event: Event | None = None
        self.log: list[Line] = []
        self.driver: Driver | None = None
        self._queue: Iterable[Due] = ()
        self._thought: tuple[Seat, int, Future[Steps]] | None = None
        self._ending: Future[list[Entry]] | None = None
        self._redrafts: list[tuple[Seat, int, Steps]] = []  # whose, when, and the draft before

    @property
    def humans(self) -> list[Seat]:
        """Those who may move; in a replay, nobody."""
        seats = () if self._watching else self.setup.humans
        return [seat for seat in seats if seat not in self.match.resigned]

    @property
    def humans_are_out(self) -> bool:
        return all(self.match.rules.is_out(self.match.state, seat) for seat in self.humans)

    @property
    def skipping(self) -> bool:
        return self._ending is not None

    def resume(self, save: Save) -> None:
        save.play_into(self.match)
        self._queue = save.queue
        self.seating.reset()
        self.match.pass_forced()
        self.catch_up()

    def save(self) -> Save:
        queue = self.driver.queue if self.driver else self._queue
        return Save.of(self.edition, self.setup, self.match, queue)

    def next_frame(self) -> Frame:
        frame = self.port.frames.popleft()
        self.event, self.view = frame
        if not isinstance(frame.event, WindowOpened):
            # Several humans read one log, so it holds only what all of them may know.
            shared = len(self.setup.humans) > 1 and not self._watching
            event = self.match.rules.redact(frame.event, ONLOOKER) if shared else frame.event
            if line := self.words.event(event):
                self.log.append(line)
        return frame

    def catch_up(self) -> None:
        """Take in all that has happened, showing none of it."""
        while self.port.frames:
            self.next_frame()
        self.view = self.port.view()

    def run_race(self, ms: int) -> None:
        if self.driver is None:
            bots = self.edition.bots(self.match.rules, self.setup)
            racers = {seat: bot for seat, bot in bots.items() if seat not in self.humans}
            self.driver = Driver(self.match, racers, self._queue)
        self.driver.advance(ms)

    def run_opponents(self, *, paused_enough: bool, beat_ms: int) -> bool:
        """Start an opponent thinking, or take its answer. Gives whether one has moved."""
        match = self.match
        if self._ending:
            return self._take_ending(self._ending)
        seat = next((seat for seat in match.waiting() if seat not in self.humans), None)
        if seat is None:
            return False
        window = match.window
        if self._thought is None or self._thought[:2] != (seat, len(match.log)):
            # All who are asked must answer within the one beat, or the pause would tell.
            seconds = beat_ms / 1000 * 0.5 / len(window.asked) if window else None
            self._thought = seat, len(match.log), self.opponents.ask(seat, seconds=seconds)
        _, position, answer = self._thought
        unseen = window or match.secret or seat in match.drafts
        if not answer.done() or not (paused_enough or unseen):
            return False
        self._thought = None
        if refusal := SeatPort(match, seat).submit(answer.result(), position):
            raise IllegalMoveError(f"seat {seat} chose {answer.result()}: {refusal}")
        return True

    def skip_to_the_end(self) -> None:
        self._ending = self._ending or self.opponents.finish()

    @property
    def can_undo(self) -> bool:
        return bool(self.port.draft) or self._redrafted or self._undo_point() is not None

    @property
    def _redrafted(self) -> bool:
        now = (self.port.viewer, self.port.position)
        return bool(self._redrafts) and self._redrafts[-1][:2] == now

    def redraft(self, steps: Steps) -> None:
        port = self.port
        if steps != port.draft:
            self._redrafts.append((port.viewer, port.position, port.draft))
            port.revise(steps)

    def undo(self) -> None:
        if self._redrafted and self.port.viewer in self.match.waiting():
            self.port.revise(self._redrafts.pop()[2])
        elif self.port.draft and self.match.secret and self.port.viewer in self.match.waiting():
            self.port.revise(())  # half of a resumed draft might be no orders at all
        elif self.port.draft:
            self.port.revise(self.port.draft[:-1])
        elif (position := self._undo_point()) is not None:
            self._redrafts.clear()
            self.stop_thinking()
            self.log.clear()
            self.port.frames.clear()
            self.match.rewind(position)
            self.catch_up()
            self.event = None

    def resign(self, seat: Seat) -> None:
        """An opponent plays on for the seat, unless no human is left to play against."""
        self.match.resign(seat, ends_game=self.humans == [seat])
        self.catch_up()
        if self.humans:
            self.seating.reset()
            self.match.pass_forced()

    def stop_thinking(self) -> None:
        if self._thought:
            self._thought[2].cancel()
        self._thought = None

    def _undo_point(self) -> int | None:
        if self.port.viewer not in self.humans or self.skipping:
            return None
        return undo_point(self.match, self.port.viewer, practice=self.setup.practice)

    def _take_ending(self, ending: Future[list[Entry]]) -> bool:
        if not ending.done():
            return False
        self._ending = None
        self.match.drop_drafts()
        self.match.replay(ending.result())
        self.catch_up()
        return True
