"""Reads the command line, runs one command, and turns a user's mistakes into one message."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from engine.arena.parallel import WorkerError
from engine.catalogue.game import Game, Subcommand
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.cli.arguments import add_data
from engine.content.errors import ContentError, unknown
from engine.storage.files import home_folder
from engine.version import VERSION


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see '{self.prog} --help')\n")


def _open_window(args: argparse.Namespace, library: Library) -> int:
    for path in args.files:
        if not os.path.exists(path):  # noqa: PTH110 (`Path.exists` raises on too long a name)
            # It was typed, not clicked, so the answer belongs where it was typed.
            raise ContentError(path, 0, "no such file")

    from engine.screens.launch import launch

    return launch(library, files=args.files)


def _add_language(parser: argparse.ArgumentParser) -> None:
    summary = "de, en, es, ru, zh-Hans or a mod's, for this run"
    parser.add_argument("--language", metavar="CODE", default=argparse.SUPPRESS, help=summary)


def _bare_parser(epilog: str) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="novatable",
        usage="%(prog)s [-h] [--version] [--data DIR] [--language CODE] [FILE | COMMAND ...]",
        description="Opens the lobby, or FILE: a save, replay, deck or map.",
        epilog=epilog,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    add_data(parser)
    _add_language(parser)
    parser.set_defaults(run=_open_window, data=None, language=None, files=[])
    return parser


def _names_a_file(arguments: Sequence[str], subcommands: Sequence[Subcommand]) -> bool:
    """A bare word that is neither a command nor a file is taken for a mistyped command."""
    options = _Parser(prog="novatable", add_help=False)
    add_data(options)
    _add_language(options)
    options.add_argument("words", nargs=argparse.REMAINDER)
    word = next((word for word in options.parse_known_args(arguments)[0].words if word != "--"), "")
    if any(word == subcommand.name for subcommand in subcommands):
        return False
    return os.path.isfile(word) or any(mark in word for mark in "./\\")  # noqa: PTH113


def _parse(games: Sequence[Game], arguments: Sequence[str]) -> argparse.Namespace:
    names = f"Games: {', '.join(game.id for game in games)}."
    parser = _bare_parser(names)
    if not arguments:
        return parser.parse_args(arguments)

    from engine.cli.commands import subcommands_of  # a double-click need not wait for these

    subcommands = subcommands_of(games)
    if _names_a_file(arguments, subcommands) and not {"-h", "--help"} & set(arguments):
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        return parser.parse_args(arguments)
    commands = parser.add_subparsers(metavar="COMMAND", prog="novatable")
    for name, summary, add_arguments, carry_out in subcommands:
        command = commands.add_parser(name, help=summary, description=summary, epilog=names)
        add_arguments(command)
        _add_language(command)
        command.set_defaults(run=carry_out)
    return parser.parse_args(arguments)


def _library(games: Sequence[Game], args: argparse.Namespace) -> Library:
    library = Library(games, args.data, home_folder())
    if args.language is not None:
        translator = library.translator
        if (code := translator.nearest([args.language])) is None:
            raise SetupError(unknown("language", args.language, translator.codes()))
        translator.asked_for = code
        translator.switch_to(code)
    return library


def run(games: Sequence[Game], arguments: Sequence[str] | None = None) -> int:
    """Gives 0 on success, 1 for a file at fault, 2 for a wrong call."""
    args = _parse(games, sys.argv[1:] if arguments is None else arguments)
    try:
        return int(args.run(args, _library(games, args)))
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
