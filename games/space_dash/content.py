"""The shape of Space Dash's `deck.yaml` and `timing.yaml`."""

from dataclasses import dataclass
from typing import Annotated

from engine.content.errors import RecordError
from engine.content.fields import Between, Colour, Id, Name, Sprite
from engine.content.source import DataSource

Milliseconds = Annotated[int, Between(0, 60_000)]
# Never certain, or an opponent could sit for ever on the only move at the table.
Share = Annotated[float, Between(0, 0.9)]


@dataclass(frozen=True)
class Suit:
    """One of the sets that a deck is made of."""

    name: Name
    border: Colour
    ink: Colour
    face: Sprite
    shape: Sprite


@dataclass(frozen=True)
class Back:
    name: Name
    sprite: Sprite


@dataclass(frozen=True)
class Deck:
    sets: Annotated[dict[Id, Suit], Between(2, 6)]
    highest: Annotated[int, Between(2, 7)]
    piles: Annotated[tuple[Annotated[int, Between(1, 12)], ...], Between(3, 7)]
    backs: Annotated[tuple[Back, ...], Between(6, 6)]

    def check(self) -> None:
        cards, dealt = len(self.sets) * self.highest, sum(self.piles)
        if dealt != cards:
            deck = f"{len(self.sets)} sets numbered up to {self.highest} make {cards}"
            raise RecordError(f"the piles hold {dealt} cards, but {deck}", "piles")


@dataclass(frozen=True)
class Pace:
    """How quick and how watchful an opponent is. `timing.yaml` explains each figure."""

    notice_ms: Milliseconds
    scan_ms: Milliseconds
    think_ms: Milliseconds
    carry_ms: Annotated[int, Between(100, 60_000)]
    glance_ms: Annotated[int, Between(100, 60_000)]
    spread: Share
    lapses: Share
    lapse_ms: Milliseconds
    overlooks: Share


@dataclass(frozen=True)
class Timing:
    misclick_ms: Milliseconds
    grace_ms: Milliseconds
    nudge_ms: Milliseconds
    regroup_ms: Milliseconds
    easy: Pace
    normal: Pace
    hard: Pace

    @property
    def paces(self) -> dict[str, Pace]:
        return {"easy": self.easy, "normal": self.normal, "hard": self.hard}


@dataclass(frozen=True)
class Content:
    deck: Deck
    timing: Timing

    @property
    def summary(self) -> str:
        deck, paces = self.deck, self.timing.paces
        return (
            f"sets {', '.join(suit.name for suit in deck.sets.values())}, up to {deck.highest}; "
            f"piles of {', '.join(map(str, deck.piles))}; ms to notice and to carry: "
            + ", ".join(f"{level} {p.notice_ms}+{p.carry_ms}" for level, p in paces.items())
        )


def load(source: DataSource) -> Content:
    deck = source.read(Deck, "space-dash/deck.yaml")
    return Content(deck, source.read(Timing, "space-dash/timing.yaml"))
