"""Check data files, decks, maps and saves, and print what each holds."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import engine.career.career  # noqa: F401  (so that its kinds of stored file are known)
from engine.catalogue.file_kinds import SHARED_GAME, has_suffix
from engine.catalogue.game import PUZZLES
from engine.catalogue.inspection import inspect_installed, inspect_path
from engine.catalogue.library import Library
from engine.catalogue.likeness import top_keys
from engine.cli.arguments import add_data, follow_mod_switches
from engine.content.errors import ContentError
from engine.content.fields import fold
from engine.content.folders import walk
from engine.content.source import fold_path
from engine.storage.inspection import inspect_stored


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="files, or folders laid out like data/; with none, the installed data and your mods",
    )
    add_data(parser)


def run(args: argparse.Namespace, library: Library) -> int:
    import engine.career.puzzles.mistakes  # noqa: F401 - it names two kinds of stored file

    follow_mod_switches(library)
    faults = 0
    for finding in _findings(args.paths, library):
        faults += isinstance(finding, ContentError)
        print(finding, file=sys.stderr if isinstance(finding, ContentError) else sys.stdout)
    return 1 if faults else 0


def _findings(paths: list[Path], library: Library) -> Iterator[str | ContentError]:
    if not paths:
        yield from (found := list(inspect_installed(library)))
        shelves = (library.source().find(f"{game.id}/{PUZZLES}") for game in library.games)
        faults = (each for each in _puzzles(shelves, library) if isinstance(each, ContentError))
        yield from (fault for fault in faults if str(fault) not in map(str, found))
    for path in paths:
        try:
            stored = ".json" in path.name.lower() or has_suffix(path, (SHARED_GAME,))
            if stored and not path.is_dir():
                yield f"{path}: {inspect_stored(path, library)}"
            elif not path.is_dir() and _holds_puzzles(path):
                yield from _puzzles([path], library)
            else:
                yield from inspect_path(path, library)
                inside = walk(path) if path.is_dir() else ()
                yield from _puzzles((f for f in inside if fold_path(f.name) == PUZZLES), library)
        except ContentError as fault:
            yield fault


def _holds_puzzles(path: Path) -> bool:
    try:
        return "puzzles" in top_keys(path) or fold_path(path.name) == PUZZLES
    except ContentError:
        return fold_path(path.name) == PUZZLES and path.is_file()


def _puzzles(paths: Iterable[Path], library: Library) -> Iterator[str | ContentError]:
    from engine.career.puzzles.shelf import inspect_puzzles  # the lobby has no use for it

    for path in filter(Path.is_file, paths):
        game = next((g for g in library.games if fold(g.id) == fold(path.parent.name)), None)
        try:
            yield f"{path}: {inspect_puzzles(path, library, game)}"
        except ContentError as fault:
            yield fault
