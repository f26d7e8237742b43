"""A game's `puzzles.yaml`: reading it, and checking it."""

from collections import Counter
from pathlib import Path

from engine.career.puzzles.position import set_up
from engine.career.puzzles.puzzle import GRADES, Collection
from engine.catalogue.game import PUZZLES, Game
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.content.errors import ContentError, RecordError, quote
from engine.content.source import DATA, DataSource


def shelved(library: Library, game: Game) -> tuple[Collection, ContentError | None]:
    """A mod's file takes the place of the installed one, unless it has a fault."""
    fault, name = None, f"{game.id}/{PUZZLES}"
    for path in dict.fromkeys((library.source().find(name), DATA / name)):
        try:
            if path.is_file():
                return _read(path, library, game, play=False), fault
        except ContentError as error:
            fault = fault or error
    return Collection(game.id), fault


def inspect_puzzles(path: Path, library: Library, game: Game | None = None) -> str:
    """Sets every one up and plays its moves. Raises `ContentError`."""
    collection = _read(path, library, game, play=True)
    grades = Counter(puzzle.grade for puzzle in collection.puzzles)
    by_grade = ", ".join(str(grades[grade]) for grade in GRADES)
    return f"{len(collection.puzzles)} puzzles of {collection.game}; by grade {by_grade}"


def _read(path: Path, library: Library, game: Game | None, *, play: bool) -> Collection:
    reader, node = DataSource().open(path)
    collection = reader.read(Collection, node)
    try:
        named = library.game(collection.game)
    except SetupError as error:
        raise reader.locate(node, RecordError(str(error), "game")) from None
    if game and named.id != game.id:
        problem = f"these are puzzles of {named.id}, in the folder of {game.id}"
        raise reader.locate(node, RecordError(problem, "game"))
    seen = set()
    for place, puzzle in enumerate(collection.puzzles):
        try:
            if puzzle.id in seen:
                raise RecordError(f"the id {quote(puzzle.id)} is repeated", "id")
            seen.add(puzzle.id)
            if play:
                set_up(library.open(named), collection, puzzle)
        except RecordError as fault:
            raise reader.locate(
                node, RecordError(fault.problem, "puzzles", place, *fault.path)
            ) from None
    return collection
