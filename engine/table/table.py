"""What a game's `table.py` gives: where things lie, and what a gesture means."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, MutableMapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from engine.catalogue.characters import Mood
from engine.catalogue.setup import Player
from engine.catalogue.words import Words
from engine.core.rules import Event, Refusal, Seat, Steps, Viewer
from engine.table.animation.flourishes import Flourish
from engine.table.board import Board, Move, Piece, Zone
from engine.table.commentary import Commentary
from engine.table.layout_cache import LayoutCache
from engine.table.moments.moment import Moment
from engine.ui.geometry import Box
from engine.ui.painter import Look

WordsT = TypeVar("WordsT", bound=Words[Any, Any])
ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Situation:
    """All that a layout may depend on, besides the view."""

    area: Box  # below the top bar, with the margins taken off: at least 1256 × 650
    players: tuple[Player, ...]
    near: Seat  # whose things lie nearest; the viewer may be an onlooker all the same
    viewer: Viewer
    live: bool  # the viewer may act now
    waiting: tuple[Seat, ...]  # in secret orders, who is not yet ready
    draft: Steps
    clock: int  # the match's, in ms; below zero during a race's countdown
    event: Event | None  # the one shown last
    held: Piece | None
    target: Zone | None  # under the held piece, taken or not; only with `follows_target`
    hover: Piece | None  # pointed at or focused, while none is held; only with `follows_hover`
    refusal: Callable[[Move], Refusal | None]
    penalised: bool = False  # in a race, the viewer must wait out a misclick
    here: tuple[Seat, ...] = ()  # the humans who play at this screen; none in a replay
    moods: tuple[Mood | None, ...] = ()  # by seat; only a rival has one

    def mood(self, seat: Seat) -> Mood | None:
        return self.moods[seat] if self.moods else None

    @property
    def rivals(self) -> list[Seat]:
        """The other seats, clockwise from the near one."""
        count = len(self.players)
        return [(self.near + places) % count for places in range(1, count)]


@dataclass(frozen=True)
class Cue:
    """How an event is shown.

    A piece that keeps its kind flies by itself. `travel` gives (from, to) zone names for the
    rest: a card that turns over on its way, or comes out of or goes into a pile.
    """

    sound: str | None = None
    hold_ms: int = 300  # before the next event is shown
    travel: tuple[tuple[str, str], ...] = ()
    flourishes: tuple[Flourish, ...] = ()
    gathers: bool = False  # humans who share the screen should all watch what follows
    touches: Collection[Seat] = ()  # these seats get all of its time, however long they wait
    moment: Moment | None = None


class Pointer(NamedTuple):
    """Where a hint or a lesson points: at one thing, or from it to another."""

    start: Box
    end: Box | None = None


class Table(ABC, Generic[WordsT, ViewT]):
    """It may keep what only the screen knows, such as an open picker, but never game state."""

    pace_ms: ClassVar[int] = 350  # an opponent's pause before each move
    follows_hover: ClassVar[bool] = False  # lay out again whenever `hover` changes
    follows_target: ClassVar[bool] = False  # and whenever `target` does

    at: Situation  # what the last board was laid out for

    def __init__(self, words: WordsT, preferences: MutableMapping[str, str]) -> None:
        self.words = words
        self.say = words.say
        self.preferences = preferences  # this game's own switches, which are remembered
        self.cache = LayoutCache()

    @abstractmethod
    def lay_out(self, board: Board, view: ViewT, at: Situation) -> None: ...

    @abstractmethod
    def intent(self, view: ViewT, piece: Piece, target: Zone) -> Move | None:
        """What dropping the piece there means, legal or not. None if it is no target at all."""

    @abstractmethod
    def cue(self, event: Event, view: ViewT, board: Board) -> Cue:
        """`board` is already laid out for `view`; in a race, for the frame's last event."""

    @abstractmethod
    def figure(self, name: str) -> tuple[Look, float] | None:
        """A picture for the rule book, with its width over its height."""

    def opening(self, view: ViewT, board: Board) -> Cue:
        """How the first board of a new game arrives."""
        return Cue("deal", 500)

    def commentary(self) -> Commentary[WordsT, ViewT]:
        """For a screen reader, where the game can say more than its log and its labels."""
        return Commentary(self.words)

    def warning(self, view: ViewT, steps: Steps) -> str | None:
        """A question to put before these steps are taken, if they look like a blunder."""
        return None

    def passes(self, view: ViewT) -> bool:
        """Whether the player has chosen not to be asked in the response window that has opened.

        It asks the viewer, but perhaps others first.
        """
        return False

    def point(self, view: ViewT, board: Board, steps: Steps) -> Pointer | None:
        """Where to point for these steps, where no single gesture on the board begins them."""
        return None

    def trace(self, view: ViewT, board: Board, steps: Steps) -> list[Pointer]:
        """A whole move for the review to draw, where its first gesture would not tell it."""
        return []


AnyTable = Table[Any, Any]
