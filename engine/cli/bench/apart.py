"""Measures in a fresh process, so that nothing done before counts towards time or memory."""

import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def apart(measure: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(measure, *args, **kwargs).result()


def megabytes(*, peak: bool = False) -> float | None:
    """This process's resident memory, where the system tells it as Linux does."""
    status = Path("/proc/self/status")
    for line in status.read_text().splitlines() if status.exists() else ():
        if line.startswith("VmHWM:" if peak else "VmRSS:"):
            return round(int(line.split()[1]) * 1024 / 1e6, 1)
    return None
