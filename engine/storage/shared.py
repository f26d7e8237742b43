"""A record in a file that several copies of the program may change at once."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Final, Generic, TypeVar

from engine.content.errors import ContentError
from engine.content.nodes import from_plain
from engine.content.records import Reader, to_plain
from engine.storage.documents import encode, parse_document
from engine.storage.files import keep_copy, lock_for, read_file, sweep_up, write_safely
from engine.storage.recovery import Recovery, loss_notice
from engine.storage.salvage import Loss, salvage
from engine.storage.writer import Writer

T = TypeVar("T")

KINDS: Final[dict[type, str]] = {}
_LOCK_SECONDS: Final = 1.0


def stored(name: str) -> Callable[[type[T]], type[T]]:
    """Makes a frozen dataclass a kind of file, `NAME.json`. Every field needs a default."""

    def register(kind: type[T]) -> type[T]:
        KINDS[kind] = name
        return kind

    return register


def parse_record(kind: type[T], data: bytes, path: Path) -> tuple[T, list[Loss]]:
    _, body = parse_document(data, path, KINDS[kind])
    return salvage(kind, from_plain(body, path), Reader(path))


def peek(kind: type[T], home: Path) -> T:
    """What can be read of it, for a command that must mend and tell nothing."""
    path = home / f"{KINDS[kind]}.json"
    try:
        return parse_record(kind, read_file(path) or b"", path)[0]
    except ContentError:
        return kind()


def encode_record(record: object, path: Path) -> bytes:
    return encode(KINDS[type(record)], to_plain(record), path)


class SharedFile(Generic[T]):
    """A change is a function, applied under a lock to whatever the file holds by then."""

    def __init__(self, kind: type[T], path: Path, writer: Writer, recovery: Recovery) -> None:
        self.path = path
        self._kind, self._writer, self._recovery = kind, writer, recovery
        self._unwritten: list[Callable[[T], T]] = []
        self._value: T | None = None
        self._unreadable = self._changed_blindly = False
        self._guard = threading.RLock()  # of the value and the edits
        self._disk = threading.RLock()  # so that a read never meets an edit in both file and list

    @property
    def value(self) -> T:
        """With every change made here, written or not."""
        value = self._value
        return self.refresh() if value is None else value

    @property
    def unreadable(self) -> bool:
        """There is a file, but `value` lacks what is in it."""
        return self.value is not None and self._unreadable

    def refresh(self) -> T:
        """With what other copies of the program have written since."""
        with self._disk:
            try:
                found, self._unreadable = self._read(), False
            except ContentError:
                if self._value is not None:
                    return self._value
                found, self._unreadable = self._kind(), True
            return self._show(found)

    def change(self, edit: Callable[[T], T]) -> None:
        """`edit` must only compute. It is called several times, but changes the file once."""
        with self._guard:
            if self._value is not None:
                self._value = edit(self._value)
            self._unwritten.append(edit)
            self._changed_blindly |= self._unreadable
        self._writer.put(self.path, self.write_now)

    def write_now(self) -> None:
        """For the writer's thread. Raises whatever keeps the changes from the disk."""
        if not self._unwritten:
            return
        with lock_for(self.path, _LOCK_SECONDS), self._disk:
            edits = self._unwritten[:]
            written = self._write(edits)
            with self._guard:
                del self._unwritten[: len(edits)]
                if self._unreadable:
                    self._show(written)
                self._unreadable = self._changed_blindly = False

    def _read(self) -> T:
        found = self._recovery.read(self.path, self._parse)
        return self._kind() if found is None else found

    def _parse(self, data: bytes, path: Path) -> tuple[T, list[Loss]]:
        return parse_record(self._kind, data, path)

    def _write(self, edits: list[Callable[[T], T]]) -> T:
        value = self._read()
        if self._changed_blindly and (unseen := read_file(self.path)):
            # The player chose without seeing what it held, and an edit may replace all of that.
            keep_copy(self.path, unseen, "earlier")
        for edit in edits:
            value = edit(value)
        value, losses = self._parse(encode_record(value, self.path), self.path)
        if losses:  # they would not be read back
            self._recovery.tell_once(self.path, loss_notice(self.path, losses))
        write_safely(self.path, encode_record(value, self.path))
        sweep_up(self.path.parent)
        return value

    def _show(self, value: T) -> T:
        with self._guard:
            for edit in self._unwritten:
                value = edit(value)
            self._value = value
            return value
