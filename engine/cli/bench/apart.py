"""Measures in a fresh process, so that nothing done before counts towards time or memory."""

import operator
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ParamSpec, TypeVar

from engine.arena.parallel import Workers

P = ParamSpec("P")
T = TypeVar("T")


def apart(measure: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    with Workers(1) as workers:
        figures: T = next(workers.map(operator.call, [partial(measure, *args, **kwargs)]))
        return figures


def megabytes(*, peak: bool = False) -> float | None:
    """This process's resident memory, where the system tells it as Linux does."""
    status = Path("/proc/self/status")
    for line in status.read_text().splitlines() if status.exists() else ():
        if line.startswith("VmHWM:" if peak else "VmRSS:"):
            return round(int(line.split()[1]) * 1024 / 1e6, 1)
    return None
