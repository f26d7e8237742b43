"""Reads every map from Tiled: the classic one, those installed beside it, and the player's."""

from collections.abc import Collection
from dataclasses import replace
from typing import Final

from engine.content.errors import ContentError, RecordError, quote, unknown
from engine.content.fields import clean, fold
from engine.content.source import OWN, DataSource
from engine.content.tiled.objects import MapObject, TiledFile, read_map
from games.astral_war.content import (
    CENTRE,
    CLASSIC,
    GATE,
    MAX_BODIES,
    MAX_LANES,
    MAX_PICTURES,
    PLANET,
    RANDOM,
    Body,
    Content,
    Half,
    HalfMap,
    MapPicture,
    PieceArt,
)
from games.astral_war.maps.joining import JoinError, join
from games.astral_war.maps.sketch import backdrop_of

FOLDER: Final = "astral-war"
MAPS: Final = "maps"  # a folder in that one, and one in the player's own
MAX_MAPS: Final = 100
HALF_FILES: Final = ("humans.tmx", "aliens.tmx")
_USUAL_SIZE: Final = 60.0  # of a body that is a mere point
_LONGEST_NAME: Final = 40

Lane = tuple[MapObject, MapObject]


def load(source: DataSource) -> Content:
    """A fault in any map but the classic one leaves that map out, and is kept as a notice."""
    pieces = source.read(PieceArt, f"{FOLDER}/board.yaml")
    classic = read_halves(
        source, pieces, CLASSIC, [f"{FOLDER}/{side.half}" for side in pieces.sides]
    )
    maps = dict(classic.maps)
    folders = [*source.subfolders(f"{FOLDER}/{MAPS}"), *source.subfolders(f"{OWN}{MAPS}")]
    for folder in folders:
        try:
            name = _name(source, folder, maps)
            maps |= read_folder(source, pieces, folder, name).maps
        except ContentError as fault:
            source.notices.append(fault)
    for loose in source.listing(f"{OWN}{MAPS}", ".tmx"):
        problem = f"is half a map; put it in a folder that holds {' and '.join(HALF_FILES)}"
        source.notices.append(ContentError(source.find(loose), 0, problem))
    for half in (0, 1):  # no file names these, but a mod may change them
        try:
            source.check_sprite(name := backdrop_of(RANDOM, half))
        except RecordError as flaw:
            source.notices.append(ContentError(source.find(name), 0, flaw.problem))
    return replace(classic, maps=maps)


def read_folder(source: DataSource, pieces: PieceArt, folder: str, name: str) -> Content:
    files = [f"{folder}/{file}" for file in HALF_FILES]
    for missing in (file for file in files if not source.exists(file)):
        problem = f"no such file; a map's folder holds {' and '.join(HALF_FILES)}"
        raise ContentError(source.find(missing), 0, problem)
    return read_halves(source, pieces, name, files)


def _name(source: DataSource, folder: str, taken: Collection[str]) -> str:
    name, problem = clean(folder.rpartition("/")[2]), None
    if not 0 < len(name) <= _LONGEST_NAME:
        problem = f"a map's name needs 1 to {_LONGEST_NAME} letters; rename this folder"
    elif fold(name) in map(fold, (*taken, RANDOM)):
        problem = f"there is a map called {quote(name)} already; rename this folder"
    elif len(taken) >= MAX_MAPS:
        problem = f"no more than {MAX_MAPS} maps are read; move some out of their folder"
    if problem:
        raise ContentError(source.find(f"{folder}/{HALF_FILES[0]}").parent, 0, problem)
    return name


def read_halves(source: DataSource, pieces: PieceArt, name: str, files: list[str]) -> Content:
    first, second = (read_map(source, file, shared=FOLDER) for file in files)
    read = (_Half(0, first, pieces), _Half(1, second, pieces))
    halves = (read[0].record(), read[1].record())
    try:
        return replace(join(pieces, halves, name), maps={name: halves})
    except JoinError as fault:
        half, other = read[fault.half], read[1 - fault.half]
        if isinstance(fault.part, str):
            found = half.gates[fold(fault.part)]
        else:
            found = [*half.bodies, *half.pictures][fault.part]
        raise found.error(fault.problem.format(other=other.tiled.file.name)) from None


class _Half:
    """One file's objects, sorted by their jobs and checked."""

    def __init__(self, index: Half, tiled: TiledFile, pieces: PieceArt) -> None:
        self.index, self.tiled, self._pieces = index, tiled, pieces
        self.bodies = [found for found in tiled.objects if found.kind in pieces.classes]
        self.gates: dict[str, MapObject] = {}
        for found in tiled.objects:
            if found.kind == GATE:
                if self.gates.setdefault(fold(_gate_name(found)), found) is not found:
                    raise found.error("has the name of another gate")
            elif found.kind and found.kind not in pieces.classes:
                raise found.error(f"has an {unknown('class', found.kind, [*pieces.classes, GATE])}")
        self.centre = self._only(CENTRE)
        self.planet = self._only(PLANET)
        by_id = {str(found.id): found for found in tiled.objects}
        self.lanes = [lane for found in tiled.objects for lane in _lanes_of(found, by_id)]
        self.pictures = [o for o in tiled.objects if o.sprite and o.visible and not o.kind]
        limits = (
            ("bodies", self.bodies, MAX_BODIES // 2),
            ("pictures", self.pictures, MAX_PICTURES // 2),
            ("lanes", [start for start, _ in self.lanes], MAX_LANES // 2),
        )
        for what, listed, most in limits:
            if len(listed) > most:
                raise listed[most].error(f"takes this half past its limit of {most} {what}")

    def record(self) -> HalfMap:
        places = {id(found): place for place, found in enumerate(self.bodies)}
        inner = (lane for lane in self.lanes if GATE not in (lane[0].kind, lane[1].kind))
        return HalfMap(
            tuple(map(self._body, self.bodies)),
            tuple((places[id(start)], places[id(end)]) for start, end in inner),
            {_gate_name(gate): places[id(self._behind(gate))] for gate in self.gates.values()},
            tuple(map(self._picture, self.pictures)),
            self._minerals(self.centre) if "minerals" in self.centre.values else None,
        )

    def _body(self, found: MapObject) -> Body:
        kind = self._pieces.classes[found.kind]
        return Body(
            (found.name or kind.name)[:_LONGEST_NAME].strip(),  # a newly stamped tile has none
            found.kind,
            self._minerals(found),
            None if found is self.centre else self.index,
            found.sprite or kind.sprite,
            found.x - self.centre.x,
            found.y - self.centre.y,
            size if (size := max(found.width, found.height)) >= 1 else _USUAL_SIZE,
            found.rotation % 360,
        )

    def _picture(self, found: MapObject) -> MapPicture:
        x, y = found.x - found.width / 2 - self.centre.x, found.y - found.height / 2 - self.centre.y
        size = (max(found.width, 1.0), max(found.height, 1.0))
        return MapPicture(self.index, found.sprite or "", x, y, *size, found.rotation % 360)

    def _minerals(self, found: MapObject) -> int:
        text = found.values.get("minerals", "").strip()
        if not text:
            return self._pieces.classes[found.kind].minerals
        if not (text.isdecimal() and len(text) <= 3):
            raise found.error(f"needs 0 to 999 minerals, not {quote(text)}")
        return int(text)

    def _behind(self, gate: MapObject) -> MapObject:
        """The body whose lane ends at the gate."""
        ends = {end.id: end for lane in self.lanes if gate in lane for end in lane if end != gate}
        if len(ends) != 1:
            raise gate.error(f"is a gate with {len(ends)} lanes; it needs exactly one")
        return ends.popitem()[1]

    def _only(self, kind: str) -> MapObject:
        found = [body for body in self.bodies if body.kind == kind]
        if not found:
            raise ContentError(self.tiled.file, 0, f"has no object of the class '{kind}'")
        if len(found) > 1:
            raise found[1].error(f"is a second {kind}, after {found[0].label}")
        return found[0]


def _gate_name(gate: MapObject) -> str:
    return gate.name[:_LONGEST_NAME].strip() or GATE


def _lanes_of(start: MapObject, by_id: dict[str, MapObject]) -> list[Lane]:
    # A lane typed as a plain number is still meant as a lane.
    typed = {name: value for name, value in start.values.items() if name.startswith("lane")}
    lanes = []
    for name, value in {**typed, **start.links}.items():
        if value.strip() in ("", "0"):
            continue
        end = by_id.get(value.strip())
        if end is None:
            raise start.error(f"has a lane to nowhere: {quote(name)} names no object of this file")
        if end is start:
            raise start.error(f"has a lane to itself in {quote(name)}")
        for unclassed in (found for found in (start, end) if not found.kind):
            raise unclassed.error("is at the end of a lane, but has no class")
        if start.kind == end.kind == GATE:
            raise start.error("has a lane to another gate; it must lead to a body")
        lanes.append((start, end))
    return lanes
