"""The one door to a match: frames and legal steps come out, steps go in."""

from collections import deque
from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from engine.core.match import Match
from engine.core.rules import Action, Event, Refusal, Steps, Viewer, WindowOpened

STALE: Final = Refusal("stale")


class Frame(NamedTuple):
    """An event, and the table just after it, both as one viewer may know them."""

    event: Event
    view: Any


class SeatPort:
    def __init__(self, match: Match, viewer: Viewer, *, listen: bool = False) -> None:
        self.viewer = viewer
        self.frames: deque[Frame] = deque()
        self._match = match
        if listen:
            match.listeners.append(self._hear)

    @property
    def position(self) -> int:
        return len(self._match.log)

    @property
    def draft(self) -> Steps:
        return self._match.drafts.get(self.viewer, ())

    def view(self) -> Any:
        return self._match.view(self.viewer)

    def legal(self) -> Sequence[Action]:
        return self._match.legal(self.viewer)

    def refusal(self, steps: Steps) -> Refusal | None:
        return self._match.refusal(self.viewer, steps)

    def draft_refusal(self, steps: Steps) -> Refusal | None:
        return self._match.draft_refusal(self.viewer, steps)

    def submit(self, steps: Steps, position: int | None = None) -> Refusal | None:
        """An answer that names the log position it was meant for is dropped if that has passed."""
        if position is not None and position != self.position:
            return STALE
        return self._match.submit(self.viewer, steps)

    def revise(self, steps: Steps) -> Refusal | None:
        return self._match.revise(self.viewer, steps)

    def _hear(self, event: Event) -> None:
        if not isinstance(event, WindowOpened):
            event = self._match.rules.redact(event, self.viewer)
        self.frames.append(Frame(event, self.view()))
