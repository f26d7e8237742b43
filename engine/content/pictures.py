"""Says what would keep a picture from being drawn whole, without needing a window."""

import io
import re
import warnings
from collections.abc import Iterator
from typing import Final, Literal, NamedTuple
from xml.parsers import expat

from engine.content.errors import quote

PICTURE_ENDINGS: Final = (".svg", ".png", ".jpg", ".jpeg")
MAX_PICTURE_BYTES: Final = 8_000_000
MAX_PICTURE_SIDE: Final = 4096

# What SDL's rasteriser leaves out or gets wrong without a word, and what to do in its place.
_UNDRAWN_TAGS: Final = {
    "text": "convert the text to paths",
    "flowRoot": "convert the text to paths",
    "use": "unlink the clones",
    "image": "save the picture as a PNG",
    "foreignObject": "save the picture as a PNG",
}
_IGNORED_EFFECTS: Final = ("clip-path", "mask", "filter", "marker-start", "marker-end")
_PAINTS: Final = ("fill", "stroke", "stop-color")
_KNOWN_PAINT: Final = re.compile(
    r"#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|rgb\(.*|url\(.*|none|inherit|"
    r"|black|white|gr[ae]y|red|green|blue|yellow|cyan|magenta"
)
_DECLARATION: Final = re.compile(r"(?<![\w-])([a-z-]{4,12})\s*:\s*([^;{}]*)")


class Flaw(NamedTuple):
    """A picture is drawn in `part`, is `unreadable`, or is `refused` as past a limit."""

    problem: str
    effect: Literal["part", "unreadable", "refused"] = "part"
    line: int = 0


def find_flaw(data: bytes, ending: str) -> Flaw | None:
    return _svg_flaw(data) if ending.lower() == ".svg" else _bitmap_flaw(data)


def _bitmap_flaw(data: bytes) -> Flaw | None:
    from PIL import Image, UnidentifiedImageError  # late: only mods have bitmaps

    too_large = Flaw(f"is more than {MAX_PICTURE_SIDE} pixels wide or high", "refused")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            if max(picture.size) > MAX_PICTURE_SIDE:
                return too_large
            picture.draft(None, (1, 1))  # a JPEG is then decoded at an eighth of its size
            picture.verify() if picture.format == "PNG" else picture.load()
    except Image.DecompressionBombError:
        return too_large
    except UnidentifiedImageError:
        return Flaw("is not a PNG or JPEG picture; export it as one", "unreadable")
    except (OSError, SyntaxError, ValueError, IndexError):
        return Flaw("is cut short or damaged; export it again", "unreadable")
    return None


def _svg_flaw(data: bytes) -> Flaw | None:
    if b"<svg" not in data:
        return Flaw("is not an SVG picture; export it as plain SVG, in UTF-8", "unreadable")
    try:
        return next(_Drawing(data).flaws(), None)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        return Flaw(f"is cut short or damaged ({cause}), so part is missing", line=error.lineno)


class _Drawing:
    """An SVG file's tags and style rules, each with its line."""

    def __init__(self, data: bytes) -> None:
        self._tags: list[tuple[str, dict[str, str], int]] = []
        self._styles: list[tuple[str, int]] = []
        # The rasteriser takes any bytes, and blank lines before the declaration.
        self._parser = expat.ParserCreate("iso-8859-1")
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.CharacterDataHandler = self._text
        self._parser.Parse(
            re.sub(rb"\A(?:\xef\xbb\xbf)?(\s*)(<\?xml[^>\n]*>)?", rb"\1", data), True
        )

    def flaws(self) -> Iterator[Flaw]:
        gradients = {given.get("id") for name, given, _ in self._tags if name.endswith("Gradient")}
        for name, given, line in self._tags:
            if name in _UNDRAWN_TAGS:
                yield Flaw(f"has <{name}>, which is not drawn; {_UNDRAWN_TAGS[name]}", line=line)
            if name.endswith("Gradient") and _runs_in_fractions(given):
                yield Flaw("has a gradient that is drawn flat; write 100% for 1", line=line)
        declared = [(k, v, line) for _, given, line in self._tags for k, v in given.items()]
        declared += [(k, v, n) for text, n in self._styles for k, v in _DECLARATION.findall(text)]
        for key, value, line in declared:
            if problem := _declaration_problem(key, value.strip(), gradients):
                yield Flaw(problem, line=line)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._tags.append((name, attributes, self._parser.CurrentLineNumber))
        self._styles.append((attributes.get("style", ""), self._parser.CurrentLineNumber))

    def _text(self, text: str) -> None:
        name, _, line = self._tags[-1]
        if name == "style":
            self._styles.append((text, line))


def _runs_in_fractions(gradient: dict[str, str]) -> bool:
    ends = (gradient.get(key, "") for key in ("x1", "y1", "x2", "y2", "cx", "cy", "r"))
    fractions = any(re.fullmatch(r"1(\.0*)?|0?\.0*[1-9]\d*", end) for end in ends)
    return fractions and gradient.get("gradientUnits") != "userSpaceOnUse"


def _declaration_problem(key: str, value: str, gradients: set[str | None]) -> str | None:
    if key in _IGNORED_EFFECTS and value != "none":
        return f"has a {key}, which is ignored; flatten it, or save the picture as a PNG"
    if key not in _PAINTS:
        return None
    if not _KNOWN_PAINT.fullmatch(value):
        return f"has the colour {quote(value)}, which is drawn wrongly; write it as #rrggbb"
    if (link := re.match(r"url\(\W*([^'\")]*)", value)) and link[1] not in gradients:
        return f"is painted with {quote(link[1])}, which is no gradient and is not drawn"
    return None
