"""Fit the opponents' weights by self-play."""

import argparse
import os
import time
from importlib.util import find_spec
from pathlib import Path
from typing import Final

from engine.ai.bot import Budget
from engine.ai.weights import installed
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.catalogue.setup import MAX_SEED
from engine.cli.arguments import add_budget, add_data, open_game, whole_number
from engine.cli.made import write_data

_SECONDS_BETWEEN_COPIES: Final = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument(
        "--games",
        type=whole_number(0, 10**7),
        metavar="N",
        help="as many as made the installed weights, unless given; 0 writes untrained ones",
    )
    parser.add_argument("--seed", type=whole_number(0, MAX_SEED), default=1, metavar="N")
    parser.add_argument(
        "--jobs", type=whole_number(1, 256), default=os.cpu_count() or 1, metavar="N"
    )
    parser.add_argument(
        "--go-on", action="store_true", help="start from the game's weights, not from nothing"
    )
    parser.add_argument(
        "--stop-after", type=whole_number(1, 10**7), metavar="N", help="end after so many of them"
    )
    parser.add_argument(
        "--against", metavar="SEAT", help="learn a reply to this level's or rival's habits"
    )
    add_budget(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    add_data(parser)


def run(args: argparse.Namespace, library: Library) -> int:
    edition = open_game(library, args.game)
    if edition.game.course is None:
        raise SetupError(f"{edition.title} has no weights to train")
    if find_spec("numpy") is None:
        raise SetupError("training needs NumPy: pip install -e '.[train]'")
    # Both are slow to import, and the lobby has no use for them.
    from tqdm import tqdm

    from engine.arena.training import Schedule, Training

    games = edition.game.course().games if args.games is None else args.games
    command = f"novatable train {edition.game.id} --games {games} --seed {args.seed}"
    command += " --go-on" * args.go_on
    if args.against:
        edition.opponent(args.against)  # an unknown one is refused now
        command += f" --against {args.against} --budget {args.budget}"
    start = (edition.weights or installed(edition.game.id)) if args.go_on else None
    training = Training(
        edition, Schedule(games, args.seed, start, args.against, Budget(args.budget))
    )
    copied, played = time.monotonic(), 0
    with tqdm(total=games, unit="game", leave=False, disable=None) as bar:
        for more in training.rounds(args.jobs):
            bar.update(more)
            played += more
            if played >= (args.stop_after or games):
                break
            if time.monotonic() > copied + _SECONDS_BETWEEN_COPIES:  # a long run may be cut off
                write_data(args.output, f"{command} --stop-after {played}", training.weights)
                copied = time.monotonic()
    write_data(
        args.output, command + f" --stop-after {played}" * (played < games), training.weights
    )
    return 0
