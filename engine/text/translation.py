"""One language's sentences for one folder of `data`: a game's, or the table's."""

import gettext
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import Final, NamedTuple

from engine.content.errors import ContentError, unknown
from engine.text import grammar
from engine.text.grammar import Facts, Inflected
from engine.text.po import PoEntry, read_entries

_FORMULA: Final = re.compile(r"nplurals\s*=\s*(\d)\s*;\s*plural\s*=([^;\n]+)")
_COUNTS: Final = 200  # plural rules repeat with every hundred after the first


class Plurals(NamedTuple):
    forms: int
    indices: tuple[int, ...]

    def of(self, n: int) -> int:
        return self.indices[n if n < _COUNTS else 100 + n % 100]


AS_IN_ENGLISH: Final = Plurals(2, tuple(int(n != 1) for n in range(_COUNTS)))


class Rendering(NamedTuple):
    """A sentence as it has been translated, in each of its plural forms."""

    templates: Sequence[Inflected]
    plurals: Plurals = AS_IN_ENGLISH

    def fill(self, facts: Facts, count: int | None = None) -> str:
        index = -1 if count is None or len(self.templates) == 1 else self.plurals.of(count)
        return grammar.fill(self.templates[index], facts, self.plurals.of)


class Translation:
    """A PO file. An entry answers only to its key and its English together, so one that is out
    of date, or whose sentence a mod has reworded, is never shown."""

    def __init__(self, path: Path, usual: Plurals = AS_IN_ENGLISH) -> None:
        self.path, self._usual = path, usual
        self._faults: list[ContentError] = []
        self._unread, self._reading = read_entries(path), Lock()  # any thread may say something
        self._entries: dict[tuple[str, str], PoEntry] = {}

    @property
    def entries(self) -> Mapping[tuple[str, str], PoEntry]:
        """By context and English."""
        self._read_until(None)
        return self._entries

    @cached_property
    def plurals(self) -> Plurals:
        header = self._entry("", "")
        if header is None or "plural" not in (text := "".join(header.texts)).lower():
            return self._usual
        try:
            return _plurals(text)
        except (ValueError, ArithmeticError, SyntaxError):
            problem = "expected Plural-Forms such as 'nplurals=2; plural=(n != 1);'"
            self._faults.append(ContentError(self.path, header.line, problem))
            return self._usual

    def wording(self, context: str, english: str, plural: str | None = None) -> Rendering | None:
        entry = self._entry(context, english)
        if entry is None or entry.english_plural != plural or not self.is_usable(entry):
            return None
        return Rendering([grammar.parse(text) for text in entry.texts], self.plurals)

    def is_usable(self, entry: PoEntry) -> bool:
        return _is_given(entry) and not (entry.damage or self._problem(entry))

    def faults(self) -> Iterator[ContentError]:
        """An entry that is empty or marked fuzzy is only unfinished."""
        entries, _ = self.entries, self.plurals
        yield from self._faults
        for entry in entries.values():
            if entry.damage:
                yield entry.damage
            elif entry.english and _is_given(entry) and (problem := self._problem(entry)):
                yield ContentError(self.path, entry.line, problem)

    def _entry(self, context: str, english: str) -> PoEntry | None:
        self._read_until((context, english))
        return self._entries.get((context, english))

    def _read_until(self, wanted: tuple[str, str] | None) -> None:
        with self._reading:
            try:
                while wanted not in self._entries and (entry := next(self._unread, None)):
                    kept = self._entries.setdefault((entry.context, entry.english), entry)
                    if kept is not entry:
                        problem = f"the entry at line {kept.line} takes this one's place"
                        self._faults.append(ContentError(self.path, entry.line, problem))
            except ContentError as fault:
                self._faults.append(fault)

    def _problem(self, entry: PoEntry) -> str | None:
        one = {name for name, _ in grammar.blanks(entry.english)}
        other = {name for name, _ in grammar.blanks(entry.english_plural or entry.english)}
        counted, plurals = entry.english_plural is not None, self.plurals
        if len(entry.texts) != (wanted := plurals.forms if counted else 1):
            return f"expected {wanted} msgstr, not {len(entry.texts)}"
        known = one | other | ({"n"} if counted else set())
        for index, text in enumerate(entry.texts):
            template = grammar.parse(text)
            parts = [template, *template.forms.values()]
            if not template:
                return f"msgstr[{index}] is empty"
            if any(map(grammar.has_stray_brace, parts)):
                return "a brace is not part of a blank"
            for name in (name for part in parts for name, _ in grammar.blanks(part)):
                if name not in known:
                    return unknown("blank", name, sorted(known))
            # A form that also serves 21 must say its number, though English may write "a card".
            only_one = counted and index not in plurals.indices[2:]
            needed = one - {"n"} if only_one else other
            if lost := needed - {name for name, _ in grammar.blanks(template)}:
                return f"the blank '{min(lost)}' is missing"
        return None


def _is_given(entry: PoEntry) -> bool:
    return not entry.fuzzy and any(map(str.strip, entry.texts))


def _plurals(header: str) -> Plurals:
    if not (found := _FORMULA.search(header)):
        raise ValueError(header)
    plurals = Plurals(int(found[1]), tuple(map(gettext.c2py(found[2].strip()), range(_COUNTS))))
    if not set(plurals.indices) <= set(range(plurals.forms)):
        raise ValueError(header)
    return plurals
