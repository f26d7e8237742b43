"""A map file that the player has opened, which may lie anywhere, and may be one half alone."""

import re
from pathlib import Path
from typing import Final, NamedTuple

from engine.content.errors import ContentError
from engine.content.fields import clean, fold
from engine.content.pictures import MAX_PICTURE_BYTES
from engine.content.source import OWN, DataSource, look_up, read_bytes
from engine.content.tiled.objects import read_map
from games.astral_war.content import CLASSIC, PLANET, PieceArt
from games.astral_war.map_loader import FOLDER, HALF_FILES, MAPS, read_folder, read_halves

_LONGEST_NAME: Final = 32  # which leaves room for a number


class OpenedMap(NamedTuple):
    name: str
    files: dict[str, bytes]  # by their paths in its folder; none if it is one of the maps already


def read(path: Path, source: DataSource) -> OpenedMap:
    """A half with no other beside it is joined to the classic map's."""
    path = path.resolve()
    pieces = source.read(PieceArt, f"{FOLDER}/board.yaml")
    classic = [f"{FOLDER}/{side.half}" for side in pieces.sides]
    if path in (source.find(name).resolve() for name in classic):
        read_halves(source, pieces, CLASSIC, classic)
        return OpenedMap(CLASSIC, {})
    for folder in (*source.subfolders(f"{FOLDER}/{MAPS}"), *source.subfolders(f"{OWN}{MAPS}")):
        if path in (source.find(f"{folder}/{file}").resolve() for file in HALF_FILES):
            name = clean(folder.rpartition("/")[2])
            read_folder(source, pieces, folder, name)
            return OpenedMap(name, {})
    there = DataSource(source.overlays, home=path.parent.parent)
    halves = _halves(path, classic, there)
    read_halves(there, pieces, path.stem, halves)
    return OpenedMap(_name_for(path), _files_used(path.parent, halves, there))


def _halves(path: Path, classic: list[str], there: DataSource) -> list[str]:
    folder = f"{OWN}{path.parent.name}"
    half = f"{folder}/{path.name}"
    if path.name.lower() not in HALF_FILES:  # then its planet's picture tells whose it is
        side = int(_planets(there, half) == _planets(there, classic[1]))
    elif all(look_up(path.parent, file) for file in HALF_FILES):
        return [f"{folder}/{file}" for file in HALF_FILES]
    else:
        side = HALF_FILES.index(path.name.lower())
    return [half if at == side else name for at, name in enumerate(classic)]


def _planets(source: DataSource, half: str) -> list[str]:
    objects = read_map(source, half, shared=FOLDER).objects
    return [Path(found.sprite or "").stem for found in objects if found.kind == PLANET]


def _files_used(folder: Path, halves: list[str], there: DataSource) -> dict[str, bytes]:
    """The two halves, and only those files beside them that reading them has asked for."""
    files = {}
    for name in sorted(there.trace.names - set(halves)):
        if name.startswith(OWN) and there.exists(name):
            if not (used := there.find(name)).is_relative_to(folder):
                raise ContentError(used, 0, "is outside the map's folder; keep it beside the map")
            files[used.relative_to(folder).as_posix()] = read_bytes(used, MAX_PICTURE_BYTES)
    pairs = zip(HALF_FILES, halves, strict=True)
    return files | {file: read_bytes(there.find(name)) for file, name in pairs}


def _name_for(path: Path) -> str:
    """Without the marks that mean something in the option `map`."""
    given = path.parent.name if path.name.lower() in HALF_FILES else path.stem
    name = clean(re.sub(r"[^\w-]", " ", given)[:_LONGEST_NAME])
    return name if fold(name) else "map"
