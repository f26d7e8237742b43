"""Tries a deck against each ready one, a few games at a time, off the frame loop."""

import math
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import Final

from engine.ai.bot import Budget
from engine.ai.worker import Thinker
from engine.arena.series import Series
from engine.catalogue.edition import Edition
from games.strong_star.content import Deck
from games.strong_star.deck_builder.deck_files import free_id

DEALS: Final = 30  # against each ready deck, each played from both seats
_SECONDS_FOR_A_DEAL: Final = 10.0


class TryOut:
    """`normal` plays both sides. The deals are always the same, so two trials compare."""

    def __init__(self, edition: Edition, deck: Deck, thinker: Thinker) -> None:
        self.cards = sorted(deck.cards)
        self._key = free_id("on trial", edition.content.decks)
        content = replace(edition.content, own_decks={self._key: deck})
        self._edition = replace(edition, content=content, notices=())
        self._thinker = thinker
        self.wins = dict.fromkeys(content.decks, 0)
        self.games = dict.fromkeys(content.decks, 0)
        self.failed = False
        self._running: Future[int | None] | None = None

    @property
    def progress(self) -> float:
        return sum(self.games.values()) / (2 * DEALS * len(self.games))

    @property
    def overall(self) -> tuple[float, float]:
        """The share of games won, and half the width of its 95% interval."""
        games = max(sum(self.games.values()), 1)
        share = sum(self.wins.values()) / games
        return share, 1.96 * math.sqrt(max(share * (1 - share), 1 / games) / games)

    def advance(self) -> bool:
        """Take in a finished deal and start the next. Gives whether the figures changed."""
        rival = min(self.games, key=self.games.__getitem__)
        if self._running is None and self.progress < 1 and not self.failed:
            job = partial(_play_deal, self._edition, self._key, rival, self.games[rival] // 2)
            self._running = self._thinker.submit(job, lambda: None, _SECONDS_FOR_A_DEAL)
        if self._running is None or not self._running.done():
            return False
        wins, self._running = self._running.result(), None
        if wins is None:
            self.failed = True
        else:
            self.wins[rival] += wins
            self.games[rival] += 2
        return True

    def stop(self) -> None:
        if self._running:
            self._running.cancel()


def _play_deal(edition: Edition, deck: str, rival: str, seed: int) -> int | None:
    wins = 0
    for seat, decks in enumerate((f"{deck},{rival}", f"{rival},{deck}")):
        setup = edition.seat(("normal", "normal"), seed, {"decks": decks})
        wins += seat in Series(edition, setup, Budget()).play(0).outcome.winners
    return wins
