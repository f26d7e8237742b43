"""Learns which cards suit one leader, from games in which like decks get the same deals."""

import math
from collections.abc import Mapping, Sequence
from typing import Final

from engine.core.chance import Rng
from games.strong_star.content import SLOTS, Content, Deck
from games.strong_star.rules.cards import CardId

# A feature is a card, or the number of Stars that start. Its worth is a share of the games.
Feature = CardId | int

_DOUBT: Final = 0.05**2  # the variance of a worth that has not been tried
_FORGETTING: Final = 0.003**2  # regained with each lesson, since the deck around it changes
_LUCK: Final = 0.15  # the variance of one game's result, given its rival and its deal


def features(deck: Deck) -> tuple[Feature, ...]:
    return (*deck.cards, len(deck.opening))


class Climb:
    """Thompson sampling: it tries the decks that could be best, given what it does not yet know."""

    def __init__(
        self, box: Content, leader: CardId, stars: int, worths: Mapping[Feature, float]
    ) -> None:
        self.leader, self.stars = leader, stars
        pool = box.pool
        # What a deck is made of: so many of each list.
        self._parts: list[tuple[Sequence[Feature], int]] = [
            ([star for star in pool.stars if star != leader], stars - 1),
            ([*pool.grooves, *pool.equipment], box.limits.deck_size - stars),
            (range(1, min(stars, SLOTS) + 1), 1),
        ]
        self.worths = {key: worths.get(key, 0.0) for keys, _ in self._parts for key in keys}
        self._doubts = dict.fromkeys(self.worths, _DOUBT)

    @property
    def favourite(self) -> Deck:
        return self._best_by(self.worths)

    def guesses(self, count: int, rng: Rng) -> list[Deck]:
        """Decks worth trying. The cards that they share with the favourite keep their places."""
        usual, draw = self.favourite.cards, rng.random
        spreads = [(k, self.worths[k], 2 * math.sqrt(v)) for k, v in self._doubts.items()]
        return [
            self._best_by({k: mean + by * (draw() - draw()) for k, mean, by in spreads}, usual)
            for _ in range(count)
        ]

    def learn(self, decks: Sequence[Deck], shares: Sequence[float], games: int) -> None:
        """Each deck won that share of the same so many games. Only their differences count."""
        worths, doubts = self.worths, self._doubts
        rows = [[key for key in features(deck) if key != self.leader] for deck in decks]
        errors = [
            won - sum(map(worths.__getitem__, r)) for won, r in zip(shares, rows, strict=True)
        ]
        mean = sum(errors) / len(errors)
        seen: dict[Feature, list[float]] = {}
        for row, error in zip(rows, errors, strict=True):
            for key in row:
                seen.setdefault(key, []).append(error - mean)
        for key, surprises in seen.items():
            contrast = len(surprises) * (1 - len(surprises) / len(decks))
            doubts[key] = 1 / (1 / doubts[key] + contrast * games / _LUCK)
            worths[key] += doubts[key] * sum(surprises) * games / _LUCK
        self.forget(_FORGETTING)

    def forget(self, variance: float) -> None:
        self._doubts = {key: min(doubt + variance, _DOUBT) for key, doubt in self._doubts.items()}

    def _best_by(self, worths: Mapping[Feature, float], usual: Sequence[CardId] = ()) -> Deck:
        others, rest, (starting,) = (
            sorted(keys, key=worths.__getitem__, reverse=True)[:count]
            for keys, count in self._parts
        )
        cards = [self.leader, *map(str, others), *map(str, rest)]
        opening = tuple(cards[: int(starting)])
        if usual:
            new = iter([card for card in cards if card not in usual])
            cards = [card if card in cards else next(new) for card in usual]
        return Deck(name="Reply", opening=opening, cards=tuple(cards))
