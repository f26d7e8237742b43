"""The palette and the type. A colour is `#rrggbb` or `#rrggbbaa`."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

TABLE: Final = "#15204A"
BAR: Final = "#0C1330"
PANEL: Final = "#1E2C5E"
WELL: Final = "#111A3E"
BUTTON: Final = "#2B3C78"
LINE: Final = "#3A4C8A"

CARD: Final = "#FAF0D9"
HIGHLIGHT: Final = "#FFFBF0"
SHADE: Final = "#E3CDA4"
INK: Final = "#171B3C"
SOFT_INK: Final = "#535A80"
QUIET: Final = "#AEBCE4"
DISABLED: Final = "#8391C0"

GOLD: Final = "#FBC140"  # your move
MINT: Final = "#7CF5D6"  # a legal target
WARNING: Final = "#FA9A6B"
TEAL: Final = "#2DBBA8"
RED: Final = "#EE5A40"

CARD_ASPECT: Final = 100 / 140

Face = Literal["title", "regular", "bold", "black"]


class Style(NamedTuple):
    face: Face
    size: float
    colour: str = CARD
    spacing: float = 0  # between letters, as a share of the size
    capitals: bool = False

    def ink(self, colour: str) -> "Style":
        return Style(self.face, self.size, colour, self.spacing, self.capitals)

    def sized(self, size: float) -> "Style":
        return Style(self.face, size, self.colour, self.spacing, self.capitals)

    def in_capitals(self) -> "Style":
        return self._replace(capitals=True)


TITLE: Final = Style("title", 34, spacing=0.03)
FIGURE: Final = Style("title", 26)
BODY: Final = Style("regular", 16)
STRONG: Final = Style("bold", 15)
NAME: Final = Style("black", 15)
SMALL: Final = Style("regular", 13, QUIET)
CAPTION: Final = Style("bold", 12, QUIET, spacing=0.08, capitals=True)


def channels(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour[1:7])
    return red, green, blue


@lru_cache(maxsize=512)
def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02X}" for a, b in pairs)


def faded(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(255 * opacity):02X}"


def readable_on(colour: str) -> str:
    red, green, blue = channels(colour)
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else HIGHLIGHT
