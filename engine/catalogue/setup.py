"""Who sits where, and on what terms."""

from dataclasses import dataclass, field
from typing import Annotated, Final

from engine.content.errors import RecordError
from engine.content.fields import Between, Name
from engine.core.rules import Seat

HUMAN: Final = "human"
MAX_SEATS: Final = 6
MAX_SEED: Final = 2**63 - 1


@dataclass(frozen=True)
class Player:
    name: Name
    kind: str  # `human`, or an opponent's level


@dataclass(frozen=True)
class Setup:
    players: Annotated[tuple[Player, ...], Between(1, MAX_SEATS)]
    seed: int
    first: Seat = 0
    options: dict[str, str] = field(default_factory=dict)
    practice: bool = False

    @property
    def humans(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.kind == HUMAN)

    def check(self) -> None:
        if not 0 <= self.first < len(self.players):
            raise RecordError(f"there is no seat {self.first} to start", "first")
