"""The host of a lesson: a stacked deal, where only the scripted move is taken."""

from dataclasses import replace
from itertools import accumulate, takewhile

from engine.catalogue.lesson import PUPIL, Lesson, Scripted, pass_unless_cue
from engine.core.rules import NOT_YOUR_MOVE, Action, Refusal, Seat, Steps
from engine.host.host import Host
from engine.host.link import Link
from engine.host.messages import Request, Revise, Status, StepBy, Submit, Teaching, Undo
from engine.host.takebacks import Takebacks


class LessonHost(Host):
    """After the last step it sends the record, so that the game can be played on."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson.edition, lesson.setup, lesson.deal())
        self.number = 0  # of the step being shown
        self._steps = lesson.steps
        self._script = [cue for step in lesson.steps for cue in step.play]
        self._ends = list(accumulate(len(step.play) for step in lesson.steps))
        self._takebacks = Takebacks(self.match, practice=False)
        self._beginnings: list[tuple[int, dict[Seat, Steps]]] = [
            (0, {})
        ]  # each step's log and drafts

    @property
    def pending(self) -> list[Scripted]:
        """What is still to be played in this step. A draft counts only while it is on script."""
        seats = range(len(self.setup.players))
        given = {seat: [*self._logged(seat), *self.match.drafts.get(seat, ())] for seat in seats}
        script = self._script[: self._ends[self.number]]
        for index, (seat, action) in enumerate(script):
            if given[seat][:1] != [action]:
                return script[index:]
            del given[seat][0]
        return []

    def obey(self, link: Link, request: Request) -> Refusal | None:
        """The rules speak first, so that a wrong try teaches too."""
        match, teaching = self.match, self._teaching()
        match request:
            case Submit(steps):
                return (
                    match.refusal(PUPIL, steps)
                    or teaching.refusal(match.rules, (*self.draft_of(link), *steps))
                    or match.submit(PUPIL, steps)
                )
            case Revise(steps):
                return (
                    match.draft_refusal(PUPIL, steps)
                    or teaching.refusal(match.rules, steps, redraft=True)
                    or self._takebacks.revise(PUPIL, steps)
                )
            case Undo() if self._takebacks.undo_draft(PUPIL):
                return None
            case StepBy(1) if teaching.awaits_next:
                self._go_on(link)
                return None
            case StepBy(-1) if self.number:
                self._go_back(link)
                return None
        return NOT_YOUR_MOVE

    def run(self, ms: int) -> None:
        match = self.match
        match.clock += ms
        if not self.watched:
            return
        if pending := self.pending:
            seat, action = pending[0]
            if seat != PUPIL:
                match.submit(seat, (action,))
        elif self._moves_on_by_itself():
            self._go_on(self.links[0])

    def publish(self) -> None:
        match = self.match
        while match.window and (pending := self.pending) and pass_unless_cue(match, pending[0]):
            pass
        super().publish()

    def report(self, link: Link) -> None:
        super().report(link)
        link.update(self._teaching())

    def status(self, link: Link) -> Status:
        return replace(super().status(link), may_undo=bool(self.draft_of(link)))

    def _teaching(self) -> Teaching:
        step, pending = self._steps[self.number], self.pending
        guide = tuple(cue.action for cue in takewhile(lambda cue: cue.seat == PUPIL, pending))
        awaits_next = not pending and not self._moves_on_by_itself()
        count, script = len(self._steps), self._pupils_part()
        return Teaching(self.number, count, step.say, step.spot, guide, script, awaits_next)

    def _go_on(self, link: Link) -> None:
        if self.number + 1 == len(self._steps):
            link.tell(self.record())
            return
        # Whatever was drafted beyond the script would stand in the next step's way.
        if len(draft := self.draft_of(link)) > len(part := self._pupils_part()):
            self.match.revise(PUPIL, draft[: len(part)])
        self.number += 1
        self._beginnings.append((len(self.match.log), dict(self.match.drafts)))
        link.reported_for = None

    def _go_back(self, link: Link) -> None:
        """To the beginning of the step before, which is then played again."""
        self.number -= 1
        del self._beginnings[-1]
        logged, drafts = self._beginnings[-1]
        with self.jump(from_the_deal=True):
            self._takebacks.rewind(logged)
            for seat, draft in drafts.items():
                self.match.revise(seat, draft)
        link.reported_for = None

    def _moves_on_by_itself(self) -> bool:
        last = self.number + 1 == len(self._steps)
        return not last and any(cue.seat == PUPIL for cue in self._steps[self.number].play)

    def _pupils_part(self) -> tuple[Action, ...]:
        script = self._script[: self._ends[self.number]]
        return tuple(cue.action for cue in script if cue.seat == PUPIL)[len(self._logged(PUPIL)) :]

    def _logged(self, seat: Seat) -> list[Action]:
        """Without passes, or cards that were lifted and put back."""
        actions: list[Action] = []
        for entry, mark in zip(self.match.log, self.match.marks, strict=True):
            if entry.seat == seat and entry.action == self.match.rules.put_back:
                actions.pop()
            elif entry.seat == seat and not mark.passed:
                actions.append(entry.action)
        return actions
