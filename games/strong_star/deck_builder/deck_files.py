"""Loads the game's data, and keeps the player's own decks: one small YAML file each."""

from collections.abc import Container
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

import yaml

from engine.content.errors import ContentError, RecordError, quote
from engine.content.fields import fold
from engine.content.records import to_plain
from engine.content.source import FORMAT, DataSource
from engine.storage.files import write_safely
from games.strong_star.content import (
    DEALT,
    MAX_OWN_DECKS,
    Content,
    Deck,
    Pool,
    ReadyDecks,
    check_deck,
)


class Shelved(NamedTuple):
    """A deck file. One with a fault cannot be played; if it can be read, it can be mended."""

    path: Path
    deck: Deck | None
    fault: ContentError | None


def load(source: DataSource) -> Content:
    pool = source.read(Pool, "strong-star/cards.yaml")
    reader, node = source.open(source.find("strong-star/decks.yaml"))
    ready = reader.read(ReadyDecks, node)
    box = Content(pool, ready.limits, ready.decks)
    try:
        box.check()
    except RecordError as fault:
        raise reader.locate(node, fault) from None
    own: dict[str, Deck] = {}
    for _, deck, problem in DeckFiles(source.home, box).read() if source.home else ():
        if problem:
            source.notices.append(problem)
        elif deck:
            own[free_id(deck.name, {*box.decks, *own})] = deck
    return replace(box, own_decks=own)


def free_id(name: str, taken: Container[str]) -> str:
    """What `--option decks=…` calls a deck of that name."""
    stem = fold(fold(name.replace(",", " "))[:50]) or "deck"
    ids = (stem if number == 1 else fold(f"{stem}_{number}") for number in count(1))
    return next(key for key in ids if key != DEALT and key not in taken)


def read_deck(path: Path, box: Content) -> Shelved:
    try:
        reader, node = DataSource().open(path)
        deck = reader.read(Deck, node)
    except ContentError as fault:
        return Shelved(path, None, fault)
    try:
        check_deck(deck, box.pool, box.limits)
    except RecordError as fault:
        return Shelved(path, deck, reader.locate(node, fault))
    return Shelved(path, deck, None)


def inspect_deck(path: Path, keys: frozenset[str], source: DataSource) -> str | None:
    """What a deck file holds, for `check`."""
    if "cards" not in keys:
        return None
    _, deck, fault = read_deck(path, load(source))
    if fault or deck is None:
        raise fault or ContentError(path, 0, "is not a deck")
    return f"the Strong Star deck {quote(deck.name)}: {', '.join(deck.cards)}"


class DeckFiles:
    """The `decks` folder. Files are named by number, never by what the player typed."""

    def __init__(self, home: Path, box: Content) -> None:
        self.folder = home / "decks"
        self._box = box

    def read(self) -> list[Shelved]:
        try:
            paths = [p for p in self.folder.iterdir() if p.suffix.lower() in (".yaml", ".yml")]
        except FileNotFoundError:
            return []
        except OSError as error:
            fault = ContentError(self.folder, 0, f"cannot be read: {error.strerror}")
            return [Shelved(self.folder, None, fault)]
        # Short names first, so that deck-10 follows deck-9. Dot-files are other programs' notes.
        paths.sort(key=lambda path: (len(path.name), path.name))
        paths = [path for path in paths if not path.name.startswith(".")]
        found = [read_deck(path, self._box) for path in paths[:MAX_OWN_DECKS]]
        if len(paths) > MAX_OWN_DECKS:
            problem = f"holds more than {MAX_OWN_DECKS} decks; the rest are not read"
            found.append(Shelved(self.folder, None, ContentError(self.folder, 0, problem)))
        return found

    def save(self, deck: Deck, path: Path | None = None) -> Path:
        """Write over that file, or to a new one. Raises `OSError`."""
        fields = {key: value for key, value in to_plain(deck).items() if value or key == "cards"}
        text = yaml.safe_dump({"format": FORMAT, **fields}, allow_unicode=True, sort_keys=False)
        if path is None:
            paths = (self.folder / f"deck-{number}.yaml" for number in count(1))
            path = next(path for path in paths if not path.exists())
        # With no previous copy there is no moment at which the deck is missing from the folder.
        write_safely(path, text.encode(), keep_previous=False)
        return path

    def delete(self, path: Path) -> None:
        path.unlink(missing_ok=True)
