"""Finds the deck that wins most against a field of decks, within a number of games."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from statistics import fmean
from typing import Final, NamedTuple

from engine.core.chance import Rng
from games.strong_star.balance.climb import Climb, Feature, features
from games.strong_star.balance.umpire import Fixture, Umpire, fresh_seeds
from games.strong_star.content import SLOTS, Content, Deck

_GUESSES: Final = 8  # decks that are compared in one lesson,
_DEALS: Final = 2  # each on this many games
_HEAD_START: Final = 0.05  # the worth of its own cards, to a climb that sets out from a deck
# How the games are shared out.
_SURVEY: Final = 0.06
_STAGES: Final = (0.22, 0.18, 0.16, 0.14)  # after each, the best third of the climbs go on
_TRIALS: Final = 0.2  # the part of a stage that only ranks them
_POLISH: Final = (0.06, 0.06, 0.06, 0.06)
_FINALISTS: Final = 3
_RACERS: Final = 32


class Reply(NamedTuple):
    deck: Deck
    share: float
    games: int  # that the share is of; they had no part in choosing the deck


class DeckSearch:
    """Climbs from every leader and every deck of the field, drops the worse, polishes the best."""

    def __init__(self, umpire: Umpire, field: Sequence[Deck], rng: Rng) -> None:
        self._umpire, self._box, self._rng = umpire, umpire.box, rng
        self.field = field
        self._deals = fresh_seeds(rng)

    def best_replies(self, games: int) -> list[Deck]:
        """The best deck that was found, and after it the runners-up from other climbs."""
        box = self._box
        starts = kinds_of_deck(box)
        worths = self._survey(starts, int(games * _SURVEY))
        # A short search cannot afford every start, and takes the leaders that did best.
        starts.sort(key=lambda start: -worths.get(start[0], 0.0))
        del starts[max(games // 1000, 6) :]
        climbs = [Climb(box, leader, stars, worths) for leader, stars in starts]
        climbs += [self.climb_from(deck, worths) for deck in self.field]
        for part in _STAGES:
            each = games * part / len(climbs)
            for climb in climbs:
                self.train(climb, int(each * (1 - _TRIALS)))
            shares = self.shares([climb.favourite for climb in climbs], int(each * _TRIALS))
            ranked = sorted(zip(shares, climbs, strict=True), key=lambda pair: -pair[0])
            climbs = [climb for _, climb in ranked[: max(len(climbs) // 3, _FINALISTS)]]
        deck = climbs[0].favourite
        for part in _POLISH:
            deck = self.polish(deck, climbs[0], int(games * part))
        return [deck, *(climb.favourite for climb in climbs[1:])]

    def climb_from(self, deck: Deck, worths: dict[Feature, float]) -> Climb:
        stars = [card for card in deck.cards if card in self._box.pool.stars]
        top = max(worths.values(), default=0.0) / 2
        own = {key: max(worths.get(key, 0.0), top) + _HEAD_START for key in features(deck)}
        return Climb(self._box, (*deck.opening, *stars)[0], len(stars), worths | own)

    def train(self, climb: Climb, games: int) -> None:
        for _ in range(games // (_GUESSES * _DEALS)):
            decks = climb.guesses(_GUESSES, self._rng)
            climb.learn(decks, self.shares(decks, _DEALS), _DEALS)

    def polish(self, deck: Deck, climb: Climb, games: int) -> Deck:
        """Race the deck against its likeliest neighbours."""

        def promise(other: Deck) -> float:
            guess = sum(climb.worths.get(key, 0.0) for key in features(other))
            return guess + 0.04 * self._rng.random()

        rivals = sorted(neighbours(self._box, deck), key=promise, reverse=True)
        return self.race([deck, *rivals[: _RACERS - 1]], games)

    def best_with(self, card: str, games: int) -> Deck | None:
        """The best of the field's decks, once the card has been swapped into them."""
        near = (other for deck in self.field for other in neighbours(self._box, deck))
        decks = [deck for deck in (*self.field, *near) if card in deck.cards]
        return self.race(decks, games) if decks else None

    def race(self, decks: Sequence[Deck], games: int) -> Deck:
        """Successive halving: each round has as many games, among half as many decks."""
        wins = dict.fromkeys(decks, 0.0)
        rounds = len(wins).bit_length() - 1
        for _ in range(rounds):
            each = max(games // rounds // len(wins), 1)
            for deck, share in zip(wins, self.shares(list(wins), each), strict=True):
                wins[deck] += share * each
            ahead = sorted(wins, key=lambda deck: -wins[deck])[: len(wins) // 2]
            wins = {deck: wins[deck] for deck in ahead}
        return next(iter(wins))

    def shares(self, decks: Sequence[Deck], games: int) -> list[float]:
        """What each deck wins of the same fresh games, taking rivals and seats in turn."""
        games, field = max(games, 1), self.field
        seeds = islice(self._deals, games)
        tables = [(field[seed // 2 % len(field)], seed % 2, seed) for seed in seeds]
        finishes = iter(
            self._umpire.play(
                [
                    Fixture((rival, deck) if seat else (deck, rival), seed)
                    for deck in decks
                    for rival, seat, seed in tables
                ]
            )
        )
        return [sum([next(finishes).winner == t[1] for t in tables]) / games for _ in decks]

    def _survey(self, starts: Sequence[tuple[str, int]], games: int) -> dict[Feature, float]:
        """What each card adds to a random deck, shrunk towards nothing if it was seldom seen."""
        gains: defaultdict[Feature, list[float]] = defaultdict(list)
        climbs = [Climb(self._box, leader, stars, {}) for leader, stars in starts]
        for _ in range(games // _GUESSES):
            most = self._rng.choice(climbs).stars
            alike = [climb for climb in climbs if climb.stars == most]
            decks = [self._rng.choice(alike).guesses(1, self._rng)[0] for _ in range(_GUESSES)]
            shares = self.shares(decks, 1)
            for deck, share in zip(decks, shares, strict=True):
                for card in deck.cards:
                    gains[card].append(share - fmean(shares))
        return {key: sum(seen) / (len(seen) + 50) for key, seen in gains.items()}


def kinds_of_deck(box: Content) -> list[tuple[str, int]]:
    """Each leader, with each number of Stars that the limits and the pool allow."""
    pool, limits = box.pool, box.limits
    fewest = max(limits.fewest_stars, limits.deck_size - len(pool.grooves) - len(pool.equipment))
    most = min(limits.most_stars, len(pool.stars), limits.deck_size)
    return [(leader, stars) for stars in range(most, fewest - 1, -1) for leader in pool.stars]


def neighbours(box: Content, deck: Deck) -> Iterator[Deck]:
    """The legal decks that differ by one card, or in which Stars start. The leader stays in."""
    pool, limits = box.pool, box.limits
    stars = [card for card in deck.cards if card in pool.stars]
    for old in deck.cards:
        for new in pool.ids:
            count = len(stars) - (old in pool.stars) + (new in pool.stars)
            allowed = limits.fewest_stars <= count <= limits.most_stars
            if allowed and new not in deck.cards and old not in deck.opening[:1]:
                cards = tuple(new if card == old else card for card in deck.cards)
                swapped = (new if card == old else card for card in deck.opening)
                yield replace(
                    deck, cards=cards, opening=tuple(c for c in swapped if c in pool.stars)
                )
    for star in stars:
        rest = tuple(card for card in deck.opening if card != star)
        for opening in ((star, *rest)[:SLOTS], (*rest, star)[:SLOTS], rest):
            if opening and opening != deck.opening:
                yield replace(deck, opening=opening)


def replies(umpire: Umpire, field: Sequence[Deck], games: int, rng: Rng) -> Iterator[Reply]:
    """The best reply to the field, then to the field with that deck in it, and so on."""
    field = list(field)
    while True:
        search = DeckSearch(umpire, field, rng)
        deck = search.best_replies(games)[0]
        fresh = max(games // 25, 200)
        yield Reply(deck, search.shares([deck], fresh)[0], fresh)
        field.append(deck)
