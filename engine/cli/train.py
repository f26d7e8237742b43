"""Fit the opponents' weights by self-play."""

import argparse
from pathlib import Path

import yaml

from engine.arena.parallel import parallel_map
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.catalogue.setup import MAX_SEED
from engine.cli.arguments import add_data, open_game, whole_number
from engine.content.errors import ContentError
from engine.content.records import to_plain
from engine.content.source import FORMAT
from engine.storage.files import write_safely


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("--games", type=whole_number(1, 10**6), default=6000, metavar="N")
    parser.add_argument("--seed", type=whole_number(0, MAX_SEED), default=1, metavar="N")
    parser.add_argument("--jobs", type=whole_number(1, 256), default=1, metavar="N")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    add_data(parser)


def run(args: argparse.Namespace, library: Library) -> int:
    from tqdm import tqdm  # slow to import, and the lobby has no use for it

    edition = open_game(library, args.game)
    if edition.game.trainer is None:
        raise SetupError(f"{edition.title} has no trainer")
    trainer = edition.game.trainer(edition.content, args.seed)
    games = parallel_map(trainer.play, range(args.games), args.jobs, chunk=20)
    weights = trainer.fit(tqdm(games, total=args.games, unit="game", leave=False, disable=None))
    text = f"# novatable train {edition.game.id} --games {args.games} --seed {args.seed}\n"
    fields = {"format": FORMAT, **to_plain(weights)}
    text += yaml.safe_dump(fields, sort_keys=False, default_flow_style=None, width=100)
    try:
        write_safely(args.output, text.encode(), keep_previous=False)
    except OSError as error:
        print(text, end="")  # so that a long run is not lost
        raise ContentError(args.output, 0, f"cannot be written: {error.strerror}") from None
    return 0
