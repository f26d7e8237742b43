"""Reads gettext PO files as they are, with no compiling. A damaged entry costs only itself."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

from engine.content.errors import ContentError
from engine.content.nodes import decode
from engine.content.source import read_bytes

MAX_PO_BYTES: Final = 2_000_000
_LINE: Final = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\]|)\s*"(.*)"')
_ESCAPE: Final = re.compile(r"\\(.)")
_ESCAPED: Final = {"n": "\n", "t": "\t", "r": "\r"}
_CHARSET: Final = re.compile(rb"charset=([\w-]+)")


@dataclass
class PoEntry:
    line: int
    parts: dict[str, str] = field(default_factory=dict)  # by keyword, such as `msgid`
    fuzzy: bool = False  # its translator has marked it as needing work
    damage: ContentError | None = None

    @property
    def context(self) -> str:
        return self.parts.get("msgctxt", "")

    @property
    def english(self) -> str:
        return self.parts.get("msgid", "")

    @property
    def english_plural(self) -> str | None:
        return self.parts.get("msgid_plural")

    @property
    def texts(self) -> list[str]:
        """The translation: one text, or one for each plural form."""
        return [text for key, text in sorted(self.parts.items()) if key.startswith("msgstr")]


def read_entries(path: Path) -> Iterator[PoEntry]:
    """One at a time, since the lobby needs only the first few of each game's."""
    entry, last, fuzzy = PoEntry(0), "", False
    for number, whole in enumerate(_text_of(path).split("\n"), 1):
        line = whole.strip()
        if not line or line[0] == "#":
            if line.startswith("#,"):
                fuzzy |= "fuzzy" in line
            elif line.startswith("#~"):  # the flags were those of an obsolete entry
                fuzzy = False
            continue
        found = _LINE.fullmatch(line)
        keyword, text = found.groups() if found else (line.split()[0], "")
        if keyword == "msgctxt" or (keyword == "msgid" and last != "msgctxt") or not entry.line:
            if entry.line:
                yield entry
            entry, fuzzy = PoEntry(number, fuzzy=fuzzy), False
        if not found or keyword in entry.parts:
            problem = 'expected one msgctxt, msgid and msgstr, each with its "text" in quotes'
            entry.damage = entry.damage or ContentError(path, number, problem)
        last = keyword or last
        if "\\" in text:
            text = _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[1]), text)
        entry.parts[last] = entry.parts.get(last, "") + text
    if entry.line:
        yield entry


def _text_of(path: Path) -> str:
    """In UTF-8, or else as its header says, or else as an editor may have saved it."""
    data = read_bytes(path, MAX_PO_BYTES)
    stated = _CHARSET.search(data)
    for encoding in ("utf-8-sig", stated[1].decode()) if stated else ():
        with suppress(ValueError, LookupError):
            return data.decode(encoding).rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n")
    return decode(data, path)
