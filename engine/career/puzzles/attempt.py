"""The host of a puzzle. It keeps no save and sends no record, so nothing counts it as a game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final, Literal

from engine.ai.bot import Budget
from engine.ai.review.coach import whole_move
from engine.ai.review.examiner import Examiner
from engine.career.puzzles.position import Judgement, PuzzlePosition
from engine.core.chance import Rng
from engine.core.rules import NOT_YOUR_MOVE, Refusal, Steps
from engine.host.client import Client
from engine.host.host import Host
from engine.host.link import Link
from engine.host.local import join
from engine.host.messages import Request, Revise, Status, Submit, Undo
from engine.host.takebacks import Takebacks

Stage = Literal["open", "wrong", "solved", "shown"]

_SHOWN_EVERY_MS: Final = 900


class Attempt(Host):
    """`on_stage` hears of each stage but the first, as soon as it is reached."""

    def __init__(self, position: PuzzlePosition, on_stage: Callable[[Stage], object]) -> None:
        save = position.save
        super().__init__(save.edition, save.setup, save.deal())
        self.position, self._on_stage = position, on_stage
        self.stage: Stage = "open"
        self.given: Judgement | None = None  # the latest
        self.missed: Judgement | None = None  # the latest wrong one
        self._takebacks = Takebacks(self.match, practice=False)
        self._to_show: list[Steps] = []
        self._waited_ms = 0
        with self.jump():
            save.play_into(self.match)
        self.client: Client = join(self, (position.seat,))

    @property
    def at_start(self) -> bool:
        return len(self.match.log) == len(self.position.save.log)

    @property
    def moves_made(self) -> int:
        """In a race. A card that is put back has not moved."""
        steps = [entry.action for entry in self.match.log[len(self.position.save.log) :]]
        return sum(landing != self.match.rules.put_back for landing in steps[1::2])

    @property
    def went_another_way(self) -> bool:
        """Whether a race's line was solved with other cards, or in another order."""
        dig, made = self.position.dig, self.match.log[len(self.position.save.log) :]
        if self.stage != "solved" or not dig:
            return False
        moves = zip(made[::2], made[1::2], strict=False)
        lifts = [lift.action for lift, end in moves if end.action != self.match.rules.put_back]
        return lifts != [lift for lift, *_ in dig.line]

    def retry(self) -> None:
        self.stage, self.given, self._to_show = "open", None, []
        self.look_back()

    def reveal(self) -> None:
        """A race's line is played out, and any other answer is left for the screen to draw."""
        dig = self.position.dig
        self._to_show, self._waited_ms = list(dig.line) if dig else [], 0
        self._reach("shown")
        self.look_back()

    def look_back(self) -> None:
        with self.jump(from_the_deal=True):
            self._takebacks.rewind(len(self.position.save.log))
        self.publish()

    def obey(self, link: Link, request: Request) -> Refusal | None:
        seat = self.position.seat
        match request if self.stage == "open" else None:
            case Submit(steps):
                refusal = self.match.submit(seat, self._asked_part(steps))
            case Revise(steps):
                refusal = self._takebacks.revise(seat, steps)
            case Undo() if self._takebacks.undo_draft(seat):
                return None
            case _:
                return NOT_YOUR_MOVE
        if not refusal:
            self._judge_the_line() if self.position.dig else self._judge_the_move()
        return refusal

    def run(self, ms: int) -> None:
        self.match.clock += ms
        self._waited_ms += ms
        if self._to_show and self._waited_ms >= _SHOWN_EVERY_MS:
            self._waited_ms = 0
            self.match.submit(self.position.seat, self._to_show.pop(0))

    def status(self, link: Link) -> Status:
        status = super().status(link)
        if self.stage == "open":
            return replace(status, may_undo=bool(status.draft))
        return replace(status, to_move=False, legal=())

    def _asked_part(self, steps: Steps) -> Steps:
        """A gesture may settle the next decision too, which must not be praised unjudged."""
        whole = (n for n, step in enumerate(steps, 1) if not self.match.rules.partial(step))
        return steps if self.position.dig else steps[: next(whole, None)]

    def _judge_the_line(self) -> None:
        position, match = self.position, self.match
        assert position.dig is not None
        if position.digger.played(match.view(position.seat), position.dig.goal):
            self._reach("solved")
        elif self.moves_made >= len(position.dig.line):
            self._reach("wrong")

    def _judge_the_move(self) -> None:
        match, seat = self.match, self.position.seat
        steps = [entry.action for entry in match.log[len(self.position.save.log) :]]
        steps += match.drafts.get(seat, ())
        if False not in (partial := [*map(match.rules.partial, steps)]):
            return
        self.given = self.position.judge(tuple(steps[: partial.index(False) + 1]))
        self.missed = self.missed if self.given.right else self.given
        self._let_it_happen(self.given.steps)
        self._reach("solved" if self.given.right else "wrong")

    def _let_it_happen(self, move: Steps) -> None:
        """Secret orders meet the reply that tests them most. Nobody answers any other move."""
        match, position, examiner = self.match, self.position, self.position.examiner
        assert isinstance(examiner, Examiner)
        for rival in match.waiting() if match.drafts else ():
            reply = examiner.retort(position.view, position.seat, move) or whole_move(
                self.edition.stand_in, match.rules, rival, match.view(rival), Budget(8), Rng()
            )
            match.submit(rival, reply)
        while (window := match.window) and match.waiting() not in ((), (position.seat,)):
            match.submit(match.waiting()[0], (window.decline,))

    def _reach(self, stage: Stage) -> None:
        self.stage = stage
        self._on_stage(stage)
