"""Rounds of practice games, each followed by fitting the networks to what they showed."""

import math
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Final

from engine.ai.bot import Budget
from engine.ai.guide import shares
from engine.ai.learning.course import Course
from engine.ai.learning.fitting import Fitting
from engine.ai.learning.notebook import Lessons, Notebook, Recorders
from engine.ai.weights import Weights
from engine.arena.parallel import Workers
from engine.catalogue.edition import Edition
from engine.core.chance import Rng
from engine.core.rules import AnyRules

_MOST_ROUNDS: Final = 200
_SMALLEST_ROUND: Final = 10  # games
_FIRST_RATE: Final = 3e-3
# For weights that know the game already, and would unlearn it from the luck of a few games.
_SMALLEST_LATER_ROUND: Final = 150
_GENTLE_RATE: Final = 5e-4
_LAST_RATE: Final = 1e-4
_LONGEST_GAME: Final = 5000  # steps; untrained seats may never get anywhere
_KEPT_TABLES: Final = 64


@dataclass(frozen=True)
class Schedule:
    games: int
    seed: int
    start: Weights | None = None
    against: str | None = None  # an opponent, to whose habits one seat learns a reply
    budget: Budget = Budget()  # noqa: RUF009 (it is frozen)


@dataclass(frozen=True)
class Practice:
    """Plays one round's games. Game `n` is the same whichever process plays it."""

    edition: Edition
    schedule: Schedule
    weights: Weights

    @cached_property
    def course(self) -> Course:
        assert self.edition.game.course
        return self.edition.game.course()(self.edition.content)

    @cached_property
    def recorders(self) -> Recorders:
        recorders = Recorders(list(self.course.shapes))
        self.course.ask_for_rows(self._lay, recorders)
        return recorders

    @cached_property
    def _tables(self) -> dict[object, AnyRules]:
        return {}

    def __call__(self, number: int) -> Mapping[str, Lessons]:
        schedule, course, rng = (
            self.schedule,
            self.course,
            Rng("practice", self.schedule.seed, number),
        )
        rules, notebook = course.table(self._lay, rng), Notebook(self.recorders)
        seats = range(rules.terms.seats)
        learners = [number % len(seats)] if schedule.against else seats
        pupils = {seat: course.pupil(rules, seat, rng, self.weights, notebook) for seat in learners}
        rival = self.edition.opponent(schedule.against or "random")
        bots = [pupils.get(seat) or rival(rules, seat, rng) for seat in seats]
        state: Any = rules.start(rng)
        for _ in range(_LONGEST_GAME):
            if not (waiting := rules.to_act(state)):
                break
            for pupil in pupils.values():
                pupil.watch(state)
            seat = waiting[0]
            steps = rules.legal(state, seat)
            if len(steps) > 1:
                steps = bots[seat].choose(rules.view(state, seat), steps, schedule.budget)
            for step in steps:
                rules.apply(state, seat, step, rng, None)
        outcome = rules.outcome(state)
        results = shares(outcome, len(seats)) if outcome else [1 / len(seats) for _ in seats]
        return notebook.close(results, course.trust)

    def _lay(self, seats: int, options: Mapping[str, str]) -> AnyRules:
        key, tables = (seats, *options.items()), self._tables
        if key not in tables:
            if len(tables) == _KEPT_TABLES:
                tables.clear()
            tables[key] = self.edition.rules(self.edition.seat(["random"] * seats, 0, options))
        return tables[key]


class Training:
    """`weights` are the latest: at first the untrained ones, or those that it starts from."""

    def __init__(self, edition: Edition, schedule: Schedule) -> None:
        self._schedule, self._practice = schedule, Practice(edition, schedule, Weights())
        course, recorders = self._practice.course, self._practice.recorders.by_name
        self._fittings = {
            name: Fitting(shape, recorders[name].sizes, schedule.seed)
            for name, shape in course.shapes.items()
        }
        for name, layer in schedule.start.networks.items() if schedule.start else ():
            self._fittings[name].start_from(layer)
        self.weights = self._fitted()

    def rounds(self, jobs: int) -> Iterator[int]:
        """Gives the number of games after each round."""
        games = self._schedule.games
        smallest, first_rate = _SMALLEST_ROUND, _FIRST_RATE
        if self._schedule.start:
            smallest, first_rate = _SMALLEST_LATER_ROUND, _GENTLE_RATE
        count = min(_MOST_ROUNDS, math.ceil(games / smallest))
        with ExitStack() as stack:
            workers = stack.enter_context(Workers(jobs)) if jobs > 1 else None
            for done in range(count):
                numbers = range(games * done // count, games * (done + 1) // count)
                practice = replace(self._practice, weights=self.weights)
                chunk = max(1, len(numbers) // (8 * jobs))
                played = (
                    workers.map(practice, numbers, chunk) if workers else map(practice, numbers)
                )
                ahead = 1 - done / count
                self._learn(played, _LAST_RATE + (first_rate - _LAST_RATE) * ahead**1.5)
                yield len(numbers)

    def _learn(self, played: Iterator[Mapping[str, Lessons]], rate: float) -> None:
        gathered = {name: Lessons(bytearray(), []) for name in self._fittings}
        for game in played:
            for name, lessons in game.items():
                gathered[name].inputs.extend(lessons.inputs)
                gathered[name].answers.extend(lessons.answers)
        for name, fitting in self._fittings.items():
            fitting.learn(gathered[name], rate)
        self.weights = self._fitted()

    def _fitted(self) -> Weights:
        return Weights({name: fitting.layer for name, fitting in self._fittings.items()})
