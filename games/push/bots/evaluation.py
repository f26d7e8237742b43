"""What points are worth in Push: how likely they are to last, and what they do for a win."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from engine.ai.guide import softmax
from engine.core.rules import Seat
from games.push.rules.rules import PushRules
from games.push.rules.state import State, View

USUAL_CARD: Final = 3.5  # points, in the printed deck
BUSTS_PER_CARD: Final = 0.01
LAST_CARDS: Final = 3.0  # Rolls among the very last cards are easier to dodge
SWING_HALVED: Final = 22.0  # the cards left at which half of a lead's variance is gone
LAST_TURN_CARDS: Final = 4.7  # with about so many left, the next turn is the last too


@dataclass(frozen=True)
class Outlook:
    """The defaults come from games between variants of `normal` at two seats, where play is
    sensitive to `rolls_met`, which decides when to bank, and hardly at all to the others."""

    rolls_met: float = 0.55  # the share of Roll cards that end in somebody's roll
    most_swing: float = 17.0
    turn_points: float = 4.3  # for having the next turn
    last_turn_points: float = 5.0
    caution: float = 0.0  # it plays as if it were so many swings further ahead
    envy: float = 1.0  # what a point for the field costs it
    own_roll: float = 1.0  # how much it makes of a roll's cost, to itself and to a rival
    rival_roll: float = 1.0
    bust_points: float = 0.0  # what a bust costs, beyond the column and the roll
    bank_reluctance: float = 0.5  # cards' worth; a colour left on the bench can be banked later
    bank_colour: float = 1.0  # how much the banked colour, and the others, argue for banking
    bank_others: float = 0.0

    def benched_point(self, rules: PushRules, cards_left: int, rolls_left: int) -> float:
        """Less than a banked one, by the chance that a roll takes it before the end."""
        rolls = (rolls_left * self.rolls_met + cards_left * BUSTS_PER_CARD) / rules.terms.seats
        rolls *= cards_left / (cards_left + LAST_CARDS)
        return banked_point(rules) * math.pow(1 - roll_risk(rules), rolls)

    def swing(self, cards_left: int) -> float:
        """The lead that makes a win e times as likely as a loss."""
        return self.most_swing * math.sqrt((cards_left + 0.3) / (cards_left + SWING_HALVED))

    def next_turn(self, cards_left: int) -> float:
        if not cards_left:
            return 0.0
        last = max(0.0, 1 - abs(cards_left / LAST_TURN_CARDS - 1))
        return self.turn_points + self.last_turn_points * last


PLAIN: Final = Outlook()
# With three seats or more every column finds a taker, so more Rolls are met. These were tuned for
# wins at four seats, and the chances that they give are too rosy to be shown.
CROWDED: Final = Outlook(
    rolls_met=0.8,
    most_swing=23.0,
    turn_points=0.5,
    last_turn_points=0.0,
    caution=1.7,
    envy=0.88,
    own_roll=1.2,
    rival_roll=0.75,
    bust_points=0.9,
    bank_reluctance=0.3,
    bank_colour=1.2,
    bank_others=0.12,
)


def roll_risk(rules: PushRules) -> float:
    """That one roll takes a given card from a bench."""
    return (1 + rules.deck.stars * rules.star_busts) / len(rules.die)


def banked_point(rules: PushRules) -> float:
    """What one point counts for, so that a deck with other numbers is judged on the same scale."""
    numbers = rules.deck.numbers
    return USUAL_CARD * sum(numbers.values()) / sum(map(int.__mul__, numbers, numbers.values()))


def holdings(rules: PushRules, table: State | View, lasting: float) -> list[float]:
    """The points that each seat can expect to keep."""
    points, banked = rules.points, banked_point(rules)
    piles = zip(table.benches, table.banks, strict=True)
    return [points(bench) * lasting + points(bank) * banked for bench, bank in piles]


def rivalry(
    held: Sequence[float], seat: Seat, spread: float, envy: float
) -> tuple[float, list[float]]:
    """The seat's lead over the field, and what a point for each seat adds to that lead.

    A point for the leader counts most against it. With two seats this is the plain difference.
    """
    rivals = [*held[:seat], *held[seat + 1 :]]
    threats = softmax(rivals, spread)
    field = max(rivals) - spread * math.log(max(threats))
    weights = [-envy * threat for threat in threats]
    return held[seat] - field, [*weights[:seat], 1.0, *weights[seat:]]
