"""Keeps statistics quick however many games they hold.

`statistics.json` has only the latest games. When it is full it moves, unchanged, into the folder
`statistics` as a volume. What the volumes add up to is kept in a file of totals, which is only a
cache: whenever it does not match them, they are counted again in a thread.
"""

import glob
import secrets
import threading
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from engine.content.errors import ContentError
from engine.storage.files import previous_copy, read_file, sweep_up, write_safely
from engine.storage.notices import Notice
from engine.storage.recovery import DAMAGED
from engine.storage.shared import SharedFile, encode_record, parse_record, stored
from engine.storage.statistics import FinishedGame, Statistics, Summaries, Summary, add_up
from engine.storage.store import Store
from engine.storage.volumes import check_format, games_in

FULL_BYTES = 150_000  # about a thousand games
_WAITING: Final = "waiting"
_TOTALS: Final = "totals.cache"


@stored("totals")
@dataclass(frozen=True)
class Totals:
    volumes: int = 0  # a checksum of their sizes and dates
    until: float = -1  # when the latest of these games finished
    also: tuple[str, ...] = ()  # the games of `statistics.json` that are among them
    summaries: tuple[Summary, ...] = ()


class StatisticsFile(SharedFile[Statistics]):
    """`value` is the latest games, and `summaries` the figures of all."""

    def __init__(self, store: Store, path: Path | None = None) -> None:
        path = path or store.home / "statistics.json"
        super().__init__(Statistics, path, store.writer, store.recovery)
        self._folder = path.with_name(path.stem)
        self._totals: Totals | None = None
        self._partial: Summaries | None = None  # without a volume that was out of reach
        self._counter: threading.Thread | None = None

    @property
    def counting(self) -> bool:
        return self._counter is not None and self._counter.is_alive()

    def add(self, played: FinishedGame) -> None:
        self.change(lambda statistics: statistics.adding(played))

    def summaries(self) -> Summaries | None:
        """None while the volumes are being counted, which this starts if it is needed."""
        if self.counting:
            return None
        if self._waiting():
            self.change(lambda statistics: statistics)
            self._writer.flush(0.5)
        latest, volumes = self.refresh().games, self._volumes()
        if self._partial is not None:
            partial, self._partial = self._partial, None
            return partial
        if not volumes:
            return add_up(latest)
        totals = self._totals or self._read_totals()
        also = set(totals.also)
        new = [played for played in latest if played.id not in also]
        if (
            totals.volumes == _checksum(volumes)
            and also <= {played.id for played in latest}
            and all(played.finished > totals.until for played in new)
        ):
            return add_up(new, totals.summaries)
        self._in_a_thread(self._count)
        return None

    def count_ahead(self) -> None:
        """So that volumes which were never counted are done by the time that they are wanted."""

        def count_if_new() -> None:
            if self._read_totals().volumes != _checksum(volumes):
                self._count()

        if volumes := self._volumes():
            self._in_a_thread(count_if_new)

    def wait_for_summaries(self) -> Summaries:
        while (summaries := self.summaries()) is None:
            assert self._counter is not None
            self._counter.join()
        return summaries

    def every_game(self) -> list[FinishedGame]:
        """Slow, for `check`. Raises `ContentError` for a volume that cannot be read."""
        paths = dict.fromkeys([self.path, *self._volumes()])
        return [*{played.id: played for path in paths for played in games_in(path)}.values()]

    def _read(self) -> Statistics:
        if full := self._full_files():
            check_format(full[-1])
            return Statistics()
        return super()._read()

    def _write(self, edits: list[Callable[[Statistics], Statistics]]) -> Statistics:
        try:
            if full := self._full_files():
                check_format(full[-1])
                self._folder.mkdir(exist_ok=True)
                # The previous copy goes too, or it would be taken for the latest games.
                self._shelve(previous_copy(self.path))
                self._shelve(self.path)
            waiting = self._waiting()
            joining = [played for path in waiting for played in games_in(path)]
            written = super()._write([lambda statistics: statistics.adding(*joining), *edits])
        except ContentError:
            # The new games must outlast this run, however long the file stays out of reach.
            written = Statistics()
            for edit in edits:
                written = edit(written)
            if written.games:
                path = self._new_volume(_WAITING)
                write_safely(path, encode_record(written, path), keep_previous=False)
            return self._value or written
        for path in waiting:
            with suppress(OSError):  # its games are known by their ids if they come again
                path.unlink()
        return written

    def _shelve(self, path: Path) -> None:
        with suppress(FileNotFoundError):
            path.rename(self._new_volume("games"))

    def _new_volume(self, label: str) -> Path:
        return self._folder / f"{label}-{time.strftime('%Y%m%d')}-{secrets.token_hex(4)}.json"

    def _waiting(self) -> list[Path]:
        return _listing(self._folder, f"{_WAITING}-*.json")

    def _full_files(self) -> list[Path]:
        """Too large to read as a record, so they count as volumes even before they are moved."""
        previous = previous_copy(self.path)
        if not _is_full(self.path) and _stamp(self.path)[0]:
            return []
        return [path for path in (previous, self.path) if _is_full(path)]

    def _volumes(self) -> list[Path]:
        set_aside = _listing(self.path.parent, f"{glob.escape(self.path.name)}*.{DAMAGED}-*")
        return [*self._full_files(), *_listing(self._folder, "*.json"), *set_aside]

    def _in_a_thread(self, count: Callable[[], None]) -> None:
        self._counter = threading.Thread(target=count, name="counter", daemon=True)
        self._counter.start()

    def _read_totals(self) -> Totals:
        path = self._folder / _TOTALS
        with suppress(ContentError):
            totals, losses = parse_record(Totals, read_file(path) or b"", path)
            if not losses:
                return totals
        return Totals()

    def _count(self) -> None:
        volumes = self._volumes()
        checksum, latest, whole = _checksum(volumes), self.refresh().games, True
        games: dict[str, FinishedGame] = {}
        for path in volumes:
            try:
                games.update((played.id, played) for played in games_in(path))
            except ContentError as fault:
                self._recovery.tell_once(path, Notice("unreachable", {"fault": str(fault)}))
                whole = False
        games.update((played.id, played) for played in latest)
        if self._volumes() != volumes:  # one has moved, and may have been missed
            return
        summaries = add_up(games.values())
        if not whole:
            self._partial = summaries
            return
        until = max((played.finished for played in games.values()), default=-1)
        also = tuple(played.id for played in latest)
        self._totals = Totals(checksum, until, also, tuple(summaries.values()))
        path = self._folder / _TOTALS
        with suppress(OSError, ContentError):  # they are counted again in the next run
            write_safely(path, encode_record(self._totals, path), keep_previous=False)
            sweep_up(self._folder)


def _is_full(path: Path) -> bool:
    return _stamp(path)[0] > FULL_BYTES


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_size, status.st_mtime_ns


def _checksum(volumes: list[Path]) -> int:
    """Their names are left out, so that moving one into the folder changes nothing."""
    return zlib.crc32(repr(sorted(map(_stamp, volumes))).encode())


def _listing(folder: Path, pattern: str) -> list[Path]:
    with suppress(OSError):
        return sorted(folder.glob(pattern))
    return []
