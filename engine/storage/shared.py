"""A record in a file that several copies of the program may change at once."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from engine.content.records import plain_to_record, to_plain
from engine.storage.documents import (
    Notice,
    Report,
    TooNewError,
    body_of,
    encode,
    read_document,
    recover,
)
from engine.storage.files import lock_for, write_safely
from engine.storage.writer import Writer

T = TypeVar("T")


def read_record(kind: type[T], path: Path) -> T:
    return plain_to_record(kind, body_of(read_document(path, kind.__name__.lower())), path)


class SharedFile(Generic[T]):
    """A change is a function, applied under a lock to whatever the file holds by then."""

    def __init__(self, kind: type[T], home: Path, writer: Writer, report: Report) -> None:
        self._kind, self._writer, self._report = kind, writer, report
        self._name = kind.__name__.lower()
        self._path = home / f"{self._name}.json"
        self._unwritten: list[Callable[[T], T]] = []
        self._value: T | None = None
        self._too_new = False

    @property
    def value(self) -> T:
        if self._value is None:
            self._value = self._read()
            for edit in self._unwritten[:]:
                self._value = edit(self._value)
        return self._value

    def refresh(self) -> T:
        """With what other copies of the program have written since."""
        self._value = None
        return self.value

    def change(self, edit: Callable[[T], T]) -> None:
        """`edit` may be applied more than once, and must then do no more than once."""
        if self._value is not None:
            self._value = edit(self._value)
        self._unwritten.append(edit)
        self._writer.put(self._write, self._path)

    def _read(self) -> T:
        try:
            found = recover(self._path, lambda path: read_record(self._kind, path), self._report)
        except TooNewError:
            if not self._too_new:
                self._report(Notice("too_new", {"file": self._path}))
            self._too_new, found = True, None
        return self._kind() if found is None else found

    def _write(self) -> None:
        with lock_for(self._path, 5):
            value, edits = self._read(), self._unwritten[:]
            for edit in edits:
                value = edit(value)
            if not self._too_new:
                write_safely(self._path, encode(self._name, to_plain(value)))
                del self._unwritten[: len(edits)]
