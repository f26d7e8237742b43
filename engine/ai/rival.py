"""A rival: the game's levels, mixed, with tastes of its own.

No move of a rival's is a random one. It is weak when it thinks as a beginner does, and when a
taste outweighs a small difference in its chances.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any

from engine.ai.bot import Bot, BotMaker, Budget
from engine.ai.guide import AnyGuide
from engine.ai.network import to_odds
from engine.content.fields import Between, Id
from engine.core.chance import Rng
from engine.core.rules import Action, AnyRules, Seat, Steps

# Given the rules, a view, its seat and a move: how far the move shows each trait that is in
# question there, from 0 to 1. In a race the move is a `Plan`.
Traits = Callable[[Any, Any, Seat, Any], Mapping[str, float]]


@dataclass(frozen=True)
class PlayStyle:
    """At a `skill` of −1 it always thinks as `easy` does, at 0 as `normal`, and at 1 as `hard`.

    It would give up so many log odds of winning for each of its `tastes`. Its habit is the trait
    that it shows `most` or `least` of all the rivals.
    """

    skill: Annotated[float, Between(-1, 1)]
    tastes: Annotated[dict[Id, Annotated[float, Between(-20, 20)]], Between(0, 12)] = field(
        default_factory=dict
    )
    most: Id | None = None
    least: Id | None = None


@dataclass(frozen=True)
class Rival:
    """Makes its bots."""

    style: PlayStyle
    levels: tuple[BotMaker, BotMaker, BotMaker]  # easy, normal and hard
    guide: Callable[[Any], AnyGuide]
    traits: Traits | None

    def __call__(self, rules: AnyRules, seat: Seat, rng: Rng) -> Bot:
        if self.style.skill == 1 and not self.style.tastes:
            return self.levels[2](rules, seat, rng)
        return RivalBot(self, rules, seat, rng)


class RivalBot:
    def __init__(self, rival: Rival, rules: AnyRules, seat: Seat, rng: Rng) -> None:
        self._rival, self._rules, self._seat, self._rng = rival, rules, seat, rng
        self._bots: dict[int, Bot] = {}

    @cached_property
    def _guide(self) -> AnyGuide:
        return self._rival.guide(self._rules)

    def choose(self, view: Any, legal: Sequence[Action], budget: Budget) -> Steps:
        """The move that it first thinks of seems the best, unless another is more to its taste."""
        first = self._thinking().choose(view, legal, budget)
        if not self._in_question(view, first):
            return first
        world = self._guide.imagine(view, self._rng)
        chances = self._guide.glance(world, self._seat, self._rng) or {first: 0.5}
        felt = {move: to_odds(chance) for move, chance in chances.items()}
        felt[first] = max(felt.values())
        tastes = {move: self._taste(view, move) for move in felt}
        rivals = [move for move in felt if tastes[move] > tastes[first]]
        return max([first, *rivals], key=lambda move: felt[move] + tastes[move])

    def _thinking(self) -> Bot:
        skill = self._rival.style.skill
        level = 1 if self._rng.random() >= abs(skill) else 2 if skill > 0 else 0
        if level not in self._bots:
            self._bots[level] = self._rival.levels[level](self._rules, self._seat, self._rng)
        return self._bots[level]

    def _shown(self, view: Any, move: Steps) -> Mapping[str, float]:
        traits = self._rival.traits
        return traits(self._rules, view, self._seat, move) if traits else {}

    def _in_question(self, view: Any, move: Steps) -> bool:
        """Whether any other move could be more to its taste."""
        shown = self._shown(view, move)
        tastes = self._rival.style.tastes.items()
        return any(name in shown and shown[name] != (taste > 0) for name, taste in tastes)

    def _taste(self, view: Any, move: Steps) -> float:
        shown = self._shown(view, move)
        return sum([taste * shown.get(name, 0) for name, taste in self._rival.style.tastes.items()])
