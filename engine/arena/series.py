"""Many games between bots, in one process or several, and what they add up to."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.arena.parallel import parallel_map
from engine.catalogue.edition import Edition
from engine.catalogue.setup import MAX_SEED, Setup
from engine.core.match import Match
from engine.core.rules import UNFINISHED, AnyRules, Outcome, Seat


class Result(NamedTuple):
    outcome: Outcome
    actions: int
    cpu_seconds: float
    notes: tuple[Any, ...] = ()  # on each seat, for a series that takes any


@dataclass(frozen=True)
class Series:
    """Game `n` of a series has the seed `setup.seed + n`, whichever process plays it."""

    edition: Edition
    setup: Setup
    budget: Budget
    keep: Callable[[Edition, Setup, Match], None] | None = None  # is given each finished game

    @cached_property
    def _rules(self) -> AnyRules:
        return self.edition.rules(self.setup)

    def setup_of(self, number: int) -> Setup:
        return replace(self.setup, seed=(self.setup.seed + number) % (MAX_SEED + 1))

    def bots(self, setup: Setup, match: Match) -> dict[Seat, Any]:
        return self.edition.bots(match.rules, setup)

    def play(self, number: int) -> Result:
        started = time.process_time()
        setup = self.setup_of(number)
        # Content that is narrowed to the set-up may depend on its seed, as a random map does.
        rules = self.edition.rules(setup) if self.edition.game.narrow else self._rules
        match = Match(rules, setup.seed)
        play_out(match, bots := self.bots(setup, match), self.budget)
        spent = time.process_time() - started
        if self.keep:
            self.keep(self.edition, setup, match)
        return self.result(match, bots, spent)

    def result(self, match: Match, bots: dict[Seat, Any], cpu_seconds: float) -> Result:
        assert match.outcome is not None
        return Result(match.outcome, len(match.log), cpu_seconds)

    def results(self, games: int, jobs: int = 1) -> Iterator[Result]:
        chunk = max(1, min(50, games // (jobs * 16)))
        return parallel_map(self.play, range(games), min(jobs, games), chunk)


class Tally:
    def __init__(self, seats: int) -> None:
        self.games = self.draws = self.turns = self.max_turns = self.actions = 0
        self.cpu_seconds = 0.0
        self.wins = [0.0] * seats
        self.endings: Counter[str] = Counter()
        self.stats: defaultdict[str, float] = defaultdict(float)

    def add(self, result: Result) -> None:
        outcome = result.outcome
        self.games += 1
        self.draws += not outcome.winners and outcome.ending != UNFINISHED
        for seat in outcome.winners:
            self.wins[seat] += 1 / len(outcome.winners)
        self.turns += outcome.turns
        self.max_turns = max(self.max_turns, outcome.turns)
        self.actions += result.actions
        self.cpu_seconds += result.cpu_seconds
        self.endings[outcome.ending] += 1
        for name, value in outcome.stats.items():
            self.stats[name] += value

    def summary(self) -> dict[str, Any]:
        """Turns and stats are those of the games that were finished."""
        unfinished = self.endings[UNFINISHED]
        finished = max(1, self.games - unfinished)
        return {
            "wins": [round(wins, 6) for wins in self.wins],
            "draws": self.draws,
            **({UNFINISHED: unfinished} if unfinished else {}),
            "mean_turns": round(self.turns / finished, 3),
            "max_turns": self.max_turns,
            "actions": self.actions,
            "cpu_seconds": round(self.cpu_seconds, 3),
            "endings": dict(sorted(self.endings.items())),
            "stats": {name: round(total / finished, 4) for name, total in self.stats.items()},
        }
