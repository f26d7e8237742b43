"""Opens a deck, a list or a code that was double-clicked or dropped on the window."""

from pathlib import Path
from typing import Final, NamedTuple

from engine.catalogue.edition import Edition
from engine.catalogue.likeness import top_keys
from engine.content.errors import ContentError
from engine.content.fields import clean
from engine.content.nodes import decode
from engine.content.source import DataSource, read_bytes
from games.strong_star.deck_builder.deck_files import SHARED_DECK, Shelved, load, read_deck
from games.strong_star.deck_builder.travel import NoDeckError, receive

DECK_FILES: Final = (".yaml", ".yml", SHARED_DECK)
LIST_FILES: Final = (".txt", ".md", ".csv", ".tsv", ".deck", "")


class Opened(NamedTuple):
    file: Shelved
    remarks: tuple[str, ...] = ()


def read(path: Path, source: DataSource) -> Opened | None:
    """A deck that breaks the rules is opened all the same, to be mended."""
    if "cards" not in top_keys(path):
        return None
    found = read_deck(path, load(source))
    if found.deck is None:
        raise found.fault or ContentError(path, 0, "is not a deck")
    return Opened(found)


def read_text(path: Path, source: DataSource) -> tuple[Path, str]:
    return path, decode(read_bytes(path), path)


def as_deck(file: tuple[Path, str], edition: Edition) -> Opened:
    path, text = file
    try:
        deck, remarks = receive(
            text, edition.content, edition.phrases, clean(path.stem)[:60] or "deck"
        )
    except NoDeckError as error:
        raise ContentError(path, 0, str(error)) from None
    return Opened(Shelved(path, deck, None), remarks)
