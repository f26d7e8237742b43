"""Tries a deck against the ready decks and the headliners, and then seeks its best swap.

The games are played a few at a time, off the frame loop.
"""

import math
from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Final, NamedTuple, TypeVar

from engine.ai.bot import BotMaker
from engine.ai.worker import Thinker
from engine.core.chance import Rng
from games.strong_star.balance.umpire import Fixture, Umpire
from games.strong_star.bots.levels import NormalBot
from games.strong_star.content import Content, Deck
from games.strong_star.deck_builder.swaps import Swap, Worths, legal_swaps, swapped, varied

T = TypeVar("T")

DEALS: Final = 30  # against each rival, each played from both seats
ROUND: Final = 360  # games in each round of the search for a swap
# Each round tries so many swaps at once, and leaves so many cards to put in and to take out.
_SURVEYS: Final = ((3, 32, 20), (3, 16, 7), (2, 8, 5), (1, 4, 3))
_HEATS: Final = (8, 3)  # how many swaps then meet on the same deals
_BATCH: Final = 8
_SECONDS_FOR_A_BATCH: Final = 20.0


class Bout(NamedTuple):
    """An even seed gives the deck the first seat."""

    deck: Deck
    rival: Deck
    seed: int


class BestSwap(NamedTuple):
    """`gain` is a share of the games, and `margin` half the width of its 95% interval."""

    swap: Swap
    gain: float
    margin: float


_Playing = Generator[Sequence[Bout], list[bool], T]


class TryOut:
    """`normal` plays both sides. The deals are always the same, so two trials compare."""

    def __init__(
        self, box: Content, deck: Deck, thinker: Thinker, level: BotMaker = NormalBot
    ) -> None:
        self.deck, self.rivals = deck, box.decks | box.headliners
        self.wins, self.games = Counter[str](), Counter[str]()
        self.advice: BestSwap | None = None
        self.done = self.failed = False
        self._box, self._thinker, self._level = replace(box, own_decks={}), thinker, level
        self._played = 0
        self._plan = self._whole_trial()
        self._running = self._start(next(self._plan))

    @property
    def measured(self) -> bool:
        """Whether the games against the rivals are over, though the search may not be."""
        return self.games.total() == 2 * DEALS * len(self.rivals)

    @property
    def progress(self) -> float:
        planned = 4 * DEALS * len(self.rivals) + ROUND * (len(_SURVEYS) + len(_HEATS))
        return 1.0 if self.done else min(self._played / planned, 0.99)

    def share(self, rivals: Iterable[str]) -> tuple[float, float] | None:
        """The share of games won against them, and half the width of its 95% interval."""
        keys = list(rivals)
        if not (games := sum(self.games[key] for key in keys)):
            return None
        share = sum(self.wins[key] for key in keys) / games
        return share, 1.96 * math.sqrt(max(share * (1 - share), 1 / games) / games)

    def advance(self) -> bool:
        """Take in finished games and start the next. Gives whether there is news."""
        if self.done or not self._running.done():
            return False
        if (won := self._running.result()) is None:
            self.done = self.failed = True
            return True
        self._played += len(won)
        try:
            self._running = self._start(self._plan.send(won))
        except StopIteration:
            self.done = True
        return True

    def stop(self) -> None:
        self._running.cancel()
        self.done = True

    def _start(self, bouts: Sequence[Bout]) -> Future[list[bool] | None]:
        job = partial(play, self._box, bouts, self._level)
        return self._thinker.submit(job, lambda: None, _SECONDS_FOR_A_BATCH)

    def _whole_trial(self) -> _Playing[None]:
        keys = [key for _ in range(DEALS) for key in self.rivals for _ in range(2)]
        bouts = [Bout(self.deck, self.rivals[key], seed) for seed, key in enumerate(keys)]
        before: list[bool] = []
        for start in range(0, len(bouts), _BATCH):
            before += yield bouts[start : start + _BATCH]
            for key, won in zip(keys[start:], before[start:], strict=False):
                self.wins[key] += won
                self.games[key] += 1
        if (swap := (yield from self._best_swap(len(bouts)))) is None:
            return
        # The search saw none of these deals, so its luck is not in the figure.
        better = swapped(self.deck, swap, self._box.pool)
        after = yield from _in_batches([bout._replace(deck=better) for bout in bouts])
        changes = [new - old for new, old in zip(after, before, strict=True)]
        gain = sum(changes) / len(changes)
        scatter = sum(map(abs, changes)) / len(changes) - gain**2
        self.advice = BestSwap(swap, gain, 1.96 * math.sqrt(scatter / len(changes)))

    def _best_swap(self, first_seed: int) -> _Playing[Swap | None]:
        """There are hundreds of swaps, so cards are first judged several to a game."""
        deck, box, rivals = self.deck, self._box, list(self.rivals.values())
        rng, worths, seeds = Rng("swaps"), Worths(), count(first_seed)
        outs, ins = list(deck.cards), [card for card in box.pool.ids if card not in deck.cards]
        everything = legal_swaps(deck, box, ins)
        if not everything:
            return None

        def deals(games: int) -> list[tuple[Deck, int]]:
            drawn = [next(seeds) for _ in range(games)]
            return [(rivals[seed // 2 % len(rivals)], seed) for seed in drawn]

        # A card of the deck counts in the games that lack it, so its worth is that of its leaving.
        for at_once, keep_in, keep_out in _SURVEYS:
            bouts = [Bout(varied(deck, box, at_once, rng, outs, ins), *d) for d in deals(ROUND)]
            for bout, won in zip(bouts, (yield from _in_batches(bouts)), strict=True):
                changed = sorted(set(bout.deck.cards) ^ set(deck.cards))
                worths.add([(at_once,), (bout.rival.name,), *changed], won=won)
            worths.learn()
            everything.sort(key=worths.of, reverse=True)
            ins = list(dict.fromkeys(swap.into for swap in everything))[:keep_in]
            outs = list(dict.fromkeys(swap.out for swap in everything))[:keep_out]
        wins = Counter[Swap]()
        for size in _HEATS:
            heat, shared = everything[:size], deals(max(ROUND // size, 1))
            for swap in heat:
                tried = swapped(deck, swap, box.pool)
                wins[swap] += sum((yield from _in_batches([Bout(tried, *d) for d in shared])))
            everything = sorted(heat, key=wins.__getitem__, reverse=True)
        return everything[0]


def _in_batches(bouts: Sequence[Bout]) -> _Playing[list[bool]]:
    won: list[bool] = []
    for start in range(0, len(bouts), _BATCH):
        won += yield bouts[start : start + _BATCH]
    return won


def play(box: Content, bouts: Iterable[Bout], level: BotMaker = NormalBot) -> list[bool]:
    """Whether the deck won each."""
    umpire = Umpire(box, level)
    return [
        umpire.judge(Fixture((rival, deck) if seed % 2 else (deck, rival), seed)).winner == seed % 2
        for deck, rival, seed in bouts
    ]
