"""Why one plan of Astral War beats another: by the rival's threats, or by what it would leave."""

from collections.abc import Callable
from itertools import islice
from typing import Final, NamedTuple

from engine.catalogue.words import Reason
from games.astral_war.rules.flight import NO_CONQUEST, fly
from games.astral_war.rules.loadings import loadings
from games.astral_war.rules.map import Map, Site
from games.astral_war.rules.plans import Planner
from games.astral_war.rules.preview import danger, legs, looming
from games.astral_war.rules.reach import Reach
from games.astral_war.rules.state import LOADING, PASS, REACH, FlightPlan, View

_MINERALS: Final = 2  # a smaller difference is seldom the cause
_MOST_REPLIES: Final = 4000


class Aftermath(NamedTuple):
    """The board after a plan, if the rival's minerals stay where they are."""

    conquers: bool
    income: int
    rival_income: int
    rival_minerals: int
    bodies: int
    stack: int  # the largest
    threat: int  # by how much the side could outbid all that can guard the rival's planet next turn
    held: tuple[tuple[Site, int], ...]


class Worst(NamedTuple):
    """Each count after the rival's plan that does it most harm."""

    conquers: bool
    income: int
    rival_income: int
    lead: int  # in minerals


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
        tuple((site, amounts[site]) for site in own),
    )


def at_worst(game_map: Map, view: View, plan: FlightPlan) -> Worst:
    seat, counts = view.viewer, []
    for reply in _replies(game_map, view):
        owners, amounts, margins = list(view.owners), list(view.amounts), NO_CONQUEST
        for own, other in zip(plan, reply, strict=True):
            if margins == NO_CONQUEST:
                margins = fly(owners, amounts, (other, own) if seat else (own, other), game_map)
        incomes, minerals = [0, 0, 0], [0, 0, 0]  # the last is the neutrals'
        for owner, amount, income in zip(owners, amounts, game_map.incomes, strict=True):
            incomes[owner], minerals[owner] = max(incomes[owner], income), minerals[owner] + amount
        won, lead = margins[seat] > margins[1 - seat], minerals[seat] - minerals[1 - seat]
        counts.append((won, incomes[seat], incomes[1 - seat], lead))
    wins, incomes_left, rival_incomes, leads = zip(*counts, strict=True)
    return Worst(all(wins), min(incomes_left), max(rival_incomes), min(leads))


def _replies(game_map: Map, view: View) -> list[FlightPlan]:
    """Every loading of the shown craft or, where those are too many, every sensible plan."""
    rival = 1 - view.viewer
    if view.phase == LOADING:
        every = list(islice(loadings(view, rival), _MOST_REPLIES))
        if len(every) < _MOST_REPLIES:
            return every
    planner = Planner(game_map, view.owners, view.amounts, rival, view.shown[rival] or None)
    plans = [PASS, *((None, move) for move in planner.firsts)]
    return plans + [(a, b) for a in planner.firsts for b in (None, *planner.seconds(a))]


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
    sure, unsure = (at_worst(game_map, view, plan) for plan in (better, worse))
    if view.phase == LOADING and sure.conquers and not unsure.conquers:
        return Reason("sure_win", {"target": goal})
    if good.conquers and not bad.conquers:
        return Reason("conquer", {"target": goal})
    if good.conquers or bad.conquers:
        return _safer(sure, unsure)
    march = None if open_now else looming(game_map, view, seat, worse)
    if march and not looming(game_map, view, seat, better):
        return Reason("looming", {"home": home, "n": march.offer, "held": march.defence})
    # Once the lanes are shown, what the rival can do weighs more than what lies still.
    if view.phase == LOADING and (safer := _safer(sure, unsure)):
        return safer
    if good.income > bad.income:
        return Reason("income", {"n": good.income, "other": bad.income})
    if good.rival_income < bad.rival_income:
        return Reason("deny", {"n": good.rival_income, "other": bad.rival_income})
    if good.rival_minerals < bad.rival_minerals:
        return Reason("destroy", {"n": bad.rival_minerals - good.rival_minerals})
    return (
        _short(game_map, view, better, worse, name)
        or (Reason("threat", {"target": goal}) if good.threat > 0 >= bad.threat else None)
        or _safer(sure, unsure)
        or _gathered(good, bad)
        or _placed(game_map, view, good, bad, name)
        or _spread(good, bad)
    )


def _safer(good: Worst, bad: Worst) -> Reason | None:
    if good.income > bad.income:
        return Reason("sure_income", {"n": good.income, "other": bad.income})
    if good.rival_income < bad.rival_income:
        return Reason("sure_deny", {"n": good.rival_income, "other": bad.rival_income})
    if good.lead >= bad.lead + _MINERALS:
        return Reason("sure_minerals", {"n": good.lead - bad.lead})
    return None


def _placed(
    game_map: Map, view: View, good: Aftermath, bad: Aftermath, name: Callable[[Site], str]
) -> Reason | None:
    """Where the minerals end up: on guard, by the richest body, or on the way to the planet."""
    home, goal = (game_map.planets[side] for side in (view.viewer, 1 - view.viewer))
    richest = game_map.incomes.index(max(game_map.incomes))
    rival = [s for s, n in enumerate(view.amounts) if n and view.owners[s] == 1 - view.viewer]
    # A guard is in time if it is no farther from home than the rival's largest stack.
    menace = game_map.distances[home][max(rival, key=view.amounts.__getitem__, default=goal)]
    spheres = [("near", home, max(menace, REACH))] * (menace <= 2 * REACH + 1)
    spheres += [("near", richest, REACH), ("upon", richest, 0)]
    for key, centre, lanes in [*spheres, ("near", goal, REACH), ("near", goal, 2 * REACH)]:
        around = game_map.distances[centre]
        n, other = (sum(n for s, n in held if around[s] <= lanes) for held in (good.held, bad.held))
        if n >= other + _MINERALS:
            return Reason(key, {"n": n, "other": other, "target": name(centre), "lanes": lanes})
    n, other = (_lanes_to(game_map, richest, each.held) for each in (good, bad))
    return (
        Reason("nearer", {"n": n, "other": other, "target": name(richest)})
        if 0 < n < other
        else None
    )


def _lanes_to(game_map: Map, target: Site, held: tuple[tuple[Site, int], ...]) -> int:
    """From the nearest stack."""
    lanes = (game_map.distances[target][site] for site, n in held if n)
    return min(lanes, default=0)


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


def _gathered(good: Aftermath, bad: Aftermath) -> Reason | None:
    """Only a wide gap is likely to be the cause."""
    if good.stack >= max(1.25 * bad.stack, bad.stack + 2):
        return Reason("gather", {"n": good.stack, "other": bad.stack})
    return None


def _spread(good: Aftermath, bad: Aftermath) -> Reason | None:
    if good.bodies > bad.bodies:
        return Reason("spread", {"n": good.bodies, "other": bad.bodies})
    return None
