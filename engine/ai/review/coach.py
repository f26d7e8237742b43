"""Judges a decision, knowing only what its seat knew then."""

import time
from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Final, NamedTuple

from engine.ai.bot import BotMaker, Budget
from engine.ai.guide import AnyGuide
from engine.ai.review.calibration import Calibration
from engine.ai.search import Estimate, Search
from engine.core.chance import Rng
from engine.core.rules import AnyRules, Seat, Steps

TRIFLE: Final = 0.02  # no evaluation is finer than this, however long it is sampled
SURE: Final = 2.5  # standard errors
_SAME: Final = 1e-9  # moves whose chances differ by less are one move in two forms
_GLANCE: Final = 60  # simulations, where the guide cannot tell without a search
_STUDY: Final = 300
_SLOWEST: Final = 500  # simulations a second; a slower search is cut short by the clock
_BATCH_SECONDS: Final = 0.1


class Decision(NamedTuple):
    """A whole move in which the seat had a choice. Secret orders share their round's start."""

    position: int  # in the log, just before the move
    seat: Seat
    view: Any
    played: Steps


class Verdict(NamedTuple):
    decision: Decision
    chance: float  # to win, with the best move
    other: Steps | None = None  # the best of the moves that were not played
    edge: Estimate = Estimate(0.0, 0.0)  # of that move over the one that was
    mattered: bool = True  # some move would have been a mistake
    asked: bool = True  # if not, the table made the move
    learnt: Hashable = None  # as the guide has it

    @property
    def cost(self) -> float:
        return max(self.edge.mean, 0.0)

    @property
    def clear(self) -> bool:
        """Whether the two moves differ by more than the coach's own noise."""
        return abs(self.edge.mean) >= max(TRIFLE, SURE * self.edge.error)

    @property
    def mistaken(self) -> bool:
        return self.clear and self.cost > 0

    @property
    def played_chance(self) -> float:
        return max(self.chance - self.cost, 0.0)

    @property
    def other_chance(self) -> float:
        return min(max(self.played_chance + self.edge.mean, 0.0), 1.0)


@dataclass(frozen=True)
class Coach:
    """The level of a chance always comes from the guide's glance, as calibrated.
    A longer look only measures the gap between two moves."""

    rules: AnyRules
    make_guide: Callable[[AnyRules], AnyGuide]  # sent to the worker in place of all its networks
    expert: BotMaker  # proposes a move where the guide has no glance
    most: Budget  # for one decision
    calibration: Calibration = field(default_factory=Calibration)

    @cached_property
    def _guide(self) -> AnyGuide:
        return self.make_guide(self.rules).for_coach()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_guide"}

    def chance(self, view: Any, seat: Seat, move: Steps) -> float:
        """To win from here. `move` is a good one, for a game that has to be searched."""
        rng = Rng("coach")
        if chances := self._glanced(view, seat, rng):
            return self._level(chances)
        if self.rules.partial(move[-1]):
            move = whole_move(self.expert, self.rules, seat, view, self._budget(_GLANCE), rng)
        move = move[: 1 + [*map(self.rules.partial, move)].index(False)]
        (trial,) = Search(self._guide, view, seat, rng).compare([move], self._budget(_GLANCE))
        return (sum(trial.results) + 0.5) / (len(trial.results) + 1)  # a few losses prove little

    def skim(self, decisions: Sequence[Decision], pupils: Collection[Seat]) -> list[Verdict | None]:
        """A glance at the first few, so that little is lost if the worker is called away."""
        began, verdicts = time.perf_counter(), []
        for decision in decisions:
            verdict = self.glance(decision, may_search=decision.seat in pupils)
            verdicts.append(verdict and verdict._replace(learnt=self._guide.learnt(decision.view)))
            if time.perf_counter() - began > _BATCH_SECONDS:
                break
        return verdicts

    def glance(self, decision: Decision, *, may_search: bool = True) -> Verdict | None:
        position, seat, view, played = decision
        rng = Rng("coach", position)
        state = self._guide.imagine(view, rng)
        chances = self._guide.glance(state, seat, rng) or {}
        own = chances.get(played)
        if chances and own is None:
            own = self._guide.glance_at(state, seat, played, rng)
        if own is not None and self._guide.unasked(view, played):
            return Verdict(decision, self._true(own), mattered=False, asked=False)
        if own is not None:
            best = self._level(chances)
            others = [move for move in chances if abs(chances[move] - own) > _SAME]
            if not others:
                return Verdict(decision, best, mattered=False)
            other = max(others, key=chances.__getitem__)
            gap = self._true(chances[other]) - self._true(own)
            mattered = best - self._true(min(own, *chances.values())) >= TRIFLE
            return Verdict(decision, best, other, Estimate(gap, self._guide.blur), mattered)
        if not may_search:
            return None
        other = max(chances, key=chances.__getitem__) if chances else self._proposal(decision, rng)
        own, edge = self._compared(decision, other, _GLANCE, rng)
        chance = self._level(chances) if chances else own + max(edge.mean, 0.0)
        return Verdict(decision, chance, None if other == played else other, edge)

    def study(self, verdict: Verdict) -> Verdict:
        """The worst of many noisy figures is too bad to be true, so it is measured afresh."""
        assert verdict.other is not None
        position, seat, view, _ = verdict.decision
        rng = Rng("study", position)
        own, edge = self._compared(verdict.decision, verdict.other, _STUDY, rng)
        # A move that lost in every deal must read as lost, whatever the glance had hoped.
        keeps_level = own > 0 and self._glanced(view, seat, rng)
        chance = verdict.chance if keeps_level else own + max(edge.mean, 0.0)
        return verdict._replace(chance=chance, edge=edge)

    def _level(self, chances: dict[Steps, float]) -> float:
        return self._true(max(chances.values()))

    def _true(self, chance: float) -> float:
        return self.calibration.true_chance(chance, self.rules.terms.seats)

    def _glanced(self, view: Any, seat: Seat, rng: Rng) -> dict[Steps, float]:
        return self._guide.glance(self._guide.imagine(view, rng), seat, rng) or {}

    def _compared(
        self, decision: Decision, other: Steps, simulations: int, rng: Rng
    ) -> tuple[float, Estimate]:
        """The chance after the played move, and the other's edge over it."""
        _, seat, view, played = decision
        moves, budget = list(dict.fromkeys([played, other])), self._budget(simulations)
        if chances := self._guide.work_out(view, seat, moves, budget):
            return chances[0], Estimate(chances[-1] - chances[0], 0.0)
        trials = Search(self._guide, view, seat, rng).compare(moves, budget)
        edge, error = trials[-1].lead_over(trials[0])
        error += 1 / max(len(trials[0].results), 1)  # a few worlds may all agree by luck
        return trials[0].chance.mean, Estimate(edge, error + self._guide.misjudgment(view))

    def _proposal(self, decision: Decision, rng: Rng) -> Steps:
        """The expert's move or, if that was played, the best that is found among the rest."""
        _, seat, view, played = decision
        move = whole_move(self.expert, self.rules, seat, view, self._budget(_GLANCE), rng)
        if move != played:
            return move
        moves = self._guide.moves(self._guide.imagine(view, rng), seat, rng)
        rest = {move: weight for move, weight in moves.items() if move != played}
        search = Search(self._guide, view, seat, rng)
        return search.best(self._budget(_GLANCE), rest).move if rest else played

    def _budget(self, simulations: int) -> Budget:
        seconds = self.most.seconds and simulations / _SLOWEST
        return replace(
            self.most, simulations=min(simulations, self.most.simulations), seconds=seconds
        )


def whole_move(
    maker: BotMaker, rules: AnyRules, seat: Seat, view: Any, budget: Budget, rng: Rng
) -> Steps:
    """A bot may give a move a few steps at a time, or give steps beyond its end."""
    bot, state = maker(rules, seat, rng), rules.imagine(view, rng)
    move: Steps = ()
    while True:
        legal = rules.legal(state, seat)
        for step in legal if len(legal) == 1 else bot.choose(view, legal, budget):
            move += (step,)
            if not rules.partial(step):
                return move
            rules.apply(state, seat, step, rng, None)
        view = rules.view(state, seat)
