"""Asks a bot for a move in the thinker's process, without ever making the caller wait."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, Final, NamedTuple

from engine.ai.bot import Budget
from engine.ai.worker import Thinker
from engine.core.chance import Rng
from engine.core.rules import Action, AnyRules, Seat, Steps

_GRACE_SECONDS: Final = 3.0  # beyond its budget, after which a worker counts as hung


class Question(NamedTuple):
    """All that a bot is given."""

    rules: AnyRules
    seat: Seat
    view: object
    legal: Sequence[Action]
    budget: Budget
    seed: tuple[int | str, ...]  # of the bot's own stream


def ask(
    thinker: Thinker, maker: Callable[..., Any], stand_in: Callable[..., Any], question: Question
) -> Future[Steps]:
    """`stand_in` answers if the worker hangs or dies."""
    legal = question.legal
    if len(legal) == 1 and not question.rules.partial(legal[0]):
        forced: Future[Steps] = Future()
        forced.set_result((legal[0],))
        return forced
    seconds = (question.budget.seconds or 0) + _GRACE_SECONDS
    return thinker.submit(
        partial(_answer, maker, question), partial(_answer, stand_in, question), seconds
    )


def _answer(maker: Callable[..., Any], question: Question) -> Steps:
    rules, seat, view, legal, budget, seed = question
    return tuple(maker(rules, seat, Rng(*seed)).choose(view, legal, budget))
