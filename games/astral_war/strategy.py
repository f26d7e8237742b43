"""From a weighed turn to orders: which plan to fly, and which lanes to show."""

from collections.abc import Iterable, Sequence

from engine.ai.regret import solve
from engine.core.chance import Rng
from games.astral_war.chart import Route
from games.astral_war.duel import Duel, Mix, likeliest
from games.astral_war.state import PASS, Orders, Plan


def draw(mix: Mix, rng: Rng) -> Plan:
    return rng.weighted(list(mix), list(mix.values()))


def routes_of(plan: Plan) -> list[Route]:
    return [move[:2] for move in plan if move]


def beyond(routes: Iterable[Route], covered: Iterable[Route]) -> list[Route]:
    """The routes that still need a craft. Two craft on one lane count twice."""
    left = list(routes)
    for route in covered:
        if route in left:
            left.remove(route)
    return left


def cover(plans: Iterable[Plan], craft: int) -> tuple[Route, ...]:
    """Lanes for the first plan, and for as many of the others as the craft will stretch to."""
    routes: list[Route] = []
    for plan in plans:
        more = beyond(routes_of(plan), routes)
        if len(routes) + len(more) <= craft:
            routes += more
        if len(routes) == craft:
            break
    return tuple(sorted(routes))


def man(routes: Sequence[Route], plan: Plan, decoys: int) -> Orders:
    """Orders that fly the plan and fill its other routes: with decoys, then with empty greens."""
    spare = beyond(routes, routes_of(plan))
    first, second = (move or ((*spare.pop(), 0) if len(spare) > decoys else None) for move in plan)
    return Orders((first, second), tuple(spare))


def shuffled(mix: Mix, rng: Rng) -> list[Plan]:
    """The mix's plans in a drawn order: each is first as often as the mix says."""
    left, order = dict(mix), []
    while left:
        order.append(draw(left, rng))
        del left[order[-1]]
    return order


def fitting(plans: Iterable[Plan], routes: Sequence[Route]) -> list[Plan]:
    return [plan for plan in plans if not beyond(routes_of(plan), routes)]


def weigh_lanes(
    duel: Duel, ranked: Sequence[Sequence[Plan]], craft: int, width: int, rng: Rng
) -> list[dict[tuple[Route, ...], float]]:
    """For each side, how often to show each set of lanes.

    Lanes are seen before cargo is settled, so a set is worth what the later game is worth in
    which each side keeps to the plans that its lanes allow.
    """
    options: list[dict[tuple[Route, ...], list[Plan]]] = []
    for seat in (0, 1):
        mix = likeliest(duel.mixes[seat], width)
        pool = list(dict.fromkeys([*mix, *duel.lists[seat][:0:-1], *ranked[seat][:30]]))
        near_best = dict.fromkeys(pool[:width], 0.05) | mix
        sets = [cover([plan, *shuffled(mix, rng), *pool], craft) for plan in mix]
        sets += [cover([*shuffled(near_best, rng), *pool], craft) for _ in range(3 * width)]
        kept = list(dict.fromkeys(sets))[:width]
        options.append({routes: [*fitting(pool, routes)[:5], PASS] for routes in kept})
    payoffs = []
    for ours in options[0].values():
        row = []
        for theirs in options[1].values():
            row.append(solve([[duel.payoff(a, b) for b in theirs] for a in ours], 8).value)
        payoffs.append(row)
    solution = solve(payoffs)
    return [
        dict(zip(options[0], solution.rows, strict=True)),
        dict(zip(options[1], solution.columns, strict=True)),
    ]
