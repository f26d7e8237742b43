"""How Astral War's network is trained."""

from collections.abc import Mapping
from typing import ClassVar, Final

from engine.ai.bot import Budget
from engine.ai.learning.course import Course, LayTable, Shape, for_both_sides
from engine.ai.learning.notebook import Notebook
from engine.ai.weights import Networks, Weights
from engine.core.chance import Rng
from engine.core.rules import AnyRules, Seat
from games.astral_war.bots.evaluation import NETWORK, Judge
from games.astral_war.bots.levels import Commander
from games.astral_war.bots.search import Duel, Effort
from games.astral_war.content import CLASSIC, RANDOM
from games.astral_war.maps import choice
from games.astral_war.rules.rules import AstralRules
from games.astral_war.rules.state import LOADING, Orders, State, View

_EFFORT: Final = Effort(rounds=3, beam=2, focus=2)
_TURNS: Final = "30"  # a stand-off has little more to teach
_STRAYING: Final = 0.2  # the share of turns on which a pupil tries a plan from outside its mix
_STRAY_PLANS: Final = 12
_HUNCH: Final = {"worth": 2.0, "income": 0.8, "firm_income": 0.3, "advance": 0.3, "central": 0.1}


class AstralCourse(Course):
    """A position learns what a turn's search makes of it, and then what later turns showed."""

    shapes: ClassVar[Mapping[str, Shape]] = {NETWORK: Shape(40, for_both_sides(_HUNCH))}
    games = 6000
    trust = 0.6

    def table(self, lay: LayTable, rng: Rng) -> AnyRules:
        name = rng.choice([CLASSIC] * 4 + [*choice.listed(self.content)])
        if name == RANDOM:
            name = choice.rolled(rng.below(10**6))
        rules: AnyRules = lay(2, {"map": name, "limit": _TURNS})
        return rules

    def ask_for_rows(self, lay: LayTable, networks: Networks) -> None:
        Judge(lay(2, {}).game_map, networks.network(NETWORK), 0)

    def pupil(
        self, rules: AstralRules, seat: Seat, rng: Rng, weights: Weights, notebook: Notebook
    ) -> "AstralPupil":
        return AstralPupil(rules, seat, rng, weights, notebook)


class AstralPupil(Commander):
    """Both sides' thinking is public, so the two pupils of a game share it."""

    whim = 0.0
    draw_worth = 0.5
    _shared: ClassVar[dict[tuple[object, ...], Duel]] = {}

    def __init__(
        self, rules: AstralRules, seat: Seat, rng: Rng, weights: Weights, notebook: Notebook
    ) -> None:
        super().__init__(rules, seat, rng, weights)
        self._notebook, self._strayed = notebook, False
        self._judge = Judge(rules.game_map, self.network, seat)
        self._recording = Judge(rules.game_map, notebook.recorders.network(NETWORK), seat)

    def watch(self, state: State) -> None: ...

    def orders(self, view: View, budget: Budget) -> Orders:
        if view.phase == LOADING and self._strayed:
            return view.orders(self.seat)
        duel, seat = self._think(view), self.seat
        if view.phase == LOADING:
            return self.by_mix(view, duel)
        inputs = self._recording.inputs(view.owners, view.amounts)
        guess = self.network.chance(self._judge.inputs(view.owners, view.amounts))
        self._notebook.note(seat, NETWORK, inputs, guess, 1 - duel.value if seat else duel.value)
        self._strayed = self.rng.random() < _STRAYING * (2 if view.turn == 1 else 1)
        if self._strayed:
            plans = list(duel.ranked[seat])[:_STRAY_PLANS]
            return self.bluff(view, [self.rng.choice(plans), *plans])
        return self.by_mix(view, duel)

    def _think(self, view: View) -> Duel:
        key = (self._notebook, view.turn, view.phase)
        if key not in self._shared:
            self._shared.clear()
            duel = self._shared[key] = self.duel(view, judged_by=self.rng.below(2))
            duel.grow(_EFFORT)
            duel.settle(rounds=40)
        return self._shared[key]
