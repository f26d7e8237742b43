"""The folders of games in progress and of finished ones."""

import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from engine.catalogue.library import Library
from engine.storage.documents import Notice, Report, TooNewError, recover
from engine.storage.files import lock_file, lock_for, previous_copy, sweep_up, write_safely
from engine.storage.save import Heading, Save, read_heading, read_save
from engine.storage.writer import Writer

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Listed(NamedTuple):
    path: Path
    heading: Heading


class SaveFile:
    """One game's file. While it is held, no other copy of the program opens that game."""

    def __init__(self, path: Path, writer: Writer, lock: "BaseFileLock | None") -> None:
        self.path = path
        self._writer, self._lock = writer, lock

    def write(self, save: Save) -> None:
        self._writer.put(lambda: write_safely(self.path, save.encode()), self.path)

    def finish(self, save: Save) -> None:
        """Keep it as a replay; only then does the game in progress go."""

        def move() -> None:
            replay = self.path.parent.with_name("replays") / self.path.name
            write_safely(replay, save.encode(), keep_previous=False)
            self._remove()

        self._writer.put(move)

    def discard(self) -> None:
        self._writer.put(self._remove)

    def release(self) -> None:
        self._writer.put(self._unlock)

    def _remove(self) -> None:
        for path in (previous_copy(self.path), self.path):
            path.unlink(missing_ok=True)

    def _unlock(self) -> None:
        if self._lock:
            self._lock.release()
            if not (self.path.exists() or previous_copy(self.path).exists()):
                with suppress(OSError):
                    lock_file(self.path).unlink()


class SavedGames:
    def __init__(self, home: Path, library: Library, writer: Writer, report: Report) -> None:
        self._home, self._library, self._writer, self._report = home, library, writer, report
        self._refused: set[Path] = set()

    def in_progress(self) -> list[Listed]:
        return self.headings(self._files("saves"))

    def replays(self) -> list[Path]:
        return self._files("replays")

    def headings(self, paths: list[Path]) -> list[Listed]:
        known = {game.id for game in self._library.games}
        listed = []
        for path in paths:
            try:
                heading = recover(path, read_heading, self._report)
            except TooNewError:
                self._refuse(path)
                continue
            if heading and heading.game in known:
                listed.append(Listed(path, heading))
            elif heading:
                self._refuse(path)
        return listed

    def open(self, path: Path) -> Save | None:
        """None if it cannot be opened, which has then been reported."""
        try:
            return recover(path, lambda found: read_save(found, self._library), self._report)
        except TooNewError:
            self._report(Notice("too_new", {"file": path}))
            return None

    def new_slot(self, game: str) -> SaveFile:
        name = f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}.json"
        path = self._home / "saves" / name
        return self.claim(path) or SaveFile(path, self._writer, None)

    def claim(self, path: Path) -> SaveFile | None:
        """None if another copy of the program has the game open."""
        try:
            lock = lock_for(path, 0)
            lock.acquire()
        except TimeoutError:
            self._report(Notice("open_elsewhere", {}))
            return None
        except OSError:  # a read-only folder; the first write will say so
            return SaveFile(path, self._writer, None)
        return SaveFile(path, self._writer, lock)

    def _files(self, folder: str) -> list[Path]:
        """Newest first. A game counts even if only its previous copy is left."""
        self._writer.flush(2)
        sweep_up(self._home / folder)
        written: dict[Path, float] = {}
        with suppress(OSError):
            for path in (self._home / folder).glob("*.json*"):
                name = path.name.removesuffix(".previous")
                with suppress(OSError):
                    if name.endswith(".json"):
                        main = path.with_name(name)
                        written[main] = max(written.get(main, 0), path.stat().st_mtime)
        return sorted(written, key=written.__getitem__, reverse=True)

    def _refuse(self, path: Path) -> None:
        if path not in self._refused:
            self._refused.add(path)
            self._report(Notice("too_new", {"file": path}))
