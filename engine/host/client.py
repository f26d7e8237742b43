"""A game as one screen follows it. It knows only what its host has told it."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Protocol

from engine.catalogue.edition import Edition
from engine.catalogue.words import Line
from engine.core.chance import Rng
from engine.core.rehearsal import rehearse
from engine.core.rules import (
    GAME_OVER,
    NOT_STARTED,
    NOT_YOUR_MOVE,
    ONLOOKER,
    Event,
    Refusal,
    Seat,
    Steps,
    WindowOpened,
)
from engine.host import messages as m
from engine.text.content_names import with_names


class Channel(Protocol):
    """The way to a host."""

    def send(self, request: m.Request) -> None: ...

    def receive(self) -> Iterable[m.Message]:
        """Whatever has come since the last call. It never waits."""

    def advance(self, ms: int) -> None: ...

    def close(self, *, trusted: bool = True) -> None: ...


class Client:
    """`view`, `event` and `log` are as shown, and lag `status` while `frames` wait their turn.

    The channel must hold the host's greeting already: a welcome, a sync and a status.
    """

    status: m.Status
    view: Any

    def __init__(self, edition: Edition, channel: Channel) -> None:
        welcome, *rest = channel.receive()
        assert isinstance(welcome, m.Welcome)
        same = welcome.content is edition.content
        self.edition = edition if same else replace(edition, content=welcome.content)
        shown = with_names(welcome.content, edition.phrases)
        self.rules = edition.game.rules(shown, welcome.terms)
        self.players, self.seats, self.practice = welcome.players, welcome.seats, welcome.practice
        self.words = self.edition.words(self.rules, self.players)
        self.channel = channel
        self.frames: deque[m.Frame] = deque()
        self.event: Event | None = None
        self.log: list[Line] = []
        self.public_events: list[Event] = []  # those shown so far, as an onlooker hears them
        self.told_events: list[Event] = []  # the same, as the log tells them
        self.clock = 0
        self.jumps = 0  # how many syncs have come
        self.refused: Refusal | None = None  # the host's last word against a request
        self.record: m.Record | None = None
        self.playback: m.Playback | None = None
        self.teaching: m.Teaching | None = None
        self.unanswered = False  # a request is on its way to a far host
        self._current = False  # the status answers all that has been sent and received
        self._seen = -1
        self._imagined: dict[bool, Any] = {}
        self._take(rest)

    @property
    def humans(self) -> list[Seat]:
        """The seats that it holds and that are still played."""
        return [seat for seat in self.seats if seat not in self.status.resigned]

    @property
    def to_move(self) -> bool:
        return self.status.to_move and (self._current or self.rules.race)

    @property
    def mid_action(self) -> bool:
        """The view that is shown is from between the events of one action."""
        resting = self.view is self.status.view or self.view == self.status.view
        return bool(self.frames) or (self._current and not resting)

    @property
    def held(self) -> bool:
        """It is serving a penalty in a race."""
        return 0 <= self.clock < self.status.held_until

    def advance(self, ms: int) -> None:
        self.clock += ms * self.status.running
        self.channel.advance(ms)
        self._take(self.channel.receive())

    def send(self, request: m.Request) -> None:
        self._current, self.unanswered = False, True
        self.channel.send(request)
        self._take(self.channel.receive())

    def submit(self, steps: Steps) -> None:
        self.send(m.Submit(steps, None if self.rules.race else self.status.position))

    def revise(self, steps: Steps) -> None:
        self.send(m.Revise(steps, self.status.position))

    def undo(self) -> None:
        self.send(m.Undo(self.status.position))

    def acknowledge(self) -> None:
        """All that has come has been on the screen for long enough."""
        if self._current and self._seen != self.status.position:
            self._seen = self.status.position
            self.channel.send(m.Seen(self._seen))

    def next_frame(self) -> m.Frame:
        frame = self.frames.popleft()
        self.event, self.view = frame.event, frame.view
        self._write_down(frame.event)
        return frame

    def come_to_rest(self) -> bool:
        """An event's view may be from the middle of an action. Gives whether the view changed."""
        if self.frames or not self._current or self.view is self.status.view:
            return False
        shown, self.view = self.view, self.status.view
        return bool(shown != self.view)

    def catch_up(self) -> None:
        """Take in all that has come, showing none of it."""
        while self.frames:
            self.next_frame()
        self.come_to_rest()

    def retract(self, event: Event) -> None:
        """It was shown ahead of a far host's answer, and did not happen."""
        if (line := self.words.event(event)) in self.log[-9:]:
            del self.log[len(self.log) - 1 - self.log[::-1].index(line)]

    def reword(self) -> None:
        """After a change of language: the cards' names, the players' and the log."""
        shown = with_names(self.edition.content, self.edition.phrases)
        self.rules = self.edition.game.rules(shown, self.rules.terms)
        self.words = self.edition.words(self.rules, self.players)
        self.log[:] = filter(None, map(self.words.event, self.told_events))
        self._imagined = {}

    def imagined(self, *, bare: bool = False) -> Any:
        """A state that agrees with the viewer's view, or with the `bare` one without the draft."""
        bare = bare and bool(self.status.draft)
        if bare not in self._imagined:
            view = self.status.bare_view if bare else self.status.view
            self._imagined[bare] = self.rules.imagine(view, Rng("rehearsal"))
        return self._imagined[bare]

    def rules_refusal(self, steps: Steps, *, redraft: bool = False) -> Refusal | None:
        """Why the rules refuse the steps, after the draft or as a `redraft` in its place."""
        status = self.status
        if status.outcome:
            return GAME_OVER
        # A seat that is ready may still change its mind while the others are not.
        if not (self.to_move or (redraft and status.draft)):
            return NOT_YOUR_MOVE
        if self.clock < 0:
            return NOT_STARTED
        return rehearse(self.rules, self.imagined(bare=redraft), status.viewer, steps)

    def refusal(self, steps: Steps, *, redraft: bool = False) -> Refusal | None:
        """What the host would say. It is worked out here, so that no glow waits for an answer."""
        if refusal := self.rules_refusal(steps, redraft=redraft):
            return refusal
        if self.teaching:
            whole = steps if redraft else (*self.status.draft, *steps)
            return self.teaching.refusal(self.rules, whole, redraft=redraft)
        return m.TOO_HASTY if self.held else None

    def _take(self, messages: Iterable[m.Message]) -> None:
        for message in messages:
            self.unanswered = False
            match message:
                case m.Frame():
                    self.frames.append(message)
                    self._current = False
                case m.Status():
                    self.status, self.clock, self._current = message, message.clock, True
                    self._imagined = {}
                case m.Sync():
                    self._sync(message)
                case m.Refused(refusal):
                    self.refused, self._current = refusal, True
                case m.Record():
                    self.record = message
                case m.Playback():
                    self.playback = message
                case m.Teaching():
                    self.teaching = message

    def _sync(self, sync: m.Sync) -> None:
        self.frames.clear()
        self.log.clear()
        self.public_events.clear()
        self.told_events.clear()
        for event in sync.events:
            self._write_down(event)
        self.view, self.event, self._current = sync.view, next(reversed(sync.events), None), False
        self.jumps += 1
        self._seen = -1  # after a break, positions are counted afresh

    def _write_down(self, event: Event) -> None:
        if isinstance(event, WindowOpened):
            return
        public = self.rules.redact(event, ONLOOKER)
        self.public_events.append(public)
        # Several humans read one log, so it holds only what all of them may know.
        self.told_events.append(public if len(self.seats) > 1 else event)
        if line := self.words.event(self.told_events[-1]):
            self.log.append(line)
