"""A game of Strong Star as plain data, and the sums that follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple, Self

from engine.core.rules import Seat, Viewer
from games.strong_star.content import SLOTS
from games.strong_star.rules.actions import Attack, EndTurn, Equip, Play, Use
from games.strong_star.rules.cards import Card, CardId, Effect, Script, Strike
from games.strong_star.rules.vocabulary import Condition, When

Pile = tuple[CardId, ...]  # a tuple, so that copies and views can share it; the top is its end
HIDDEN: Final = ""  # in a view, in place of a card that the viewer cannot see
KNOCK_OUT: Final = "knock-out"
DECK_OUT: Final = "deck-out"

CHOOSING: Final = 0  # the starting Stars
PLAYING: Final = 1
ATTACKING: Final = 2
OVER: Final = 3

FIRST_SLOTS: Final = [tuple(range(count)) for count in range(SLOTS + 1)]  # a `range` costs more
_SLOTS: Final = FIRST_SLOTS[SLOTS]
_BAND_SIZES: Final = {"solo": 1, "duo": 2, "trio": 3}


# Copies of a state share its Stars, Gear and Pendings, so those never change. They say so with
# `Final`, since a frozen class takes three times as long to build.


@dataclass(slots=True)
class Star:
    """It keeps its damage, so Health and Remaining Health move together with Equipment."""

    card: Final[Card]
    damage: Final[int] = 0
    this_turn: Final[Script] = ()  # boost, guard and pierce that end with the turn
    attacked: Final[bool] = False


@dataclass(slots=True)
class Gear:
    card: Final[Card]
    charges: Final[int] = 0
    used: Final[bool] = False  # this turn

    @property
    def usable(self) -> bool:
        return self.charges > 0 if self.card.charge else "use" in self.card.on and not self.used


@dataclass(slots=True)
class Band:
    """One seat's cards."""

    deck_id: str
    deck: Pile
    hand: Pile = ()
    discard: Pile = ()
    stars: tuple[Star, ...] = ()
    gear: tuple[Gear | None, ...] = (None,) * SLOTS
    rush: bool = False
    provoked: bool = False
    ready: bool = False
    out: str = ""  # how the seat went out
    recycled: Pile = ()  # cards that have had their one return
    sunk: Pile = ()  # everybody knows these to be in the deck,
    shown: Pile = ()  # and these to be in the hand

    def copy(self) -> Self:
        return type(self)(
            self.deck_id,
            self.deck,
            self.hand,
            self.discard,
            self.stars,
            self.gear,
            self.rush,
            self.provoked,
            self.ready,
            self.out,
            self.recycled,
            self.sunk,
            self.shown,
        )

    def find(self, card: CardId | None) -> int | None:
        """The slot of that Star, if it is on the field."""
        slot = 0
        for star in self.stars:
            if star.card.id == card:
                return slot
            slot += 1  # noqa: SIM113 - `enumerate` costs more than the whole search
        return None

    def find_gear(self, card: CardId | None) -> int | None:
        for slot in _SLOTS:
            if (gear := self.gear[slot]) and gear.card.id == card:
                return slot
        return None

    def bearer(self, slot: int) -> int:
        """Equipment under an empty slot is the leader's."""
        return slot if slot < len(self.stars) else 0

    def health(self, slot: int) -> int:
        return self.remaining()[slot] + self.stars[slot].damage

    def remaining(self) -> list[int]:
        # A plain loop is faster than a comprehension for three Stars, and this runs most.
        left = []
        for star in self.stars:
            left.append(star.card.health - star.damage)
        for slot in _SLOTS:
            if (gear := self.gear[slot]) and gear.card.health and left:
                left[slot if slot < len(left) else 0] += gear.card.health
        return left

    def holds(self, condition: Condition) -> bool:
        if condition == "provoked":
            return self.provoked
        return self.rush if condition == "rush" else len(self.stars) == _BAND_SIZES[condition]

    def returnable(self) -> list[CardId]:
        return [card for card in self.discard if card not in self.recycled]

    def triggered(self, when: When) -> list[tuple[Script, CardId]]:
        """The lines that fire, the leader's first, each lot with the Star that is its `self`."""
        if not (stars := self.stars):
            return []
        leader = stars[0].card
        found = [(leader.on[when], leader.id)] if when in leader.on else []
        for gear in self.gear:
            if gear is not None and when in gear.card.on:
                slot = self.find_gear(gear.card.id) or 0
                found.append((gear.card.on[when], stars[self.bearer(slot)].card.id))
        return found

    def modifiers(self, slot: int) -> list[Effect]:
        """Every boost, guard and pierce that holds for a Star now, the leader's first."""
        found = []
        for effect in self.stars[0].card.standing:
            if (not slot or effect.to == "band") and (not effect.if_ or self.holds(effect.if_)):
                found.append(effect)
        for place in _SLOTS:
            if (gear := self.gear[place]) and gear.card.standing:
                worn = self.bearer(place) == slot
                for effect in gear.card.standing:
                    if (worn or effect.to == "band") and (not effect.if_ or self.holds(effect.if_)):
                        found.append(effect)
        found += self.stars[slot].this_turn
        return found

    def strike_modifiers(self, slot: int, strike: Strike) -> list[Effect]:
        found = self.modifiers(slot)
        for effect in strike.during:
            if not effect.if_ or self.holds(effect.if_):
                found.append(effect)
        return found


def attack_damage(base: int, attacker: Sequence[Effect], defender: Sequence[Effect]) -> int:
    """What an attack deals, given the modifiers of both Stars."""
    pierces = False
    for effect in attacker:
        if effect.do == "boost":
            base += effect.n
        elif effect.do == "pierce":
            pierces = True
    for effect in defender:
        if effect.do == "guard" and (effect.leader or not pierces):
            base -= effect.n
    return base if base > 0 else 0


@dataclass(slots=True)
class Pending:
    """Something done that waits for answers. `star` is the bearer of Equipment that was used."""

    seat: Final[Seat]
    action: Final[Play | Equip | Use | Attack | EndTurn]
    star: Final[CardId | None] = None


@dataclass(slots=True)
class State:
    bands: list[Band]
    first: Seat
    turn: Seat
    phase: int = CHOOSING
    round: int = 1
    stack: tuple[Pending, ...] = ()  # the last resolves first
    asked: tuple[Seat, ...] = ()  # by the open window
    to_answer: tuple[Seat, ...] = ()  # those of them who have not yet passed
    windows: int = 0
    losers: tuple[Seat, ...] = ()  # in the order that they went out
    turns: int = 0
    attacks: int = 0
    instants: int = 0
    rushes: int = 0
    encores: bool = False  # the house rule for crowds, by which falls return cards to decks

    def copy(self) -> Self:
        return type(self)(
            [band.copy() for band in self.bands],
            self.first,
            self.turn,
            self.phase,
            self.round,
            self.stack,
            self.asked,
            self.to_answer,
            self.windows,
            self.losers,
            self.turns,
            self.attacks,
            self.instants,
            self.rushes,
            self.encores,
        )

    def rivals(self, seat: Seat) -> tuple[Seat, ...]:
        """The other seats that are still in, in turn order from this one."""
        order = _AFTER[len(self.bands)][seat]
        return tuple([s for s in order if s not in self.losers]) if self.losers else order

    def attack_on(self, seat: Seat) -> Attack | None:
        """The attack that waits to hit one of the seat's Stars; nothing can lie below one."""
        action = self.stack[0].action if self.stack else None
        return action if type(action) is Attack and action.owner == seat else None

    def attackers(self) -> Sequence[int]:
        """The slots of the Stars that may still attack in this turn."""
        if self.round == 1:
            return ()
        band = self.bands[self.turn]
        if self.phase == PLAYING:
            return FIRST_SLOTS[len(band.stars)]
        if not band.rush:
            return ()
        return [slot for slot, star in enumerate(band.stars) if not star.attacked]


_AFTER: Final = [
    [tuple((seat + step) % seats for step in range(1, seats)) for seat in range(seats)]
    for seats in range(7)
]


class View(NamedTuple):
    """`table` is the state with `HIDDEN` in place of every card that the viewer cannot see."""

    viewer: Viewer
    table: State

    @property
    def own(self) -> Band | None:
        return self.table.bands[self.viewer] if self.viewer >= 0 else None

    @property
    def is_asked(self) -> bool:
        """Whether a window waits for the viewer. It never shows which other it waits for."""
        return self.table.to_answer[:1] == (self.viewer,)

    def when_asked(self) -> "View":
        """As it will be once all who are asked before the viewer have passed."""
        if self.is_asked:
            return self
        table = self.table.copy()
        table.to_answer = table.asked[table.asked.index(self.viewer) :]
        return View(self.viewer, table)
