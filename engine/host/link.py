"""A host's line to one client: what it has been told, and what must wait."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from engine.core.rules import WindowOpened
from engine.host.messages import Frame, Message, Status, Sync
from engine.host.seating import Seating


class Link:
    """After a response window opens, the client hears nothing for one beat.

    Forced passes and the opponents' answers all fall within it, so no pause tells who could have
    answered.
    """

    def __init__(self, seating: Seating, deliver: Callable[[Message], None], beat_ms: int) -> None:
        self.seating = seating
        self.position = 0
        self.seen = -1
        self.reported_for: object = None  # all that its last status hung on
        self._deliver, self.beat_ms = deliver, beat_ms
        self._frames: deque[Frame] = deque()
        self._beat_left = 0
        self._last: dict[type, Message] = {}

    @property
    def behind(self) -> bool:
        """The match is ahead of what this client may be told."""
        return self._beat_left > 0 or bool(self._frames)

    @property
    def caught_up(self) -> bool:
        return self.seen == self.position and not self.behind

    def tell(self, message: Message) -> None:
        self._deliver(message)

    def update(self, message: Message) -> None:
        """Tell it only if it is news, since even an empty message says that something moved."""
        last = self._last.get(type(message))
        if isinstance(last, Status) and isinstance(message, Status) and message.running:
            last = replace(last, clock=message.clock)
        if message != last:
            self._last[type(message)] = message
            self._deliver(message)

    def queue(self, frame: Frame) -> None:
        self._frames.append(frame)

    def sync(self, sync: Sync) -> None:
        self._frames.clear()
        self._beat_left = 0
        self.position += 1
        self._deliver(sync)

    def wait(self, ms: int) -> None:
        self._beat_left = max(self._beat_left - ms, 0)

    def flush(self, clock: int) -> None:
        while self._frames and not self._beat_left:
            frame = self._frames.popleft()
            self.position += 1
            self._deliver(frame)
            if isinstance(frame.event, WindowOpened) and self.beat_ms:
                self._beat_left = self.beat_ms
                self._hold(frame, frame.event, clock)

    def _hold(self, frame: Frame, opened: WindowOpened, clock: int) -> None:
        """A status made of what the client knows already."""
        last, seating, window = self._last[Status], self.seating, opened.window
        assert isinstance(last, Status)
        status = Status(self.position, seating.viewer, seating.near, frame.view, clock, True)
        self.update(
            replace(
                status, window=window, awaited=window.asked, resigned=last.resigned, out=last.out
            )
        )
