"""What cards are worth to an opponent, in points of damage, read from their lines alone."""

from functools import lru_cache
from typing import Final

from engine.core.rules import Seat
from games.strong_star.rules.cards import Card, CardId, Effect, Script, Strike
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import Band, State

_VERBS: Final = {
    "damage": 1.0,
    "heal": 0.75,
    "boost": 1.0,
    "guard": 0.85,
    "pierce": 0.4,
    "draw": 0.0,  # a card sooner, but the end sooner too
    "mill": 1.5,
    "recycle": 3.0,
    "scrap": 2.5,
    "recharge": 0.9,
    "promote": 0.0,
    "redirect": 1.2,
    "cancel": 2.2,
}
# How often in a turn of its owner a trigger fires.
_RATES: Final = {"turn_start": 1.0, "groove": 0.8, "equip": 0.7, "attacked": 0.7, "fallen": 0.25}
_OWN: Final = ("self", "ally", "band", "you")
_LINE_UPS_KEPT: Final = 20_000


def price(effects: Script, stars: int | None = None) -> float:
    """Of one firing, for a band of that many Stars, or of any."""
    return sum([_chance(effect, stars) * _line(effect, stars or 2) for effect in effects])


def _chance(effect: Effect, stars: int | None) -> float:
    if effect.if_ is None:
        return 1.0
    if effect.if_ in ("rush", "provoked"):
        return 0.25 if effect.if_ == "rush" else 0.7
    return 0.5 if stars is None else float(effect.if_ == ("solo", "duo", "trio")[stars - 1])


def _line(effect: Effect, stars: int) -> float:
    worth = _VERBS[effect.do] * max(effect.n, 1)
    if effect.do in ("damage", "mill") and effect.to in _OWN:
        worth = -worth
    if effect.to == "band":
        return worth * (1 + (0.4 if effect.do == "heal" else 0.15) * (stars - 1))
    return worth * (1.5 if effect.to == "enemy_band" else 1)


def strike_price(strike: Strike, stars: int) -> float:
    return strike.damage + price(strike.during + strike.after, stars)


class Prices:
    def __init__(self, rules: StarRules) -> None:
        cards = rules.cards
        self.held = {key: _held(card) for key, card in cards.items()}
        self.use = {key: price(card.on.get("use", ())) for key, card in cards.items()}
        self.replaced = {key: price(card.on.get("replaced", ())) for key, card in cards.items()}
        self.reach = {key: _reach(card) for key, card in cards.items()}
        self.recyclers = frozenset(key for key, card in cards.items() if _does(card, "recycle"))
        self.drawers = frozenset(key for key, card in cards.items() if _does(card, "draw"))
        self._line_ups: dict[tuple[CardId | None, ...], float] = {}

    def per_turn(self, band: Band) -> float:
        """What the Stars and Equipment on the field bring in a turn, attack and defence."""
        key = tuple([piece.card.id if piece else None for piece in band.stars + band.gear])
        if (worth := self._line_ups.get(key)) is None:
            if len(self._line_ups) > _LINE_UPS_KEPT:
                self._line_ups.clear()
            worth = self._line_ups[key] = _per_turn(band)
        return worth


@lru_cache(maxsize=4)
def prices_of(rules: StarRules) -> Prices:
    return Prices(rules)


def wait(state: State, seat: Seat) -> float:
    """The share of a round until the seat's next draw."""
    seats = len(state.bands)
    return ((seat - state.turn - 1) % seats + 1) / seats


def turns_left(state: State, seat: Seat, prices: Prices) -> float:
    """Rounds until the seat must draw from an empty deck, if it plays the returns that it has."""
    band = state.bands[seat]
    returns = len(prices.recyclers.intersection(band.hand + band.deck))
    for gear in band.gear:
        if gear and gear.card.id in prices.recyclers:
            returns += gear.charges if gear.card.charge else 2
    return len(band.deck) + 0.9 * returns + wait(state, seat)


def _does(card: Card, verb: str) -> bool:
    """Whether its player can have it do that at will."""
    return any(effect.do == verb and effect.when in (None, "use") for effect in card.effects)


def _held(card: Card) -> float:
    if card.kind == "star":
        return 0.5 * card.health
    if card.kind == "equipment":
        uses = price(card.on.get("use", ())) * (card.charge or 1)
        return 0.4 * (card.health + uses + price(card.standing))
    return price(card.effects) * (1.15 if card.kind == "instant" else 0.8)


def _reach(card: Card) -> int:
    """A generous guess at the damage that the card adds to one turn."""
    total = 0
    for effect in card.effects:
        if effect.do in ("damage", "boost", "recharge") and effect.when != "attacked":
            wide = 2 if effect.to in ("band", "enemy_band") else 1
            total += effect.n * wide * (card.charge or 1 if effect.when == "use" else 1)
        elif effect.do == "scrap":
            total += 3
    return total


def _per_turn(band: Band) -> float:
    count = len(band.stars)
    punches = [max(strike_price(s, count) for s in star.card.strikes) for star in band.stars]
    worth = 0.0
    sources = [(0, band.stars[0].card)]
    sources += [(band.bearer(slot), gear.card) for slot, gear in enumerate(band.gear) if gear]
    for bearer, card in sources:
        for effect in card.effects:
            amount = price((effect,), count)
            if effect.when == "always" and effect.do != "guard":
                for slot in range(count) if effect.to == "band" else (bearer,):
                    punches[slot] += amount
            elif effect.when == "always":
                worth += amount if effect.to == "band" else amount / count
            elif effect.when == "use" and not card.charge:
                worth += 0.5 * amount
            elif effect.when in _RATES:
                share = count**-0.5 if effect.when == "attacked" else 1
                worth += _RATES[effect.when] * amount * share
    # One Star attacks in most turns; the others only in the Rush.
    return worth + 0.8 * max(punches) + 0.2 * sum(punches)
