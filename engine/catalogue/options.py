"""House rules and other choices made at set-up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

from engine.content.errors import quote, unknown
from engine.content.fields import fold

# `rules=printed` stands for several options at once, and is itself never stored.
RULES: Final = "rules"
PRINTED: Final = "printed"
DEFAULT: Final = "default"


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
    printed: str | None = None  # what the printed rules say; none if they have no say in it
    formerly: str | None = None  # what a save without this option means, if not today's default
    # Gives a value that is too open to list as it is stored, or none if it is no such value.
    composed: Callable[[Any, str], str | None] | None = None
    # Names such a value, given `say`; none if it is its own name.
    worded: Callable[[Callable[..., str], str], str | None] | None = None

    def offered(self, content: object) -> tuple[str, ...]:
        return (*self.choices, *(self.listed(content) if self.listed else ()))

    def settle(self, value: str | None, content: object, seats: int) -> str:
        """The value as it is stored, or the default for none."""
        count = seats if self.per_seat else 1
        parts = [self.choices[0]] * count
        if value is not None:
            parts = value.split(",", 99) if self.per_seat else [value]
        if len(parts) != count:
            raise SetupError(f"{self.key} needs {count} value(s), not {len(parts)}")
        return ",".join(self._choice(part, content) for part in parts)

    def for_all(self, choice: str, seats: int) -> str:
        """The value that makes this choice for the whole table."""
        return ",".join([choice] * (seats if self.per_seat else 1))

    def is_as_printed(self, value: str) -> bool:
        return self.printed is None or set(value.split(",")) == {self.printed}

    def _choice(self, text: str, content: object) -> str:
        offered = {fold(choice): choice for choice in self.offered(content)}
        if (word := fold(text)) in offered:
            return offered[word]
        if self.composed and (value := self.composed(content, text)):
            return value
        if self.numbers is None:
            raise SetupError(unknown(f"value for {self.key}", text, offered.values()))
        if word.isdecimal() and len(word) < 10 and int(word) in self.numbers:
            return str(int(word))
        words = "".join(f" or '{choice}'" for choice in offered if not choice.isdecimal())
        span = f"{self.numbers[0]} to {self.numbers[-1]}"
        raise SetupError(f"{self.key} is a number from {span}{words}, not {quote(text)}")


_SWITCH: Final = Option(RULES, (DEFAULT, PRINTED))


def settle_options(
    options: Sequence[Option], asked: Mapping[str, str], content: object, seats: int
) -> dict[str, str]:
    """Every option's value: as asked for, or else as printed if that is asked, or the default."""
    given = {fold(key): value for key, value in asked.items()}
    known = {option.key: option for option in options}
    # A game may have an option of its own by the switch's name.
    if RULES not in known and _SWITCH.settle(given.pop(RULES, None), content, seats) == PRINTED:
        given = {o.key: o.for_all(o.printed, seats) for o in options if o.printed} | given
    for key in given.keys() - known.keys():
        raise SetupError(unknown("option", key, dict.fromkeys([*known, RULES])))
    return {key: option.settle(given.get(key), content, seats) for key, option in known.items()}
