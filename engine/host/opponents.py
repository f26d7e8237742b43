"""Plays the computer's seats, without ever making the host wait."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import Any, Final, NamedTuple

from engine.ai.asking import Question, ask
from engine.ai.bot import Budget
from engine.ai.play_out import IllegalMoveError, play_out
from engine.ai.worker import Thinker
from engine.catalogue.edition import Edition
from engine.catalogue.setup import Setup
from engine.core.chance import ChanceResults, Rng
from engine.core.driver import Driver, Due
from engine.core.match import Entry, Match
from engine.core.rules import AnyRules, Seat, Steps

_SKIPPING: Final = Budget(simulations=40, seconds=0.02)


class _Thought(NamedTuple):
    seat: Seat
    logged: int  # how long the log was
    answer: Future[Steps]


class Opponents:
    def __init__(self, edition: Edition, setup: Setup, match: Match, thinker: Thinker) -> None:
        self.driver: Driver | None = None
        self.people = setup.humans  # the seats that clients hold
        self.hold_ms = 0  # in a race, how late each move begins
        self._edition, self._setup, self._match, self._thinker = edition, setup, match, thinker
        self._queue: Sequence[Due] = ()
        self._thought: _Thought | None = None
        self._ending: Future[list[Entry]] | None = None

    @property
    def humans(self) -> list[Seat]:
        """The people who are still in the game."""
        return [seat for seat in self.people if seat not in self._match.resigned]

    def plays(self, seat: Seat) -> bool:
        return seat in self._match.covered or seat not in self.humans

    @property
    def queue(self) -> Sequence[Due]:
        """In a race, what each is about to do."""
        return self.driver.queue if self.driver else self._queue

    @queue.setter
    def queue(self, queue: Sequence[Due]) -> None:
        self.driver, self._queue = None, queue

    @property
    def skipping(self) -> bool:
        return self._ending is not None

    def race(self, ms: int) -> None:
        seats = set(filter(self.plays, range(len(self._setup.players))))
        if self.driver is None or self.driver.seats != seats:
            bots = self._edition.bots(self._match.rules, self._setup)
            self.driver = Driver(self._match, {seat: bots[seat] for seat in seats}, self.queue)
        self.driver.hold_ms = self.hold_ms
        self.driver.advance(ms)

    def take_turn(self, *, watched: bool) -> bool:
        """Start one thinking, or take its answer. Gives whether one has moved.

        It thinks while the last move is still being shown, but moves only once that is `watched`.
        """
        match = self._match
        if watched:
            self._thinker.warm_up()  # not before the deal has been seen, so as not to slow it
        seat = next(filter(self.plays, match.waiting()), None)
        if seat is None:
            return False
        if self._thought is None or self._thought[:2] != (seat, len(match.log)):
            self._thought = _Thought(seat, len(match.log), self._ask(seat))
        answer = self._thought.answer
        if not answer.done() or not (watched or match.window):
            return False
        self._thought = None
        if refusal := match.submit(seat, answer.result()):
            raise IllegalMoveError(f"seat {seat} chose {answer.result()}: {refusal}")
        if match.window:
            self.take_turn(watched=False)  # the next who is asked has no time to lose
        return True

    def stop_thinking(self) -> None:
        if self._thought:
            self._thought.answer.cancel()
        self._thought = None

    def skip_to_the_end(self) -> None:
        if self._ending:
            return
        match, seats = self._match, range(len(self._setup.players))
        results = {name: past[:] for name, past in match.chance.results.items()}
        game = (match.rules, match.seed, results, match.log[:])
        self._ending = self._thinker.submit(
            partial(_play_on, [self._maker(seat) for seat in seats], *game),
            partial(_play_on, [self._edition.stand_in for _ in seats], *game),
            60,
        )

    def ending(self) -> list[Entry] | None:
        """The rest of the game's log, once it has been played at speed."""
        if self._ending is None or not self._ending.done():
            return None
        ending, self._ending = self._ending, None
        return ending.result()

    def _ask(self, seat: Seat) -> Future[Steps]:
        match, budget = self._match, self._thinker.budget
        if window := match.window:
            # All who are asked must answer within the one beat, or the pause would tell.
            seconds = self._edition.game.beat_ms / 1000 * 0.5 / len(window.asked)
            budget = replace(budget, seconds=seconds)
        # Seeded by the position, so that a resumed game goes on as it would have.
        seed = (match.seed, "bot", seat, len(match.log), len(match.drafts.get(seat, ())))
        question = Question(match.rules, seat, match.view(seat), match.legal(seat), budget, seed)
        return ask(self._thinker, self._maker(seat), self._edition.stand_in, question)

    def _maker(self, seat: Seat) -> Any:
        return self._edition.opponent(self._setup.players[seat].kind)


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
