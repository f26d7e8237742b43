"""Thinking, kept off the frame loop in one process that may hang or die without harm."""

import _thread
import multiprocessing
import os
import queue
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from enum import Enum, IntEnum
from itertools import count
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Final, NamedTuple, TypeVar

from engine.ai.bot import Budget

T = TypeVar("T")

TABLE_BUDGET: Final = Budget(simulations=20_000, seconds=0.8)
_START_SECONDS: Final = 20.0
_ALERT_SECONDS: Final = 0.005  # how soon a spare job learns that the worker is wanted


class Thinker:
    """Does each job at once, in this process: for tests and screenshots."""

    has_spare_time = False  # whether a spare job costs the caller nothing

    def __init__(self, budget: Budget = TABLE_BUDGET) -> None:
        self.budget = budget

    def submit(self, job: Callable[[], T], fallback: Callable[[], T], seconds: float) -> Future[T]:
        """`job` must pickle. `fallback` answers if it fails, or takes more than `seconds`."""
        answer: Future[T] = Future()
        answer.set_result(job())
        return answer

    def when_idle(
        self, job: Callable[[], T], fallback: Callable[[], T], seconds: float
    ) -> Future[T]:
        """As `submit`, but the job is broken off for any other, and begun again afterwards."""
        return self.submit(job, fallback, seconds)

    def warm_up(self) -> None: ...

    def close(self) -> None: ...


class _Rank(IntEnum):
    CLOSING = 0
    URGENT = 1
    SPARE = 2


class _Reply(Enum):
    GAVE_WAY = 0


class _Order(NamedTuple):
    rank: _Rank
    number: int  # no two have the same, so orders of one rank keep their turn
    job: Callable[[], Any]
    fallback: Callable[[], Any]
    seconds: float
    answer: Future[Any]


class _Worker(NamedTuple):
    process: BaseProcess
    pipe: Connection
    bell: Connection


class WorkerThinker(Thinker):
    """A thread does all the waiting on the process, so the caller never blocks."""

    has_spare_time = True

    def __init__(self, budget: Budget = TABLE_BUDGET) -> None:
        super().__init__(budget)
        self._orders: queue.PriorityQueue[_Order] = queue.PriorityQueue()
        self._numbers = count()
        self._wanted = threading.Event()  # an urgent order has come
        self._courier = threading.Thread(target=self._carry, name="thinker", daemon=True)
        self._worker: _Worker | None = None
        self._lock = threading.Lock()
        self._closed = False

    def submit(self, job: Callable[[], T], fallback: Callable[[], T], seconds: float) -> Future[T]:
        self.warm_up()
        answer = self._order(_Rank.URGENT, job, fallback, seconds)
        self._wanted.set()
        return answer

    def when_idle(
        self, job: Callable[[], T], fallback: Callable[[], T], seconds: float
    ) -> Future[T]:
        self.warm_up()
        return self._order(_Rank.SPARE, job, fallback, seconds)

    def warm_up(self) -> None:
        if self._courier.ident is None:
            self._courier.start()

    def close(self) -> None:
        self._closed = True
        self._order(_Rank.CLOSING, int, int, 0)
        self._dismiss()

    def _order(
        self, rank: _Rank, job: Callable[[], T], fallback: Callable[[], T], seconds: float
    ) -> Future[T]:
        order = _Order(rank, next(self._numbers), job, fallback, seconds, Future())
        self._orders.put(order)
        return order.answer

    def _carry(self) -> None:
        self._hired()
        while not self._closed:
            self._wanted.clear()
            order = self._orders.get()
            answer = order.answer
            if self._closed or not (answer.running() or answer.set_running_or_notify_cancel()):
                continue
            try:
                if (reply := self._ask(order)) is _Reply.GAVE_WAY:
                    self._orders.put(order)
                else:
                    answer.set_result(reply)
            except Exception as error:  # the fallback failed too; the caller must hear of it
                answer.set_exception(error)
            self._hired()

    def _ask(self, order: _Order) -> Any:
        spare = order.rank is _Rank.SPARE
        with suppress(OSError, EOFError):
            if worker := self._hired():
                worker.pipe.send((order.job, spare))
                deadline = time.monotonic() + order.seconds
                while time.monotonic() < deadline:
                    if worker.pipe.poll(_ALERT_SECONDS if spare else order.seconds):
                        return worker.pipe.recv()
                    if spare and self._wanted.is_set():
                        worker.bell.send(True)  # again and again: the job may not have begun
        self._dismiss()
        return order.fallback()

    def _hired(self) -> _Worker | None:
        """A worker that has started up, or none if one cannot be had."""
        with self._lock:
            if self._worker or self._closed:
                return self._worker
            context = multiprocessing.get_context("spawn")  # works frozen, and on Windows
            try:
                (ours, theirs), (ear, bell) = context.Pipe(), context.Pipe(duplex=False)
                process = context.Process(target=_serve, args=(theirs, ear), daemon=True)
                process.start()
            except OSError:
                return None
            theirs.close()
            ear.close()
            worker = self._worker = _Worker(process, ours, bell)
        with suppress(OSError, EOFError):
            if ours.poll(_START_SECONDS) and ours.recv():
                return worker
        self._dismiss()
        return None

    def _dismiss(self) -> None:
        with self._lock:
            if self._worker:
                self._worker.process.kill()
                self._worker.process.join()
                self._worker = None


class _WantedElsewhere(BaseException):
    """Not an `Exception`, so that no job can catch it by mistake."""


class _Desk:
    """The worker's main thread. The bell interrupts it as Ctrl+C would, but only in a spare job."""

    def __init__(self) -> None:
        self._may_give_way = False

    def do(self, job: Callable[[], Any], spare: bool) -> Any:
        try:
            self._may_give_way = spare
            result = job()
            self._may_give_way = False
        except _WantedElsewhere:
            return _Reply.GAVE_WAY
        return result

    def interrupted(self, *signalled: object) -> None:
        if self._may_give_way:
            self._may_give_way = False
            raise _WantedElsewhere


def _serve(pipe: Connection, ear: Connection) -> None:
    desk = _Desk()
    signal.signal(signal.SIGINT, desk.interrupted)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    threading.Thread(target=_listen, args=(ear,), daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)  # the window comes first
    with suppress(EOFError, BrokenPipeError):
        pipe.send("ready")
        while True:
            pipe.send(desk.do(*pipe.recv()))


def _listen(ear: Connection) -> None:
    with suppress(EOFError, OSError):
        while ear.recv():
            _thread.interrupt_main()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
