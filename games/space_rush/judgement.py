"""What each move is worth to one seat, in team cards, from its view alone."""

from typing import Final, NamedTuple

from engine.core.rules import Action, Seat
from games.space_rush.actions import Attack, Discard, Fetch, Imitate, Pass, Play, Take
from games.space_rush.cards import BLOB, FORCE_FIELD, STRIKE, TARGETING, Card
from games.space_rush.memory import Unseen
from games.space_rush.rules import RushRules
from games.space_rush.state import SHIFTING, View

SURVIVAL: Final = 50.0


class Weights(NamedTuple):
    """Tuned in self-play. `late` weights count in full when a team is complete."""

    scarce_gap: float = 0.5  # filling a slot whose card is hard to come by
    harm: float = 0.3
    harm_late: float = 1.2
    harm_scarce: float = 0.6
    strike: float = 5.0
    gift: float = 0.8  # a discard that the next player can take
    keep_needed: float = 0.8
    keep_spare: float = 0.12
    keep_blob: float = 0.9
    keep_targeting: float = 1.1
    keep_attack: float = 0.45
    keep_thief: float = 0.7
    keep_defence: float = 0.4
    keep_field: float = 0.15
    keep_field_late: float = 1.3
    keep_strike: float = 0.3
    keep_strike_late: float = 1.2
    second_copy: float = 0.4
    draw: float = 0.3


USUAL: Final = Weights()


class Judgement:
    """Every turn costs one card, so a move is worth what it does less what its card could do."""

    def __init__(self, rules: RushRules, view: View, seat: Seat, weights: Weights = USUAL) -> None:
        self._rules, self._view, self._seat, self._weights = rules, view, seat, weights
        self._cards = cards = rules.cards
        self.unseen = Unseen(cards, view)
        self._hand = view.hands[seat]
        self._rivals = [other for other in rules.living(view) if other != seat]
        self._needs = cards.needs(view.teams[seat], view.blobs[seat])
        # Squared twice over: a team matters little until it is nearly complete.
        self._lateness = [(team.bit_count() / len(cards.slots)) ** 4 for team in view.teams]
        self._rescues = {steps[0] for steps in rules.choices.rescues(view, seat)}

    def worth(self, action: Action) -> float:
        view, weights = self._view, self._weights
        match action:
            case Discard(card):
                return -self.keeping(card) - weights.gift * self.helps_next(card)
            case Play(card) | Attack(card):
                return self._effect(action) - self.keeping(card)
            case Imitate():
                return self._effect(action) - (view.phase != SHIFTING) * self.keeping(BLOB)
            case Fetch(card):
                uses = self._rules.choices.uses(view, self._seat, card) or (Play(card),)
                return max(map(self._effect, uses)) - self.keeping(TARGETING)
            case Take():
                card = view.discard[-1]
                return self._effect(Play(card)) - (card in self._hand)
            case Pass():
                return 0.0
        return self._drawing()

    def keeping(self, card: Card) -> float:
        """What the card is worth in the hand."""
        cards, weights, view = self._cards, self._weights, self._view
        if view.fetched:
            return 0.0
        share = weights.second_copy if self._hand.count(card) > 1 else 1.0
        if card in cards.bit:
            needed = cards.bit[card] & self._needs and share == 1.0
            return weights.keep_needed if needed else weights.keep_spare * share
        if card in cards.reach:
            return weights.keep_thief if card in cards.thieves else weights.keep_attack
        if card == BLOB:
            return weights.keep_blob
        if card == TARGETING:
            return weights.keep_targeting
        if card == FORCE_FIELD:
            danger = max(self._lateness[rival] for rival in self._rivals)
            return (weights.keep_field + weights.keep_field_late * danger) * share
        if card == STRIKE:
            readiness = self._lateness[self._seat]
            return (weights.keep_strike + weights.keep_strike_late * readiness) * share
        return weights.keep_defence * share

    def helps_next(self, card: Card) -> float:
        """How much the next player would gain by taking this card from the discard pile."""
        view, cards = self._view, self._cards
        following = self._rules.after(view, self._seat)
        if not cards.bit.get(card, 0) & cards.needs(view.teams[following], view.blobs[following]):
            return 0.0
        return (0.5 + self._lateness[following]) * self._share(following)

    def scarcity(self, slot: Card) -> float:
        """1 if no copy of the card can be drawn before a reshuffle; less for each that can."""
        return 1 / (1 + self.unseen.in_pile(slot))

    def _drawing(self) -> float:
        if self._rescues:
            return SURVIVAL * 0.9
        if self._seat in self._view.threatened:
            return SURVIVAL * 0.1
        return self._weights.draw

    def _effect(self, action: Action) -> float:
        match action:
            case Attack():
                return self._attacking(action)
            case Imitate(slot):
                return self._filling(slot) - 0.5 * (slot in self._hand)
            case Play(card) if card in self._cards.bit:
                return self._filling(card)
            case Play(card) if card == STRIKE:
                return self._striking()
            case Play(card) if card == FORCE_FIELD:
                return 0.0 if self._view.teams[self._seat] == self._cards.full else SURVIVAL * 0.95
        assert self._view.attack is not None
        return self._defending(self._view.attack)

    def _filling(self, slot: Card) -> float:
        gaps = self._cards.full ^ self._view.teams[self._seat]
        saves = self._seat in self._view.threatened and gaps.bit_count() == 1
        return 1 + self._weights.scarce_gap * self.scarcity(slot) + SURVIVAL * saves

    def _striking(self) -> float:
        if self._rules.first_strike_wins:
            return SURVIVAL
        teams, full = self._view.teams, self._cards.full
        return self._weights.strike * any(teams[rival] != full for rival in self._rivals)

    def _attacking(self, attack: Attack) -> float:
        cards, weights, target = self._cards, self._weights, attack.target
        is_blob = self._view.blobs[target] & cards.bit[attack.slot]
        harm = weights.harm + weights.harm_late * self._lateness[target]
        harm *= 1 + weights.harm_scarce * (self.scarcity(attack.slot) + 0.2 * bool(is_blob))
        gain = self._filling(attack.slot) if attack.card in cards.thieves else 0.0
        gain -= 0.5 * (bool(gain) and not is_blob and attack.slot in self._hand)
        success = 1 - 0.5 * self.unseen.guarded(target, attack.card)  # a spent defence counts too
        return (harm * self._share(target) + gain) * success

    def _defending(self, attack: Attack) -> float:
        return self._filling(attack.slot) + self._lateness[self._seat]

    def _share(self, rival: Seat) -> float:
        """How much of the threat to this seat comes from that rival."""
        threats = {other: 0.05 + self._lateness[other] for other in self._rivals}
        return threats[rival] / sum(threats.values())
