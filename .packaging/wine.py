"""A Windows Python under Wine, in `build/wine`. `wine.py ARGUMENTS` runs it, in this checkout.

It comes with the project's libraries and pytest: `python3 .packaging/wine.py -m pytest`.
"""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from building import BUILD, CONSTRAINTS, installing, run

_LINKER: Final = "x86_64-w64-mingw32-ld"
TOOLS: Final = ("wine", "wineserver", _LINKER)
PREFIX: Final = BUILD / "wine"
PYTHON: Final = PREFIX / "drive_c/py/python.exe"
_VERSION: Final = "3.11"  # 3.12 calls functions that Wine 8 lacks


@contextmanager
def windows(prefix: Path = PREFIX) -> Iterator[None]:
    """Within this, `wine` starts programs in our own Windows. All of them end with it."""
    os.environ.update(
        WINEPREFIX=str(prefix),
        WINEDEBUG="-all",
        WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe=",
    )
    os.environ.pop("PYTHONPATH", None)
    prefix.mkdir(parents=True, exist_ok=True)
    # Wine's services start here, with no pipe to inherit: they would hold it open for ever.
    apart = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with subprocess.Popen(["wineserver", "--foreground", "--persistent"], **apart) as server:
        try:
            time.sleep(2)
            # Another home, or Windows's Desktop and Documents would be links to the real ones.
            subprocess.run(["wineboot"], env=os.environ | {"HOME": str(prefix)}, **apart)
            _configure(prefix)
            yield
        finally:
            server.send_signal(signal.SIGINT)


def python(*arguments: object) -> None:
    if not PYTHON.exists():
        _fetch_python()
    wine(PYTHON, *arguments, env={"WINEPATH": r"C:\py;C:\py\Library\bin"})


def wine(*command: object, env: dict[str, str] | None = None) -> None:
    """Through a pipe, since a Windows Python refuses a file of Linux's as its output."""
    with subprocess.Popen(
        ["wine", *map(str, command)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | (env or {}),
    ) as process:
        for line in process.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    if process.returncode:
        raise SystemExit(f"{command[0]} failed, with the code {process.returncode}.")


def windows_path(path: Path) -> str:
    return "Z:" + str(path.resolve()).replace("/", "\\")


def _configure(prefix: Path) -> None:
    wine("winecfg", "-v", "win10")
    debugger = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\AeDebug"
    wine("reg", "add", debugger, "/v", "Debugger", "/d", "", "/f")  # a crash waits for nobody
    # Rust asks Windows 10 for random bytes by a name that Wine 8 knows only in its older form.
    if not (missing := prefix / "drive_c/windows/system32/bcryptprimitives.dll").exists():
        (exports := prefix / "forward.def").write_text(
            "EXPORTS ProcessPrng = advapi32.SystemFunction036"
        )
        run(_LINKER, "--shared", "--entry=0", "-o", missing, exports)


def _fetch_python() -> None:
    places = "--root-prefix", BUILD / "mamba", "--prefix", PYTHON.parent
    wanted = "--platform=win-64", "--channel=conda-forge", f"python={_VERSION}"
    run("micromamba", "create", "--quiet", "--yes", *places, *wanted)
    for linux_style in ("lib", "bin"):  # `lib` would hide `Lib`
        shutil.rmtree(PYTHON.with_name(linux_style), ignore_errors=True)
    python("-m", "ensurepip", "--default-pip")


if __name__ == "__main__":
    with windows():
        # Microsoft's C library, which comes with that Python: NumPy needs more than Wine's has.
        os.environ["WINEDLLOVERRIDES"] += ";ucrtbase=n,b"
        python(*installing("test", windows_path(CONSTRAINTS)))
        python(*sys.argv[1:])
