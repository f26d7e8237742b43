"""Tunes the numbers of a card pool against the deck search, like prices in a market.

    PYTHONPATH=. python .tools/strong_star/tune_cards.py DIR ROUNDS

Every kind of deck keeps climbing against the best decks of the last rounds. A card that the good
decks all want gets weaker, and one that none wants gets stronger. DIR is a folder for `--data`
with a `strong-star/cards.yaml`, which is rewritten after each round.
"""

import argparse
import math
import pickle
from collections import Counter
from dataclasses import dataclass, field
from itertools import permutations
from pathlib import Path
from statistics import fmean, median

import numpy as np
from card_file import CardFile
from twin import Twin, checked_twin, load_box

from engine.core.chance import Rng
from games.strong_star.balance.climb import Climb
from games.strong_star.balance.deck_search import DeckSearch, kinds_of_deck
from games.strong_star.balance.umpire import Fixture
from games.strong_star.content import Content, Deck

KEPT, FIELD = 60, 48  # decks that are kept from round to round, and places in the field
LESSONS, TRIALS = 600, 192  # games for each climb in a round
WANTED = (0.05, 0.30)  # the shares of good decks between which a card is left alone
WANTED_STAR = (0.015, 0.20)  # the same, for a Star that does not lead
WANTED_STALL = (0.015, 0.14)  # and for a card that wins by the clock, so that most games do not
STAR_HEALTH = 12.0  # the mean; any more, and no other card is worth a third Star
EVEN = 0.04  # a leader this near the middle one is left alone


@dataclass
class Market:
    climbs: list[Climb]
    rivals: list[Deck]
    kept: list[Deck] = field(default_factory=list)
    rounds: int = 0
    shares: dict[Climb, float] = field(default_factory=dict)
    pressure: Counter[tuple[str, str]] = field(default_factory=Counter)

    def trade(self, box: Content) -> None:
        self.rounds += 1
        search = DeckSearch(Twin(box), self.rivals, Rng("tuning", self.rounds))
        middle = median(self.shares.values()) if self.shares else 0
        # The hopeless climbs have a try in every fourth round only.
        hopeful = [
            climb
            for number, climb in enumerate(self.climbs, self.rounds)
            if number % 4 == 0 or self.shares.get(climb, 1) > middle - 0.15
        ]
        for climb in hopeful:
            climb.forget(0.01**2)
            search.train(climb, LESSONS * (1 + (self.shares.get(climb, 0) > middle)))
        decks = [climb.favourite for climb in hopeful]
        self.shares |= zip(hopeful, search.shares(decks, TRIALS), strict=True)
        ahead = sorted(self.climbs, key=self.shares.__getitem__)[len(self.climbs) // 2 :]
        self.choose_rivals(Twin(box), [*self.kept, *(climb.favourite for climb in ahead)])

    def choose_rivals(self, twin: Twin, decks: list[Deck]) -> None:
        """A soft equilibrium of the decks. A field of the latest winners would go in circles."""
        pairs = list(permutations(range(len(decks)), 2))
        deals = enumerate(pairs * 2, self.rounds << 20)
        games = twin.play([Fixture((decks[a], decks[b]), seed) for seed, (a, b) in deals])
        edges = np.zeros((len(decks), len(decks)))
        for pair, game in zip(pairs * 2, games, strict=True):
            edges[pair[game.winner], pair[1 - game.winner]] += 1 / 8
        edges -= edges.T
        weights = np.full(len(decks), 1 / len(decks))
        for _ in range(500):
            wish = np.exp(edges @ weights / 0.05)
            weights += 0.03 * (wish / wish.sum() - weights)
        places = np.searchsorted(weights.cumsum(), (np.arange(FIELD) + 0.5) / FIELD)
        self.rivals, self.kept = [decks[place] for place in places], []
        for place in np.argsort(-weights):
            alike = sum(deck.opening[0] == decks[place].opening[0] for deck in self.kept)
            if alike < 5 and len(self.kept) < KEPT:
                self.kept.append(decks[place])

    def demand(self) -> Counter[str]:
        """The share of the good decks that hold each card, other than as their leader."""
        weights = {climb: math.exp(share / 0.1) for climb, share in self.shares.items()}
        demand: Counter[str] = Counter()
        for climb, weight in weights.items():
            for card in climb.favourite.cards[1:]:
                demand[card] += weight / sum(weights.values())
        return demand

    def best_by_size(self) -> dict[int, float]:
        """What the two best decks with each number of Stars win."""
        shares = self.shares.items()
        return {n: fmean(sorted(s for c, s in shares if c.stars == n)[-2:]) for n in (1, 2, 3)}

    def reprice(self, box: Content, cards: CardFile, pace: float) -> None:
        demand, best = self.demand(), self.best_by_size()
        excess = fmean(star.health for star in box.pool.stars.values()) - STAR_HEALTH
        for card in box.pool.ids:
            low, high = WANTED_STAR if card in box.pool.stars else WANTED
            if cards.stalls(card):
                low, high = WANTED_STALL
            push = 0.4 * max(1 - demand[card] / low, 0) - 4 * max(demand[card] - high, 0)
            if card in box.pool.stars:
                push -= 0.3 * excess
            elif size := cards.band_size(card):
                push += 2 * (best[3] - best[size] - EVEN)
            self.pressure[card, "card"] += push * pace
        led = {star: {} for star in box.pool.stars}
        for climb, share in self.shares.items():
            led[climb.leader][climb.stars] = share
        middle = median(max(shares.values()) for shares in led.values())
        for star, shares in led.items():
            size = cards.band_size(star)
            gap = (shares[size] if size else max(shares.values())) - middle
            if abs(gap) > EVEN:
                self.pressure[star, "leader" if size or abs(gap) > 0.1 else "card"] -= (
                    5 * gap * pace
                )
        for (card, part), push in self.pressure.items():
            if abs(push) >= 1:
                (cards.move_leader if part == "leader" else cards.move)(card, 1 if push > 0 else -1)
                self.pressure[card, part] = 0

    def report(self, box: Content) -> str:
        pairs = list(permutations(self.rivals, 2))
        games = Twin(box).play([Fixture(pair, seed) for seed, pair in enumerate(pairs)])
        best = self.best_by_size().values()
        wanted = ", ".join(f"{card} {share:.0%}" for card, share in self.demand().most_common(4))
        return (
            f"{self.rounds}: first {fmean(not game.winner for game in games):.0%},"
            f" knock-outs {fmean(game.knock_out for game in games):.0%},"
            f" early {sum(game.early for game in games)},"
            f" turns {fmean(game.turns for game in games):.1f},"
            f" best by Stars {' '.join(f'{share:.0%}' for share in best)}; {wanted}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("rounds", type=int)
    parser.add_argument("--pace", type=float, default=1.0, help="0 leaves the cards as they are")
    args = parser.parse_args()
    box, kept = checked_twin(load_box(args.folder)).box, args.folder / "market.pickle"
    if kept.exists():
        market = Market(**pickle.loads(kept.read_bytes()))
    else:
        market = Market(
            [Climb(box, *kind, {}) for kind in kinds_of_deck(box)], [*box.decks.values()]
        )
    for _ in range(args.rounds):
        market.trade(box := load_box(args.folder))
        print(market.report(box), flush=True)
        if market.rounds > 2:
            cards = CardFile(args.folder / "strong-star/cards.yaml")
            market.reprice(box, cards, args.pace)
            cards.save()
        kept.write_bytes(pickle.dumps(vars(market)))


if __name__ == "__main__":
    main()
