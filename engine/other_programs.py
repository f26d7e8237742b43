"""For starting a program of the system's, such as its file manager."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_SEARCH_PATH = "LD_LIBRARY_PATH"


@contextmanager
def system_libraries() -> Iterator[None]:
    """A frozen build for Linux puts its own first, which its workers need and others choke on."""
    ours = os.environ.get(_SEARCH_PATH)
    if ours is None or not getattr(sys, "frozen", False):
        yield
        return
    os.environ[_SEARCH_PATH] = os.environ.get(f"{_SEARCH_PATH}_ORIG", "")
    try:
        yield
    finally:
        os.environ[_SEARCH_PATH] = ours
