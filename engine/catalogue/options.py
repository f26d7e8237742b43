"""House rules and other choices made at set-up."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from engine.content.errors import quote, unknown
from engine.content.fields import fold


class SetupError(ValueError):
    """The seats or options asked for are not ones that the game has."""


@dataclass(frozen=True)
class Option:
    """Its words are `option.KEY.label` and `option.KEY.CHOICE`, or `option.KEY.number`."""

    key: str
    choices: tuple[str, ...]  # what set-up offers; the first is the default
    numbers: range | None = None  # any of these is accepted too
    per_seat: bool = False  # the value is a comma list, one choice for each seat
    listed: Callable[[Any], Mapping[str, str]] | None = None  # more choices, named by the content

    def offered(self, content: object) -> tuple[str, ...]:
        return (*self.choices, *(self.listed(content) if self.listed else ()))

    def settle(self, value: str | None, content: object, seats: int) -> str:
        """The value as it is stored, or the default for none."""
        count = seats if self.per_seat else 1
        parts = [self.choices[0]] * count if value is None else value.split(",", 99)
        if len(parts) != count:
            raise SetupError(f"{self.key} needs {count} value(s), not {len(parts)}")
        return ",".join(self._choice(part, content) for part in parts)

    def _choice(self, text: str, content: object) -> str:
        offered = {fold(choice): choice for choice in self.offered(content)}
        if (word := fold(text)) in offered:
            return offered[word]
        if self.numbers is None:
            raise SetupError(unknown(f"value for {self.key}", text, offered.values()))
        if word.isdecimal() and len(word) < 10 and int(word) in self.numbers:
            return str(int(word))
        words = "".join(f" or '{choice}'" for choice in offered if not choice.isdecimal())
        span = f"{self.numbers[0]} to {self.numbers[-1]}"
        raise SetupError(f"{self.key} is a number from {span}{words}, not {quote(text)}")
