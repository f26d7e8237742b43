"""Keeps a map in the player's folder, with all that Tiled needs to open it."""

from itertools import count
from pathlib import Path
from typing import Final

from engine.content.source import DATA
from engine.storage.bundles import add_folder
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
    return add_folder(home / MAPS, map(_NAME.format, count(1)), files)
