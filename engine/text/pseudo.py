"""A made-up language that shows what escapes translation, and what has no room to grow."""

import re
from typing import Final

from engine.text.grammar import Inflected
from engine.text.translation import Rendering

PSEUDO: Final = "pseudo"
# Doubling the vowels makes English about a third longer, as German and Russian are.
_STRETCHED: Final = str.maketrans(
    {
        plain: marked + marked.lower()
        for plain, marked in zip("aeiouAEIOU", "áéíóúÁÉÍÓÚ", strict=True)
    }
)
_OUTSIDE_BLANKS: Final = re.compile(r"(\{\w+\})|[^{]+")


def stretched(english: str, plural: str | None = None) -> Rendering:
    texts = [english] if plural is None else [english, plural]
    return Rendering([Inflected(_OUTSIDE_BLANKS.sub(_stretch, text)) for text in texts])


def escaped_words(text: str) -> list[str]:
    """Those of a text in the pseudo-language that never went through it."""
    return re.findall(r"\w+[aeiouAEIOU]\w*|[aeiouAEIOU]\w+", text)  # a lone letter may be a key


def _stretch(part: re.Match[str]) -> str:
    return part[1] or part[0].translate(_STRETCHED)
