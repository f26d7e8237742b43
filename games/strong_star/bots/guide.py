"""What the shared search is told about Strong Star, and the `hard` opponent."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import Final

from engine.ai.guide import Guide, softmax
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps
from games.strong_star.bots.features import prices_of
from games.strong_star.bots.levels import (
    NormalBot,
    gains,
    in_order,
    looks_on,
    opening,
    opening_steps,
)
from games.strong_star.bots.policy import Habits
from games.strong_star.bots.search import lethal_line
from games.strong_star.bots.win_chances import chances
from games.strong_star.content import SLOTS
from games.strong_star.rules.actions import PASS, READY, Play, Use
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import CHOOSING, State

_TURNS: Final = 2
_WORTH_TRYING: Final = 0.2  # as a share of the favourite's weight
_SPREAD: Final = 2.0  # points of damage by which a step is e times as likely to be best


class StarGuide(Guide[StarRules, State]):
    """`normal` proposes, habits play on for two turns, and the fitted odds judge the result."""

    width = 6
    doubt = 1.0
    margin = 0.05
    grow_after = 10**9  # all the budget goes to more worlds at the root
    rivals_learn = False

    def __init__(self, rules: StarRules) -> None:
        super().__init__(rules)
        self._habits, self._prices = Habits(rules), prices_of(rules)

    def moves(self, state: State, seat: Seat, rng: Rng) -> Mapping[Steps, float]:
        rules = self.rules
        if state.phase == CHOOSING:
            return self._openings(state, seat)
        if looks_on(state, seat):
            return {(PASS,): 1.0}
        legal = rules.legal(state, seat)
        worths = gains(rules, state, seat, legal, rng, NormalBot.temper)
        line = () if state.stack else lethal_line(rules, state, seat, rng)
        favourite = line[0] if line else in_order(legal, worths)
        if line or self._returns(favourite):  # habits might not carry a winning line through
            return {(favourite,): 1.0}
        weights = softmax([max(min(worth, 8), -30) for worth in worths], _SPREAD)
        # One card has many aims. The best of each comes before the second best of any.
        ranks: dict[object, int] = {}
        moves: dict[Steps, float] = {}
        for weight, action in sorted(zip(weights, legal, strict=True), key=lambda pair: -pair[0]):
            kind = (type(action), getattr(action, "card", None))
            ranks[kind] = ranks.get(kind, 0) + 1
            moves[action,] = 0 if self._returns(action) else weight / ranks[kind]
        # What looks far worse than the favourite is not tried, so a plain choice costs nothing.
        least = _WORTH_TRYING * weights[legal.index(favourite)]
        moves = {move: weight for move, weight in moves.items() if weight >= least}
        return moves | {(favourite,): 2.0}

    def _returns(self, action: Action) -> bool:
        """A returned discard pays only beyond the search's two turns, so `normal` decides it."""
        return isinstance(action, Play | Use) and action.card in self._prices.recyclers

    def _openings(self, state: State, seat: Seat) -> dict[Steps, float]:
        band, cards = state.bands[seat], self.rules.cards
        chosen = [star.card.id for star in band.stars]
        spare = sorted(card for card in band.deck if cards[card].kind == "star")
        # The order behind the leader matters little, so one order of each line-up is tried.
        moves: dict[Steps, float] = {
            opening_steps(band, (*chosen, *more)): 0.1
            for count in range(not chosen, SLOTS - len(chosen) + 1)
            for more in permutations(spare, count)
            if list(more[1:]) == sorted(more[1:])
        }
        return moves | {opening_steps(band, opening(self.rules, band)): 1.0}

    def policy(self, state: State, seat: Seat, legal: Sequence[Action], rng: Rng) -> Steps:
        if state.phase != CHOOSING:
            return (self._habits.choose(state, seat),)
        band = state.bands[seat]
        return (READY,) if band.stars else opening_steps(band, opening(self.rules, band))

    def cut(self, root: State, state: State, steps: int) -> bool:
        """After two turns, but not in a Rush, which the odds judge badly. Openings play on."""
        if state.turns < root.turns + _TURNS or root.phase == CHOOSING:
            return False
        return not state.bands[state.turn].rush

    def evaluate(self, state: State) -> Sequence[float]:
        return chances(state, self._prices, self.rules.box.weights)


class HardGuide(StarGuide):
    """In its rollouts each seat sees a kill. That takes three times as long, which a move can
    afford and the review of a whole game cannot."""

    def __init__(self, rules: StarRules) -> None:
        super().__init__(rules)
        self._looked_at: tuple[State | None, int] = None, 0  # a rollout's state, and its turn
        self._kill: Steps = ()

    def policy(self, state: State, seat: Seat, legal: Sequence[Action], rng: Rng) -> Steps:
        if state.phase != CHOOSING and not state.stack and state.round > 1:
            if self._looked_at[0] is not state or self._looked_at[1] != state.turns:
                self._looked_at = state, state.turns
                self._kill = lethal_line(self.rules, state, seat, rng)
            if self._kill and self._kill[0] in legal:
                step, self._kill = self._kill[:1], self._kill[1:]
                return step
        return super().policy(state, seat, legal, rng)
