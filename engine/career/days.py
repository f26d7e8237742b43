"""A profile's results in the daily deal, and the streak that they make."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import pairwise
from typing import Annotated, Final

from engine.catalogue.setup import MAX_SEATS
from engine.content.fields import Between
from engine.storage.shared import stored
from engine.storage.statistics import Moment
from engine.storage.ticket import Day

_ONE_DAY: Final = timedelta(days=1)
_TWO_DAYS_SECONDS: Final = 48 * 3600
_LONGEST_ASTRAY: Final = 31  # days for which a clock may be wrong


@dataclass(frozen=True)
class Showing:
    """How somebody did on a deal."""

    won: bool
    place: Annotated[int, Between(1, MAX_SEATS)]
    figure: Annotated[float, Between(-1e9, 1e9)] | None = None
    gave_up: bool = False


@dataclass(frozen=True)
class DayPlayed:
    game: str
    when: Moment
    zone: Annotated[int, Between(-1440, 1440)]  # minutes east of Greenwich
    showing: Showing
    hinted: bool = False
    replay: str = ""


@stored("days")
@dataclass(frozen=True)
class Days:
    """The streak is never stored, so no clock can take it away for good."""

    played: dict[Day, DayPlayed] = field(default_factory=dict)  # in the order of playing

    def adding(self, day: str, result: DayPlayed) -> "Days":
        """The first try is the one that counts."""
        return self if day in self.played else replace(self, played={**self.played, day: result})

    def on(self, day: date) -> DayPlayed | None:
        return self.played.get(day.isoformat())

    def streak(self, today: date) -> int:
        return len(self.standing_streak(today))

    def standing_streak(self, today: date) -> set[date]:
        """It stands until a whole day has been missed. A clock that was set back misses none."""
        kept = self.kept()
        later = [day for day in map(date.fromisoformat, self.played) if day > today]
        ends = (today, today - _ONE_DAY, *later[-1:])
        return max((_run_through(kept, end) for end in ends), key=len)

    def best_streak(self) -> int:
        kept = self.kept()
        ends = (day for day in kept if day + _ONE_DAY not in kept)
        return max((len(_run_through(kept, day)) for day in ends), default=0)

    def kept(self) -> set[date]:
        """The days that were played, and those that were missed only by the calendar."""
        entries = [(date.fromisoformat(day), result) for day, result in self.played.items()]
        days = [day for day, _ in entries]
        kept = set(days)
        for (day, one), (later, other) in pairwise(entries):
            flew = one.zone != other.zone and abs(other.when - one.when) < _TWO_DAYS_SECONDS
            if flew and (later - day).days == 2:
                kept.add(day + _ONE_DAY)
        for at, day in enumerate(days[:-1]):
            if days[at + 1] != day + _ONE_DAY:
                kept.update(_played_by_a_wrong_clock(day, days[at + 1 : at + 2 + _LONGEST_ASTRAY]))
        return kept


def _played_by_a_wrong_clock(day: date, afterwards: list[date]) -> list[date]:
    """The gap after a day, if as many deals were played meanwhile under other dates."""
    for strays, later in enumerate(afterwards):
        gap = (later - day).days - 1
        if 0 <= gap <= strays and not any(day < stray < later for stray in afterwards[:strays]):
            return [day + _ONE_DAY * (n + 1) for n in range(gap)]
    return []


def _run_through(kept: set[date], day: date) -> set[date]:
    run: set[date] = set()
    for step in (-_ONE_DAY, _ONE_DAY):
        at = day
        while at in kept:
            run.add(at)
            at += step
    return run
