"""A game's `lesson.yaml`: a stacked deal, and a script of what is said and played."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Final, NamedTuple

from engine.catalogue.edition import Edition
from engine.catalogue.game import LEVELS, Game
from engine.catalogue.library import Library
from engine.catalogue.names import FORMER_NAMES
from engine.catalogue.options import SetupError
from engine.catalogue.setup import HUMAN, Setup
from engine.content.actions import decode_action
from engine.content.errors import RecordError
from engine.content.fields import Between, Id, Text
from engine.content.nodes import Node
from engine.content.records import Reader
from engine.content.source import DataSource
from engine.core.chance import ChanceError
from engine.core.match import Match
from engine.core.rules import Action, Seat

PUPIL: Final = 0  # the player's seat


@dataclass(frozen=True)
class _Step:
    say: Annotated[Text, Between(1, 300)]
    spot: tuple[str, ...] = ()  # zones to light up
    play: tuple[Node, ...] = ()  # actions, each the player's unless it has a `seat`


@dataclass(frozen=True)
class _Script:
    opponents: Annotated[tuple[Id, ...], Between(1, 5)]
    steps: Annotated[tuple[_Step, ...], Between(1, 99)]
    seed: int = 1
    options: dict[Id, str] = field(default_factory=dict)
    stack: dict[str, tuple[str, ...]] = field(default_factory=dict)


class Scripted(NamedTuple):
    seat: Seat
    action: Action


class Step(NamedTuple):
    say: str
    spot: tuple[str, ...]
    play: tuple[Scripted, ...]


@dataclass(frozen=True)
class Lesson:
    """Passes are not scripted: whoever is asked in a window passes, unless it is their cue."""

    edition: Edition
    setup: Setup
    stack: dict[str, tuple[str, ...]]
    steps: tuple[Step, ...]

    def deal(self) -> Match:
        match = Match(self.edition.rules(self.setup), self.setup.seed, stacked=self.stack)
        match.clock = 0  # a lesson has no countdown
        return match


def pass_unless_cue(match: Match, cue: Scripted) -> bool:
    """In a response window that the cue cannot answer, pass. Gives whether it did."""
    window = match.window
    if window is None or match.refusal(cue.seat, (cue.action,)) is None:
        return False
    return match.submit(match.waiting()[0], (window.decline,)) is None


def has_lesson(library: Library, game: Game) -> bool:
    return library.source().find(f"{game.id}/lesson.yaml").is_file()


def load_lesson(library: Library, game: Game) -> Lesson:
    """The installed lesson is played with the installed data, whatever mods there are."""
    source = library.source()
    reader, node = source.open(source.find(f"{game.id}/lesson.yaml"))
    script = reader.read(_Script, node)
    edition = library.open(game) if source.overlaid else library.load(game, DataSource())
    steps = tuple(
        Step(step.say, step.spot, tuple(_scripted(game, item, reader) for item in step.play))
        for step in script.steps
    )
    try:
        setup = edition.seat((HUMAN, *script.opponents), script.seed, script.options)
        lesson = Lesson(edition, _named_as_in(steps, setup), script.stack, steps)
        _rehearse(lesson)
    except (SetupError, ChanceError) as error:
        path = ("stack",) if isinstance(error, ChanceError) else ("opponents",)
        raise reader.locate(node, RecordError(str(error), *path)) from None
    except RecordError as fault:
        raise reader.locate(node, fault) from None
    return lesson


def _named_as_in(steps: tuple[Step, ...], setup: Setup) -> Setup:
    """The notes of an older lesson call a level by the name that it had then."""
    players = (
        replace(player, name=former)
        if player.kind in LEVELS and any(former in step.say for step in steps)
        else player
        for player, former in zip(setup.players, FORMER_NAMES, strict=False)
    )
    return replace(setup, players=tuple(players))


def _scripted(game: Game, node: Node, reader: Reader) -> Scripted:
    entries = reader.entries(node)
    seat = reader.read(int, entries.pop("seat")[1]) if "seat" in entries else PUPIL
    return Scripted(seat, decode_action(game.actions, Node.mapping(entries, node.line), reader))


def _rehearse(lesson: Lesson) -> None:
    match = lesson.deal()
    words = lesson.edition.words(match.rules, lesson.setup.players)
    for number, step in enumerate(lesson.steps):
        for index, cue in enumerate(step.play):
            while pass_unless_cue(match, cue):
                pass
            if refusal := match.submit(cue.seat, (cue.action,)):
                problem = f"this move cannot be played here: {words.refusal(refusal)}"
                raise RecordError(problem, "steps", number, "play", index)
