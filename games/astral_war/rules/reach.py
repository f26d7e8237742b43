"""How much a side could get to a body, and by which lanes, if the other side sat still."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from typing import Final, NamedTuple

from engine.core.rules import Seat
from games.astral_war.rules.map import NEUTRAL, Map, Route, Site
from games.astral_war.rules.state import REACH

_WAYS_KEPT: Final = 40  # after each move; on a crowded map the poorest are dropped


class Arrival(NamedTuple):
    """On a body of its own side, all that would lie there; on another, the largest offer."""

    amount: int = 0
    routes: tuple[Route, ...] = ()


class _Way(NamedTuple):
    stacks: frozenset[tuple[Site, int]]  # those that are still near enough to count
    income: int


class Reach:
    """`shown` keeps this turn's moves to the routes that the side has shown."""

    def __init__(
        self,
        game_map: Map,
        owners: Sequence[Seat],
        amounts: Sequence[int],
        seat: Seat,
        shown: Sequence[Route] = (),
    ) -> None:
        self._map, self._owners, self._amounts = game_map, owners, amounts
        self._seat, self._shown = seat, shown
        self._held = {site: amounts[site] for site, owner in enumerate(owners) if owner == seat}

    def arrivals(self, goal: Site, turns: int) -> list[Arrival]:
        """The best that it can do by the end of each move, in so many turns."""
        away, home = self._map.distances[goal], self._map.planets[self._seat]
        income = max(map(self._map.incomes.__getitem__, self._held), default=0)
        near = {site: n for site, n in self._held.items() if n and away[site] <= turns * REACH}
        ways: dict[_Way, tuple[Route, ...]] = {_Way(frozenset(near.items()), income): ()}
        best, found = Arrival(self._held.get(goal, 0)), []
        for move in range(turns * REACH):
            if move and not move % REACH:
                ways = {self._paid(way, home): routes for way, routes in ways.items()}
            for way, routes in list(ways.items()):
                for route, after in self._moves(way, goal, turns * REACH - move, routes, move):
                    ways.setdefault(after, (*routes, route))
                    offer = dict(way.stacks)[route[0]] if route[1] == goal else 0
                    if offer > best.amount:
                        best = Arrival(offer, (*routes, route))
            for way, routes in ways.items() if goal in self._held else ():
                if (there := dict(way.stacks).get(goal, 0)) > best.amount:
                    best = Arrival(there, routes)
            found.append(best)
            if len(ways) > _WAYS_KEPT:
                kept = nlargest(_WAYS_KEPT, ways, key=lambda way: _promise(way, away))
                ways = {way: ways[way] for way in kept}
        return found

    def _moves(
        self, way: _Way, goal: Site, left: int, flown: tuple[Route, ...], move: int
    ) -> Iterator[tuple[Route, _Way]]:
        """Whole stacks only: a part never gets farther, nor arrives larger."""
        away, taken = self._map.distances[goal], {target for _, target in flown}
        for source, cargo in sorted(way.stacks):
            for target in self._map.neighbours[source] if source != goal else ():
                barred = self._shown and move < REACH and (source, target) not in self._shown
                if barred or away[target] >= left:
                    continue
                stacks = {site: n for site, n in way.stacks if site != source}
                if target in self._held or (target in taken and target != goal):
                    stacks[target] = stacks.get(target, 0) + cargo
                elif target == goal:
                    pass  # an offer counts whether or not it is enough
                elif cargo >= self._amounts[target] + (self._owners[target] != NEUTRAL):
                    stacks[target] = cargo
                else:
                    continue
                income = max(way.income, self._map.incomes[target] * (target in stacks))
                near = frozenset((site, n) for site, n in stacks.items() if away[site] < left)
                yield (source, target), _Way(near, income)

    def _paid(self, way: _Way, home: Site) -> _Way:
        stacks = dict(way.stacks)
        stacks[home] = stacks.get(home, 0) + way.income
        return _Way(frozenset(stacks.items()), way.income)


def _promise(way: _Way, away: Sequence[int]) -> float:
    return sum(amount * amount / (1 + away[site]) for site, amount in sorted(way.stacks))
