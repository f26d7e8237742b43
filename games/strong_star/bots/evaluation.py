"""A seat's chance to win, in a position and after each of its actions, as the network judges it."""

from collections.abc import Sequence
from functools import lru_cache

from engine.ai.weights import Networks
from engine.core.chance import Rng
from engine.core.rules import Action, Seat
from games.strong_star.bots.features import NETWORK, Features
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import OVER, Pile, State


class Judge:
    """It is given an imagined state, and reads only what the seat could see of it."""

    def __init__(self, rules: StarRules, networks: Networks) -> None:
        self._rules, self.features = rules, Features(rules, networks.network(NETWORK))

    def chance(self, state: State, seat: Seat, known: Pile) -> float:
        """While nothing waits for an answer. `known` is the hand before any draw in thought."""
        if state.bands[seat].out or state.phase == OVER:
            return 0.0 if state.bands[seat].out else 1.0
        return self.features.network.chance(self.features.inputs(state, seat, known))

    def chances(self, state: State, seat: Seat, legal: Sequence[Action], rng: Rng) -> list[float]:
        """After each action, if nobody answers it."""
        known, unanswered = state.bands[seat].hand, self._rules.unanswered
        return [self.chance(unanswered(state, seat, action, rng), seat, known) for action in legal]


@lru_cache(maxsize=16)  # one takes longer to make than a move does
def judge_of(rules: StarRules, networks: Networks) -> Judge:
    return Judge(rules, networks)
