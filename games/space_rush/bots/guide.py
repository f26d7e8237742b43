"""What the shared search needs to know to be `hard` at Space Rush."""

from collections.abc import Mapping, Sequence
from math import log
from typing import Final

from engine.ai.guide import Guide, promising
from engine.ai.network import from_odds, to_odds
from engine.ai.weights import Weights, installed
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps
from games.space_rush.bots.evaluation import CROWD, Judge, network_name
from games.space_rush.rules.actions import Discard
from games.space_rush.rules.memory import Unseen, spread
from games.space_rush.rules.rules import RushRules
from games.space_rush.rules.state import DRAWING, State, View

_TURNS_AHEAD: Final = 2
_CLOSE: Final = 0.08  # log odds; a move that looks this much worse than the best is not searched
_LAST_CARD: Final = 0.35  # log odds, by which completing a rival's team must beat every other move


class RushGuide(Guide[RushRules, State]):
    """Rollouts are `normal`'s play for a round."""

    width = 4
    doubt = 1.5
    grow_after = 100_000  # a draw stands between any two decisions, so a tree finds no repeats

    def __init__(self, rules: RushRules, weights: Weights | None = None) -> None:
        super().__init__(rules)
        self._judge = Judge(rules, weights or installed("space-rush"))

    def imagine(self, view: View, rng: Rng) -> State:
        """Cards that players keep are dealt to hands more often than those that they drop."""
        rules, seat = self.rules, view.viewer
        state, unseen = rules.imagine(view, rng), Unseen(rules.cards, view, seat)
        held = self._judge.holdings(view, seat, rules.after(view, seat))
        rates = {card: (0.01 - log(1.001 - p)) / unseen.left[card] for card, p in held.items()}
        pile = sorted(spread(unseen.drawable), key=lambda card: rng.random() ** (1 / rates[card]))
        state.deck, hidden = pile[: view.deck_size], pile[view.deck_size :]
        hidden += spread({card: n - unseen.drawable[card] for card, n in unseen.left.items()})
        rng.mix(state.deck)
        rng.mix(hidden)
        state.hands = [tuple([card or hidden.pop() for card in hand]) for hand in view.hands]
        return state

    def glance(self, state: State, seat: Seat, rng: Rng) -> dict[Steps, float]:
        return self._judge.moves(state, seat, rng)

    def moves(self, state: State, seat: Seat, rng: Rng) -> Mapping[Steps, float]:
        return promising(self._sound(state, seat, rng), _CLOSE)

    def policy(self, state: State, seat: Seat, legal: Sequence[Action], rng: Rng) -> Steps:
        chances = self._sound(state, seat, rng)
        return max(chances, key=chances.__getitem__)

    def cut(self, root: State, state: State, steps: int) -> bool:
        return state.phase == DRAWING and state.turns >= root.turns + _TURNS_AHEAD

    def evaluate(self, state: State) -> Sequence[float]:
        hopes = [self._judge.chance(state, seat) for seat in range(self.rules.terms.seats)]
        return [hope / sum(hopes) for hope in hopes]

    def _sound(self, state: State, seat: Seat, rng: Rng) -> dict[Steps, float]:
        """The moves, less those gifts to the next player that the network cannot tell from better.

        A team's last card is given only if all else is clearly worse. In a crowd, nothing is given
        while a spare card would do as well.
        """
        rules, chances = self.rules, self.glance(state, seat, rng)
        drops = {move: move[0].card for move in chances if isinstance(move[0], Discard)}
        gifts = {move for move, card in drops.items() if rules.taker(state, card) is not None}
        if not gifts:
            return chances
        if network_name(state) == CROWD:
            needed = rules.cards.needs(state.teams[seat], state.blobs[seat])
            spares = {m for m, card in drops.items() if rules.cards.bit.get(card, 0) & ~needed}
            if spares - gifts:
                return {move: chance for move, chance in chances.items() if move not in gifts}
        missing = rules.cards.full ^ state.teams[rules.after(state, seat)]
        for move in gifts:
            if rules.cards.bit[drops[move]] == missing:
                chances[move] = from_odds(to_odds(chances[move]) - _LAST_CARD)
        return chances
