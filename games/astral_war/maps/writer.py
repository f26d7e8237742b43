"""Writes a map's halves as TMX files that Tiled opens."""

import posixpath
from typing import Final
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from games.astral_war.content import CENTRE, GATE, HalfMap, Halves, PieceArt
from games.astral_war.maps.sketch import HEIGHT, WIDTH

TILESET: Final = "bodies.tsx"
_TILE: Final = 10
# As in the tileset, whose tiles are numbered from 1 in a map.
_TILES: Final = (
    "planet-human",
    "planet-alien",
    "asteroid-brown",
    "asteroid-gray",
    "asteroid-yellow",
    "asteroid-centre",
)


def as_tmx(pieces: PieceArt, halves: Halves, index: int, shared: str = "") -> bytes:
    """One half of a sketched map. `shared` leads from its folder to the tileset and `pictures`."""
    half = halves[index]
    sheet = {"width": WIDTH // _TILE, "height": HEIGHT // _TILE, "infinite": 0}
    root = _tag(None, "map", version="1.8", orientation="orthogonal", **sheet)
    root.attrib |= {"tilewidth": str(_TILE), "tileheight": str(_TILE), "backgroundcolor": "#0c1330"}
    root.set("nextlayerid", str(len(half.pictures) + 3))
    root.set("nextobjectid", str(len(half.bodies) + len(half.gates) + 1))
    _tag(root, "tileset", firstgid=1, source=shared + TILESET)
    for number, picture in enumerate(half.pictures, 3):
        layer = _tag(root, "imagelayer", id=number, name="Backdrop", locked=1)
        file = f"{shared}pictures/{posixpath.basename(picture.sprite)}"
        _tag(layer, "image", source=file, width=picture.width, height=picture.height)
    _add_bodies(_tag(root, "objectgroup", id=1, name="Bodies"), pieces, half)
    gates, other = _tag(root, "objectgroup", id=2, name="Gates"), halves[1 - index]
    for number, (name, place) in enumerate(half.gates.items(), len(half.bodies) + 1):
        near, far = half.bodies[place], other.bodies[other.gates[name]]
        at = _on_the_sheet((near.x + far.x) / 2, (near.y + far.y) / 2)
        _tag(_tag(gates, "object", id=number, name=name, type=GATE, **at), "point")
    indent(root, " ")
    written: bytes = tostring(root, "UTF-8", xml_declaration=True)
    return written + b"\n"


def _add_bodies(layer: Element, pieces: PieceArt, half: HalfMap) -> None:
    gates = [(place, len(half.bodies) + n) for n, place in enumerate(half.gates.values())]
    for place, body in enumerate(half.bodies):
        tile = _TILES.index(posixpath.basename(body.sprite).removesuffix(".svg")) + 1
        box = {**_on_the_sheet(body.x, body.y), "width": body.size, "height": body.size}
        found = _tag(layer, "object", id=place + 1, name=body.name, gid=tile, **box)
        ends = [end for start, end in (*half.lanes, *gates) if start == place]
        values = [(f"lane{n}", "object", end + 1) for n, end in enumerate(ends, 1)]
        has_a_say = body.class_ == CENTRE and half.centre_minerals is not None
        if has_a_say or body.minerals != pieces.classes[body.class_].minerals:
            values.append(("minerals", "int", body.minerals))
        if values:
            properties = _tag(found, "properties")
            for name, kind, value in values:
                _tag(properties, "property", name=name, type=kind, value=value)


def _on_the_sheet(x: float, y: float) -> dict[str, float]:
    return {"x": x + WIDTH / 2, "y": y + HEIGHT / 2}


def _tag(parent: Element | None, tag: str, /, **values: str | float) -> Element:
    spelt = {
        key: value if isinstance(value, str) else f"{value:g}" for key, value in values.items()
    }
    return Element(tag, spelt) if parent is None else SubElement(parent, tag, spelt)
