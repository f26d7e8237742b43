"""What each move is worth to one seat, in team cards, from its view alone."""

from typing import Final

from engine.core.rules import Action, Seat
from games.space_rush.bots.policy_weights import Weights
from games.space_rush.rules.actions import Attack, Discard, Draw, Fetch, Imitate, Keep, Play, Take
from games.space_rush.rules.cards import BLOB, FORCE_FIELD, STRIKE, TARGETING, Card
from games.space_rush.rules.memory import Unseen
from games.space_rush.rules.rules import RushRules
from games.space_rush.rules.state import SHIFTING, Position

SURVIVAL: Final = 50.0
_TAKEN_BACK: Final = 0.25  # what is left of a hit if its victim spends a turn to undo it
_PILE_GONE: Final = 0.5  # what is left of a Targeting System once the discards are reshuffled


class Policy:
    """Every turn costs one card, so a move is worth what it does less what its card could do.

    Given a whole state, as in a rollout, it reads only what the seat could see of it.
    """

    def __init__(self, rules: RushRules, at: Position, seat: Seat, weights: Weights) -> None:
        self._rules, self._at, self._seat, self._weights = rules, at, seat, weights
        self._cards = cards = rules.cards
        self._unseen = Unseen(cards, at, seat)
        self._hand = at.hands[seat]
        self._needs = cards.needs(at.teams[seat], at.blobs[seat])
        self._gaps = [(cards.full ^ team).bit_count() for team in at.teams]
        # To the fourth power: a team matters little until it is nearly complete.
        self._lateness = [(1 - gaps / len(cards.slots)) ** 4 for gaps in self._gaps]
        rivals = [self._lateness[other] for other in rules.living(at) if other != seat]
        self._own, self._danger = self._lateness[seat], max(rivals)
        self._threat = sum(rivals) + 0.05 * len(rivals)
        self._kept: dict[Card, float] = {}
        self._odds: dict[tuple[Seat, Card], tuple[float, float]] = {}

    def worth(self, action: Action) -> float:
        at = self._at
        if isinstance(action, Attack):
            return self._attacking(action) - self._keeping(action.card)
        if isinstance(action, Discard):
            return -self._keeping(action.card) - self._giving(action.card)
        match action:
            case Play(card):
                return self._effect(action) - self._keeping(card)
            case Imitate():
                return self._effect(action) - (at.phase != SHIFTING) * self._keeping(BLOB)
            case Fetch(card) if card in self._cards.bit:
                return self._filling(card) - self._keeping(TARGETING)
            case Fetch(card):
                uses = self._rules.legality.uses(at, self._seat, card) or (Play(card),)
                return max(map(self._effect, uses)) - self._keeping(TARGETING)
            case Keep(card):
                return self._storing(card)
            case Take():
                return self._filling(at.discard[-1]) - (at.discard[-1] in self._hand)
            case Draw() if self._seat in at.threatened:
                return SURVIVAL * (0.9 if self._rules.legality.rescues(at, self._seat) else 0.1)
            case Draw():
                return self._weights.draw
        return 0.0

    def _keeping(self, card: Card) -> float:
        if (kept := self._kept.get(card)) is None:
            twin = self._hand.count(card) > 1
            kept = self._kept[card] = 0.0 if self._at.fetched else self._in_hand(card, twin)
        return kept

    def _storing(self, card: Card) -> float:
        """A System can fetch the card when it is wanted, unless a reshuffle takes it first."""
        at, spare = self._at, [held for held in self._hand if held != TARGETING]
        last_chance = at.deck_size < len(at.hands) - len(at.out)
        system = self._keeping(TARGETING) * (_PILE_GONE if last_chance else 1)
        dropped = min([self._keeping(held) + self._giving(held) for held in spare], default=system)
        return self._in_hand(card, twin=card in self._hand) - system - dropped

    def _in_hand(self, card: Card, twin: bool) -> float:
        cards, weights, stage = self._cards, self._weights, (self._own, self._danger)
        share = weights.twin if twin else 1.0
        if card in cards.bit:
            needed = cards.bit[card] & self._needs and not twin
            return weights.needed if needed else weights.spare * share
        if card in cards.reach:
            return (weights.thief if card in cards.thieves else weights.destroyer).at(*stage)
        if card in cards.stops:
            about = sum([self._unseen.left[attack] for attack in cards.stops[card]])
            return (weights.defence.at(*stage) + weights.defence_per_attack * about) * share
        if card == FORCE_FIELD:
            return weights.field.at(*stage) * share
        if card == STRIKE:
            scarce = weights.scarce_strike * self._unseen.scarcity(card)
            return (weights.strike.at(*stage) + scarce) * share
        return (weights.blob if card == BLOB else weights.targeting).at(*stage)

    def _giving(self, card: Card) -> float:
        """What the others gain from this card lying in the discard pile."""
        at, weights = self._at, self._weights
        if card in (FORCE_FIELD, STRIKE) and card not in at.discard:
            return weights.field_in_pile if card == FORCE_FIELD else weights.strike_in_pile
        taker = self._rules.taker(at, card)
        if taker is None:
            return 0.0
        return weights.gift.at(self._own, self._lateness[taker]) * self._share(taker)

    def _effect(self, action: Action) -> float:
        at, gaps = self._at, self._gaps
        if isinstance(action, Attack):  # most are, and this is quicker than a pattern
            return self._attacking(action)
        match action:
            case Imitate(slot):
                return self._filling(slot) - 0.5 * (slot in self._hand)
            case Play(card) if card in self._cards.bit:
                return self._filling(card)
            case Play(card) if card == STRIKE:
                if self._rules.first_strike_wins:
                    return SURVIVAL
                return self._weights.launch * any(gaps[seat] for seat in self._rules.living(at))
            case Play(card) if card == FORCE_FIELD:
                return SURVIVAL * 0.95 if gaps[self._seat] else 0.0
        assert at.attack is not None
        return self._slot(at.attack.slot) + self._weights.defend_late * self._own

    def _slot(self, slot: Card) -> float:
        return 1 + self._weights.scarce_gap * self._unseen.scarcity(slot)

    def _filling(self, slot: Card) -> float:
        worth = self._slot(slot)
        if self._gaps[self._seat] == 1:
            armed = STRIKE in self._hand
            if self._seat in self._at.threatened or (armed and self._rules.first_strike_wins):
                worth += SURVIVAL
            worth += self._weights.last_card_armed * (armed and self._danger < 1)
        return worth

    def _attacking(self, attack: Attack) -> float:
        card, target, slot = attack.card, attack.target, attack.slot
        if (odds := self._odds.get((target, card))) is None:
            success = 1 - self._weights.guarded * self._unseen.guarded(target, card)
            odds = self._odds[target, card] = self._harm(target), success
        harm, success = odds
        is_blob = bool(self._at.blobs[target] & self._cards.bit[slot])
        worth = harm * (1 + self._weights.harm_scarce * (self._unseen.scarcity(slot) + is_blob / 5))
        rules = self._rules
        if card in rules.cards.thieves:
            if not rules.steals_any or rules.gains(self._at, attack):
                worth += self._filling(slot) - 0.5 * (not is_blob and slot in self._hand)
        elif rules.victim_on_top and not is_blob:
            undone = rules.can_be_undone(self._at, attack)
            worth = worth * _TAKEN_BACK if undone else worth - self._giving(slot)
        return worth * success

    def _harm(self, target: Seat) -> float:
        weights, gaps = self._weights, self._gaps
        striking_soon = STRIKE in self._hand and max(gaps[self._seat], gaps[target]) <= 1
        harm = weights.harm.at(self._own, self._lateness[target])
        harm += weights.harm_one_short * (gaps[target] == 1)
        return (harm + weights.harm_before_strike * striking_soon) * self._share(target)

    def _share(self, rival: Seat) -> float:
        """How much of the threat to this seat comes from that rival."""
        return (0.05 + self._lateness[rival]) / self._threat
