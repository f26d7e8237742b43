"""What can be counted in a game: the stuff of feats, personal bests and the day's result."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Final, Literal

from engine.catalogue.deeds import Deed
from engine.catalogue.game import Game
from engine.catalogue.words import Words
from engine.content.errors import RecordError, unknown
from engine.content.fields import Between, Id, Sprite, Text
from engine.content.source import DataSource
from engine.core.rules import Event, Seat

# Besides its deeds: where a seat stands in the game's story, its lead, and the time on the clock.
STANDING, LEAD, SECONDS = BUILT_IN = ("standing", "lead", "seconds")
_MOST_BESTS: Final = 4


@dataclass(frozen=True)
class Measure:
    """Its words are `measure.ID.name`, `.goal` and `.figure`, or else the ones given here."""

    of: Id | tuple[Id, ...]
    take: Literal["count", "total", "best"] = "count"
    whose: Literal["yours", "against_you"] = "yours"
    aim: Literal["more", "fewer"] = "more"
    picture: Sprite = "icons/star"
    name: Text = ""
    goal: Text = ""  # `{n}` stands for the target

    @property
    def deeds(self) -> tuple[str, ...]:
        return (self.of,) if isinstance(self.of, str) else self.of

    @property
    def needs_a_win(self) -> bool:
        """Or losing at once would be the way to do little."""
        return self.aim == "fewer" or self.deeds == (LEAD,)

    @property
    def can_fall(self) -> bool:
        return self.deeds[0] in (STANDING, LEAD)

    def meets(self, value: float, target: float) -> bool:
        return value >= target if self.aim == "more" else value <= target

    def check(self) -> None:
        if not self.deeds or (len(self.deeds) > 1 and set(self.deeds) & set(BUILT_IN)):
            raise RecordError(f"expected deeds, or just one of {', '.join(BUILT_IN)}", "of")


@dataclass(frozen=True)
class Measures:
    measures: Annotated[dict[Id, Measure], Between(0, 60)] = field(default_factory=dict)
    bests: Annotated[tuple[Id, ...], Between(0, _MOST_BESTS)] = ()
    # What tells two winners of the daily deal apart, and what two losers.
    daily: tuple[Id, Id] | None = None
    # The totals of `standing` that a match may be played to.
    totals: Annotated[tuple[Annotated[int, Between(1, 9999)], ...], Between(0, 3)] = ()

    def check(self) -> None:
        for key, names in (("bests", self.bests), ("daily", self.daily or ())):
            for place, name in enumerate(names):
                if name not in self.measures:
                    raise RecordError(unknown("measure", name, self.measures), key, place)


def measures_file(game: Game) -> str:
    return f"{game.id}/measures.yaml"


def load_measures(source: DataSource, game: Game) -> Measures:
    if not source.exists(name := measures_file(game)):
        return Measures()
    reader, node = source.open(source.find(name))
    found = reader.read(Measures, node)
    known = (*game.deeds.kinds, SECONDS, *((STANDING, LEAD) if game.story else ()))
    for key, measure in found.measures.items():
        for deed in (deed for deed in measure.deeds if deed not in known):
            fault = RecordError(unknown("deed", deed, known), "measures", key, "of")
            raise reader.locate(node, fault)
    return found


class Scorer:
    """Follows one game from its start, by what an onlooker hears."""

    def __init__(self, game: Game, words: Words[Any, Any]) -> None:
        self.heard = 0
        self._listener, self._story = game.deeds(words), game.story(words) if game.story else None
        self._deeds: list[Deed] = []

    def hear(self, event: Event) -> None:
        self.heard += 1
        self._deeds += self._listener.hear(event)

    def standings(self, view: Any) -> Sequence[float]:
        return self._story.measure(view) if self._story else ()

    def value(self, measure: Measure, seat: Seat, view: Any, clock: int) -> float:
        if measure.deeds == (SECONDS,):
            return -(-max(clock, 0) // 100) / 10
        if measure.can_fall:
            return self._standing(measure, seat, view)
        yours = measure.whose == "yours"
        amounts = [
            deed.amount
            for deed in self._deeds
            if deed.name in measure.deeds and seat == (deed.seat if yours else deed.victim)
        ]
        taken = {"count": len(amounts), "total": sum(amounts), "best": max(amounts, default=0)}
        return taken[measure.take]

    def _standing(self, measure: Measure, seat: Seat, view: Any) -> float:
        assert self._story is not None
        standings = self._story.measure(view)
        if measure.deeds == (STANDING,):
            return standings[seat]
        sign = -1 if self._story.lowest_wins else 1
        others = (sign * one for other, one in enumerate(standings) if other != seat)
        return sign * standings[seat] - max(others, default=0)
