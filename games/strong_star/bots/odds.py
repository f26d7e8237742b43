"""Each seat's chance to win by `duel` and `crowd`, a few weights that a mod or a save may hold."""

import math
from operator import mul

from engine.ai.guide import softmax
from engine.core.rules import Seat
from games.strong_star.bots.prices import Prices, turns_left, wait
from games.strong_star.content import LinearOdds
from games.strong_star.rules.state import CHOOSING, State


def features(state: State, prices: Prices) -> dict[Seat, tuple[float, ...]]:
    """For each seat that is still in. The game is a race against the shorter deck."""
    bands = {seat: band for seat, band in enumerate(state.bands) if not band.out}
    lasts = {seat: turns_left(state, seat, prices) for seat in bands}
    healths = {seat: sum(band.remaining()) for seat, band in bands.items()}
    second, longest = sorted(lasts.values())[-2:]
    everybody, held = sum(healths.values()), prices.held.__getitem__
    found: dict[Seat, tuple[float, ...]] = {}
    for seat, band in bands.items():
        health, rival = healths[seat], second if lasts[seat] == longest else longest
        lead, time = lasts[seat] - rival, min(lasts[seat], rival)
        ahead, power = lead / (abs(lead) + 0.5), prices.per_turn(band)
        moving = seat == state.turn and bool(state.attackers())
        # The attacks that the seat has before either deck runs out, and its cards until then.
        attacks = max(math.ceil(time - wait(state, seat) - 0.3), 0) + moving
        stock = sum(map(held, band.hand)) + 0.7 * sum(map(held, band.deck))
        rush = 3.5 * (len(band.stars) - 1) * (lead < 1 and attacks > 0)
        reach = 0.8 * power * attacks + 0.6 * stock + rush
        margin = math.tanh((reach - (everybody - health) / (len(bands) - 1)) / (6 + 2 * time))
        found[seat] = (
            math.log(health),
            health * (1 + ahead) / 10,  # Health counts for more in the deck that lasts longer
            margin,
            margin * ahead,
            len(band.stars),
            power / 4,
            stock / 5,
            ahead,
            ahead / (time + 0.5),
            moving,
            band.provoked,
        )
    return found


def chances(state: State, prices: Prices, weights: LinearOdds) -> list[float]:
    seats = range(len(state.bands))
    if state.phase == CHOOSING:
        return [1 / len(seats) for _ in seats]
    rows = features(state, prices)
    fitted = weights.duel if len(rows) == 2 else weights.crowd
    shares = dict(
        zip(rows, softmax([sum(map(mul, fitted, r)) for r in rows.values()], 1), strict=True)
    )
    return [shares.get(seat, 0.0) for seat in seats]
