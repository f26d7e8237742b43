"""Where the player's files live, and how one is replaced without ever being half written."""

import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

if TYPE_CHECKING:
    from filelock import BaseFileLock


_WRITING = ".writing-"


def home_folder() -> Path:
    if chosen := os.environ.get("NOVATABLE_HOME"):
        return Path(chosen).absolute()
    return platformdirs.user_data_path("novatable", appauthor=False)


def previous_copy(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def write_safely(path: Path, data: bytes, *, keep_previous: bool = True) -> None:
    """Whenever the process dies, the file or its previous copy is whole. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=_WRITING)
    temporary = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_previous and path.exists():
            path.replace(previous_copy(path))
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def sweep_up(folder: Path) -> None:
    """Remove what a killed process was writing. A recent one may be another copy's, still alive."""
    with suppress(OSError):
        for path in folder.glob(f"{_WRITING}*"):
            if time.time() - path.stat().st_mtime > 3600:
                path.unlink()


def lock_for(path: Path, seconds: float) -> "BaseFileLock":
    """Held against other copies of the program; the system lets go of it if this one dies."""
    from filelock import FileLock  # slow to import, and not needed for the first frame

    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(lock_file(path), timeout=seconds, thread_local=False)


def lock_file(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")
