"""Where a line may end: after a space, and between Chinese characters."""

import re
from typing import Final

_WIDE: Final = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_OPENING: Final = "（《〈「『【“‘(\\["  # never end a line
_CLOSING: Final = "，。、：；！？）》〉」』】”’…—·%,.:;!?)\\]"  # never begin one
_BREAK: Final = re.compile(
    f"(?<= )(?![ —])|(?<![{_OPENING}])(?![ {_CLOSING}])(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))"
    f"|(?<=[^\\W\\d]{{3}}-)(?=[^\\W\\d]{{4}})(?=[A-ZÄÖÜ])"  # within a German compound
)


def unbreakable(text: str) -> list[str]:
    """The text in the parts that stay whole, each with the space that follows it."""
    return [part for part in _BREAK.split(text) if part]
