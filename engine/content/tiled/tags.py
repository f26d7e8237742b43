"""Tiled's files as a tree of tags that remember their file and line, read within limits."""

import json
import math
import posixpath
import re
from pathlib import Path
from typing import Final
from xml.etree.ElementTree import Element, SubElement
from xml.parsers import expat

from engine.content.errors import ContentError, quote
from engine.content.nodes import MAX_DEPTH, MAX_VALUES, decode
from engine.content.source import DATA, DataSource, read_bytes

MAX_MAP_BYTES: Final = 8_000_000  # painted tile layers are bulky, though they are never unpacked
TILED_ENDINGS: Final = (".tmx", ".tsx", ".tsj", ".tx")
MAX_COORDINATE: Final = 1_000_000


class Tag(Element):
    file: Path
    line: int
    folder: str  # of its file, inside the data folder: where its relative paths start

    def error(self, problem: str) -> ContentError:
        return ContentError(self.file, self.line, problem)

    def children(self, path: str = "*") -> list["Tag"]:
        return [child for child in self.findall(path) if isinstance(child, Tag)]

    def number(self, name: str, default: float = 0.0, limit: float = MAX_COORDINATE) -> float:
        text = self.get(name)
        try:
            value = default if text is None else float(text)
        except ValueError:
            value = math.nan
        if not abs(value) <= limit:
            wanted = f"a number within ±{limit:,.0f}"
            raise self.error(f"{name} of <{self.tag}> must be {wanted}, not {quote(text or '')}")
        return value

    def whole(self, name: str) -> int:
        """An id. Those of tiles carry flags in their highest bits."""
        return int(self.number(name, limit=2**32))

    def reference(self, name: str, source: DataSource, shared: str | None = None) -> str:
        """The data file that an attribute names, so that an overlay can take its place.

        A map that was copied away from its tileset finds it, and its pictures, in `shared`.
        """
        given = self.get(name, "").replace("\\", "/")
        inside = posixpath.normpath(posixpath.join(self.folder, given))
        if shared and not source.exists(inside):
            parts = [part for part in given.split("/") if part != ".."][-MAX_DEPTH:]
            tails = ("/".join([shared, *parts[start:]]) for start in range(len(parts)))
            inside = next(filter(source.exists, tails), inside)
        if not inside.startswith(("..", "/")) and ":" not in inside:
            return inside
        # "Save as" into a mod folder leaves Tiled's paths pointing back at the installed files.
        far = Path(posixpath.normpath((self.file.absolute().parent / given).as_posix()))
        for root in (*source.overlays, DATA):
            if far.is_relative_to(root.absolute()):
                return far.relative_to(root.absolute()).as_posix()
        raise self.error(f"{quote(given)} is outside the data folder; keep it beside the map")


def open_tags(source: DataSource, name: str, root: str) -> Tag:
    """A map, tileset or template, whose outermost tag must be `root`."""
    path = source.find(name)
    # The text is decoded already, and a declaration after a blank line would be an error.
    text = re.sub(r"\A(\s*)<\?xml[^>\n]*>", r"\1", decode(read_bytes(path, MAX_MAP_BYTES), path))
    if not text.strip():
        raise ContentError(path, 1, "the file is empty")
    builder = _Builder(path, posixpath.dirname(name))
    if text.startswith("{") and root == "tileset":
        return builder.tileset_from_json(text)
    if text.startswith("{"):
        raise ContentError(path, 1, f"is JSON; save this {root} in Tiled's XML format")
    tag = builder.parse(text)
    if tag.tag != root:
        raise tag.error(f"expected a Tiled <{root}>, not {quote(tag.tag)}")
    return tag


def set_property(owner: Element, name: str, value: str) -> None:
    properties = owner.find("properties")
    if properties is None:
        properties = SubElement(owner, "properties")
    SubElement(properties, "property", name=name, value=value)


class _Builder:
    def __init__(self, file: Path, folder: str) -> None:
        self._file, self._folder = file, folder
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._open = [self._tag("file", {})]
        self._depth = self._count = 0

    def parse(self, text: str) -> Tag:
        parser = self._parser
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = self._doctype
        try:
            parser.Parse(text, True)
        except expat.ExpatError as error:
            problem = f"not valid XML: {expat.ErrorString(error.code)}"
            raise ContentError(self._file, error.lineno, problem) from None
        return self._open[0].children()[0]

    def tileset_from_json(self, text: str) -> Tag:
        """The same tags that the tileset would have as XML."""

        def tag_of(kind: str, fields: dict[str, object]) -> Tag:
            plain = {k: v for k, v in fields.items() if isinstance(v, str | int | float)}
            spelt = {k: v if isinstance(v, str) else json.dumps(v) for k, v in plain.items()}
            return self._tag(kind, spelt)

        try:
            fields = json.loads(text)
            tileset = tag_of("tileset", fields)
            tileset.append(tag_of("tileoffset", fields.get("tileoffset", {})))
            for entry in fields.get("tiles", ())[:MAX_VALUES]:
                tile, properties = tag_of("tile", entry), tag_of("properties", {})
                properties.extend([tag_of("property", p) for p in entry.get("properties", ())])
                tile.append(properties)
                if "image" in entry:
                    size = {side: entry.get(f"image{side}") for side in ("width", "height")}
                    tile.append(tag_of("image", {"source": entry["image"], **size}))
                tileset.append(tile)
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise ContentError(self._file, 0, "is not a tileset that Tiled saved") from None
        return tileset

    def _tag(self, name: str, attributes: dict[str, str]) -> Tag:
        tag = Tag(name, attributes)
        tag.file, tag.line, tag.folder = self._file, self._parser.CurrentLineNumber, self._folder
        return tag

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise self._tag(name, {}).error(f"is nested more than {MAX_DEPTH} levels deep")
        if self._open[-1].tag == "layer":  # painted tiles play no part, in any format
            return
        tag = self._tag(name, attributes)
        self._count += 1
        if self._count > MAX_VALUES:
            raise tag.error(f"holds more than {MAX_VALUES:,} tags")
        self._open[-1].append(tag)
        self._open.append(tag)

    def _end(self, name: str) -> None:
        if self._depth == len(self._open) - 1:
            self._open.pop()
        self._depth -= 1

    def _text(self, text: str) -> None:
        if (tag := self._open[-1]).tag == "property":
            tag.text = (tag.text or "") + text

    def _doctype(self, name: str, system: str | None, public: str | None, subset: int) -> None:
        # Old versions of Tiled named a DTD, which is never fetched. Entities could be a bomb.
        if subset:
            raise self._tag(name, {}).error("declares entities of its own, which Tiled never does")
