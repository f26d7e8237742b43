"""The search through a tableau that tells a jam, and shows opponents and hints the way on."""

import heapq
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import Final, NamedTuple

from games.space_dash.rules.state import EMPTY, Pile, PileShift

GOAL: Final = -2  # at the foot of a pile, in place of a card worth uncovering and all below it

# A search gives up here. The game's own deck stays far below it; a much larger deck may not.
MAX_POSITIONS: Final = 30_000

FaceUp = tuple[Pile, ...]
Stacking = tuple[frozenset[int], ...]  # for each card, what it may lie on


class Way(NamedTuple):
    """A run of shifts that ends by uncovering the goal of a pile."""

    first: PileShift
    length: int
    pile: int


@lru_cache(maxsize=512)  # a waiting player asks the same question many times over
def shortest_ways(
    start: FaceUp, stacking: Stacking, shun: PileShift | None = None
) -> tuple[Way, ...]:
    """Shortest ways to a goal that do not start with `shun`: all of them, if one shift will do.

    This is A*. A position needs at least as many shifts as there are cards on its nearest goal.
    """
    goals = [index for index, pile in enumerate(start) if pile[:1] == (GOAL,)]
    order = count()
    frontier: list[tuple[int, int, int, FaceUp, PileShift | None]] = [(0, 0, 0, start, None)]
    reached = {tuple(sorted(start)): 0}  # sorted, since the order of the piles changes nothing
    while frontier and goals and len(reached) < MAX_POSITIONS:
        _, deepest_first, _, piles, first = heapq.heappop(frontier)
        length = 1 - deepest_first
        moves = [move for move in _shifts(piles, stacking) if first or move != shun]
        if ends := [move for move in moves if piles[move[0]][-2:-1] == (GOAL,)]:
            return tuple([Way(first or move, length, move[0]) for move in ends])
        for source, target in moves:
            after = list(piles)
            after[source], after[target] = piles[source][:-1], piles[target] + piles[source][-1:]
            if reached.get(key := tuple(sorted(after)), length + 1) > length:
                reached[key] = length
                least = length + min([len(after[goal]) - 1 for goal in goals])
                entry = (least, -length, next(order), tuple(after), first or (source, target))
                heapq.heappush(frontier, entry)
    return ()


def _shifts(piles: FaceUp, stacking: Stacking) -> Iterator[PileShift]:
    tops = [pile[-1] if pile else EMPTY for pile in piles]
    for source, card in enumerate(tops):
        if card != EMPTY:
            for target, top in enumerate(tops):
                if top in stacking[card] and (top != EMPTY or len(piles[source]) > 1):
                    yield source, target
