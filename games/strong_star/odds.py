"""Each seat's chance to win, from a logistic fit to games between `normal` seats."""

import math
from typing import Final

from engine.ai.guide import softmax
from engine.core.rules import Seat
from games.strong_star.judgement import turns_left
from games.strong_star.prices import Prices
from games.strong_star.state import CHOOSING, State

# One weight for each of `features`: while two seats are left, and while more are.
_DUEL: Final = (0.42, 0.81, -0.26, -0.11, 0.57, 0.39, 0.2, -2.2, 4.03, 0.48, -0.04)
_CROWD: Final = (0.52, 0.81, -0.13, -0.55, -0.2, 0.02, 0.15, -3.12, 7.36, -0.02, 0.07)


def features(state: State, prices: Prices) -> dict[Seat, tuple[float, ...]]:
    """For each seat that is still in."""
    bands = {seat: band for seat, band in enumerate(state.bands) if not band.out}
    lasts = {seat: turns_left(state, seat, prices) for seat in bands}
    power = {seat: max(prices.per_turn(band), 1.0) for seat, band in bands.items()}
    found: dict[Seat, tuple[float, ...]] = {}
    for seat, band in bands.items():
        health = sum(band.remaining())
        others = [other for other in bands if other != seat]
        lead = lasts[seat] - max([lasts[other] for other in others])
        time = min(lasts[seat], lasts[seat] - lead)
        pressure = sum([power[other] for other in others]) / len(others)
        hand = sum([prices.held[card] for card in band.hand])
        moving = seat == state.turn and bool(state.attackers())
        ahead = lead / (abs(lead) + 0.5)
        found[seat] = (
            math.log(health),
            health * (1 + ahead) / 10,  # Health counts for more in the deck that lasts longer
            min(lasts[seat], health / pressure),
            len(band.stars),
            power[seat] / 4,
            power[seat] * time / 10,
            hand / 5,
            ahead,
            ahead / (time + 0.5),
            moving * (len(band.stars) if band.rush else 1),
            band.provoked,
        )
    return found


def chances(state: State, prices: Prices) -> list[float]:
    seats = range(len(state.bands))
    if state.phase == CHOOSING:
        return [1 / len(seats) for _ in seats]
    rows = features(state, prices)
    weights = _DUEL if len(rows) == 2 else _CROWD
    scores = [sum([w * x for w, x in zip(weights, row, strict=True)]) for row in rows.values()]
    shares = dict(zip(rows, softmax(scores, 1.0), strict=True))
    return [shares.get(seat, 0.0) for seat in seats]
