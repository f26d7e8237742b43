"""What an opponent is, and the one that every game gets for nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from engine.core.chance import Rng
from engine.core.race import Plan, Racer
from engine.core.rules import Action, AnyRules, Seat, Steps


@dataclass(frozen=True, slots=True)
class Budget:
    """Counted in simulations, so that results repeat. The table adds a cap on the clock."""

    simulations: int = 1000
    seconds: float | None = None


class Bot(Protocol):
    """Sees only its seat's view, and remembers nothing: the table makes one for each move."""

    def choose(self, view: Any, legal: Sequence[Action], budget: Budget) -> Steps: ...


# Called with the game's rules, the seat and the bot's own random stream.
BotMaker = Callable[[Any, Seat, Rng], Bot]
RacerMaker = Callable[[Any, Seat, Rng], Racer]


class RandomBot:
    """Chooses uniformly among the legal steps, in a turn or in a race."""

    def __init__(self, rules: AnyRules, seat: Seat, rng: Rng) -> None:
        self._rng = rng

    def choose(self, view: Any, legal: Sequence[Action], budget: Budget) -> Steps:
        return (self._rng.choice(legal),)

    def plan(self, view: Any, legal: Sequence[Action]) -> Plan:
        return Plan(200 + self._rng.below(600), self._rng.choice(legal) if legal else None)
