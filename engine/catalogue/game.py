"""A game's entry in the catalogue."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Final

from engine.ai.bot import BotMaker, RacerMaker, RandomBot
from engine.catalogue.options import Option
from engine.catalogue.words import Words
from engine.content.source import DataSource
from engine.core.rules import Action, AnyRules, Terms

if TYPE_CHECKING:
    from engine.screens.shell import ScreenMaker
    from engine.table.table import Table

LEVELS: Final = ("random", "easy", "normal", "hard")


@dataclass(frozen=True)
class Game:
    id: str  # also its folder in data/ and its poster's name
    accent: str
    seats: range
    default_seats: int
    minutes: int
    content: type  # the record that `load` gives; a save holds a copy
    load: Callable[[DataSource], Any]
    rules: Callable[[Any, Terms], AnyRules]
    actions: tuple[type[Action], ...]
    words: type[Words[Any, Any]]
    bots: Mapping[str, BotMaker | RacerMaker] = field(default_factory=dict)
    options: tuple[Option, ...] = ()
    # These two import what they return, so that pygame stays out until a window needs it.
    table: Callable[[], "type[Table[Any, Any]]"] | None = None
    screens: Mapping[str, Callable[[], "ScreenMaker"]] = field(default_factory=dict)
    race: bool = False  # one mouse, so one human; nobody starts
    has_first: bool = True  # whether "who starts" means anything
    has_secrets: bool = True  # whether humans who share the screen need a curtain
    rules_version: int = 1

    @property
    def levels(self) -> dict[str, Callable[..., Any]]:
        makers = {"random": RandomBot, **self.bots}
        return {level: makers[level] for level in LEVELS if level in makers}
