"""A puzzle set up on its own cards, ready to be played and to judge an answer."""

import json
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Final, NamedTuple

from engine.ai.review.examiner import SAME, Dig, Digger, Examiner
from engine.career.puzzles.notation import read_log, read_move
from engine.career.puzzles.puzzle import Collection, Puzzle
from engine.catalogue.edition import Edition
from engine.catalogue.options import SetupError
from engine.catalogue.words import Reason, Words
from engine.content.errors import ContentError, RecordError
from engine.content.records import plain_to_record
from engine.core.chance import ChanceError
from engine.core.match import LogError, Match
from engine.core.rules import Seat, Steps
from engine.storage.save import Heading, Save

_CLOCK_MS: Final = 60_000  # long after whatever a race's table would still be reacting to


class Judgement(NamedTuple):
    steps: Steps
    wins: float | None  # none if it could not be judged
    right: bool


@dataclass(frozen=True)
class PuzzlePosition:
    puzzle: Puzzle
    save: Save
    answers: tuple[Judgement, ...]  # the best first, and then the tempting one
    dig: Dig | None

    @property
    def seat(self) -> Seat:
        return self.save.setup.humans[0]

    @cached_property
    def view(self) -> Any:
        return self._match.view(self.seat)

    @cached_property
    def words(self) -> Words[Any, Any]:
        return self.save.edition.words(self._match.rules, self.save.setup.players)

    @property
    def secret(self) -> bool:
        return self._match.secret

    @cached_property
    def examiner(self) -> Examiner | Digger:
        return self.save.edition.examiner(self._match.rules)

    @property
    def digger(self) -> Digger:
        assert isinstance(self.examiner, Digger)
        return self.examiner

    def judge(self, steps: Steps) -> Judgement:
        """A move that is not written down is measured against the answer, there and then."""
        if known := next((each for each in self.answers if each.steps == steps), None):
            return known
        # The player's own mistakes were found by the coach, so its measure is theirs.
        edition, own = self.save.edition, self.puzzle.missed is not None
        examiner = Examiner(edition.guide(self._match.rules)) if own else self.examiner
        assert isinstance(examiner, Examiner)
        moves = [steps, *(each.steps for each in self.answers)]
        worth, *worths = examiner.worths(self.view, self.seat, moves)
        best = self.answers[0].wins
        if worth is None or worths[0] is None or best is None:
            return Judgement(steps, None, right=False)
        for twin, its_worth in zip(self.answers, worths, strict=True):
            if its_worth is not None and abs(worth - its_worth) < SAME:
                return twin._replace(steps=steps)
        behind = worths[0] - worth
        return Judgement(steps, min(max(best - behind, 0), 1), behind < self.puzzle.slack)

    def why(self, given: Judgement | None = None) -> tuple[Reason | None, Judgement | None]:
        """And the move that it speaks against: the `given` one, if a reason can be named."""
        if self.dig:
            return Reason(*self.digger.explain(self.view, self.dig)), None
        best, tempting, *_ = self.answers
        for foil in (given, tempting) if given and given.wins is not None else (tempting,):
            if reason := self.words.versus(self.view, best.steps, foil.steps):
                return reason, foil
        return None, tempting

    @cached_property
    def _match(self) -> Match:
        match = self.save.deal()
        self.save.play_into(match)
        return match

    def _rehearse(self) -> None:
        """Raises `RecordError` unless every move can be played, and a line reaches its card."""
        match, seat = self._match, self.seat
        if seat not in match.waiting():
            raise RecordError("after this log the human is not to move", "log")
        if match.rules.race != bool(self.dig) or (self.dig and not self.save.edition.game.examiner):
            raise RecordError("a race's puzzle has a 'goal', and any other has 'moves'")
        for place, (steps, _, _) in enumerate(self.answers):
            whole = [*map(match.rules.partial, steps)] == [True] * (len(steps) - 1) + [False]
            if not whole or match.refusal(seat, steps):
                raise RecordError("this is not one whole move that can be played", "moves", place)
        if self.dig:
            played = replace(self)._match
            for place, steps in enumerate(self.dig.line):
                if self.digger.played(played.view(seat), self.dig.goal):
                    raise RecordError("the goal has been played before this move", "line", place)
                if played.submit(seat, steps):
                    raise RecordError("this move cannot be played", "line", place)
            if not self.digger.played(played.view(seat), self.dig.goal):
                raise RecordError("this line does not play the goal", "line")
            self.why()  # which needs the goal to lie face up


def set_up(edition: Edition, collection: Collection, puzzle: Puzzle) -> PuzzlePosition:
    """Only the edition's words and pictures are used. Raises `RecordError`."""
    game = edition.game
    if puzzle.rules_version > game.rules_version:
        raise RecordError("it is played by the rules of a newer Nova Table", "rules_version")
    content = _content(game.content, collection.box_of(puzzle))
    edition, place = replace(edition, content=content, weights=None), "log"
    try:
        log, place = read_log(game.actions, puzzle.log), "moves"
        best = puzzle.moves[0].wins if puzzle.moves else 0
        answers = tuple(
            Judgement(
                read_move(game.actions, each.play), each.wins, best - each.wins <= puzzle.slack
            )
            for each in puzzle.moves
        )
        place = "line"
        line = tuple(read_move(game.actions, move) for move in puzzle.line)
    except RecordError as fault:
        raise RecordError(fault.problem, place) from None
    try:
        heading = Heading(game.id, edition.settle_stored(puzzle.setup), clock=_CLOCK_MS)
        save = Save(edition, heading, puzzle.rules_version, log, puzzle.chance or {})
        dig = Dig(puzzle.goal, line) if puzzle.goal is not None and line else None
        position = PuzzlePosition(puzzle, save, answers, dig)
        position._rehearse()
    except RecordError:
        raise
    except (SetupError, LogError, ChanceError) as error:
        raise RecordError(str(error), "setup" if isinstance(error, SetupError) else "log") from None
    except (LookupError, ValueError, AssertionError, StopIteration) as error:
        raise RecordError(f"this does not make a position ({error!r})") from None
    return position


@lru_cache(maxsize=8)
def _content(kind: type, box: str) -> object:
    try:
        return plain_to_record(kind, json.loads(box), "")
    except (ValueError, RecursionError):
        raise RecordError("its box is cut short, or not JSON", "box") from None
    except ContentError as fault:
        raise RecordError(f"in its box: {fault.problem}", "box") from None
