"""Whatever Tiled saves is read alike, and whatever is broken or huge is refused by line."""

import json
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.content.errors import ContentError
from engine.content.source import ROOT, DataSource
from engine.content.tiled.objects import read_map

TILE = '<tile id="3" type="rock"><image width="40" height="20" source="art/rock.svg"/></tile>'
TILESET = f'<tileset name="rocks">{TILE}</tileset>'
EXTERNAL = '<tileset firstgid="5" source="rocks.tsx"/>'
ROCK = '<object id="7" name="Rock" gid="8" x="100" y="60" width="40" height="20"/>'
ANSWER = (7, "Rock", "rock", 120, 50, 40, 20, "toy/art/rock.svg")


def layer(objects=ROCK, extra=""):
    return f"<objectgroup {extra}>{objects}</objectgroup>"


def tmx(*parts, tileset=EXTERNAL, extra=""):
    head = f'<map width="30" height="20" tilewidth="10" tileheight="10" {extra}>'
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', head, tileset, *parts, "</map>"])


@pytest.fixture
def read(tmp_path):
    folder = tmp_path / "toy"
    (folder / "art").mkdir(parents=True)
    (folder / "art" / "rock.svg").write_text("<svg></svg>")
    (folder / "rocks.tsx").write_text(TILESET)
    image = {"image": "rock.svg", "imagewidth": 40, "imageheight": 20}
    (folder / "art" / "rocks.tsj").write_text(
        json.dumps({"tiles": [{"id": 3, "type": "rock", **image}]})
    )
    (folder / "art" / "rock.tx").write_text(
        '<template><tileset firstgid="1" source="../rocks.tsx"/>'
        '<object name="Rock" gid="4" width="40" height="20"><properties>'
        '<property name="a" value="1"/><property name="b" value="1"/>'
        "</properties></object></template>"
    )
    (folder / "turned.tx").write_text(
        '<template><tileset firstgid="1" source="rocks.tsx"/>'
        '<object name="Rock" gid="4" rotation="180"/></template>'
    )

    def read(text, encoding="utf-8"):
        (folder / "map.tmx").write_bytes(text.encode(encoding))
        return read_map(DataSource((tmp_path,)), "toy/map.tmx")

    return read


def gist(tiled):
    (o,) = tiled.objects
    return o.id, o.name, o.kind, o.x, o.y, o.width, o.height, o.sprite


def painted(data):
    return f'<layer name="Paint" width="30" height="20">{data}</layer>'


SAVED = {
    "external tileset": tmx(layer()),
    "embedded tileset": tmx(layer(), tileset=f'<tileset firstgid="5">{TILE}</tileset>'),
    "JSON tileset": tmx(layer(), tileset=EXTERNAL.replace("rocks.tsx", "art/rocks.tsj")),
    "Windows paths": tmx(layer(), tileset=EXTERNAL.replace("rocks.tsx", "art\\rocks.tsj")),
    "unused sheet": tmx(
        '<tileset firstgid="99" tilewidth="1" tileheight="1">'
        '<image source="gone.png" width="99999" height="99999"/></tileset>',
        layer(),
    ),
    "zstd layer": tmx(painted('<data encoding="base64" compression="zstd">KLUv</data>'), layer()),
    "XML layer": tmx(painted("<data>" + "<tile/>" * 110_000 + "</data>"), layer()),
    "infinite": tmx(painted("<data><chunk>0</chunk></data>"), layer(), extra='infinite="1"'),
    "empty image layer": tmx('<imagelayer name="Sky"/>', layer()),
    "offsets": tmx(
        '<group offsetx="30.25" offsety="-5">',
        layer(ROCK.replace('x="100" y="60"', 'x="60" y="65"'), 'offsetx="9.75"'),
        "</group>",
    ),
    "template": tmx(layer('<object id="7" template="art/rock.tx" x="100" y="60"/>')),
    "flipped": tmx(layer(ROCK.replace('gid="8"', f'gid="{2**31 + 8}"'))),
    "no size": tmx(layer(ROCK.replace('width="40" height="20"', ""))),
    "centred": tmx(
        layer(ROCK.replace('x="100" y="60"', 'x="120" y="50"')),
        tileset=f'<tileset firstgid="5" objectalignment="center">{TILE}</tileset>',
    ),
    "half turned": tmx(layer(ROCK.replace('x="100" y="60"', 'x="140" y="40" rotation="180"'))),
    "quarter turned": tmx(layer(ROCK.replace('x="100" y="60"', 'x="110" y="30" rotation="90"'))),
    "turned about its middle": tmx(
        layer(ROCK.replace('x="100" y="60"', 'x="120" y="50" rotation="33"')),
        tileset=f'<tileset firstgid="5" objectalignment="center">{TILE}</tileset>',
    ),
    "turned by its template": tmx(layer('<object id="7" template="turned.tx" x="140" y="40"/>')),
    "drawing offset": tmx(
        layer(ROCK.replace('x="100" y="60"', 'x="93" y="64"')),
        tileset=f'<tileset firstgid="5"><tileoffset x="7" y="-4"/>{TILE}</tileset>',
    ),
    "class of Tiled 1.9": tmx(
        layer(), tileset=f'<tileset firstgid="5">{TILE.replace("type", "class")}</tileset>'
    ),
    "old doctype": tmx(layer()).replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map'),
}


@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_reads_alike(read, way):
    assert gist(read(SAVED[way])) == ANSWER


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_map_saved_by_a_text_editor_reads_alike(read, encoding):
    text = "\n" + tmx(layer(ROCK.replace("Rock", "Röck")))
    assert read(text.replace("\n", "\r\n"), encoding).objects[0].name == "Röck"


def test_an_object_overrides_its_template_and_any_property_name_will_do(read):
    (found,) = read(
        tmx(
            layer(
                '<object id="7" type="Big Rock" template="art/rock.tx"><properties>'
                '<property name="B" value="2"/><property name="name" value="x"/>'
                '<property name="list" type="list"><item value="1"/></property>'
                '<property name="next" type="object" value="9"/></properties></object>'
            )
        )
    ).objects
    assert (found.name, found.kind, found.links) == ("Rock", "big_rock", {"next": "9"})
    assert found.values == {"a": "1", "b": "2", "name": "x", "list": ""}


def test_a_shape_is_turned_about_its_top_left_corner(read):
    shape = '<object id="1" x="100" y="60" width="40" height="20" rotation="90"/>'
    (found,) = read(tmx(layer(shape))).objects
    assert (found.x, found.y, found.rotation) == (90, 80, 90)


def test_a_property_of_several_lines_is_read_from_the_text_of_its_tag(read):
    given = '<properties>\n <property name="ore">9\n&amp; more</property>\n</properties>'
    (found,) = read(tmx(layer(f'<object id="1">{given}</object>'))).objects
    assert found.values == {"ore": "9\n& more"}


def test_a_map_in_the_players_folder_finds_the_shared_tileset(read, tmp_path, home):
    (home / "maps/mine").mkdir(parents=True)
    (home / "maps/mine/half.tmx").write_text(tmx(layer()).replace("rocks.tsx", "../../rocks.tsx"))
    source = DataSource((tmp_path,), home)
    assert source.subfolders("~/maps") == ["~/maps/mine"]
    (name,) = source.listing("~/maps/mine", ".tmx")
    assert gist(read_map(source, name, shared="toy")) == ANSWER


def test_image_layers_keep_their_place_in_the_drawing_order(read):
    sky = '<imagelayer offsetx="10" visible="0"><image source="art/rock.svg"/></imagelayer>'
    rock, picture = read(tmx(layer(), sky)).objects
    assert (rock.line, rock.visible) == (4, True)
    assert (picture.x, picture.y, picture.width, picture.visible) == (160, 100, 300, False)


BROKEN = {
    "not valid XML": tmx(layer())[:-3],
    "expected a Tiled <map>": TILESET,
    "the file is empty": "",
    "is JSON": '{"layers": []}',
    "must be orthogonal": tmx(extra='orientation="isometric"'),
    ":4: x of <object> must be a number": tmx(layer(ROCK.replace('"100"', '"nan"'))),
    r":5: 'Rock' \(object 7\) has the same id": tmx(layer(), layer()),
    "'Rock'.* tile 9, which is in no tileset": tmx(layer(ROCK.replace('"8"', '"9"'))),
    "'Rock'.* cut from a sheet": tmx(layer(), tileset='<tileset firstgid="1"><image/></tileset>'),
    ":3: there is no tileset 'toy/gone.tsx'": tmx(tileset=EXTERNAL.replace("rocks", "gone")),
    "there is no template": tmx(layer('<object id="1" template="gone.tx"/>')),
    "expected a Tiled <template>": tmx(layer('<object id="1" template="map.tmx"/>')),
    "outside the data folder": tmx(tileset=EXTERNAL.replace("rocks", "../../rocks")),
    "declares entities": '<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>',
    "nested more than 32": tmx("<group>" * 50_000),
    "more than 100,000 tags": tmx("<a/>" * 100_001),
    "more than 2,000 objects": tmx(layer("<object/>" * 2001)),
    "more than 64 tilesets": tmx(EXTERNAL * 64),
    "larger than 8 MB": tmx(" " * 8_000_000),
}


@pytest.mark.parametrize("message", BROKEN)
def test_a_broken_or_huge_map_is_refused_with_its_cause(read, message):
    with pytest.raises(ContentError, match=f"map.tmx.*{message}"):
        read(BROKEN[message])


@settings(max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    way=st.sampled_from([way for way in SAVED if way != "XML layer"]),
    place=st.integers(0, 99),
    value=st.sampled_from(["", "-1", "0", "1e99", "0.5", "..", "/", "x", "&#9;", "4294967295"]),
)
def test_any_value_in_any_attribute_loads_or_is_refused(read, way, place, value):
    parts = SAVED[way].split('"')
    parts[place % (len(parts) // 2) * 2 + 1] = value
    try:
        tiled = read('"'.join(parts))
    except ContentError as error:
        assert error.problem
    else:
        assert all(abs(found.x) < 1e7 for found in tiled.objects)


def test_pygame_stays_out_until_a_map_is_read():
    check = "import sys, engine.content.tiled.objects; sys.exit('pygame' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], cwd=ROOT, check=True)
