"""The coach's way through a whole game, one decision at a time and off the frame loop."""

from collections.abc import Generator, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Final

from engine.ai.bot import Budget
from engine.ai.review.coach import Coach, Decision, Verdict
from engine.ai.worker import Thinker

MISTAKES: Final = 3
SUSPECTS: Final = 8  # the decisions that get a second, longer look
GLANCE: Final = 120  # simulations
STUDY: Final = 900
_SLOWEST: Final = 300  # simulations a second; a slower search is cut short by the clock
_HUNG_SECONDS: Final = 30.0


class Analysis:
    """A glance at every decision, then a study of those that looked worst."""

    def __init__(self, coach: Coach, decisions: Sequence[Decision], thinker: Thinker) -> None:
        self.decisions = decisions
        self.glances: list[Verdict] = []
        self.mistakes: list[Verdict] = []  # costliest first, once it is done
        self.missed = 0  # decisions on which the worker failed
        self.progress = 0.0
        self._coach, self._thinker = coach, thinker
        self._work = self._all_the_work()
        self._asked: Future[Verdict | None] | None = None

    @property
    def done(self) -> bool:
        return self.progress >= 1

    def advance(self) -> bool:
        """Take an answer if one has come, and ask the next question. It never waits."""
        if self.done or (self._asked and not self._asked.done()):
            return False
        self._asked = next(self._work, None)
        return True

    def stop(self) -> None:
        if self._asked:
            self._asked.cancel()

    def _all_the_work(self) -> Generator[Future[Verdict | None], None, None]:
        whole = GLANCE * len(self.decisions) + STUDY * min(SUSPECTS, len(self.decisions)) + 1
        for decision in self.decisions:
            yield from self._judge(decision, GLANCE, self.glances)
            self.progress += GLANCE / whole
        # The worst of many noisy figures is too bad to be true, so each is measured afresh.
        studies: list[Verdict] = []
        for suspect in _costliest([v for v in self.glances if v.cost.mean > 0])[:SUSPECTS]:
            yield from self._judge(suspect.decision, STUDY, studies)
            self.progress += STUDY / whole
        self.mistakes = _costliest([verdict for verdict in studies if verdict.clear])[:MISTAKES]
        self.progress = 1.0

    def _judge(
        self, decision: Decision, simulations: int, verdicts: list[Verdict]
    ) -> Generator[Future[Verdict | None], None, None]:
        allowed = self._thinker.budget
        budget = Budget(
            min(simulations, allowed.simulations), allowed.seconds and simulations / _SLOWEST
        )
        job = partial(self._coach.judge, decision, budget)
        answer: Future[Verdict | None] = self._thinker.submit(job, lambda: None, _HUNG_SECONDS)
        yield answer
        if verdict := answer.result():
            verdicts.append(verdict)
        else:
            self.missed += 1


def _costliest(verdicts: list[Verdict]) -> list[Verdict]:
    return sorted(verdicts, key=lambda verdict: -verdict.cost.mean)
