"""How Space Rush's networks are trained."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import ClassVar, Final

from engine.ai.bot import Budget
from engine.ai.learning.course import Course, LayTable, Shape
from engine.ai.learning.notebook import Notebook
from engine.ai.network import to_odds
from engine.ai.weights import Networks, Weights
from engine.core.chance import Rng
from engine.core.rules import Action, AnyRules, Seat, Steps
from games.space_rush.bots.evaluation import CROWD, DUEL, HANDS, Judge, network_name
from games.space_rush.rules.questions import FIRST_STRIKE
from games.space_rush.rules.rules import RushRules
from games.space_rush.rules.state import DRAWING, LAUNCHING, State, View

_SEATS: Final = (2,) * 10 + (3, 4, 4)
_OPTIONS: Final[tuple[dict[str, str], ...]] = (
    *[{}] * 18,
    {"rules": "printed"},
    {"goal": FIRST_STRIKE},
)
_ROUNDS: Final = "70"  # untrained seats can go on for ever
_DARING: Final = 0.03  # log odds, by which a pupil may misjudge a move
_GUESSES: Final = 0.03  # the share of turns on which a pupil is shown a rival's hand
_HUNCH: Final = {
    "amount gaps": -1.0,
    "amount rival_gaps": 1.0,
    "amount fillers": 0.1,
    "amount spares": -0.03,
    "flag armed": 0.1,
    "flag shielded": 0.1,
    "flag doomed": -3.0,
    "flag rival_threatened": 1.0,
}


class RushCourse(Course):
    shapes: ClassVar[Mapping[str, Shape]] = {
        DUEL: Shape(48, _HUNCH),
        CROWD: Shape(32, _HUNCH | {"bias": -1.0}),
        HANDS: Shape(12, {"bias": -1.5}),
    }
    games = 20_000
    trust = 0.7

    def table(self, lay: LayTable, rng: Rng) -> AnyRules:
        rules: AnyRules = lay(rng.choice(_SEATS), rng.choice(_OPTIONS) | {"limit": _ROUNDS})
        return rules

    def ask_for_rows(self, lay: LayTable, networks: Networks) -> None:
        Judge(lay(2, {}), networks)

    def pupil(
        self, rules: RushRules, seat: Seat, rng: Rng, weights: Weights, notebook: Notebook
    ) -> "RushPupil":
        return RushPupil(rules, seat, rng, weights, notebook)


_judge = lru_cache(maxsize=32)(Judge)


class RushPupil:
    def __init__(
        self, rules: RushRules, seat: Seat, rng: Rng, weights: Weights, notebook: Notebook
    ) -> None:
        self._rules, self._seat, self._rng, self._notebook = rules, seat, rng, notebook
        self._judge, self._recording = _judge(rules, weights), _judge(rules, notebook.recorders)

    def watch(self, state: State) -> None:
        seat = self._seat
        if seat in state.out or state.phase not in (DRAWING, LAUNCHING):
            return
        if state.phase == LAUNCHING and state.turn == seat:
            return
        name = network_name(state)
        inputs = self._recording.features[name].inputs(state, seat)
        moment = state.turns if state.phase == DRAWING else None
        self._notebook.note(seat, name, inputs, self._judge.chance(state, seat), moment=moment)
        if self._rng.random() < _GUESSES:
            rival = self._rules.after(state, seat)
            for card, inputs in self._recording.hands.inputs(state, seat, rival).items():
                self._notebook.teach(HANDS, inputs, float(card in state.hands[rival]))

    def choose(self, view: View, legal: Sequence[Action], budget: Budget) -> Steps:
        rng = self._rng
        chances = self._judge.moves(self._rules.imagine(view, rng), self._seat, rng)
        return max(chances, key=lambda move: to_odds(chances[move]) + _DARING * rng.random())
