"""How `easy` and `normal` see a position: Health, what the field brings each turn, and the clock.

The cards are balanced for this way of playing, so a change here moves every balance figure.
"""

import math
from dataclasses import dataclass
from typing import Final

from engine.core.rules import Seat
from games.strong_star.bots.prices import prices_of, turns_left
from games.strong_star.rules.cards import Effect
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import OVER, Band, State, attack_damage

WON: Final = 1000.0
# A Star by its Remaining Health. The last points count most, so damage is kept on one Star.
_BODY: Final = [0.0] + [left + 3.5 - 2.5 * math.exp(-left / 4) for left in range(1, 128)]


@dataclass(frozen=True)
class Temper:
    """Weights in points of damage."""

    patience: float = 1.0  # how much a card in hand counts
    outlasting: float = 5.0  # to have the deck that runs out later
    turn: float = 2.5  # each turn fewer than a rival has
    doom: float = 20.0  # to go out at the next draw
    field: float = 0.55  # how much of what the field promises comes true
    focus: float = 0.22  # how much more a rival counts for each turn that it will last
    envy: float = 0.05  # and for each point of its strength


def _targets(band: Band) -> list[tuple[int, list[Effect]]]:
    """Each Star's Remaining Health, and its guards."""
    return [
        (left, [effect for effect in band.modifiers(slot) if effect.do == "guard"])
        for slot, left in enumerate(band.remaining())
    ]


class Evaluation:
    """Its weights are fixed at the position in which the seat must choose."""

    def __init__(self, rules: StarRules, root: State, seat: Seat, temper: Temper) -> None:
        self._seat, self._temper = seat, temper
        self._prices = prices = prices_of(rules)
        lasts = {rival: turns_left(root, rival, prices) for rival in root.rivals(seat)}
        horizon = min(turns_left(root, seat, prices), max(lasts.values()), 4.0)
        self._field = temper.field * (horizon - 0.4)
        self._patience = temper.patience * min(1.0, max(0.1, 0.65 * horizon - 0.45))
        # Most actions leave most fields alone, and those need not be judged again.
        self._root = root.bands
        self._strengths = [0.0 if band.out else self._strength(band) for band in root.bands]
        self._lasts, self._turn = lasts, root.turn
        self._targets = {rival: _targets(root.bands[rival]) for rival in lasts if root.turn == seat}
        threats = {
            rival: temper.focus * turns + temper.envy * self._strengths[rival]
            for rival, turns in lasts.items()
        }
        most = max(threats.values())
        self.weights = {rival: max(0.15, math.exp(t - most)) for rival, t in threats.items()}

    def worth(self, state: State) -> float:
        seat, prices, temper = self._seat, self._prices, self._temper
        band = state.bands[seat]
        if band.out or state.phase == OVER:
            return -WON if band.out else WON
        held = prices.held
        cards = sum([held[c] for c in band.hand]) + 0.4 * sum([held[c] for c in band.deck])
        total = self._strength(band) + self._patience * cards
        mine, worst = turns_left(state, seat, prices), 0.0
        for rival, weight in self.weights.items():
            other = state.bands[rival]
            if other.out:
                total += weight * (8 + temper.outlasting)
                continue
            was = self._root[rival]
            same = other.stars is was.stars and other.gear is was.gear
            idle = same and other.deck is was.deck and state.turn == self._turn
            lead = mine - (self._lasts[rival] if idle else turns_left(state, rival, prices))
            worst = min(worst, lead)
            clock = temper.outlasting * lead / (abs(lead) + 0.5)
            total += weight * (clock - (self._strengths[rival] if same else self._strength(other)))
            if not band.deck and other.deck:
                total -= temper.doom / len(self.weights)
        return total + temper.turn * worst

    def prospect(self, state: State) -> float:
        """What the attacks that the seat still has in this turn should bring."""
        seat = self._seat
        if state.turn != seat or state.phase == OVER or not (attackers := state.attackers()):
            return 0.0
        band = state.bands[seat]
        targets = []
        for rival, weight in self.weights.items():
            other, was = state.bands[rival], self._root[rival]
            same = other.stars is was.stars and other.gear is was.gear and rival in self._targets
            targets += [(weight, *t) for t in (self._targets[rival] if same else _targets(other))]
        bests = []
        for slot in attackers:
            best = 0.0
            for strike in band.stars[slot].card.strikes:
                boosts = band.strike_modifiers(slot, strike)
                unguarded = attack_damage(strike.damage, boosts, ())
                for weight, left, guards in targets:
                    damage = attack_damage(strike.damage, boosts, guards) if guards else unguarded
                    if band.rush:  # which Star will fall to which attack is not yet known
                        best = max(best, weight * damage)
                    else:
                        best = max(best, weight * (_BODY[left] - _BODY[max(left - damage, 0)]))
            bests.append(best)
        return sum(bests) if band.rush else max(bests)

    def _strength(self, band: Band) -> float:
        prices = self._prices
        total = sum([_BODY[left] for left in band.remaining()]) + self._field * prices.per_turn(
            band
        )
        for gear in band.gear:
            if gear:
                key = gear.card.id
                stored = 0.7 * gear.charges * prices.use[key] + 0.3 * prices.replaced[key]
                total += self._patience * stored
        return total
