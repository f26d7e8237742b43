"""Opens a deck that was double-clicked or dropped on the window."""

from pathlib import Path

from engine.content.errors import ContentError
from engine.content.fields import fold
from engine.content.nodes import parse
from engine.content.source import DataSource, read_bytes
from games.strong_star.deck_builder.deck_files import Shelved, load, read_deck


def read(path: Path, source: DataSource) -> Shelved | None:
    """A deck that breaks the rules is opened all the same, to be mended."""
    root = parse(read_bytes(path), path)
    keys = (key.value for key, _ in root.pairs()) if root.is_map else ()
    if not any(isinstance(key, str) and fold(key) == "cards" for key in keys):
        return None
    found = read_deck(path, load(source))
    if found.deck is None:
        raise found.fault or ContentError(path, 0, "is not a deck")
    return found
