"""How long a line is, and where it may end: after a space, and between Chinese characters."""

import re
from typing import Final

_WIDE: Final = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_WIDE_LETTER: Final = re.compile(f"[{_WIDE}]")
_OPENING: Final = "（《〈「『【“‘(\\["  # never end a line
_CLOSING: Final = "，。、：；！？）》〉」』】”’…—·%,.:;!?)\\]"  # never begin one
_BREAK: Final = re.compile(
    f"(?<= )(?![ —])|(?<![{_OPENING}])(?![ {_CLOSING}])(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))"
    f"|(?<=[^\\W\\d]{{3}}-)(?=[^\\W\\d]{{4}})(?=[A-ZÄÖÜ])"  # within a German compound
)


def unbreakable(text: str) -> list[str]:
    """The text in the parts that stay whole, each with the space that follows it."""
    return [part for part in _BREAK.split(text) if part]


def breadth(text: str) -> int:
    """In Latin letters, for sizing a box without a font. A Chinese character is as wide as two."""
    return len(text) + len(_WIDE_LETTER.findall(text))


def wrapped(text: str, letters: int) -> list[str]:
    """By `breadth`. A word that is longer gets a line of its own."""
    lines: list[str] = []
    for part in unbreakable(text):
        if lines and breadth((lines[-1] + part).rstrip()) <= letters:
            lines[-1] += part
        else:
            lines.append(part)
    return [line.rstrip() for line in lines]
