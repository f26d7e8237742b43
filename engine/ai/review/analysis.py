"""The coach's way through a game, in the worker's spare time and off the frame loop."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from itertools import islice
from typing import Any, Final

from engine.ai.review.coach import TRIFLE, Coach, Decision, Verdict
from engine.ai.review.decisions import Trail
from engine.ai.worker import Thinker
from engine.core.match import Match
from engine.core.rules import Seat

SUSPECTS: Final = 6  # of a seat's decisions, those that looked worst get a longer look
FEATS: Final = 2  # and so do those that looked best
_GRAVE: Final = 0.1  # a rival's move that looks so costly is studied too, if that is in doubt
_RIVALS_SUSPECTS: Final = 3
_BATCH: Final = 48
_TAIL: Final = 40  # decisions after a pupil's last that may still bear on its result
_STUDY_WEIGHT: Final = 40  # in glances, for the progress
_HUNG_SECONDS: Final = 30.0

_Key = tuple[int, Seat]


class Analysis:
    """A glance at every seat's decisions, and a study of the `pupils`' most telling ones.

    It follows a match as it is played or taken back, and comes to the same verdicts as it would
    on the finished game.
    """

    def __init__(
        self, coach: Coach, match: Match, thinker: Thinker, pupils: Iterable[Seat]
    ) -> None:
        self.decisions: list[Decision] = []
        self._coach, self._match, self._thinker = coach, match, thinker
        self._pupils = set(pupils)
        self._trail = Trail(match)
        self._unseen: dict[_Key, Decision] = {}
        self._put_off: list[Decision] = []
        self._since_pupil = 0
        self._glances: dict[_Key, Verdict | None] = {}  # none where it could not be judged
        self._studies: dict[_Key, Verdict] = {}
        self._asked: tuple[Future[Any], Callable[[Any], None]] | None = None
        self._idle = False

    @property
    def done(self) -> bool:
        return self._idle and self._trail.caught_up and not self._trail.lost

    @property
    def glanced(self) -> bool:
        """Every decision has had its first look, so the plot can be drawn."""
        return self._trail.caught_up and not self._unseen

    @property
    def progress(self) -> float:
        if self.done or not self._trail.caught_up:
            return float(self.done)
        most = (SUSPECTS + FEATS + _RIVALS_SUSPECTS) * len(self._pupils)
        left = most if self._unseen else len(self._unstudied())
        whole = len(self.decisions) - len(self._put_off) + _STUDY_WEIGHT * most
        return min(1 - (len(self._unseen) + _STUDY_WEIGHT * left) / max(whole, 1), 0.99)

    def attend(self, seat: Seat) -> None:
        """Make the seat a pupil."""
        if seat not in self._pupils:
            self._pupils.add(seat)
            self._start_over()

    def verdicts(self, seat: Seat) -> list[Verdict]:
        """In the order of play."""
        studied = {key: self._studies.get(key) for key in self._telling(seat)}
        return [studied.get(each.decision[:2]) or each for each in self._glanced_at(seat)]

    def is_own(self, decision: Decision) -> bool:
        """Whether the seat's player made it, and not an opponent who stood in for them."""
        log, seat = self._match.log, decision.seat
        entries = (at for at in range(decision.position, len(log)) if log[at].seat == seat)
        return not self._match.stood_in or next(entries, None) not in self._match.stood_in

    def studies(self, seat: Seat) -> list[Verdict]:
        return [self._studies[key] for key in self._telling(seat) if key in self._studies]

    def advance(self, actions: int = 200) -> bool:
        """Read on, take an answer if one has come, and ask the next question. It never waits."""
        if self.done:
            return False
        if self._trail.lost:
            self._start_over()
        if not self._trail.caught_up:
            self._idle = False
            for decision in self._trail.read(actions):
                self._note(decision)
        if self._asked:
            answer, take = self._asked
            if not answer.done():
                return False
            self._asked = None
            take(answer.result())
        self._ask()
        return True

    def stop(self) -> None:
        """Withdraw the question. The next `advance` asks it again."""
        if self._asked:
            self._asked[0].cancel()
        self._asked, self._idle = None, False

    def _start_over(self) -> None:
        """The verdicts are kept, for the decisions that are met again."""
        self.stop()
        self._trail, self.decisions, self._unseen = Trail(self._match), [], {}
        self._put_off, self._since_pupil = [], 0

    def _note(self, decision: Decision) -> None:
        key = decision[:2]
        self.decisions.append(decision)
        known = self._glances.get(key)
        if not known or known.decision != decision:
            self._glances.pop(key, None)
            self._studies.pop(key, None)
            self._put_off.append(decision)
        # Once the pupils are out, the rest of the game would only keep them waiting.
        self._since_pupil = 0 if decision.seat in self._pupils else self._since_pupil + 1
        if self._since_pupil <= _TAIL:
            self._unseen |= {each[:2]: each for each in self._put_off}
            self._put_off = []

    def _ask(self) -> None:
        later = self._thinker.when_idle
        if batch := list(islice(self._unseen.values(), _BATCH)):
            skim = partial(self._coach.skim, batch, frozenset(self._pupils))
            glances: Future[list[Verdict | None]] = later(skim, lambda: [None], _HUNG_SECONDS)
            self._asked = glances, partial(self._take_glances, batch)
        elif self._trail.caught_up and (waiting := self._unstudied()):
            first = waiting[0]
            study = later(partial(self._coach.study, first), lambda: first, _HUNG_SECONDS)
            self._asked = study, partial(self._studies.__setitem__, first.decision[:2])
        else:
            self._idle = True

    def _take_glances(self, batch: list[Decision], verdicts: list[Verdict | None]) -> None:
        for decision, verdict in zip(batch, verdicts, strict=False):
            del self._unseen[decision[:2]]
            self._glances[decision[:2]] = verdict and verdict._replace(decision=decision)

    def _glanced_at(self, seat: Seat) -> list[Verdict]:
        glances = (self._glances.get(each[:2]) for each in self.decisions if each.seat == seat)
        return [verdict for verdict in glances if verdict]

    def _telling(self, seat: Seat) -> dict[_Key, Verdict]:
        if seat not in self._pupils:
            return {key: each for key, each in self._rivals_suspects().items() if key[1] == seat}
        own = (verdict for verdict in self._glanced_at(seat) if self.is_own(verdict.decision))
        ranked = sorted(own, key=lambda verdict: verdict.edge.mean)
        worst = [each for each in ranked[::-1][:SUSPECTS] if each.edge.mean > TRIFLE / 2]
        best = [each for each in ranked[:FEATS] if each.edge.mean < 0]
        return {verdict.decision[:2]: verdict for verdict in worst + best}

    def _rivals_suspects(self) -> dict[_Key, Verdict]:
        glances = (self._glances.get(d[:2]) for d in self.decisions if d.seat not in self._pupils)
        doubtful = [each for each in glances if each and each.cost >= _GRAVE and not each.clear]
        doubtful.sort(key=lambda verdict: -verdict.cost)
        return {verdict.decision[:2]: verdict for verdict in doubtful[:_RIVALS_SUSPECTS]}

    def _unstudied(self) -> list[Verdict]:
        telling = [pair for seat in sorted(self._pupils) for pair in self._telling(seat).items()]
        telling += self._rivals_suspects().items() if self._pupils else ()
        return [verdict for key, verdict in telling if key not in self._studies]
