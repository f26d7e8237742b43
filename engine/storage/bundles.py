"""Keeps a thing of several files, such as a map or a card pack, in a folder of its own."""

import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from engine.content.fields import fold
from engine.content.folders import entries
from engine.storage.files import passing_name, write_safely


def add_folder(
    parent: Path, names: Iterable[str], files: Mapping[str, bytes], taken: Iterable[str] = ()
) -> Path:
    """Under the first of `names` that is free, unless a folder holds it. Raises `OSError`."""
    for folder in entries(parent):
        if all(_holds(folder / file, data) for file, data in files.items()):
            return folder
    used = {*map(fold, taken), *(fold(path.name) for path in entries(parent))}
    name = next(name for name in names if fold(name) not in used)
    # Hidden until it is whole, so that half of it is never listed.
    (scratch := passing_name(parent)).mkdir(parents=True)
    try:
        folder = scratch / name
        for file, data in files.items():
            write_safely(folder / file, data, keep_previous=False)
        return folder.rename(parent / name)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
