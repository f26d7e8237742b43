"""Faults in files, and how they are told."""

import difflib
import unicodedata
from collections.abc import Iterable


class ContentError(Exception):
    """Reads `file:line: what is wrong`. Line 0 stands for the file as a whole."""

    def __init__(self, file: object, line: int, problem: str) -> None:
        super().__init__(str(file), line, problem)
        self.file, self.line, self.problem = str(file), line, problem

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.problem}"


class UnreachableError(ContentError):
    """The system would not hand the file over, which says nothing against what is in it."""


class RecordError(ValueError):
    """Raised by a record's `check`. `path` leads from the record to the value at fault."""

    def __init__(self, problem: str, *path: str | int) -> None:
        super().__init__(problem)
        self.problem, self.path = problem, path


def quote(text: str) -> str:
    """Somebody's text, made short and printable, for a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:41])
    return f"'{shown}'" if len(text) <= 40 else f"'{shown[:40]}…'"


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """Says that a word is not one of the known ones, and which was probably meant."""
    choices = list(known)
    plain = unicodedata.normalize("NFKC", word[:80]).lower()  # an input method types wide letters
    if near := difflib.get_close_matches(plain, choices, n=1):
        return f"unknown {what} {quote(word)}; did you mean '{near[0]}'?"
    if 0 < len(choices) <= 16:
        return f"unknown {what} {quote(word)}; expected one of {', '.join(choices)}"
    return f"unknown {what} {quote(word)}"
