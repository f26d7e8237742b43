"""After a double-click nobody sees what is printed, so a failed start says it in a message box.

A Python that is too old for the rest must be able to read this file.
"""

from __future__ import annotations

import ctypes
import os
import stat
import subprocess
import sys
import textwrap
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final, TextIO

from engine.other_programs import system_libraries

TITLE: Final = "Nova Table"
_LETTERS: Final = 900  # the last of what was printed
_ERROR_ICON: Final = 0x10
_APPLESCRIPT: Final = "display alert (item 1 of argv) message (item 2 of argv) as critical"


class _Remembering:
    def __init__(self, stream: TextIO) -> None:
        self._stream, self.text = stream, ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-_LETTERS:]
        return self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def was_double_clicked() -> bool:
    """Started with no command, and with neither a person nor a program to read what it prints."""
    if not all(map(os.path.isfile, sys.argv[1:])):
        return False
    if sys.__stderr__ is None:
        return True
    if sys.platform == "win32":
        return os.isatty(2)  # a console, which may well close as the program ends
    return not (os.isatty(0) or os.isatty(2) or stat.S_ISFIFO(os.fstat(2).st_mode))


def with_failure_shown(start: Callable[[], int]) -> int:
    windowed = sys.platform == "win32" and sys.__stderr__ is None
    if not (windowed or was_double_clicked()):
        return start()
    stream = sys.stderr
    sys.stderr = printed = _Remembering(stream)
    try:
        code = start()
    except Exception:
        traceback.print_exc(limit=-2)
        code = 1
    finally:
        sys.stderr = stream
    if code and printed.text.strip():
        show_message(f"{TITLE} could not run.\n\n{printed.text.strip()}")
    return code


def show_message(text: str) -> None:
    """By the system's own means, since pygame may be the very thing that has failed."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, TITLE, _ERROR_ICON)
        return
    wrapped = "\n".join(textwrap.fill(line) for line in text.splitlines())
    for tool in (
        ["osascript", "-e", "on run argv", "-e", _APPLESCRIPT, "-e", "end run", TITLE, text],
        ["zenity", "--error", "--title", TITLE, "--no-markup", "--text", text],
        ["kdialog", "--title", TITLE, "--error", text],
        ["xmessage", "-center", "-title", TITLE, wrapped],
    ):
        with suppress(OSError), system_libraries():
            subprocess.call(tool, stderr=subprocess.DEVNULL)
            return
