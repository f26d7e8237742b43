"""The shape of a game's `rulebook.yaml`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Final, Literal

from engine.content.errors import RecordError
from engine.content.fields import Between, Id, Name, Text, fold

RULEBOOK: Final = "rulebook"  # the context of its texts in a PO file


@dataclass(frozen=True)
class Figure:
    """A few of the game's own pieces, drawn by its table, over a caption."""

    show: Annotated[tuple[Id, ...], Between(1, 10)]
    caption: Text = ""
    arrange: Literal["row", "column", "fan"] = "row"
    verdict: Literal["yes", "no"] | None = None


@dataclass(frozen=True)
class Amendment:
    """What one of a page's paragraphs says instead, while a house rule has that value."""

    option: Id
    value: Name
    paragraph: Annotated[int, Between(1, 10)]
    text: Text


@dataclass(frozen=True)
class RulePage:
    title: Name
    text: Annotated[tuple[Text, ...], Between(1, 10)]
    figures: Annotated[tuple[Figure, ...], Between(0, 6)] = ()
    amendments: Annotated[tuple[Amendment, ...], Between(0, 20)] = ()

    def check(self) -> None:
        for amendment in self.amendments:
            if amendment.paragraph > len(self.text):
                raise RecordError(f"the page has no paragraph {amendment.paragraph}", "amendments")

    def under(self, options: Mapping[str, str]) -> "RulePage":
        """The page as it reads at a table with these house rules."""
        text = list(self.text)
        for amendment in self.amendments:
            if fold(options.get(amendment.option, "")) == fold(amendment.value):
                text[amendment.paragraph - 1] = amendment.text
        return replace(self, text=tuple(text))

    def translated(self, translate: Callable[[str, str], str]) -> "RulePage":
        return replace(
            self,
            title=translate(RULEBOOK, self.title),
            text=tuple(translate(RULEBOOK, text) for text in self.text),
            figures=tuple(replace(f, caption=translate(RULEBOOK, f.caption)) for f in self.figures),
        )


@dataclass(frozen=True)
class RuleBook:
    pages: Annotated[tuple[RulePage, ...], Between(1, 14)]
