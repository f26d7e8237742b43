"""What lies in a folder that players fill, and whether it has changed."""

import os
from itertools import islice
from pathlib import Path
from typing import Final

MAX_FILES: Final = 5000

Stamp = frozenset[tuple[Path, int, int, int]]


def is_hidden(name: str) -> bool:
    """Whether a file or folder is some other program's bookkeeping."""
    return name.startswith(".") or name in ("__MACOSX", "__pycache__")


def stays_in(folder: Path, path: Path) -> bool:
    """Whether a path is still in the folder once its links are followed, even round a loop."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def entries(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not is_hidden(path.name))
    except OSError:
        return []


def walk(folder: Path) -> list[Path]:
    """Its files, and at most one more than `MAX_FILES`.

    A link is given and not followed, and so is a folder that cannot be read.
    """
    found: list[Path] = []
    errors: list[OSError] = []
    for parent, folders, files in islice(os.walk(folder, onerror=errors.append), MAX_FILES):
        folders[:] = sorted(name for name in folders if not is_hidden(name))
        links = [name for name in folders if Path(parent, name).is_symlink()]
        found += (Path(parent, name) for name in sorted(files + links) if not is_hidden(name))
        if len(found) > MAX_FILES:
            break
    found += (Path(error.filename) for error in errors if os.path.lexists(error.filename))
    return found[: MAX_FILES + 1]


def stamp(folder: Path) -> Stamp:
    """A value that differs once a file in the folder has been added, changed or removed."""
    return frozenset(map(stamp_file, walk(folder)))


def stamp_file(path: Path) -> tuple[Path, int, int, int]:
    try:
        status = path.stat()
    except OSError:
        return path, 0, 0, 0
    return path, status.st_size, status.st_mtime_ns, status.st_ctime_ns
