"""Opens a deck, a list or a code that was double-clicked or dropped on the window."""

from pathlib import Path
from typing import Final, NamedTuple

from engine.content.errors import ContentError
from engine.content.fields import clean, fold
from engine.content.nodes import decode, parse
from engine.content.source import DataSource, read_bytes
from engine.text.loading import load_phrases
from games.strong_star.deck_builder.deck_files import SHARED_DECK, Shelved, load, read_deck
from games.strong_star.deck_builder.travel import NoDeckError, receive

DECK_FILES: Final = (".yaml", ".yml", SHARED_DECK)
LIST_FILES: Final = (".txt", ".md", ".csv", ".tsv", ".deck", "")


class Opened(NamedTuple):
    file: Shelved
    remarks: tuple[str, ...] = ()


def read(path: Path, source: DataSource) -> Opened | None:
    """A deck that breaks the rules is opened all the same, to be mended."""
    root = parse(read_bytes(path), path)
    keys = (key.value for key, _ in root.pairs()) if root.is_map else ()
    if not any(isinstance(key, str) and fold(key) == "cards" for key in keys):
        return None
    found = read_deck(path, load(source))
    if found.deck is None:
        raise found.fault or ContentError(path, 0, "is not a deck")
    return Opened(found)


def read_text(path: Path, source: DataSource) -> Opened:
    text, box = decode(read_bytes(path), path), load(source)
    phrases = load_phrases(source, "strong-star/words.yaml", box)
    phrases = phrases.over(load_phrases(source, "table/words.yaml"))
    try:
        deck, remarks = receive(text, box, phrases, clean(path.stem)[:60] or "deck")
    except NoDeckError as error:
        raise ContentError(path, 0, str(error)) from None
    return Opened(Shelved(path, deck, None), remarks)
