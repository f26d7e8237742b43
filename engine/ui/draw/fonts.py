"""Sets text in the bundled faces, with a system face for any letter that they lack."""

import re
from functools import lru_cache
from itertools import groupby
from typing import Final

import pygame
import pygame.freetype

from engine.content.source import ASSETS
from engine.ui.theme import Face

MIN_PIXELS: Final = 12
LEADING: Final = 1.28

_FILES: Final[dict[Face, str]] = {
    "title": str(ASSETS / "fonts/FjallaOne-Regular.ttf"),
    "regular": str(ASSETS / "fonts/Lato-Regular.ttf"),
    "bold": str(ASSETS / "fonts/Lato-Bold.ttf"),
    "black": str(ASSETS / "fonts/Lato-Black.ttf"),
}
# Faces with wide coverage on Linux, Windows and macOS.
_SYSTEM_FACES: Final = (
    *("notosanscjkjp", "notosanscjksc", "droidsansfallback", "wenquanyimicrohei", "dejavusans"),
    *("notosans", "yugothic", "microsoftyahei", "malgungothic", "segoeui", "hiraginosans"),
    *("pingfangsc", "applesdgothicneo", "arialunicodems"),
)


def start() -> None:
    pygame.font.init()
    pygame.freetype.init()


@lru_cache(maxsize=96)
def _font(path: str, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(path, pixels)


@lru_cache(maxsize=32)
def _prober(path: str) -> pygame.freetype.Font:
    # `pygame.font` claims to have every glyph; only `freetype` owns up to a missing one.
    return pygame.freetype.Font(path, 12)


@lru_cache(maxsize=4096)
def _file_for(letter: str, face: Face) -> str | None:
    def has(path: str | None) -> bool:
        return path is not None and _prober(path).get_metrics(letter)[0] is not None

    for path in (_FILES[face], _FILES["bold"]):
        if has(path):
            return path
    return next(filter(has, map(pygame.font.match_font, _SYSTEM_FACES)), None)


def forget_sizes() -> None:
    """An open font holds a fifth of a megabyte, and another window wants other sizes."""
    for cached in (_font, _advance, _rendered, width):
        cached.cache_clear()


def can_show(letter: str) -> bool:
    return letter.isprintable() and _file_for(letter, "regular") is not None


def _runs(text: str, face: Face, pixels: int, spaced: bool) -> list[tuple[pygame.font.Font, str]]:
    if text.isascii() and text.isprintable() and not spaced:
        # Word by word, since kerning across a space all but closes it at small sizes.
        return [(_font(_FILES[face], pixels), run) for run in re.split("( )", text) if run]
    letters = [letter if can_show(letter) else "?" for letter in text]
    runs = []
    for path, run in groupby(letters, lambda letter: _file_for(letter, face)):
        font = _font(path or _FILES["regular"], pixels)
        runs += [
            (font, part)
            for part in (run if spaced else filter(None, re.split("( )", "".join(run))))
        ]
    return runs


@lru_cache(maxsize=8192)
def width(text: str, face: Face, pixels: int, spacing: float = 0) -> int:
    runs = _runs(text, face, pixels, bool(spacing))
    gaps = round(spacing * pixels) * max(len(runs) - 1, 0)
    return sum(_advance(font, run) for font, run in runs) + gaps


@lru_cache(maxsize=256)
def cap_height(face: Face, pixels: int) -> int:
    (metrics,) = _font(_FILES[face], pixels).metrics("H")
    return metrics[3] if metrics else pixels


def draw(
    onto: pygame.Surface,
    text: str,
    start_of_baseline: tuple[int, int],
    face: Face,
    pixels: int,
    colour: str,
    spacing: float = 0,
) -> None:
    x, baseline = start_of_baseline
    for font, run in _runs(text, face, pixels, bool(spacing)):
        if (advance := _advance(font, run)) and run != " ":
            onto.blit(_rendered(font, run, colour), (x, baseline - font.get_ascent()))
        x += advance + round(spacing * pixels)


@lru_cache(maxsize=4096)
def _advance(font: pygame.font.Font, run: str) -> int:
    return font.size(run)[0]


@lru_cache(maxsize=512)
def _rendered(font: pygame.font.Font, run: str, colour: str) -> pygame.Surface:
    return font.render(run, True, colour)


def wrap(text: str, room: int, face: Face, pixels: int, spacing: float = 0) -> list[str]:
    """Broken at spaces; a word that is wider than the room gets a line of its own."""
    lines = [""]
    for word in text.split(" "):
        longer = f"{lines[-1]} {word}" if lines[-1] else word
        if lines[-1] and width(longer, face, pixels, spacing) > room:
            lines.append(word)
        else:
            lines[-1] = longer
    return lines


def fit(
    text: str,
    room: tuple[int, int],
    face: Face,
    pixels: int,
    spacing: float,
    most_lines: int,
    least: int = MIN_PIXELS,
) -> tuple[int, list[str], bool]:
    """The largest size at which the text fits, its lines, and whether it still had to be cut."""
    across, down = room
    smallest = max(least, pixels // 2)
    for size in range(max(pixels, smallest), smallest - 1, -1):
        first = cap_height(face, size) + size * 0.2
        count = min(most_lines, max(1, 1 + int((down - first) / (size * LEADING))))
        lines = wrap(text, across, face, size, spacing) if count > 1 else [text]
        narrow = all(width(line, face, size, spacing) <= across for line in lines)
        if narrow and len(lines) <= count and (first <= down or size == smallest):
            return size, lines, False
    lines = [*lines[: count - 1], " ".join(lines[count - 1 :])] if len(lines) > count else lines
    return smallest, [_shortened(line, across, face, smallest, spacing) for line in lines], True


def _shortened(line: str, room: int, face: Face, pixels: int, spacing: float) -> str:
    shown, line = line, line[: room // 2]
    while line and width(shown, face, pixels, spacing) > room:
        line = line[:-1].rstrip()
        shown = f"{line}…"
    return shown
