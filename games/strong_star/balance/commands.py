"""`novatable deck-search` and `novatable deck-balance`."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from typing import Final

import yaml

from engine.ai.bot import Budget
from engine.catalogue.game import Subcommand
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.catalogue.setup import MAX_SEED
from engine.cli.arguments import add_budget, add_data, open_game, whole_number
from engine.content.errors import unknown
from engine.content.fields import fold
from engine.core.chance import Rng
from games.strong_star.balance.deck_search import replies
from games.strong_star.balance.report import PARTS, Report
from games.strong_star.balance.umpire import Hire, Umpire
from games.strong_star.content import Content, Deck

_GAINS_LITTLE: Final = 0.62  # a reply that wins no more than this ends the search


def _add_shared(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=whole_number(0, MAX_SEED), default=1, metavar="N")
    parser.add_argument(
        "--level", choices=("easy", "normal", "hard"), default="normal", help="who plays every seat"
    )
    add_budget(parser)
    add_data(parser)


def _add_search(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--against",
        metavar="DECKS",
        help="a comma list of decks, 'ready' or 'headliners'; by default the headliners, if any",
    )
    parser.add_argument(
        "--games",
        type=whole_number(1000, 10**8),
        default=20_000,
        metavar="N",
        help="games to spend on each reply",
    )
    parser.add_argument(
        "--rounds", type=whole_number(1, 1000), default=8, metavar="N", help="the most replies"
    )
    _add_shared(parser)


def _add_balance(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--only", choices=PARTS, action="append", help="one part of the report; may be repeated"
    )
    parser.add_argument(
        "--games",
        type=whole_number(2, 10**6),
        default=200,
        metavar="N",
        help="games for each pair of decks; the other parts play in proportion",
    )
    _add_shared(parser)


def search(args: argparse.Namespace, library: Library, quicker: Hire | None = None) -> int:
    with _umpire(args, library, quicker) as umpire:
        field = _field(umpire.box, args.against)
        found = replies(umpire, field, args.games, Rng("deck search", args.seed))
        for number, (deck, share, games) in enumerate(islice(found, args.rounds), 1):
            rivals = len(field) + number - 1
            against = "1 deck" if rivals == 1 else f"{rivals} decks"
            _show(f"# wins {share:.1%} of {games:,} fresh games against {against}")
            _show(_as_file(replace(deck, name=f"Reply {number}")))
            if share <= _GAINS_LITTLE:
                break
    return 0


def balance(args: argparse.Namespace, library: Library, quicker: Hire | None = None) -> int:
    with _umpire(args, library, quicker) as umpire:
        report = Report(umpire, args.games, args.seed)
        for part in args.only or PARTS:
            for line in (*report.part(part), ""):
                _show(line)
    return 0


@contextmanager
def _umpire(args: argparse.Namespace, library: Library, quicker: Hire | None) -> Iterator[Umpire]:
    from tqdm import tqdm  # slow to import, and the lobby has no use for it

    edition = open_game(library, "strong-star")
    umpire = Umpire(edition.content, edition.opponent(args.level), Budget(args.budget))
    if quicker and args.level == "normal":
        umpire = quicker(edition.content, edition.stand_in)
    with tqdm(unit=" games", leave=False, disable=None) as bar:
        umpire.progress = bar.update
        yield umpire


def _show(text: str) -> None:
    from tqdm import tqdm

    tqdm.write(text)
    sys.stdout.flush()


def _field(box: Content, asked: str | None) -> list[Deck]:
    if asked is None:
        return list((box.headliners or box.decks).values())
    known = {fold(key): [deck] for key, deck in box.all_decks.items()}
    known |= {"ready": [*box.decks.values()], "headliners": [*box.headliners.values()]}
    field = []
    for name in asked.split(","):
        if fold(name) not in known:
            raise SetupError(unknown("deck", name, known))
        field += known[fold(name)]
    if not field:
        raise SetupError("no headliner can be built from these cards; try --against ready")
    return field


def _as_file(deck: Deck) -> str:
    """As it would lie in the decks folder."""
    fields = {"format": 1, "name": deck.name, "opening": [*deck.opening], "cards": [*deck.cards]}
    return yaml.safe_dump(fields, sort_keys=False, default_flow_style=None, allow_unicode=True)


SUBCOMMANDS: Final = (
    Subcommand(
        "deck-search", "Find the Strong Star decks that beat a set of decks.", _add_search, search
    ),
    Subcommand(
        "deck-balance",
        "Measure the balance of Strong Star's decks and seats.",
        _add_balance,
        balance,
    ),
)
