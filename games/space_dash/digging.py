"""The search through a tableau that tells a jam, and that shows opponents and hints the way on.

A shift that turns nothing up can always be shifted back. So a player cannot spoil their own way
on, and a jam can begin only when a card is played or turned up.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from games.space_dash.actions import Card
from games.space_dash.state import Move, Pile, Tableau

_FACE_DOWN: Final = -1  # stands for all the face-down cards of a pile

Piles = tuple[Pile, ...]
Stacking = tuple[frozenset[Card], ...]  # for each card, the cards that it may lie on


class Way(NamedTuple):
    """A run of shifts that ends by uncovering something in the pile `goal`."""

    first: Move
    length: int
    goal: int
    bares: Card | None  # a card for the centre; none if it turns a card up


def shortest_ways(
    tableau: Tableau, stacking: Stacking, wanted: frozenset[Card], shun: Move | None = None
) -> tuple[Way, ...]:
    """The shortest ways to turn a card up or bare a `wanted` one, none starting with `shun`."""
    if not wanted and not any(tableau.down):
        return ()
    pairs = zip(tableau.up, tableau.down, strict=True)
    piles = tuple([(_FACE_DOWN, *up) if down else up for up, down in pairs])
    return _search(piles, stacking, wanted, shun)


@lru_cache(maxsize=512)  # a waiting player is asked the same question many times over
def _search(
    start: Piles, stacking: Stacking, wanted: frozenset[Card], shun: Move | None
) -> tuple[Way, ...]:
    seen = {tuple(sorted(start))}  # sorted, since the order of the piles makes no difference
    frontier: list[tuple[Piles, Move | None]] = [(start, None)]
    length = 0
    while frontier:
        length += 1
        steps = [
            (piles, move, first or move)
            for piles, first in frontier
            for move in _shifts(piles, stacking)
            if first or move != shun
        ]
        ways = {}
        for piles, (source, _), first in steps:
            under = piles[source][-2] if len(piles[source]) > 1 else None
            if under == _FACE_DOWN or under in wanted:
                ways[Way(first, length, source, None if under == _FACE_DOWN else under)] = True
        if ways:
            return tuple(ways)
        frontier = []
        for piles, (source, target), first in steps:
            after = list(piles)
            after[source], after[target] = piles[source][:-1], piles[target] + piles[source][-1:]
            if (key := tuple(sorted(after))) not in seen:
                seen.add(key)
                frontier.append((tuple(after), first))
    return ()


def _shifts(piles: Piles, stacking: Stacking) -> Iterator[Move]:
    for source, pile in enumerate(piles):
        if pile:
            rests_on = stacking[pile[-1]]
            for target, other in enumerate(piles):
                if other[-1] in rests_on if other else len(pile) > 1:
                    yield source, target
