"""Freezes the program for the system that this runs on, in an environment made for that alone."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Final

from product import COMMAND, HERE, NAME, NOTICES, PROJECT, ROOT

BUILD: Final = ROOT / "build"
DIST: Final = ROOT / "dist"
CONSTRAINTS: Final = ROOT / ".ci/constraints.txt"
LARGEST: Final = 60_000_000  # bytes to download


def begin(description: str | None, *tools: str) -> None:
    argparse.ArgumentParser(description=description).parse_args()
    require(*tools)
    DIST.mkdir(exist_ok=True)


def require(*tools: str) -> None:
    if absent := [tool for tool in tools if not shutil.which(tool)]:
        raise SystemExit(f"This needs {', '.join(absent)}; see docs/packaging.md.")


def run(*command: object, **details: Any) -> None:
    if code := subprocess.call([str(part) for part in command], **details):
        raise SystemExit(f"{command[0]} failed, with the code {code}.")


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def application(system: str) -> Path:
    return BUILD / system / "frozen" / (f"{NAME}.app" if system == "darwin" else NAME)


def pictures(system: str) -> Path:
    return BUILD / system / "pictures"


def installing(extra: str, constraints: object = CONSTRAINTS) -> list[object]:
    """What a Python is told, to fetch the project's libraries and those of one extra."""
    needs = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"][extra]]
    return ["-m", "pip", "install", "-q", "--no-compile", "-c", constraints, *needs]


def freeze() -> Path:
    work, frozen = BUILD / sys.platform, application(sys.platform)
    python = work / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        run(sys.executable, "-m", "venv", work / "venv")
    run(python, *installing("app"))
    run(python, HERE / "pictures.py", pictures(sys.platform))
    places = "--workpath", work / "work", "--distpath", frozen.parent
    run(python, "-m", "PyInstaller", "-y", "--log-level=WARN", *places, HERE / "novatable.spec")
    if sys.platform == "darwin":  # where nothing may be added once it is signed
        _try_out(frozen / "Contents/MacOS" / COMMAND)
    else:
        (frozen / "_internal" / NOTICES).rename(frozen / NOTICES)
        _try_out(frozen / COMMAND)
    return frozen


def _try_out(program: Path) -> None:
    """Freezing loses what is imported late, or by compiled code, so each such part is used once."""
    with tempfile.TemporaryDirectory() as home:
        (posters := Path(home, "mods/posters")).mkdir(parents=True)
        shutil.copy(pictures(sys.platform) / "256.png", posters / "push.png")  # for Pillow to read
        env, picture = os.environ | {"NOVATABLE_HOME": home}, Path(home, "screen.png")
        for arguments in (
            ("check",),
            ("screenshot", "astral-war", "-o", picture),
            ("screenshot", "lobby", "--moves=1", "-o", picture),  # which rates a game
            ("simulate", "push", "--seats=easy,easy", "--games=4", "--jobs=2"),
        ):
            run(program, *arguments, env=env, stdout=subprocess.DEVNULL)


def finish(*packages: Path) -> None:
    for package in packages:
        size = package.stat().st_size
        print(f"{package.relative_to(ROOT)}: {size / 1e6:.1f} MB")
        if size > LARGEST:
            raise SystemExit(f"That is over {LARGEST / 1e6:.0f} MB.")


if __name__ == "__main__":
    freeze()
