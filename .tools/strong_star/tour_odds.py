"""`novatable tour-odds`, with the good picker's rehearsals in the twin. The gigs are real games.

PYTHONPATH=. python .tools/strong_star/tour_odds.py --tours 150
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace

from twin import Twin, checked_twin

from engine.catalogue.library import Library
from games.strong_star import GAME
from games.strong_star.balance.umpire import Finish, Fixture
from games.strong_star.bots.openings import opening
from games.strong_star.content import Content, Deck
from games.strong_star.rules.state import Band
from games.strong_star.tour.command import TOUR_ODDS, measure


class OpeningTwin(Twin):
    """Gives a deck that names no opening the one that `normal` would choose."""

    def __init__(self, box: Content) -> None:
        super().__init__(box)
        self._opened: dict[tuple[str, ...], Deck] = {}

    def play(self, fixtures: Sequence[Fixture]) -> list[Finish]:
        return super().play([Fixture(tuple(map(self._open, d)), seed) for d, seed in fixtures])

    def _open(self, deck: Deck) -> Deck:
        if not deck.opening and deck.cards not in self._opened:
            stars = opening(self._rules_for((deck, deck)), Band("0", ()))
            self._opened[deck.cards] = replace(deck, opening=stars)
        return deck if deck.opening else self._opened[deck.cards]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    TOUR_ODDS.add_arguments(parser)
    args = parser.parse_args()
    if args.jobs > 1:
        parser.error("the twin runs in one process")
    library = Library([GAME], getattr(args, "data", None))
    box = library.open(GAME).content
    checked_twin(box)
    twin = OpeningTwin(box)
    measure(args, library, lambda box, level: twin)


if __name__ == "__main__":
    main()
