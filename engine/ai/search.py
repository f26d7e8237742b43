"""Information-set Monte Carlo tree search, for any turn-based game.

At the root, every move is tried in the same imagined worlds with the same dice, so that luck
cancels out of the comparison, and the worse half is dropped in stages (sequential halving).
"""

import math
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Final, NamedTuple

from engine.ai.bot import Budget
from engine.ai.guide import AnyGuide, Guide
from engine.ai.tree import Simulation, TreeNode
from engine.core.chance import Rng
from engine.core.rules import Action, AnyRules, Seat, Steps

# A move that trails by this many standard errors, over this many worlds, is dropped early.
_HOPELESS: Final = 4.0
_FAIR_TRIAL: Final = 24


class Estimate(NamedTuple):
    mean: float
    error: float  # one standard error

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        count = len(samples)
        if count < 2:
            return cls(sum(samples), 1.0)
        mean = sum(samples) / count
        return cls(mean, math.sqrt(sum([(x - mean) ** 2 for x in samples]) / (count - 1) / count))


@dataclass
class Trial:
    """A move, and the chance to win that it led to in each world."""

    move: Steps
    prior: float = 1.0
    results: list[float] = field(default_factory=list)

    @property
    def chance(self) -> Estimate:
        return Estimate.of(self.results)

    def lead_over(self, other: "Trial") -> Estimate:
        return Estimate.of([a - b for a, b in zip(self.results, other.results, strict=False)])


class Search:
    """The search for one decision. It is given a view, and never the real state."""

    def __init__(self, guide: AnyGuide, view: Any, seat: Seat, rng: Rng) -> None:
        self.simulations = 0
        self._guide, self._view, self._seat, self._rng = guide, view, seat, rng
        self._root = TreeNode()
        self._deadline = math.inf

    def best(self, budget: Budget, moves: Mapping[Steps, float] | None = None) -> Trial:
        """The best of the guide's moves, or of those given with their weights."""
        spent = self._meter(budget)
        alive = self._candidates(budget, moves)
        favourite, field_size = alive[0], len(alive)
        stages = math.ceil(math.log2(field_size))
        checked_at = 0
        while len(alive) > 1 and spent(len(alive)) <= 1 and self._try_in_a_new_world(alive):
            worlds = len(alive[0].results)
            places = max(2, math.ceil(field_size / 2 ** int(spent(0) * stages)))
            if places < len(alive) or worlds >= max(_FAIR_TRIAL, checked_at * 1.5):
                checked_at = worlds
                leader, *rest = self._ranked(alive, favourite)[:places]
                alive = [leader, *(trial for trial in rest if not _hopeless(trial, leader))]
        return self._ranked(alive, favourite)[0]

    def compare(self, moves: Iterable[Steps], budget: Budget) -> list[Trial]:
        """Share the budget evenly between these moves, dropping none."""
        spent, trials = self._meter(budget), [Trial(move) for move in moves]
        while spent(len(trials)) <= 1 and self._try_in_a_new_world(trials):
            pass
        return trials

    def _meter(self, budget: Budget) -> Callable[[int], float]:
        """Start the clock. Gives the share of the budget gone after so many more simulations."""
        began, before = time.perf_counter(), self.simulations
        seconds = math.inf if budget.seconds is None else max(budget.seconds, 1e-9)
        self._deadline = began + seconds
        return lambda more: max(
            (self.simulations - before + more) / max(budget.simulations, 1),
            (time.perf_counter() - began) / seconds,
        )

    def _candidates(self, budget: Budget, moves: Mapping[Steps, float] | None) -> list[Trial]:
        guide, rng = self._guide, self._rng
        if moves is None:
            moves = guide.moves(guide.imagine(self._view, rng), self._seat, rng)
        trials = [Trial(move, prior) for move, prior in moves.items()]
        rng.mix(trials)  # so that the order of `legal` favours nothing
        trials.sort(key=lambda trial: -trial.prior)
        return trials[: min(guide.width, max(2, budget.simulations // 4))]

    def _try_in_a_new_world(self, trials: Sequence[Trial]) -> bool:
        """False if time ran out first. A world counts for all the moves or for none."""
        world, luck = self._guide.imagine(self._view, self._rng), self._rng.below(2**48)
        results = []
        for trial in trials:
            if time.perf_counter() >= self._deadline:
                return False
            self._root.visits += 1
            self.simulations += 1
            simulation = Simulation(self._guide, world, self._seat, luck)
            results.append(simulation.run(self._root, trial.move))
        for trial, result in zip(trials, results, strict=True):
            trial.results.append(result)
        return True

    def _ranked(self, trials: Sequence[Trial], favourite: Trial) -> list[Trial]:
        """Best first. Where the search cannot tell moves apart, the guide's opinion stands."""

        def standing(trial: Trial) -> tuple[float, float]:
            doubt = self._guide.doubt * (1 - trial.prior / favourite.prior)
            handicap = doubt * trial.lead_over(favourite).error
            handicap += self._guide.margin * (trial is not favourite)
            return trial.chance.mean - handicap, trial.prior

        return sorted(trials, key=standing, reverse=True)


def _hopeless(trial: Trial, leader: Trial) -> bool:
    gap = leader.lead_over(trial)
    return len(trial.results) >= _FAIR_TRIAL and gap.mean > _HOPELESS * gap.error


class SearchBot:
    def __init__(self, guide: AnyGuide, seat: Seat, rng: Rng, most: int | None = None) -> None:
        self._guide, self._seat, self._rng, self._most = guide, seat, rng, most

    def choose(self, view: Any, legal: Sequence[Action], budget: Budget) -> Steps:
        if self._most is not None:
            budget = replace(budget, simulations=min(budget.simulations, self._most))
        return Search(self._guide, view, self._seat, self._rng).best(budget).move


@dataclass(frozen=True)
class Searcher:
    """Makes search bots. `most` caps their simulations, for the levels below `hard`."""

    guide: Callable[..., AnyGuide] = Guide
    most: int | None = None

    def __call__(self, rules: AnyRules, seat: Seat, rng: Rng, **taught: object) -> SearchBot:
        return SearchBot(self.guide(rules, **taught), seat, rng, self.most)
