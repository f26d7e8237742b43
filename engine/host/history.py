"""What a review may know of a stored game."""

from collections.abc import Callable, Generator
from typing import Final, NamedTuple

from engine.ai.guide import shares
from engine.ai.review.analysis import Analysis
from engine.ai.review.race import RaceAppraisal, appraise_race
from engine.ai.review.summary import Appraisal, appraise
from engine.ai.worker import Thinker
from engine.catalogue.story import Incident
from engine.core.rules import ALL_OPEN, RESIGNED, UNFINISHED, Event, Seat, WindowOpened
from engine.storage.save import Save

_ACTIONS_A_FRAME: Final = 100
_RACED_A_FRAME: Final = 12  # fewer, as each may ask for a search


class Highlight(NamedTuple):
    position: int  # in the log, just before it
    incident: Incident


class History:
    """It is worked out a little in each frame. `analysis` is what was done during the game."""

    def __init__(self, save: Save, thinker: Thinker, analysis: Analysis | None = None) -> None:
        self.save = save
        self.highlights: list[Highlight] = []
        self.when_whole: dict[Seat, Callable[[], object]] = {}  # called once that review is
        self._match = match = save.deal()
        save.play_into(match)
        self.outcome, edition = match.outcome, save.edition
        self.analysis = analysis
        if analysis is None and not match.rules.race:
            self.analysis = Analysis(edition.coach(match.rules, thinker.budget), match, thinker, ())
        self._races: dict[Seat, RaceAppraisal] = {}
        self._racing: dict[Seat, Generator[int, None, RaceAppraisal]] = {}
        self._raced = 0
        # An unfinished game keeps its secrets, and a story hears them all.
        story, words = edition.game.story, edition.words(match.rules, save.setup.players)
        self._story = story(words) if story and self.outcome else None
        self._told = save.deal()
        self._told.listeners.append(self._hear)
        self._laps: list[int] = []  # for each action

    @property
    def unit(self) -> str | None:
        """What `lap` counts, if the game has a story."""
        return self._story.unit if self._story else None

    def lap(self, position: int) -> int:
        """The round or turn in which that action was taken."""
        return max(self._laps[min(position, len(self._laps) - 1)], 1) if self._laps else 1

    def advance(self, seat: Seat) -> None:
        """Work towards that seat's review. It never waits."""
        if self._story:
            for entry in self.save.log[len(self._laps) :][:_ACTIONS_A_FRAME]:
                self._laps.append(self._story.lap)
                self._told.replay([entry])
        if self.analysis:
            self.analysis.attend(seat)
            self.analysis.advance()
        elif seat not in self._races and (scout := self.save.edition.game.scout):
            if seat not in self._racing:
                match, log, end = self.save.deal(), self.save.log, self.save.heading.clock
                self._racing[seat] = appraise_race(
                    scout(match.rules), match, log, seat, end, self._match.stood_in
                )
            try:
                for _ in range(_RACED_A_FRAME):
                    self._raced = next(self._racing[seat])
            except StopIteration as ended:
                self._races[seat] = ended.value
        if seat in self.when_whole and self.progress(seat) >= 1:
            self.when_whole.pop(seat)()

    def progress(self, seat: Seat) -> float:
        """1 only once that seat's review is whole."""
        told = not self._story or len(self._laps) == len(self.save.log)
        if self.analysis:
            share = self.analysis.progress
        else:
            waiting = self.save.edition.game.scout and seat not in self._races
            share = self._raced / (len(self.save.log) + 1) if waiting else 1
        return share if told else min(share, 0.99)

    def appraisal(self, seat: Seat) -> Appraisal | RaceAppraisal | None:
        """As far as it has got; none while there is not even a plot."""
        if not self.analysis:
            return self._races.get(seat)
        if not self.analysis.glanced:
            return None
        outcome, seats = self.outcome, len(self.save.setup.players)
        result = None
        if outcome and outcome.ending not in (RESIGNED, UNFINISHED):
            result = None if seat in self.save.resigned else shares(outcome, seats)[seat]
        return appraise(self.analysis, seat, seats, len(self.save.log), result)

    def stop(self) -> None:
        if self.analysis:
            self.analysis.stop()

    def _hear(self, event: Event) -> None:
        if self._story and not isinstance(event, WindowOpened):
            view = self._told.view(ALL_OPEN)
            self._story.lap = self._story.lap_of(event, view)
            if incident := self._story.hear(event, view):
                self.highlights.append(Highlight(len(self._told.log) - 1, incident))
