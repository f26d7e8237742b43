"""The shape of `tour.yaml`: how hard each gig of each tour is."""

from dataclasses import dataclass
from typing import Annotated, Final, Literal

from engine.content.fields import Between
from engine.content.source import DataSource

VENUES: Final = ("cafe", "diner", "drive-in", "scrapyard", "opera", "horizon", "bowl")
MOST_TOURS: Final = 9

Level = Literal["random", "easy", "normal", "hard"]
Lives = Annotated[int, Between(1, 5)]
Offers = Annotated[int, Between(1, 4)]


@dataclass(frozen=True)
class GigPlan:
    level: Level
    band: Literal["ready", "headliner"]
    stars: Annotated[int, Between(1, 6)] = 6  # at most
    stand_ins: Annotated[int, Between(0, 20)] = 0


@dataclass(frozen=True)
class TourPlan:
    lives: Lives
    offers: Offers
    gigs: Annotated[tuple[GigPlan, ...], Between(2, len(VENUES))]


@dataclass(frozen=True)
class _Plans:
    tours: Annotated[tuple[TourPlan, ...], Between(1, MOST_TOURS)]


def load_plans(source: DataSource) -> tuple[TourPlan, ...]:
    return source.read(_Plans, "strong-star/tour.yaml").tours


def venues(gigs: int) -> tuple[str, ...]:
    """A shorter tour still ends at the largest."""
    return VENUES[-gigs:]
