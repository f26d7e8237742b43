"""The shape of `tour.yaml`: how hard each gig of each tour is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Final, Literal

from engine.catalogue.game import LEVELS, RIVALS
from engine.content.errors import RecordError, unknown
from engine.content.fields import Between, fold
from engine.content.source import DataSource

VENUES: Final = ("cafe", "diner", "drive-in", "scrapyard", "opera", "horizon", "bowl")
MOST_TOURS: Final = 9


def _one_of(what: str, known: tuple[str, ...]) -> Callable[[str], str]:
    def check(text: str) -> str:
        if fold(text) not in known:
            raise RecordError(unknown(what, text, known))
        return fold(text)

    return check


Rival = Annotated[str, _one_of("rival", RIVALS)]
Level = Annotated[str, _one_of("level", (*LEVELS, *RIVALS))]  # a rival may stand for one
Lives = Annotated[int, Between(1, 5)]
Offers = Annotated[int, Between(1, 4)]


@dataclass(frozen=True)
class GigPlan:
    band: Literal["ready", "headliner"]
    rival: Rival | None = None
    level: Level | None = None  # in place of a rival
    stars: Annotated[int, Between(1, 6)] = 6  # at most
    stand_ins: Annotated[int, Between(0, 20)] = 0

    @property
    def opponent(self) -> str:
        """Who plays the band, as `Edition.opponent` takes it."""
        return self.rival or self.level or ""

    def check(self) -> None:
        if (self.rival is None) == (self.level is None):
            raise RecordError("a gig needs either a 'rival' or a 'level' to play its band")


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
