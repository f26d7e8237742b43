"""What the shared search needs to weigh one side's orders against others, for the review."""

from collections.abc import Mapping, Sequence
from typing import Final

from engine.ai.bot import Budget
from engine.ai.guide import Guide
from engine.ai.weights import Weights, installed
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps
from games.astral_war.bots.evaluation import NETWORK, Judge
from games.astral_war.bots.levels import HardBot, NormalBot
from games.astral_war.bots.search import LONGEST_MIX, Duel
from games.astral_war.rules.actions import READY
from games.astral_war.rules.rules import AstralRules
from games.astral_war.rules.state import FlightPlan, State, View

_KEPT_DUELS: Final = 64
_GLANCED: Final = 14  # plans
_FEINTED: Final = 2


class AstralGuide(Guide[AstralRules, State]):
    """Rollouts are `normal`'s play to the end of the turn."""

    width = LONGEST_MIX
    grow_after = 10**9  # a tree over secret orders would learn to answer them
    rivals_learn = False
    blur = 0.04  # a glance is against one short mix, and another would do as well for the rival

    def __init__(self, rules: AstralRules, weights: Weights | None = None) -> None:
        super().__init__(rules)
        self._weights = weights or installed("astral-war")
        network = self._weights.network(NETWORK)
        self._judges = [Judge(rules.game_map, network, seat) for seat in (0, 1)]
        self._duels: dict[object, Duel] = {}

    def moves(self, state: State, seat: Seat, rng: Rng) -> Mapping[Steps, float]:
        mix = self._duel(self.rules.view(state, seat)).mixes[seat]
        moves = self._orders(state, seat, rng)
        return {steps: mix.get(plan, 0) + 0.05 for steps, plan in moves.items()}

    def glance(self, state: State, seat: Seat, rng: Rng) -> dict[Steps, float]:
        """A few good orders out of millions, each against the rival's mix."""
        duel, moves = self._duel(self.rules.view(state, seat)), self._orders(state, seat, rng)
        against = duel.favourites(1 - seat)
        return {steps: duel.worth(seat, plan, against) for steps, plan in moves.items()}

    def glance_at(self, state: State, seat: Seat, move: Steps, rng: Rng) -> float:
        duel = self._duel(self.rules.view(state, seat))
        return duel.worth(seat, self._plan(state, seat, move), duel.favourites(1 - seat))

    def work_out(
        self, view: View, seat: Seat, moves: Sequence[Steps], budget: Budget
    ) -> Sequence[float] | None:
        """Once no lanes are left to show, the rival's mix is one that has allowed for these plans.

        Otherwise any plan that happened to exploit a shorter mix would pass for a better one.
        """
        if self.rules.closing(view) == READY:
            return None
        state, bot = (
            self.rules.imagine(view, Rng()),
            HardBot(self.rules, seat, Rng(), self._weights),
        )
        plans, bot.whim = [self._plan(state, seat, move) for move in moves], 0.0
        duel = bot.think(view, budget)
        duel.admit(seat, plans, bot.effort, budget.simulations)
        return [duel.worth(seat, plan, duel.favourites(1 - seat)) for plan in plans]

    def policy(self, state: State, seat: Seat, legal: Sequence[Action], rng: Rng) -> Steps:
        view, bot = self.rules.view(state, seat), NormalBot(self.rules, seat, rng, self._weights)
        return bot.steps(view, bot.by_mix(view, self._duel(view)))

    def cut(self, root: State, state: State, steps: int) -> bool:
        return state.turn > root.turn

    def evaluate(self, state: State) -> Sequence[float]:
        chance = sum([judge.chance(state.owners, state.amounts) for judge in self._judges]) / 2
        return chance, 1 - chance

    def _plan(self, state: State, seat: Seat, move: Steps) -> FlightPlan:
        state = state.copy()
        for step in filter(self.rules.partial, move):
            self.rules.apply(state, seat, step, Rng(), None)
        return state.desks[seat].orders.plan

    def _orders(self, state: State, seat: Seat, rng: Rng) -> dict[Steps, FlightPlan]:
        view, bot = self.rules.view(state, seat), NormalBot(self.rules, seat, rng, self._weights)
        duel = self._duel(view)
        plans = list(dict.fromkeys([*duel.favourites(seat), *duel.ranked[seat]]))
        to_goal = self.rules.game_map.distances[self.rules.game_map.planets[1 - seat]]
        onward = [
            move for move in duel.planners[seat].firsts if to_goal[move[1]] < to_goal[move[0]]
        ]
        feints = [(move, None) for move in sorted(onward, key=lambda move: to_goal[move[1]])]
        # Its decoys stand for its next best plans or, for the best few, menace the other planet.
        drafts = [[plan, *plans] for plan in plans[:_GLANCED]]
        drafts += [[plan, *feints] for plan in plans[:_FEINTED] if feints]
        return {bot.steps(view, bot.bluff(view, draft)): draft[0] for draft in drafts}

    def _duel(self, view: View) -> Duel:
        """Both sides' thinking is public, so one duel serves every rollout that meets it."""
        key = (view.owners, view.amounts, view.shown)
        if key not in self._duels:
            if len(self._duels) == _KEPT_DUELS:
                del self._duels[next(iter(self._duels))]
            bot = NormalBot(self.rules, 0, Rng(), self._weights)
            bot.whim = 0.0
            duel = self._duels[key] = bot.think(view, Budget())
            duel.guard(1)
        return self._duels[key]
