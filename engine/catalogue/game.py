"""A game's entry in the catalogue."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final, NamedTuple

from engine.ai.bot import BotMaker, RacerMaker, RandomBot
from engine.ai.guide import AnyGuide, Guide
from engine.ai.learning.course import Course
from engine.ai.review.scout import Scout
from engine.ai.rival import Traits
from engine.ai.search import Searcher
from engine.catalogue.decor import Decor
from engine.catalogue.deeds import Deeds, Overtakings
from engine.catalogue.file_kinds import FileKind
from engine.catalogue.luggage import Luggage
from engine.catalogue.options import Option
from engine.catalogue.own_key import OwnKey
from engine.catalogue.setup import Setup
from engine.catalogue.story import AnyStory
from engine.catalogue.words import Words
from engine.content.source import DataSource
from engine.core.race import Racer
from engine.core.rules import Action, AnyRules, Rules, Terms
from engine.text.phrases import Message, Phrases

LEVELS: Final = ("random", "easy", "normal", "hard")
PUZZLES: Final = "puzzles.yaml"  # in a game's folder, if it has any
# From the weakest. Each plays every game, and may sit wherever a level may.
RIVALS: Final = ("mira", "orion", "lyra", "rigel", "vega", "altair", "sirius", "nova")
# The shared search fills any level that a turn-based game leaves out, with so many simulations.
_SEARCHES: Final = {"easy": 8, "normal": 60, "hard": None}


class Subcommand(NamedTuple):
    """A word after `novatable`. `run` takes the arguments and the library, and gives a status."""

    name: str
    summary: str | None
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace, Any], int]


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
    # This and `screens` give a class, which they import so that pygame stays out until needed.
    table: Callable[[], Callable[..., Any]]
    bots: Mapping[str, BotMaker | RacerMaker] = field(default_factory=dict)
    guide: Callable[..., AnyGuide] = Guide  # for the shared search and the coach
    options: tuple[Option, ...] = ()
    # Such as a deck builder, made from the shell and the game. Its button reads `screen.KEY`.
    screens: Mapping[str, Callable[[], Callable[..., Any]]] = field(default_factory=dict)
    # For `check`: what a loose file with these top-level keys holds, if it is this game's.
    inspect: Callable[[Path, frozenset[str], DataSource], str | None] | None = None
    race: bool = False  # one mouse, so one human; nobody starts
    has_first: bool = True  # whether "who starts" means anything
    has_secrets: bool = True  # whether humans who share the screen need a curtain
    beat_ms: int = 400  # how long every response window takes, whoever could answer
    rules_version: int = 1
    # The part of the content that one set-up plays with, such as its map. A save holds only that,
    # and given that part again this must hand it back.
    narrow: Callable[[Any, Setup], Any] | None = None
    story: Callable[[Any], AnyStory] | None = None  # for the results, made from the game's words
    deeds: type[Deeds] = Overtakings  # what the rivals react to
    scout: Callable[[Any], Scout] | None = None  # for the review of a race, made from its rules
    decor: Decor = field(default_factory=Decor)
    gallery: Callable[[], Callable[..., Any]] | None = None  # gives a class, as `table` does
    opens: tuple[FileKind, ...] = ()  # its own files, such as decks
    # For the lobby. Given the store and the game's words, a sentence for each of its `screens`
    # that has something to go on with.
    under_way: Callable[[Any, Phrases], Mapping[str, str]] | None = None
    # Gives a class, as `table` does. A game with one has a `weights.yaml`, and its `guide` and
    # `bots` are given a mod's as `weights`.
    course: Callable[[], type[Course]] | None = None
    traits: Traits | None = None  # for the rivals' tastes and habits
    trait_names: tuple[str, ...] = ()
    # A race's rival, given a `style` too. Without this each is the nearest level.
    rival: Callable[..., Racer] | None = None
    subcommands: tuple[Subcommand, ...] = ()  # its own, such as a deck search
    # In a view, event or action. Counts become lists and pictures, so a peer may send none larger.
    largest_number: int = 100_000
    luggage: Luggage | None = None  # what guests bring to a network table
    keys: tuple[OwnKey, ...] = ()  # the hotkeys that its table names
    # For translators: names that its code gives to content, as to a random map's asteroids.
    made_up_names: tuple[Message, ...] = ()
    # Gives a class, as `table` does: an `Examiner` of its own for puzzles, or a race's `Digger`.
    examiner: Callable[[], type[Any]] | None = None

    @property
    def has_windows(self) -> bool:
        """Whether its players are ever asked to respond out of turn."""
        return getattr(self.rules, "window", None) is not Rules.window

    @property
    def has_review(self) -> bool:
        return not self.race or self.scout is not None

    @property
    def levels(self) -> dict[str, Callable[..., Any]]:
        searches = {level: Searcher(self.guide, most) for level, most in _SEARCHES.items()}
        makers = {"random": RandomBot, **({} if self.race else searches), **self.bots}
        return {level: makers[level] for level in LEVELS if level in makers}
