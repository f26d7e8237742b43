"""Which lanes to show, as a game of its own.

Lanes are seen before cargo is settled. So a set of lanes is worth what the later game is worth,
in which each side keeps to the plans that its lanes allow.
"""

from typing import Final

from engine.ai.regret import solve
from engine.core.chance import Rng
from engine.core.rules import Seat
from games.astral_war.bots.policy import cover, fitting, shuffled
from games.astral_war.bots.search import Duel, likeliest
from games.astral_war.rules.map import Route
from games.astral_war.rules.state import PASS, FlightPlan

Lanes = tuple[Route, ...]

PLANS_A_SET: Final = 6
_POOL: Final = 30  # of a side's ranked replies, those that a set of lanes may serve
_OUTSIDER: Final = 0.05  # the weight of a good plan that is not in the mix


def choose_lanes(
    duel: Duel, seat: Seat, craft: int, width: int, rng: Rng
) -> tuple[Lanes, FlightPlan] | None:
    """One of `width` sets, with its likeliest plan. None if the duel's time runs out first."""
    sets = [_sets(duel, side, craft, width, rng) for side in (0, 1)]
    payoffs = []
    for humans in sets[0].values():
        if duel.late:
            return None
        payoffs.append([_later_game(duel, humans, aliens) for aliens in sets[1].values()])
    solution = solve(payoffs)
    shares = solution.columns if seat else solution.rows
    mix = likeliest(dict(zip(sets[seat], shares, strict=True)))
    lanes = rng.weighted(list(mix), list(mix.values()))
    return lanes, sets[seat][lanes][0]


def _sets(
    duel: Duel, seat: Seat, craft: int, width: int, rng: Rng
) -> dict[Lanes, list[FlightPlan]]:
    """Sets of lanes worth showing, each with the best plans that it allows."""
    mix = likeliest(duel.mixes[seat], width)
    newest_first = duel.lists[seat][:0:-1]
    pool = list(dict.fromkeys([*mix, *newest_first, *list(duel.ranked[seat])[:_POOL]]))
    wider = dict.fromkeys(pool[:width], _OUTSIDER) | mix
    found = [cover([plan, *shuffled(mix, rng), *pool], craft) for plan in mix]
    found += [cover([*shuffled(wider, rng), *pool], craft) for _ in range(3 * width)]
    kept = list(dict.fromkeys(found))[:width]
    return {lanes: [*fitting(pool, lanes)[: PLANS_A_SET - 1], PASS] for lanes in kept}


def _later_game(duel: Duel, humans: list[FlightPlan], aliens: list[FlightPlan]) -> float:
    duel.trials += len(humans)
    return solve([[duel.payoff(one, other) for other in aliens] for one in humans], rounds=8).value
