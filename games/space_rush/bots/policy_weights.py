"""What the opponents think things are worth, in team cards. Both sets were tuned in self-play."""

from typing import Final, NamedTuple


class Growth(NamedTuple):
    """A worth that changes as teams fill up."""

    base: float
    own: float = 0  # added in full once one's own team is complete
    rival: float = 0  # and once the rival's is

    def at(self, own: float, rival: float) -> float:
        return self.base + self.own * own + self.rival * rival


class Weights(NamedTuple):
    # Cards in the hand.
    needed: float
    spare: float  # below zero: it blocks a place in the hand
    blob: Growth
    targeting: Growth
    destroyer: Growth
    thief: Growth
    defence: Growth
    field: Growth
    strike: Growth
    twin: float  # the share of that for a card that is held twice
    # Moves.
    draw: float
    scarce_gap: float  # filling a slot whose card is hard to come by
    harm: Growth
    harm_scarce: float
    guarded: float  # the share of an attack that is lost if it is stopped
    launch: float
    gift: Growth  # a discard that the next player can take
    # Finer points.
    defence_per_attack: float = 0  # for each Attack still about that it stops
    scarce_strike: float = 0
    harm_one_short: float = 0
    harm_before_strike: float = 0
    last_card_armed: float = 0  # completing the team with a strike in hand
    field_in_pile: float = 0  # the first one there is a rescue for any Targeting System
    strike_in_pile: float = 0
    defend_late: float = 1


SOUND: Final = Weights(
    needed=0.37,
    spare=-0.23,
    blob=Growth(1.1),
    targeting=Growth(2.14),
    destroyer=Growth(0.21),
    thief=Growth(0.76),
    defence=Growth(0.64),
    field=Growth(0.4, rival=1.52),
    strike=Growth(0.59, own=1.34),
    twin=0.61,
    draw=0.41,
    scarce_gap=0.31,
    harm=Growth(0.13, rival=0.8),
    harm_scarce=0.56,
    guarded=0.5,
    launch=6,
    gift=Growth(0.26, rival=2),
)

SHARP: Final = Weights(
    needed=0.3,
    spare=-0.8,
    blob=Growth(1.75, own=0.15),
    targeting=Growth(3.4, own=1.4, rival=1.6),
    destroyer=Growth(0.3, own=0.5, rival=-0.3),
    thief=Growth(2.3, own=-0.65, rival=-1),
    defence=Growth(0.85, own=0.3, rival=0.1),
    field=Growth(0.1, own=-0.45, rival=2.4),
    strike=Growth(0.9, own=1.75, rival=0.35),
    twin=0.4,
    draw=0.25,
    scarce_gap=1.4,
    harm=Growth(0.2, rival=1.95),
    harm_scarce=0.6,
    guarded=0.75,
    launch=10,
    gift=Growth(0.47, rival=0.95),
    defence_per_attack=0.125,
    scarce_strike=1.1,
    harm_one_short=1,
    harm_before_strike=0.45,
    last_card_armed=4.7,
    field_in_pile=1.5,
    strike_in_pile=0.45,
    defend_late=1.7,
)
