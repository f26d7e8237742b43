"""A seat's chance to win, in a position and after each of its actions, as the network judges it."""

from collections.abc import Sequence
from functools import lru_cache

from engine.ai.weights import Networks
from engine.core.chance import Rng
from engine.core.rules import Action, Seat
from games.strong_star.bots.features import NETWORK, Features
from games.strong_star.rules.actions import EndTurn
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
        known = state.bands[seat].hand
        after = [foreseen(self._rules, state, seat, action, rng) for action in legal]
        return [self.chance(each, seat, known) for each in after]


def foreseen(rules: StarRules, state: State, seat: Seat, action: Action, rng: Rng) -> State:
    """If nobody answers the action, but for a rival who would otherwise have to draw and lose.

    That answer is no guess: decks are public, so the hand of one with no deck left is known.
    """
    if type(action) is EndTurn and not state.bands[rival := state.rivals(seat)[0]].deck:
        asking = state.copy()
        rules.apply(asking, seat, action, rng, None)
        for answer in rules.legal(asking, rival) if asking.to_answer else ():
            if not (saved := rules.unanswered(asking, rival, answer, rng)).bands[rival].out:
                return saved
    return rules.unanswered(state, seat, action, rng)


@lru_cache(maxsize=16)  # one takes longer to make than a move does
def judge_of(rules: StarRules, networks: Networks) -> Judge:
    return Judge(rules, networks)
