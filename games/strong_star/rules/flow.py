"""The way of a turn: things are declared, wait for answers, and resolve last in, first out."""

from typing import Final

from engine.catalogue.setup import MAX_SEATS
from engine.core.rules import Seat
from games.strong_star.rules.actions import END_TURN, Attack, EndTurn, Equip, Play, Use
from games.strong_star.rules.cards import Card, CardId
from games.strong_star.rules.effects import Cast, Effects, swapped, without
from games.strong_star.rules.events import (
    Dealt,
    Declared,
    Hit,
    Missed,
    Opened,
    Replaced,
    Settled,
    TurnBegan,
)
from games.strong_star.rules.state import (
    ATTACKING,
    OVER,
    PLAYING,
    Gear,
    Pending,
    Star,
    attack_damage,
)

_ENDINGS: Final = [(Pending(seat, END_TURN),) for seat in range(MAX_SEATS)]


def _rested(stars: tuple[Star, ...]) -> tuple[Star, ...]:
    """Without what ends with the turn."""
    found: tuple[Star, ...] = ()
    for star in stars:
        found += (Star(star.card, star.damage) if star.this_turn or star.attacked else star,)
    return found


class Flow(Effects):
    __slots__ = ()

    def open(self, hand_size: int) -> None:
        """Turn up the starting Stars, deal, and begin the first turn."""
        self.state.phase = PLAYING
        if self.tell:
            for seat, band in enumerate(self.bands):
                self.tell(Opened(seat, band.stars[0].card.id, len(band.stars)))
        for band in self.bands:
            kept = len(band.deck) - hand_size
            band.deck, band.hand = band.deck[:kept], band.deck[kept:][::-1]
        if self.tell:
            self.tell(Dealt())
        self._begin_turn()
        self._end_lost_turn()

    def declare(self, seat: Seat, action: Play | Equip | Use | Attack | EndTurn) -> None:
        """Pay for the action, and put it on the stack."""
        state, band, bearer = self.state, self.bands[seat], None
        if type(action) is EndTurn:
            state.stack = _ENDINGS[seat]
            return
        if type(action) is Attack:
            slot = band.find(action.card)
            assert slot is not None
            old = band.stars[slot]
            band.stars = swapped(band.stars, slot, Star(old.card, old.damage, old.this_turn, True))
            state.phase = ATTACKING
            state.attacks += 1
        elif type(action) is Use:
            slot = band.find_gear(action.card)
            assert slot is not None
            gear = band.gear[slot]
            assert gear is not None
            band.gear = swapped(band.gear, slot, Gear(gear.card, max(gear.charges - 1, 0), True))
            bearer = band.stars[band.bearer(slot)].card.id
        else:
            band.hand = without(band.hand, action.card)
            if band.shown:
                band.shown = without(band.shown, action.card)
            if self.cards[action.card].kind == "instant":
                state.instants += 1
        state.stack += (Pending(seat, action, bearer),)
        if self.tell:
            self.tell(Declared(seat, action))

    def run(self, instants: frozenset[CardId]) -> None:
        """Resolve the stack until somebody who may hold one of `instants` must be asked.

        Decks and discards are open, so all know whether a seat has an instant in its hand or
        deck. Who is asked depends on that alone, never on which of the two it is in.
        """
        state, bands = self.state, self.bands
        while state.stack and state.phase != OVER:
            top = state.stack[-1]
            if instants and (not bands[top.seat].out or type(top.action) is EndTurn):
                asked: tuple[Seat, ...] = ()
                for seat in state.rivals(top.seat):
                    band = bands[seat]
                    if band.hand and not instants.isdisjoint(band.hand + band.deck):
                        asked += (seat,)
                if asked:
                    state.asked = state.to_answer = asked
                    state.windows += 1
                    return
            self.resolve()

    def resolve(self) -> None:
        """Carry out what is on top of the stack."""
        state = self.state
        top = state.stack[-1]
        seat, action = top.seat, top.action
        if type(action) is EndTurn:
            state.stack = ()
            self._end_turn()
        elif type(action) is Play and self.cards[action.card].kind != "star":
            self._groove(seat, action)
        else:
            state.stack = state.stack[:-1]
            if type(action) is Attack:
                self._attack(seat, action)
            elif type(action) is Use:
                self._aimed(
                    self.cards[action.card], Cast(seat, top.star, action.owner, action.target)
                )
            elif self.bands[seat].out:
                self._discard(seat, action.card)
            elif type(action) is Equip:
                self._equip(seat, action)
            else:
                self._enter(seat, action.card)
        if state.losers:
            self._end_lost_turn()

    def _end_lost_turn(self) -> None:
        """The turn of a seat that has gone out still ends with a window."""
        state = self.state
        if not state.stack and state.phase != OVER and self.bands[state.turn].out:
            state.stack = _ENDINGS[state.turn]

    def _discard(self, seat: Seat, card: CardId) -> None:
        self.bands[seat].discard += (card,)
        if self.tell:
            self.tell(Settled(seat, card))

    def _has_lost_its_star(self, card: Card, cast: Cast) -> bool:
        at_star = cast.seat is not None and card.choice in ("ally", "enemy")
        return at_star and self.bands[cast.seat or 0].find(cast.target) is None

    def _aimed(self, card: Card, cast: Cast) -> None:
        if self.tell and self._has_lost_its_star(card, cast):
            self.tell(Missed(cast.owner, card.id))
        self.perform(card.on["use" if card.kind == "equipment" else None], cast)

    def _groove(self, seat: Seat, action: Play) -> None:
        self._aimed(self.cards[action.card], Cast(seat, None, action.owner, action.target))
        self.state.stack = self.state.stack[:-1]
        self._discard(seat, action.card)
        self.trigger(seat, "groove")

    def _enter(self, seat: Seat, card: CardId) -> None:
        self.bands[seat].stars += (Star(self.cards[card]),)
        if self.tell:
            self.tell(Settled(seat, card))
        self.bury(seat)  # the new Star takes over the Equipment under it

    def _equip(self, seat: Seat, action: Equip) -> None:
        band, card = self.bands[seat], self.cards[action.card]
        old, bearer = band.gear[action.slot], band.stars[band.bearer(action.slot)].card.id
        band.gear = swapped(band.gear, action.slot, Gear(card, card.charge))
        if old:
            band.discard += (old.card.id,)
        if self.tell:
            self.tell(Replaced(seat, old.card.id, card.id) if old else Settled(seat, card.id))
        if old and old.card.health:
            self.bury(seat)
        triggers = band.triggered("equip")
        if not (triggers or old):
            return
        leaders = 1 if triggers and triggers[0][0][0].leader else 0
        for effects, star in triggers[:leaders]:
            self.perform(effects, Cast(seat, star))
        if old and "replaced" in old.card.on:
            if old.card.id in band.discard:  # on top, even of a Star that fell without it
                band.discard = (*without(band.discard, old.card.id), old.card.id)
            self.perform(old.card.on["replaced"], Cast(seat, bearer))
        for effects, star in triggers[leaders:]:
            self.perform(effects, Cast(seat, star))

    def _attack(self, seat: Seat, action: Attack) -> None:
        band, foe = self.bands[seat], self.bands[action.owner]
        slot, foe_slot = band.find(action.card), foe.find(action.target)
        if slot is None or foe_slot is None:
            if self.tell:
                self.tell(Missed(seat, action.card))
            return
        strike = band.stars[slot].card.strikes[action.strike]
        boosts, guards = band.strike_modifiers(slot, strike), foe.modifiers(foe_slot)
        damage = attack_damage(strike.damage, boosts, guards)
        # Gathered first, since they fire even if the hit is fatal.
        reprisals = foe.triggered("attacked")
        self.hurt(action.owner, foe_slot, damage)
        foe.provoked = True
        if self.tell:
            self.tell(Hit(action.owner, action.target, damage, action.card, seat))
        self.bury(action.owner)
        if strike.after:
            self.perform(strike.after, Cast(seat, action.card, action.owner, action.target))
        for effects, star in reprisals:
            if star == action.target:
                self.perform(effects, Cast(action.owner, action.target, seat, action.card))

    def _end_turn(self) -> None:
        state, ended = self.state, self.bands[self.state.turn]
        ended.rush = ended.provoked = False
        for gear in ended.gear:
            if gear and gear.used:
                ended.gear = tuple([worn and Gear(worn.card, worn.charges) for worn in ended.gear])
                break
        for band in self.bands:
            for star in band.stars:
                if star.this_turn or star.attacked:
                    band.stars = _rested(band.stars)
                    break
        following = state.rivals(state.turn)[0]
        seats, first = len(self.bands), state.first
        if (following - first) % seats < (state.turn - first) % seats:
            state.round += 1
        state.turn, state.phase = following, PLAYING
        self._begin_turn()

    def _begin_turn(self) -> None:
        state = self.state
        state.turns += 1
        if self.tell:
            self.tell(TurnBegan(state.turn))
        self.draw(state.turn)
        self.trigger(state.turn, "turn_start")
