"""Files that are written whole, such as saves and decks: changes to one cannot be merged."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Final, NamedTuple

from engine.content.errors import ContentError, UnreachableError
from engine.content.source import MAX_FILE_BYTES
from engine.storage.files import (
    keep_copy,
    list_folder,
    lock_for,
    previous_copy,
    put_in_place,
    read_file,
    staged,
    sweep_up,
)
from engine.storage.notices import Notice, Report
from engine.storage.recovery import DAMAGED
from engine.storage.writer import Writer

_LOCK_SECONDS: Final = 1.0
_WAIT_SECONDS: Final = 2.0


class OwnFile:
    """Remembers what it last saw there, and never writes over or removes anything else.

    If the file has been changed from outside, that version keeps the name, and `path` moves on.
    """

    def __init__(self, path: Path, seen: bytes | None, report: Report) -> None:
        self.path, self.seen, self._report = path, seen, report

    def write(self, data: bytes, *, keep_previous: bool = False) -> None:
        # An editor takes no lock, so the slow part comes first and the look just before the rename.
        lock = lock_for(self.path.with_name("folder"), _LOCK_SECONDS)
        with staged(self.path.parent, data) as temporary, lock:
            if not self._is_as_seen():
                theirs, self.path = self.path, free_name(self.path)
                if self.seen is not None:
                    self._report(Notice("kept_both", {"file": theirs.name, "kept": self.path.name}))
                self.seen = None
            put_in_place(temporary, self.path, keep_previous=keep_previous)
            self.seen = data

    def remove(self) -> None:
        if self.seen is None and not self.path.parent.is_dir():
            return
        if self._is_as_seen():
            previous_copy(self.path).unlink(missing_ok=True)
            self.path.unlink(missing_ok=True)
        else:
            self._report(Notice("not_removed", {"file": self.path.name}))
        self.seen = None

    def _is_as_seen(self) -> bool:
        if self.seen is None:
            return not self.path.exists()
        return read_file(self.path, len(self.seen) + 1) in (None, self.seen)


def free_name(path: Path) -> Path:
    return next(name for name in _names_like(path) if not _is_taken(name))


def _names_like(path: Path) -> Iterator[Path]:
    yield path
    stem = re.sub(r"-\d{1,3}$", "", path.stem)
    yield from (path.with_stem(f"{stem}-{number}") for number in count(2))


def _is_taken(path: Path) -> bool:
    return path.is_symlink() or path.exists() or previous_copy(path).exists()


class Found(NamedTuple):
    """A file as it was when its folder was read. It has either `data` or a `fault`."""

    path: Path
    data: bytes | None
    fault: ContentError | None = None


class OwnFolder:
    """Files that the player makes and may edit or share, in any format."""

    def __init__(
        self, path: Path, endings: tuple[str, ...], writer: Writer, report: Report
    ) -> None:
        self.path = path
        self._endings, self._writer, self._report = endings, writer, report
        self._owed: dict[Path, tuple[OwnFile, bytes | None]] = {}  # None stands for a removal

    def paths(self) -> list[Path]:
        """With what is still to be written. Raises `UnreachableError`."""
        listed = {path for path in list_folder(self.path) if path.suffix.lower() in self._endings}
        for path, (_, data) in self._still_owed().items():
            listed = listed - {path} if data is None else listed | {path}
        # Short names first, so that deck-10 follows deck-9. Dot-files are other programs' notes.
        shown = (path for path in listed if not path.name.startswith("."))
        return sorted(shown, key=lambda path: (len(path.name), path.name))

    def unwritten(self) -> list[Path]:
        """All that is known of the folder while it cannot be read."""
        return [path for path, (_, data) in self._still_owed().items() if data is not None]

    def read(self, path: Path) -> Found:
        if owed := self._still_owed().get(path):
            return Found(path, owed[1])
        try:
            if (data := read_file(path, MAX_FILE_BYTES + 1)) is None:
                raise UnreachableError(path, 0, "no such file")
            _check_size(data, path)
        except ContentError as fault:
            return Found(path, None, fault)
        return Found(path, data)

    def add(self, name: str, data: bytes) -> Path:
        """As a new file, under that name or the next free one. `name` is never what was typed."""
        try:
            taken = set(self.paths())
        except UnreachableError:
            taken = set(self._still_owed())
        path = next(path for path in _names_like(self.path / name) if path not in taken)
        return self._owe(Found(path, None), data)

    def replace(self, found: Found, data: bytes, *, keep: bool = False) -> Path:
        """Gives another path if the file was unreadable, or has changed since it was `found`.

        `keep` leaves a copy of it, as is right if only a part of it could be used.
        """
        if found.data is None:
            return self.add(found.path.name, data)
        return self._owe(found, data, keep=keep)

    def remove(self, found: Found) -> None:
        """Unless it has changed since it was `found`."""
        self._owe(found, None)

    def is_written(self, path: Path) -> bool:
        """If not, the player has been told, and it is being tried again."""
        return not self._writer.owes(path)

    def _owe(self, found: Found, data: bytes | None, *, keep: bool = False) -> Path:
        _check_size(data or b"", found.path)
        owed = self._still_owed().get(found.path)
        file = owed[0] if owed else OwnFile(found.path, found.data, self._report)
        self._owed[found.path] = file, data

        def write() -> None:
            if keep and found.data:
                keep_copy(found.path, found.data, DAMAGED)
            if data is not None:
                file.write(data)  # with no previous copy, so that it is never missing
            elif found.fault:
                found.path.unlink(missing_ok=True)  # the player knew that it was unreadable
            else:
                file.remove()
            sweep_up(self.path)

        self._writer.put(found.path, write)
        return found.path if found.path in self._writer.flush(_WAIT_SECONDS) else file.path

    def _still_owed(self) -> dict[Path, tuple[OwnFile, bytes | None]]:
        self._owed = {path: owed for path, owed in self._owed.items() if self._writer.owes(path)}
        return self._owed


def _check_size(data: bytes, path: Path) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise ContentError(path, 0, f"is larger than {MAX_FILE_BYTES // 1_000_000} MB")
