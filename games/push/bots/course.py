"""How Push's networks are trained."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import ClassVar, Final

from engine.ai.bot import Budget
from engine.ai.learning.course import Course, LayTable, Shape
from engine.ai.learning.notebook import Notebook
from engine.ai.network import from_odds, to_odds
from engine.ai.weights import Networks, Weights
from engine.core.chance import Rng
from engine.core.rules import Action, AnyRules, Seat, Steps
from games.push.bots.drawing import POINTS, Hunch, drawing_network
from games.push.bots.evaluation import CROWD, DUEL, Judge, Stock, network_name
from games.push.bots.search import Foresight, Mind
from games.push.rules.actions import DRAW, Place
from games.push.rules.rules import PushRules
from games.push.rules.state import CHOOSING, State, View

_SEATS: Final = (2,) * 13 + (3, 3, 4, 4, 4, 5, 6)
_STUDIED: Final = 0.05  # the share of positions in which the next card is weighed, to learn from
_STUDIED_LATE: Final = 0.25
_LATE: Final = 14  # cards
_DARING: Final = 0.06  # log odds, by which a pupil may misjudge banking
_UNDECIDED: Final = 3.5  # log odds


class PushCourse(Course):
    """Whole positions learn from how games end, and drawing from a look at the next card."""

    shapes: ClassVar[Mapping[str, Shape]] = {
        DUEL: Shape(40, {"rival 0 steep_lead": 1.5}),
        CROWD: Shape(40, {"rival 0 steep_lead": 1.2, "rival 1 steep_lead": 0.4, "bias": -0.5}),
        drawing_network(2): Shape(32, {"bias": 0.3, "risk bust_cost": -0.3}, gives_odds=False),
        drawing_network(3): Shape(32, {"bias": 0.3, "risk bust_cost": -0.3}, gives_odds=False),
    }
    games = 36_000
    trust = 0.6

    def table(self, lay: LayTable, rng: Rng) -> AnyRules:
        rules: AnyRules = lay(rng.choice(_SEATS), {})
        return rules

    def ask_for_rows(self, lay: LayTable, networks: Networks) -> None:
        for seats in (2, 3):
            Judge(lay(seats, {}), networks)
            Hunch(lay(seats, {}), networks, None)

    def pupil(
        self, rules: PushRules, seat: Seat, rng: Rng, weights: Weights, notebook: Notebook
    ) -> "PushPupil":
        return PushPupil(_mind(rules, weights), seat, rng, notebook)


_mind = lru_cache(maxsize=8)(Mind)


class PushPupil:
    def __init__(self, mind: Mind, seat: Seat, rng: Rng, notebook: Notebook) -> None:
        self._mind, self._seat, self._rng, self._notebook = mind, seat, rng, notebook
        self._recording = Judge(mind.rules, notebook.recorders)

    def watch(self, state: State) -> None:
        if state.phase != CHOOSING:
            return
        rules, judge, deck = self._mind.rules, self._mind.judge, state.deck
        stock = Stock(len(deck) - deck.count(rules.switch), deck.count(rules.roll))
        position = judge.holdings(state), self._seat, state.turn, stock
        inputs, guess = self._recording.inputs(*position), from_odds(judge.odds(*position))
        self._notebook.note(self._seat, network_name(judge.seats), inputs, guess)

    def choose(self, view: View, legal: Sequence[Action], budget: Budget) -> Steps:
        foresight, rng = Foresight(self._mind, view, self._seat), self._rng
        if not view.pickers and foresight.deck.cards:
            late = foresight.deck.cards < _LATE
            if rng.random() < (_STUDIED_LATE if late else _STUDIED):
                self._study(foresight, view, rng.choice(legal))
        daring = _DARING * (view.phase == CHOOSING)
        worths = [
            to_odds(foresight.chance(step, 0)) + daring * (rng.random() - rng.random())
            for step in legal
        ]
        return (legal[worths.index(max(worths))],)

    def _study(self, foresight: Foresight, view: View, step: Action) -> None:
        """Any placing is studied, since a search meets the poor ones too."""
        stakes, deck, rules = foresight.stakes, foresight.deck, self._mind.rules
        odds, slope = stakes.line(deck.cards)
        if abs(odds) > _UNDECIDED:
            return
        if isinstance(step, Place) and view.drawn is not None:
            piles = [*view.columns, ()]
            piles[step.column] += (view.drawn,)
            view = view._replace(columns=tuple(filter(None, piles)), drawn=None)
            foresight = Foresight(self._mind, view, self._seat)
        recording = Hunch(rules, self._notebook.recorders, stakes)
        stop, inputs = recording.inputs(foresight.columns, view.clockwise, deck)
        more = (to_odds(foresight.chance(DRAW, 1)) - odds) / slope - stop
        answer = max(-2.0, min(3.0, more / POINTS))  # a hopeless draw need not be judged finely
        self._notebook.teach(drawing_network(rules.terms.seats), inputs, answer)
