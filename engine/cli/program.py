"""Reads the command line, runs one command, and turns a user's mistakes into one message."""

import argparse
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import NoReturn

from engine.arena.parallel import WorkerError
from engine.catalogue.game import Game
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.cli import check, play, replay, screenshot, shortcut, simulate, strength
from engine.cli.arguments import add_data
from engine.cli.bench import command as bench
from engine.content.errors import ContentError
from engine.storage.files import home_folder

COMMANDS: tuple[ModuleType, ...] = (
    play,
    simulate,
    strength,
    screenshot,
    replay,
    check,
    bench,
    shortcut,
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see '{self.prog} --help')\n")


def _open_lobby(args: argparse.Namespace, library: Library) -> int:
    from engine.screens.launch import launch

    return launch(library)


def _parser(games: Sequence[Game]) -> argparse.ArgumentParser:
    names = f"Games: {', '.join(game.id for game in games)}."
    parser = _Parser(
        prog="novatable", description="With no command, opens the lobby.", epilog=names
    )
    add_data(parser)
    parser.set_defaults(run=_open_lobby, data=None)
    commands = parser.add_subparsers(metavar="COMMAND")
    for module in COMMANDS:
        name, summary = module.__name__.split(".")[2], module.__doc__
        command = commands.add_parser(name, help=summary, description=summary, epilog=names)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def run(games: Sequence[Game], arguments: Sequence[str] | None = None) -> int:
    """Gives 0 on success, 1 for a file at fault, 2 for a wrong call."""
    args = _parser(games).parse_args(arguments)
    try:
        return int(args.run(args, Library(games, args.data, home_folder())))
    except ContentError as error:
        print(error, file=sys.stderr)
        return 1
    except SetupError as error:
        print(f"novatable: {error}", file=sys.stderr)
        return 2
    except WorkerError as error:
        print(f"novatable: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
