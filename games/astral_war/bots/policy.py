"""From a weighed turn to orders: which plan to fly, and which lanes to show."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Final

from engine.core.chance import Rng
from engine.core.rules import Seat
from games.astral_war.bots.search import LONGEST_MIX, Duel, Mix
from games.astral_war.rules.map import Route
from games.astral_war.rules.state import FlightPlan, Orders

_SAFE_BEAM: Final = 4
_PRICE_OF_SAFETY: Final = 0.08  # of the chance to win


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


def safe_plans(duel: Duel, seat: Seat) -> list[FlightPlan] | None:
    """The best few that no plan of the rival's can conquer. None if the planet is in no danger."""
    threats = duel.planners[1 - seat].conquests()
    if not any(duel.fells(seat, plan, threat) for threat in threats for plan in duel.lists[seat]):
        return None
    ranked = duel.replies(seat, duel.favourites(1 - seat), _SAFE_BEAM)
    safe = (plan for plan in ranked if not any(duel.fells(seat, plan, t) for t in threats))
    return list(islice(safe, LONGEST_MIX))


def play_safe(duel: Duel, seat: Seat) -> list[FlightPlan]:
    """Leaves only safe plans in the seat's mix, unless that costs too much. Gives the best one."""
    if duel.late or not (safe := safe_plans(duel, seat)):
        return []
    plans, bold = duel.lists[seat], (duel.lists[seat][:], duel.mixes, duel.value)
    plans[:] = safe
    duel.settle()
    theirs = duel.lists[1 - seat]
    theirs += list(duel.replies(1 - seat, duel.favourites(seat), _SAFE_BEAM))[:2]
    duel.settle()
    best = list(duel.favourites(seat))[:1]
    if (bold[2] - duel.value) * (1 - 2 * seat) > _PRICE_OF_SAFETY:
        plans[:], duel.mixes, duel.value = bold
    return best
