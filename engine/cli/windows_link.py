"""Writes a `.lnk` through the Windows shell. Its script host would garble a path in Cyrillic."""

import ctypes
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final
from uuid import UUID

assert sys.platform == "win32"

_SHELL_LINK: Final = UUID("00021401-0000-0000-c000-000000000046").bytes_le
_I_SHELL_LINK: Final = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
_I_PERSIST_FILE: Final = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
_IN_THIS_PROCESS: Final = 1
# Each method's place in its interface's table.
_QUERY_INTERFACE, _RELEASE, _SAVE = 0, 2, 6
_SET_ARGUMENTS, _SET_ICON, _SET_PATH = 11, 17, 20


def write_link(path: Path, command: list[str], icon: Path) -> None:
    """Raises `OSError`."""
    ole = ctypes.oledll.ole32
    ole.CoInitialize(None)
    with _interface() as link, _interface() as file:
        ole.CoCreateInstance(_SHELL_LINK, None, _IN_THIS_PROCESS, _I_SHELL_LINK, ctypes.byref(link))
        _call(link, _SET_PATH, command[0])
        _call(link, _SET_ARGUMENTS, subprocess.list2cmdline(command[1:]))
        _call(link, _SET_ICON, str(icon), 0)
        _call(link, _QUERY_INTERFACE, _I_PERSIST_FILE, ctypes.byref(file))
        _call(file, _SAVE, str(path), 1)


@contextmanager
def _interface() -> Iterator[ctypes.c_void_p]:
    pointer = ctypes.c_void_p()
    try:
        yield pointer
    finally:
        if pointer:
            _call(pointer, _RELEASE)


def _call(interface: ctypes.c_void_p, method: int, *arguments: object) -> None:
    table = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
    words = [ctypes.c_void_p] * (1 + len(arguments))  # which takes text, bytes and numbers alike
    ctypes.WINFUNCTYPE(ctypes.HRESULT, *words)(table[method])(interface, *arguments)
