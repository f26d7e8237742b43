"""What points are worth in Push: how likely they are to last, and what they do for a win.

The numbers here come from games between variants of `normal`, at two seats. Play is sensitive
to `ROLLS_MET`, which decides when to bank, and hardly at all to the others.
"""

import math
from collections.abc import Sequence
from typing import Final

from engine.ai.guide import softmax
from engine.core.rules import Seat
from games.push.rules import PushRules
from games.push.state import State, View

USUAL_CARD: Final = 3.5  # points, in the printed deck
ROLLS_MET: Final = 0.55  # the share of Roll cards that end in somebody's roll
BUSTS_PER_CARD: Final = 0.01
LAST_CARDS: Final = 3.0  # Rolls among the very last cards are easier to dodge

# How far a lead can still swing: the most, and the cards left at which half its variance is gone.
SWING: Final = 17.0
SWING_HALVED: Final = 22.0

# What having the next turn is worth, in points. With a few cards left it is the last turn too.
NEXT_TURN: Final = 4.3
LAST_TURN: Final = 5.0
LAST_TURN_CARDS: Final = 4.7


def roll_risk(rules: PushRules) -> float:
    """That one roll takes a given card from a bench."""
    return (1 + rules.deck.stars * rules.star_busts) / len(rules.die)


def banked_point(rules: PushRules) -> float:
    """What one point counts for, so that a deck with other numbers is judged on the same scale."""
    numbers = rules.deck.numbers
    return USUAL_CARD * sum(numbers.values()) / sum(map(int.__mul__, numbers, numbers.values()))


def benched_point(rules: PushRules, cards_left: int, rolls_left: int) -> float:
    """Less, by the chance that a roll takes it before the end."""
    rolls = (rolls_left * ROLLS_MET + cards_left * BUSTS_PER_CARD) / rules.terms.seats
    rolls *= cards_left / (cards_left + LAST_CARDS)
    return banked_point(rules) * math.pow(1 - roll_risk(rules), rolls)


def swing(cards_left: int) -> float:
    """The lead that makes a win e times as likely as a loss."""
    return SWING * math.sqrt((cards_left + 0.3) / (cards_left + SWING_HALVED))


def next_turn(cards_left: int) -> float:
    if not cards_left:
        return 0.0
    return NEXT_TURN + LAST_TURN * max(0.0, 1 - abs(cards_left / LAST_TURN_CARDS - 1))


def holdings(rules: PushRules, table: State | View, lasting: float) -> list[float]:
    """The points that each seat can expect to keep."""
    points, banked = rules.points, banked_point(rules)
    piles = zip(table.benches, table.banks, strict=True)
    return [points(bench) * lasting + points(bank) * banked for bench, bank in piles]


def rivalry(held: Sequence[float], seat: Seat, spread: float) -> tuple[float, list[float]]:
    """The seat's lead over the field, and what a point for each seat adds to that lead.

    A point for the leader counts most against it. With two seats this is the plain difference.
    """
    rivals = [*held[:seat], *held[seat + 1 :]]
    threats = softmax(rivals, spread)
    field = max(rivals) - spread * math.log(max(threats))
    weights = [-threat for threat in threats]
    return held[seat] - field, [*weights[:seat], 1.0, *weights[seat:]]
