"""Plays bots against each other with no window."""

from collections.abc import Mapping
from typing import Any

from engine.ai.bot import Bot, Budget
from engine.core.driver import Driver
from engine.core.match import Match
from engine.core.rules import Seat, Steps


class IllegalMoveError(RuntimeError):
    """A bot chose steps that the rules refuse, which is a bug in the bot."""


def decide(bot: Bot, match: Match, seat: Seat, budget: Budget) -> Steps:
    """A forced move takes no thought."""
    legal = match.legal(seat)
    return (legal[0],) if len(legal) == 1 else bot.choose(match.view(seat), legal, budget)


def play_out(
    match: Match, bots: Mapping[Seat, Any], budget: Budget, limit: float = float("inf")
) -> None:
    """Play to the end, or until the log holds `limit` actions. A race needs racers for bots."""
    if match.rules.race:
        driver = Driver(match, bots)
        while len(match.log) < limit and driver.step():
            pass
        return
    while len(match.log) < limit and (waiting := match.waiting()):
        seat = waiting[0]
        steps = decide(bots[seat], match, seat, budget)
        if refusal := match.submit(seat, steps):
            raise IllegalMoveError(f"seat {seat} chose {steps}: {refusal}")
