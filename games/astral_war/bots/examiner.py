"""Astral War's puzzles: the craft are shown, and one loading holds up whatever the rival's is.

A plan is worth what it comes to against the rival's best reply, so no answer is a guess.
"""

from collections.abc import Sequence
from typing import Final

from engine.ai.review.examiner import Chances, Examiner
from engine.ai.weights import installed
from engine.core.chance import Rng
from engine.core.rules import Seat, Steps
from games.astral_war.bots.evaluation import NETWORK, Judge
from games.astral_war.bots.policy import man
from games.astral_war.bots.search import Duel, Effort
from games.astral_war.rules.actions import LAUNCH
from games.astral_war.rules.loadings import loadings
from games.astral_war.rules.map import Route
from games.astral_war.rules.preview import legs
from games.astral_war.rules.rules import AstralRules
from games.astral_war.rules.state import LOADING, PASS, FlightPlan, State, View

_LEAST_AT_STAKE: Final = 0.25
_MOST_RIGHT: Final = 0.25  # of the sensible plans; they must all make the same flight, too
_TRIFLE: Final = 0.025
_THOROUGH: Final = Effort(rounds=12, beam=4, focus=6)
_LISTED: Final = 5  # wrong plans, each on lanes of its own
_REPLIES: Final = 3  # to each plan, which are followed through the next turn
_MOST_MINERALS: Final = 120  # with more there are too many loadings to try, or to think about


class _Turn:
    """One side's plans in one position."""

    def __init__(self, rules: AstralRules, view: View, seat: Seat) -> None:
        self.rules, self.view, self.seat = rules, view, seat
        network = installed("astral-war").network(NETWORK)
        self.judge = Judge(rules.game_map, network, seat)
        self.duel = Duel(self.judge, view.owners, view.amounts, view.shown)
        self.plans, self.replies = self._sensible(seat), self._sensible(1 - seat)

    def against(self, plan: FlightPlan, reply: FlightPlan) -> float:
        return self.duel.worth(self.seat, plan, {reply: 1.0})

    def at_worst(self, plan: FlightPlan, floor: float = -1.0) -> float:
        """It stops at a reply that brings the plan to the `floor`, and tries that first later."""
        worst = 1.0
        for place, reply in enumerate(self.replies):
            if (worst := min(worst, self.against(plan, reply))) <= floor:
                self.replies.insert(0, self.replies.pop(place))
                break
        return worst

    def retorts(self, plan: FlightPlan) -> list[FlightPlan]:
        """Worst for the side first, and each with a result of its own."""
        results = {self.against(plan, reply): reply for reply in reversed(self.replies)}
        return [results[result] for result in sorted(results)]

    def a_turn_later(self, plan: FlightPlan) -> float:
        """At worst, once both sides have thought the next turn through as well."""
        worths = []
        for reply in self.retorts(plan)[:_REPLIES]:
            state = self._flown(plan, reply)
            if outcome := self.rules.outcome(state):
                worths.append(float(self.seat in outcome.winners) if outcome.winners else 0.5)
                continue
            duel = Duel(self.judge, state.owners, state.amounts)
            duel.grow(_THOROUGH)
            duel.guard(self.seat)
            worths.append(1 - duel.value if self.seat else duel.value)
        return min(worths)

    def flights(self, plan: FlightPlan) -> frozenset[Route]:
        flown = legs(self.rules.game_map, self.view, self.seat, plan)
        return frozenset((leg.source, leg.target) for leg in flown if leg and leg.cargo)

    def steps(self, seat: Seat, plan: FlightPlan) -> Steps:
        orders = man(self.view.shown[seat], plan, self.rules.decoys)
        return (*self.rules.steps_for(orders), LAUNCH)

    def plan(self, move: Steps) -> FlightPlan:
        state = self.rules.imagine(self.view, Rng())
        for step in filter(self.rules.partial, move):
            self.rules.apply(state, self.seat, step, Rng(), None)
        return state.desks[self.seat].orders.plan

    def _sensible(self, seat: Seat) -> list[FlightPlan]:
        planner = self.duel.planners[seat]
        plans = [PASS, *((first, None) for first in planner.firsts)]
        plans += [(first, second) for first in planner.firsts for second in planner.seconds(first)]
        return plans + [(None, first) for first in planner.firsts]

    def _flown(self, plan: FlightPlan, reply: FlightPlan) -> State:
        state = self.rules.imagine(self.view, Rng())
        for seat, orders in ((self.seat, plan), (1 - self.seat, reply)):
            for step in self.steps(seat, orders):
                self.rules.apply(state, seat, step, Rng(), None)
        return state


class AstralExaminer(Examiner):
    rules: AstralRules
    margin = slack = 0.08  # every loading that is not clearly worse is taken

    def screen(self, view: View, seat: Seat) -> Chances | None:
        crowded = max(self.rules.worth(view, side) for side in (0, 1)) > _MOST_MINERALS
        if view.phase != LOADING or crowded or self.rules.turns_left(view.turn):
            return None
        turn, best, answer = _Turn(self.rules, view, seat), -1.0, PASS
        for plan in turn.plans:
            if (worth := turn.at_worst(plan, best)) > best:
                best, answer = worth, plan
        # The craft stand loaded as they were placed, so that must not be the answer.
        if best < _LEAST_AT_STAKE or best - turn.at_worst(view.orders(seat).plan) <= self.margin:
            return None
        right = self._right(turn, turn.plans, best)
        if len(right) > _MOST_RIGHT * len(turn.plans) or not self._one_idea(turn, right):
            return None
        turn.duel.grow(_THOROUGH)
        if (1 - turn.duel.value if seat else turn.duel.value) > best + _TRIFLE:
            return None  # a bluff would do better, so no one plan is best
        wrong = {plan: turn.at_worst(plan) for plan in turn.plans if plan not in right}
        by_lanes = {turn.flights(plan): plan for plan in sorted(wrong, key=wrong.__getitem__)}
        listed = sorted(by_lanes.values(), key=wrong.__getitem__, reverse=True)[:_LISTED]
        return {turn.steps(seat, answer): best} | {turn.steps(seat, p): wrong[p] for p in listed}

    def confirm(self, view: View, seat: Seat, screened: Chances) -> Chances | None:
        """With every cargo that either side could load, and then a turn further."""
        turn = _Turn(self.rules, view, seat)
        (answer, *wrong), best = map(turn.plan, screened), max(screened.values())
        if any(turn.against(answer, r) < best - _TRIFLE / 5 for r in loadings(view, 1 - seat)):
            return None
        right = self._right(turn, list(loadings(view, seat)), best)
        if not self._one_idea(turn, right) or max(map(turn.at_worst, right)) > best + _TRIFLE:
            return None
        later = turn.a_turn_later(answer)
        holds = all(later - turn.a_turn_later(plan) >= Examiner.margin for plan in wrong)
        return screened if holds else None

    def worths(self, view: View, seat: Seat, moves: Sequence[Steps]) -> list[float | None]:
        turn = _Turn(self.rules, view, seat)
        return [turn.at_worst(turn.plan(move)) for move in moves]

    def retort(self, view: View, seat: Seat, move: Steps) -> Steps | None:
        if view.phase != LOADING:
            return None
        turn = _Turn(self.rules, view, seat)
        return turn.steps(1 - seat, turn.retorts(turn.plan(move))[0])

    def _right(self, turn: _Turn, plans: Sequence[FlightPlan], best: float) -> list[FlightPlan]:
        floor = best - self.slack
        return [plan for plan in plans if turn.at_worst(plan, floor) > floor]

    def _one_idea(self, turn: _Turn, plans: Sequence[FlightPlan]) -> bool:
        return bool(plans and frozenset.intersection(*map(turn.flights, plans)))
