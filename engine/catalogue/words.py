"""What a game must be able to say, in whole sentences from its `words.yaml`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from engine.catalogue.faces import Likeness, drone
from engine.catalogue.names import label
from engine.core.rules import Event, Outcome, Refusal, Seat, Steps
from engine.text.phrases import Phrases

RulesT = TypeVar("RulesT")
ViewT = TypeVar("ViewT")


class Line(NamedTuple):
    """A sentence of the log, and whose face stands beside it."""

    seat: Seat | None
    text: str


class Prompt(NamedTuple):
    """Whose move it is and what to do. `tag` replaces the usual "Your move" or "Vega's move"."""

    seat: Seat | None
    text: str
    tag: str = ""


class Standing(NamedTuple):
    """A row of the results. Seats that tie share a `place`, counted from 1."""

    seat: Seat
    place: int
    figure: str  # large, such as "41 points"
    detail: str = ""


class Reason(NamedTuple):
    """Why one move beats another, as data: `facts` fill in `versus.KEY.title` and `.text`."""

    key: str
    facts: Mapping[str, object] = {}


class Words(ABC, Generic[RulesT, ViewT]):
    """`you` is the seat that is spoken to, when just one human is at the table.

    `names` are for the third person, and none of them is "You".
    """

    def __init__(
        self, rules: RulesT, phrases: Phrases, names: Sequence[str], you: Seat | None
    ) -> None:
        self.rules = rules
        self.phrases = phrases
        self.names = names
        self.you = you
        self.say = phrases.say
        # By seat. Its edition fills these in, so that a game's own `__init__` need not know them.
        self.likenesses: Sequence[Likeness] = [drone(seat) for seat in range(len(names))]

    @abstractmethod
    def event(self, event: Event) -> Line | None:
        """The log's sentence for an event, which may be redacted."""

    @abstractmethod
    def prompt(self, view: ViewT) -> Prompt:
        """What the viewer should do, or what the table is waiting for. Any frame's view."""

    @abstractmethod
    def move(self, view: ViewT, steps: Steps) -> str:
        """The viewer's steps as an order: "Put the red 4 in column 2."."""

    @abstractmethod
    def standings(self, view: ViewT) -> list[Standing]:
        """Every seat, best first, also in a game that was broken off."""

    def why(self, view: ViewT, steps: Steps) -> str:
        """One sentence on what speaks for these steps, from the view alone."""
        return self.say("hint.best")

    def versus(self, view: ViewT, better: Steps, worse: Steps) -> Reason | None:
        """A difference between two moves that favours the first, if one can be named."""
        return None

    def refusal(self, refusal: Refusal) -> str:
        return self.say(f"refusal.{refusal.reason}", **refusal.facts)

    def ending(self, outcome: Outcome) -> str:
        return self.say(f"ending.{outcome.ending.replace('-', '_')}")

    def who(self, seat: Seat) -> str:
        """The seat as a sentence's subject."""
        return self.say("you") if seat == self.you else self.names[seat]

    def label(self, seat: Seat) -> str:
        """The seat where it stands alone, as on its plate."""
        return label(self.phrases, seat, self.names[seat], self.you)

    def about(self, seat: Seat, key: str, /, **facts: object) -> str:
        """A sentence with the seat as `{who}`, in its `you` form if it has one and that fits."""
        return self.say(key, you=seat == self.you, who=self.who(seat), **facts)

    def towards(self, seat: Seat) -> dict[str, object]:
        """The facts for a sentence's other player: `{whose}`, or else its `on_you` form."""
        return {"on_you": seat == self.you, "whose": self.names[seat]}

    def line(self, seat: Seat, key: str, /, **facts: object) -> Line:
        return Line(seat, self.about(seat, f"log.{key}", **facts))


def places(scores: Sequence[float]) -> list[tuple[Seat, int]]:
    """Each seat with its place, highest score first."""
    ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    return [(seat, 1 + sum(score > scores[seat] for score in scores)) for seat in ranked]
