"""A map file that the player has opened, which may lie anywhere, and may be one half alone."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

from engine.content.errors import ContentError
from engine.content.fields import clean, fold
from engine.content.pictures import MAX_PICTURE_BYTES
from engine.content.source import OWN, DataSource, look_up, read_bytes
from games.astral_war.content import CLASSIC, PieceArt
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
    faults = []
    for halves in _pairings(path, classic):
        try:
            return OpenedMap(_name_for(path), _gather(path.parent, halves, pieces, source))
        except ContentError as fault:
            faults.append(fault)
    raise faults[0]


def _pairings(path: Path, classic: list[str]) -> Iterator[list[str]]:
    folder = f"{OWN}{path.parent.name}"
    named = path.name.lower() in HALF_FILES
    if named and all(look_up(path.parent, file) for file in HALF_FILES):
        yield [f"{folder}/{file}" for file in HALF_FILES]
        return
    for side in [HALF_FILES.index(path.name.lower())] if named else (0, 1):
        yield [f"{folder}/{path.name}" if at == side else name for at, name in enumerate(classic)]


def _gather(
    folder: Path, halves: list[str], pieces: PieceArt, source: DataSource
) -> dict[str, bytes]:
    """The two halves, and only those files beside them that they use."""
    there = DataSource(source.overlays, home=folder.parent)
    read_halves(there, pieces, folder.name, halves)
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
