"""Measure the speed of the rules, the search and the window."""

import argparse
import json
import os
import platform
from collections.abc import Mapping
from functools import partial
from typing import Any, Final

from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.cli.arguments import add_data, whole_number
from engine.cli.output import output_is_lost
from engine.content.errors import unknown

_USUAL_SECONDS: Final = 2.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "parts",
        nargs="*",
        metavar="PART",
        help="rules, search, thinking, jobs, start, frames, pace, memory, statistics (the default"
        " is all of these), peeking, relay, circuit, ratings, or coach (which is calibration,"
        " blunders and review)",
    )
    parser.add_argument(
        "--game", action="append", default=[], help="measure only this game; may be repeated"
    )
    parser.add_argument(
        "--effort",
        type=whole_number(1, 10_000),
        default=100,
        metavar="PERCENT",
        help="measure for less time, or more, than usual",
    )
    coach = parser.add_argument_group("for the coach's parts, circuit and ratings")
    for flag, least, most, usual, meaning in (
        ("--games", 1, 10**7, None, "play so many games, whatever the effort"),
        ("--players", 2, 6, None, "at each table of calibration and blunders"),
        ("--seed", 0, 2**62, 1, "of the first game"),
        ("--jobs", 1, 256, 1, "processes"),
    ):
        coach.add_argument(
            flag, type=whole_number(least, most), default=usual, metavar="N", help=meaning
        )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_data(parser)


def run(args: argparse.Namespace, library: Library) -> int:
    from engine.cli.bench.parts import (
        PARTS,
        USUAL,
        Bench,  # the lobby has no use for these
    )

    for name in args.parts:
        if name not in PARTS:
            raise SetupError(unknown("part", name, PARTS))
    games = [library.game(name) for name in args.game] or library.games
    # Without the player's mods, so that the figures are those of the installed games.
    new_library = partial(Library, library.games, args.data)
    for game in games:
        new_library().open(game)  # a fault is told here, and not from another process
        if args.players and not game.race and args.players not in game.seats:
            raise SetupError(f"{game.id} cannot be played by {args.players}")
    seconds = _USUAL_SECONDS * args.effort / 100
    bench = Bench(new_library, games, seconds, args.seed, args.games, args.players, args.jobs)
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} CPUs"
    report: dict[str, Any] = {"machine": machine, "python": platform.python_version()}
    if not args.json:
        print(f"{machine}, Python {report['python']}", flush=True)
    for part in [part for name in args.parts for part in PARTS[name]] or USUAL:
        if output_is_lost():
            break
        report[part.__name__] = figures = part(bench)
        if not args.json:
            print(f"\n{part.__doc__}\n{_as_table(figures)}", flush=True)
    if args.json:
        print(json.dumps(report))
    return 0


def _as_table(figures: Mapping[str, Mapping[str, object]]) -> str:
    heads = list(next(iter(figures.values()), ()))
    rows = [["", *(head.replace("_", " ") for head in heads)]]
    for name, row in figures.items():
        rows.append([name, *("–" if row[head] is None else str(row[head]) for head in heads)])
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join(["", name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows
    )
