"""All that passes between a host and a client.

Nothing that a client is sent tells more than its seat could know. So a `position` counts what that
one client has been told, and never the log, whose length would give away who has passed.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Final

from engine.catalogue.setup import Player, Setup
from engine.core.rules import (
    Action,
    AnyRules,
    Event,
    Outcome,
    Refusal,
    Seat,
    Steps,
    Terms,
    Viewer,
    Window,
)

AnyView = Annotated[Any, "view"]
AnyContent = Annotated[Any, "content"]

STALE: Final = Refusal("stale")
TOO_HASTY: Final = Refusal("too_hasty")
NOT_THE_LESSON: Final = Refusal("not_the_lesson")
NEXT_FIRST: Final = Refusal("next_first")


@dataclass(frozen=True, slots=True)
class Welcome:
    game: str
    content: AnyContent
    terms: Terms
    players: tuple[Player, ...]
    seats: tuple[Seat, ...]  # that this client holds
    practice: bool


@dataclass(frozen=True, slots=True)
class Sync:
    """The game so far, in place of all earlier frames: on joining, or after a jump such as undo."""

    events: tuple[Event, ...]
    view: AnyView


@dataclass(frozen=True, slots=True)
class Frame:
    """An event, and the table just after it."""

    event: Event
    view: AnyView


@dataclass(frozen=True, slots=True)
class Status:
    """How things stand once all the frames so far have been shown."""

    position: int
    viewer: Viewer
    near: Seat  # whose things lie nearest; the viewer may be an onlooker all the same
    view: AnyView  # with the viewer's draft as if it had been played
    clock: int
    running: bool  # whether the clock goes on
    bare_view: AnyView | None = None  # without the draft, if there is one
    draft: Steps = ()
    to_move: bool = False
    legal: Steps = ()
    awaited: tuple[Seat, ...] = ()  # in a response window: everyone that it asks
    secret: bool = False  # they are giving secret orders
    window: Window | None = None
    held_until: int = 0  # after a penalty in a race
    due: int | None = None  # when the turn clock runs out, if one is running
    may_undo: bool = False
    resigned: tuple[Seat, ...] = ()
    out: tuple[Seat, ...] = ()
    skipping: bool = False
    curtain: Seat | None = None  # who must take a shared screen before play goes on
    responders: tuple[Seat, ...] = ()  # who at a shared screen is asked "Anyone respond?"
    outcome: Outcome | None = None


@dataclass(frozen=True, slots=True)
class Refused:
    refusal: Refusal


@dataclass(frozen=True, slots=True)
class Record:
    """The whole game with its seed, which is sent only when it is over."""

    setup: Setup
    log: tuple[tuple[int, Seat, Action], ...]
    chance: Mapping[str, tuple[tuple[int, ...], ...]]
    view: AnyView  # with everything open
    stood_in: tuple[int, ...] = ()  # where in the log an opponent acted for a person


@dataclass(frozen=True, slots=True)
class Playback:
    """Where a replay stands, in actions of its log."""

    at: int
    length: int
    playing: bool
    viewers: tuple[Viewer, ...]


@dataclass(frozen=True, slots=True)
class Teaching:
    """Where a lesson stands."""

    number: int
    count: int
    say: str
    spot: tuple[str, ...]
    guide: Steps  # what the pupil is to do next
    script: Steps  # the pupil's part of this step that is not yet in the log
    awaits_next: bool

    def refusal(self, rules: AnyRules, steps: Steps, *, redraft: bool = False) -> Refusal | None:
        """For steps that the rules allow, counted from the start of the pupil's draft."""
        # A draft may pass through other shapes on its way, as when cargo is counted up.
        drafting = (
            redraft and any(map(rules.partial, self.guide)) and all(map(rules.partial, steps))
        )
        on_script = self.guide and steps == self.script[: len(steps)]
        if drafting or on_script or steps == (rules.put_back,):
            return None
        return NEXT_FIRST if self.awaits_next else NOT_THE_LESSON


Message = Welcome | Sync | Frame | Status | Refused | Record | Playback | Teaching


@dataclass(frozen=True, slots=True)
class Submit:
    """Steps for the seat that the client is looking as.

    They name the position that they answer, except in a race, where it moves on all the time.
    """

    steps: Steps
    position: int | None


@dataclass(frozen=True, slots=True)
class Revise:
    """Steps in place of that seat's whole draft."""

    steps: Steps
    position: int


@dataclass(frozen=True, slots=True)
class Undo:
    position: int


@dataclass(frozen=True, slots=True)
class Resign:
    seat: Seat


@dataclass(frozen=True, slots=True)
class SkipToEnd:
    """Once all the humans are out."""


@dataclass(frozen=True, slots=True)
class Seen:
    """Everything up to here has been shown for long enough, so the next move may come."""

    position: int


@dataclass(frozen=True, slots=True)
class Admit:
    """The seat that the curtain named has the shared screen to itself."""


@dataclass(frozen=True, slots=True)
class Respond:
    """The answer to "Anyone respond?": who wants to look, or nobody."""

    seat: Seat | None


@dataclass(frozen=True, slots=True)
class Gather:
    """Everyone is looking at the shared screen, so it must show nobody's secrets."""


@dataclass(frozen=True, slots=True)
class Seek:
    """In a replay: go to the move nearest to this action, as another viewer if one is named."""

    at: int
    viewer: Viewer | None = None
    passes_too: bool = False  # a pass is no move, but a review may show one that was a mistake


@dataclass(frozen=True, slots=True)
class StepBy:
    """In a replay or a lesson: one move or one step, on or back."""

    way: int


@dataclass(frozen=True, slots=True)
class SetPlaying:
    playing: bool


Request = (
    Submit
    | Revise
    | Undo
    | Resign
    | SkipToEnd
    | Seen
    | Admit
    | Respond
    | Gather
    | Seek
    | StepBy
    | SetPlaying
)
