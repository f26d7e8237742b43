"""`novatable tour-odds`."""

import argparse
from collections.abc import Iterator
from typing import Final

from engine.ai.bot import Budget
from engine.arena.parallel import parallel_map
from engine.arena.strength import Strength
from engine.catalogue.game import Subcommand
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.catalogue.setup import MAX_SEED
from engine.cli.arguments import add_data, open_game, whole_number
from games.strong_star.balance.umpire import Hire, Umpire
from games.strong_star.tour.odds import PICKERS, Played, Road, gig_shares
from games.strong_star.tour.plan import MOST_TOURS, load_plans

_NUMBERS: Final = (
    ("--tour", 1, MOST_TOURS, 1, "which tour"),
    ("--tours", 1, 10**6, 12, "how many each picker plays"),
    ("--rehearsals", 1, 10**7, 1200, "games that the good picker plays before each pick"),
    ("--budget", 1, 10**7, 100, "simulations for each move of hard"),
    ("--seed", 0, MAX_SEED, 1, None),
    ("--jobs", 1, 256, 1, "processes"),
)


def _add_arguments(parser: argparse.ArgumentParser) -> None:
    for flag, low, high, default, about in _NUMBERS:
        kind = whole_number(low, high)
        parser.add_argument(flag, type=kind, default=default, metavar="N", help=about)
    add_data(parser)


def measure(args: argparse.Namespace, library: Library, umpire: Hire = Umpire) -> int:
    from tqdm import tqdm  # slow to import, and the lobby has no use for it

    edition, plans = open_game(library, "strong-star"), load_plans(library.source())
    if args.tour > len(plans):
        raise SetupError(f"there are {len(plans)} tour(s), so no tour {args.tour}")
    box, plan, budget = edition.content, plans[args.tour - 1], Budget(args.budget)
    road = Road(box, plan, edition.opponent, budget, args.seed, args.rehearsals, umpire)
    playing = parallel_map(road, range(args.tours), args.jobs)
    played = list(tqdm(playing, total=args.tours, unit=" tours", leave=False, disable=None))
    print(f"Tour {args.tour}, {args.tours} times; normal plays, from each ready deck in turn")
    print(*_table(played), sep="\n")
    return 0


def _table(played: list[dict[str, Played]]) -> Iterator[str]:
    yield f"{'picking':8}{'finished':>9}  {'95%':12}{'games':>6}{'turns':>7}  won at each gig"
    for picker in PICKERS:
        tours, finished = [each[picker].tour for each in played], Strength()
        for tour in tours:
            finished.add([tour.won])
        span = "{:.0%} to {:.0%}".format(*finished.interval)
        games = sum(len(tour.results) for tour in tours) / len(tours)
        turns = sum(each[picker].turns for each in played) / len(tours)
        gigs = " ".join("   -" if s is None else f"{s:4.0%}" for s in gig_shares(tours))
        yield f"{picker:8}{finished.share:9.1%}  {span:12}{games:6.1f}{turns:7.0f}  {gigs}"


TOUR_ODDS: Final = Subcommand(
    "tour-odds",
    "Measure how often Strong Star's Tour is won, picking cards well, at random or never.",
    _add_arguments,
    measure,
)
