"""What a game tells the trainer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple, Protocol

from engine.ai.bot import Bot
from engine.ai.learning.notebook import Notebook
from engine.ai.weights import Networks, Weights
from engine.core.chance import Rng
from engine.core.rules import AnyRules, Seat

LayTable = Callable[[int, Mapping[str, str]], Any]  # gives the rules for seats and options


class Shape(NamedTuple):
    units: int
    hunch: Mapping[str, float]  # what it believes untrained: a few inputs' worth, at usual size
    gives_odds: bool = True  # and if not, a plain amount


def for_both_sides(hunch: Mapping[str, float]) -> dict[str, float]:
    """For inputs named `own …` and `rival …`: what helps a seat hurts as much in a rival."""
    sides = {"own": 1, "rival": -1}
    return {f"{side} {name}": sides[side] * hunch[name] for side in sides for name in hunch}


class Pupil(Bot, Protocol):
    """An opponent that tries things out, and writes down what it met."""

    def watch(self, state: Any) -> None:
        """Is shown the table before every step."""


class Course(ABC):
    shapes: ClassVar[Mapping[str, Shape]]  # of each network
    games: ClassVar[int]  # that made the installed weights
    trust: ClassVar[float] = 0.75  # in what happened later, over what was next expected: λ
    own_keys: ClassVar[tuple[str, ...]] = ()  # that the game itself reads from `weights.yaml`

    def __init__(self, content: Any) -> None:
        self.content = content

    @abstractmethod
    def table(self, lay: LayTable, rng: Rng) -> AnyRules:
        """One of the tables to practise at."""

    @abstractmethod
    def ask_for_rows(self, lay: LayTable, networks: Networks) -> None:
        """Ask each network for every row that any table could use."""

    @abstractmethod
    def pupil(
        self, rules: Any, seat: Seat, rng: Rng, weights: Weights, notebook: Notebook
    ) -> Pupil: ...
