"""The host of a game being played: the opponents, undo, resigning, penalties and saving."""

from collections import defaultdict
from dataclasses import replace
from typing import Final

from engine.ai.review.analysis import Analysis
from engine.ai.worker import Thinker
from engine.catalogue.edition import Edition
from engine.catalogue.setup import Setup
from engine.core.match import Match
from engine.core.rules import GAME_OVER, NOT_YOUR_MOVE, Refusal, Seat, Steps
from engine.host import messages as m
from engine.host.autosave import Autosave
from engine.host.host import Host
from engine.host.link import Link
from engine.host.opponents import Opponents
from engine.host.takebacks import Takebacks
from engine.storage.save import Save

NO_UNDO: Final = Refusal("no_undo")
_COACHED_A_FRAME: Final = 12  # actions, as it catches up with a game that was resumed
_MOST_PENALTIES: Final = 3  # that a run of misclicks adds up to


class PlayHost(Host):
    def __init__(self, edition: Edition, setup: Setup, match: Match, thinker: Thinker) -> None:
        super().__init__(edition, setup, match, edition.game.beat_ms)
        self.opponents = Opponents(edition, setup, match, thinker)
        self.autosave: Autosave | None = None
        # It tells no client anything: the review takes it over once the game has ended.
        self.analysis: Analysis | None = None
        if thinker.has_spare_time and setup.humans and not match.rules.race:
            coach = edition.coach(match.rules, thinker.budget)
            self.analysis = Analysis(coach, match, thinker, setup.humans)
        self._takebacks = Takebacks(match, practice=setup.practice)
        self._held_until: defaultdict[Seat, int] = defaultdict(int)
        self._misclicks: defaultdict[Seat, int] = defaultdict(int)  # since the seat's last move

    def resume(self, save: Save) -> None:
        """Bring the match from the save's deal to where the game stood."""
        with self.jump():
            save.play_into(self.match)
        self.opponents.queue = save.queue

    def save(self) -> Save:
        return Save.of(self.edition, self.setup, self.match, self.opponents.queue)

    def seat(self, link: Link) -> None:
        self._pass_forced()

    def obey(self, link: Link, request: m.Request) -> Refusal | None:
        seating = link.seating
        match request:
            case m.Submit(steps):
                return self._submit(seating.viewer, steps)
            case m.Revise(steps):
                return self._takebacks.revise(seating.viewer, steps)
            case m.Undo():
                return self._undo(seating.viewer)
            case m.Resign(seat) if seat in seating.humans:
                return self._resign(link, seat)
            case m.SkipToEnd() if self._humans_are_out() and self.match.waiting():
                self.opponents.skip_to_the_end()
            case m.Admit():
                seating.admit()
            case m.Respond(seat):
                seating.respond(seat)
            case m.Gather():
                seating.gather()
            case _:
                return NOT_YOUR_MOVE
        return None

    def run(self, ms: int) -> None:
        match, opponents = self.match, self.opponents
        if self.analysis:
            self.analysis.advance(_COACHED_A_FRAME)
        if not match.waiting():
            return
        if match.rules.race:
            opponents.race(ms)
            return
        match.clock += ms
        if opponents.skipping:
            if (rest := opponents.ending()) is not None:
                with self.jump():
                    match.drop_drafts()
                    match.replay(rest)
        elif not opponents.take_turn(watched=self.watched) and self.watched:
            for link in self.links:
                link.seating.settle()

    def publish(self) -> None:
        if self.autosave:
            self.autosave.keep()
        super().publish()

    def report(self, link: Link) -> None:
        super().report(link)
        if self.match.outcome:
            link.update(self.record())

    def status(self, link: Link) -> m.Status:
        viewer, skipping = link.seating.viewer, self.opponents.skipping
        plays = viewer in link.seating.humans and not skipping
        return replace(
            super().status(link),
            held_until=self._held_until[viewer],
            may_undo=plays and self._takebacks.is_open(viewer),
            skipping=skipping,
        )

    def close(self, *, trusted: bool = True) -> None:
        self.opponents.stop_thinking()
        if self.analysis:
            self.analysis.stop()
        if self.autosave:
            if trusted:
                self.autosave.keep(now=True)
            self.autosave.release()

    def _submit(self, seat: Seat, steps: Steps) -> Refusal | None:
        match = self.match
        if match.rules.race:
            # Each misclick starts a longer delay, so that trying every key in turn gets nowhere.
            if (refusal := match.refusal(seat, steps)) and (ms := match.rules.penalty_ms(refusal)):
                self._misclicks[seat] = min(self._misclicks[seat] + 1, _MOST_PENALTIES)
                self._held_until[seat] = match.clock + ms * self._misclicks[seat]
            elif not refusal and match.clock < self._held_until[seat]:
                return m.TOO_HASTY
            elif not refusal:
                self._misclicks[seat] = 0
        return match.submit(seat, steps)

    def _undo(self, seat: Seat) -> Refusal | None:
        if self.opponents.skipping:
            return NO_UNDO
        if self._takebacks.undo_draft(seat):
            return None
        if (point := self._takebacks.point(seat)) is None:
            return NO_UNDO
        self.opponents.stop_thinking()
        with self.jump(from_the_deal=True):
            self._takebacks.rewind(point)
        return None

    def _resign(self, link: Link, seat: Seat) -> Refusal | None:
        """An opponent plays on for the seat, unless no human is left to play against."""
        if self.match.outcome:
            return GAME_OVER
        with self.jump():
            self.match.resign(seat, ends_game=self.opponents.humans == [seat])
            link.seating.reset()
            self._pass_forced()
        return None

    def always_asked(self) -> frozenset[Seat]:
        return frozenset(seat for link in self.links for seat in link.seating.asked_openly)

    def _pass_forced(self) -> None:
        self.match.always_asked = self.always_asked()
        if self.match.waiting():
            self.match.pass_forced()

    def _humans_are_out(self) -> bool:
        match = self.match
        out = all(match.rules.is_out(match.state, seat) for seat in self.opponents.humans)
        return out and not match.rules.race
