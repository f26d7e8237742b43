"""The host of a stored game: it plays, pauses, steps and seeks, for any viewer."""

from bisect import bisect_left, bisect_right
from dataclasses import replace

from engine.core.rules import ALL_OPEN, NOT_YOUR_MOVE, ONLOOKER, Refusal, Viewer
from engine.host.host import Host
from engine.host.link import Link
from engine.host.messages import Playback, Request, Seek, SetPlaying, Status, StepBy
from engine.storage.save import Save


class ReplayHost(Host):
    def __init__(self, save: Save) -> None:
        super().__init__(save.edition, save.setup, save.deal())
        self.playing = True
        self._save = save
        whole = save.deal()
        whole.replay(save.log)
        # Whole moves: never inside a draft, and never just before a pass.
        marks = whole.marks
        ends = (at for at in range(1, len(marks)) if not (marks[at - 1].held or marks[at].passed))
        self.stops = sorted({0, *ends, len(marks)})
        self._passes = {at for at, mark in enumerate(marks) if mark.passed}
        humans, seats = save.setup.humans, range(len(save.setup.players))
        # An unfinished game keeps its secrets from those who are still to play it.
        unfinished = humans if len(humans) == 1 else (ONLOOKER,)
        finished = save.heading.winners is not None
        self.viewers: tuple[Viewer, ...] = (*seats, ALL_OPEN) if finished else unfinished

    @property
    def at(self) -> int:
        return len(self.match.log)

    def seat(self, link: Link) -> None:
        first = next(iter(self.setup.humans), None)
        link.seating.look_as(first if first in self.viewers else self.viewers[-1])

    def obey(self, link: Link, request: Request) -> Refusal | None:
        match request:
            case Seek(at, viewer, passes_too) if viewer in (None, *self.viewers):
                link.seating.look_as(link.seating.viewer if viewer is None else viewer)
                self._seek(at if passes_too and at in self._passes else self._stop_near(at))
            case StepBy(way):
                self.playing = False
                if way < 0:
                    self._seek(self.stops[max(0, bisect_left(self.stops, self.at) - 1)])
                elif not self._ended:
                    self._play_next()
            case SetPlaying(playing):
                if playing and self._ended:
                    self._seek(0)
                self.playing = playing
            case _:
                return NOT_YOUR_MOVE
        return None

    def run(self, ms: int) -> None:
        if not self.playing:
            return
        match, log = self.match, self._save.log
        if match.rules.race:
            until = match.clock + ms
            while not self._ended and log[self.at].time <= until:
                self._play_next()
            match.clock = until
        elif self.watched and not self._ended:
            self._play_next()
        if self._ended:
            self.playing = False
            match.changes += 1

    def report(self, link: Link) -> None:
        super().report(link)
        link.update(Playback(self.at, len(self._save.log), self.playing, self.viewers))

    def status(self, link: Link) -> Status:
        return replace(super().status(link), running=self.playing and self.match.rules.race)

    @property
    def _ended(self) -> bool:
        return self.at == len(self._save.log)

    def _stop_near(self, at: int) -> int:
        return min(self.stops, key=lambda stop: abs(stop - at))

    def _seek(self, at: int) -> None:
        with self.jump(from_the_deal=True):
            self.match.restart(self._save.chance)
            self.match.replay(self._save.log[:at])

    def _play_next(self) -> None:
        stop = self.stops[bisect_right(self.stops, self.at)]
        self.match.replay(self._save.log[self.at : stop])
