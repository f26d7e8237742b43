"""One turn as a game of two short lists of plans, grown by best replies."""

import math
import time
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple, TypeVar

from engine.ai.regret import solve
from engine.core.rules import Seat
from games.astral_war.bots.evaluation import Judge
from games.astral_war.rules.flight import NO_CONQUEST, fly
from games.astral_war.rules.map import Route
from games.astral_war.rules.plans import Planner
from games.astral_war.rules.state import PASS, FlightPlan, Sortie

T = TypeVar("T")

LONGEST_MIX: Final = 6
_NEARLY_EVEN: Final = 0.06
_DRAWISH: Final = 0.75  # how far a dead level position counts as a draw

Mix = dict[FlightPlan, float]  # how often to play each plan
_AfterFirst = tuple[list[Seat], list[int], tuple[int, int]]


class Effort(NamedTuple):
    rounds: int  # of best replies
    beam: int  # first moves that are tried with every second move
    focus: int  # of the rival's plans, the likeliest that a reply is tried against


_GUARDING: Final = Effort(rounds=4, beam=4, focus=4)


class Duel:
    """It is given the open board and the shown routes, so it has nothing to peek at."""

    def __init__(
        self,
        judge: Judge,
        owners: Sequence[Seat],
        amounts: Sequence[int],
        shown: Sequence[Sequence[Route] | None] = (None, None),
        draw: float = 0.5,  # what one is worth to the Humans
    ) -> None:
        self._draw = draw
        self._judge, self._owners, self._amounts = judge, list(owners), list(amounts)
        self.planners = [
            Planner(judge.game_map, owners, amounts, seat, shown[seat]) for seat in (0, 1)
        ]
        self.lists: tuple[list[FlightPlan], list[FlightPlan]] = ([PASS], [PASS])
        self.mixes: list[Mix] = [{PASS: 1.0}, {PASS: 1.0}]
        self.ranked: list[dict[FlightPlan, float]] = [{}, {}]  # each side's latest replies
        self.value = 0.5
        self.trials = 0  # plans tried against a mix
        self.most_trials, self.deadline = 10**9, math.inf
        self._payoffs: dict[tuple[FlightPlan, FlightPlan], float] = {}
        self._firsts: dict[tuple[Sortie | None, Sortie | None], _AfterFirst] = {}
        self._judged: dict[tuple[int, ...], float] = {}

    @property
    def late(self) -> bool:
        return time.perf_counter() >= self.deadline

    @property
    def spent(self) -> bool:
        return self.trials >= self.most_trials or self.late

    def favourites(self, seat: Seat) -> Mix:
        return likeliest(self.mixes[seat])

    def payoff(self, humans: FlightPlan, aliens: FlightPlan) -> float:
        """The Humans' chance to win, after a turn of these plans."""
        key = (humans, aliens)
        found = self._payoffs.get(key)
        if found is None:
            found = self._payoffs[key] = self._play(humans, aliens)
        return found

    def worth(self, seat: Seat, plan: FlightPlan, against: Mix) -> float:
        self.trials += 1
        humans = 0.0
        for other, share in against.items():
            humans += share * (self.payoff(other, plan) if seat else self.payoff(plan, other))
        return 1 - humans if seat else humans

    def replies(self, seat: Seat, against: Mix, beam: int) -> dict[FlightPlan, float]:
        """Plans with their worth, best first. Only the `beam` best first moves get every second."""
        planner, worths = self.planners[seat], {PASS: self.worth(seat, PASS, against)}

        def consider(plans: Iterable[FlightPlan]) -> None:
            for plan in plans:
                if plan not in worths and not self.spent:
                    worths[plan] = self.worth(seat, plan, against)

        consider(planner.marches())
        consider([(first, None) for first in planner.firsts])
        promising = [plan[0] for plan in sorted(worths, key=worths.__getitem__, reverse=True)]
        for first in list(dict.fromkeys(filter(None, promising)))[:beam]:
            consider([(first, second) for second in planner.seconds(first)])
            consider([(None, first)])
        return dict(sorted(worths.items(), key=lambda pair: -pair[1]))

    def grow(self, effort: Effort) -> None:
        """Each side adds its two best replies to the other's mix, until nothing new turns up."""
        for _ in range(effort.rounds):
            if self.spent:
                return
            sizes = [len(plans) for plans in self.lists]
            for seat, plans in enumerate(self.lists):
                against = likeliest(self.mixes[1 - seat], effort.focus)
                ranked = self.replies(seat, against, effort.beam)
                plans.extend([plan for plan in list(ranked)[:2] if plan not in plans])
                if not self.spent:
                    self.ranked[seat] = ranked
            if sizes == [len(plans) for plans in self.lists]:
                return
            self.settle()

    def admit(self, seat: Seat, plans: Sequence[FlightPlan], effort: Effort, trials: int) -> None:
        """Adds plans to the seat's list, and lets both sides think on for so many more trials."""
        self.lists[seat].extend(dict.fromkeys(p for p in plans if p not in self.lists[seat]))
        self.most_trials = self.trials + trials
        self.settle()
        self.grow(effort)

    def guard(self, seat: Seat) -> None:
        """Adds any conquest that the seat's mix is open to, and thinks again.

        The best replies can miss one whose first move looks poor.
        """
        theirs, threats = self.lists[1 - seat], self.planners[1 - seat].conquests()
        for _ in range(_GUARDING.rounds if threats and not self.late else 0):
            mix = self.favourites(seat)
            fatal = [
                t for t in threats if t not in theirs and any(self.fells(seat, p, t) for p in mix)
            ]
            if not fatal:
                return
            theirs.append(max(fatal, key=lambda threat: self.worth(1 - seat, threat, mix)))
            self.settle()
            self.grow(_GUARDING._replace(rounds=1))

    def fells(self, seat: Seat, plan: FlightPlan, threat: FlightPlan) -> bool:
        """Whether the seat loses in this turn, if its plan meets that one."""
        return self.payoff(threat, plan) == 1 if seat else self.payoff(plan, threat) == 0

    def settle(self, rounds: int = 24) -> None:
        humans, aliens = self.lists
        solution = solve([[self.payoff(one, other) for other in aliens] for one in humans], rounds)
        self.mixes = [
            dict(zip(humans, solution.rows, strict=True)),
            dict(zip(aliens, solution.columns, strict=True)),
        ]
        self.value = solution.value

    def _play(self, humans: FlightPlan, aliens: FlightPlan) -> float:
        game_map, firsts = self._judge.game_map, (humans[0], aliens[0])
        if firsts not in self._firsts:
            owners, amounts = self._owners[:], self._amounts[:]
            self._firsts[firsts] = owners, amounts, fly(owners, amounts, firsts, game_map)
        owners, amounts, margins = self._firsts[firsts]
        if margins == NO_CONQUEST:
            owners, amounts = owners[:], amounts[:]
            margins = fly(owners, amounts, (humans[1], aliens[1]), game_map)
        if margins != NO_CONQUEST:
            return self._draw if margins[0] == margins[1] else float(margins[0] > margins[1])
        position = (*owners, *amounts)
        found = self._judged.get(position)
        if found is None:
            found = self._judge.after_income(owners, amounts)
            if abs(found - 0.5) < _NEARLY_EVEN and is_dead_level(owners, amounts):
                found += _DRAWISH * (self._draw - 0.5)
            self._judged[position] = found
        return found


def is_dead_level(owners: Sequence[Seat], amounts: Sequence[int]) -> bool:
    """Whether each side has the very stacks that the other has."""
    humans, aliens = (
        sorted([amount for owner, amount in zip(owners, amounts, strict=True) if owner == seat])
        for seat in (0, 1)
    )
    return humans == aliens


def likeliest(mix: dict[T, float], count: int = LONGEST_MIX) -> dict[T, float]:
    """The mix without its long tail."""
    ranked = sorted(mix.items(), key=lambda pair: -pair[1])[:count]
    kept = [(plan, share) for plan, share in ranked if share >= ranked[0][1] / 12]
    total = sum(share for _, share in kept)
    return {plan: share / total for plan, share in kept}
