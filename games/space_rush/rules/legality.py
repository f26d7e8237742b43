"""What a seat may do, why not, and what would save it from a strike."""

from collections.abc import Sequence
from itertools import product
from typing import Final

from engine.core.rules import Action, Refusal, Seat, Steps, refuse
from games.space_rush.rules.actions import (
    DRAW,
    PASS,
    TAKE,
    Attack,
    Discard,
    Draw,
    Fetch,
    Imitate,
    Keep,
    Pass,
    Play,
    Take,
)
from games.space_rush.rules.cards import BLOB, FORCE_FIELD, STRIKE, TARGETING, Card, Slots
from games.space_rush.rules.questions import Questions
from games.space_rush.rules.state import (
    ACTING,
    DEFENDING,
    DRAWING,
    LAUNCHING,
    SHIFTING,
    TRIMMING,
    Position,
)

_JUST_DRAW: Final = (DRAW,)
_DRAW_OR_TAKE: Final = (DRAW, TAKE)
_JUST_PASS: Final = (PASS,)
_OUT_OF_PHASE: Final = {
    TRIMMING: "discard_now",
    DRAWING: "draw_first",
    ACTING: "already_drawn",
    DEFENDING: "defend_or_pass",
    SHIFTING: "blob_first",
    LAUNCHING: "strike_or_pass",
}


class Legality:
    """Every method is about the seat that is to act."""

    def __init__(self, rules: Questions) -> None:
        cards, seats = rules.cards, rules.terms.seats
        self._rules, self._cards = rules, cards
        self._rivals = [[other for other in range(seats) if other != seat] for seat in range(seats)]
        self.play = {card: Play(card) for card in cards.kinds}
        self.fetch = {card: Fetch(card) for card in cards.kinds}
        self.keep = {card: Keep(card) for card in cards.kinds}
        self.discard = {card: Discard(card) for card in cards.kinds}
        self._imitations: dict[Slots, tuple[Action, ...]] = {}
        self._attacks: dict[tuple[Card, Seat, Slots], tuple[Action, ...]] = {}
        self._attack = {
            (card, target, slot): Attack(card, target, slot)
            for card, target, slot in product(cards.reach, range(seats), cards.slots)
        }

    def legal(self, at: Position, seat: Seat) -> Sequence[Action]:
        phase, hand = at.phase, at.hands[seat]
        if phase == DRAWING:
            return _DRAW_OR_TAKE if self.can_take(at, seat) else _JUST_DRAW
        if phase == ACTING:
            if at.fetched:
                return self.uses(at, seat, at.fetched)
            legal: list[Action] = []
            bits, needs = self._cards.bit, self._cards.needs(at.teams[seat], at.blobs[seat])
            for card in dict.fromkeys(hand):
                if card not in self._cards.stops and (card not in bits or bits[card] & needs):
                    legal += self.uses(at, seat, card)
                legal.append(self.discard[card])
            return legal
        if at.attack:
            defence = self._cards.defence[at.attack.card]
            if at.fetched:
                return (self.play[defence],)
            legal = [self.play[defence]] if defence in hand else []
            if TARGETING in hand and defence in at.discard:
                legal.append(self.fetch[defence])
            return [*legal, PASS]
        if phase == SHIFTING:
            return self.uses(at, seat, BLOB)
        if phase == TRIMMING:
            return [self.discard[card] for card in dict.fromkeys(hand)]
        return (self.play[STRIKE], PASS) if STRIKE in hand else _JUST_PASS

    def can_take(self, at: Position, seat: Seat) -> bool:
        cards = self._cards
        top = cards.bit.get(at.discard[-1], 0) if at.discard else 0
        return bool(top and top & cards.needs(at.teams[seat], at.blobs[seat]))

    def uses(self, at: Position, seat: Seat, card: Card) -> Sequence[Action]:
        """The ways to play this card as the turn's action."""
        cards, team = self._cards, at.teams[seat]
        if card in cards.bit:
            needed = cards.bit[card] & cards.needs(team, at.blobs[seat])
            return (self.play[card],) if needed else ()
        if card in cards.reach:
            attacks: tuple[Action, ...] = ()
            for target in self._rivals[seat]:
                key = card, target, self.exposed(at, seat, card, target)
                if key not in self._attacks:
                    slots = cards.among(key[2])
                    self._attacks[key] = tuple([self._attack[card, target, s] for s in slots])
                attacks += self._attacks[key]
            return attacks
        if card == BLOB:
            if team not in self._imitations:
                self._imitations[team] = tuple(map(Imitate, cards.among(cards.full ^ team)))
            return self._imitations[team]
        if card == TARGETING:
            fetches: list[Action] = [self.fetch[found] for found in self.fetchable(at, seat)]
            if self._rules.may_keep:
                fetches += [
                    self.keep[found] for found in dict.fromkeys(at.discard) if found != card
                ]
            return fetches
        playable = team == cards.full if card == STRIKE else seat in at.threatened
        return (self.play[card],) if playable and card not in cards.stops else ()

    def fetchable(self, at: Position, seat: Seat) -> list[Card]:
        bits, needs = self._cards.bit, self._cards.needs(at.teams[seat], at.blobs[seat])
        return [
            card
            for card in dict.fromkeys(at.discard)
            if (
                bits[card] & needs
                if card in bits
                else card != TARGETING and self.uses(at, seat, card)
            )
        ]

    def exposed(self, at: Position, seat: Seat, card: Card, target: Seat) -> Slots:
        """The target's slots that this Attack may be aimed at."""
        if target in at.strikers:
            return 0
        cards = self._cards
        slots = at.teams[target] & cards.reach[card]
        if card in cards.thieves and not self._rules.steals_any:
            return slots & self._rules.loot(at, seat, target)
        return slots

    def rescues(self, at: Position, seat: Seat) -> list[Steps]:
        """What would save a seat under a strike, surest first. A theft can still be stopped."""
        cards, hand = self._cards, at.hands[seat]
        gaps = len(cards.slots) - at.teams[seat].bit_count()
        if seat not in at.threatened or not gaps or at.phase not in (DRAWING, ACTING):
            return []
        savers = [FORCE_FIELD]
        if gaps == 1:
            savers = [*cards.slots, BLOB, FORCE_FIELD, *sorted(cards.thieves)]
        # Drawing from an empty pile shuffles away all the discards but one.
        pile = at.discard[-1:] if at.phase == DRAWING and not at.deck_size else at.discard
        found: list[Steps] = []
        if gaps == 1 and at.phase == DRAWING and self.can_take(at, seat):
            found.append((TAKE,))
        for card in savers:
            uses = [
                use
                for use in self.uses(at, seat, card)
                if not isinstance(use, Attack)
                or cards.bit[use.slot] & self._rules.loot(at, seat, use.target)
            ]
            if card == at.fetched or (card in hand and not at.fetched):
                found += [(use,) for use in uses]
            elif TARGETING in hand and card in pile and not at.fetched:
                found += [(self.fetch[card], use) for use in uses]
        return found

    def refusal(self, at: Position, seat: Seat, action: Action) -> Refusal | None:
        phase = at.phase
        match action:
            case Draw() if phase == DRAWING:
                return None
            case Take() if phase == DRAWING:
                if not at.discard or at.discard[-1] not in self._cards.bit:
                    return refuse("take_team_only")
                return self._unplayable(at, seat, at.discard[-1])
            case Pass() if phase in (DEFENDING, LAUNCHING):
                return refuse("play_fetched") if at.fetched else None
            case Discard(card) if phase in (ACTING, TRIMMING):
                return refuse("play_fetched") if at.fetched else self._not_held(at, seat, card)
            case Fetch(card) if phase in (ACTING, DEFENDING):
                return self._not_held(at, seat, TARGETING) or self._unfetchable(at, seat, card)
            case Keep(card) if phase == ACTING:
                return self._not_held(at, seat, TARGETING) or self._unkeepable(at, card)
            case Play(card) if phase in (ACTING, DEFENDING) or (phase, card) == (LAUNCHING, STRIKE):
                refusal = self._not_held(at, seat, card) or self._unplayable(at, seat, card)
                aimed = card in self._cards.reach or card in (BLOB, TARGETING)
                return refusal or (refuse("needs_aim") if aimed else None)
            case Imitate(slot) if phase in (ACTING, SHIFTING):
                refusal = self._not_held(at, seat, BLOB) if phase == ACTING else None
                empty = self._cards.bit.get(slot, 0) & ~at.teams[seat]
                return refusal or (None if empty else refuse("blob_needs_gap"))
            case Attack(card) if phase == ACTING:
                return self._not_held(at, seat, card) or self._off_target(at, seat, action)
        return refuse(_OUT_OF_PHASE[phase])

    def _not_held(self, at: Position, seat: Seat, card: Card) -> Refusal | None:
        if at.fetched:
            return None if card == at.fetched else refuse("play_fetched")
        return None if card in at.hands[seat] else refuse("not_in_hand")

    def _unfetchable(self, at: Position, seat: Seat, card: Card) -> Refusal | None:
        if card not in at.discard:
            return refuse("not_discarded")
        return refuse("fetch_own_kind") if card == TARGETING else self._unplayable(at, seat, card)

    def _unkeepable(self, at: Position, card: Card) -> Refusal | None:
        if not self._rules.may_keep:
            return refuse("play_fetched")
        if card not in at.discard:
            return refuse("not_discarded")
        return refuse("fetch_own_kind") if card == TARGETING else None

    def _unplayable(self, at: Position, seat: Seat, card: Card) -> Refusal | None:
        cards = self._cards
        if at.attack:
            defence = cards.defence[at.attack.card]
            names = {"defence": cards.kinds[defence].name, "card": cards.kinds[at.attack.card].name}
            return None if card == defence else refuse("wrong_defence", **names)
        if self.uses(at, seat, card):
            return None
        if card in cards.bit or card == BLOB:
            if at.teams[seat] == cards.full:
                return refuse("team_full")
            return refuse("have_one", card=cards.kinds[card].name)
        if card == STRIKE:
            return refuse("team_not_full", n=len(cards.slots) - at.teams[seat].bit_count())
        if card in cards.reach:
            return refuse("no_target")
        reasons = {FORCE_FIELD: "no_strike", TARGETING: "nothing_to_fetch"}
        return refuse(reasons.get(card, "not_attacked"))

    def _off_target(self, at: Position, seat: Seat, attack: Attack) -> Refusal | None:
        cards, card, target = self._cards, attack.card, attack.target
        if card not in cards.reach:
            return refuse("not_an_attack")
        if target not in self._rivals[seat]:
            return refuse("rivals_only")
        bit = cards.bit.get(attack.slot, 0)
        if bit & self.exposed(at, seat, card, target):
            return None
        if target in at.strikers:
            return refuse("untouchable")
        if not bit & at.teams[target]:
            return refuse("empty_slot")
        if not bit & cards.reach[card]:
            branch = cards.branch[attack.slot].name
            return refuse("out_of_reach", card=cards.kinds[card].name, branch=branch)
        if at.teams[seat] == cards.full:
            return refuse("team_full")
        return refuse("have_one", card=cards.kinds[attack.slot].name)
