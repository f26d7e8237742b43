"""The tables that the daily deal takes in turn."""

from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Final

from engine.catalogue.setup import MAX_SEATS
from engine.content.fields import Between, Id

DAILY: Final = "table/daily.yaml"


@dataclass(frozen=True)
class DailyTable:
    game: Id
    opponents: Annotated[tuple[Id, ...], Between(1, MAX_SEATS - 1)]
    options: dict[Id, str] = field(default_factory=dict)
    # For each move of a rival who tries the deal. A count and no clock, so that all machines agree.
    simulations: Annotated[int, Between(1, 10_000)] = 16


@dataclass(frozen=True)
class Rota:
    tables: Annotated[tuple[DailyTable, ...], Between(1, 366)]

    def on(self, day: date) -> DailyTable:
        return self.tables[day.toordinal() % len(self.tables)]
