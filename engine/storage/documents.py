"""Versioned JSON files, and what happens to one that cannot be read."""

import json
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, Final, NamedTuple, TypeVar

from engine.content.errors import ContentError, UnreachableError
from engine.content.nodes import decode
from engine.content.source import read_bytes
from engine.storage.files import previous_copy

T = TypeVar("T")
Document = dict[str, Any]

FORMAT: Final = 1
MAX_BYTES: Final = 8_000_000
MAX_VALUES: Final = 500_000


class TooNewError(ContentError):
    """A later release wrote the file, so it must be left exactly as it is."""


class Notice(NamedTuple):
    """Something that the player must be told; `key` is under `storage` in the table's words."""

    key: str
    facts: dict[str, object]


Report = Callable[[Notice], None]


def encode(kind: str, body: Document) -> bytes:
    return json.dumps({"novatable": kind, "format": FORMAT, **body}, separators=(",", ":")).encode()


def read_document(path: Path, kind: str | None = None) -> Document:
    text = decode(read_bytes(path, MAX_BYTES), path)
    if not text.strip():
        raise ContentError(path, 0, "the file is empty")
    # Counted in the text, before any of them takes up memory.
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        raise ContentError(path, 0, f"holds more than {MAX_VALUES:,} values")
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise ContentError(path, error.lineno, f"is cut short, or not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise ContentError(path, 0, "is nested too deeply, or holds too long a number") from None
    stated = document.get("novatable") if isinstance(document, dict) else None
    if not isinstance(stated, str) or stated != (kind or stated):
        raise ContentError(path, 0, f"is not a Nova Table {kind or 'file'}")
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise ContentError(path, 0, "does not say which format it is in")
    if version > FORMAT:
        raise TooNewError(path, 0, f"is in format {version}, from a newer Nova Table")
    return dict(document)


def body_of(document: Document) -> Document:
    return {key: value for key, value in document.items() if key not in ("novatable", "format")}


def recover(path: Path, read: Callable[[Path], T], report: Report) -> T | None:
    """The file, or else its previous copy. A damaged one is set aside, never overwritten."""
    damage: list[tuple[ContentError, Path]] = []
    value = None
    for candidate in (path, previous_copy(path)):
        try:
            if candidate.exists():
                value = read(candidate)
                break
        except TooNewError:
            raise
        except UnreachableError as error:
            # If it has gone, another copy of the program is just replacing it.
            if error.__cause__ and not isinstance(error.__cause__, FileNotFoundError):
                report(Notice("unreachable", {"fault": error}))
                break
        except ContentError as error:
            damage.append((error, _set_aside(candidate)))
        except OSError:
            break
    for fault, kept in damage[:1]:
        key = "damaged" if value is None else "damaged_previous"
        report(Notice(key, {"file": path.name, "problem": fault.problem, "kept": kept}))
    return value


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError:
        return path
