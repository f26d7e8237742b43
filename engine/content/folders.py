"""What lies in a folder that players fill, and whether it has changed."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Final

MAX_FILES: Final = 5000

Stamp = frozenset[tuple[Path, int, int, int]]


def is_hidden(name: str) -> bool:
    """Whether a file or folder is some other program's bookkeeping."""
    return name.startswith(".") or name in ("__MACOSX", "__pycache__")


def entries(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not is_hidden(path.name))
    except OSError:
        return []


def walk(folder: Path) -> list[Path]:
    """Its files, the shallowest first, and at most one more than `MAX_FILES`.

    A link is given and not followed, and so is a folder that cannot be read.
    """
    found = islice(_descend(folder), 2 * MAX_FILES)  # a forest of empty folders must end too
    return list(islice(filter(None, found), MAX_FILES + 1))


def stamp(folder: Path) -> Stamp:
    """A value that differs once a file in the folder has been added, changed or removed."""
    return frozenset(map(stamp_file, walk(folder)))


def stamp_file(path: Path) -> tuple[Path, int, int, int]:
    try:
        status = path.stat()
    except OSError:
        return path, 0, 0, 0
    return path, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _descend(top: Path) -> Iterator[Path | None]:
    pending = deque([top])
    while pending:
        folder = pending.popleft()
        try:
            paths = sorted(path for path in folder.iterdir() if not is_hidden(path.name))
            inner = {path for path in paths if not path.is_symlink() and path.is_dir()}
        except FileNotFoundError:
            continue
        except OSError:
            yield folder
            continue
        pending.extend(sorted(inner))
        yield from (None if path in inner else path for path in paths)
