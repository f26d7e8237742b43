"""The libraries that the project asks for. Standard library only: none may be installed yet."""

import os
import re
import sys
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Final

PROJECT: Final = Path(__file__).resolve().parents[2] / "pyproject.toml"  # only in a checkout


def canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()


def names_in(requirements: Iterable[str]) -> list[str]:
    """Without their versions, and without those of the extras."""
    needed = (line for line in requirements if not re.search(r"\bextra\s*==", line))
    return [re.split(r"[^\w.-]", line.strip())[0] for line in needed]


def declared(project: Path = PROJECT) -> list[str]:
    """As they are written, with their versions and markers."""
    if project.is_file():
        return list(tomllib.loads(project.read_text("utf-8"))["project"]["dependencies"])
    from importlib import metadata

    return metadata.requires("novatable") or []


def lacking(project: Path = PROJECT) -> list[str]:
    """Judged by the names of their folders, since this is asked at every start."""
    installed: set[str] = set()
    for folder in sys.path:
        with suppress(OSError):
            notes = (name for name in os.listdir(folder) if name.endswith("-info"))  # noqa: PTH208
            installed.update(canonical(re.split(r"-|\.egg-info", name)[0]) for name in notes)
    everywhere = (line for line in declared(project) if ";" not in line)
    return [name for name in names_in(everywhere) if canonical(name) not in installed]
