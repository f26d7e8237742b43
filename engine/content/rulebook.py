"""The shape of a game's `rulebook.yaml`."""

from dataclasses import dataclass
from typing import Annotated, Literal

from engine.content.fields import Between, Id, Name, Text


@dataclass(frozen=True)
class Figure:
    """A few of the game's own pieces, drawn by its table, over a caption."""

    show: Annotated[tuple[Id, ...], Between(1, 10)]
    caption: Text = ""
    arrange: Literal["row", "column", "fan"] = "row"
    verdict: Literal["yes", "no"] | None = None


@dataclass(frozen=True)
class RulePage:
    title: Name
    text: Annotated[tuple[Text, ...], Between(1, 10)]
    figures: Annotated[tuple[Figure, ...], Between(0, 6)] = ()


@dataclass(frozen=True)
class RuleBook:
    pages: Annotated[tuple[RulePage, ...], Between(1, 14)]
