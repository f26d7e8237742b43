"""English's plural rule, and what is done to letters whatever the language."""

from collections.abc import Callable, Iterator
from typing import Final, Literal, NamedTuple

from engine.text.line_breaks import unbreakable

Plural = Literal["one", "few", "many", "other"]


class Language(NamedTuple):
    code: str
    plural: Callable[[int], Plural]  # the form of a sentence that goes with a count


def _one_or_other(count: int) -> Plural:
    return "one" if count == 1 else "other"


ENGLISH: Final = Language("en", _one_or_other)


def capitals(text: str) -> str:
    """For type that is set in capitals. The text itself, as it is read aloud, keeps its case."""
    return text.upper()


def as_heading(name: str) -> str:
    """A name that is written for the middle of a sentence, standing alone: "Red 4"."""
    return name[:1].upper() + name[1:]


def abridged(text: str) -> Iterator[str]:
    """The text, and then ever fewer of its words before an ellipsis."""
    yield text
    parts = unbreakable(text)
    while parts := parts[:-1]:
        yield "".join(parts).rstrip(" .:,。：，、") + "…"
