"""How a beginner sees a position: Health and the field, and nothing of hands or decks."""

import math
from collections.abc import Sequence
from typing import Final

from engine.core.chance import Rng
from engine.core.rules import Action, Seat
from games.strong_star.bots.prices import prices_of, turns_left
from games.strong_star.rules.actions import END_TURN, PASS, Attack, Use
from games.strong_star.rules.preview import short_of_the_draw
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import OVER, Band, State, attack_damage

# In points of damage.
WORTH_DOING: Final = 0.05
_WON: Final = 1000.0
_RIVAL_OUT: Final = 8
# A Star by its Remaining Health. The last points count most, so damage is kept on one Star.
_BODY: Final = [0.0] + [left + 3.5 - 2.5 * math.exp(-left / 4) for left in range(1, 128)]
_FIELD: Final = 0.3  # how much of what the field promises it expects to come true
_ENVY: Final = 0.05  # how much more a rival counts for each point of its strength


def gains(
    rules: StarRules, state: State, seat: Seat, legal: Sequence[Action], rng: Rng
) -> list[float]:
    """What each action adds for the seat if nobody answers, against doing nothing more."""
    eye = _Eye(rules, state, seat)
    state = short_of_the_draw(state)
    idle = rules.unanswered(state, seat, PASS, rng)
    still, prospect = eye.worth(idle), eye.prospect(idle)
    found = []
    for action in legal:
        if action in (PASS, END_TURN):
            found.append(0.0)
            continue
        after = rules.unanswered(state, seat, action, rng)
        if isinstance(action, Attack):
            found.append(eye.worth(after) - still)
        else:
            found.append(eye.worth(after) + eye.prospect(after) - still - prospect)
    return found


def in_order(legal: Sequence[Action], worths: Sequence[float]) -> Action:
    """A win at once; else drain Equipment before it is replaced, then cards, then attacks."""

    def rank(index: int) -> tuple[int, float]:
        action, worth = legal[index], worths[index]
        if worth > _WON / 2:
            return 4, worth
        if worth < WORTH_DOING:
            return 0, action in (PASS, END_TURN)
        return 3 if isinstance(action, Use) else 1 if isinstance(action, Attack) else 2, worth

    return legal[max(range(len(legal)), key=rank)]


class _Eye:
    """Its weights are fixed at the position in which the seat must choose."""

    def __init__(self, rules: StarRules, root: State, seat: Seat) -> None:
        self._seat, self._prices, rivals = seat, prices_of(rules), root.rivals(seat)
        longest = max(turns_left(root, rival, self._prices) for rival in rivals)
        self._field = _FIELD * (min(turns_left(root, seat, self._prices), longest, 4.0) - 0.4)
        threats = {rival: _ENVY * self._strength(root.bands[rival]) for rival in rivals}
        most = max(threats.values())
        self._weights = {rival: max(0.15, math.exp(t - most)) for rival, t in threats.items()}

    def worth(self, state: State) -> float:
        band = state.bands[self._seat]
        if band.out or state.phase == OVER:
            return -_WON if band.out else _WON
        total = self._strength(band)
        for rival, weight in self._weights.items():
            other = state.bands[rival]
            total += weight * (_RIVAL_OUT if other.out else -self._strength(other))
        return total

    def prospect(self, state: State) -> float:
        """What the attacks that the seat still has in this turn should bring."""
        if state.turn != self._seat or state.phase == OVER or not (attackers := state.attackers()):
            return 0.0
        band = state.bands[self._seat]
        targets = [
            (weight, left, state.bands[rival].modifiers(slot))
            for rival, weight in self._weights.items()
            for slot, left in enumerate(state.bands[rival].remaining())
        ]
        bests = []
        for slot in attackers:
            best = 0.0
            for strike in band.stars[slot].card.strikes:
                boosts = band.strike_modifiers(slot, strike)
                for weight, left, guards in targets:
                    damage = attack_damage(strike.damage, boosts, guards)
                    if band.rush:  # which Star will fall to which attack is not yet known
                        best = max(best, weight * damage)
                    else:
                        best = max(best, weight * (_BODY[left] - _BODY[max(left - damage, 0)]))
            bests.append(best)
        return sum(bests) if band.rush else max(bests)

    def _strength(self, band: Band) -> float:
        bodies = sum([_BODY[left] for left in band.remaining()])
        return bodies + self._field * self._prices.per_turn(band)
