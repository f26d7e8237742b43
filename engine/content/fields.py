"""Kinds of value that records use, as `Annotated` types that check and tidy themselves."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from engine.content.errors import RecordError, quote


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """A key or id as it is compared: `Solar Flare`, `solar-flare` and `solar_flare` are one."""
    # Composed last, since some letters compose only in lower case, and folding twice must be once.
    lower = unicodedata.normalize("NFC", word).strip().lower()
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", lower))


def clean(text: str) -> str:
    """One line of printable text: fonts fail on control and zero-width characters."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    words = unicodedata.normalize("NFC", text).split()
    return " ".join("".join(filter(str.isprintable, " ".join(words))).split())


@dataclass(frozen=True)
class Between:
    """Limits a number, or the length of a text, list or mapping."""

    low: float
    high: float

    def __call__(self, value: object) -> object:
        span = f"{self.low:g} to {self.high:g}"
        if isinstance(value, int | float):
            if not self.low <= value <= self.high:
                raise RecordError(f"expected a number from {span}, not {value}")
        elif isinstance(value, str | tuple | dict) and not self.low <= len(value) <= self.high:
            unit = "letters" if isinstance(value, str) else "entries"
            raise RecordError(f"expected {span} {unit}, not {len(value)}")
        return value


def _colour(text: str) -> str:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", text.strip()):
        hint = "" if text else " (without quotes, # starts a comment)"
        raise RecordError(f'expected a colour such as "#EE5A40", not {quote(text)}{hint}')
    return text.strip().upper()


def sprite_name(text: str) -> str:
    name = text.strip().replace("\\", "/")
    if not name or ":" in name or not name.isprintable() or {"", ".."} & set(name.split("/")):
        raise RecordError(f"the sprite {quote(text)} must be a path inside the data folder")
    return name


Id = Annotated[str, fold, Between(1, 60)]
Name = Annotated[str, clean, Between(1, 60)]
Text = Annotated[str, clean, Between(0, 2000)]
Colour = Annotated[str, _colour]
Sprite = Annotated[str, Between(1, 200), sprite_name]  # such as push/face-red
Count = Annotated[int, Between(0, 999)]
