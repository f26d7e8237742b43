"""Loads the game's data, and keeps the player's own decks: one small YAML file each."""

from collections.abc import Container
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Final, NamedTuple

import yaml

from engine.ai.weights import weights_file
from engine.content.errors import ContentError, RecordError, quote
from engine.content.fields import Name, fold
from engine.content.nodes import Node
from engine.content.records import Reader, to_plain
from engine.content.source import FORMAT, DataSource
from engine.storage.own import Found
from engine.storage.salvage import fault_in, salvage
from engine.storage.store import Store
from games.strong_star.content import (
    DEALT,
    HEADLINER,
    MAX_OWN_DECKS,
    Content,
    Deck,
    Headliners,
    LinearOdds,
    Pool,
    ReadyDecks,
    check_deck,
)
from games.strong_star.deck_builder.loose_packs import inspect_pack
from games.strong_star.deck_builder.packs import load_packs

SHARED_DECK: Final = ".novadeck"  # the same YAML, under an ending that a double-click opens


class Shelved(NamedTuple):
    """A deck file, with its first fault. A deck that breaks the rules can be mended, not played."""

    path: Path
    deck: Deck | None
    fault: ContentError | None


def load(source: DataSource) -> Content:
    pool = load_packs(source).pool
    reader, node, ready = _ready_decks(source, pool)
    box = Content(pool, ready.limits, ready.decks, weights=_linear_odds(source))
    try:
        box.check()
    except RecordError as fault:
        raise reader.locate(node, fault) from None
    own: dict[str, Deck] = {}
    for _, deck, problem in DeckFiles(source.home, box).read() if source.home else ():
        if problem:
            source.notices.append(problem)
        if deck and _is_legal(deck, box):
            own[free_id(deck.name, {*box.decks, *own})] = deck
    box = replace(box, own_decks=own)
    return replace(box, headliners=_headliners(source, box))


def _linear_odds(source: DataSource) -> LinearOdds | None:
    path = source.find(weights_file("strong-star"))
    if path not in source.overlaid:
        return None
    reader, node = source.open(path)
    given = {key: pair for key, pair in reader.entries(node).items() if key != "networks"}
    return reader.read(LinearOdds, Node.mapping(given, node.line)) if given else None


def _ready_decks(source: DataSource, pool: Pool) -> tuple[Reader, Node, ReadyDecks]:
    """A mod's pool that lacks our newer cards gets the decks that need none of them."""
    paths = [source.find(f"strong-star/{name}.yaml") for name in ("decks", "decks-48")]
    found = []
    for path in paths:
        reader, node = source.open(path)
        found.append((reader, node, ready := reader.read(ReadyDecks, node)))
        needed = {card for deck in ready.decks.values() for card in deck.cards}
        if paths[0] in source.overlaid or needed <= set(pool.ids):
            return found[-1]
    return found[0]


def _headliners(source: DataSource, box: Content) -> dict[str, Deck]:
    """Those that a mod's cards or limits rule out are left out, unless the mod itself has them."""
    path = source.find("strong-star/headliners.yaml")
    reader, node = source.open(path)
    found: dict[str, Deck] = {}
    for key, deck in reader.read(Headliners, node).headliners.items():
        try:
            check_deck(deck, box.pool, box.limits, "headliners", key)
        except RecordError as fault:
            if path in source.overlaid:
                raise reader.locate(node, fault) from None
        else:
            found[free_id(key, {HEADLINER, *box.all_decks, *found})] = deck
    return found


def free_id(name: str, taken: Container[str]) -> str:
    """What `--option decks=…` calls a deck of that name."""
    stem = fold(fold(name.replace(",", " "))[:50]) or "deck"
    ids = (stem if number == 1 else fold(f"{stem}_{number}") for number in count(1))
    return next(key for key in ids if key != DEALT and key not in taken)


def read_deck(path: Path, box: Content, data: bytes | None = None) -> Shelved:
    """One bad value costs that value."""
    try:
        reader, node = DataSource().open(path, data)
        named, faults = _with_a_name(node, reader, path)
        deck, losses = salvage(Deck, named, reader)
    except ContentError as fault:
        return Shelved(path, None, fault)
    faults += [loss.fault for loss in losses]
    try:
        check_deck(deck, box.pool, box.limits)
    except RecordError as fault:
        faults.append(reader.locate(node, fault))
    return Shelved(path, deck, faults[0] if faults else None)


def _with_a_name(node: Node, reader: Reader, path: Path) -> tuple[Node, list[ContentError]]:
    """A deck cannot do without a name, so its file's stands in for a bad one."""
    entries = reader.entries(node)
    if "name" not in entries:
        fault = reader.error(node, "'name' is missing")
    elif (found := fault_in(Name, entries["name"][1], reader)) is None:
        return node, []
    else:
        fault = found
    stand_in = Node("name", node.line), Node(path.stem[:50], node.line)
    return Node.mapping(entries | {"name": stand_in}, node.line), [fault]


def _is_legal(deck: Deck, box: Content) -> bool:
    try:
        check_deck(deck, box.pool, box.limits)
    except RecordError:
        return False
    return True


def inspect_deck(path: Path, keys: frozenset[str], source: DataSource) -> str | None:
    """What a deck file or a card pack holds, for `check`."""
    if "cards" not in keys:
        return inspect_pack(path, keys, source)
    _, deck, fault = read_deck(path, load(source))
    if fault or deck is None:
        raise fault or ContentError(path, 0, "is not a deck")
    return f"the Strong Star deck {quote(deck.name)}: {', '.join(deck.cards)}"


def as_file(deck: Deck) -> bytes:
    fields = {key: value for key, value in to_plain(deck).items() if value or key == "cards"}
    return yaml.safe_dump(
        {"format": FORMAT, **fields}, allow_unicode=True, sort_keys=False
    ).encode()


class DeckFiles:
    """The `decks` folder. Files are named by number, never by what the player typed."""

    def __init__(self, home: Path, box: Content, store: Store | None = None) -> None:
        self._files = (store or Store(home)).folder("decks", ".yaml", ".yml")
        self.folder = self._files.path
        self._box = box
        self._found: dict[Path, Found] = {}  # as last read, which is what the player has seen

    def read(self) -> list[Shelved]:
        decks: list[Shelved] = []
        try:
            paths = self._files.paths()
        except ContentError as unreadable:
            paths, decks = self._files.unwritten(), [Shelved(self.folder, None, unreadable)]
        self._found = {path: self._files.read(path) for path in paths[:MAX_OWN_DECKS]}
        decks += [
            Shelved(path, None, fault) if fault else read_deck(path, self._box, data)
            for path, data, fault in self._found.values()
        ]
        if len(paths) > MAX_OWN_DECKS:
            problem = f"holds more than {MAX_OWN_DECKS} decks; the rest are not read"
            decks.append(Shelved(self.folder, None, ContentError(self.folder, 0, problem)))
        return decks

    def save(self, deck: Deck, path: Path | None = None) -> Path:
        """Over that file if it is still as it was read, and else to a new one, which is given."""
        found = self._found.get(path) if path else None
        if found and found.data and (before := read_deck(found.path, self._box, found.data)).deck:
            return self._files.replace(found, as_file(deck), keep=before.fault is not None)
        return self._files.add("deck-1.yaml", as_file(deck))

    def is_written(self, path: Path) -> bool:
        return self._files.is_written(path)

    def delete(self, path: Path) -> None:
        self._files.remove(self._found.get(path) or self._files.read(path))
