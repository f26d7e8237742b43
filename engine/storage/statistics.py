"""One entry for each finished game; every figure is worked out from these."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Annotated, Final

from engine.catalogue.game import LEVELS, RIVALS
from engine.content.fields import Between
from engine.storage.save import Heading
from engine.storage.shared import stored

ALL_LEVELS: Final = ""
PLOTTED: Final = 200
SPAN: Final = 10  # games over which form is taken

Seconds = Annotated[float, Between(0, 1e12)]
Moment = Annotated[float, Between(0, 1e11)]  # seconds since 1970


@dataclass(frozen=True, slots=True)
class FinishedGame:
    id: str  # the save's, so that no game is counted twice
    game: str
    level: str  # the strongest at the table, or with only rivals the strongest of them
    seats: Annotated[int, Between(1, 99)]
    won: bool
    seconds: Seconds
    finished: Moment
    rivals: tuple[str, ...] = ()

    @classmethod
    def of(cls, name: str, heading: Heading) -> "FinishedGame | None":
        """None for a game that does not count."""
        setup = heading.setup
        kinds = {player.kind for player in setup.players}
        levels, rivals = ([kind for kind in known if kind in kinds] for known in (LEVELS, RIVALS))
        if len(setup.humans) != 1 or setup.practice or setup.has_friends or not (levels or rivals):
            return None
        return cls(
            id=name,
            game=heading.game,
            level=(levels or rivals)[-1],
            seats=len(setup.players),
            won=setup.humans[0] in (heading.winners or ()),
            seconds=max(heading.clock, 0) / 1000,
            finished=heading.saved,
            rivals=tuple(rivals),
        )


@stored("statistics")
@dataclass(frozen=True)
class Statistics:
    games: tuple[FinishedGame, ...] = ()

    def adding(self, *played: FinishedGame) -> "Statistics":
        known = {other.id for other in self.games}
        new = {game.id: game for game in played if game.id not in known}
        return Statistics((*self.games, *new.values()))

    def of(self, game: str) -> list[FinishedGame]:
        return [played for played in self.games if played.game == game]


@dataclass(frozen=True)
class Summary:
    """What the games of one kind and level add up to. Its size does not grow with their number."""

    game: str
    level: str
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_seconds: Seconds | None = None  # of the quickest win
    latest: tuple[tuple[Moment, bool], ...] = ()  # when each finished, and whether it was won

    def after(self, games: list[FinishedGame]) -> "Summary":
        streak, best_streak = self.streak, self.best_streak
        for won, run in groupby(played.won for played in games):
            streak = streak + sum(run) if won else 0
            best_streak = max(best_streak, streak)
        wins = [played.seconds for played in games if played.won]
        earlier = [] if self.best_seconds is None else [self.best_seconds]
        kept = PLOTTED + SPAN - 1
        latest = (*self.latest, *((played.finished, played.won) for played in games[-kept:]))
        return replace(
            self,
            played=self.played + len(games),
            won=self.won + len(wins),
            streak=streak,
            best_streak=best_streak,
            best_seconds=min(earlier + wins, default=None),
            latest=latest[-kept:],
        )

    def form(self, span: int = SPAN) -> list[float]:
        """After each of the latest games, the share won of the last `span`."""
        wins = [won for _, won in self.latest]
        recent = [wins[max(0, end - span) : end] for end in range(1, len(wins) + 1)]
        return [sum(some) / len(some) for some in recent][-PLOTTED:]


Summaries = dict[tuple[str, str], Summary]


def add_up(games: Iterable[FinishedGame], before: Iterable[Summary] = ()) -> Summaries:
    """By game and level or rival, and by game and `ALL_LEVELS`."""
    groups: dict[tuple[str, str], list[FinishedGame]] = {}
    for played in sorted(games, key=lambda played: played.finished):
        for level in {ALL_LEVELS, played.level, *played.rivals}:
            groups.setdefault((played.game, level), []).append(played)
    summaries = {(summary.game, summary.level): summary for summary in before}
    for key, group in groups.items():
        summaries[key] = summaries.get(key, Summary(*key)).after(group)
    return summaries
