"""Why one plan of Astral War beats another: by the rival's threats, or by what it would leave."""

from collections.abc import Callable
from typing import NamedTuple

from engine.catalogue.words import Reason
from games.astral_war.rules.flight import NO_CONQUEST, fly
from games.astral_war.rules.map import Map, Site
from games.astral_war.rules.preview import danger, legs, looming
from games.astral_war.rules.reach import Reach
from games.astral_war.rules.state import REACH, FlightPlan, View


class Aftermath(NamedTuple):
    """The board after a plan, if the rival's minerals stay where they are."""

    conquers: bool
    income: int
    rival_income: int
    rival_minerals: int
    bodies: int
    stack: int  # the largest
    threat: int  # by how much the side could outbid all that can guard the rival's planet next turn


def aftermath(game_map: Map, view: View, plan: FlightPlan) -> Aftermath:
    seat, rival = view.viewer, 1 - view.viewer
    owners, amounts, conquers = list(view.owners), list(view.amounts), False
    for move in plan:
        conquers |= (
            fly(owners, amounts, (None, move) if seat else (move, None), game_map) != NO_CONQUEST
        )
    own, theirs = ([s for s, owner in enumerate(owners) if owner == side] for side in (seat, rival))
    incomes = [max((game_map.incomes[s] for s in sites), default=0) for sites in (own, theirs)]
    goal = game_map.planets[rival]
    arriving = Reach(game_map, owners, amounts, seat).arrivals(goal, 1)[REACH - 1].amount
    return Aftermath(
        conquers,
        incomes[0],
        incomes[1],
        sum(amounts[site] for site in theirs),
        len(own),
        max(amounts[site] for site in own),
        arriving - amounts[goal] - incomes[1],
    )


def versus(
    game_map: Map, view: View, better: FlightPlan, worse: FlightPlan, name: Callable[[Site], str]
) -> Reason | None:
    """The weightiest comes first."""
    seat = view.viewer
    home, goal = (name(game_map.planets[side]) for side in (seat, 1 - seat))
    good, bad = (aftermath(game_map, view, plan) for plan in (better, worse))
    open_now = danger(game_map, view, seat, better)
    if (threat := danger(game_map, view, seat, worse)) and not open_now:
        return Reason("defend", {"home": home, "n": threat.offer, "held": threat.defence})
    if good.conquers or bad.conquers:
        return None if bad.conquers else Reason("conquer", {"target": goal})
    march = None if open_now else looming(game_map, view, seat, worse)
    if march and not looming(game_map, view, seat, better):
        return Reason("looming", {"home": home, "n": march.offer, "held": march.defence})
    if good.income > bad.income:
        return Reason("income", {"n": good.income, "other": bad.income})
    if good.rival_income < bad.rival_income:
        return Reason("deny", {"n": good.rival_income, "other": bad.rival_income})
    if good.rival_minerals < bad.rival_minerals:
        return Reason("destroy", {"n": bad.rival_minerals - good.rival_minerals})
    return (
        _short(game_map, view, better, worse, name)
        or (Reason("threat", {"target": goal}) if good.threat > 0 >= bad.threat else None)
        or _lesser(good, bad)
    )


def _short(
    game_map: Map, view: View, better: FlightPlan, worse: FlightPlan, name: Callable[[Site], str]
) -> Reason | None:
    good, bad = (
        [
            leg
            for leg in legs(game_map, view, view.viewer, plan)
            if leg and leg.cargo and not leg.succeeds
        ]
        for plan in (better, worse)
    )
    if good or not bad:
        return None
    return Reason(
        "short", {"n": bad[0].cargo, "needed": bad[0].needed, "target": name(bad[0].target)}
    )


def _lesser(good: Aftermath, bad: Aftermath) -> Reason | None:
    """Only a wide gap in these is likely to be the cause."""
    if good.stack >= max(1.25 * bad.stack, bad.stack + 2):
        return Reason("gather", {"n": good.stack, "other": bad.stack})
    if good.bodies > bad.bodies:
        return Reason("spread", {"n": good.bodies, "other": bad.bodies})
    return None
