"""Plays whole tours, with `normal` in the player's seat and several ways of picking cards."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle
from typing import Final, NamedTuple

from engine.ai.bot import BotMaker, Budget
from engine.core.chance import Rng
from games.strong_star.balance.umpire import Fixture, Hire, Umpire, fresh_seeds
from games.strong_star.content import Content
from games.strong_star.deck_builder.swaps import Swap, legal_swaps, swapped
from games.strong_star.tour.plan import TourPlan
from games.strong_star.tour.tour import Tour, new_tour

PICKERS: Final = ("well", "random", "never")
_HEATS: Final = (12, 5, 2, 1)  # how many choices are left after each round of rehearsals
_FEARED: Final = 3  # of the last bands; any deck beats the others, so they show little


class Played(NamedTuple):
    tour: Tour
    turns: int


@dataclass(frozen=True)
class Road:
    """Every picker gets the same tours: the same bands, deals and order of offers."""

    box: Content
    plan: TourPlan
    opponent: Callable[[str], BotMaker]
    budget: Budget
    seed: int
    rehearsals: int  # games that the good picker plays before each pick
    umpire: Hire = Umpire  # of the rehearsals alone

    def __call__(self, index: int) -> dict[str, Played]:
        ready, seed = list(self.box.decks.values()), Rng("tour", self.seed, index).below(2**53)
        tour = new_tour(1, self.plan, self.box, ready[index % len(ready)], seed)
        return {picker: self._play(tour, picker) for picker in PICKERS}

    def _play(self, tour: Tour, picker: str) -> Played:
        turns = 0
        while not tour.over:
            if tour.picking:
                tour = tour.after_pick(self.pick(tour, picker), self.box)
            won, length = self._game(tour)
            tour, turns = tour.after_game(self.box, won=won), turns + length
        return Played(tour, turns)

    def _game(self, tour: Tour) -> tuple[bool, int]:
        (seed, seat), gig = tour.deal(), tour.gig
        sides = [
            (tour.deck(self.box), self.opponent("normal")),
            (gig.band, self.opponent(gig.level)),
        ]
        decks, makers = zip(*(reversed(sides) if seat else sides), strict=True)
        umpire = Umpire(self.box, lambda rules, at, rng: makers[at](rules, at, rng), self.budget)
        finish = umpire.judge(Fixture(decks, seed))
        return finish.winner == seat, finish.turns

    def pick(self, tour: Tour, picker: str) -> Swap | None:
        if picker == "never":
            return None
        swaps = legal_swaps(tour.deck(self.box), self.box, tour.offer)
        if picker == "random":
            return Rng(tour.seed, "picker", tour.wins).choice(swaps)
        return self._rehearse(tour, [None, *swaps])

    def _rehearse(self, tour: Tour, choices: list[Swap | None]) -> Swap | None:
        """Against the last bands, which a player sees too, and on none of the tour's deals."""
        deck, umpire, wins = (
            tour.deck(self.box),
            self.umpire(self.box, self.opponent("normal")),
            Counter[Swap | None](),
        )
        ahead = [gig.band for gig in tour.gigs[tour.wins :]][-_FEARED:]
        rivals = cycle([*ahead, ahead[-1]])  # the last band takes the most lives
        seeds = fresh_seeds(Rng(tour.seed, "rehearsals", tour.wins))
        for left in _HEATS:
            pairs = max(self.rehearsals // (2 * len(_HEATS) * len(choices)), 1)
            deals = [(next(rivals), next(seeds)) for _ in range(pairs)]
            for choice in choices:
                tried = swapped(deck, choice, self.box.pool) if choice else deck
                for seat, order in enumerate((1, -1)):
                    games = [Fixture((tried, rival)[::order], seed) for rival, seed in deals]
                    wins[choice] += sum(end.winner == seat for end in umpire.play(games))
            choices = sorted(choices, key=wins.__getitem__, reverse=True)[:left]
        return choices[0]


def gig_shares(tours: list[Tour]) -> list[float | None]:
    """Of the games at each gig, the share that was won; none for a gig that nobody reached."""
    won, lost = Counter[int](), Counter[int]()
    gigs = range(len(tours[0].gigs))
    for tour in tours:
        won.update(range(tour.wins))
        lost.update({gig: tour.losses_at(gig) for gig in gigs})
    return [won[gig] / games if (games := won[gig] + lost[gig]) else None for gig in gigs]
