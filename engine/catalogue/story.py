"""What a game says of a finished match: the race, what moved it, and what stood out."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from engine.catalogue.words import Words
from engine.core.rules import Event, Seat

WordsT = TypeVar("WordsT", bound=Words[Any, Any])
ViewT = TypeVar("ViewT")


class Vignette(NamedTuple):
    """A small picture. With a `numeral`, even an empty one, it is framed as a card."""

    sprite: str
    numeral: str | None = None


class Incident(NamedTuple):
    """Something that moved the race, and so may explain its turning point."""

    text: str
    picture: Vignette
    gains: Mapping[Seat, float]  # how much nearer to winning it brought each seat
    routine: bool = False  # it comes every turn, so it is neither luck nor a moment to mark


class Fact(NamedTuple):
    kind: str  # no two that are shown have the same
    seat: Seat | None  # whose it is
    value: float
    weight: float  # 1 is what an ordinary game has to show
    figure: str
    title: str
    detail: str
    pictures: tuple[Vignette, ...]  # several are fanned


class Story(ABC, Generic[WordsT, ViewT]):
    """It hears the whole game again, with everything open.

    Its words are `story.race` (what is plotted), `story.fact.KIND.title` and `.detail`.
    """

    unit: ClassVar[str] = "round"  # or `turn` or `second`: what the race is counted in
    lowest_wins: ClassVar[bool] = False

    def __init__(self, words: WordsT) -> None:
        self.words = words
        self.lap = 1  # the round, turn or second in which the event being heard falls
        self._facts: dict[tuple[str, Seat | None], Fact] = {}

    @abstractmethod
    def measure(self, view: ViewT) -> Sequence[float]:
        """Where each seat stands in the race."""

    @abstractmethod
    def lap_of(self, event: Event, view: ViewT) -> int:
        """The round, turn or second of an event, counted from 1; 0 is before play begins."""

    @abstractmethod
    def hear(self, event: Event, view: ViewT) -> Incident | None:
        """Note any facts in the event, and say how it moved the race."""

    def conclude(self, view: ViewT) -> None:
        """Note the facts that need the whole game."""

    @property
    def facts(self) -> list[Fact]:
        return list(self._facts.values())

    def note(
        self,
        kind: str,
        seat: Seat | None,
        value: float,
        usual: float,
        pictures: Sequence[Vignette],
        figure: str | None = None,
        **blanks: object,
    ) -> None:
        """Keeps each seat's greatest of a kind. `usual` is an ordinary game's greatest."""
        best = self._facts.get((kind, seat))
        if value <= (best.value if best else 0):
            return
        words, key = self.words, f"story.fact.{kind}"
        blanks = {"n": value, "lap": self.lap, **blanks}
        self._facts[kind, seat] = Fact(
            kind,
            seat,
            value,
            value / usual,
            figure or words.phrases.number(round(value)),
            words.say(f"{key}.title", **blanks),
            words.say(f"{key}.detail", **blanks)
            if seat is None
            else words.about(seat, f"{key}.detail", **blanks),
            tuple(pictures),
        )


AnyStory = Story[Any, Any]
