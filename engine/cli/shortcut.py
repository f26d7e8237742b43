"""Add, or remove, a launcher in the menu and on the desktop."""

import argparse
import shlex
import sys
from pathlib import Path

import platformdirs

from engine.catalogue.library import Library
from engine.cli.desktop_entry import desktop_entry
from engine.content.errors import ContentError
from engine.content.source import ASSETS, ROOT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take the launchers away again")


def run(args: argparse.Namespace, library: Library) -> int:
    system = {"win32": _WINDOWS, "darwin": _MACOS}.get(sys.platform, _FREEDESKTOP)
    name, menu, write = system
    desktop = platformdirs.user_desktop_path()
    # A desktop that is missing, or is the home folder itself, is one that has been turned off.
    has_desktop = desktop.is_dir() and desktop != Path.home()
    paths = [menu() / name] + [desktop / name] * has_desktop
    if args.remove and not any(path.exists() for path in paths):
        print("There was no launcher to remove.")
    for path in paths:
        try:
            if not args.remove:
                path.parent.mkdir(parents=True, exist_ok=True)
                write(path, _command())
                path.stat()  # Windows has been known to report success and write nothing
                print(f"Added {path}")
            elif path.exists():
                path.unlink()
                print(f"Removed {path}")
        except OSError as error:
            raise ContentError(path, 0, f"cannot be changed: {error.strerror}") from None
    return 0


def _command() -> list[str]:
    frozen = getattr(sys, "frozen", False)
    windowed = Path(sys.executable).with_name("Nova Table.exe" if frozen else "pythonw.exe")
    program = str(windowed) if windowed.exists() else sys.executable
    return [program] if frozen else [program, str(ROOT / "main.py")]


def _write_entry(path: Path, command: list[str]) -> None:
    path.write_text(
        desktop_entry(command, str(ASSETS / "sprites/brand/icon.svg")), encoding="utf-8"
    )
    path.chmod(0o755)


def _write_script(path: Path, command: list[str]) -> None:
    path.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n', encoding="utf-8")
    path.chmod(0o755)


def _write_link(path: Path, command: list[str]) -> None:
    if sys.platform == "win32":
        from engine.cli.windows_link import write_link

        write_link(path, command, ASSETS / "icon.ico")


def _start_menu() -> Path:
    return platformdirs.user_data_path(roaming=True) / "Microsoft/Windows/Start Menu/Programs"


_FREEDESKTOP = (
    "novatable.desktop",
    lambda: platformdirs.user_data_path() / "applications",
    _write_entry,
)
_MACOS = ("Nova Table.command", lambda: Path.home() / "Applications", _write_script)
_WINDOWS = ("Nova Table.lnk", _start_menu, _write_link)
