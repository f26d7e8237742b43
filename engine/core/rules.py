"""What a game must say about itself, and the small records that it says it in."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Final, Protocol, Self, TypeVar

from engine.core.chance import Chance, Rng

Seat = int
Viewer = int  # a seat, or one of these two
ONLOOKER: Final = -1
ALL_OPEN: Final = -2  # for finished games only


@dataclass(frozen=True, slots=True)
class Action:
    """One small decision. `stored_as` and the field names are part of the save format."""

    stored_as: ClassVar[str]


Steps = tuple[Action, ...]


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened. One that `reveals` a hidden thing cannot be undone."""

    reveals: ClassVar[bool] = False


Tell = Callable[[Event], None]


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why not, as data: `reason` names a sentence, and `facts` fill it in."""

    reason: str
    facts: Mapping[str, Any] = field(default_factory=dict)


def refuse(reason: str, /, **facts: object) -> Refusal:
    return Refusal(reason, facts)


NOT_YOUR_MOVE: Final = Refusal("not_your_move")
GAME_OVER: Final = Refusal("game_over")
NOT_STARTED: Final = Refusal("not_started")
RESIGNED: Final = "resigned"  # an ending
UNFINISHED: Final = "unfinished"  # the ending of a game that was called off for its length


@dataclass(frozen=True, slots=True)
class Window:
    """A chance to respond out of turn. All of it is public."""

    number: int  # differs from one window to the next
    asked: tuple[Seat, ...]  # everyone the window asks, in order, whatever they hold
    decline: Action


@dataclass(frozen=True, slots=True)
class WindowOpened(Event):
    """Told by the match itself, so that the table can give every window the same beat."""

    window: Window


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[Seat, ...]  # empty in a draw
    ending: str
    turns: int
    stats: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Terms:
    """What is agreed before the deal."""

    seats: int
    first: Seat = 0
    options: Mapping[str, str] = field(default_factory=dict)
    version: int = 1  # of the rules: an old save is replayed as it was played


class Copyable(Protocol):
    def copy(self) -> Self: ...


StateT = TypeVar("StateT", bound=Copyable)
ViewT = TypeVar("ViewT")


class Rules(Protocol[StateT, ViewT]):
    """A game's rules: they never wait, never draw and keep no state of their own.

    Rules, views and actions are sent to the opponents' process, so they compare by value.
    """

    terms: Terms
    race: ClassVar[bool] = False  # several seats act at once, in the open
    countdown_ms: ClassVar[int] = 0  # before a race starts
    put_back: ClassVar[Action | None] = None  # in a race, what undoes picking a piece up

    @abstractmethod
    def start(self, chance: Chance) -> StateT: ...

    @abstractmethod
    def to_act(self, state: StateT) -> tuple[Seat, ...]:
        """Who may act; nobody once the game is over.

        Outside a race, several seats mean secret orders: each gives `partial` steps, then one
        that takes it out of this list. All are held, and applied together in seat order; only
        the very last may tell events or ask for chance.
        """

    @abstractmethod
    def legal(self, state: StateT, seat: Seat) -> Sequence[Action]:
        """The seat's choices; none if it is not to act."""

    @abstractmethod
    def refusal(self, state: StateT, seat: Seat, action: Action) -> Refusal | None:
        """Why `apply` must not be called. It copes with any value in the action's fields."""

    @abstractmethod
    def apply(
        self, state: StateT, seat: Seat, action: Action, chance: Chance, tell: Tell | None
    ) -> None:
        """Change the state in place. Tell each event just after its change: a view is taken."""

    @abstractmethod
    def view(self, state: StateT, viewer: Viewer) -> ViewT:
        """All that the viewer could know at a real table, sharing nothing that will change."""

    @abstractmethod
    def imagine(self, view: ViewT, rng: Rng) -> StateT:
        """A full state that agrees with the view, with the unseen cards dealt afresh."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    def redact(self, event: Event, viewer: Viewer) -> Event:
        """The event without what the viewer may not know. It may be redacted already."""
        return event

    def window(self, state: StateT) -> Window | None:
        """The response window that the seat to act is answering, if it is one."""
        return None

    def partial(self, action: Action) -> bool:
        """Whether the action only begins a move. It tells no event, and may be taken back."""
        return False

    def stamp(self, state: StateT, clock_ms: int) -> None:
        """Is given the time of each action in a race, to record it. Nothing legal hangs on it."""
        return

    def penalty_ms(self, refusal: Refusal) -> int:
        """In a race: how long a human must wait after trying a move that is refused like this.

        Meanwhile every move is refused as `too_hasty`, for which the game gives a sentence.
        """
        return 0

    def is_out(self, state: StateT, seat: Seat) -> bool:
        return False

    def label(self, name: str, item: Any) -> str:
        """What lessons and tests call an item given to the chance of that name."""
        return str(item)


AnyRules = Rules[Any, Any]
