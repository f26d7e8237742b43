"""One line for each finished game; every figure is worked out from these."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated, NamedTuple

from engine.content.fields import Between


@dataclass(frozen=True)
class FinishedGame:
    id: str  # the save's, so that no game is counted twice
    game: str
    level: str  # of the strongest opponent
    seats: Annotated[int, Between(1, 99)]
    won: bool
    seconds: Annotated[float, Between(0, 1e12)]
    finished: Annotated[float, Between(0, 1e11)]  # seconds since 1970


@dataclass(frozen=True)
class Statistics:
    games: tuple[FinishedGame, ...] = ()

    def adding(self, played: FinishedGame) -> "Statistics":
        known = any(other.id == played.id for other in self.games)
        return self if known else Statistics((*self.games, played))

    def of(self, game: str, level: str | None = None) -> list[FinishedGame]:
        chosen = (p for p in self.games if p.game == game and level in (None, p.level))
        return sorted(chosen, key=lambda played: played.finished)


class Summary(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    best_seconds: float | None  # of the quickest win


def summarise(games: Sequence[FinishedGame]) -> Summary:
    runs = [len(list(run)) * won for won, run in groupby(games, lambda played: played.won)]
    wins = [played.seconds for played in games if played.won]
    streak = runs[-1] if runs else 0
    return Summary(len(games), len(wins), streak, max(runs, default=0), min(wins, default=None))


def form(games: Sequence[FinishedGame], span: int = 10) -> list[float]:
    """After each game, the share won of the last `span`."""
    recent = [games[max(0, end - span) : end] for end in range(1, len(games) + 1)]
    return [sum(played.won for played in some) / len(some) for some in recent]
