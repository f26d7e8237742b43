"""Tells whether a position is a puzzle, and what an answer to it is worth."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Final, NamedTuple

from engine.ai.bot import Budget
from engine.ai.guide import AnyGuide, shares
from engine.ai.search import Trial
from engine.core.chance import Rng
from engine.core.rules import Seat, Steps

SAME: Final = 1e-9  # moves whose chances differ by less are one move in two forms
_LEAST_AT_STAKE: Final = 0.2  # a lost game is no puzzle, however one loses it
_LEGS: Final = 3  # a rollout goes so many times as far as `hard`'s
_WORLDS: Final = (16, 40, 120, 240, 480)  # after each of these the moves are compared
_FEWEST_WORLDS: Final = 120  # for the best two
_ERRORS: Final = 3.0  # more than the coach's, since one of several looks could pass by luck
_WORKED_OUT: Final = Budget(20_000)

Chances = Mapping[Steps, float]


class Examiner:
    """It is given a view, and never the real state."""

    margin = 0.05  # of a game, by which the answer must beat every move that is refused
    slack = 0.025  # a move that is less than this behind the answer is as good

    def __init__(self, guide: AnyGuide) -> None:
        self.guide, self.rules = guide, guide.rules

    def screen(self, view: Any, seat: Seat) -> Chances | None:
        """The moves' chances at a glance, the answer first, if one move stands out."""
        chances = self._glance(view, seat)
        ranked = sorted(chances, key=chances.__getitem__, reverse=True)
        if not ranked or (best := chances[ranked[0]]) < _LEAST_AT_STAKE:
            return None
        forms = [move for move in ranked if best - chances[move] < SAME]
        alike = len({tuple(map(type, move)) for move in forms}) == 1
        if not alike or len(forms) == len(ranked):
            return None
        clear = best - chances[ranked[len(forms)]] >= self.margin
        return {move: chances[move] for move in ranked} if clear else None

    def confirm(self, view: Any, seat: Seat, screened: Chances) -> Chances | None:
        """The same moves' chances by a far longer search, if the answer is still as far ahead."""
        forms = {chance: move for move, chance in reversed([*screened.items()])}
        answer, *others = [Trial(forms[chance]) for chance in sorted(forms, reverse=True)]
        if not self._outlasts(view, seat, answer, others):
            return None
        moves = [trial.move for trial in (answer, *others)]
        worked_out = self.guide.work_out(view, seat, moves[:3], _WORKED_OUT)
        if worked_out and worked_out[0] - max(worked_out[1:]) < self.slack:
            return None
        if (level := answer.chance.mean) < _LEAST_AT_STAKE:
            return None
        leads = {screened[each.move]: answer.lead_over(each).mean for each in (answer, *others)}
        return {move: max(level - leads[chance], 0.0) for move, chance in screened.items()}

    def worths(self, view: Any, seat: Seat, moves: Sequence[Steps]) -> list[float | None]:
        """Quickly, and on the scale of `screen`. None for a move that it cannot judge."""
        chances, rng = self._glance(view, seat), Rng("examiner")
        state = self.guide.imagine(view, rng)
        return [
            chances[move] if move in chances else self.guide.glance_at(state, seat, move, rng)
            for move in map(self.guide.usual_form, moves)
        ]

    def retort(self, view: Any, seat: Seat, move: Steps) -> Steps | None:
        """With secret orders: the rival's that do most harm to this move."""
        return None

    def _glance(self, view: Any, seat: Seat) -> Chances:
        rng = Rng("examiner")
        return self.guide.glance(self.guide.imagine(view, rng), seat, rng) or {}

    def _outlasts(self, view: Any, seat: Seat, answer: Trial, others: list[Trial]) -> bool:
        """Plays all in the same worlds, and lets each go once it is surely behind."""
        rng, left = Rng("confirm"), others
        for worlds in _WORLDS:
            while len(answer.results) < worlds:
                world, luck = self.guide.imagine(view, rng), rng.below(2**48)
                for trial in (answer, *left):
                    trial.results.append(self._play_on(world, seat, trial.move, luck))
            leads = [answer.lead_over(trial) for trial in left]
            if any(lead.mean + lead.error < self.margin for lead in leads):
                return False
            left = [
                trial
                for trial, lead in zip(left, leads, strict=True)
                if lead.mean < self.margin
                or lead.mean - _ERRORS * lead.error < self.slack
                or (trial is others[0] and worlds < _FEWEST_WORLDS)
            ]
            if not left:
                return all(answer.lead_over(trial).mean >= self.margin for trial in others)
        return False

    def _play_on(self, world: Any, seat: Seat, move: Steps, luck: int) -> float:
        guide, rules, state = self.guide, self.rules, world.copy()
        chance, rng, root, steps = Rng(luck), Rng(luck, "policy"), world, 0
        for step in move:
            rules.apply(state, seat, step, chance, None)
        for _ in range(_LEGS):
            while (seats := rules.to_act(state)) and not guide.cut(root, state, steps):
                legal = rules.legal(state, seats[0])
                for step in legal if len(legal) == 1 else guide.policy(state, seats[0], legal, rng):
                    rules.apply(state, seats[0], step, chance, None)
                    steps += 1
            root, steps = state.copy(), 0
        outcome = rules.outcome(state)
        return (shares(outcome, rules.terms.seats) if outcome else guide.evaluate(state))[seat]


class Dig(NamedTuple):
    goal: int  # the card, as the game numbers it
    line: tuple[Steps, ...]  # the fewest moves that play it


class Digger(ABC):
    """A race's examiner. The rivals stand still, and a buried card is to be played."""

    def __init__(self, rules: Any) -> None:
        self.rules = rules

    @abstractmethod
    def digs(self, state: Any, seat: Seat) -> list[Dig]:
        """Those that hang on no hidden card, and that no hidden card would shorten."""

    @abstractmethod
    def played(self, view: Any, goal: int) -> bool: ...

    @abstractmethod
    def name(self, words: Any, goal: int) -> str: ...

    @abstractmethod
    def piece(self, seat: Seat, goal: int) -> Hashable:
        """The card's kind on the board."""

    @abstractmethod
    def explain(self, view: Any, dig: Dig) -> tuple[str, Mapping[str, object]]:
        """The line's idea, as a key under `versus`, and the facts for its sentence."""
