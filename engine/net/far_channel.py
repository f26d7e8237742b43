"""A client's channel to a host that answers late, and is sometimes not there at all."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from engine.core.rules import AnyRules, Event
from engine.host import messages as m
from engine.net.foresight import foresee


class FarChannel:
    """Nothing is ever sent twice: after a break the host tells the whole game again.

    Time passes by `elapse`, since the game goes on whatever the screen is doing.
    """

    rules: AnyRules

    def __init__(self, greeting: Sequence[m.Message], ask: Callable[[m.Request], None]) -> None:
        self.connected = True
        self._ask = ask
        self._inbox = deque(greeting)
        self._status = next(said for said in reversed(greeting) if isinstance(said, m.Status))
        self.clock = self._status.clock
        self.mistaken = deque[Event](maxlen=8)  # shown ahead of the host, which then said otherwise
        self._unanswered: deque[tuple[m.Request, list[Event]]] = deque()  # with what was shown

    @property
    def settled(self) -> bool:
        return self.connected and not self._unanswered

    def send(self, request: m.Request) -> None:
        if not self.connected:
            self._stand_still()
            return
        self._ask(request)
        if isinstance(request, m.Seen):
            return
        shown: list[Event] = []
        self._unanswered.append((request, shown))
        if foreseen := self._foreseen():
            status, frames = foreseen
            shown += (frame.event for frame in frames)
            self._inbox += (*frames, status)

    def receive(self) -> Iterator[m.Message]:
        while self._inbox:
            yield self._inbox.popleft()

    def advance(self, ms: int) -> None: ...

    def close(self, *, trusted: bool = True) -> None: ...

    def elapse(self, ms: int) -> None:
        self.clock += ms * (self._status.running and self.connected)

    def cut(self) -> None:
        self.connected = False
        self._unanswered.clear()
        self._stand_still()

    def told(self, answered: int, messages: Sequence[m.Message]) -> None:
        """Passes them on, less what has been shown already, and with what is still foreseen."""
        self.connected = True
        shown = [event for _ in range(answered) for event in self._unanswered.popleft()[1]]
        passed: list[m.Message] = []
        for message in messages:
            if isinstance(message, m.Status):
                self._status, self.clock = message, message.clock
            elif isinstance(message, m.Frame) and message.event in shown:
                shown.remove(message.event)
            else:
                passed.append(message)
        self.mistaken += shown
        if self._status.outcome:
            self._inbox += (*passed, self._status)
        elif foreseen := self._foreseen():
            status = foreseen[0]
            if self._unanswered and self.rules.race:
                passed = [
                    m.Frame(p.event, status.view) if type(p) is m.Frame else p for p in passed
                ]
            self._inbox += (*passed, status)
        else:
            self._inbox += (said for said in passed if not isinstance(said, m.Refused))

    def _foreseen(self) -> tuple[m.Status, list[m.Frame]] | None:
        status = replace(self._status, clock=self.clock)
        return foresee(self.rules, status, [request for request, _ in self._unanswered])

    def _stand_still(self) -> None:
        still = replace(self._status, clock=self.clock, running=False, due=None)
        self._inbox.append(replace(still, to_move=False, legal=(), may_undo=False))
