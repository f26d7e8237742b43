"""Check data files, decks, maps and saves, and print what each holds."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from engine.catalogue.inspection import inspect_installed, inspect_path
from engine.catalogue.library import Library
from engine.cli.arguments import add_data, follow_mod_switches
from engine.content.errors import ContentError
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
    follow_mod_switches(library)
    faults = 0
    for finding in _findings(args.paths, library):
        faults += isinstance(finding, ContentError)
        print(finding, file=sys.stderr if isinstance(finding, ContentError) else sys.stdout)
    return 1 if faults else 0


def _findings(paths: list[Path], library: Library) -> Iterator[str | ContentError]:
    if not paths:
        yield from inspect_installed(library)
    for path in paths:
        try:
            if ".json" in path.name.lower() and not path.is_dir():
                yield f"{path}: {inspect_stored(path, library)}"
            else:
                yield from inspect_path(path, library)
        except ContentError as fault:
            yield fault
