"""What the shared search needs to weigh one side's orders against others, for the review."""

from collections.abc import Mapping, Sequence
from typing import Final

from engine.ai.guide import Guide
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps
from games.astral_war.bots.evaluation import Judge
from games.astral_war.bots.levels import NormalBot
from games.astral_war.bots.search import LONGEST_MIX, Duel
from games.astral_war.rules.rules import AstralRules
from games.astral_war.rules.state import State, View

_KEPT_DUELS: Final = 64


class AstralGuide(Guide[AstralRules, State]):
    """Rollouts are `normal`'s play to the end of the turn."""

    width = LONGEST_MIX
    grow_after = 10**9  # a tree over secret orders would learn to answer them
    rivals_learn = False

    def __init__(self, rules: AstralRules) -> None:
        super().__init__(rules)
        self._judge = Judge(rules.game_map)
        self._duels: dict[object, Duel] = {}

    def moves(self, state: State, seat: Seat, rng: Rng) -> Mapping[Steps, float]:
        view, bot = self.rules.view(state, seat), NormalBot(self.rules, seat, rng)
        duel = self._duel(view)
        plans = list(dict.fromkeys([*duel.favourites(seat), *duel.ranked[seat]]))
        return {
            bot.steps(view, bot.bluff(view, [plan, *plans])): duel.mixes[seat].get(plan, 0) + 0.05
            for plan in plans[: self.width]
        }

    def policy(self, state: State, seat: Seat, legal: Sequence[Action], rng: Rng) -> Steps:
        view, bot = self.rules.view(state, seat), NormalBot(self.rules, seat, rng)
        return bot.steps(view, bot.by_mix(view, self._duel(view)))

    def cut(self, root: State, state: State, steps: int) -> bool:
        return state.turn > root.turn

    def evaluate(self, state: State) -> Sequence[float]:
        chance = self._judge.chance(state.owners, state.amounts)
        return chance, 1 - chance

    def _duel(self, view: View) -> Duel:
        """Both sides' thinking is public, so one duel serves every rollout that meets it."""
        key = (view.owners, view.amounts, view.shown)
        if key not in self._duels:
            if len(self._duels) == _KEPT_DUELS:
                del self._duels[next(iter(self._duels))]
            # Its whims come from the position, so a kept duel is the one that would be made afresh.
            self._duels[key] = NormalBot(self.rules, view.viewer, Rng(repr(key))).think(view)
        return self._duels[key]
