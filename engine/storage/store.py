"""The player's folder. Every kind of file in it is kept through here, on the same promises.

- What could not be read is never written over.
- A write that fails is tried again until it works, and `unsaved` names what is still owed.
- One bad value costs that value.
- A change from outside is merged (`record`), or kept beside ours (`folder`).
- Nothing is written that could not be read back.
"""

from collections.abc import Callable
from copy import copy
from pathlib import Path
from typing import Any, TypeVar

from engine.storage.notices import Report
from engine.storage.own import OwnFolder
from engine.storage.recovery import Recovery
from engine.storage.shared import KINDS, SharedFile
from engine.storage.writer import Writer

T = TypeVar("T")


class Store:
    def __init__(self, home: Path, report: Report = lambda notice: None) -> None:
        self.home, self.report = home, report
        self.writer, self.recovery = Writer(report), Recovery(report)
        self._records: dict[Path, SharedFile[Any]] = {}
        self._folders: dict[str, OwnFolder] = {}

    def record(self, kind: type[T], name: str | None = None) -> SharedFile[T]:
        """The file of a `@stored` kind. `name`, such as `profiles/2`, tells several apart."""
        path = self.home / f"{name or KINDS[kind]}.json"
        if path not in self._records:
            self._records[path] = SharedFile(kind, path, self.writer, self.recovery)
        return self._records[path]

    def within(self, folder: str) -> "Store":
        """A folder inside this one, with the same writer."""
        inner = copy(self)
        inner.home, inner._folders = self.home / folder, {}
        return inner

    def folder(self, name: str, *endings: str) -> OwnFolder:
        if name not in self._folders:
            self._folders[name] = OwnFolder(self.home / name, endings, self.writer, self.report)
        return self._folders[name]

    def make(self, path: Path, job: Callable[[], T]) -> T | None:
        """For something new of several files, which `job` makes whole or not at all.

        `path` tells it from other things. Gives None if it has to be tried again later.
        """
        made: list[T] = []
        self.writer.put(path, lambda: made.append(job()))
        self.writer.flush(3)
        return made[0] if made else None

    def unsaved(self) -> list[Path]:
        """Tries once more to write everything, and gives the files that it could not."""
        return self.writer.flush(3)

    def close(self) -> list[Path]:
        return self.writer.close()
