"""Does the writing in a thread, so that a slow or failing disk never holds up play."""

import threading
from collections.abc import Callable, Hashable
from pathlib import Path

from engine.storage.documents import Notice, Report


class Writer:
    def __init__(self, home: Path, report: Report) -> None:
        self._home, self._report = home, report
        self._jobs: dict[Hashable, Callable[[], None]] = {}
        self._busy = False
        self._complained = False
        self._changed = threading.Condition()

    def put(self, job: Callable[[], None], key: Hashable = None) -> None:
        """Jobs run in order. One that still waits under the same key is dropped for this one."""
        with self._changed:
            self._jobs[job if key is None else key] = job
            if not self._busy:
                self._busy = True
                threading.Thread(target=self._work, name="writer", daemon=True).start()

    def flush(self, seconds: float = 10) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._busy, seconds)

    def _work(self) -> None:
        while job := self._next():
            try:
                job()
            except Exception as error:  # whatever went wrong, later writes must still be tried
                if not self._complained:
                    self._complained = True
                    reason = getattr(error, "strerror", None) or repr(error)
                    self._report(Notice("cannot_write", {"folder": self._home, "reason": reason}))

    def _next(self) -> Callable[[], None] | None:
        with self._changed:
            if self._jobs:
                return self._jobs.pop(next(iter(self._jobs)))
            self._busy = False
            self._changed.notify_all()
            return None
