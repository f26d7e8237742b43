"""The changes that a player makes to their orders. Each gives a whole new draft."""

from functools import lru_cache

from engine.core.rules import Refusal, Steps, refuse
from games.astral_war.rules.map import Route
from games.astral_war.rules.preview import Danger, Leg, danger, legs, looming
from games.astral_war.rules.rules import AstralRules
from games.astral_war.rules.state import ALL, LOADING, Orders, Sortie, View

Berth = int  # a craft, by its place in the hangar: green 1, green 2, and then the decoys
GREEN_BERTHS = (0, 1)


def berths(orders: Orders, decoys: int) -> list[Sortie | None]:
    """Every craft's move, or None while it is in the hangar."""
    spare = [None] * (decoys - len(orders.decoys))
    return [*orders.plan, *((*route, 0) for route in orders.decoys), *spare]


@lru_cache(maxsize=2)
def threat_to(rules: AstralRules, view: View) -> Danger | None:
    """To the viewer's planet, as their orders stand."""
    asked = (rules.game_map, view, view.viewer, view.orders(view.viewer).plan)
    return danger(*asked) or (looming(*asked) if view.turn != rules.limit else None)


class Drafting:
    def __init__(self, rules: AstralRules, view: View) -> None:
        self._rules, self._view = rules, view
        self.moves = berths(view.orders(view.viewer), rules.decoys)

    def leg(self, berth: Berth) -> Leg | None:
        return self._leg(self.moves, berth) if berth in GREEN_BERTHS else None

    def next_craft(self, route: Route) -> Berth | None:
        """The craft that a drag along this route most likely means."""
        free = [berth for berth, move in enumerate(self.moves) if move is None]
        for berth in free:
            moves = [*self.moves[:berth], (*route, ALL), *self.moves[berth + 1 :]]
            if berth in GREEN_BERTHS and (leg := self._leg(moves, berth)) and leg.cargo:
                return berth
        # Nothing to carry yet: green 2 if green 1 may still bring something, or else a decoy.
        return 1 if free[:2] == [0, 1] else max(free, default=None, key=lambda b: (b > 1, -b))

    def put(self, berth: Berth, route: Route | None) -> Steps | Refusal:
        """On a lane with all that is there, or back in the hangar."""
        moves = self.moves[:]
        moves[berth] = route and (*route, ALL)
        return self._draft(moves)

    def swap(self, berth: Berth, other: Berth) -> Steps | Refusal:
        """The two change places. Cargo stays with its lane, unless a decoy lay there."""
        moves = self.moves[:]
        for to, of in ((berth, other), (other, berth)):
            move = self.moves[of]
            moves[to] = move if move is None or of in GREEN_BERTHS else (move[0], move[1], ALL)
        return self._draft(moves)

    def load(self, berth: Berth, cargo: int) -> Steps | Refusal:
        """The most that it could carry is ordered as all that is there."""
        moves, leg = self.moves[:], self.leg(berth)
        assert leg is not None
        moves[berth] = (leg.source, leg.target, ALL if cargo >= max(leg.there, 1) else cargo)
        return self._draft(moves)

    def add(self, berth: Berth, more: int) -> Steps | Refusal:
        leg = self.leg(berth)
        assert leg is not None
        if more > 0 and leg.cargo == leg.there:
            return refuse(
                "no_more", n=leg.there, source=self._rules.game_map.bodies[leg.source].name
            )
        if more < 0 and not leg.cargo:
            return refuse("no_less")
        return self.load(berth, max(leg.cargo + more, 0))

    def _leg(self, moves: list[Sortie | None], berth: Berth) -> Leg | None:
        return legs(self._rules.game_map, self._view, self._view.viewer, (moves[0], moves[1]))[
            berth
        ]

    def _draft(self, moves: list[Sortie | None]) -> Steps | Refusal:
        view = self._view
        orders = Orders((moves[0], moves[1]), tuple(move[:2] for move in moves[2:] if move))
        if view.phase == LOADING and orders.routes != view.shown[view.viewer]:
            return refuse("lanes_fixed")
        return self._rules.steps_for(orders)
