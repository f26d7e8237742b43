"""What each verb of the vocabulary does, and the deaths that follow."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from math import inf
from typing import Final, TypeVar

from engine.core.chance import Chance
from engine.core.rules import Seat, Tell
from games.strong_star.rules.actions import Play
from games.strong_star.rules.cards import Card, CardId, Effect, Script
from games.strong_star.rules.events import Affected, Drew, Encored, Fell, Milled, RushBegan, WentOut
from games.strong_star.rules.state import (
    DECK_OUT,
    FIRST_SLOTS,
    KNOCK_OUT,
    OVER,
    Gear,
    Pending,
    Pile,
    Star,
    State,
)
from games.strong_star.rules.vocabulary import Verb, When

T = TypeVar("T")


@dataclass(slots=True)
class Cast:
    """Who the words of a line stand for. Stars are named, not placed: targets follow them."""

    owner: Seat
    star: CardId | None = None  # `self`
    seat: Seat | None = None  # the choice, or the `attacker` of a triggered line
    target: CardId | None = None


def swapped(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = [*items]
    changed[index] = item
    return tuple(changed)


def without(pile: Pile, card: CardId) -> Pile:
    if card not in pile:
        return pile
    rest = [*pile]
    rest.remove(card)
    return tuple(rest)


def rival_groove(cards: Mapping[CardId, Card], pending: Pending, seat: Seat) -> CardId | None:
    """The card that waits, if it is a Groove that the seat could cancel."""
    action = pending.action
    if pending.seat != seat and type(action) is Play and cards[action.card].kind != "star":
        return action.card
    return None


class Effects:
    """Carries out lines on one state. Nothing more happens once the game is over."""

    __slots__ = ("bands", "cards", "chance", "state", "tell")

    def __init__(
        self, cards: Mapping[CardId, Card], state: State, chance: Chance, tell: Tell | None
    ) -> None:
        self.cards = cards
        self.state = state
        self.bands = state.bands
        self.chance = chance
        self.tell = tell

    def perform(self, effects: Script, cast: Cast) -> None:
        band = self.bands[cast.owner]
        for effect in effects:
            if band.out or self.state.phase == OVER:
                return
            if not effect.if_ or band.holds(effect.if_):
                _VERBS[effect.do](self, effect, cast)

    def trigger(self, seat: Seat, when: When) -> None:
        band = self.bands[seat]
        for piece in band.stars[:1] + band.gear:  # most often there is nothing to gather
            if piece and when in piece.card.on:
                for effects, star in band.triggered(when):
                    self.perform(effects, Cast(seat, star))
                return

    def draw(self, seat: Seat) -> None:
        state, band = self.state, self.bands[seat]
        if not band.deck:
            self._put_out(seat, DECK_OUT)
            return
        card = band.deck[-1]
        band.deck, band.hand, band.sunk = band.deck[:-1], band.hand + band.deck[-1:], ()
        if self.tell:
            self.tell(Drew(seat, card))
        if not band.deck and seat == state.turn and not band.rush:
            band.rush = True
            state.rushes += 1
            if self.tell:
                self.tell(RushBegan(seat))

    def hurt(self, seat: Seat, slot: int, amount: int) -> None:
        band = self.bands[seat]
        stars = [*band.stars]
        old = stars[slot]
        stars[slot] = Star(old.card, old.damage + amount, old.this_turn, old.attacked)
        band.stars = tuple(stars)

    def bury(self, seat: Seat) -> None:
        """Check for deaths until none is left: a Star that slides may lose what kept it alive."""
        band, fallen = self.bands[seat], 0
        for star in band.stars:
            if star.damage >= star.card.health:
                break
        else:
            return  # Equipment only ever adds Health
        while band.stars and min(left := band.remaining()) <= 0:
            dead = [star.card.id for star, n in zip(band.stars, left, strict=True) if n <= 0]
            band.stars = tuple([star for star in band.stars if star.card.id not in dead])
            band.discard += tuple(dead)
            fallen += len(dead)
            if self.tell:
                for card in dead:
                    self.tell(Fell(seat, card))
        if fallen and not band.stars:
            self._put_out(seat, KNOCK_OUT)
        if self.state.encores and seat != self.state.turn:
            for _ in range(fallen):
                self._encore(self.state.turn)
        for _ in range(fallen):
            self.trigger(seat, "fallen")

    def _put_out(self, seat: Seat, ending: str) -> None:
        state, band = self.state, self.bands[seat]
        band.out, band.rush, band.provoked = ending, False, False
        band.discard += tuple(piece.card.id for piece in (*band.gear, *band.stars) if piece)
        band.stars, band.gear = (), (None,) * len(band.gear)
        state.losers += (seat,)
        if len(state.losers) == len(self.bands) - 1:
            state.phase = OVER
        if self.tell:
            self.tell(WentOut(seat, ending))
        if state.encores:
            for rival in state.rivals(seat):
                self._encore(rival)

    def _encore(self, seat: Seat) -> None:
        band = self.bands[seat]
        if self.state.phase != OVER and not band.out and (cards := band.returnable()):
            self._return(seat, cards[-1])
            if self.tell:
                self.tell(Encored(seat, cards[-1]))

    def _stars(self, effect: Effect, cast: Cast) -> tuple[Seat, tuple[int, ...]]:
        """The seat and the slots that a line reaches, which are none if its target has gone."""
        to, owner, seat, target = effect.to, cast.owner, cast.seat, cast.target
        if to == "weakest_enemy":
            return self._weakest(owner)
        if seat is None or to in ("self", "band"):
            seat, target = owner, cast.star
        if to == "attacker" and effect.when is None:
            attack = self.state.attack_on(owner)
            seat, target = self.state.turn, attack.card if attack else None
        if to in ("band", "enemy_band"):
            return seat, FIRST_SLOTS[len(self.bands[seat].stars)]
        slot = self.bands[seat].find(target)
        return seat, () if slot is None else (slot,)

    def _weakest(self, owner: Seat) -> tuple[Seat, tuple[int, ...]]:
        # Of equals the first is kept: the next seat in turn order, then the leftmost.
        least, weakest = inf, (owner, 0)
        for seat in self.state.rivals(owner):
            left = self.bands[seat].remaining()
            if min(left) < least:
                least = min(left)
                weakest = seat, left.index(least)
        return weakest[0], weakest[1:]

    def _report(self, seat: Seat, card: CardId, amount: int, effect: Effect, cast: Cast) -> None:
        if self.tell:
            self.tell(Affected(seat, card, amount, effect, cast.owner))

    def _damage(self, effect: Effect, cast: Cast) -> None:
        seat, slots = self._stars(effect, cast)
        for slot in slots:
            self.hurt(seat, slot, effect.n)
            if self.tell:
                self._report(seat, self.bands[seat].stars[slot].card.id, effect.n, effect, cast)
        self.bury(seat)

    def _heal(self, effect: Effect, cast: Cast) -> None:
        seat, slots = self._stars(effect, cast)
        for slot in slots:
            star = self.bands[seat].stars[slot]
            if amount := min(effect.n, star.damage):
                self.hurt(seat, slot, -amount)
                self._report(seat, star.card.id, amount, effect, cast)

    def _modify(self, effect: Effect, cast: Cast) -> None:
        seat, slots = self._stars(effect, cast)
        band = self.bands[seat]
        for slot in slots:
            old = band.stars[slot]
            star = Star(old.card, old.damage, (*old.this_turn, effect), old.attacked)
            band.stars = swapped(band.stars, slot, star)
            if self.tell:
                self._report(seat, star.card.id, effect.n, effect, cast)

    def _draw(self, effect: Effect, cast: Cast) -> None:
        for _ in range(effect.n):
            if not self.bands[cast.owner].out:
                self.draw(cast.owner)

    def _mill(self, effect: Effect, cast: Cast) -> None:
        seat = cast.owner if effect.to == "you" or cast.seat is None else cast.seat
        band = self.bands[seat]
        for _ in range(0 if band.out else min(effect.n, len(band.deck) - 1)):
            card = band.deck[-1]
            band.deck, band.discard = band.deck[:-1], (*band.discard, card)
            band.sunk = without(band.sunk, card)
            if self.tell:
                self.tell(Milled(seat, card, effect.source))

    def _recycle(self, effect: Effect, cast: Cast) -> None:
        cards = self.bands[cast.owner].returnable()
        card = cards[-1] if cards and effect.to == "top_discard" else cast.target
        if card is not None and card in cards:
            self._return(cast.owner, card)
            self._report(cast.owner, card, 0, effect, cast)

    def _return(self, seat: Seat, card: CardId) -> None:
        band = self.bands[seat]
        if not band.deck:
            band.shown = tuple(sorted(band.hand))
        # Nobody knows the deck's order, so a random place in it is as good as a shuffle.
        place = self.chance.pick(f"recycle:{seat}", range(len(band.deck) + 1))
        band.deck = (*band.deck[:place], card, *band.deck[place:])
        band.discard = without(band.discard, card)
        band.recycled += (card,)
        band.sunk += (card,)

    def _scrap(self, effect: Effect, cast: Cast) -> None:
        assert cast.seat is not None and cast.target is not None
        band = self.bands[cast.seat]
        if (slot := band.find_gear(cast.target)) is not None:
            band.gear, band.discard = swapped(band.gear, slot, None), (*band.discard, cast.target)
            self._report(cast.seat, cast.target, 0, effect, cast)
            self.bury(cast.seat)

    def _recharge(self, effect: Effect, cast: Cast) -> None:
        band = self.bands[cast.owner]
        for slot, gear in enumerate(band.gear):
            if gear and (amount := min(effect.n, gear.card.charge - gear.charges)):
                band.gear = swapped(band.gear, slot, Gear(gear.card, gear.charges + amount))
                self._report(cast.owner, gear.card.id, amount, effect, cast)

    def _promote(self, effect: Effect, cast: Cast) -> None:
        seat, slots = self._stars(effect, cast)
        if slots and (slot := slots[0]):
            band = self.bands[seat]
            band.stars = (band.stars[slot], *band.stars[:slot], *band.stars[slot + 1 :])
            self._report(seat, band.stars[0].card.id, 0, effect, cast)
            self.bury(seat)

    def _redirect(self, effect: Effect, cast: Cast) -> None:
        state = self.state
        attack = state.attack_on(cast.owner)
        if attack and cast.target and self.bands[cast.owner].find(cast.target) is not None:
            turned = Pending(state.turn, replace(attack, target=cast.target))
            state.stack = swapped(state.stack, 0, turned)
            self._report(cast.owner, cast.target, 0, effect, cast)

    def _cancel(self, effect: Effect, cast: Cast) -> None:
        # The instant is still on top, and what it answers lies just below.
        state = self.state
        if len(state.stack) > 1 and (
            groove := rival_groove(self.cards, state.stack[-2], cast.owner)
        ):
            seat = state.stack[-2].seat
            state.stack = (*state.stack[:-2], state.stack[-1])
            self.bands[seat].discard += (groove,)
            self._report(seat, groove, 0, effect, cast)


_VERBS: Final[dict[Verb, Callable[[Effects, Effect, Cast], None]]] = {
    "damage": Effects._damage,
    "heal": Effects._heal,
    "boost": Effects._modify,
    "guard": Effects._modify,
    "pierce": Effects._modify,
    "draw": Effects._draw,
    "mill": Effects._mill,
    "recycle": Effects._recycle,
    "scrap": Effects._scrap,
    "recharge": Effects._recharge,
    "promote": Effects._promote,
    "redirect": Effects._redirect,
    "cancel": Effects._cancel,
}
