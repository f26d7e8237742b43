"""The colours that stand in for the palette's at the high-contrast table."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from engine.ui import theme

BLACK: Final = "#000000"
WHITE: Final = "#FFFFFF"
OUTLINE: Final = "#D4D4D4"
FAINT: Final = "#8C8C8C"  # an empty place, or a picture of what belongs there
ENOUGH: Final = 7  # for text: WCAG's level AAA
ENOUGH_IF_LARGE: Final = 4.5
LARGE: Final = 24  # pixels
_RAISED: Final = "#262626"
_NIGHT: Final = 0.06  # a blue that is no lighter than this is part of the table
_MIDDLE: Final = 0.18  # black and white stand out equally from this


@lru_cache(maxsize=512)
def luminance(colour: str) -> float:
    """As WCAG 2 defines it."""
    shares = (channel / 255 for channel in theme.channels(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def ratio(one: str, other: str) -> float:
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def is_night(colour: str) -> bool:
    red, green, blue = theme.channels(colour)
    return luminance(colour) < _NIGHT and red <= green + 4 and green < blue


@lru_cache(maxsize=512)
def fill(colour: str) -> str:
    """The table goes black and card stock white. The rest part from the middle, keeping their
    hues, until black or white text stands out from them."""
    solid, opacity = colour[:7], colour[7:]
    if solid == theme.BUTTON:
        return _RAISED + opacity
    if solid == theme.LINE:
        return FAINT + opacity
    if is_night(solid):
        return BLACK + opacity
    if solid in (theme.CARD, theme.HIGHLIGHT):
        return WHITE + opacity
    return colour if opacity else _apart_from(BLACK if _is_light(solid) else WHITE, solid)


@lru_cache(maxsize=512)
def line(colour: str) -> str:
    if colour[:7] == theme.INK:
        return BLACK + colour[7:]
    return OUTLINE if is_night(colour) or colour == theme.LINE else fill(colour)


@lru_cache(maxsize=512)
def mark(colour: str, ground: str | None = None) -> str:
    """For an icon or a silhouette."""
    if ground and colour in (theme.CARD, theme.HIGHLIGHT):
        return ink(colour, ground)
    return FAINT if is_night(colour) and colour[:7] not in (theme.INK, theme.BAR) else fill(colour)


@lru_cache(maxsize=1024)
def ink(colour: str, ground: str | None) -> str:
    """For text on that ground. Where none is known, light text is on the table, dark on a card."""
    colour = colour[:7]
    if ground is None:
        faint = colour != theme.INK and is_night(colour)  # a watermark on the table
        ground = _RAISED if faint or _is_light(colour) else theme.SHADE
    if colour in (theme.INK, theme.SOFT_INK, theme.CARD, theme.HIGHLIGHT, theme.QUIET):
        return BLACK if _is_light(ground) else WHITE
    return _apart_from(ground, colour)


def stands_out(colour: str, grounds: Iterable[str], pixels: int) -> bool:
    needed = ENOUGH_IF_LARGE if pixels >= LARGE else ENOUGH
    return all(ratio(colour, ground) >= needed for ground in grounds)


def _is_light(colour: str) -> bool:
    return luminance(colour) > _MIDDLE


def _apart_from(ground: str, colour: str) -> str:
    end = BLACK if _is_light(ground) else WHITE
    shades = (theme.mix(colour, end, step / 20) for step in range(20))
    return next((shade for shade in shades if ratio(shade, ground) >= ENOUGH), end)
