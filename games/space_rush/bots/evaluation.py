"""A seat's chance to win, in a position and after each of its moves, as the networks judge it."""

from typing import Final

from engine.ai.weights import Networks
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps
from games.space_rush.bots.features import Features, Hands
from games.space_rush.rules.actions import PASS, Attack, Draw, Play
from games.space_rush.rules.cards import TARGETING, Card
from games.space_rush.rules.rules import RushRules
from games.space_rush.rules.state import DRAWING, LAUNCHING, OVER, Position, State

DUEL: Final = "duel"
CROWD: Final = "crowd"
HANDS: Final = "hands"

_REFILLS: Final = 3  # cards that are tried as the one drawn after a defence or a strike


def network_name(at: Position) -> str:
    return DUEL if len(at.teams) - len(at.out) == 2 else CROWD


class Judge:
    """It is given an imagined state, and reads only what the seat could see of it."""

    def __init__(self, rules: RushRules, networks: Networks) -> None:
        self._rules = rules
        self.features = {name: Features(rules, networks.network(name)) for name in (DUEL, CROWD)}
        self.hands = Hands(rules, networks.network(HANDS))

    def chance(self, at: Position, seat: Seat, may_take: bool = True) -> float:
        """At the start of a turn, or as a completed team is asked for its strike."""
        if seat in at.out:
            return 0.0
        if at.phase == OVER:
            winners = self._rules.ending(at)[1]
            return (seat in winners) / len(winners)
        features = self.features[network_name(at)]
        return features.network.chance(features.inputs(at, seat, may_take))

    def holdings(self, at: Position, seat: Seat, rival: Seat) -> dict[Card, float]:
        """How likely the rival is to hold each kind of card."""
        chance = self.hands.network.chance
        return {card: chance(inputs) for card, inputs in self.hands.inputs(at, seat, rival).items()}

    def moves(self, state: State, seat: Seat, rng: Rng) -> dict[Steps, float]:
        """The chance after each whole move."""
        found: dict[Steps, float] = {}
        stopped: dict[tuple[Card, Seat], tuple[float, float]] = {}
        for step in self._rules.legal(state, seat):
            if isinstance(step, Draw):
                found[step,] = self.chance(state, seat, may_take=False)
            elif isinstance(step, Attack):
                key = step.card, step.target
                attacked = self._after(state, seat, step, rng)
                if key not in stopped:
                    stopped[key] = self._if_stopped(attacked, seat, step, rng)
                guarded, chance = stopped[key]
                hit = self._settled(self._after(attacked, step.target, PASS, rng), seat, rng)
                found[step,] = hit + guarded * (chance - hit)
            elif self._rules.partial(step):
                uses = self.moves(self._after(state, seat, step, rng), seat, rng)
                found.update({(step, *use): chance for use, chance in uses.items()})
            else:
                found[step,] = self._playing(state, seat, step, rng)
        return found

    def _after(self, state: State, seat: Seat, step: Action, rng: Rng) -> State:
        state = state.copy()
        self._rules.apply(state, seat, step, rng, None)
        return state

    def _settled(self, state: State, seat: Seat, rng: Rng) -> float:
        """What is left of the turn is finished: as well as it can be, if it is the seat's."""
        if state.phase in (DRAWING, OVER):
            return self.chance(state, seat)
        (actor,) = self._rules.to_act(state)
        if actor == seat:
            return max(self.moves(state, seat, rng).values())
        if state.phase == LAUNCHING:
            return self.chance(state, seat)
        step = self._rules.legal(state, actor)[0]
        return self._settled(self._after(state, actor, step, rng), seat, rng)

    def _playing(self, state: State, seat: Seat, step: Action, rng: Rng) -> float:
        after = self._after(state, seat, step, rng)
        chances = [self._settled(after, seat, rng)]
        if len(after.deck) < len(state.deck):
            for depth in range(1, min(_REFILLS, len(state.deck))):
                other = state.copy()
                del other.deck[-depth:]
                other.deck[:0] = state.deck[-depth:]
                chances.append(self._settled(self._after(other, seat, step, rng), seat, rng))
        return sum(chances, 0.0) / len(chances)

    def _if_stopped(
        self, state: State, seat: Seat, attack: Attack, rng: Rng
    ) -> tuple[float, float]:
        """How likely the attack in the air is to be stopped, and the seat's chance if it is."""
        defence, target = self._rules.cards.defence[attack.card], attack.target
        inputs, chance = self.hands.inputs(state, seat, target), self.hands.network.chance
        holds = chance(inputs[defence]) if defence in inputs else 0.0
        fetches = (
            chance(inputs[TARGETING]) if TARGETING in inputs and defence in state.discard else 0.0
        )
        if not (holds or fetches):
            return 0.0, 0.0
        state = state.copy()
        state.hands[target] = (defence if holds else TARGETING, *state.hands[target][1:])
        if not holds:
            self._rules.apply(state, target, self._rules.legality.fetch[defence], rng, None)
        stopped = self._after(state, target, Play(defence), rng)
        return holds + (1 - holds) * fetches / 2, self._settled(stopped, seat, rng)
