"""Keeps a random map in the player's folder, with all that Tiled needs to open it."""

import shutil
import tempfile
from itertools import count
from pathlib import Path
from typing import Final

from engine.content.fields import fold
from engine.content.folders import entries
from engine.content.source import DATA
from games.astral_war.content import Halves, PieceArt
from games.astral_war.map_loader import FOLDER, HALF_FILES, MAPS
from games.astral_war.maps.writer import TILESET, as_tmx

_NAME: Final = "kept-{}"


def keep(home: Path, pieces: PieceArt, halves: Halves) -> Path:
    """Gives the map's folder, which is an earlier one if that holds it. Raises `OSError`."""
    maps = home / MAPS
    written = {file: as_tmx(pieces, halves, index) for index, file in enumerate(HALF_FILES)}
    for folder in entries(maps):
        if all(_holds(folder / file, text) for file, text in written.items()):
            return folder
    taken = {fold(path.name) for path in entries(maps)}
    name = next(name for name in map(_NAME.format, count(1)) if fold(name) not in taken)
    maps.mkdir(parents=True, exist_ok=True)
    # Hidden until it is whole, so that half a map is never listed.
    with tempfile.TemporaryDirectory(prefix=".", dir=maps) as scratch:
        folder = Path(scratch, name)
        (folder / "pictures").mkdir(parents=True)
        tiles = [p for kind in ("planet", "asteroid") for p in (DATA / FOLDER).glob(f"*/{kind}-*")]
        backdrops = [DATA / picture.sprite for half in halves for picture in half.pictures]
        for path in (DATA / FOLDER / TILESET, *tiles, *backdrops):
            shutil.copyfile(path, folder / path.relative_to(DATA / FOLDER))
        for file, text in written.items():
            (folder / file).write_bytes(text)
        return folder.rename(maps / name)


def _holds(path: Path, text: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(text) and path.read_bytes() == text
