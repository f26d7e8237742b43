"""Play bots against each other with no window."""

import argparse
import json
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from engine.ai.bot import Budget
from engine.arena.series import Series, Tally
from engine.catalogue.edition import Edition
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.catalogue.setup import Setup
from engine.cli.arguments import add_budget, add_table, open_table, whole_number
from engine.content.errors import ContentError
from engine.core.match import MOST_ACTIONS, Match
from engine.core.rules import UNFINISHED
from engine.storage.files import patiently, write_safely
from engine.storage.save import Save


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table(parser, need_seats=True)
    parser.set_defaults(seed=1)
    parser.add_argument("--games", type=whole_number(1, 10**9), default=100, metavar="N")
    parser.add_argument(
        "--jobs", type=whole_number(1, 256), default=1, metavar="N", help="processes to play in"
    )
    add_budget(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--save", type=Path, metavar="DIR", help="keep each game as a replay")


def run(args: argparse.Namespace, library: Library) -> int:
    from tqdm import tqdm  # slow to import, and the lobby has no use for it

    edition, setup = open_table(args, library)
    if setup.humans:
        raise SetupError("simulate seats only computer opponents, not 'human'")
    series = Series(edition, setup, Budget(args.budget), keeper(args.save))
    tally = Tally(len(setup.players))
    results = series.results(args.games, args.jobs)
    for result in tqdm(results, total=args.games, unit="game", leave=False, disable=None):
        tally.add(result)
    report = {
        "game": edition.game.id,
        "games": args.games,
        "seed": setup.seed,
        "seats": args.seats,
        **tally.summary(),
    }
    print(json.dumps(report) if args.json else _as_text(edition.title, report))
    return 0


def keeper(folder: Path | None) -> Callable[[Edition, Setup, Match], None] | None:
    """What `--save` does with each finished game."""
    return partial(_keep, folder) if folder else None


def _keep(folder: Path, edition: Edition, setup: Setup, match: Match) -> None:
    """The name tells different games apart, so that one run never overwrites another's."""
    save = Save.of(edition, setup, match)
    mark = zlib.crc32(repr((setup, edition.content, save.log)).encode())
    path = folder / f"{edition.game.id}-{setup.seed}-{mark:08x}.json"
    save.check_content(path)
    try:
        patiently(partial(write_safely, path, save.encode(path), keep_previous=False))
    except OSError as error:
        raise ContentError(path, 0, f"cannot be written: {error.strerror}") from None


def _as_text(title: str, report: dict[str, Any]) -> str:
    games = report["games"]
    seats = enumerate(zip(report["seats"], report["wins"], strict=True))
    lines = [f"{title}: {games} games from seed {report['seed']}"]
    lines += [f"  seat {seat}  {kind:<7}{wins / games:>7.1%}" for seat, (kind, wins) in seats]
    lines.append(f"draws: {report['draws']}")
    if UNFINISHED in report:
        lines.append(f"unfinished: {report[UNFINISHED]}, called off at {MOST_ACTIONS:,} actions")
    lines.append(f"turns: {report['mean_turns']:.1f} on average, {report['max_turns']} at most")
    for name in ("endings", "stats"):
        lines.append(f"{name}: " + ", ".join(f"{k} {v:g}" for k, v in report[name].items()))
    lines.append(f"{report['actions']} actions in {report['cpu_seconds']:.1f} CPU seconds")
    return "\n".join(lines)
