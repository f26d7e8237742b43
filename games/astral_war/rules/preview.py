"""What a side's plan would do if the rival sat still, and what the rival could do about it."""

from typing import Literal, NamedTuple

from engine.core.rules import Seat
from games.astral_war.rules.flight import NO_CONQUEST, fly
from games.astral_war.rules.map import NEUTRAL, Map, Route, Site
from games.astral_war.rules.plans import Planner
from games.astral_war.rules.reach import Arrival, Reach
from games.astral_war.rules.state import ALL, LOADING, PASS, REACH, FlightPlan, Sortie, View


class Leg(NamedTuple):
    """One green craft's move."""

    kind: Literal["transfer", "offer", "attack", "void"]  # an offer is for a neutral body
    source: Site
    target: Site
    there: int  # on the source as the move begins
    arriving: int  # the part of that which green 1 brings
    cargo: int
    held: int  # on the target
    contested: bool  # the rival could land on the target by then

    @property
    def needed(self) -> int:
        """The least cargo that does the job."""
        return 1 if self.kind == "transfer" else max(1, self.held + (self.kind == "attack"))

    @property
    def succeeds(self) -> bool:
        return self.kind != "void" and self.cargo >= self.needed


class Danger(NamedTuple):
    """The rival could take the planet this turn, or `later`: in the next, whatever is sent home."""

    source: Site
    offer: int
    defence: int
    routes: tuple[Route, ...]
    later: bool = False


def legs(game_map: Map, view: View, seat: Seat, plan: FlightPlan) -> tuple[Leg | None, Leg | None]:
    owners, amounts = list(view.owners), list(view.amounts)
    found: list[Leg | None] = [None, None]
    rushes = _rushes(game_map, view, 1 - seat) if any(plan) else []
    for green, move in enumerate(plan):
        if move is None:
            continue
        source, target, cargo = move
        there = amounts[source] if owners[source] == seat else 0
        before = view.amounts[source] if view.owners[source] == seat else 0
        kind: Literal["transfer", "offer", "attack", "void"] = "void"
        if owners[source] == seat and owners[target] == seat:
            kind = "transfer"
        elif owners[source] == seat:
            kind = "offer" if owners[target] == NEUTRAL else "attack"
        contested = any(last and last[1] == target for rush in rushes for last in rush[: green + 1])
        arriving, load = max(there - before, 0), min(cargo, there)
        found[green] = Leg(kind, source, target, there, arriving, load, amounts[target], contested)
        fly(owners, amounts, _by_seat(seat, move, None), game_map)
    return found[0], found[1]


def danger(game_map: Map, view: View, seat: Seat, plan: FlightPlan) -> Danger | None:
    """The largest offer that could take the side's planet if it flew this plan."""
    home, worst = game_map.planets[seat], None
    for rush in _rushes(game_map, view, 1 - seat):
        if not any(move and move[1] == home for move in rush):
            continue
        owners, amounts = list(view.owners), list(view.amounts)
        for mine, theirs in zip(plan, rush, strict=True):
            margins = fly(owners, amounts, _by_seat(seat, mine, theirs), game_map)
            margin, offer = margins[1 - seat], amounts[home]
            if margin and margin >= margins[seat] and (worst is None or offer > worst.offer):
                routes = _routes(rush)
                worst = Danger(routes[0][0], offer, offer - margin, routes)
            if margins != NO_CONQUEST:
                break
    return worst


def looming(game_map: Map, view: View, seat: Seat, plan: FlightPlan) -> Danger | None:
    """The worst march on the planet that, after this plan, no cargo sent home could stop."""
    home, rival, worst = game_map.planets[seat], 1 - seat, None
    away = game_map.distances[home]
    for rush in (PASS, *_rushes(game_map, view, rival)):
        routes = _routes(rush)
        if routes and away[routes[-1][1]] > REACH:
            continue
        owners, amounts = list(view.owners), list(view.amounts)
        turn = (_by_seat(seat, mine, theirs) for mine, theirs in zip(plan, rush, strict=True))
        if any(fly(owners, amounts, moves, game_map) != NO_CONQUEST for moves in turn):
            continue
        for side, planet in enumerate(game_map.planets):
            amounts[planet] += max(n for s, n in enumerate(game_map.incomes) if owners[s] == side)
        attacks, guards = (
            Reach(game_map, owners, amounts, side).arrivals(home, 1) for side in (rival, seat)
        )
        for attack, guard in zip(attacks, guards, strict=True):
            if attack.amount - guard.amount > (worst.offer - worst.defence if worst else 0):
                march = (*routes, *attack.routes)
                worst = Danger(march[0][0], attack.amount, guard.amount, march, later=True)
    return worst


def reaches(game_map: Map, view: View, site: Site) -> list[tuple[Arrival, Arrival]]:
    """The most that each side could get there this turn, and by the end of the next."""
    found = []
    for seat in (0, 1):
        reach = Reach(game_map, view.owners, view.amounts, seat, view.shown[seat])
        arrivals = reach.arrivals(site, 2)
        found.append((arrivals[REACH - 1], arrivals[-1]))
    return found


def has_defence(game_map: Map, view: View, seat: Seat) -> bool:
    """Whether some plan that is still open to the side would keep its planet safe."""
    shown = view.shown[seat] if view.phase == LOADING else None
    planner = Planner(game_map, view.owners, view.amounts, seat, shown)
    plans = [(first, then) for first in planner.firsts for then in (None, *planner.seconds(first))]
    return any(not danger(game_map, view, seat, plan) for plan in (PASS, *plans))


def _rushes(game_map: Map, view: View, seat: Seat) -> list[FlightPlan]:
    """The side's plans of full cargoes, on the lanes that it has shown if it has shown any."""

    def moves(source: Site) -> list[Sortie]:
        return [
            (source, target, ALL)
            for target in game_map.neighbours[source]
            if view.phase != LOADING or (source, target) in view.shown[seat]
        ]

    stacks = [site for site, n in enumerate(view.amounts) if n and view.owners[site] == seat]
    firsts = [move for site in stacks for move in moves(site)]
    return [
        *((first, second) for first in firsts for second in (None, *moves(first[1]))),
        *((None, second) for second in firsts),
    ]


def _routes(plan: FlightPlan) -> tuple[Route, ...]:
    return tuple(move[:2] for move in plan if move)


def _by_seat(
    seat: Seat, mine: Sortie | None, theirs: Sortie | None
) -> tuple[Sortie | None, Sortie | None]:
    return (theirs, mine) if seat else (mine, theirs)
