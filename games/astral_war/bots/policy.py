"""From a weighed turn to orders: which plan to fly, and which lanes to show."""

from collections.abc import Iterable, Sequence

from engine.core.chance import Rng
from games.astral_war.bots.search import Mix
from games.astral_war.rules.map import Route
from games.astral_war.rules.state import FlightPlan, Orders


def routes_of(plan: FlightPlan) -> list[Route]:
    return [move[:2] for move in plan if move]


def beyond(routes: Iterable[Route], covered: Iterable[Route]) -> list[Route]:
    """The routes that still need a craft. Two craft on one lane count twice."""
    left = list(routes)
    for route in covered:
        if route in left:
            left.remove(route)
    return left


def cover(plans: Iterable[FlightPlan], craft: int) -> tuple[Route, ...]:
    """Lanes for the first plan, and for as many of the others as the craft will stretch to."""
    routes: list[Route] = []
    for plan in plans:
        more = beyond(routes_of(plan), routes)
        if len(routes) + len(more) <= craft:
            routes += more
        if len(routes) == craft:
            break
    return tuple(sorted(routes))


def man(routes: Sequence[Route], plan: FlightPlan, decoys: int) -> Orders:
    """Orders that fly the plan and fill its other routes: with decoys, then with empty greens."""
    spare = beyond(routes, routes_of(plan))
    first, second = (move or ((*spare.pop(), 0) if len(spare) > decoys else None) for move in plan)
    return Orders((first, second), tuple(spare))


def shuffled(mix: Mix, rng: Rng) -> list[FlightPlan]:
    """The mix's plans in a drawn order: each is first as often as the mix says."""
    left, order = dict(mix), []
    while left:
        order.append(rng.weighted(list(left), list(left.values())))
        del left[order[-1]]
    return order


def fitting(plans: Iterable[FlightPlan], routes: Sequence[Route]) -> list[FlightPlan]:
    return [plan for plan in plans if not beyond(routes_of(plan), routes)]
