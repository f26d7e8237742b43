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
LARGEST: Final = 60_000_000  # bytes to download


def begin(description: str | None, *tools: str) -> None:
    argparse.ArgumentParser(description=description).parse_args()
    require(*tools)
    DIST.mkdir(exist_ok=True)


def require(*tools: str) -> None:
    if absent := [tool for tool in tools if not shutil.which(tool)]:
        raise SystemExit(f"This needs {', '.join(absent)}; see docs/installing.md.")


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


def freeze() -> Path:
    work, frozen = BUILD / sys.platform, application(sys.platform)
    python = work / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        run(sys.executable, "-m", "venv", work / "venv")
    needs = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["app"]]
    run(
        python,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-compile",
        "-c",
        ROOT / ".ci/constraints.txt",
        *needs,
    )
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
    """Reads all the data, draws a table and starts workers, which is what freezing breaks."""
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"NOVATABLE_HOME": home}
        run(program, "check", env=env, stdout=subprocess.DEVNULL)
        run(program, "screenshot", "astral-war", "-o", Path(home, "table.png"), env=env)
        run(program, "simulate", "push", "--seats=easy,easy", "--games=4", "--jobs=2", env=env)


def finish(*packages: Path) -> None:
    for package in packages:
        size = package.stat().st_size
        print(f"{package.relative_to(ROOT)}: {size / 1e6:.1f} MB")
        if size > LARGEST:
            raise SystemExit(f"That is over {LARGEST / 1e6:.0f} MB.")


if __name__ == "__main__":
    freeze()
