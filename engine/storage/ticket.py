"""What a game counts towards, as its save remembers it."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from engine.content.errors import RecordError, quote
from engine.content.fields import Between, Id


def _day(text: str) -> str:
    with suppress(ValueError):
        if date.min.year < (day := date.fromisoformat(text)).year < date.max.year:
            return day.isoformat()
    raise RecordError(f"expected a day such as 2027-01-31, not {quote(text)}")


Day = Annotated[str, _day]


@dataclass(frozen=True)
class Booking:
    """Where in a circuit an event lies. Its game is the third part of its name."""

    circuit: Id
    port: Id


@dataclass(frozen=True)
class MatchLeg:
    """One game of a match, counted from 0."""

    match: Id
    number: Annotated[int, Between(0, 999)]


@dataclass(frozen=True)
class Ticket:
    """A game has one if it was dealt here for its own sake: a copy or a lesson has none."""

    event: Booking | None = None
    day: Day | None = None
    leg: MatchLeg | None = None
    hinted: bool = False
    modded: bool = False
    twisted: bool = False  # an event has changed the game's data
    slowed: bool = False  # some of a race was run at less than full pace

    def is_for(self, day: date) -> bool:
        return self.day == day.isoformat()
