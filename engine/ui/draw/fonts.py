"""Sets text in the bundled faces, with a system face for any letter that they lack."""

import re
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Final

import pygame
import pygame.freetype

from engine.content.source import ASSETS
from engine.text.line_breaks import breadth, unbreakable
from engine.ui.theme import Face

MIN_PIXELS: Final = 12
LEADING: Final = 1.28
# Text that is too wide at the smallest size is narrowed, by so much at most, before it is cut.
_NARROWINGS: Final = (1.1, 1.2, 1.3, 1.4)

_FILES: Final[dict[Face, str]] = {
    "title": str(ASSETS / "fonts/FjallaOne-Regular.ttf"),
    "regular": str(ASSETS / "fonts/Lato-Regular.ttf"),
    "bold": str(ASSETS / "fonts/Lato-Bold.ttf"),
    "black": str(ASSETS / "fonts/Lato-Black.ttf"),
}
# For the letters that a face lacks, in order. `.tools/cut_fonts.py` makes the cuts.
_STAND_INS: Final[dict[Face, tuple[str, ...]]] = {
    "title": ("Title-Cyrillic.ttf", "Lato-Bold.ttf", "Title-Chinese.ttf", "Bold-Chinese.otf"),
    "regular": ("Lato-Bold.ttf",),
    "bold": ("Bold-Chinese.otf",),
    "black": ("Lato-Bold.ttf", "Bold-Chinese.otf"),
}
_LAST_STAND_IN: Final = "Regular-Chinese.otf"
_LONE_NUMBER: Final = re.compile(r"\d+\.")  # too little for a last line, as in "column 3."
_NO_BREAK: Final = "\xa0"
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


def bundled_file(letter: str, face: Face) -> str | None:
    files = _files_of(face, breadth(letter) > 1)
    return next((path for path in files if _has(letter, path)), None)


@lru_cache
def _files_of(face: Face, chinese: bool) -> tuple[str, ...]:
    """No more than need be asked: `freetype` keeps two files open, and is slow to open a third."""
    others = (str(ASSETS / "fonts" / name) for name in (*_STAND_INS[face], _LAST_STAND_IN))
    files = _FILES[face], *others
    return tuple(path for path in files if not chinese or Path(path).stem.endswith("Chinese"))


def _has(letter: str, path: str | None) -> bool:
    return path is not None and _prober(path).get_metrics(letter)[0] is not None


@lru_cache(maxsize=8192)
def _file_for(letter: str, face: Face) -> str | None:
    system = (path for path in map(pygame.font.match_font, _SYSTEM_FACES) if _has(letter, path))
    return bundled_file(letter, face) or next(system, None)


def forget_sizes() -> None:
    """An open font holds a fifth of a megabyte, and another window wants other sizes."""
    for cached in (_font, _advance, _rise, _rendered, width):
        cached.cache_clear()


def can_show(letter: str) -> bool:
    return letter.isprintable() and _file_for(letter, "regular") is not None


def _runs(text: str, face: Face, pixels: int, spaced: bool) -> list[tuple[pygame.font.Font, str]]:
    if text.isascii() and text.isprintable() and not spaced:
        # Word by word, since kerning across a space all but closes it at small sizes.
        return [(_font(_FILES[face], pixels), run) for run in re.split("( )", text) if run]
    letters = [letter if can_show(letter) else "?" for letter in text.replace(_NO_BREAK, " ")]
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
            onto.blit(_rendered(font, run, colour), (x, baseline - _rise(font, run)))
        x += advance + round(spacing * pixels)


def draw_narrowed(
    onto: pygame.Surface,
    text: str,
    start_of_baseline: tuple[int, int],
    face: Face,
    pixels: int,
    colour: str,
    spacing: float,
    room: int,
) -> None:
    """For a line that `fit` has left wider than its room."""
    x, baseline = start_of_baseline
    line = pygame.Surface((width(text, face, pixels, spacing), 2 * pixels), pygame.SRCALPHA)
    line.fill(f"{colour[:7]}00")  # or its edges would darken as they are blended
    draw(line, text, (0, rise := pixels * 3 // 2), face, pixels, colour, spacing)
    onto.blit(pygame.transform.smoothscale(line, (room, line.height)), (x, baseline - rise))


@lru_cache(maxsize=4096)
def _advance(font: pygame.font.Font, run: str) -> int:
    return font.size(run)[0]


@lru_cache(maxsize=4096)
def _rise(font: pygame.font.Font, run: str) -> int:
    """A picture is taller than its font where an accent stands on a capital."""
    tops = () if run.isascii() else (glyph[3] for glyph in font.metrics(run) if glyph)
    return max((font.get_ascent(), *tops))


@lru_cache(maxsize=512)
def _rendered(font: pygame.font.Font, run: str, colour: str) -> pygame.Surface:
    return font.render(run, True, colour)


def wrap(text: str, room: int, face: Face, pixels: int, spacing: float = 0) -> list[str]:
    """A word that is wider than the room gets a line of its own."""
    lines = [""]
    for part in unbreakable(text):
        if lines[-1] and width((lines[-1] + part).rstrip(" "), face, pixels, spacing) > room:
            lines.append(part)
        else:
            lines[-1] += part
    if len(lines) > 1 and _LONE_NUMBER.fullmatch(lines[-1]):
        *kept, word = unbreakable(lines[-2])
        if kept and width(word + lines[-1], face, pixels, spacing) <= room:
            lines[-2:] = "".join(kept), word + lines[-1]
    return [line.rstrip(" ") for line in lines]


def fit(
    text: str,
    room: tuple[int, int],
    face: Face,
    pixels: int,
    spacing: float,
    most_lines: int,
    least: int = MIN_PIXELS,
) -> tuple[int, list[str], bool]:
    """The largest size at which the text fits, its lines, and whether it still had to be cut.

    What does not fit at the smallest size may take one more line, if there is the height for it,
    and its lines may be somewhat too wide: those are for `draw_narrowed`.
    """
    across, down = room
    smallest = max(least, pixels // 2)
    for size in range(max(pixels, smallest), smallest - 1, -1):
        first = cap_height(face, size) + size * 0.2
        count = min(most_lines, max(1, 1 + int((down - first) / (size * LEADING))))
        lines = wrap(text, across, face, size, spacing) if count > 1 else [text]
        narrow = all(width(line, face, size, spacing) <= across for line in lines)
        if narrow and len(lines) <= count and (first <= down or size == smallest):
            return size, lines, False
    count = min(most_lines + 1, max(1, 1 + int((down - first) / (smallest * LEADING))))
    for wider in (int(across * narrowing) for narrowing in _NARROWINGS):
        lines = wrap(text, wider, face, smallest, spacing)
        narrow = all(width(line, face, smallest, spacing) <= wider for line in lines)
        if narrow and len(lines) <= count:
            return smallest, lines, False
    wider = int(across * _NARROWINGS[0])
    lines = wrap(text, wider, face, smallest, spacing)
    if len(lines) > (count := min(count, most_lines)):
        kept = sum(map(len, map(unbreakable, lines[: count - 1])))
        lines[count - 1 :] = ["".join(unbreakable(text)[kept:])]
    return smallest, [_shortened(line, wider, face, smallest, spacing) for line in lines], True


def _shortened(line: str, room: int, face: Face, pixels: int, spacing: float) -> str:
    shown, line = line, line[: room // 2]
    while line and width(shown, face, pixels, spacing) > room:
        line = line[:-1].rstrip()
        shown = f"{line}…"
    return shown
