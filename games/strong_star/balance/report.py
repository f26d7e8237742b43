"""The balance of a pool and its decks as Markdown, a part at a time."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations, product
from statistics import fmean
from typing import Final

from engine.catalogue.setup import MAX_SEATS
from engine.core.chance import Rng
from games.strong_star.balance.deck_search import DeckSearch
from games.strong_star.balance.measures import Duels, crowd, duels, first_seat_wins, knock_outs
from games.strong_star.balance.umpire import Umpire, fresh_seeds
from games.strong_star.content import Deck

PARTS: Final = ("headliners", "ready", "cards", "crowds")
# In multiples of the games that one pair of decks plays.
_CROWD_GAMES: Final = 10
_GAMES_TO_PLACE_A_CARD: Final = 20
_GAMES_TO_JUDGE_A_DECK: Final = 5


class Report:
    """`games` is the number that each pair of decks plays."""

    def __init__(self, umpire: Umpire, games: int, seed: int) -> None:
        self._umpire, self._box, self._games, self._seed = umpire, umpire.box, games, seed

    def part(self, name: str) -> Iterator[str]:
        """Each part has seeds of its own, so it reads the same alone as with the others."""
        rng = Rng("balance", name, self._seed)
        if name in ("headliners", "cards") and len(self._box.headliners) < 2:
            return iter([f"The {name} part needs two headliners, and these cards have fewer."])
        writers = (self._headliners, self._ready, self._cards, self._crowds)
        return writers[PARTS.index(name)](rng)

    def _headliners(self, rng: Rng) -> Iterator[str]:
        decks = self._box.headliners
        played = duels(self._umpire, decks, combinations(decks, 2), self._games, fresh_seeds(rng))
        yield from self._standings("Headliner", decks, played)

    def _ready(self, rng: Rng) -> Iterator[str]:
        box, umpire, seeds = self._box, self._umpire, fresh_seeds(rng)
        if len(box.decks) > 1:
            played = duels(umpire, box.decks, combinations(box.decks, 2), self._games, seeds)
            yield from self._standings("Ready deck", box.decks, played)
        if box.headliners:
            pairs = product(box.decks, box.headliners)
            played = duels(umpire, box.all_decks, pairs, self._games, seeds)
            shares = (f"{deck.name} {played.overall(key):.1%}" for key, deck in box.decks.items())
            yield f"\nAgainst the headliners: {', '.join(shares)}. {_two_seats(played)}"

    def _standings(self, title: str, decks: Mapping[str, Deck], played: Duels) -> Iterator[str]:
        yield _head(title, "Stars", "Wins", "Best against", "Worst against")
        for key, deck in decks.items():
            shares = played.shares[key]
            ends = (pick(shares, key=shares.__getitem__) for pick in (max, min))
            stars = sum(card in self._box.pool.stars for card in deck.cards)
            rivals = (f"{decks[rival].name} {shares[rival]:.0%}" for rival in ends)
            yield _row(deck.name, stars, f"{played.overall(key):.1%}", *rivals)
        yield f"\n{_two_seats(played)}"

    def _cards(self, rng: Rng) -> Iterator[str]:
        field = list(self._box.headliners.values())
        search = DeckSearch(self._umpire, field, rng)
        held = Counter(card for deck in field for card in deck.cards)
        shares: dict[Deck, float] = {}
        yield _head(
            "Card", f"Headliners with it, of {len(field)}", "A deck with it wins", "That deck"
        )
        for card in self._box.pool.ids:
            judged = [deck for deck in shares if card in deck.cards and shares[deck] >= 0.5]
            deck = (
                judged[0]
                if judged
                else search.best_with(card, self._games * _GAMES_TO_PLACE_A_CARD)
            )
            if deck is None:
                yield _row(card, 0, "–", "it fits into no headliner")
                continue
            if deck not in shares:
                (shares[deck],) = search.shares([deck], self._games * _GAMES_TO_JUDGE_A_DECK)
            source = next(other for other in field if other.name == deck.name)
            gone = "".join(f" without {old}" for old in source.cards if old not in deck.cards)
            yield _row(card, held[card], f"{shares[deck]:.1%}", deck.name + gone)

    def _crowds(self, rng: Rng) -> Iterator[str]:
        decks, seeds = self._box.decks, fresh_seeds(rng)
        yield _head("Seats", "Knock-outs", "By seat", *(deck.name for deck in decks.values()))
        for seats in range(3, MAX_SEATS + 1):
            played = crowd(self._umpire, decks, seats, self._games * _CROWD_GAMES, seeds)
            by_seat = ", ".join(f"{share:.2f}" for share in played.by_seat)
            by_deck = (f"{share:.2f}" for share in played.by_deck.values())
            yield _row(seats, f"{knock_outs(played.games):.0%}", by_seat, *by_deck)


def _two_seats(played: Duels) -> str:
    games = played.games
    return (
        f"In {len(games):,} games the first seat wins {first_seat_wins(games):.1%},"
        f" {knock_outs(games):.1%} end by knock-out, a game lasts"
        f" {fmean([game.turns for game in games]):.1f} turns, and"
        f" {sum(game.early for game in games)} have a player out before their first turn."
    )


def _row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def _head(*titles: str) -> str:
    return f"{_row(*titles)}\n{'|---' * len(titles)}|"
