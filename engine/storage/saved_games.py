"""The folders of games in progress and of finished ones."""

import secrets
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from engine.catalogue.library import Library
from engine.content.errors import ContentError
from engine.storage.documents import MAX_BYTES
from engine.storage.files import (
    list_folder,
    lock_file,
    lock_for,
    previous_copy,
    read_file,
    sweep_up,
)
from engine.storage.notices import Notice
from engine.storage.own import OwnFile, free_name
from engine.storage.save import Heading, Save, parse_heading, parse_save
from engine.storage.statistics import FinishedGame
from engine.storage.statistics_file import StatisticsFile
from engine.storage.store import Store
from engine.storage.ticket import Ticket

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Listed(NamedTuple):
    path: Path
    heading: Heading


class Books(Protocol):
    """Where a finished game is entered, besides the statistics. It may come twice."""

    def enter(self, name: str, save: Save) -> None: ...

    def write_now(self) -> None: ...


class SaveFile:
    """One game's file. While it is held, no other copy of the program opens that game.

    Each call only says how things should stand, and one job of the writer's brings that about.
    """

    def __init__(
        self, file: OwnFile, store: Store, statistics: StatisticsFile, books: Books | None = None
    ) -> None:
        self.latest: Save | None = None
        self.ticket: Ticket | None = None  # every save is given it, so that no host need know
        self._books = books
        self.discarded = self.finished = self.released = False
        self._file, self._store, self._statistics = file, store, statistics
        self._first_path = file.path
        self._written: Save | None = None
        self._filed = False
        self._lock: tuple[Path, BaseFileLock] | None = None

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def is_owed(self) -> bool:
        """The disk is behind."""
        return self._store.writer.owes(self._first_path)

    def write(self, save: Save) -> None:
        self.latest, self.discarded = save.with_ticket(self.ticket or save.heading.ticket), False
        self._catch_up_soon()

    def stamp(self, ticket: Ticket) -> None:
        self.ticket = ticket
        if self.latest and not (self.discarded or self.finished):
            self.write(self.latest)

    def finish(self, save: Save) -> None:
        """Write it, count it, and only then move it among the replays."""
        self.write(save)
        if played := FinishedGame.of(self.path.stem, save.heading):
            self._statistics.add(played)
        if self._books and self.latest:
            self._books.enter(self.path.stem, self.latest)
        self.finished = True
        self._catch_up_soon()

    def discard(self) -> None:
        self.discarded = True
        self._catch_up_soon()

    def release(self) -> None:
        self.released = True
        self._catch_up_soon()

    def hold(self) -> None:
        """Raises `TimeoutError` if another copy of the program holds it."""
        if not self._lock or self._lock[0] != self.path:
            self.let_go()
            lock = lock_for(self.path, 0)
            lock.acquire()
            self._lock = self.path, lock

    def let_go(self) -> None:
        if self._lock:
            (path, lock), self._lock = self._lock, None
            lock.release()
            with suppress(OSError):
                if not (path.exists() or previous_copy(path).exists()):
                    lock_file(path).unlink()

    def _catch_up_soon(self) -> None:
        self._store.writer.put(self._first_path, self._catch_up)

    def _catch_up(self) -> None:
        # Read in the opposite order to that in which the window's thread sets them.
        released, finished = self.released, self.finished
        discarded, save = self.discarded, self.latest
        if discarded:
            self._file.remove()
            self._written = None
        elif save is not None and save is not self._written:
            if self._written is None:
                save.check_content(self.path)
            self._file.write(save.encode(self.path), keep_previous=True)
            self._written = save
            with suppress(OSError):  # it has a new name, or its folder was read-only at first
                self.hold()
        if finished and not self._filed:
            self._file_away()
        if released and self.released:
            self.let_go()

    def _file_away(self) -> None:
        """Until the rename the finished game is among the saves, where the next run finds it."""
        self._statistics.write_now()
        if self._books:
            self._books.write_now()
        replay = self.path.parent.with_name("replays") / self.path.name
        replay.parent.mkdir(exist_ok=True)
        self._written = self._written if self.path.exists() else None
        previous_copy(self.path).unlink(missing_ok=True)
        self.path.rename(free_name(replay))
        self._filed = True


class SavedGames:
    """A game that could not be written yet is listed and opened as if it had been."""

    def __init__(
        self, store: Store, library: Library, statistics: StatisticsFile, books: Books | None = None
    ) -> None:
        self._store, self._library, self._statistics = store, library, statistics
        self._books = books
        self._held: list[SaveFile] = []

    def in_progress(self, folder: str = "saves") -> list[Listed]:
        """Any game there that turns out to be over is counted, and moved among the replays."""
        paths = self._files(folder)
        owed = self._owed()
        unwritten = [path for path in owed if path.parent.name == folder and path not in paths]
        gone = {path for path, file in owed.items() if file.discarded or file.finished}
        listed = self.headings([path for path in unwritten + paths if path not in gone])
        for path, heading in listed:
            if heading.winners is not None:
                self.finish_filing(path)
        return [entry for entry in listed if entry.heading.winners is None]

    def replays(self) -> list[Path]:
        paths = self._files("replays")
        return [path for path, file in self._owed().items() if file.finished][::-1] + paths

    def headings(self, paths: list[Path]) -> list[Listed]:
        known, listed = {game.id for game in self._library.games}, []
        parse = partial(parse_heading, known=known)
        for path in paths:
            with suppress(ContentError):
                save = self._unwritten(path)
                if heading := save.heading if save else self._store.recovery.read(path, parse):
                    listed.append(Listed(path, heading))
        return listed

    def open(self, path: Path) -> Save | None:
        """None if it cannot be opened, which has then been reported."""
        recovery = self._store.recovery
        recovery.forget(path)
        try:
            parse = partial(parse_save, library=self._library)
            return self._unwritten(path) or recovery.read(path, parse)
        except ContentError:
            return None

    def new_slot(self, game: str) -> SaveFile:
        name = f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}.json"
        own = OwnFile(self._store.home / "saves" / name, None, self._store.report)
        file = SaveFile(own, self._store, self._statistics, self._books)
        self._held.append(file)
        with suppress(OSError):  # a read-only folder; the first write will say so
            file.hold()
        return file

    def claim(self, path: Path) -> SaveFile | None:
        """None if it is unreadable or open in another copy of the program, which is reported."""
        self._store.writer.flush(2)
        if (file := self._owed().get(path)) and file.released:
            file.released = False
            return file
        try:
            return self._claim(path)
        except TimeoutError:
            self._store.report(Notice("open_elsewhere", {}))
        except ContentError as fault:
            self._store.report(Notice("unreachable", {"fault": str(fault)}))
        return None

    def _claim(self, path: Path) -> SaveFile:
        own = OwnFile(path, None, self._store.report)
        file = SaveFile(own, self._store, self._statistics, self._books)
        try:
            file.hold()
        except TimeoutError:
            raise
        except OSError:  # a read-only folder; the first write will say so
            pass
        try:
            own.seen = read_file(path, MAX_BYTES + 1)
        except ContentError:
            file.let_go()
            raise
        self._held.append(file)
        return file

    def finish_filing(self, path: Path) -> None:
        """For a game whose run ended between its last move and its filing."""
        with suppress(TimeoutError, ContentError):
            file = self._claim(path)
            if (save := self.open(path)) and save.heading.winners is not None:
                file.finish(save)
            file.release()

    def _owed(self) -> dict[Path, SaveFile]:
        self._held = [file for file in self._held if file.is_owed or not file.released]
        return {file.path: file for file in self._held if file.is_owed}

    def _unwritten(self, path: Path) -> Save | None:
        file = self._owed().get(path)
        return file.latest if file else None

    def _files(self, folder: str) -> list[Path]:
        """Newest first. A game counts even if only its previous copy is left."""
        self._store.writer.flush(2)
        sweep_up(self._store.home / folder)
        written: dict[Path, float] = {}
        for path in self._listing(self._store.home / folder):
            name = path.name.removesuffix(".previous")
            with suppress(OSError):
                if name.endswith(".json"):
                    main = path.with_name(name)
                    written[main] = max(written.get(main, 0), path.stat().st_mtime)
        return sorted(written, key=written.__getitem__, reverse=True)

    def _listing(self, folder: Path) -> list[Path]:
        try:
            return list_folder(folder)
        except ContentError as fault:
            self._store.recovery.tell_once(folder, Notice("unreachable", {"fault": str(fault)}))
            return []
