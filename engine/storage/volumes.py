"""Reads the games out of a statistics file of any size, and in any state of repair."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from sys import intern
from typing import Any, Final

from engine.content.errors import ContentError
from engine.content.records import plain_to_record
from engine.storage.documents import FORMAT, TooNewError, parse_json
from engine.storage.files import read_file
from engine.storage.salvage import Loss
from engine.storage.statistics import FinishedGame

# An object with no object in it. The bounds keep a stray quote from swallowing what follows.
_ENTRY: Final = re.compile(r'\{(?:[^{}"]++|"[^"\\]*+(?:\\.[^"\\]*+)*+"){1,60}+\}')
_FORMAT: Final = re.compile(r'"format"\s*:\s*(\d{1,9})')
_FIRST_KEY: Final = re.compile(r'\{\s*"id"')
_SEAM: Final = re.compile(rf"\}}\s*,\s*(?={_FIRST_KEY.pattern})")
_STRETCH: Final = 50_000  # letters parsed at once
_USUAL: Final = ("id", "game", "level", "seats", "won", "seconds", "finished", "rivals")


def games_in(path: Path) -> Iterator[FinishedGame]:
    """Every whole entry. Raises `ContentError` if the file is unreadable, or too new."""
    text = _text(read_file(path) or b"")
    _check_format(text[:200], path)
    for entries in map(_entries, _stretches(text)):
        yield from filter(None, (_game(plain, path) for plain in entries if type(plain) is dict))


def check_volume(path: Path) -> None:
    """Raises `ContentError` for the first thing that `games_in` would pass over."""
    _, body = parse_json(_text(read_file(path) or b""), path, "statistics")
    if not isinstance(entries := body.get("games", []), list):
        raise ContentError(path, 0, "games: expected a list")
    for index, plain in enumerate(entries):
        if not (isinstance(plain, dict) and _game(plain, path)):
            try:
                plain_to_record(FinishedGame, plain, path)
            except ContentError as fault:
                raise Loss(("games", str(index)), fault).named() from None


def check_format(path: Path) -> None:
    _check_format(_text(read_file(path, 400) or b""), path)


def _text(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), errors="replace")


def _check_format(start: str, path: Path) -> None:
    if (found := _FORMAT.search(start)) and int(found[1]) > FORMAT:
        raise TooNewError(path, 0, f"is in format {found[1]}, from a newer Nova Table")


def _stretches(text: str) -> Iterator[str]:
    """Cut between entries, so that damage is local and the window's thread gets its turns."""
    start = 0
    while seam := _SEAM.search(text, start + _STRETCH):
        yield text[start : seam.start() + 1]
        start = seam.end()
    yield text[start:]


def _entries(stretch: str) -> list[Any]:
    if _FIRST_KEY.match(stretch):
        with suppress(ValueError, RecursionError):
            return list(json.loads(f"[{stretch}]"))
    entries = []
    for found in _ENTRY.finditer(stretch):
        with suppress(ValueError, RecursionError):
            entries.append(json.loads(found[0]))
    return entries


def _game(plain: dict[str, Any], path: Path) -> FinishedGame | None:
    """An entry just as the program writes it skips the general reader, which is far slower."""
    if tuple(plain) in (_USUAL, _USUAL[:-1]):
        name, game, level, seats, won, seconds, finished, *_ = plain.values()
        rivals = plain.get("rivals", [])
        if (
            type(name) is type(game) is type(level) is str
            and type(seats) is int
            and type(won) is bool
            and type(seconds) is type(finished) is float
            and 1 <= seats <= 99
            and 0 <= seconds <= 1e12
            and 0 <= finished <= 1e11
            and type(rivals) is list
            and (not rivals or all(type(rival) is str for rival in rivals))
        ):
            game, level, met = intern(game), intern(level), tuple(map(intern, rivals))
            return FinishedGame(name, game, level, seats, won, seconds, finished, met)
    with suppress(ContentError):
        return plain_to_record(FinishedGame, plain, path)
    return None
