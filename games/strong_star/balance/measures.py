"""How decks and seats fare against each other."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from engine.core.chance import Rng
from games.strong_star.balance.umpire import Finish, Fixture, Umpire
from games.strong_star.content import Deck


class Duels(NamedTuple):
    shares: dict[str, dict[str, float]]  # what each deck wins against each other
    games: list[Finish]

    def overall(self, deck: str) -> float:
        return fmean(self.shares[deck].values())


class Crowd(NamedTuple):
    """Wins are given as multiples of a fair share."""

    by_seat: list[float]
    by_deck: dict[str, float]
    games: list[Finish]


def duels(
    umpire: Umpire,
    decks: Mapping[str, Deck],
    pairs: Iterable[tuple[str, str]],
    games: int,
    seeds: Iterator[int],
) -> Duels:
    """So many games for each pair, half of them from each seat."""
    found = Duels({}, [])
    for one, other in pairs:
        tables = (decks[one], decks[other]), (decks[other], decks[one])
        played = umpire.play([Fixture(tables[n % 2], next(seeds)) for n in range(games)])
        share = fmean([game.winner == n % 2 for n, game in enumerate(played)])
        found.shares.setdefault(one, {})[other] = share
        found.shares.setdefault(other, {})[one] = 1 - share
        found.games.extend(played)
    return found


def crowd(
    umpire: Umpire, decks: Mapping[str, Deck], seats: int, games: int, seeds: Iterator[int]
) -> Crowd:
    """The decks are dealt as at the table: no two alike, while they last."""
    rng, played = Rng("crowd", next(seeds)), []
    sat: Counter[str] = Counter()
    won: Counter[str] = Counter()
    for _ in range(games):
        keys = list(decks)
        rng.mix(keys)
        keys = (keys * seats)[:seats]
        played += umpire.play([Fixture(tuple(decks[key] for key in keys), next(seeds))])
        sat.update(keys)
        won[keys[played[-1].winner]] += 1
    by_seat = [seats * fmean([game.winner == seat for game in played]) for seat in range(seats)]
    return Crowd(by_seat, {key: seats * won[key] / max(sat[key], 1) for key in decks}, played)


def knock_outs(games: Sequence[Finish]) -> float:
    return fmean([game.knock_out for game in games])


def first_seat_wins(games: Sequence[Finish]) -> float:
    return fmean([game.winner == 0 for game in games])
