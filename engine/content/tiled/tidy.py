"""Rewrites a map as the plain one that pytmx reads rightly.

pytmx fails on several things that Tiled saves, and silently misreads templates, group offsets
and the order of layers. So it is given one embedded tileset and one layer of objects, in
drawing order, with every template merged in and every image layer turned into an object.
"""

import cmath
import math
from typing import Final, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from engine.content.errors import RecordError, quote
from engine.content.fields import clean, fold, sprite_name
from engine.content.source import DataSource
from engine.content.tiled.tags import Tag, open_tags, set_property

MAX_OBJECTS: Final = 2000
MAX_LINKED_FILES: Final = 64  # tilesets and templates

# pytmx refuses a property that is named like one of its own attributes.
VALUE_PREFIX: Final = "value:"
LINK_PREFIX: Final = "link:"

_TILE_BITS: Final = 0x0FFFFFFF  # the rest say how the tile is flipped


class Tidied(NamedTuple):
    root: Element
    origins: list[Tag]  # the tag that each object came from, in order


class _Tile(NamedTuple):
    tag: Tag
    anchor: str  # which corner of the picture an object's position names
    offset: complex  # by which its tileset shifts it, at its own size


def describe(name: str, number: int) -> str:
    """An object as Tiled's own list shows it."""
    return f"{quote(name)} (object {number})" if name else f"object {number}"


def tidy(source: DataSource, root: Tag, shared: str | None = None) -> Tidied:
    if root.get("orientation", "orthogonal") != "orthogonal":
        raise root.error(f"the map must be orthogonal, not {quote(root.get('orientation', ''))}")
    tidier = _Tidier(source, root, shared)
    tidier.take_layers(root, 0, 0, visible=True)
    return Tidied(tidier.root, tidier.origins)


def _reach(tile: _Tile, width: float, height: float) -> complex:
    """From a tile object's position to the middle of its picture, before it is turned."""
    image = tile.tag.children("image")[0]
    across = ("left" in tile.anchor) - ("right" in tile.anchor)
    down = ("top" in tile.anchor) - ("bottom" in tile.anchor)
    return complex(
        width * (across / 2 + tile.offset.real / max(image.number("width", width), 1)),
        height * (down / 2 + tile.offset.imag / max(image.number("height", height), 1)),
    )


class _Tidier:
    def __init__(self, source: DataSource, original: Tag, shared: str | None) -> None:
        self._source, self._original, self._shared = source, original, shared
        self._files: dict[str, Tag] = {}
        self._tiles: dict[int, dict[int, Tag]] = {}  # by the identity of their tileset
        self._ids: set[int] = set()
        self.origins: list[Tag] = []
        sizes = ("width", "height", "tilewidth", "tileheight")
        self.root = Element("map", {name: str(original.whole(name)) for name in sizes})
        self._tileset = SubElement(self.root, "tileset", firstgid="1")
        self._objects = SubElement(self.root, "objectgroup")
        self._tilesets = {id(original): self._tilesets_of(original)}

    def take_layers(self, parent: Tag, x: float, y: float, *, visible: bool) -> None:
        for layer in parent.children():
            left, top = x + layer.number("offsetx"), y + layer.number("offsety")
            shown = visible and layer.get("visible") != "0"
            if layer.tag == "group":
                self.take_layers(layer, left, top, visible=shown)
            elif layer.tag == "objectgroup":
                for tag in layer.children("object"):
                    self._take_object(tag, left, top, visible=shown)
            elif layer.tag == "imagelayer":
                self._take_image_layer(layer, left, top, visible=shown)

    def _take_image_layer(self, layer: Tag, x: float, y: float, *, visible: bool) -> None:
        for image in layer.children("image")[:1]:
            if image.get("source"):
                whole = self._original
                width = image.number("width", whole.whole("width") * whole.whole("tilewidth"))
                height = image.number("height", whole.whole("height") * whole.whole("tileheight"))
                label = f"the image layer {quote(layer.get('name', ''))}"
                made = self._add(layer, x=x, y=y + height, width=width, height=height)
                made.set("visible", str(int(visible)))
                made.set("gid", self._picture(image, layer, label))

    def _take_object(self, tag: Tag, x: float, y: float, *, visible: bool) -> None:
        number = tag.whole("id")
        label = describe(tag.get("name", ""), number)
        if number and number in self._ids:
            raise tag.error(f"{label} has the same id as an earlier object")
        self._ids.add(number)

        # What the object says wins over its template, and that over its tile.
        givers = [(tag, self._original)]
        if tag.get("template"):
            template = self._open(tag, "template", "template")
            if id(template) not in self._tilesets:
                self._tilesets[id(template)] = self._tilesets_of(template)
            givers += [(base, template) for base in template.children("object")[:1]]
        tile = next((self._tile(g, file, tag, label) for g, file in givers if g.get("gid")), None)
        tags = [giver for giver, _ in givers]
        images = tile.tag.children("image")[:1] if tile else []
        width, height = (
            next((giver.number(side) for giver in tags + images if giver.get(side)), 0.0)
            for side in ("width", "height")
        )
        # Tiled turns an object about its x and y, wherever in it they lie.
        turn = next((giver.number("rotation") for giver in tags if giver.get("rotation")), 0.0)
        reach = _reach(tile, width, height) if tile else complex(width, height) / 2
        reach *= cmath.rect(1, math.radians(turn))
        x += tag.number("x") + round(reach.real, 6) - width / 2
        # pytmx takes a tile's position for its bottom left corner, and any other's for the top.
        y += tag.number("y") + round(reach.imag, 6) + (height if tile else -height) / 2
        made = self._add(tag, x=x, y=y, width=width, height=height)
        made.set("id", str(number))
        hidden = next((t.get("visible") == "0" for t in tags if t.get("visible")), False)
        made.set("visible", str(int(visible and not hidden)))
        made.set("rotation", str(turn))
        made.set("name", clean(next((t.attrib["name"] for t in tags if t.get("name")), "")))
        if tile:
            tags.append(tile.tag)
            made.set("gid", self._picture(images[0], tag, label))
        # Tiled 1.9 alone calls it `class`.
        made.set("type", next(filter(None, (t.get("type") or t.get("class") for t in tags)), ""))
        for giver in reversed(tags):
            for given in giver.children("properties/property"):
                prefix = LINK_PREFIX if given.get("type") == "object" else VALUE_PREFIX
                # A value of several lines is saved as the tag's text.
                value = given.get("value", "" if len(given) else given.text or "")
                set_property(made, prefix + fold(given.get("name", "")), value)

    def _add(self, origin: Tag, **box: float) -> Element:
        self.origins.append(origin)
        if len(self.origins) > MAX_OBJECTS:
            raise origin.error(f"holds more than {MAX_OBJECTS:,} objects")
        return SubElement(self._objects, "object", {k: str(v) for k, v in box.items()})

    def _picture(self, image: Tag, user: Tag, label: str) -> str:
        """Makes a tile of the image, and gives its gid."""
        try:
            name = sprite_name(image.reference("source", self._source, self._shared))
            self._source.check_sprite(name)
        except RecordError as fault:
            raise user.error(f"{label} has no picture: {fault.problem}") from None
        tile = SubElement(self._tileset, "tile", id=str(len(self._tileset)))
        SubElement(tile, "image", source=name)
        return str(len(self._tileset))

    def _tile(self, giver: Tag, file: Tag, user: Tag, label: str) -> _Tile:
        gid = giver.whole("gid") & _TILE_BITS
        for first, tileset in self._tilesets[id(file)]:
            if first > gid:
                continue
            if tileset.get("image") or tileset.children("image"):
                raise user.error(f"{label} is cut from a sheet; use a collection of images")
            tile = self._tiles[id(tileset)].get(gid - first)
            if tile is not None and tile.children("image"):
                anchor = tileset.get("objectalignment", "unspecified")
                shifts = tileset.children("tileoffset")
                offset = sum((complex(s.number("x"), s.number("y")) for s in shifts), 0j)
                return _Tile(tile, "bottomleft" if anchor == "unspecified" else anchor, offset)
            break
        raise user.error(f"{label} shows tile {gid}, which is in no tileset")

    def _tilesets_of(self, file: Tag) -> list[tuple[int, Tag]]:
        """Each with the gid of its first tile, the highest first."""
        found = []
        entries = file.children("tileset")
        if len(entries) > MAX_LINKED_FILES:
            raise file.error(f"has more than {MAX_LINKED_FILES} tilesets")
        for entry in entries:
            tileset = self._open(entry, "source", "tileset") if entry.get("source") else entry
            if id(tileset) not in self._tiles:
                self._tiles[id(tileset)] = {t.whole("id"): t for t in tileset.children("tile")}
            found.append((entry.whole("firstgid"), tileset))
        return sorted(found, key=lambda pair: -pair[0])

    def _open(self, user: Tag, attribute: str, kind: str) -> Tag:
        name = user.reference(attribute, self._source, self._shared)
        if name not in self._files:
            if len(self._files) == MAX_LINKED_FILES:
                raise user.error(f"uses more than {MAX_LINKED_FILES} tilesets and templates")
            if not self._source.find(name).is_file():
                raise user.error(f"there is no {kind} {quote(name)}")
            self._files[name] = open_tags(self._source, name, kind)
        return self._files[name]
