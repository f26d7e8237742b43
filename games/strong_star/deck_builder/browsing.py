"""Which cards of the pool are shown, and in what order."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from typing import Final

from games.strong_star.card_text import CardText
from games.strong_star.deck_builder.deck_lists import bare_letters
from games.strong_star.rules.cards import Card, CardId, Effect

KINDS: Final = ("all", "star", "groove", "instant", "equipment")
# What a card is good for, by the words in its lines.
_PURPOSES: Final = {
    "damage": {"damage"},
    "attacks": {"boost", "pierce"},
    "heal": {"heal"},
    "defend": {"guard", "redirect", "cancel"},
    "draw": {"draw", "recycle"},
    "disrupt": {"mill", "scrap"},
    "rush": {"rush"},
}
USES: Final = ("any", *_PURPOSES, "unused")


def _lines(card: Card) -> Iterator[Effect]:
    yield from card.effects
    for strike in card.strikes:
        yield from strike.during + strike.after


def _hardest_blow(card: Card) -> int:
    dealt = sum(line.n for line in card.effects if line.do == "damage" and "enemy" in line.to)
    return max([dealt, *(strike.damage for strike in card.strikes)])


_RANKS: Final[dict[str, Callable[[Card], int]]] = {
    "name": lambda card: 0,
    "health": lambda card: -card.health,
    "damage": lambda card: -_hardest_blow(card),
    "simplest": lambda card: sum(1 for _ in _lines(card)) + len(card.strikes),
}
ORDERS: Final = ("kind", *_RANKS)


@dataclass
class Browsing:
    cards: dict[CardId, Card]
    text: CardText
    search: str = ""
    kind: str = KINDS[0]
    use: str = USES[0]
    order: str = ORDERS[0]
    first: Container[CardId] = ()  # lead the order by kind, as a pack's do once it is installed

    def __post_init__(self) -> None:
        self._printed: dict[CardId, set[str]] = {}

    def found(self, deck: Container[CardId]) -> list[Card]:
        """Those that hold every word searched for."""
        words = [bare_letters(word) for word in self.search.split()]
        cards = [c for c in self.cards.values() if self.kind in ("all", c.kind)]
        cards = [c for c in cards if self._serves(c, deck) and self._holds(c, words)]
        if self.order == "kind":
            cards.sort(key=lambda card: (card.id not in self.first, KINDS.index(card.kind)))
        else:
            cards.sort(key=lambda card: (_RANKS[self.order](card), bare_letters(card.name)))
        return sorted(cards, key=lambda card: self._remoteness(card, words))

    def _serves(self, card: Card, deck: Container[CardId]) -> bool:
        if self.use not in _PURPOSES:
            return self.use == "any" or card.id not in deck
        return any(_PURPOSES[self.use] & {line.do, line.if_} for line in _lines(card))

    def _holds(self, card: Card, words: list[str]) -> bool:
        return all(any(word in own for own in self._words_on(card)) for word in words)

    def _remoteness(self, card: Card, words: list[str]) -> int:
        """Names come first, and then whole words, so that "heal" is not lost among "Health"."""
        if all(word in bare_letters(card.name) for word in words):
            return 0
        return 1 if self._words_on(card).issuperset(words) else 2

    def _words_on(self, card: Card) -> set[str]:
        if card.id not in self._printed:
            self._printed[card.id] = set(map(bare_letters, self.text.searched(card).split()))
        return self._printed[card.id]
