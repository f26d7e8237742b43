"""Chance, asked for by name, so that one seed gives one deal whoever sits down."""

import random
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

T = TypeVar("T")

# A shuffle's result is the order it chose; a pick's is a list of the one index it chose.
ChanceResults = Mapping[str, Sequence[Sequence[int]]]


class ChanceError(ValueError):
    """A recorded or scripted result does not fit what the rules asked for."""


class Chance(Protocol):
    def shuffle(self, name: str, items: list[T]) -> None:
        """Shuffle in place. The top of a pile is the end of its list."""

    def pick(self, name: str, items: Sequence[T]) -> T: ...


class Rng:
    """A bare generator, which also serves as the `Chance` of a search.

    It uses `random()` alone: the other methods of `random.Random` may change between Pythons.
    """

    def __init__(self, *seed: int | str) -> None:
        self.random = random.Random("/".join(map(str, seed))).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def seed(self) -> int:
        """For a deal. It has 64 bits, which is more than one draw gives."""
        return self.below(2**32) << 32 | self.below(2**32)

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        point = self.random() * sum(weights)
        for item, weight in zip(items, weights, strict=True):
            point -= weight
            if point < 0:
                return item
        return items[-1]

    def mix(self, items: list[T]) -> None:
        draw = self.random
        for last in range(len(items) - 1, 0, -1):
            other = int(draw() * (last + 1))
            items[last], items[other] = items[other], items[last]

    def shuffle(self, name: str, items: list[T]) -> None:
        self.mix(items)

    def pick(self, name: str, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]


class NamedChance:
    """One stream for each name, with every result kept.

    `recorded` results are given again before any new one. `stacked` names, by `label`, the
    items that come first: the top cards of a name's first shuffle, or its next picks.
    """

    def __init__(
        self,
        seed: int,
        recorded: ChanceResults | None = None,
        stacked: Mapping[str, Sequence[str]] | None = None,
        label: Callable[[str, Any], str] = lambda name, item: str(item),
    ) -> None:
        self.results: dict[str, list[list[int]]] = {}
        self.uses = 0
        self._seed = seed
        self._streams: dict[str, Rng] = {}
        self._recorded = {name: deque(past) for name, past in (recorded or {}).items()}
        self._stacked = {name: deque(labels) for name, labels in (stacked or {}).items()}
        self._label = label

    def shuffle(self, name: str, items: list[T]) -> None:
        order = list(range(len(items)))
        self._stream(name).mix(order)
        top: list[int] = []
        while self._stacked.get(name):
            top.append(self._next_stacked(name, items, order))
            order.remove(top[-1])
        order = self._keep(name, order + top[::-1])
        if sorted(order) != list(range(len(items))):
            raise ChanceError(f"the recorded shuffle of '{name}' does not fit its cards")
        items[:] = [items[index] for index in order]

    def pick(self, name: str, items: Sequence[T]) -> T:
        index = self._stream(name).below(len(items))
        if self._stacked.get(name):
            index = self._next_stacked(name, items, range(len(items)))
        result = self._keep(name, [index])
        if len(result) != 1 or not 0 <= result[0] < len(items):
            raise ChanceError(f"the recorded result of '{name}' is not one of its choices")
        return items[result[0]]

    def follow(self, recorded: ChanceResults) -> None:
        """Take up a record of the same game that has grown since."""
        self._recorded = {
            name: deque(past[len(self.results.get(name, ())) :]) for name, past in recorded.items()
        }

    def forget_the_future(self) -> None:
        """Drop the recorded results that were not reached, as play now goes another way."""
        self._recorded.clear()

    def _stream(self, name: str) -> Rng:
        if name not in self._streams:
            self._streams[name] = Rng(self._seed, "chance", name)
        return self._streams[name]

    def _next_stacked(self, name: str, items: Sequence[T], among: Sequence[int]) -> int:
        wanted = self._stacked[name].popleft()
        for index in among:
            if self._label(name, items[index]) == wanted:
                return index
        raise ChanceError(f"'{name}' has no '{wanted}' left to stack")

    def _keep(self, name: str, fresh: list[int]) -> list[int]:
        # The stream has moved on even if a record wins, so a resumed game goes on the same way.
        past = self._recorded.get(name)
        result = list(past.popleft()) if past else fresh
        self.results.setdefault(name, []).append(result)
        self.uses += 1
        return result
