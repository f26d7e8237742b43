"""Prints the balance tables of docs/games/strong-star.md, from games between `normal` seats.

python -m tests.games.strong_star.balance SEATS GAMES
"""

import sys
from collections import Counter
from itertools import permutations

from engine.ai.bot import Budget
from engine.arena.series import Series
from tests.support import edition_of

EDITION = edition_of("strong-star")
DECKS = EDITION.content.decks
FIRST_SEED = 100_000  # the cards were tuned on lower ones


def games(decks, count, seed):
    """Each game's decks by seat, with its outcome."""
    played = []

    def keep(edition, setup, match):
        played.append(([band.deck_id for band in match.state.bands], match.outcome))

    setup = EDITION.seat(["normal"] * len(decks), seed, {"decks": ",".join(decks)})
    for _ in Series(EDITION, setup, Budget(), keep).results(count):
        yield played.pop()


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|")


def duels(total):
    """Every pair of different decks, as often in each order."""
    pairs = list(permutations(DECKS, 2))
    each, beat, seen = total // len(pairs), Counter(), Counter()
    for number, pair in enumerate(pairs):
        for decks, outcome in games(pair, each, FIRST_SEED + number * each):
            (winner,) = outcome.winners
            beat[decks[winner], decks[1 - winner]] += 1
            seen.update(
                {"games": 1, "first": not winner, outcome.ending: 1, "turns": outcome.turns}
            )
    row("Wins against", *(deck.name for deck in DECKS.values()), "the field")
    for key, deck in DECKS.items():
        shares = [f"{beat[key, other] / each / 2:.0%}" if other != key else "–" for other in DECKS]
        field = sum(beat[key, other] for other in DECKS) / each / 2 / (len(DECKS) - 1)
        row(deck.name, *shares, f"**{field:.0%}**")
    print({name: round(count / seen["games"], 3) for name, count in seen.items()})


def crowd(seats, total):
    """Wins as a multiple of the fair share, by seat and by deck."""
    wins, sat = Counter(), Counter()
    for decks, outcome in games(["dealt"] * seats, total, FIRST_SEED):
        (winner,) = outcome.winners
        wins.update([winner, decks[winner]])
        sat.update(decks)
    by_seat = ", ".join(f"{wins[seat] * seats / total:.2f}" for seat in range(seats))
    row(seats, total, by_seat, *(f"{wins[key] * seats / sat[key]:.2f}" for key in DECKS))


if __name__ == "__main__":
    seats, total = map(int, sys.argv[1:])
    if seats == 2:
        duels(total)
    else:
        crowd(seats, total)
