"""Measure the rivals' ratings and habits, each against the one before."""

import argparse
import os
from itertools import pairwise
from pathlib import Path

from engine.ai.bot import Budget
from engine.arena.tournament import Pairing, Tournament, ratings_from
from engine.catalogue.edition import Edition
from engine.catalogue.game import RIVALS
from engine.catalogue.library import Library
from engine.catalogue.setup import MAX_SEED
from engine.catalogue.styles import LOWEST_RATING, Ratings
from engine.cli.arguments import add_budget, add_data, open_game, whole_number
from engine.cli.made import write_data


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument(
        "--games", type=whole_number(1, 10**6), default=600, metavar="N", help="for each pair"
    )
    parser.add_argument("--seed", type=whole_number(0, MAX_SEED), default=1, metavar="N")
    parser.add_argument(
        "--jobs", type=whole_number(1, 256), default=os.cpu_count() or 1, metavar="N"
    )
    parser.add_argument(
        "--up-to", choices=RIVALS[1:], default=RIVALS[-1], help="leave out the stronger ones"
    )
    parser.add_argument("--traits", action="store_true", help="print every trait of every rival")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write the ratings")
    add_budget(parser)
    add_data(parser)


def run(args: argparse.Namespace, library: Library) -> int:
    from tqdm import tqdm  # slow to import, and the lobby has no use for it

    edition = open_game(library, args.game)
    tournament = Tournament(edition, args.seed, Budget(args.budget), args.jobs)
    rivals = RIVALS[: RIVALS.index(args.up_to) + 1]
    pairs = [(stronger, weaker) for weaker, stronger in pairwise(rivals)]
    pairs += [("easy", rivals[0])] * ("easy" in edition.game.levels)
    with tqdm(total=args.games * len(pairs), unit="game", leave=False, disable=None) as bar:
        tournament.progress = bar.update
        pairings = [tournament.pairing(stronger, weaker, args.games) for stronger, weaker in pairs]
    ratings = ratings_from(pairings, rivals[0], LOWEST_RATING)
    _print_ladder(edition, tournament, pairings, ratings)
    if args.traits:
        _print_traits(edition, tournament, rivals)
    if args.output:
        command = f"novatable tournament {edition.game.id} --games {args.games}"
        origin = f"{command} --seed {args.seed} --budget {args.budget}"
        write_data(args.output, origin, Ratings(ratings))
    return 0


def _print_ladder(
    edition: Edition, tournament: Tournament, pairings: list[Pairing], ratings: dict[str, int]
) -> None:
    print("| Seat | Rating | Against | Wins | Step (95% interval) | Habit | Nearest rival |")
    print("|---" * 7 + "|")
    by_winner, rivals = {pairing.stronger: pairing for pairing in pairings}, ratings.keys() & RIVALS
    for kind, rating in ratings.items():
        row = [f"`{kind}`", str(rating), "", "", "", "", ""]
        if pairing := by_winner.get(kind):
            step = f"{pairing.step:.0f} ({pairing.interval[0]:.0f} to {pairing.interval[1]:.0f})"
            row[2:5] = f"`{pairing.weaker}`", f"{pairing.strength.share:.1%}", step
        if kind in rivals and (habit := tournament.habit(kind, edition.styles.of(kind), rivals)):
            nearest = f"{habit.their_mean:.1%}, `{habit.nearest}`" + ", too near" * (
                not habit.apart
            )
            row[5:] = f"`{habit.trait}` {habit.mean:.1%}", nearest
        print(f"| {' | '.join(row)} |")


def _print_traits(edition: Edition, tournament: Tournament, rivals: tuple[str, ...]) -> None:
    print(f"\n| Trait | {' | '.join(rivals)} |\n{'|---' * (1 + len(rivals))}|")
    for trait in edition.game.trait_names:
        means = (f"{tournament.frequencies[rival, trait].mean:.1%}" for rival in rivals)
        print(f"| `{trait}` | {' | '.join(means)} |")
