"""What a stored file holds, for `check`. Unlike the window, it lets no bad value pass."""

from pathlib import Path

from engine.catalogue.library import Library
from engine.content.errors import ContentError, quote
from engine.content.source import read_bytes
from engine.storage.documents import MAX_BYTES, parse_document
from engine.storage.files import read_file
from engine.storage.friends import Friends
from engine.storage.save import read_save
from engine.storage.settings import Settings
from engine.storage.shared import KINDS, parse_record
from engine.storage.statistics_file import StatisticsFile
from engine.storage.store import Store
from engine.storage.volumes import check_volume


def inspect_stored(path: Path, library: Library) -> str:
    """Raises `ContentError`. Nothing is written or set aside."""
    if b'"statistics"' in (read_file(path, 40) or b""):  # which may be of any size
        check_volume(path)
        return _statistics(path)
    data = read_bytes(path, MAX_BYTES)
    name, _ = parse_document(data, path)
    if name == "save":
        save = read_save(path, library)
        state = "in progress" if save.heading.winners is None else "finished"
        names = ", ".join(player.name for player in save.setup.players)
        return f"a game of {save.edition.title}, {state}, {len(save.log)} actions; {names}"
    kind = next((kind for kind, known in KINDS.items() if known == name), None)
    if kind is None:
        raise ContentError(path, 0, f"is of a kind that this version lacks, {quote(name)}")
    record: object
    record, losses = parse_record(kind, data, path)
    if losses:
        raise losses[0].named()
    if isinstance(record, Friends):
        return f"friends: {len(record.hosted)} table(s) hosted, {len(record.visits)} visited"
    if isinstance(record, Settings):
        return f"settings, with set-ups for {len(record.setups)} game(s)"
    return _statistics(path) if name == "statistics" else f"a stored {name}"


def _statistics(path: Path) -> str:
    return f"statistics of {len(StatisticsFile(Store(path.parent), path).every_game())} game(s)"
