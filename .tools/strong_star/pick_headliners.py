"""Chooses headliners among the decks that the search has found.

    PYTHONPATH=. python .tools/strong_star/pick_headliners.py DIR ROUNDS

It starts from what tune_cards.py left in DIR. Each round picks the set of decks that comes nearest
to the aims in `faults`, and adds the best reply to that set to the decks to pick from. The set is
written to `DIR/picked.yaml` under the present headliners' keys, which saves and circuits name.
Names and plans are then written for it.
"""

import argparse
import math
import pickle
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations, product
from pathlib import Path

import numpy as np
import yaml
from twin import Twin, checked_twin, load_box

from engine.core.chance import Rng
from games.strong_star.balance.deck_search import DeckSearch
from games.strong_star.balance.umpire import Fixture, fresh_seeds
from games.strong_star.content import Content, Deck, Pool

COUNT, MOST_DECKS = 18, 130
FIRST_LOOK, CLOSER_LOOK, LAST_LOOK = 24, 48, 200  # games for a pair
LAST_PICKS = 4
GAMES, WINS, FIRST, KNOCK_OUTS, EARLY = range(5)


@dataclass
class League:
    decks: list[Deck] = field(default_factory=list)
    counts: np.ndarray = field(default_factory=lambda: np.zeros((0, 0, 5)))  # for each pair
    picked: list[int] = field(default_factory=list)
    rounds: int = 0
    pool: Pool | None = None  # that the games were played with

    def admit(self, decks: Iterable[Deck], twin: Twin, rng: Rng) -> None:
        for deck in decks:
            if all(
                (set(deck.cards), deck.opening) != (set(d.cards), d.opening) for d in self.decks
            ):
                self.decks.append(deck)
                self.counts = np.pad(self.counts, ((0, 1), (0, 1), (0, 0)))
                new = len(self.decks) - 1
                self.play([(new, old) for old in range(new)], FIRST_LOOK, twin, rng)

    def play(self, pairs: Iterable[tuple[int, int]], games: int, twin: Twin, rng: Rng) -> None:
        seeds = fresh_seeds(rng)
        for a, b in pairs:
            tables = (self.decks[a], self.decks[b]), (self.decks[b], self.decks[a])
            played = twin.play([Fixture(tables[n % 2], next(seeds)) for n in range(games)])
            wins = sum(game.winner == n % 2 for n, game in enumerate(played))
            seconds, knock_outs, early, _ = map(sum, zip(*played, strict=True))
            self.counts[a, b] += games, wins, games - seconds, knock_outs, early
            self.counts[b, a] += games, games - wins, games - seconds, knock_outs, early

    def rates(self) -> np.ndarray:
        rates = self.counts / np.maximum(self.counts[..., :1], 1)
        np.fill_diagonal(rates[..., WINS], 0.5)
        return rates

    def pick(self, box: Content, rng: Rng, steps: int = 12_000) -> dict[str, float]:
        """Simulated annealing, one deck at a time."""
        rates = self.rates()
        holds = np.array(
            [[card in deck.cards for card in box.pool.ids] for deck in self.decks], float
        )
        stars = holds[:, : len(box.pool.stars)].sum(1).astype(int)
        likeness = holds @ holds.T

        def faults(picked: list[int]) -> dict[str, float]:
            """How far the set is from each aim, with a margin for luck."""
            among, wins = rates[np.ix_(picked, picked)], rates[:, picked, WINS].mean(1)
            mean, kinds = (
                among.sum((0, 1)) / COUNT / (COUNT - 1),
                np.bincount(stars[picked], minlength=4),
            )
            leaders = len({self.decks[place].opening[0] for place in picked})
            alike = np.maximum(np.triu(likeness[np.ix_(picked, picked)], 1) - 6, 0)
            return {
                "reply": 0.03 * math.log(np.exp((wins - 0.5) / 0.015).sum()),
                "even": np.maximum(abs(wins[picked] - 0.5) - 0.05, 0).sum(),
                "prey": np.maximum(0.66 - among[..., WINS].max(1), 0).sum(),
                "hunter": np.maximum(among[..., WINS].min(1) - 0.34, 0).sum(),
                "first": 5 * max(abs(mean[FIRST] - 0.5) - 0.041, 0),
                "knock-outs": 4 * max(0.715 - mean[KNOCK_OUTS], 0),
                "early": 0.04 * (among[..., EARLY] > 0).sum(),
                "sizes": 0.03 * np.maximum(2 - kinds[1:], 0).sum(),
                "cards": 0.03 * np.maximum(holds[picked].sum(0) - COUNT // 2, 0).sum(),
                "variety": 0.005 * (COUNT - leaders) + 0.004 * (alike**2).sum(),
            }

        picked = self.picked or list(range(COUNT))
        cost = least = sum(faults(picked).values())
        self.picked = picked
        for step in range(steps):
            if (new := rng.below(len(self.decks))) not in picked:
                other = [*picked]
                other[rng.below(COUNT)] = new
                changed = sum(faults(other).values())
                if changed < cost - 0.008 * (1 - step / steps) * math.log(1 - rng.random()):
                    picked, cost = other, changed
                    if cost < least:
                        self.picked, least = picked, cost
        return faults(self.picked)

    def by_threat(self) -> list[int]:
        return np.argsort(-self.rates()[:, self.picked, WINS].mean(1)).tolist()

    def prune(self) -> None:
        others = [place for place in self.by_threat() if place not in self.picked]
        kept = [*self.picked, *others][:MOST_DECKS]
        self.decks, self.counts = (
            [self.decks[place] for place in kept],
            self.counts[np.ix_(kept, kept)],
        )
        self.picked = list(range(COUNT))


def under_keys(picked: list[Deck], present: dict[str, Deck]) -> dict[str, Deck]:
    """Each takes the key of the present deck that is most like it, the most alike first."""
    pairs = sorted(
        product(present, picked),
        key=lambda pair: -len({*present[pair[0]].cards} & {*pair[1].cards}),
    )
    keyed: dict[str, Deck] = {}
    for key, deck in pairs:
        if key not in keyed and deck not in keyed.values():
            keyed[key] = deck
    others = [deck for deck in picked if deck not in keyed.values()]
    return keyed | {f"new_{number}": deck for number, deck in enumerate(others, 1)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("rounds", type=int)
    parser.add_argument("--games", type=int, default=30_000, help="for each reply")
    args = parser.parse_args()
    twin, kept = checked_twin(load_box(args.folder)), args.folder / "league.pickle"
    league = League(**pickle.loads(kept.read_bytes())) if kept.exists() else League()
    if league.pool not in (None, twin.box.pool):  # the decks stay, but their games no longer count
        decks, league = league.decks, League()
        league.admit(decks, twin, Rng("league"))
    league.pool = twin.box.pool
    if not league.decks:
        market = pickle.loads((args.folder / "market.pickle").read_bytes())
        climbs = sorted(market["climbs"], key=lambda climb: -market["shares"][climb])
        league.admit([*market["kept"], *(c.favourite for c in climbs[:40])], twin, Rng("league"))
    for _ in range(args.rounds):
        league.rounds += 1
        rng = Rng("league", league.rounds)
        faults = league.pick(twin.box, rng)
        league.prune()
        picked = league.decks[:COUNT]
        threats = [place for place in league.by_threat() if place >= COUNT][:12]
        league.play(
            [*combinations(range(COUNT), 2), *product(threats, range(COUNT))],
            CLOSER_LOOK,
            twin,
            rng,
        )
        search = DeckSearch(twin, picked, rng)
        found = search.best_replies(args.games)
        # A fresh search may miss what lies one card from a deck that is known to be a threat.
        for deck in (league.decks[place] for place in threats[:3]):
            found.append(search.polish(deck, search.climb_from(deck, {}), args.games // 8))
        shares = search.shares(found, 1000)
        league.admit(found, twin, rng)
        missed = ", ".join(f"{name} {fault:.3f}" for name, fault in faults.items() if fault)
        print(
            f"{league.rounds}: replies {' '.join(f'{s:.0%}' for s in shares)}; {missed}", flush=True
        )
        kept.write_bytes(pickle.dumps(vars(league)))
    for _ in range(LAST_PICKS):  # a set that was picked for its luck loses it when measured again
        league.pick(twin.box, rng := Rng("last picks", league.counts.sum().item()))
        league.prune()
        league.play(combinations(range(COUNT), 2), LAST_LOOK, twin, rng)
    kept.write_bytes(pickle.dumps(vars(league)))
    lists = {
        key: {"opening": [*deck.opening], "cards": [*deck.cards]}
        for key, deck in under_keys(league.decks[:COUNT], twin.box.headliners).items()
    }
    (args.folder / "picked.yaml").write_text(yaml.safe_dump(lists, default_flow_style=None))


if __name__ == "__main__":
    main()
