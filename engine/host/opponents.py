"""Asks the computer seats for their moves, without ever making the frame loop wait."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import Any, Final

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.ai.worker import Thinker
from engine.catalogue.edition import Edition
from engine.catalogue.setup import Setup
from engine.core.chance import ChanceResults, Rng
from engine.core.match import Entry, Match
from engine.core.port import SeatPort
from engine.core.rules import Action, AnyRules, Seat, Steps

_GRACE_SECONDS: Final = 3.0  # beyond its budget, after which a worker counts as hung
_SKIPPING: Final = Budget(simulations=40, seconds=0.02)


class Opponents:
    def __init__(self, edition: Edition, setup: Setup, match: Match, thinker: Thinker) -> None:
        self._edition, self._setup, self._match, self._thinker = edition, setup, match, thinker

    def ask(
        self, seat: Seat, level: str | None = None, seconds: float | None = None
    ) -> Future[Steps]:
        """The seat's next steps, by its own level unless one is named.

        A human's secret orders are asked for whole, whatever the seat has drafted so far.
        """
        match, budget = self._match, self._thinker.budget
        port = SeatPort(match, seat)
        view, legal = port.view(), port.legal()
        if match.secret and seat in self._setup.humans and seat not in match.resigned:
            view, legal = match.rules.view(match.state, seat), match.rules.legal(match.state, seat)
        if len(legal) == 1 and not (match.secret and match.rules.partial(legal[0])):
            forced: Future[Steps] = Future()
            forced.set_result((legal[0],))
            return forced
        if seconds is not None:
            budget = replace(budget, seconds=seconds)
        # Seeded by the position, so that a resumed game goes on as it would have.
        seed = (match.seed, "bot", seat, port.position, len(port.draft))
        question = (match.rules, seat, seed, view, legal, budget)
        return self._thinker.submit(
            partial(_choose, self._maker(seat, level), *question),
            partial(_choose, self._edition.stand_in, *question),
            (budget.seconds or 0) + _GRACE_SECONDS,
        )

    def finish(self) -> Future[list[Entry]]:
        """The rest of the game's log, played at speed."""
        match, seats = self._match, range(len(self._setup.players))
        results = {name: past[:] for name, past in match.chance.results.items()}
        game = (match.rules, match.seed, results, match.log[:])
        return self._thinker.submit(
            partial(_play_on, [self._maker(seat) for seat in seats], *game),
            partial(_play_on, [self._edition.stand_in for _ in seats], *game),
            60,
        )

    def _maker(self, seat: Seat, level: str | None = None) -> Callable[..., Any]:
        levels = self._edition.game.levels
        return levels.get(level or self._setup.players[seat].kind, self._edition.stand_in)


def _choose(
    maker: Callable[..., Any],
    rules: AnyRules,
    seat: Seat,
    seed: tuple[int | str, ...],
    view: object,
    legal: Sequence[Action],
    budget: Budget,
) -> Steps:
    return tuple(maker(rules, seat, Rng(*seed)).choose(view, legal, budget))


def _play_on(
    makers: list[Callable[..., Any]],
    rules: AnyRules,
    seed: int,
    results: ChanceResults,
    log: list[Entry],
) -> list[Entry]:
    match = Match(rules, seed, results)
    match.replay(log)
    match.pass_forced()
    bots = {seat: make(rules, seat, Rng(seed, "skip", seat)) for seat, make in enumerate(makers)}
    play_out(match, bots, _SKIPPING)
    return match.log[len(log) :]
