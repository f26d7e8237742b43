"""One card for another, and what games have shown of each card's worth."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from engine.core.chance import Rng
from games.strong_star.content import Content, Deck, Pool
from games.strong_star.rules.cards import CardId

_PASSES: Final = 5
_CAUTION: Final = 40  # a worth is shrunk as if by so many games in which it made no difference


class Swap(NamedTuple):
    out: CardId
    into: CardId


def with_cards(deck: Deck, cards: Sequence[CardId], pool: Pool) -> Deck:
    """Its plan and its advice on the starting Stars are kept only while they still fit."""
    changed = replace(deck, cards=tuple(cards))
    if sorted(cards) != sorted(deck.cards):
        changed = replace(changed, plan="")
    stars = pool.stars.keys() & cards
    advice = (deck.opening, deck.crowd_opening)
    fits = all(len(stars & set(line_up)) == len(line_up) for line_up in advice)
    if fits and stars == pool.stars.keys() & deck.cards:
        return changed
    return replace(changed, opening=(), crowd_opening=())


def swapped(deck: Deck, swap: Swap, pool: Pool) -> Deck:
    return with_cards(deck, [swap.into if card == swap.out else card for card in deck.cards], pool)


def is_legal(swap: Swap, deck: Deck, box: Content) -> bool:
    if swap.into in deck.cards or swap.out not in deck.cards:
        return False
    stars = box.pool.stars
    count = sum(card in stars for card in deck.cards) + (swap.into in stars) - (swap.out in stars)
    return box.limits.fewest_stars <= count <= box.limits.most_stars


def legal_swaps(deck: Deck, box: Content, offered: Iterable[CardId]) -> list[Swap]:
    swaps = (Swap(out, into) for into in offered for out in deck.cards)
    return [swap for swap in swaps if is_legal(swap, deck, box)]


def varied(
    deck: Deck, box: Content, swaps: int, rng: Rng, outs: Sequence[CardId], ins: Sequence[CardId]
) -> Deck:
    """With so many random swaps from `outs` to `ins`, or fewer if the rules leave few."""
    for _ in range(100 * swaps if outs and ins else 0):
        if not swaps:
            break
        swap = Swap(rng.choice(outs), rng.choice(ins))
        if is_legal(swap, deck, box):
            deck, swaps = swapped(deck, swap, box.pool), swaps - 1
    return deck


class Worths:
    """Explains who won as a sum over the things that were in each game: a ridge regression."""

    def __init__(self) -> None:
        self._worths = defaultdict[Hashable, float](float)
        self._games = defaultdict[Hashable, list[int]](list)
        self._surprises: list[float] = []

    def of(self, things: Iterable[Hashable]) -> float:
        """What they add to the chance of a win."""
        return sum(self._worths.get(thing, 0.0) for thing in things)

    def add(self, things: Sequence[Hashable], *, won: bool) -> None:
        for thing in things:
            self._games[thing].append(len(self._surprises))
        self._surprises.append(won - 0.5 - self.of(things))

    def learn(self) -> None:
        worths, surprises = self._worths, self._surprises
        commonest_first = sorted(self._games.items(), key=lambda entry: -len(entry[1]))
        for thing, games in commonest_first * _PASSES:
            pull = sum(map(surprises.__getitem__, games)) - _CAUTION * worths[thing]
            step = pull / (len(games) + _CAUTION)
            worths[thing] += step
            for game in games:
                surprises[game] -= step
