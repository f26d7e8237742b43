"""Keeps output that cannot be written from ending a command with a traceback, or the wrong code."""

import errno
import os
import sys
from collections.abc import Callable
from typing import Any, TextIO


class _Outlet:
    """A stream that remembers its first failure, and drops all that is written after it."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.failure: OSError | None = None

    def write(self, text: str) -> int:
        self._guard(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._guard(self._stream.flush)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def _guard(self, operation: Callable[[], object]) -> None:
        try:
            operation()
        except OSError as error:
            self.failure = self.failure or error
            # Python flushes the stream once more as it ends, and would complain of that.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())


def with_guarded_output(command: Callable[[], int]) -> int:
    """A command whose reader has left runs to its end, so that its exit code is still true."""
    streams = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = output, errors = _Outlet(sys.stdout), _Outlet(sys.stderr)
    try:
        try:
            code = command()
        except SystemExit as end:  # as after `--help`
            code = int(end.code or 0)
        output.flush()
        # Windows calls a closed pipe an invalid argument.
        if output.failure and output.failure.errno not in (errno.EPIPE, errno.EINVAL):
            errors.write(f"novatable: the output cannot be written: {output.failure.strerror}\n")
            code = code or 1
        errors.flush()
        return code
    finally:
        sys.stdout, sys.stderr = streams


def output_is_lost() -> bool:
    """For a long command that has nothing to give but its output."""
    return isinstance(sys.stdout, _Outlet) and sys.stdout.failure is not None
