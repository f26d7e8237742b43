"""Add, or remove, a launcher in the menu and on the desktop."""

import argparse
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import platformdirs

from engine.catalogue.library import Library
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
                print(f"Added {path}")
            elif path.exists():
                path.unlink()
                print(f"Removed {path}")
        except (OSError, subprocess.CalledProcessError) as error:
            reason = getattr(error, "strerror", error)
            raise ContentError(path, 0, f"cannot be changed: {reason}") from None
    return 0


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    windowed = Path(sys.executable).with_name("pythonw.exe")
    return [str(windowed) if windowed.exists() else sys.executable, str(ROOT / "main.py")]


def desktop_entry(command: list[str]) -> str:
    def value(text: str) -> str:
        return text.replace("\\", "\\\\").replace("\n", "\\n")

    def quoted(argument: str) -> str:
        return '"' + re.sub(r'(["`$\\])', r"\\\1", argument).replace("%", "%%") + '"'

    return (
        "[Desktop Entry]\nType=Application\nName=Nova Table\n"
        "Comment=Five card and board games, with opponents for the empty seats\n"
        f"Exec={value(' '.join(map(quoted, command)))} %f\n"
        f"Icon={value(str(ASSETS / 'sprites/brand/icon.svg'))}\n"
        "Terminal=false\nCategories=Game;CardGame;\nStartupWMClass=novatable\n"
    )


def _write_entry(path: Path, command: list[str]) -> None:
    path.write_text(desktop_entry(command), encoding="utf-8")
    path.chmod(0o755)


def _write_script(path: Path, command: list[str]) -> None:
    path.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n', encoding="utf-8")
    path.chmod(0o755)


def _write_link(path: Path, command: list[str]) -> None:
    # The paths travel in the environment, so that none of them is ever read as script.
    facts = {
        "NT_LINK": str(path),
        "NT_TARGET": command[0],
        "NT_ARGUMENTS": subprocess.list2cmdline(command[1:]),
        "NT_ICON": str(ASSETS / "icon.ico"),
    }
    script = (
        "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:NT_LINK);"
        "$link.TargetPath = $env:NT_TARGET; $link.Arguments = $env:NT_ARGUMENTS;"
        "$link.IconLocation = $env:NT_ICON; $link.Save()"
    )
    subprocess.run(
        ["powershell", "-NoProfile", "-Command", script], env=os.environ | facts, check=True
    )


def _start_menu() -> Path:
    return platformdirs.user_data_path(roaming=True) / "Microsoft/Windows/Start Menu/Programs"


_FREEDESKTOP = (
    "novatable.desktop",
    lambda: platformdirs.user_data_path() / "applications",
    _write_entry,
)
_MACOS = ("Nova Table.command", lambda: Path.home() / "Applications", _write_script)
_WINDOWS = ("Nova Table.lnk", _start_menu, _write_link)
