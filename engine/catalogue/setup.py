"""Who sits where, and on what terms."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Final

from engine.content.errors import RecordError
from engine.content.fields import Between, Name
from engine.core.rules import Seat

HUMAN: Final = "human"
FRIEND: Final = "friend"  # a person at another computer, and the human of their own copy
PEOPLE: Final = (HUMAN, FRIEND)
MAX_SEATS: Final = 6
MAX_SEED: Final = 2**64 - 1


@dataclass(frozen=True)
class Player:
    name: Name
    kind: str  # `human`, `friend`, an opponent's level, or a rival's id


def humans_among(players: Sequence[Player]) -> tuple[Seat, ...]:
    return tuple(seat for seat, player in enumerate(players) if player.kind == HUMAN)


def people_among(players: Sequence[Player]) -> tuple[Seat, ...]:
    return tuple(seat for seat, player in enumerate(players) if player.kind in PEOPLE)


def new_seed() -> int:
    """Too many to try: a hand of cards would soon single out one seed in a million."""
    return secrets.randbelow(MAX_SEED + 1)


@dataclass(frozen=True)
class Setup:
    players: Annotated[tuple[Player, ...], Between(1, MAX_SEATS)]
    seed: int
    first: Seat = 0
    options: dict[str, str] = field(default_factory=dict)
    practice: bool = False
    seed_typed: bool = False  # so the player knows it already, and it may be shown during play

    @property
    def humans(self) -> tuple[Seat, ...]:
        return humans_among(self.players)

    @property
    def has_friends(self) -> bool:
        return any(player.kind == FRIEND for player in self.players)

    def check(self) -> None:
        if not 0 <= self.first < len(self.players):
            raise RecordError(f"there is no seat {self.first} to start", "first")
