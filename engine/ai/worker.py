"""Thinking, kept off the frame loop in one process that may hang or die without harm."""

import multiprocessing
import os
import queue
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Final, NamedTuple, TypeVar

from engine.ai.bot import Budget

T = TypeVar("T")

TABLE_BUDGET: Final = Budget(simulations=20_000, seconds=0.8)
_START_SECONDS: Final = 20.0


class Thinker:
    """Does each job at once, in this process: for tests and screenshots."""

    def __init__(self, budget: Budget = TABLE_BUDGET) -> None:
        self.budget = budget

    def submit(self, job: Callable[[], T], fallback: Callable[[], T], seconds: float) -> Future[T]:
        """`job` must pickle. `fallback` answers if it fails, or takes more than `seconds`."""
        answer: Future[T] = Future()
        answer.set_result(job())
        return answer

    def warm_up(self) -> None: ...

    def close(self) -> None: ...


class _Order(NamedTuple):
    job: Callable[[], Any]
    fallback: Callable[[], Any]
    seconds: float
    answer: Future[Any]


class WorkerThinker(Thinker):
    """A thread does all the waiting on the process, so the caller never blocks."""

    def __init__(self, budget: Budget = TABLE_BUDGET) -> None:
        super().__init__(budget)
        self._orders: queue.SimpleQueue[_Order | None] = queue.SimpleQueue()
        self._courier = threading.Thread(target=self._carry, name="thinker", daemon=True)
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._lock = threading.Lock()
        self._closed = False

    def submit(self, job: Callable[[], T], fallback: Callable[[], T], seconds: float) -> Future[T]:
        self.warm_up()
        order = _Order(job, fallback, seconds, Future())
        self._orders.put(order)
        return order.answer

    def warm_up(self) -> None:
        if self._courier.ident is None:
            self._courier.start()

    def close(self) -> None:
        self._closed = True
        self._orders.put(None)
        self._dismiss()

    def _carry(self) -> None:
        self._pipe()
        while (order := self._orders.get()) and not self._closed:
            if order.answer.set_running_or_notify_cancel():
                try:
                    order.answer.set_result(self._ask(order))
                except Exception as error:  # the fallback failed too; the caller must hear of it
                    order.answer.set_exception(error)
                self._pipe()

    def _ask(self, order: _Order) -> Any:
        try:
            if pipe := self._pipe():
                pipe.send(order.job)
                if pipe.poll(order.seconds):
                    return pipe.recv()
        except (OSError, EOFError):
            pass
        self._dismiss()
        return order.fallback()

    def _pipe(self) -> Connection | None:
        """To a worker that has started up, or none if one cannot be had."""
        with self._lock:
            if self._worker or self._closed:
                return self._worker[1] if self._worker else None
            context = multiprocessing.get_context("spawn")  # works frozen, and on Windows
            try:
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
            except OSError:
                return None
            theirs.close()
            self._worker = process, ours
        try:
            if ours.poll(_START_SECONDS) and ours.recv():
                return ours
        except (OSError, EOFError):
            pass
        self._dismiss()
        return None

    def _dismiss(self) -> None:
        with self._lock:
            if self._worker:
                self._worker[0].kill()
                self._worker[0].join()
                self._worker = None


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)  # the window comes first
    try:
        pipe.send("ready")
        while True:
            pipe.send(pipe.recv()())
    except (EOFError, BrokenPipeError):
        pass


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
