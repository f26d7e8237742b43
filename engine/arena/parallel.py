"""`map` over several processes, any of which may be killed.

The standard pools share one queue between their workers, and wait for ever on a worker that dies
while it holds that queue. Here each has a pipe of its own, whose closing tells of its death.
"""

import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from multiprocessing.connection import Connection, wait
from typing import Any, Final, Self, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_MOST_DEATHS: Final = 3  # over one piece of work, which is then taken for their cause
_AHEAD: Final = 64  # pieces that may be done beyond a slow one, for each worker


class WorkerError(Exception):
    """The work cannot be finished. The message is one line, for the user."""


def parallel_map(
    function: Callable[[T], R], items: Iterable[T], jobs: int, chunk: int = 1
) -> Iterator[R]:
    """`Workers.map`, in processes that end with it. One job runs in this process."""
    if jobs == 1:
        yield from map(function, items)
        return
    with Workers(jobs) as workers:
        yield from workers.map(function, items, chunk)


@dataclass
class _Piece:
    items: list[Any]
    deaths: int = 0
    results: list[Any] | None = None


class Workers:
    """Processes that are kept from one `map` to the next. One `map` runs at a time."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._idle: list[_Worker] = []
        self._busy: dict[_Worker, _Piece] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._stop_busy()
        while self._idle:
            self._idle.pop().stop()

    def map(self, function: Callable[[T], R], items: Iterable[T], chunk: int = 1) -> Iterator[R]:
        """The results in order. What a dead worker had is done again, and an error is raised here.

        `function` must pickle, and is sent once to each worker; `items` go `chunk` at a time.
        """
        self._stop_busy()  # on a map that was given up
        task, source = pickle.dumps(function), iter(items)
        owed: deque[_Piece] = deque()
        while True:
            while len(self._busy) < self._jobs and len(owed) < _AHEAD * self._jobs:
                if not (some := list(islice(source, chunk))):
                    break
                owed.append(_Piece(some))
                self._hand_out(task, owed[-1])
            if not owed:
                return
            if (results := owed[0].results) is None:
                self._collect(task)
            else:
                owed.popleft()
                yield from results

    def _hand_out(self, task: bytes, piece: _Piece) -> None:
        while self._idle and wait([self._idle[-1].pipe], 0):  # it died with nothing to do
            self._idle.pop().stop()
        worker = self._idle.pop() if self._idle else _Worker()
        self._busy[worker] = piece
        with suppress(OSError):  # it is dead, as collecting from it will show
            worker.pipe.send((None if worker.task is task else task, piece.items))
        worker.task = task

    def _collect(self, task: bytes) -> None:
        ready = wait([worker.pipe for worker in self._busy])
        worker = next(worker for worker in self._busy if worker.pipe in ready)
        try:
            answer = worker.pipe.recv()
        except (EOFError, OSError):
            piece, code = self._busy.pop(worker), worker.stop()
            piece.deaths += 1
            if piece.deaths == _MOST_DEATHS:
                problem = f"{_MOST_DEATHS} worker processes died over the same work"
                raise WorkerError(f"{problem}, the last with exit code {code}") from None
            self._hand_out(task, piece)
            return
        piece = self._busy.pop(worker)
        self._idle.append(worker)
        if isinstance(answer, Exception):
            raise answer
        piece.results = answer

    def _stop_busy(self) -> None:
        while self._busy:
            self._busy.popitem()[0].stop()


class _Worker:
    def __init__(self) -> None:
        self.task: bytes | None = None
        context = multiprocessing.get_context("spawn")  # works frozen, and on Windows
        try:
            self.pipe, theirs = context.Pipe()
            self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
            self._process.start()
        except OSError as error:
            raise WorkerError(f"a worker process cannot be started: {error.strerror}") from None
        theirs.close()

    def stop(self) -> int | None:
        """Gives its exit code."""
        self._process.kill()
        self._process.join()
        self.pipe.close()
        return self._process.exitcode


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends its workers
    threading.Thread(target=_die_with_parent, daemon=True).start()
    multiprocessing.current_process().daemon = False  # so that the work may start processes too
    with suppress(EOFError, OSError):
        while True:
            task, items = pipe.recv()
            try:
                if task:
                    function = pickle.loads(task)
                answer = pickle.dumps([function(item) for item in items])
            except Exception as error:
                error.add_note(f"In a worker process:\n{traceback.format_exc()}")
                answer = pickle.dumps(error)
            pipe.send_bytes(answer)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
