"""Matches of several games. A `Match` is one game in the code, so one of these is a rubber."""

import secrets
import time
from dataclasses import dataclass, replace
from typing import Annotated, Final, Literal

from engine.catalogue.setup import MAX_SEATS, Setup
from engine.content.errors import RecordError
from engine.content.fields import Between, Id
from engine.core.chance import Rng
from engine.core.rules import Seat
from engine.storage.shared import stored
from engine.storage.statistics import Moment
from engine.storage.ticket import MatchLeg

WINS: Final = (2, 3, 4)
_MOST_OVER: Final = 8  # that are kept for their score sheets


@dataclass(frozen=True)
class Finishline:
    by: Literal["wins", "total"]
    at: Annotated[int, Between(1, 9999)]


@dataclass(frozen=True)
class Scoreline:
    winners: tuple[Seat, ...]
    standings: Annotated[tuple[int, ...], Between(0, MAX_SEATS)]
    replay: str = ""


@dataclass(frozen=True)
class Rubber:
    id: Id
    game: str
    setup: Setup  # of its first game
    line: Finishline
    begun: Moment
    scores: tuple[Scoreline, ...] = ()

    @classmethod
    def new(cls, game: str, setup: Setup, line: Finishline) -> "Rubber":
        return cls(secrets.token_hex(4), game, setup, line, round(time.time()))

    @property
    def seats(self) -> range:
        return range(len(self.setup.players))

    @property
    def next_leg(self) -> MatchLeg:
        return MatchLeg(self.id, len(self.scores))

    def gained(self, score: Scoreline, seat: Seat) -> int:
        if self.line.by == "wins":
            return int(seat in score.winners)
        return score.standings[seat] if seat < len(score.standings) else 0

    @property
    def totals(self) -> list[int]:
        return [sum(self.gained(score, seat) for score in self.scores) for seat in self.seats]

    @property
    def winner(self) -> Seat | None:
        """Those who cross the line level play on."""
        totals = self.totals
        top = max(totals)
        return totals.index(top) if top >= self.line.at and totals.count(top) == 1 else None

    def setup_of(self, number: int, *, has_first: bool) -> Setup:
        """Its deal follows from the first, so discarding a game brings no better one."""
        first = (self.setup.first + number) % len(self.seats) if has_first else self.setup.first
        seed = Rng(self.setup.seed, "match", number).seed() if number else self.setup.seed
        return replace(self.setup, seed=seed, first=first)

    def check(self) -> None:
        if any(seat not in self.seats for score in self.scores for seat in score.winners):
            raise RecordError("a game was won by a seat that is not there", "scores")


@stored("matches")
@dataclass(frozen=True)
class Rubbers:
    matches: tuple[Rubber, ...] = ()

    def find(self, wanted: str) -> Rubber | None:
        return next((rubber for rubber in self.matches if rubber.id == wanted), None)

    def adding(self, new: Rubber) -> "Rubbers":
        gone = [rubber for rubber in self.matches if rubber.winner is not None][:-_MOST_OVER]
        kept = (rubber for rubber in self.matches if rubber not in gone and rubber.id != new.id)
        return Rubbers((*kept, self.find(new.id) or new))

    def without(self, gone: str) -> "Rubbers":
        return Rubbers(tuple(rubber for rubber in self.matches if rubber.id != gone))

    def scoring(self, leg: MatchLeg, score: Scoreline) -> "Rubbers":
        """Only if that is the game which the match is waiting for."""
        return Rubbers(
            tuple(
                replace(rubber, scores=(*rubber.scores, score))
                if rubber.next_leg == leg and rubber.winner is None
                else rubber
                for rubber in self.matches
            )
        )
