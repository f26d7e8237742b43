"""A game as it is stored: what was agreed, what was done and what chance gave. Never state."""

import re
import time
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Final, TypeVar

from engine.catalogue.edition import Edition
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.catalogue.setup import Setup
from engine.content.actions import decode_action, encode_action
from engine.content.errors import ContentError, quote
from engine.content.fields import Between, Name
from engine.content.nodes import Node, from_plain
from engine.content.records import Reader, to_plain
from engine.content.source import read_bytes
from engine.core.chance import ChanceError, ChanceResults
from engine.core.driver import Due
from engine.core.match import Entry, LogError, Match
from engine.core.rules import Action, Seat, Steps
from engine.storage.documents import MAX_BYTES, TooNewError, encode, parse_document
from engine.storage.salvage import Loss, fault_in, salvage
from engine.storage.ticket import Ticket

T = TypeVar("T")

MAX_ACTIONS: Final = 100_000
_encoded = lru_cache(maxsize=4096)(encode_action)

Clock = Annotated[int, Between(-(10**6), 10**12)]
_Drafts = Annotated[dict[Seat, Annotated[tuple[Node, ...], Between(0, 999)]], Between(0, 9)]

# Without any of these it would be another game. Every other value can be spared.
_ESSENTIAL: Final = re.compile(r"(log|chance|heading\.setup\.(players|first|options))(\.|$)")


@dataclass(frozen=True)
class Heading:
    """What a list of games shows, without opening any."""

    game: str
    setup: Setup
    saved: Annotated[float, Between(0, 1e11)] = 0  # seconds since 1970
    clock: Clock = 0
    winners: tuple[Seat, ...] | None = None  # none until it is over
    ticket: Ticket | None = None


@dataclass(frozen=True)
class _Headed:
    heading: Heading


@dataclass(frozen=True)
class _Stored(_Headed):
    rules_version: Annotated[int, Between(1, 10**6)]
    content: Node
    log: Annotated[tuple[tuple[Clock, Seat, Node], ...], Between(0, MAX_ACTIONS)]
    chance: dict[str, tuple[tuple[int, ...], ...]]
    drafts: _Drafts = field(default_factory=dict)
    queue: Annotated[tuple[tuple[Clock, float, Seat, Node | None], ...], Between(0, 99)] = ()
    resigned: tuple[Seat, ...] = ()
    abandoned: bool = False
    stood_in: Annotated[tuple[int, ...], Between(0, MAX_ACTIONS)] = ()


@dataclass(frozen=True)
class Save:
    edition: Edition  # with the content that the game was played with
    heading: Heading
    rules_version: int
    log: tuple[Entry, ...]
    chance: ChanceResults
    drafts: dict[Seat, Steps] = field(default_factory=dict)
    queue: tuple[Due, ...] = ()
    resigned: tuple[Seat, ...] = ()
    abandoned: bool = False
    stood_in: tuple[int, ...] = ()  # where in the log an opponent acted for a person

    @classmethod
    def of(cls, edition: Edition, setup: Setup, match: Match, queue: Iterable[Due] = ()) -> "Save":
        """A copy that later play does not change. It is quick, so the frame loop can take it."""
        winners = outcome.winners if (outcome := match.outcome) else None
        return cls(
            edition.narrowed(setup),
            Heading(edition.game.id, setup, round(time.time(), 3), match.clock, winners),
            match.rules.terms.version,
            tuple(match.log),
            {name: results[:] for name, results in match.chance.results.items()},
            dict(match.drafts),
            tuple(queue),
            tuple(match.resigned),
            match.abandoned,
            tuple(sorted(match.stood_in)),
        )

    @property
    def setup(self) -> Setup:
        return self.heading.setup

    def with_ticket(self, ticket: Ticket | None) -> "Save":
        return replace(self, heading=replace(self.heading, ticket=ticket))

    def deal(self) -> Match:
        rules = self.edition.rules(self.setup, self.rules_version)
        return Match(rules, self.setup.seed, self.chance)

    def play_into(self, match: Match) -> None:
        """Bring a match from `deal` to where the game stood."""
        match.replay(self.log)
        match.chance.forget_the_future()
        match.clock, match.stood_in = self.heading.clock, set(self.stood_in)
        for seat, steps in self.drafts.items():
            if not match.stopped and match.revise(seat, steps):
                raise LogError(f"the unfinished move of seat {seat} is not legal")
        match.resigned, match.abandoned = list(self.resigned), self.abandoned

    def given_up(self) -> "Save":
        """The same game, ended where it stands by its one human's resigning."""
        self.play_into(match := self.deal())
        match.resign(self.setup.humans[0], ends_game=True)
        return Save.of(self.edition, self.setup, match).with_ticket(self.heading.ticket)

    def up_to(self, position: int, setup: Setup) -> "Save":
        """The same game as it stood before that action, to be played on under this set-up."""
        clock = self.log[position - 1].time if position else -self.deal().rules.countdown_ms
        heading = replace(self.heading, setup=setup, clock=clock, winners=None, ticket=None)
        save = Save(self.edition, heading, self.rules_version, self.log[:position], self.chance)
        return replace(save, stood_in=tuple(at for at in self.stood_in if at < position))

    def check_content(self, file: object) -> None:
        """Raises `ContentError` if a game's loader has made content that a save cannot hold."""
        Reader(file).read(self.edition.game.content, from_plain(self.edition.plain_content, file))

    def encode(self, file: object = "the save") -> bytes:
        """Raises `ContentError` if it is too long to be read back."""
        if len(self.log) > MAX_ACTIONS:
            raise ContentError(file, 0, f"holds more than {MAX_ACTIONS:,} actions")
        body = {
            "heading": to_plain(self.heading),
            "rules_version": self.rules_version,
            "content": self.edition.plain_content,
            "log": [(time, seat, _encoded(action)) for time, seat, action in self.log],
            "chance": self.chance,
            "drafts": {seat: [*map(_encoded, steps)] for seat, steps in self.drafts.items()},
            "queue": [(*due[:3], due.action and _encoded(due.action)) for due in self.queue],
            "resigned": self.resigned,
            "abandoned": self.abandoned,
        }
        if self.stood_in:
            body["stood_in"] = self.stood_in
        return encode("save", body, file)


def read_save(path: Path, library: Library) -> Save:
    """Raises `ContentError` unless every value is good, and the whole game can be played again."""
    save, losses = parse_save(read_bytes(path, MAX_BYTES), path, library)
    if losses:
        raise losses[0].named()
    return save


def parse_heading(data: bytes, path: Path, known: Container[str]) -> tuple[Heading, list[Loss]]:
    """What is lost from it is told when the game is opened."""
    _, body = parse_document(data, path, "save")
    heading = _salvage(_Headed, {"heading": body.get("heading")}, path)[0].heading
    if heading.game not in known:
        raise _unknown_game(heading, path)
    return heading, []


def parse_save(data: bytes, path: Path, library: Library) -> tuple[Save, list[Loss]]:
    stored, losses = _salvage(_Stored, parse_document(data, path, "save")[1], path)
    heading, reader = stored.heading, Reader(path)
    game = next((game for game in library.games if game.id == heading.game), None)
    if game is None:
        raise _unknown_game(heading, path)
    if stored.rules_version > game.rules_version:
        raise TooNewError(path, 0, "was played by the rules of a newer Nova Table")
    edition = replace(library.open(game), content=reader.read(game.content, stored.content))

    def action(node: Node) -> Action:
        return decode_action(game.actions, node, reader)

    def opened(drafts: dict[Seat, tuple[Node, ...]], due: Iterable[Any]) -> Save:
        log = tuple(Entry(time, seat, action(node)) for time, seat, node in stored.log)
        clock = heading.clock or (log[-1].time if log else 0)
        save = Save(
            edition,
            replace(heading, setup=edition.settle_stored(heading.setup), clock=clock),
            stored.rules_version,
            log,
            stored.chance,
            {seat: tuple(map(action, nodes)) for seat, nodes in drafts.items()},
            tuple(Due(t, lot, seat, action(node) if node else None) for t, lot, seat, node in due),
            stored.resigned,
            stored.abandoned,
            stored.stood_in,
        )
        save.play_into(save.deal())
        return save

    try:
        return _blaming(path, lambda: opened(stored.drafts, stored.queue)), losses
    except ContentError as fault:
        if not (stored.drafts or stored.queue):
            raise
        lost = Loss(("drafts" if stored.drafts else "queue",), fault)
        return _blaming(path, lambda: opened({}, ())), [*losses, lost]


def _unknown_game(heading: Heading, path: Path) -> TooNewError:
    return TooNewError(path, 0, f"is a game of {quote(heading.game)}, which this version lacks")


def _salvage(kind: type[T], body: dict[str, Any], path: Path) -> tuple[T, list[Loss]]:
    renamed = _mend_names(body, path)
    record, losses = salvage(kind, from_plain(body, path), Reader(path))
    for loss in losses:
        if _ESSENTIAL.match(loss.key):
            raise loss.named()
    return record, renamed + losses


def _mend_names(body: dict[str, Any], path: Path) -> list[Loss]:
    """A name has no default, but a seat cannot be left out for want of one."""
    losses = []
    match body:
        case {"heading": {"setup": {"players": list(players)}}}:
            for seat, player in enumerate(players):
                name = from_plain(player.get("name", "") if isinstance(player, dict) else "?", path)
                if fault := fault_in(Name, name, Reader(path)):
                    player["name"] = str(seat + 1)
                    losses.append(Loss(("heading", "setup", "players", str(seat), "name"), fault))
    return losses


def _blaming(path: Path, opened: Callable[[], Save]) -> Save:
    try:
        return opened()
    except ContentError:
        raise
    except (SetupError, LogError, ChanceError) as error:
        raise ContentError(path, 0, str(error)) from None
    except (LookupError, ValueError, AssertionError) as error:
        raise ContentError(path, 0, f"its content does not make a game ({error!r})") from None
