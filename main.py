#!/usr/bin/env python3
"""Nova Table: hands the catalogue of games to the engine."""

import gc
import io
import multiprocessing
import os
import sys
from pathlib import Path


def main() -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed, or in an application with no console
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name in any script, on any terminal
    try:
        multiprocessing.freeze_support()  # before our imports: a frozen build's workers start here
    except (OSError, EOFError):  # the window closed as its worker started, which is worth no alarm
        return 1

    from engine.cli.starting.failure import with_failure_shown

    return with_failure_shown(_start)


def _start() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (a double-click takes whatever Python there is)
        print(f"Nova Table needs Python 3.11 or later, not {sys.version}", file=sys.stderr)
        return 1

    from engine.cli.starting.checkout import start_elsewhere

    if (code := start_elsewhere()) is not None:
        return code

    gc.disable()  # imports make much for the collector to look over, and no garbage
    from engine.cli.output import with_guarded_output
    from engine.cli.program import run
    from games import CATALOGUE

    gc.freeze()
    gc.enable()
    return with_guarded_output(lambda: run(CATALOGUE))


if __name__ == "__main__":
    sys.exit(main())
