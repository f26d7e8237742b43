"""Hosts in this process. A screen gets its client here, and never touches the match."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from engine.ai.worker import Thinker
from engine.catalogue.edition import Edition
from engine.catalogue.lesson import PUPIL, Lesson
from engine.catalogue.setup import Setup
from engine.core.match import Entry, Match
from engine.core.rules import RESIGNED, Seat
from engine.host.autosave import Autosave
from engine.host.client import Client
from engine.host.history import History
from engine.host.host import Host
from engine.host.lesson import LessonHost
from engine.host.messages import Message, Request
from engine.host.play import PlayHost
from engine.host.replay import ReplayHost
from engine.storage.save import Save
from engine.storage.saved_games import SaveFile


class LocalChannel:
    """The host answers at once, and its time passes only while its screen is running."""

    def __init__(self, host: Host, seats: tuple[Seat, ...]) -> None:
        self.host = host
        self._inbox: deque[Message] = deque()
        self.link = host.connect(seats, self._inbox.append)

    def send(self, request: Request) -> None:
        self.host.receive(self.link, request)

    def receive(self) -> Iterator[Message]:
        while self._inbox:
            yield self._inbox.popleft()

    def advance(self, ms: int) -> None:
        self.host.advance(ms)

    def close(self, *, trusted: bool = True) -> None:
        self.host.close(trusted=trusted)


def join(host: Host, seats: tuple[Seat, ...]) -> Client:
    return Client(host.edition, LocalChannel(host, seats))


def play(save: Save, thinker: Thinker, file: SaveFile | None) -> Client:
    """From where the save stands, as all its humans. With no file, nothing is kept."""
    host = PlayHost(save.edition, save.setup, save.deal(), thinker)
    host.resume(save)
    host.autosave = Autosave(host.match, host.save, file)
    return join(host, save.setup.humans)


def dealt(edition: Edition, setup: Setup) -> Save:
    """A new game, before its first move."""
    return Save.of(edition, setup, Match(edition.rules(setup), setup.seed))


def watch(save: Save) -> Client:
    return join(ReplayHost(save), ())


def learn(lesson: Lesson) -> Client:
    return join(LessonHost(lesson), (PUPIL,))


def history_of(client: Client, thinker: Thinker) -> History:
    """Of a game that is over, with all that the coach worked out while it was played."""
    host = client.channel.host if isinstance(client.channel, LocalChannel) else None
    return History(save_of(client), thinker, host.analysis if isinstance(host, PlayHost) else None)


def save_of(client: Client) -> Save:
    """From the record that a client is sent when its game or lesson is over."""
    record, status = client.record, client.status
    assert record is not None
    save = dealt(client.edition, record.setup)
    outcome = status.outcome
    return replace(
        save,
        heading=replace(
            save.heading, clock=status.clock, winners=outcome.winners if outcome else None
        ),
        rules_version=client.rules.terms.version,
        log=tuple(Entry(*entry) for entry in record.log),
        chance=record.chance,
        resigned=status.resigned,
        stood_in=record.stood_in,
        abandoned=outcome is not None and outcome.ending == RESIGNED,
    )
