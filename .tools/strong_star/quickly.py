"""Runs one of Strong Star's commands with the twin playing for `normal`, to the same result.

PYTHONPATH=. python .tools/strong_star/quickly.py deck-balance --games 400
"""

import argparse
from pathlib import Path

from twin import Twin, checked_twin

from engine.catalogue.library import Library
from games.strong_star import GAME


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for name, summary, add_arguments, run in GAME.subcommands:
        add_arguments(command := commands.add_parser(name, help=summary))
        command.set_defaults(run=run)
    args = parser.parse_args()
    folder: Path | None = getattr(args, "data", None)
    library = Library([GAME], folder)
    checked_twin(library.open(GAME).content)
    args.run(args, library, Twin)


if __name__ == "__main__":
    main()
