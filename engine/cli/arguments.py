"""Arguments that several commands share."""

import argparse
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from engine.ai.bot import Budget
from engine.catalogue.edition import Edition
from engine.catalogue.game import LEVELS, RIVALS
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.catalogue.setup import HUMAN, MAX_SEED, Setup, new_seed
from engine.content.errors import quote
from engine.storage.settings import Settings
from engine.storage.shared import peek


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) <= 20 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(
                f"expected a whole number from {low} to {high}, not {quote(text)}"
            )
        return int(text)

    return parse


def _option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"expected KEY=VALUE, not {quote(text)}")
    return key, value


def _kinds(text: str) -> list[str]:
    return [kind.strip().lower() for kind in text.split(",")]


def add_data(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=Path,
        metavar="DIR",
        default=argparse.SUPPRESS,
        help="a folder whose files take the place of those in data/",
    )


def add_budget(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--budget",
        type=whole_number(1, 10**7),
        default=Budget().simulations,
        metavar="N",
        help="simulations for each move of a searching opponent",
    )


def add_table(parser: argparse.ArgumentParser, *, need_seats: bool = False) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument(
        "--seats",
        type=_kinds,
        required=need_seats,
        help=f"a comma list of {HUMAN}, the levels ({', '.join(LEVELS)}) "
        f"and the rivals, from the weakest ({', '.join(RIVALS)})",
    )
    parser.add_argument("--seed", type=whole_number(0, MAX_SEED), metavar="N", help="the deal")
    parser.add_argument(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a house rule, or rules=printed for all of them as printed; may be repeated",
    )
    add_data(parser)


def follow_mod_switches(library: Library) -> None:
    """Do without the mods that are switched off in the settings."""
    if library.home and library.mods and library.mods.exists():
        library.switch_off(peek(Settings, library.home).mods_off)


def open_game(library: Library, name: str) -> Edition:
    """With the mods that are switched on. What had to be left out is told."""
    follow_mod_switches(library)
    edition = library.open(library.game(name))
    for notice in (*library.notices, *edition.notices):
        print(f"novatable: left out: {notice}", file=sys.stderr)
    return edition


def open_table(
    args: argparse.Namespace, library: Library, *, friends: bool = False
) -> tuple[Edition, Setup]:
    """The game and set-up that the arguments of `add_table` ask for."""
    edition = open_game(library, args.game)
    kinds = args.seats or [HUMAN] + ["normal"] * (edition.game.default_seats - 1)
    seed = new_seed() if args.seed is None else args.seed
    setup = edition.seat(kinds, seed, dict(args.option))
    if setup.has_friends and not friends:
        raise SetupError("a friend joins over a network, so that seat needs 'novatable host'")
    return edition, replace(setup, seed_typed=args.seed is not None)
