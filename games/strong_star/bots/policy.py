"""Rules of thumb that play a sensible game without looking ahead: the search's rollouts.

They read only what the seat could know, and cost far less than `normal` does.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from engine.core.rules import Action, Seat
from games.strong_star.bots.prices import prices_of, turns_left
from games.strong_star.rules.actions import END_TURN, PASS, Attack, Equip, Play, Use
from games.strong_star.rules.cards import Card
from games.strong_star.rules.legality import Aim, aims
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import PLAYING, Band, State, attack_damage
from games.strong_star.rules.vocabulary import Condition

_RUSH_DAMAGE: Final = 6  # about what a Star deals in one
_COSTS: Final = {("mill", "you"), ("damage", "self"), ("damage", "ally"), ("damage", "band")}


class _Job(NamedTuple):
    """What a Groove or a use is for, going by its first line that is no cost."""

    verb: str
    n: int
    draws: int
    for_rush: bool
    needs: Condition | None = None  # without which it does nothing


def _job(card: Card) -> _Job:
    effects = card.on.get("use" if card.kind == "equipment" else None, ())
    if not effects:
        return _Job("", 0, 0, False)
    draws = sum(effect.n for effect in effects if effect.do == "draw")
    for_rush = card.kind != "equipment" and effects[-1].if_ == "rush"
    gains = [e for e in effects if (e.do, e.to) not in _COSTS] or effects
    needs = effects[0].if_ if all(e.if_ == effects[0].if_ for e in effects) else None
    return _Job(gains[0].do, gains[0].n, draws, for_rush, needs)


class Habits:
    def __init__(self, rules: StarRules) -> None:
        self._cards = rules.cards
        self._prices = prices_of(rules)
        self._jobs = {key: _job(card) for key, card in rules.cards.items()}

    def choose(self, state: State, seat: Seat) -> Action:
        """A legal action for the seat to act, once the starting Stars are out."""
        band, cards = state.bands[seat], self._cards
        playing = state.phase == PLAYING and not state.stack
        rivals = state.rivals(seat)
        rival = rivals[0]
        if len(rivals) > 1:
            rival = max(rivals, key=lambda other: turns_left(state, other, self._prices))
        for gear in band.gear if playing else ():
            if gear and gear.usable and (aim := self._aim(state, seat, rival, gear.card)):
                return Use(gear.card.id, *aim)
        for key in band.hand:
            card = cards[key]
            if not playing and card.kind != "instant":
                continue
            if card.kind == "equipment":
                if (slot := self._slot(band, card)) is not None:
                    return Equip(key, slot)
            elif card.kind == "star":
                if len(band.stars) < len(band.gear):
                    return Play(key)
            elif aim := self._aim(state, seat, rival, card):
                return Play(key, *aim)
        return PASS if state.stack else self._attack(state, seat, rival)

    def _slot(self, band: Band, card: Card) -> int | None:
        """On top of Equipment that pays when replaced, or in a free slot, or on a spent one."""
        replaced, free, spent = self._prices.replaced, None, None
        left = band.remaining()
        for slot, gear in enumerate(band.gear):
            if gear is None:
                free = slot if free is None or slot >= len(left) else free
            elif left[band.bearer(slot)] + card.health > gear.card.health:
                if replaced[gear.card.id] >= 2 and not gear.charges:
                    return slot
                if gear.card.charge and not gear.charges:
                    spent = slot
        if free is None and spent is None and band.rush and band.triggered("equip"):
            return len(band.gear) - 1  # nothing is left to keep it for
        return spent if free is None else free

    def _aim(self, state: State, seat: Seat, rival: Seat, card: Card) -> Aim | None:
        """Where to aim the card, if this is its moment."""
        if not self._is_time(state, seat, rival, card):
            return None
        possible = aims(self._cards, state, seat, card)
        if len(possible) < 2:
            return possible[0] if possible else None
        if card.choice == "ally":
            return self._ally(state, seat, possible, self._jobs[card.id].verb)
        if card.choice == "enemy":
            left = state.bands[rival].remaining()
            return rival, state.bands[rival].stars[left.index(min(left))].card.id
        held = self._prices.held
        return max(possible, key=lambda aim: (aim[0] == rival, held[aim[1]] if aim[1] else 0))

    def _ally(self, state: State, seat: Seat, possible: Sequence[Aim], verb: str) -> Aim:
        band, attack = state.bands[seat], state.attack_on(seat)
        if verb == "redirect":
            left = band.remaining()
            return max(possible, key=lambda aim: left[band.find(aim[1]) or 0])
        if attack and (seat, attack.target) in possible:
            return seat, attack.target
        if verb == "heal":
            return max(possible, key=lambda aim: band.stars[band.find(aim[1]) or 0].damage)
        return possible[0]

    def _is_time(self, state: State, seat: Seat, rival: Seat, card: Card) -> bool:
        band, foe = state.bands[seat], state.bands[rival]
        verb, n, draws, for_rush, needs = self._jobs[card.id]
        if needs and not band.holds(needs):
            return False
        hasty = draws and len(band.deck) - draws <= max(len(foe.deck) - 1, 0)
        if hasty and (draws > len(band.deck) or not self._dares(band, foe)):
            return False
        ending = not (band.deck and foe.deck)
        if verb in ("boost", "pierce", "promote"):
            return not state.stack and (band.rush or not for_rush) and bool(state.attackers())
        if verb == "damage" and card.kind == "instant" and not card.answers:
            roused = state.turn == seat and band.provoked
            return roused or band.rush or n >= min(foe.remaining())
        if verb == "recycle":
            return not band.deck and bool(band.returnable())
        if verb == "recharge":
            return any(gear and gear.charges < gear.card.charge for gear in band.gear)
        if verb == "mill":
            return len(foe.deck) > 1
        if verb not in ("heal", "guard", "redirect"):
            return True
        attack = state.attack_on(seat)
        slot = band.find(attack.target) if attack else None
        if verb != "heal":
            return slot is not None and (verb == "guard" or band.remaining()[slot] <= 5)
        if card.kind == "instant":
            if slot is not None:
                return band.stars[slot].damage >= (1 if ending else n)
            return max([star.damage for star in band.stars]) >= n
        return max([star.damage for star in band.stars]) >= (1 if ending else n)

    def _dares(self, band: Band, foe: Band) -> bool:
        """Whether to draw ahead of the rival, which stakes the game on an early Rush."""
        reach = self._prices.reach
        stock = sum([reach[card] for card in band.hand + band.deck])
        stock += sum([reach[gear.card.id] for gear in band.gear if gear])
        return stock + _RUSH_DAMAGE * len(band.stars) >= sum(foe.remaining())

    def _attack(self, state: State, seat: Seat, rival: Seat) -> Action:
        band, foe = state.bands[seat], state.bands[rival]
        if not (attackers := state.attackers()):
            return END_TURN
        targets = [(slot, left, foe.modifiers(slot)) for slot, left in enumerate(foe.remaining())]
        best, choice = -99.0, (0, 0, 0)
        for slot in attackers:
            for number, strike in enumerate(band.stars[slot].card.strikes):
                if strike.after and len(band.deck) < 3 and strike.after[0].do == "draw":
                    continue
                boosts = band.strike_modifiers(slot, strike)
                for target, left, guards in targets:
                    damage = attack_damage(strike.damage, boosts, guards)
                    worth = left + 4 - 0.2 * damage if damage >= left else damage - 0.1 * left
                    if worth > best:
                        best, choice = worth, (slot, number, target)
        if best == -99:
            return END_TURN
        slot, number, target = choice
        return Attack(band.stars[slot].card.id, number, rival, foe.stars[target].card.id)
