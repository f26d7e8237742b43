"""Versioned JSON files: their limits, and how an older format becomes the current one."""

import json
from collections.abc import Callable, Mapping
from typing import Any, Final

from engine.content.errors import ContentError
from engine.content.nodes import decode
from engine.content.records import plain_to_record

Document = dict[str, Any]

FORMAT: Final = 2
MAX_BYTES: Final = 8_000_000
MAX_VALUES: Final = 500_000


class TooNewError(ContentError):
    """A later release wrote the file, so it must be left exactly as it is."""


def _from_format_1(kind: str, body: Document) -> Document:
    """It had no mark for a typed seed, but never drew one of a million or more by itself."""
    heading, setups = body.get("heading"), body.get("setups")
    found = [heading.get("setup")] if kind == "save" and isinstance(heading, dict) else []
    found += setups.values() if kind == "settings" and isinstance(setups, dict) else ()
    for setup in found:
        if isinstance(setup, dict) and isinstance(seed := setup.get("seed"), int):
            setup.setdefault("seed_typed", seed >= 1_000_000)
    return body


# Each takes a body from that format to the next. A new field needs none: it takes its default.
_MIGRATIONS: Final[Mapping[int, Callable[[str, Document], Document]]] = {1: _from_format_1}


def encode(kind: str, body: Document, file: object) -> bytes:
    """Raises `ContentError` rather than give what `parse_document` would refuse for its size."""
    data = json.dumps({"novatable": kind, "format": FORMAT, **body}, separators=(",", ":")).encode()
    _check_size(data, file)
    return data


def parse_document(data: bytes, file: object, kind: str | None = None) -> tuple[str, Document]:
    """The file's kind, and its body in the current format."""
    _check_size(data, file)
    return parse_json(decode(data, file), file, kind)


def parse_json(text: str, file: object, kind: str | None) -> tuple[str, Document]:
    if not text.strip():
        raise ContentError(file, 0, "the file is empty")
    try:
        body = json.loads(text)
    except json.JSONDecodeError as error:
        why = error.msg.removesuffix(" at").removesuffix(" starting")  # a place would follow
        raise ContentError(file, error.lineno, f"is cut short, or not JSON: {why}") from None
    except (ValueError, RecursionError):
        raise ContentError(file, 0, "is nested too deeply, or holds too long a number") from None
    stated = body.pop("novatable", None) if isinstance(body, dict) else None
    if not isinstance(stated, str) or stated != (kind or stated):
        raise ContentError(file, 0, f"is not a Nova Table {kind or 'file'}")
    version = _format_of(body.pop("format", None), file)
    if version < 1:
        raise ContentError(file, 0, "does not say which format it is in")
    if version > FORMAT:
        raise TooNewError(file, 0, f"is in format {version}, from a newer Nova Table")
    for older in range(version, FORMAT):
        body = _MIGRATIONS[older](stated, body)
    return stated, body


def _format_of(plain: object, file: object) -> int:
    """It is read as any other number is, so `"2"` and `2.0` will do. 0 if it is none."""
    try:
        return plain_to_record(int, plain, file)
    except ContentError:
        return 0


def _check_size(data: bytes, file: object) -> None:
    if len(data) > MAX_BYTES:
        raise ContentError(file, 0, f"is larger than {MAX_BYTES // 1_000_000} MB")
    # Counted in the bytes, before any of them takes up memory.
    if sum(map(data.count, b",[{")) > MAX_VALUES:
        raise ContentError(file, 0, f"holds more than {MAX_VALUES:,} values")
