"""Does the writing in a thread, so that a slow or failing disk never holds up play."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from engine.content.errors import ContentError
from engine.storage.files import patiently
from engine.storage.notices import Notice, Report

RETRY_SECONDS = 1.0
_FLUSH_SECONDS: Final = 10.0


@dataclass
class _Job:
    run: Callable[[], object]
    due: float = 0  # on the monotonic clock
    failure: Notice | None = None


class Writer:
    """A job that fails is tried again until it works, and holds up no other file's."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._jobs: dict[Path, _Job] = {}
        self._working = self._closed = False
        self._changed = threading.Condition()

    def put(self, path: Path, run: Callable[[], object]) -> None:
        """`run` brings that file up to date, so it takes the place of the file's earlier job."""
        with self._changed:
            earlier = self._jobs.get(path)
            self._jobs[path] = _Job(run, failure=earlier.failure if earlier else None)
            self._wake()

    def owes(self, path: Path) -> bool:
        return path in self._jobs

    def flush(self, seconds: float = _FLUSH_SECONDS) -> list[Path]:
        """Try every job now. Gives the files that are still not written."""
        with self._changed:
            for path, job in self._jobs.items():
                # One that is under way may have begun before the disk was mended.
                self._jobs[path] = job if job.failure is None else _Job(job.run, 0, job.failure)
            self._wake()
            self._changed.wait_for(lambda: all(job.due for job in self._jobs.values()), seconds)
            return list(self._jobs)

    def close(self) -> list[Path]:
        """`flush`, after which nothing is tried again."""
        unwritten = self.flush()
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        return unwritten

    def _wake(self) -> None:
        self._changed.notify_all()
        if self._jobs and not self._working:
            self._working = True
            threading.Thread(target=self._work, name="writer", daemon=True).start()

    def _work(self) -> None:
        while found := self._next():
            path, job = found
            failure = None
            try:
                job.run() if job.failure else patiently(job.run)
            except Exception as error:  # whatever went wrong, other files must still be written
                failure = _failure(path, error)
            self._settle(path, job, failure)

    def _next(self) -> tuple[Path, _Job] | None:
        with self._changed:
            while self._jobs and not self._closed:
                path, job = min(self._jobs.items(), key=lambda entry: entry[1].due)
                if (early := job.due - time.monotonic()) <= 0:
                    return path, job
                self._changed.wait(early)
            self._working = False
            return None

    def _settle(self, path: Path, job: _Job, failure: Notice | None) -> None:
        """Each spell of failure is told once, and so is the end of the last."""
        with self._changed:
            told = [other.failure for other in self._jobs.values() if other.failure]
            latest = self._jobs.pop(path)
            latest.failure = failure
            if failure or latest is not job:
                self._jobs[path] = latest  # last in line, so that a busy file starves no other
            if failure and latest is job:
                job.due = time.monotonic() + RETRY_SECONDS
            if failure and failure not in told:
                self._report(failure)
            elif told and not any(other.failure for other in self._jobs.values()):
                self._report(Notice("saved_again", {}))
            self._changed.notify_all()


def _failure(path: Path, error: Exception) -> Notice:
    if isinstance(error, ContentError):
        return Notice("held_back", {"file": path.name, "problem": error.problem}, urgent=True)
    if isinstance(error, TimeoutError):
        return Notice("locked", {"folder": path.parent}, urgent=True)
    reason = getattr(error, "strerror", None) or repr(error)
    return Notice("cannot_write", {"folder": path.parent, "reason": reason}, urgent=True)
