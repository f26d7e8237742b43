"""Find puzzles in self-play, and write a game's puzzles.yaml."""

import argparse
import os
import sys
from collections import Counter
from pathlib import Path

from engine.arena.parallel import parallel_map
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.catalogue.setup import MAX_SEED
from engine.cli.arguments import add_data, open_game, whole_number
from engine.cli.made import write_data
from engine.content.errors import quote


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    for flag, least, most, usual, meaning in (
        ("--games", 1, 10**6, 300, "to look through"),
        ("--keep", 1, 500, 30, "puzzles, at most"),
        ("--seed", 0, MAX_SEED - 10**6, 1, "of the first game"),
        ("--jobs", 1, 256, os.cpu_count() or 1, "processes"),
    ):
        parser.add_argument(
            flag, type=whole_number(least, most), default=usual, metavar="N", help=meaning
        )
    parser.add_argument(
        "--variant",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="an option that a share of the games are played with; may be repeated",
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    add_data(parser)


def run(args: argparse.Namespace, library: Library) -> int:
    # The lobby has no use for these.
    from tqdm import tqdm

    from engine.career.puzzles.mining import Mine, choose, graded

    edition = open_game(library, args.game)
    if edition.game.race and edition.game.examiner is None:
        raise SetupError(f"{edition.title} has no puzzles to find")
    variants = tuple(map(_option, args.variant)) or ({},)
    for options in variants:
        edition.seat(["normal"] * edition.game.seats[0], args.seed, options)  # refuses a wrong one
    mine = Mine(edition, args.seed, variants)
    games = parallel_map(mine.finds, range(args.games), args.jobs)
    shown = tqdm(games, total=args.games, unit="game", leave=False, disable=None)
    finds = [find for found in shown for find in found]
    tries = tqdm(choose(finds, args.keep, mine.confirmed), unit="try", leave=False, disable=None)
    tried = list(tries)
    kept = [(find, found) for find, found in tried if found]
    print(f"{len(finds)} positions stood out, {len(tried)} were searched, {len(kept)} were kept")
    if not kept:
        print("novatable: nothing was written; try more --games", file=sys.stderr)
        return 1
    ideas = Counter(find.idea for find, _ in kept)
    print("hardness:", *sorted(find.hardness for find, _ in kept))
    print("ideas:", ", ".join(f"{idea} {n}" for idea, n in ideas.most_common()))
    command = f"novatable mine {edition.game.id} --games {args.games} --keep {args.keep}"
    command += f" --seed {args.seed}" + "".join(f" --variant {each}" for each in args.variant)
    write_data(args.output, " ".join(command.split()), graded(kept))
    return 0


def _option(text: str) -> dict[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise SetupError(f"expected a variant as KEY=VALUE, not {quote(text)}")
    return {key: value}
