"""Plays any decks against each other, with none of a match's record keeping."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from engine.ai.bot import BotMaker, Budget
from engine.core.chance import Rng
from engine.core.rules import Seat, Terms
from games.strong_star.bots.levels import NormalBot
from games.strong_star.content import Content, Deck
from games.strong_star.rules.rules import ENCORE, StarRules
from games.strong_star.rules.state import KNOCK_OUT


class Fixture(NamedTuple):
    """A game to play. One seed shuffles every list alike, so like decks get like deals."""

    decks: tuple[Deck, ...]
    seed: int


class Finish(NamedTuple):
    winner: Seat
    knock_out: bool
    early: bool  # somebody was out before their first turn
    turns: int


class Stream(Rng):
    """A generator so plain that the card tuner's copy of the game can play the very same games."""

    def __init__(self, seed: int) -> None:
        state = scrambled(seed)

        def random() -> float:
            nonlocal state
            state = (state * 6364136223846793005 + 1442695040888963407) % 2**64
            return (state >> 11) / 2**53

        self.random = random


def scrambled(seed: int) -> int:
    """Neighbouring seeds must not give neighbouring states."""
    seed = (seed + 1) * 0x9E3779B97F4A7C15 % 2**64
    return (seed ^ seed >> 31) * 0xBF58476D1CE4E5B9 % 2**64


def fresh_seeds(rng: Rng) -> Iterator[int]:
    """Seeds from a stretch so far from any other that no two uses share a game."""
    return count(rng.below(2**36) << 24)


class Umpire:
    def __init__(self, box: Content, level: BotMaker = NormalBot, budget: Budget | None = None):
        self.box = box
        self.progress: Callable[[int], object] = int  # is told of each batch of games
        self._level, self._budget = level, budget or Budget()
        self._rules: dict[int, StarRules] = {}

    def play(self, fixtures: Sequence[Fixture]) -> list[Finish]:
        self.progress(len(fixtures))
        return list(map(self.judge, fixtures))

    def judge(self, fixture: Fixture) -> Finish:
        decks, rng = fixture.decks, Stream(fixture.seed)
        rules = self._rules_for(decks)
        bots = [self._level(rules, seat, rng) for seat in range(len(decks))]
        state, early = rules.start(rng), False
        while seats := rules.to_act(state):
            seat = seats[0]
            steps = rules.legal(state, seat)
            if len(steps) > 1:
                steps = bots[seat].choose(rules.view(state, seat), steps, self._budget)
            for step in steps:
                rules.apply(state, seat, step, rng, None)
            if state.losers and max(state.losers) >= state.turns:
                early = True
        outcome = rules.outcome(state)
        assert outcome is not None
        return Finish(outcome.winners[0], outcome.ending == KNOCK_OUT, early, outcome.turns)

    def _rules_for(self, decks: Sequence[Deck]) -> StarRules:
        if len(decks) not in self._rules:
            terms = Terms(len(decks), options={"crowds": ENCORE})
            self._rules[len(decks)] = StarRules(self.box, terms)
        rules = self._rules[len(decks)]
        rules.deal_out(decks)
        return rules


Hire = Callable[[Content, BotMaker], Umpire]  # gives an umpire for games between `normal` seats
