"""Reads a Tiled map into plain records: its objects and pictures, in drawing order."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.content.errors import ContentError
from engine.content.fields import fold
from engine.content.source import DataSource
from engine.content.tiled.tags import Tag, open_tags
from engine.content.tiled.tidy import LINK_PREFIX, VALUE_PREFIX, describe, tidy


@dataclass(frozen=True)
class MapObject:
    """An object, or an image layer, which has the id 0. `x` and `y` are of its middle."""

    id: int
    name: str
    kind: str  # its class, folded
    x: float
    y: float
    width: float
    height: float
    visible: bool
    sprite: str | None
    values: Mapping[str, str]  # its properties, by folded name
    links: Mapping[str, str]  # those that refer to objects: an id, or "0" for none
    file: Path
    line: int
    rotation: float = 0  # clockwise about its middle, in degrees

    @property
    def label(self) -> str:
        return describe(self.name, self.id)

    def error(self, problem: str) -> ContentError:
        """`problem` goes on from the object's name: "has a lane to nowhere"."""
        return ContentError(self.file, self.line, f"{self.label} {problem}")


@dataclass(frozen=True)
class TiledFile:
    file: Path
    width: float  # in pixels
    height: float
    objects: tuple[MapObject, ...]


def read_map(source: DataSource, name: str, shared: str | None = None) -> TiledFile:
    """The map of a name such as `astral-war/humans.tmx`.

    A tileset, template or picture that is not where the map says is looked for in `shared`.
    """
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx  # it imports pygame, which rules and opponents must do without

    original = open_tags(source, name, "map")
    root, origins = tidy(source, original, shared)
    tiled = pytmx.TiledMap()
    tiled.filename = ""  # its pictures are named from the data folder already
    tiled.parse_xml(root)
    objects = tuple(map(_record, tiled.objects, origins))
    width, height = tiled.width * tiled.tilewidth, tiled.height * tiled.tileheight
    return TiledFile(original.file, width, height, objects)


def _record(found: Any, origin: Tag) -> MapObject:
    def properties(prefix: str) -> dict[str, str]:
        named = found.properties.items()
        return {key.removeprefix(prefix): v or "" for key, v in named if key.startswith(prefix)}

    return MapObject(
        id=found.id,
        name=found.name or "",
        kind=fold(found.type or ""),
        x=found.x + found.width / 2,
        y=found.y + found.height / 2,
        width=found.width,
        height=found.height,
        visible=bool(found.visible),
        sprite=found.image[0] if found.gid else None,
        values=properties(VALUE_PREFIX),
        links=properties(LINK_PREFIX),
        file=origin.file,
        line=origin.line,
        rotation=found.rotation,
    )
