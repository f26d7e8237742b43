"""What keeps a picture from being drawn whole."""

import io

import pytest
from PIL import Image

from engine.content.pictures import find_flaw
from engine.content.source import ASSETS, DATA


def svg(body):
    return f'<svg viewBox="0 0 9 9">\n{body}\n</svg>'.encode()


def bitmap(kind, size=(90, 60)):
    file = io.BytesIO()
    Image.effect_noise(size, 50).save(file, kind)
    return file.getvalue()


PARTLY_DRAWN = {
    "cut short": svg('<path d="M0 0L9'),
    "mismatched tag": svg("<g><path/></svg>"),
    "<text>": svg("<text>7</text>"),
    "<use>": svg('<use href="#a"/>'),
    "<image>": svg('<image href="a.png"/>'),
    "a filter": svg('<g style="opacity:1;filter:url(#blur)"/>'),
    "a clip-path": svg('<g clip-path="url(#c)"/>'),
    "colour 'gold'": svg("<style>.a { fill: gold }</style>"),
    "colour '#11223344'": svg('<path stroke="#11223344"/>'),
    "'dots', which is no gradient": svg('<pattern id="dots"/><path fill="url(#dots)"/>'),
    "drawn flat": svg('<linearGradient x1="0" x2="1"/>'),
}


@pytest.mark.parametrize("message", PARTLY_DRAWN)
def test_an_svg_that_is_drawn_in_part_is_named_with_the_line(message):
    flaw = find_flaw(PARTLY_DRAWN[message], ".svg")
    assert message in flaw.problem
    assert flaw.effect == "part"
    assert flaw.line in (2, 3)


def test_what_editors_add_to_an_svg_is_no_flaw():
    body = (
        '<metadata><rdf:RDF>Zoë</rdf:RDF></metadata><defs><filter id="unused"/>'
        '<linearGradient id="g" x2="100%"/></defs>'
        "<path style=\"fill:url('#g');fill-opacity:.5;stroke:none;marker-end:none\"/>"
    )
    assert find_flaw(b'\xef\xbb\xbf\n<?xml version="1.0"?>\n' + svg(body), ".SVG") is None


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_bitmap_must_be_whole_and_within_the_limit(kind):
    whole = bitmap(kind)
    assert find_flaw(whole, ".png") is None
    assert {find_flaw(whole[:end], ".png").effect for end in (0, 9, 30, 900)} == {"unreadable"}
    assert find_flaw(bitmap(kind, (4097, 1)), ".png").effect == "refused"


def test_every_installed_picture_is_drawn_whole():
    pictures = [*ASSETS.rglob("*.svg"), *DATA.rglob("*.svg")]
    assert pictures
    assert {p.name: flaw for p in pictures if (flaw := find_flaw(p.read_bytes(), ".svg"))} == {}
