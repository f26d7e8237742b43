"""What a seat knows of a position, as the inputs of a network.

Every card has inputs of its own. One that the network has not met counts only through the sums,
such as Health and damage in hand, until it is trained again.
"""

from typing import Final

from engine.ai.network import Network, weighed
from engine.core.rules import Seat
from games.strong_star.bots.prices import prices_of
from games.strong_star.rules.cards import CardId
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import PLAYING, Band, Pile, State, attack_damage

NETWORK: Final = "position"
SHARES: Final = 60  # that the rivals' inputs count for, all together

_FIELD: Final = {
    "health": 20,
    "health_to_3": 5,
    "health_to_6": 10,
    "health_to_10": 15,
    "leader": 10,
    "weakest": 8,
    "gear": 2,
    "power": 24,
    "best_blow": 5,
    "all_blows": 10,
    "guards": 2,
    "charged": 16,
}
_CARDS: Final = {"hand": 2, "deck": 3, "held": 24, "undrawn": 24, "reach": 6, "returns": 1}
_THREAT: Final = {"blow": 4, "fells": 6, "margin": 12}
_MOST: Final = 250  # of any sum
_KEPT_FIELDS: Final = 400


class _Side:
    """One set of rows for the seat itself, and one for its rivals."""

    def __init__(self, rules: StarRules, network: Network, name: str, size: int) -> None:
        cards = rules.cards
        stars = [key for key, card in cards.items() if card.kind == "star"]
        gear = [key for key, card in cards.items() if card.kind == "equipment"]

        def each(place: str, keys: list[CardId]) -> dict[CardId, int]:
            return {key: network.row(f"{name} {place} {key}", size) for key in keys}

        def scaled(place: str, sizes: dict[str, int]) -> list[int]:
            return network.rows(f"{name} {place}", {k: n * size for k, n in sizes.items()})

        self.unseen = each("unseen", [*cards])
        self.hand = each("hand", [*cards] if size == 1 else [])
        self.leader, self.star, self.gear = (
            each("leader", stars),
            each("star", stars),
            each("gear", gear),
        )
        self.charge = each("charge", [key for key in gear if cards[key].charge])
        self.field, self.cards = scaled("field", _FIELD), scaled("cards", _CARDS)
        self.stars = network.table(f"{name} stars", 3, size=size)
        self.deck = network.table(f"{name} deck, turn", 6, 3, size=size)
        self.provoked = network.row(f"{name} provoked", size)
        # Both of these are about the seat and one rival.
        self.threat = network.rows(f"{name} threat", {k: n * SHARES for k, n in _THREAT.items()})
        self.lethal = network.table(f"{name} turn, rush, margin", 3, 2, 8, size=SHARES)


class _Field:
    """What follows from a band's Stars and Equipment alone."""

    def __init__(self, band: Band, side: _Side, power: float, uses: dict[CardId, float]) -> None:
        self.kept = band.stars, band.gear  # so that their ids are not used again
        self.left = band.remaining()
        self.health = sum(self.left)
        self.blows: list[int] = []
        self.guards: list[int] = []
        self.ready = 0  # damage that Equipment can deal in this turn
        total, charged, worn = side.stars[len(band.stars) - 1], 0, 0
        for slot, star in enumerate(band.stars):
            total += (side.star if slot else side.leader)[star.card.id]
            standing, blow = band.modifiers(slot), 0
            for strike in star.card.strikes:
                during = [e for e in strike.during if not e.if_ or band.holds(e.if_)]
                blow = max(blow, attack_damage(strike.damage, standing + during, ()))
            self.blows.append(blow)
            self.guards.append(sum([effect.n for effect in standing if effect.do == "guard"]))
        for gear in band.gear:
            if gear:
                key, worn = gear.card.id, worn + 1
                use = int(4 * uses[key] + 0.51)
                total += side.gear[key] + (side.charge[key] * gear.charges if gear.charges else 0)
                charged += use * gear.charges
                self.ready += max(use, 0) * max(gear.charges, 1) // 4 if gear.usable else 0
        values = [
            self.health,
            sum([min(left, 3) for left in self.left]),
            sum([min(left, 6) for left in self.left]),
            sum([min(left, 10) for left in self.left]),
            self.left[0],
            min(self.left),
            worn,
            int(4 * power + 0.51),
            max(self.blows),
            sum(self.blows),
            sum(self.guards),
            charged,
        ]
        total += weighed(side.field, [min(value, _MOST) for value in values])
        self.inputs = total + (side.provoked if band.provoked else 0)


class Features:
    def __init__(self, rules: StarRules, network: Network) -> None:
        self.network, self._prices = network, prices_of(rules)
        self._own, self._rival = (
            _Side(rules, network, "own", 1),
            _Side(rules, network, "rival", SHARES),
        )
        self._held = {key: int(4 * worth + 0.51) for key, worth in self._prices.held.items()}
        self._clock = network.table("lead, deck", 9, 4, size=SHARES)
        self._bare_clock = network.table("lead without returns", 7, size=SHARES)
        self._moment = network.table("turn, first round, attacks", 3, 2, 4)
        self._crowd = network.table("rivals, wait", 5, 6)
        self._fresh = network.row("cards just drawn")
        self._fields: dict[tuple[int, int, int], _Field] = {}

    def inputs(self, state: State, seat: Seat, known: Pile) -> int:
        """Cards in the hand that are not `known` were drawn in thought, and count as unseen."""
        band, own, rivals = state.bands[seat], self._own, state.rivals(seat)
        hand = tuple([card for card in band.hand if card in known])
        unseen = band.deck + tuple([card for card in band.hand if card not in known])
        field, fresh = self._field(band, 0), len(band.hand) - len(hand)
        total = field.inputs + self._fresh * fresh
        for card in hand:
            total += own.hand[card]
        for card in unseen:
            total += own.unseen[card]
        reach = self._reach(hand) + self._reach(unseen) * fresh // max(len(unseen), 1)
        returns, stage = self._returns(band), self._stage(state, seat)
        held, undrawn = self._worth(hand), self._worth(unseen)
        total += weighed(own.cards, [len(band.hand), len(band.deck), held, undrawn, reach, returns])
        total += own.deck[min(len(band.deck), 5) * 3 + stage]
        attackers = state.attackers()
        total += self._moment[(stage * 2 + int(state.round == 1)) * 4 + len(attackers)]
        order = (state.turn, *state.rivals(state.turn))
        if len(rivals) > 1:
            total += self._crowd[(len(rivals) - 1) * 6 + min(order.index(seat), 5)]

        threats = [
            (len(state.bands[rival].deck) + self._returns(state.bands[rival]) + 2) ** 2
            for rival in rivals
        ]
        unshared, whole = SHARES, sum(threats)
        for place in range(len(rivals) - 1, -1, -1):
            share = SHARES * threats[place] // whole if place else unshared
            unshared -= share
            rival = rivals[place]
            # Whoever draws later of two with equal decks lasts longer.
            later = int((order.index(seat) or 9) > (order.index(rival) or 9))
            total += share * self._against(state, seat, rival, field, reach, returns, later)
        return total

    def _against(
        self,
        state: State,
        seat: Seat,
        rival: Seat,
        own: _Field,
        reach: int,
        returns: int,
        later: int,
    ) -> int:
        band, foe, side = state.bands[seat], state.bands[rival], self._rival
        field, unseen = self._field(foe, 1), foe.hand + foe.deck
        total = field.inputs
        for card in unseen:
            total += side.unseen[card]
        count, worth, their_returns = max(len(unseen), 1), self._worth(unseen), self._returns(foe)
        stage = self._stage(state, rival)
        in_reach = min(len(foe.hand) + int(stage == 0), count)
        their_reach, held = self._reach(unseen) * in_reach // count, worth * len(foe.hand) // count
        values = [len(foe.hand), len(foe.deck), held, worth - held, their_reach, their_returns]
        total += weighed(side.cards, values) + side.deck[min(len(foe.deck), 5) * 3 + stage]
        lead = len(band.deck) - len(foe.deck) + later
        total += self._bare_clock[max(-2, min(4, lead)) + 2]
        lead = max(-3, min(5, lead + returns - their_returns))
        total += self._clock[(lead + 3) * 4 + min(len(band.deck), len(foe.deck), 3)]
        total += self._threat(state, seat, self._own, own, field, reach)
        return total + self._threat(state, rival, side, field, own, their_reach)

    def _threat(
        self, state: State, seat: Seat, side: _Side, own: _Field, foe: _Field, reach: int
    ) -> int:
        """What the seat could do to the foe: in this turn if it can still attack, else its next."""
        band, stage = state.bands[seat], self._stage(state, seat)
        blows, rush = own.blows, len(band.deck) == 1
        if stage and (attackers := state.attackers()):
            blows, rush = [own.blows[slot] for slot in attackers], band.rush
        hardest, blow, fells = max(blows), 0, 0
        for slot, left in enumerate(foe.left):
            damage = max(hardest - foe.guards[slot], 0)
            blow = max(blow, min(damage, left))
            fells = max(fells, foe.blows[slot] + 1 if damage >= left else 0)
        coming = sum(blows) - len(blows) * min(foe.guards) if rush else blow
        margin = max(-24, min(8, coming + reach + own.ready - foe.health))
        total = side.lethal[(stage * 2 + int(rush)) * 8 + max(min(margin // 3, 2), -5) + 5]
        return total + weighed(side.threat, [min(blow, 40), min(fells, 40), margin + 24])

    def _stage(self, state: State, seat: Seat) -> int:
        """0 outside the seat's turn, 1 while it may play cards, and 2 once it has attacked."""
        return 0 if state.turn != seat else 1 if state.phase == PLAYING else 2

    def _field(self, band: Band, whose: int) -> _Field:
        key = id(band.stars), id(band.gear), whose * 4 + 2 * int(band.rush) + int(band.provoked)
        found = self._fields.get(key)
        if found is None:
            if len(self._fields) == _KEPT_FIELDS:
                self._fields.clear()
            side, prices = self._rival if whose else self._own, self._prices
            found = self._fields[key] = _Field(band, side, prices.per_turn(band), prices.use)
        return found

    def _worth(self, cards: Pile) -> int:
        return min(sum([self._held[card] for card in cards]), _MOST)

    def _reach(self, cards: Pile) -> int:
        return min(sum([self._prices.reach[card] for card in cards]), _MOST)

    def _returns(self, band: Band) -> int:
        """How many cards it can still put back in its deck."""
        recyclers, returns = self._prices.recyclers, 0
        for card in band.hand + band.deck:
            returns += int(card in recyclers)
        for gear in band.gear:
            if gear and gear.card.id in recyclers:
                returns += gear.charges if gear.card.charge else 2
        return returns
