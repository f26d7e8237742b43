"""Reads the two halves of the map from Tiled, and joins them at the centre and the gates."""

from dataclasses import replace
from typing import Final

from engine.content.errors import ContentError, quote, unknown
from engine.content.fields import fold
from engine.content.source import DataSource
from engine.content.tiled.objects import MapObject, TiledFile, read_map
from games.astral_war.content import (
    CENTRE,
    GATE,
    MAX_BODIES,
    MAX_LANES,
    MAX_PICTURES,
    MAX_SPAN,
    PLANET,
    Body,
    Content,
    Half,
    MapPicture,
    PieceArt,
    reachable,
)

FOLDER: Final = "astral-war"
_USUAL_SIZE: Final = 60.0  # of a body that is a mere point
_LONGEST_NAME: Final = 40

Lane = tuple[MapObject, MapObject]


def load(source: DataSource) -> Content:
    pieces = source.read(PieceArt, f"{FOLDER}/board.yaml")
    files = [read_map(source, f"{FOLDER}/{side.half}") for side in pieces.sides]
    return _Joiner(pieces, _Half(0, files[0], pieces), _Half(1, files[1], pieces)).board()


class _Half:
    """One file's objects, sorted by their jobs and checked."""

    def __init__(self, index: Half, tiled: TiledFile, pieces: PieceArt) -> None:
        self.index, self.tiled = index, tiled
        self.bodies = [found for found in tiled.objects if found.kind in pieces.classes]
        self.gates: dict[str, MapObject] = {}
        for found in tiled.objects:
            if found.kind == GATE:
                if self.gates.setdefault(fold(found.name), found) is not found:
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

    def behind(self, gate: MapObject) -> MapObject:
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


class _Joiner:
    def __init__(self, pieces: PieceArt, first: _Half, second: _Half) -> None:
        self._pieces, self._halves = pieces, (first, second)
        self._bodies: dict[str, Body] = {}
        self._origins: dict[str, MapObject] = {}
        self._ids: dict[tuple[Half, int], str] = {}

    def board(self) -> Content:
        pictures = []
        for half in self._halves:
            for found in half.bodies:
                self._add(half, found)
            for found in half.pictures:
                x, y = _from_centre(half, found.x - found.width / 2, found.y - found.height / 2)
                size = (max(found.width, 1.0), max(found.height, 1.0))
                pictures.append(MapPicture(half.index, found.sprite or "", x, y, *size))
        lanes = self._lanes()
        self._check_reach(lanes)

        # The board is as large as whatever is on it.
        boxes = [(p.x, p.y, p.x + p.width, p.y + p.height) for p in pictures]
        boxes += [
            (b.x - b.size / 2, b.y - b.size / 2, b.x + b.size / 2, b.y + b.size / 2)
            for b in self._bodies.values()
        ]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        left, top = min(lefts), min(tops)
        width, height = max(rights) - left, max(bottoms) - top
        if max(width, height) > MAX_SPAN:
            widest = max(self._halves, key=lambda h: max(map(_extent, h.bodies + h.pictures)))
            raise max(widest.bodies + widest.pictures, key=_extent).error(
                f"makes the map more than {MAX_SPAN:,} pixels across"
            )
        bodies = {key: replace(b, x=b.x - left, y=b.y - top) for key, b in self._bodies.items()}
        moved = tuple(replace(p, x=p.x - left, y=p.y - top) for p in pictures)
        return Content(self._pieces, width, height, bodies, lanes, moved)

    def _add(self, half: _Half, found: MapObject) -> None:
        first = self._halves[0]
        if found is half.centre and half is not first:
            key = self._ids[half.index, found.id] = self._ids[0, first.centre.id]
            if "minerals" in found.values:
                self._bodies[key] = replace(self._bodies[key], minerals=self._minerals(found))
            return
        kind = self._pieces.classes[found.kind]
        # Tiled's copy and paste repeats a name, and a newly stamped tile has none.
        name = stem = (found.name or kind.name)[:_LONGEST_NAME].strip()
        copies = 1
        while fold(name) in self._bodies:
            copies += 1
            name = f"{stem} {copies}"
        key = self._ids[half.index, found.id] = fold(name)
        self._origins[key] = found
        self._bodies[key] = Body(
            name,
            found.kind,
            self._minerals(found),
            None if found is half.centre else half.index,
            found.sprite or kind.sprite,
            *_from_centre(half, found.x, found.y),
            size if (size := max(found.width, found.height)) >= 1 else _USUAL_SIZE,
        )

    def _minerals(self, found: MapObject) -> int:
        text = found.values.get("minerals", "").strip()
        if not text:
            return self._pieces.classes[found.kind].minerals
        if not (text.isdecimal() and len(text) <= 3):
            raise found.error(f"needs 0 to 999 minerals, not {quote(text)}")
        return int(text)

    def _lanes(self) -> tuple[tuple[str, str], ...]:
        first, second = self._halves
        lanes = [
            (self._ids[half.index, start.id], self._ids[half.index, end.id])
            for half in self._halves
            for start, end in half.lanes
            if GATE not in (start.kind, end.kind)
        ]
        for half, other in ((first, second), (second, first)):
            for name, gate in half.gates.items():
                if name not in other.gates:
                    raise gate.error(f"has no gate of its name to meet in {other.tiled.file.name}")
        for name, gate in first.gates.items():
            near, far = first.behind(gate), second.behind(second.gates[name])
            lanes.append((self._ids[0, near.id], self._ids[1, far.id]))
            if lanes[-1][0] == lanes[-1][1]:
                raise gate.error("leads from the centre back to the centre")
        # Either end may declare a lane, or both.
        return tuple(sorted({(min(lane), max(lane)) for lane in lanes}))

    def _check_reach(self, lanes: tuple[tuple[str, str], ...]) -> None:
        joined = reachable(self._ids[0, self._halves[0].centre.id], lanes)
        cut_off = [found for key, found in self._origins.items() if key not in joined]
        for found in sorted(cut_off, key=lambda found: found.kind != PLANET):
            raise found.error("cannot be reached from the centre by any lanes")


def _from_centre(half: _Half, x: float, y: float) -> tuple[float, float]:
    return x - half.centre.x, y - half.centre.y


def _extent(found: MapObject) -> float:
    return max(abs(found.x) + found.width, abs(found.y) + found.height)
