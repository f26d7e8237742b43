"""Astral War's computer opponents. All of them mix their choices, and all bluff with decoys."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Final

from engine.ai.bot import Budget
from engine.ai.guide import softmax
from engine.ai.weights import Weights, installed
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps
from games.astral_war.bots.evaluation import NETWORK, Judge
from games.astral_war.bots.lanes import PLANS_A_SET, choose_lanes
from games.astral_war.bots.policy import cover, man, play_safe, shuffled
from games.astral_war.bots.search import LONGEST_MIX, Duel, Effort, is_dead_level
from games.astral_war.rules.actions import READY
from games.astral_war.rules.map import NEUTRAL, Route
from games.astral_war.rules.rules import AstralRules
from games.astral_war.rules.state import LOADING, PASS, REACH, FlightPlan, Orders, View

# The steps differ: the few plans that shown lanes allow are cheap to think through.
PLACING_EFFORT: Final = Effort(rounds=2, beam=2, focus=2)
LOADING_EFFORT: Final = Effort(rounds=3, beam=3, focus=3)
SEALED_EFFORT: Final = Effort(rounds=12, beam=3, focus=LONGEST_MIX)  # there is no second thought
_OPENINGS: Final = 8
_SETTLING_TURNS: Final = 5  # in which leaving the best line costs more than it wins


class Commander(ABC):
    """Thinks in whole orders, and hands them in as steps."""

    whim = 0.4  # a passing taste for some bodies, so that plans of near-equal worth all get played
    caprice = 0.025  # an opening that looks this much worse is e times less likely
    # On an even map two like minds race each other to a draw, unless they would sooner play on.
    draw_worth = 0.3

    def __init__(
        self, rules: AstralRules, seat: Seat, rng: Rng, weights: Weights | None = None
    ) -> None:
        self.rules, self.seat, self.rng = rules, seat, rng
        self.network = (weights or installed("astral-war")).network(NETWORK)
        self.craft = 2 + rules.decoys

    @abstractmethod
    def orders(self, view: View, budget: Budget) -> Orders: ...

    def choose(self, view: View, legal: Sequence[Action], budget: Budget) -> Steps:
        return self.steps(view, self.orders(view, budget))

    def steps(self, view: View, orders: Orders) -> Steps:
        rules, seat, closing = self.rules, self.seat, self.rules.closing(view)
        wanted, desk = rules.steps_for(orders), view.desks[seat]
        if desk and not (desk.placed or any(desk.loaded)):
            return (*wanted, closing)
        # Somebody has begun this draft: add what still fits, and man any lane left bare.
        state, steps = rules.imagine(view, self.rng), list[Action]()

        def take(step: Action) -> None:
            rules.apply(state, seat, step, self.rng, None)
            steps.append(step)

        for step in wanted:
            if not rules.refusal(state, seat, step):
                take(step)
        while rules.refusal(state, seat, closing):
            take(rules.legal(state, seat)[0])
        return (*steps, closing)

    def duel(self, view: View, judged_by: Seat | None = None) -> Duel:
        shown = view.shown if view.phase == LOADING else (None, None)
        whim = 0 if view.phase == LOADING else self.whim
        whims = [whim * (2 * self.rng.random() - 1) for _ in view.owners]
        seat = self.seat if judged_by is None else judged_by
        judge = Judge(self.rules.game_map, self.network, seat, whims)
        mirrored = view.turn > _SETTLING_TURNS and is_dead_level(view.owners, view.amounts)
        draw = self.draw_worth if mirrored else 0.5
        return Duel(judge, view.owners, view.amounts, shown, 1 - draw if seat else draw)

    def bluff(self, view: View, plans: Sequence[FlightPlan]) -> Orders:
        """Orders that fly the first plan, with decoys where the next ones would fly."""
        routes = view.shown[self.seat] or cover(plans, self.craft) or self.any_lane()
        return man(routes, plans[0], self.rules.decoys)

    def by_mix(self, view: View, duel: Duel) -> Orders:
        plans = shuffled(duel.favourites(self.seat), self.rng)
        return self.bluff(view, [*plans, *duel.ranked[self.seat]])

    def with_care(self, view: View, duel: Duel) -> Orders:
        """By the mix, and with the lanes of a safe plan to fall back on."""
        safe = play_safe(duel, self.seat)
        plan, *others = shuffled(duel.favourites(self.seat), self.rng)
        return self.bluff(view, [plan, *safe, *others, *duel.ranked[self.seat]])

    def first_effort(self, view: View) -> Effort:
        if view.phase == LOADING:
            return LOADING_EFFORT
        return SEALED_EFFORT if self.rules.sealed else PLACING_EFFORT

    def is_opening(self, view: View) -> bool:
        """Nothing is taken yet, and the planets are too far apart for the sides to meet."""
        humans, aliens = self.rules.game_map.planets
        untouched = view.owners.count(NEUTRAL) == len(view.owners) - 2
        return untouched and self.rules.game_map.distances[humans][aliens] > 2 * REACH

    def opening(self, view: View, duel: Duel) -> Orders:
        """With no rival to outguess, the mix would be one plan. Several play out as well."""
        worths = dict(list(duel.ranked[self.seat].items())[:_OPENINGS]) or {PASS: 0.0}
        shares = softmax(list(worths.values()), self.caprice)
        return self.bluff(view, shuffled(dict(zip(worths, shares, strict=True)), self.rng))

    def any_lane(self) -> tuple[Route, ...]:
        home = self.rules.game_map.planets[self.seat]
        return ((home, self.rng.choice(self.rules.game_map.neighbours[home])),)


class EasyBot(Commander):
    """A beginner: plans as if the rival would sit still, and takes their craft at face value."""

    sloppiness = 0.012  # a plan this much worse is e times less likely
    second_look = 0.85
    draw_worth = 0.5

    def orders(self, view: View, budget: Budget) -> Orders:
        duel, seat = self.duel(view), self.seat
        expected = {PASS: 1.0}
        if view.phase == LOADING:
            if self.rng.random() > self.second_look:
                return view.orders(seat)
            # It expects the greediest plan that their lanes allow, and no bluff.
            expected = {next(iter(duel.replies(1 - seat, expected, beam=2))): 1.0}
        worths = dict(list(duel.replies(seat, expected, beam=2).items())[:LONGEST_MIX])
        shares = softmax(list(worths.values()), self.sloppiness)
        return self.bluff(view, shuffled(dict(zip(worths, shares, strict=True)), self.rng))


class NormalBot(Commander):
    """Looks one turn ahead: a few best replies for each side, mixed by regret matching."""

    def orders(self, view: View, budget: Budget) -> Orders:
        choose = self.opening if self.is_opening(view) else self.with_care
        return choose(view, self.think(view, budget))

    def think(self, view: View, budget: Budget, judged_by: Seat | None = None) -> Duel:
        duel = self.duel(view, judged_by)
        duel.grow(self.first_effort(view))
        duel.guard(self.seat if judged_by is None else judged_by)
        return duel


class HardBot(Commander):
    """Goes on from where `normal` stops, and chooses its lanes as a game of their own.

    A simulation is one more plan tried against the rival's mix.
    """

    whim = 0.1
    caprice = 0.01
    effort = Effort(rounds=12, beam=4, focus=4)
    share_for_lanes = 0.4
    most_lane_sets = 14

    def orders(self, view: View, budget: Budget) -> Orders:
        began, width = time.perf_counter(), self._lane_sets(view, budget)
        duel = self.think(view, budget)
        if self.is_opening(view):
            return self.opening(view, duel)
        duel.deadline = math.inf if budget.seconds is None else began + budget.seconds
        if width and (chosen := choose_lanes(duel, self.seat, self.craft, width, self.rng)):
            lanes, plan = chosen
            return man(lanes or self.any_lane(), plan, self.rules.decoys)
        return self.with_care(view, duel)

    def think(self, view: View, budget: Budget, judged_by: Seat | None = None) -> Duel:
        """It leaves part of the budget for the lanes."""
        began, width = time.perf_counter(), self._lane_sets(view, budget)
        duel = self.duel(view, judged_by)
        if budget.seconds is not None:
            duel.deadline = began + budget.seconds * (1 - self.share_for_lanes * bool(width))
        duel.grow(LOADING_EFFORT if view.phase == LOADING else PLACING_EFFORT)
        if not self.is_opening(view):
            duel.most_trials = duel.trials + budget.simulations - width * width * PLANS_A_SET
            duel.grow(self.effort)
            duel.guard(self.seat if judged_by is None else judged_by)
        return duel

    def _lane_sets(self, view: View, budget: Budget) -> int:
        """How many to weigh for each side; none if no lanes are to be shown, or too few."""
        if self.rules.closing(view) != READY:
            return 0
        width = math.isqrt(int(budget.simulations * self.share_for_lanes / PLANS_A_SET))
        return min(width, self.most_lane_sets) if width >= 3 else 0
