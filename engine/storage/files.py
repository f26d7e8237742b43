"""Where the player's files live, and how one is replaced without ever being half written."""

import os
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from engine.content.errors import UnreachableError

if TYPE_CHECKING:
    from filelock import BaseFileLock


_WRITING = ".writing-"
_NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
_PAUSES = (0.02, 0.1)


def home_folder() -> Path:
    if chosen := os.environ.get("NOVATABLE_HOME"):
        return Path(chosen).absolute()
    return platformdirs.user_data_path("novatable", appauthor=False)


def previous_copy(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def spare_names(path: Path, label: str) -> Iterator[Path]:
    return (path.with_name(f"{path.name}.{label}-{number}") for number in count(1))


def read_file(path: Path, most: int = -1) -> bytes | None:
    """None only if there is no such file. Raises `UnreachableError` if that cannot be told."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # reading a pipe would never end
            raise UnreachableError(path, 0, "is not a file")
        with path.open("rb") as file:
            return file.read(most)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise UnreachableError(path, 0, f"cannot be read: {error.strerror}") from error


def list_folder(folder: Path) -> list[Path]:
    """Empty if there is no such folder. Raises `UnreachableError` if that cannot be told."""
    try:
        return list(folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise UnreachableError(folder, 0, f"cannot be read: {error.strerror}") from error


def write_safely(path: Path, data: bytes, *, keep_previous: bool = True) -> None:
    """Whenever the process dies, the file or its previous copy is whole. Raises `OSError`."""
    with staged(path.parent, data) as temporary:
        put_in_place(temporary, path, keep_previous=keep_previous)


def passing_name(folder: Path) -> Path:
    """Not by `tempfile`: where Windows refuses a new file, that tries two billion other names."""
    return folder / f"{_WRITING}{os.urandom(8).hex()}"


@contextmanager
def staged(folder: Path, data: bytes) -> Iterator[Path]:
    """A whole, flushed file under a passing name, which goes if anything fails."""
    folder.mkdir(parents=True, exist_ok=True)
    temporary = passing_name(folder)
    handle = os.open(temporary, _NEW_FILE, 0o600)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield temporary
    except BaseException:
        temporary.unlink(missing_ok=True)
        raise


def put_in_place(temporary: Path, path: Path, *, keep_previous: bool) -> None:
    if keep_previous and path.exists():
        path.replace(previous_copy(path))
    temporary.replace(path)


def keep_copy(path: Path, data: bytes, label: str) -> Path:
    """Beside the file, unless such a copy is there already. Raises `OSError`."""
    for name in spare_names(path, label):
        if not name.exists():
            write_safely(name, data, keep_previous=False)
            break
        with suppress(UnreachableError):
            if read_file(name, len(data) + 1) == data:
                break
    return name


def patiently(job: Callable[[], object]) -> None:
    """Windows refuses a file for the moment that a virus scanner or an indexer has it open."""
    for pause in _PAUSES:
        with suppress(OSError, UnreachableError):
            job()
            return
        time.sleep(pause)
    job()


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
