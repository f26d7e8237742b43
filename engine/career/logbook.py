"""One profile's ratings, bests and medals. A game that is entered again changes nothing."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Final

from engine.career.rating import Skill
from engine.content.fields import Between
from engine.storage.shared import stored
from engine.storage.statistics import Moment

MOST_PLOTTED: Final = 160
_KEPT_WHOLE: Final = 60  # of the latest games; the history before them is thinned
_REMEMBERED: Final = 64  # a game is entered again only if its filing was cut short

Points = Annotated[int, Between(-9999, 9999)]


@dataclass(frozen=True)
class RatedGame:
    when: Moment
    rating: Points  # after it
    change: Points
    score: Annotated[float, Between(0, 1)]
    against: str  # the strongest at the table


@dataclass(frozen=True)
class Best:
    value: Annotated[float, Between(-1e9, 1e9)]
    when: Moment
    against: str
    replay: str  # its file's name, without the ending


@dataclass(frozen=True)
class GameLog:
    skill: Skill | None = None
    history: tuple[RatedGame, ...] = ()
    bests: dict[str, Best] = field(default_factory=dict)

    def rated(self, skill: Skill, played: RatedGame) -> "GameLog":
        history = (*self.history, played)
        if len(history) > MOST_PLOTTED:
            history = (*_thinned(history[:-_KEPT_WHOLE]), *history[-_KEPT_WHOLE:])
        return replace(self, skill=skill, history=history)


@stored("logbook")
@dataclass(frozen=True)
class Logbook:
    games: dict[str, GameLog] = field(default_factory=dict)
    # By `CIRCUIT/PORT/GAME`: when each of its medals was first won.
    medals: dict[str, dict[str, Moment]] = field(default_factory=dict)
    lessons: tuple[str, ...] = ()  # the games that a circuit need not offer to teach
    endings: tuple[str, ...] = ()  # the circuits whose ending has been shown
    entered: tuple[str, ...] = ()  # the latest games' ids

    def of(self, game: str) -> GameLog:
        return self.games.get(game) or GameLog()

    def entering(self, name: str, game: str, log: GameLog) -> "Logbook":
        entered = (*self.entered[1 - _REMEMBERED :], name)
        return replace(self, games={**self.games, game: log}, entered=entered)

    def having_learned(self, game: str) -> "Logbook":
        return replace(self, lessons=tuple(sorted({*self.lessons, game})))

    def having_seen_the_end(self, circuit: str) -> "Logbook":
        return replace(self, endings=tuple(sorted({*self.endings, circuit})))

    def awarding(self, event: str, medals: tuple[str, ...], when: float) -> "Logbook":
        held = dict.fromkeys(medals, when) | self.medals.get(event, {})
        return replace(self, medals={**self.medals, event: held}) if held else self


def _thinned(history: tuple[RatedGame, ...]) -> list[RatedGame]:
    """Less the one that lies closest in time to its neighbours. The first and the peak stay."""
    peak = max(history, key=lambda played: played.rating)
    inner = (at for at in range(1, len(history) - 1) if history[at] is not peak)
    gone = min(inner, key=lambda at: history[at + 1].when - history[at - 1].when)
    return [played for at, played in enumerate(history) if at != gone]
