"""Keeps a map in the player's folder, with all that Tiled needs to open it."""

import tempfile
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path
from typing import Final

from engine.content.fields import fold
from engine.content.folders import entries
from engine.content.source import DATA
from engine.storage.files import write_safely
from games.astral_war.content import Halves, PieceArt
from games.astral_war.map_loader import FOLDER, HALF_FILES, MAPS
from games.astral_war.maps.writer import TILESET, as_tmx

_NAME: Final = "kept-{}"


def keep(home: Path, pieces: PieceArt, halves: Halves) -> Path:
    """Gives the map's folder, which is an earlier one if that holds it. Raises `OSError`."""
    tiles = [p for kind in ("planet", "asteroid") for p in (DATA / FOLDER).glob(f"*/{kind}-*")]
    backdrops = [DATA / picture.sprite for half in halves for picture in half.pictures]
    files = {
        path.relative_to(DATA / FOLDER).as_posix(): path.read_bytes()
        for path in (DATA / FOLDER / TILESET, *tiles, *backdrops)
    }
    files |= {file: as_tmx(pieces, halves, index) for index, file in enumerate(HALF_FILES)}
    return add_folder(home, map(_NAME.format, count(1)), files)


def add_folder(
    home: Path, names: Iterable[str], files: Mapping[str, bytes], taken: Iterable[str] = ()
) -> Path:
    """Under the first of `names` that is free, unless a folder holds it. Raises `OSError`."""
    maps = home / MAPS
    for folder in entries(maps):
        if all(_holds(folder / file, data) for file, data in files.items()):
            return folder
    used = {*map(fold, taken), *(fold(path.name) for path in entries(maps))}
    name = next(name for name in names if fold(name) not in used)
    maps.mkdir(parents=True, exist_ok=True)
    # Hidden until it is whole, so that half a map is never listed.
    with tempfile.TemporaryDirectory(prefix=".", dir=maps) as scratch:
        folder = Path(scratch, name)
        for file, data in files.items():
            write_safely(folder / file, data, keep_previous=False)
        return folder.rename(maps / name)


def _holds(path: Path, text: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(text) and path.read_bytes() == text
