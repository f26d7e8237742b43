"""The shape of a circuit's file, and the table that each of its events lays."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import PurePosixPath
from typing import Annotated, Any, Final, Literal

from engine.catalogue.edition import Edition
from engine.catalogue.game import LEVELS, RIVALS
from engine.catalogue.library import Library
from engine.catalogue.measures import load_measures
from engine.catalogue.options import SetupError
from engine.catalogue.setup import HUMAN, MAX_SEATS, Setup
from engine.content.errors import ContentError, RecordError, unknown
from engine.content.fields import Between, Id, Sprite, Text, fold
from engine.content.nodes import Node, from_plain
from engine.content.records import Reader, to_plain
from engine.content.source import DATA, DataSource

CIRCUITS: Final = "table/circuits"
OURS: Final = "nova"
MEDALS: Final = ("bronze", "silver", "gold")  # the win, and then the two feats
MOST_PORTS: Final = 8
ENOUGH_GAMES: Final = 3  # any so many must take a player to the end

Twist = Literal["house_rule", "map", "deck", "head_start", "crowd", "cards"]
Target = Annotated[int, Between(0, 9999)]


@dataclass(frozen=True)
class Contest:
    """One event. Its words are `circuit.CIRCUIT.PORT.GAME.title` and `.text`, or the ones here."""

    twist: Twist
    feats: Annotated[dict[Id, Target], Between(2, 2)]  # by measure: silver, then gold
    others: Annotated[tuple[Id, ...], Between(0, MAX_SEATS - 2)] = ()  # besides the port's rival
    options: dict[Id, str] = field(default_factory=dict)
    changes: Annotated[dict[str, Node | None], Between(0, 40)] = field(default_factory=dict)
    title: Text = ""
    text: Text = ""

    def check(self) -> None:
        for place, kind in enumerate(self.others):
            if kind not in (known := (*RIVALS, *LEVELS)):
                raise RecordError(unknown("rival", kind, known), "others", place)


@dataclass(frozen=True)
class Port:
    """Its words are `circuit.CIRCUIT.PORT.name` and `.greeting`, or the ones here."""

    rival: Id
    events: Annotated[dict[Id, Contest], Between(1, 6)]  # by game
    medals: Target = 0  # that open it
    picture: Sprite | None = None  # if not its rival's home
    name: Text = ""
    greeting: Text = ""

    @property
    def sprite(self) -> str:
        return self.picture or f"career/port-{self.rival}"

    def check(self) -> None:
        if self.rival not in RIVALS:
            raise RecordError(unknown("rival", self.rival, RIVALS), "rival")


@dataclass(frozen=True)
class Circuit:
    ports: Annotated[dict[Id, Port], Between(1, MOST_PORTS)]
    title: Text = ""

    @property
    def summary(self) -> str:
        events = sum(len(port.events) for port in self.ports.values())
        return f"a circuit of {len(self.ports)} port(s), {events} event(s) and {3 * events} medals"

    def check(self) -> None:
        games = list(dict.fromkeys(game for port in self.ports.values() for game in port.events))
        choices = [set(some) for some in combinations(games[:12], min(ENOUGH_GAMES, len(games)))]
        for number, (key, port) in enumerate(self.ports.items()):
            before = list(self.ports.values())[:number]
            most = len(MEDALS) * min(
                sum(len(some & earlier.events.keys()) for earlier in before) for some in choices
            )
            if port.medals > most:
                problem = f"the ports before it give as few as {most} medals in three games"
                raise RecordError(f"needs {port.medals}, but {problem}", "ports", key, "medals")


def circuit_files(source: DataSource) -> dict[str, str]:
    """Each file's name by its circuit's id, ours first."""
    found = {fold(PurePosixPath(name).stem): name for name in source.listing(CIRCUITS, ".yaml")}
    return dict(sorted(found.items(), key=lambda entry: entry[0] != OURS))


def lay_table(edition: Edition, port: Port, seed: int) -> tuple[Edition, Setup]:
    """The player has the first seat, and the port's rival the next. Raises `RecordError`."""
    contest = port.events[fold(edition.game.id)]
    try:
        setup = edition.seat([HUMAN, port.rival, *contest.others], seed, contest.options)
    except SetupError as fault:
        raise RecordError(str(fault)) from None
    if not contest.changes:
        return edition, setup
    plain = to_plain(edition.narrowed(setup).content)
    for path, value in contest.changes.items():
        _change(plain, path, value)
    try:
        content: object = Reader("").read(edition.game.content, from_plain(plain, ""))
    except ContentError as fault:
        raise RecordError(f"these changes make no game: {fault.problem}", "changes") from None
    return replace(edition, content=content), setup


def edition_for(library: Library, name: str, game: str) -> Edition:
    """Our own events are played as they were measured, whatever mods there are."""
    entry = library.game(game)
    ours = library.source().find(name).is_relative_to(DATA)
    return library.without_mods(entry) if ours else library.open(entry)


def check_circuit(library: Library, name: str, only: tuple[str, str] | None = None) -> Circuit:
    """Lays every table in it, or `only` one port's in one game. Raises `ContentError`."""
    source = library.source()
    reader, node = source.open(source.find(name))
    circuit = reader.read(Circuit, node)
    for path, fault in _faults(library, name, circuit, only):
        raise reader.locate(node, RecordError(fault.problem, *path, *fault.path))
    return circuit


def _faults(
    library: Library, name: str, circuit: Circuit, only: tuple[str, str] | None
) -> Iterator[tuple[tuple[str, ...], RecordError]]:
    stem = f"circuit.{fold(PurePosixPath(name).stem)}"
    if not (circuit.title or f"{stem}.title" in library.phrases):
        yield (), RecordError("'title' is missing")
    for key, port in circuit.ports.items():
        if not (port.name or f"{stem}.{key}.name" in library.phrases):
            yield ("ports", key), RecordError("'name' is missing")
        for game, contest in port.events.items():
            if only and (key, game) != (only[0], fold(only[1])):
                continue
            path = ("ports", key, "events", game)
            if not (contest.title or f"{stem}.{key}.{game}.title" in library.phrases):
                yield path, RecordError("'title' is missing")
            try:
                edition = edition_for(library, name, game)
                lay_table(edition, port, 0)
            except SetupError as fault:
                yield path, RecordError(str(fault))
                continue
            except RecordError as fault:
                yield path, fault
                continue
            known = load_measures(library.source(), edition.game).measures
            for feat in (feat for feat in contest.feats if feat not in known):
                yield (*path, "feats", feat), RecordError(unknown("measure", feat, known))


def _change(plain: Any, path: str, value: Node | None) -> None:
    """`path` is dotted, as in `specials.blob.copies`. No value takes the entry away."""
    *parents, last = map(fold, path.split("."))
    for step in (*parents, last):
        if not (isinstance(plain, dict) and step in plain):
            known = plain if isinstance(plain, dict) else ()
            raise RecordError(unknown("key", step, known), "changes", path)
        holder, plain = plain, plain[step]
    if value is None:
        del holder[last]
    else:
        holder[last] = _plain(value)


def _plain(node: Node) -> Any:
    if isinstance(node.value, str):
        return node.value
    if node.is_map:
        return {str(key.value): _plain(value) for key, value in node.pairs()}
    return [*map(_plain, node.value)]
