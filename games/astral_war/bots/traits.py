"""What a turn's orders say of their player, if the rival were to sit still."""

from typing import Final

from engine.core.chance import Rng
from engine.core.rules import Seat, Steps
from games.astral_war.rules.flight import fly
from games.astral_war.rules.map import NEUTRAL
from games.astral_war.rules.rules import AstralRules
from games.astral_war.rules.state import REACH, Orders, View

NAMES: Final = (
    "charges",  # how far its minerals go towards the other planet: a half is standing still
    "stays_home",  # the share of them that is left on its own
    "dares",  # leaves its largest stack within reach of a larger one
    "raids",  # the share of its green craft that attack the rival's bodies
    "buys",  # and that buy neutral ones
    "waits",  # and that fly nothing
    "centres",  # the share of its minerals within one lane of the richest body
    "feints",  # the share of its other craft that point at the rival's bodies or nearer its planet
    "gathers",  # the share of its minerals in one stack
    "fist",  # and in one stack away from home
    "fans_out",  # the bodies that its craft start from, as a share of the craft
)


def orders_of(rules: AstralRules, view: View, seat: Seat, move: Steps) -> Orders:
    """Those that stand once the move's draft is given."""
    state = rules.imagine(view, rng := Rng())
    for step in filter(rules.partial, move):
        rules.apply(state, seat, step, rng, None)
    return state.desks[seat].orders


def traits(rules: AstralRules, view: View, seat: Seat, move: Steps) -> dict[str, float]:
    game_map, orders = rules.game_map, orders_of(rules, view, seat, move)
    distances, incomes = game_map.distances, game_map.incomes
    to_goal, to_richest = (
        distances[game_map.planets[1 - seat]],
        distances[incomes.index(max(incomes))],
    )
    owners, amounts, targets = list(view.owners), list(view.amounts), []
    for sortie in orders.plan:
        if sortie and sortie[2] and owners[sortie[0]] == seat and amounts[sortie[0]]:
            targets.append(owners[sortie[1]])
        fly(owners, amounts, (None, sortie) if seat else (sortie, None), game_map)
    before = [(n, at) for at, n in enumerate(view.amounts) if view.owners[at] == seat]
    after = [(n, at) for at, n in enumerate(amounts) if owners[at] == seat]
    worth = max(1, sum(n for n, _ in after))
    gained = sum(n * to_goal[at] for n, at in before) - sum(n * to_goal[at] for n, at in after)
    fist, place = max(after, default=(0, 0))
    near = [
        n
        for at, n in enumerate(amounts)
        if owners[at] == 1 - seat and distances[place][at] <= REACH
    ]
    empty = [*orders.decoys, *(sortie[:2] for sortie in orders.plan if sortie and not sortie[2])]
    menacing = sum(view.owners[to] == 1 - seat or to_goal[to] < to_goal[at] for at, to in empty)
    return {
        "charges": 0.5 + gained / worth / (2 * REACH),
        "stays_home": amounts[game_map.planets[seat]] / worth,
        "dares": float(max(near, default=0) > fist),
        "raids": targets.count(1 - seat) / 2,
        "buys": targets.count(NEUTRAL) / 2,
        "waits": 1 - len(targets) / 2,
        "centres": sum(n for n, at in after if to_richest[at] <= 1) / worth,
        "feints": menacing / max(1, len(empty)),
        "gathers": fist / worth,
        "fist": max([n for n, at in after if at != game_map.planets[seat]], default=0) / worth,
        "fans_out": len({source for source, _ in orders.routes}) / (2 + rules.decoys),
    }
