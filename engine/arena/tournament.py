"""Each rival against the one before: the steps between their ratings, and the habits they show."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from engine.ai.bot import Budget
from engine.ai.rival import PlayStyle
from engine.arena.rotation import Rotation, wins_of_the_first
from engine.arena.series import Result
from engine.arena.strength import Strength
from engine.catalogue.edition import Edition
from engine.catalogue.setup import Setup
from engine.core.match import Match
from engine.core.race import Plan
from engine.core.rules import Action, Seat, Steps

_Z: Final = 1.96

Shown = dict[str, list[float]]  # for each trait, its value in every move where it was in question


class Pairing(NamedTuple):
    """One seat against as few of another as the game allows."""

    stronger: str
    weaker: str
    seats: int
    strength: Strength

    @property
    def step(self) -> float:
        return self._in_elo(self.strength.share)

    @property
    def interval(self) -> tuple[float, float]:
        low, high = self.strength.interval
        return self._in_elo(low), self._in_elo(high)

    def _in_elo(self, share: float) -> float:
        """A seat wins in proportion to 10 to the power of its rating over 400."""
        share = max(0.005, min(0.995, share))
        return 400 * math.log10((self.seats - 1) * share / (1 - share))


class Frequency:
    """A trait's mean over moves. Those of one game go together, so its error is over games."""

    def __init__(self) -> None:
        self._games: list[tuple[float, int]] = []

    def add(self, values: Sequence[float]) -> None:
        self._games.append((sum(values), len(values)))

    @property
    def mean(self) -> float:
        return sum(total for total, _ in self._games) / self._moves

    @property
    def error(self) -> float:
        mean = self.mean
        return math.hypot(*(total - mean * moves for total, moves in self._games)) / self._moves

    @property
    def _moves(self) -> int:
        return max(1, sum(moves for _, moves in self._games))


class Habit(NamedTuple):
    trait: str
    mean: float
    nearest: str  # of the other rivals
    their_mean: float
    apart: bool  # beyond them by more than the 95% interval of the difference


class Tournament:
    def __init__(self, edition: Edition, seed: int, budget: Budget, jobs: int) -> None:
        self.frequencies = defaultdict[tuple[str, str], Frequency](Frequency)  # by rival and trait
        self.progress: Callable[[int], object] = int  # is told of each deal's games
        self._edition, self._seed, self._budget, self._jobs = edition, seed, budget, jobs

    def pairing(self, stronger: str, weaker: str, games: int) -> Pairing:
        seats = self._edition.game.seats[0]
        kinds, strength = [stronger] + [weaker] * (seats - 1), Strength()
        setup = self._edition.seat(kinds, self._seed, {})
        rotation = _Watching(self._edition, setup, self._budget)
        for deal in rotation.deals(math.ceil(games / seats), self._jobs):
            strength.add(wins_of_the_first(deal))
            self.progress(len(deal))
            for first, game in enumerate(deal):
                for seat, shown in enumerate(game.notes):
                    for trait, values in shown.items():
                        self.frequencies[weaker if seat != first else stronger, trait].add(values)
        return Pairing(stronger, weaker, seats, strength)

    def habit(self, rival: str, style: PlayStyle, among: Iterable[str]) -> Habit | None:
        trait, sign = (style.most, 1) if style.most else (style.least, -1)
        others = [other for other in among if other != rival and (other, trait) in self.frequencies]
        if trait is None or not others:
            return None
        nearest = max(others, key=lambda other: sign * self.frequencies[other, trait].mean)
        own, theirs = self.frequencies[rival, trait], self.frequencies[nearest, trait]
        apart = sign * (own.mean - theirs.mean) > _Z * math.hypot(own.error, theirs.error)
        return Habit(trait, own.mean, nearest, theirs.mean, apart)


def ratings_from(pairings: Sequence[Pairing], anchor: str, rating: int) -> dict[str, int]:
    """Each pairing links one more seat to those that are rated."""
    ratings = Counter[str]({anchor: rating})
    for pairing in pairings:
        if pairing.weaker in ratings:
            ratings[pairing.stronger] = ratings[pairing.weaker] + round(pairing.step)
        elif pairing.stronger in ratings:
            ratings[pairing.weaker] = ratings[pairing.stronger] - round(pairing.step)
    return dict(ratings)


class _Watched:
    """A bot or racer whose moves are noted."""

    def __init__(self, bot: Any, traits: Callable[[Any, Any], Any]) -> None:
        self.shown: Shown = defaultdict(list)
        self._bot, self._traits = bot, traits

    def choose(self, view: Any, legal: Sequence[Action], budget: Budget) -> Steps:
        steps: Steps = self._bot.choose(view, legal, budget)
        self._note(view, steps)
        return steps

    def plan(self, view: Any, legal: Sequence[Action]) -> Plan:
        plan: Plan = self._bot.plan(view, legal)
        self._note(view, plan)
        return plan

    def _note(self, view: Any, move: object) -> None:
        for trait, value in self._traits(view, move).items():
            self.shown[trait].append(value)


@dataclass(frozen=True)
class _Watching(Rotation):
    def bots(self, setup: Setup, match: Match) -> dict[Seat, Any]:
        traits = self.edition.game.traits or (lambda *_: {})

        def watched(seat: Seat, bot: Any) -> _Watched:
            return _Watched(bot, lambda view, move: traits(match.rules, view, seat, move))

        return {seat: watched(seat, bot) for seat, bot in super().bots(setup, match).items()}

    def result(self, match: Match, bots: dict[Seat, Any], cpu_seconds: float) -> Result:
        notes = tuple(bot.shown for bot in bots.values())
        return super().result(match, bots, cpu_seconds)._replace(notes=notes)
