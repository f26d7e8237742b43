"""What a seat can work out about the cards that it cannot see."""

from itertools import chain

from engine.core.chance import Rng
from engine.core.rules import Seat
from games.space_rush.cards import BLOB, HIDDEN, Card, Cards
from games.space_rush.state import SHIFTING, View


class Unseen:
    """The cards that are in the draw pile or in other hands, by counting all the rest.

    After a reshuffle the pile holds only cards that went into it, so any others are surely `held`.
    """

    def __init__(self, cards: Cards, view: View) -> None:
        left = dict(cards.copies)
        for card in chain(view.discard, *view.hands, (view.fetched,)):
            if card:
                left[card] -= 1
        for team, blobs in zip(view.teams, view.blobs, strict=True):
            left[BLOB] -= blobs.bit_count()
            for card in cards.among(team ^ blobs):
                left[card] -= 1
        left[BLOB] -= view.phase == SHIFTING
        if view.attack:
            left[view.attack.card] -= 1

        self.drawable = left
        if view.reshuffled:
            remade = dict.fromkeys(left, 0)
            for card in view.reshuffled:
                remade[card] += 1
            for card in view.drawn:
                remade[card] -= 1
            self.drawable = {card: min(left[card], remade[card]) for card in left}
        self.held = {card: left[card] - self.drawable[card] for card in left}
        self._cards, self._view = cards, view
        self._pile_share = view.deck_size / max(1, sum(self.drawable.values()))
        self._hidden = max(1, sum(hand.count(HIDDEN) for hand in view.hands))

    def in_pile(self, card: Card) -> float:
        """How many copies the draw pile holds, on average."""
        return self.drawable[card] * self._pile_share

    def in_hand(self, card: Card, size: int) -> float:
        """The chance that a hidden hand of that size holds the card."""
        share = size / self._hidden
        maybe = share * (1 - self._pile_share)
        return 1 - (1 - share) ** self.held[card] * (1 - maybe) ** self.drawable[card]

    def guarded(self, target: Seat, attack: Card) -> float:
        """The chance that the target can stop this Attack; less if one got through lately."""
        view = self._view
        chance = self.in_hand(self._cards.defence[attack], len(view.hands[target]))
        since = view.turns - view.lapses.get((target, attack), -1000)
        return chance * min(1.0, since / (5 * len(view.teams)))

    def deal(self, rng: Rng) -> tuple[list[Card], list[Card]]:
        """One way that they could lie: the draw pile, and the cards for the hidden hands."""
        pile = spread(self.drawable)
        rng.mix(pile)
        hands = pile[self._view.deck_size :] + spread(self.held)
        rng.mix(hands)
        return pile[: self._view.deck_size], hands


def spread(copies: dict[Card, int]) -> list[Card]:
    cards: list[Card] = []
    for card, count in copies.items():
        cards += [card] * count
    return cards
