"""The shape of High Card's `deck.yaml`."""

from dataclasses import dataclass
from typing import Annotated

from engine.content.errors import RecordError
from engine.content.fields import Between
from engine.content.source import DataSource

MOST_SEATS = 4


@dataclass(frozen=True)
class Deck:
    highest: Annotated[int, Between(4, 99)]
    prizes: Annotated[tuple[Annotated[int, Between(-99, 99)], ...], Between(1, 10)]

    def check(self) -> None:
        if self.highest < (needed := MOST_SEATS * len(self.prizes)):
            raise RecordError(f"four hands need {needed} cards, not {self.highest}", "highest")


def load(source: DataSource) -> Deck:
    return source.read(Deck, "high-card/deck.yaml")
