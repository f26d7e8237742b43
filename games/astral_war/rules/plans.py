"""The plans that are worth a thought, out of the millions that the rules allow."""

from collections.abc import Sequence

from engine.core.rules import Seat
from games.astral_war.rules.map import NEUTRAL, Map, Route
from games.astral_war.rules.state import ALL, REACH, FlightPlan, Sortie


class Planner:
    """One side's sensible moves in one position. With `shown`, they keep to those routes."""

    def __init__(
        self,
        game_map: Map,
        owners: Sequence[Seat],
        amounts: Sequence[int],
        seat: Seat,
        shown: Sequence[Route] | None = None,
    ) -> None:
        self._map, self._owners, self._amounts = game_map, owners, amounts
        self._seat, self._shown = seat, shown
        held = [(site, n) for site, n in enumerate(amounts) if n and owners[site] != NEUTRAL]
        self._stacks = {site: n for site, n in held if owners[site] == seat}
        self._threats = [(site, n) for site, n in held if owners[site] != seat]
        self._from: dict[tuple[int, int], list[Sortie]] = {}
        self._seconds: dict[Sortie, list[Sortie]] = {}
        self.firsts = [move for site, n in self._stacks.items() for move in self._moves(site, n)]

    def seconds(self, first: Sortie) -> list[Sortie]:
        """What may follow, if the first move goes well."""
        if first not in self._seconds:
            source, target, cargo = first
            stacks = dict(self._stacks)
            cargo = min(cargo, stacks[source])
            stacks[source] -= cargo
            stacks[target] = stacks.get(target, 0) + cargo
            moves = [move for site, n in stacks.items() if n for move in self._moves(site, n)]
            if self._shown is not None and self._shown.count(first[:2]) < 2:
                moves = [move for move in moves if move[:2] != first[:2]]
            self._seconds[first] = moves
        return self._seconds[first]

    def marches(self) -> list[FlightPlan]:
        """Plans that carry one stack two lanes on, whose first move alone may look poor."""
        return [
            (first, second)
            for first in self.firsts
            if first[2] == ALL
            for second in self.seconds(first)
            if second[0] == first[1] and second[2] == ALL
        ]

    def conquests(self) -> list[FlightPlan]:
        """Plans that end with all that is there flying at the other planet."""
        goal = self._map.planets[1 - self._seat]
        if all(self._map.distances[goal][site] > REACH for site in self._stacks):
            return []
        plans: list[FlightPlan] = [(move, None) for move in self.firsts if move[1:] == (goal, ALL)]
        for first in self.firsts:
            plans += [(first, move) for move in self.seconds(first) if move[1:] == (goal, ALL)]
        return plans

    def _moves(self, source: int, stack: int) -> list[Sortie]:
        if (source, stack) not in self._from:
            around = self._map.distances[source]
            near = [n for site, n in self._threats if around[site] <= REACH and n < stack]
            spare = stack - max(near, default=0)  # what can go and leave the source safe
            self._from[source, stack] = [
                (source, target, cargo)
                for target in self._map.neighbours[source]
                if self._shown is None or (source, target) in self._shown
                for cargo in self._cargoes(target, stack, spare)
            ]
        return self._from[source, stack]

    def _cargoes(self, target: int, stack: int, spare: int) -> list[int]:
        owner, held = self._owners[target], self._amounts[target]
        least = 1 if owner == self._seat else max(1, held + (owner != NEUTRAL))
        if stack < least:  # a rival's stack may have left by then; a neutral price stays
            return [] if owner == NEUTRAL else [ALL]
        parts = {spare} if owner == self._seat else {spare, least}
        return [ALL, *sorted(part for part in parts if least <= part < stack)]
