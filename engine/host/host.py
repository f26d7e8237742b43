"""What every host does: it owns a match, and tells each client what its seat may know."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from engine.catalogue.edition import Edition
from engine.catalogue.setup import Setup
from engine.core.match import Match
from engine.core.rules import (
    ALL_OPEN,
    NOT_YOUR_MOVE,
    ONLOOKER,
    Event,
    Refusal,
    Seat,
    Steps,
    Viewer,
    WindowOpened,
)
from engine.host.link import Link
from engine.host.messages import (
    STALE,
    Frame,
    Message,
    Record,
    Refused,
    Request,
    Revise,
    Seen,
    Status,
    Submit,
    Sync,
    Undo,
    Welcome,
)
from engine.host.seating import Seating


class Host(ABC):
    """Made on a freshly dealt match, so that it hears every event. Time is passed in."""

    def __init__(self, edition: Edition, setup: Setup, match: Match, beat_ms: int = 0) -> None:
        self.edition, self.setup, self.match = edition.narrowed(setup), setup, match
        self.links: list[Link] = []
        self.beat_ms = beat_ms
        self._events: list[Event] = []
        self._jumping: list[Link] = []
        match.listeners.append(self._hear)

    @abstractmethod
    def obey(self, link: Link, request: Request) -> Refusal | None:
        """A move has been checked to come in time, from a seat that the client holds."""

    @abstractmethod
    def run(self, ms: int) -> None:
        """Move the clock on, and let whoever is not at a screen move."""

    def close(self, *, trusted: bool = True) -> None:  # noqa: B027 - most hosts hold nothing
        """After an error the match is not `trusted`, and must not be saved."""

    @property
    def watched(self) -> bool:
        """Every client has shown all that has happened."""
        return all(link.caught_up for link in self.links)

    def connect(self, seats: tuple[Seat, ...], deliver: Callable[[Message], None]) -> Link:
        edition, setup, match = self.edition, self.setup, self.match
        link = Link(Seating(match, seats, edition.game.has_secrets), deliver, self.beat_ms)
        self.links.append(link)
        terms, players = match.rules.terms, setup.players
        link.tell(Welcome(edition.game.id, edition.content, terms, players, seats, setup.practice))
        with self.jump(only=link):
            self.seat(link)
        self.publish()
        return link

    def disconnect(self, link: Link) -> None:
        self.links.remove(link)

    def seat(self, link: Link) -> None:  # noqa: B027 - most hosts have nothing to add
        """A client has joined, and has been told nothing of the game yet."""

    def receive(self, link: Link, request: Request) -> None:
        if isinstance(request, Seen):
            link.seen = request.position
            return
        if refusal := self._out_of_turn(link, request) or self.obey(link, request):
            link.tell(Refused(refusal))
            link.reported_for = None  # it may have earned a penalty
        else:
            link.position += 1
        self.publish()

    def advance(self, ms: int) -> None:
        for link in self.links:
            link.wait(ms)
        self.run(ms)
        self.publish()

    @contextmanager
    def jump(self, *, from_the_deal: bool = False, only: Link | None = None) -> Iterator[None]:
        """What is done to the match meanwhile is not shown step by step: to any client, or `only`
        to that one."""
        if from_the_deal:
            self._events.clear()
        jumping = self._jumping = [only] if only else self.links[:]
        try:
            yield
        finally:
            self._jumping = []
        for link in jumping:
            seating = link.seating
            # Several humans read one log, so it holds only what all of them may know.
            reader = ONLOOKER if len(seating.seats) > 1 else seating.viewer
            events = tuple(self._redacted(event, reader) for event in self._events)
            link.sync(Sync(events, self.match.view(seating.viewer)))

    def publish(self) -> None:
        match = self.match
        for link in self.links:
            link.flush(match.clock)
            seating = link.seating
            now = match.changes, link.position, seating.viewer, seating.curtain, seating.responders
            if now != link.reported_for and not link.behind:
                link.reported_for = now
                self.report(link)

    def report(self, link: Link) -> None:
        link.update(self.status(link))

    def status(self, link: Link) -> Status:
        match, seating = self.match, link.seating
        rules, viewer, window = match.rules, seating.viewer, match.window
        waiting = match.waiting()
        status = Status(
            position=link.position,
            viewer=viewer,
            near=seating.near,
            view=match.view(viewer),
            clock=match.clock,
            running=bool(waiting),
            awaited=window.asked if window and waiting else waiting,
            secret=match.secret,
            window=window,
            resigned=tuple(match.resigned),
            out=tuple(s for s in range(rules.terms.seats) if rules.is_out(match.state, s)),
            curtain=seating.curtain,
            responders=seating.responders,
            outcome=match.outcome,
        )
        if viewer not in seating.humans:
            return status
        draft = match.drafts.get(viewer, ())
        return replace(
            status,
            bare_view=rules.view(match.state, viewer) if draft else None,
            draft=draft,
            to_move=viewer in waiting,
            legal=tuple(match.legal(viewer)),
        )

    def record(self) -> Record:
        match = self.match
        chance = {name: tuple(map(tuple, past)) for name, past in match.chance.results.items()}
        stood_in = tuple(sorted(match.stood_in))
        return Record(self.setup, tuple(match.log), chance, match.view(ALL_OPEN), stood_in)

    def draft_of(self, link: Link) -> Steps:
        return self.match.drafts.get(link.seating.viewer, ())

    def _out_of_turn(self, link: Link, request: Request) -> Refusal | None:
        if not isinstance(request, Submit | Revise | Undo):
            return None
        if link.seating.viewer not in link.seating.humans:
            return NOT_YOUR_MOVE
        if self.match.rules.race:
            return None if isinstance(request, Submit) else NOT_YOUR_MOVE
        return STALE if link.behind or request.position != link.position else None

    def _hear(self, event: Event) -> None:
        if not isinstance(event, WindowOpened):
            self._events.append(event)
        for link in self.links:
            if link not in self._jumping:
                viewer = link.seating.viewer
                link.queue(Frame(self._redacted(event, viewer), self.match.view(viewer)))

    def _redacted(self, event: Event, viewer: Viewer) -> Event:
        return event if isinstance(event, WindowOpened) else self.match.rules.redact(event, viewer)
