"""Judges a seat's decisions in a finished game, knowing only what the seat knew then."""

from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from engine.ai.bot import BotMaker, Budget
from engine.ai.guide import AnyGuide
from engine.ai.search import Estimate, Search
from engine.core.chance import Rng
from engine.core.match import Match
from engine.core.rules import Seat, Steps

SURE: Final = 3.0  # standard errors
TRIFLE: Final = 0.02  # no evaluation is finer than this, however long it is sampled


class Decision(NamedTuple):
    position: int  # in the log, just before the move
    view: Any
    played: Steps


class Verdict(NamedTuple):
    decision: Decision
    better: Steps  # the move that was played, if none better was found
    chance: float  # to win, after the move that was played
    cost: Estimate

    @property
    def clear(self) -> bool:
        return self.cost.mean > max(TRIFLE, SURE * self.cost.error)


def decisions_of(match: Match, seat: Seat) -> list[Decision]:
    """Every whole move in which the seat had a choice. Secret orders share their round's start."""
    rules, decisions, start = match.rules, [], 0
    again = Match(rules, match.seed, match.chance.results)
    for end, mark in enumerate(match.marks, 1):
        if mark.held:
            continue
        entries = match.log[start:end]
        played = tuple(entry.action for entry in entries if entry.seat == seat)
        if len(played) > 1 or (played and len(again.legal(seat)) > 1):
            decisions.append(Decision(start, again.view(seat), played))
        again.replay(entries)
        start = end
    return decisions


@dataclass(frozen=True)
class Coach:
    """`expert` proposes the better move, and `guide` then measures it on worlds of its own."""

    guide: AnyGuide
    expert: BotMaker
    seat: Seat

    def judge(self, decision: Decision, budget: Budget) -> Verdict:
        view, rng = decision.view, Rng("coach", decision.position, budget.simulations)
        better = self._expert_move(view, budget, rng)
        moves = list(dict.fromkeys([decision.played, better]))
        if chances := self.guide.work_out(view, self.seat, moves, budget):
            return Verdict(decision, better, chances[0], Estimate(chances[-1] - chances[0], 0.0))
        trials = Search(self.guide, view, self.seat, rng).compare(moves, budget)
        cost, error = trials[-1].lead_over(trials[0])
        error += 1 / max(len(trials[0].results), 1)  # a few worlds may all agree by luck
        return Verdict(decision, better, trials[0].chance.mean, Estimate(cost, error))

    def _expert_move(self, view: Any, budget: Budget, rng: Rng) -> Steps:
        """A bot may give a move a few steps at a time, or give steps beyond its end."""
        rules, seat = self.guide.rules, self.seat
        bot, state = self.expert(rules, seat, rng), rules.imagine(view, rng)
        move: Steps = ()
        while True:
            legal = rules.legal(state, seat)
            for step in legal if len(legal) == 1 else bot.choose(view, legal, budget):
                move += (step,)
                if not rules.partial(step):
                    return move
                rules.apply(state, seat, step, rng, None)
            view = rules.view(state, seat)
