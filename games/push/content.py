"""The shape of Push's `deck.yaml`."""

from dataclasses import dataclass
from typing import Annotated

from engine.content.errors import RecordError
from engine.content.fields import Between, Colour, Id, Name, Sprite
from engine.content.source import DataSource

Copies = Annotated[int, Between(0, 99)]


@dataclass(frozen=True)
class Suit:
    name: Name
    ink: Colour
    face: Sprite
    shape: Sprite


@dataclass(frozen=True)
class Deck:
    colours: Annotated[dict[Id, Suit], Between(2, 8)]
    numbers: Annotated[dict[Annotated[int, Between(1, 99)], Copies], Between(1, 12)]
    rolls: Copies
    switches: Copies
    columns: Annotated[int, Between(1, 5)]
    stars: Annotated[int, Between(0, 6)]

    @property
    def summary(self) -> str:
        copies = ", ".join(f"{number}×{copies}" for number, copies in self.numbers.items())
        return (
            f"colours {', '.join(suit.name for suit in self.colours.values())}; numbers {copies}; "
            f"{self.rolls} Rolls, {self.switches} Switches, {self.columns} columns, "
            f"{self.stars} star(s) on the die"
        )

    def check(self) -> None:
        cards = len(self.colours) * sum(self.numbers.values())
        if not 10 <= cards <= 600:
            raise RecordError(f"the deck needs 10 to 600 number cards, not {cards}", "numbers")
        if "star" in self.colours:
            raise RecordError("'star' is the die's own face, not a colour", "colours", "star")


def load(source: DataSource) -> Deck:
    return source.read(Deck, "push/deck.yaml")
