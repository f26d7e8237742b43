"""The rules of Astral War."""

from collections.abc import Sequence
from itertools import compress, product, repeat
from operator import eq
from typing import Final

from engine.core.chance import Chance, Rng
from engine.core.rules import (
    ALL_OPEN,
    NOT_YOUR_MOVE,
    Action,
    Outcome,
    Refusal,
    Rules,
    Seat,
    Steps,
    Tell,
    Terms,
    Viewer,
    refuse,
)
from games.astral_war.content import Content
from games.astral_war.rules.actions import (
    DECOY,
    GREENS,
    LAUNCH,
    READY,
    Craft,
    Launch,
    Load,
    Place,
    Ready,
)
from games.astral_war.rules.effects import Reveal
from games.astral_war.rules.events import Conquered, Earned, Laid, TimeRanOut, TurnBegan
from games.astral_war.rules.flight import NO_CONQUEST
from games.astral_war.rules.map import NEUTRAL, Map, Route, Site
from games.astral_war.rules.state import (
    ALL,
    CLEAR_DESK,
    FLYING,
    LOADING,
    NO_ORDERS,
    OVER,
    PLACING,
    Desk,
    Orders,
    State,
    View,
)

# `legal` lists cargo up to this; `refusal` accepts more, up to the side's whole worth.
LISTED_CARGO: Final = 255

_CRAFT: Final[tuple[Craft, ...]] = (*GREENS, DECOY)
_HANGARS: Final = {free: tuple(compress(_CRAFT, free)) for free in product((False, True), repeat=3)}
_NO_SITES: Final = frozenset[Site]()
_KEPT_OPENINGS: Final = 64
_LOADS: Final = [
    [Load(green, "all"), *(Load(green, cargo) for cargo in range(LISTED_CARGO + 1))]
    for green in GREENS
]

Position = State | View


class AstralRules(Rules[State, View]):
    def __init__(self, board: Content, terms: Terms) -> None:
        self.board, self.terms = board, terms
        self.game_map = game_map = Map(board, safe_cargo=terms.options.get("declined") == "safe")
        self.decoys = board.pieces.decoys
        self.sealed = terms.options.get("orders") == "sealed"
        limit = terms.options.get("limit", "none")
        self.limit = None if limit == "none" else int(limit)

        self._places = {
            craft: {
                (site, to): Place(craft, game_map.ids[site], game_map.ids[to])
                for site, neighbours in enumerate(game_map.neighbours)
                for to in neighbours
            }
            for craft in _CRAFT
        }
        self._around = [(site, *near) for site, near in enumerate(game_map.neighbours)]
        self._openings: dict[tuple[Seat, ...], dict[Craft, list[Place]]] = {}

    def worth(self, table: Position, seat: Seat) -> int:
        return sum(compress(table.amounts, map(eq, table.owners, repeat(seat))))

    def best(self, table: Position, seat: Seat) -> Site:
        """The body that sets the side's income. It is the planet, unless another pays more."""
        incomes, best = self.game_map.incomes, self.game_map.planets[seat]
        for site, owner in enumerate(table.owners):
            if owner == seat and incomes[site] > incomes[best]:
                best = site
        return best

    def income(self, table: Position, seat: Seat) -> int:
        return self.game_map.incomes[self.best(table, seat)]

    def sources(self, table: Position, seat: Seat) -> list[Site]:
        """Where a craft may start: the side's bodies, and their neighbours."""
        return sorted(_NO_SITES.union(*compress(self._around, map(eq, table.owners, repeat(seat)))))

    def winners(self, table: Position) -> tuple[Seat, ...]:
        """Who is ahead: by conquest if there was one, and else by minerals."""
        first, second = table.margins
        if table.margins == NO_CONQUEST:
            first, second = self.worth(table, 0), self.worth(table, 1)
        return () if first == second else (int(second > first),)

    def turns_left(self, turn: int) -> int | None:
        """Counting this one, once they are few enough to warn of."""
        left = None if self.limit is None else self.limit - turn + 1
        return left if left and left <= self.board.pieces.warning else None

    def closing(self, table: Position) -> Action:
        """The action that ends a side's part in this step."""
        return READY if table.phase == PLACING and not self.sealed else LAUNCH

    def steps_for(self, orders: Orders) -> Steps:
        """A whole draft that gives these orders, in either step, short of its closing action."""
        steps: list[Action] = []
        for green, move in zip(GREENS, orders.plan, strict=True):
            if move:
                steps.append(Place(green, self.game_map.ids[move[0]], self.game_map.ids[move[1]]))
                if move[2]:
                    steps.append(Load(green, "all" if move[2] == ALL else move[2]))
        ids = self.game_map.ids
        return (*steps, *(Place(DECOY, ids[source], ids[to]) for source, to in orders.decoys))

    def start(self, chance: Chance) -> State:
        owners = [NEUTRAL] * len(self.game_map.ids)
        for seat, planet in enumerate(self.game_map.planets):
            owners[planet] = seat
        amounts = [body.minerals for body in self.game_map.bodies]
        return State(owners, amounts, [CLEAR_DESK] * 2, [(), ()], [0, 0], [0, 0], [0, 0])

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return state.waiting

    def partial(self, action: Action) -> bool:
        return isinstance(action, Place | Load)

    def legal(self, state: State, seat: Seat) -> Sequence[Action]:
        if seat not in state.waiting:
            return ()
        desk = state.desks[seat]
        actions: list[Action] = []
        hangar = self._hangar(desk)
        if state.phase == LOADING:
            bare = self._bare_lanes(state, seat)
            for craft in hangar:
                actions += map(self._places[craft].__getitem__, dict.fromkeys(bare))
            done = not (bare and desk.placed)
        else:
            openings = self._open_places(state, seat) if hangar else {}
            for craft in hangar:
                actions += openings[craft]
            done = desk.placed
        (first, second), (first_loaded, second_loaded) = desk.orders.plan, desk.loaded
        if (first and not first_loaded) or (second and not second_loaded):
            listed = self.worth(state, seat) + 2
            if first and not first_loaded:
                actions += _LOADS[0][:listed]
            if second and not second_loaded:
                actions += _LOADS[1][:listed]
        if done:
            actions.append(self.closing(state))
        return actions

    def refusal(self, state: State, seat: Seat, action: Action) -> Refusal | None:
        if seat not in state.waiting:
            return NOT_YOUR_MOVE
        desk = state.desks[seat]
        if isinstance(action, Place):
            return self._place_refusal(state, seat, action)
        if isinstance(action, Load):
            if action.craft not in GREENS or not desk.orders.plan[GREENS.index(action.craft)]:
                return refuse("not_placed")
            if desk.loaded[GREENS.index(action.craft)]:
                return refuse("loaded")
            cargo, worth = action.cargo, self.worth(state, seat)
            fits = cargo == "all" or (isinstance(cargo, int) and 0 <= cargo <= worth)
            return None if fits else refuse("cargo", n=worth)
        if action != self.closing(state):
            return refuse("ready_first" if self.closing(state) == READY else "launch_now")
        if state.phase == PLACING:
            return None if desk.placed else refuse("no_craft")
        return refuse("bare_lane") if desk.placed and self._bare_lanes(state, seat) else None

    def apply(
        self, state: State, seat: Seat, action: Action, chance: Chance, tell: Tell | None
    ) -> None:
        desk = state.desks[seat]
        if isinstance(action, Place):
            orders, _, loaded = desk if desk.placed else CLEAR_DESK
            (first, second), decoys = orders
            source, target = self.game_map.sites[action.from_], self.game_map.sites[action.to]
            if action.craft == DECOY:
                decoys = (*decoys, (source, target))
            elif action.craft == GREENS[0]:
                first = (source, target, 0)
            else:
                second = (source, target, 0)
            state.desks[seat] = Desk(Orders((first, second), decoys), True, loaded)
        elif isinstance(action, Load):
            green, (first, second) = GREENS.index(action.craft), desk.orders.plan
            move = desk.orders.plan[green]
            assert move is not None
            move = (move[0], move[1], ALL if action.cargo == "all" else action.cargo)
            plan = (first, move) if green else (move, second)
            loaded = (desk.loaded[0], True) if green else (True, desk.loaded[1])
            state.desks[seat] = Desk(Orders(plan, desk.orders.decoys), desk.placed, loaded)
        else:
            state.waiting = tuple([other for other in state.waiting if other != seat])
            if not state.waiting and isinstance(action, Ready):
                self._show_craft(state, tell)
            elif not state.waiting and isinstance(action, Launch):
                Reveal(self.game_map, state, tell).play()
                self._end_turn(state, tell)

    def view(self, state: State, viewer: Viewer) -> View:
        open_ = viewer == ALL_OPEN or state.phase >= FLYING
        return View(
            viewer,
            tuple(state.owners),
            tuple(state.amounts),
            tuple([state.desks[seat] if open_ or seat == viewer else None for seat in (0, 1)]),
            tuple(state.shown),
            tuple(state.aboard),
            tuple(state.mined),
            tuple(state.captures),
            state.waiting,
            state.phase,
            state.turn,
            state.move,
            state.margins,
            state.supply,
        )

    def imagine(self, view: View, rng: Rng) -> State:
        state = State(
            list(view.owners),
            list(view.amounts),
            [desk or CLEAR_DESK for desk in view.desks],
            list(view.shown),
            list(view.aboard),
            list(view.mined),
            list(view.captures),
            view.waiting,
            view.phase,
            view.turn,
            view.move,
            view.margins,
            view.supply,
        )
        for seat, desk in enumerate(view.desks):
            if desk is None and (view.phase == LOADING or seat not in view.waiting):
                state.desks[seat] = Desk(self._guess(view, seat, rng))
        return state

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != OVER:
            return None
        stats = {"captures": sum(state.captures), "declined": state.declined}
        ending = "turn-limit" if state.margins == NO_CONQUEST else "conquest"
        return Outcome(self.winners(state), ending, state.turn, {**stats, "decoys": state.decoys})

    def _hangar(self, desk: Desk) -> Sequence[Craft]:
        """The craft that the side could lay now."""
        (first, second), decoys = desk.orders if desk.placed else NO_ORDERS
        return _HANGARS[first is None, second is None, len(decoys) < self.decoys]

    def _open_places(self, state: State, seat: Seat) -> dict[Craft, list[Place]]:
        """Kept by the flags, which change far less often than this is asked."""
        owned = (seat, *state.owners)
        if owned not in self._openings:
            if len(self._openings) == _KEPT_OPENINGS:
                self._openings.clear()
            near = self.game_map.neighbours
            routes = [(source, to) for source in self.sources(state, seat) for to in near[source]]
            self._openings[owned] = {c: [*map(self._places[c].__getitem__, routes)] for c in _CRAFT}
        return self._openings[owned]

    def _bare_lanes(self, state: State, seat: Seat) -> list[Route]:
        """The shown routes that are still to get their craft back."""
        bare, desk = list(state.shown[seat]), state.desks[seat]
        for route in desk.orders.routes if desk.placed else ():
            bare.remove(route)
        return bare

    def _place_refusal(self, state: State, seat: Seat, place: Place) -> Refusal | None:
        game_map = self.game_map
        source, target = game_map.sites.get(place.from_), game_map.sites.get(place.to)
        if source is None or target is None:
            return refuse("no_body")
        if state.phase == LOADING and (source, target) not in self._bare_lanes(state, seat):
            return refuse("lanes_fixed")
        names = {"source": game_map.bodies[source].name, "target": game_map.bodies[target].name}
        if target not in game_map.neighbours[source]:
            return refuse("no_lane", **names)
        if all(state.owners[site] != seat for site in (source, *game_map.neighbours[source])):
            return refuse("out_of_reach", **names)
        if place.craft not in self._hangar(state.desks[seat]):
            return refuse("no_decoy" if place.craft == DECOY else "craft_out")
        return None

    def _show_craft(self, state: State, tell: Tell | None) -> None:
        state.phase, state.waiting = LOADING, (0, 1)
        state.desks = [Desk(desk.orders) for desk in state.desks]
        state.shown = [desk.orders.routes for desk in state.desks]
        if tell:
            for seat, routes in enumerate(state.shown):
                tell(Laid(seat, len(routes)))

    def _end_turn(self, state: State, tell: Tell | None) -> None:
        state.desks = [CLEAR_DESK] * 2
        if state.margins != NO_CONQUEST:
            state.phase = OVER
            if tell:
                tell(Conquered(state.margins))
            return
        for seat, planet in enumerate(self.game_map.planets):
            best = self.best(state, seat)
            state.amounts[planet] += self.game_map.incomes[best]
            state.mined[seat] += self.game_map.incomes[best]
            if tell:
                tell(Earned(seat, self.game_map.incomes[best], best))
        if state.turn == self.limit:
            state.phase = OVER
            if tell:
                tell(TimeRanOut((self.worth(state, 0), self.worth(state, 1))))
            return
        state.phase, state.waiting = PLACING, (0, 1)
        state.turn += 1
        if tell:
            tell(TurnBegan(state.turn))

    def _guess(self, view: View, seat: Seat, rng: Rng) -> Orders:
        """Any orders that fit the craft which the side has shown."""
        routes = list(view.shown[seat])
        for _ in range(0 if routes else 2):
            source = rng.choice(self.sources(view, seat))
            routes.append((source, rng.choice(self.game_map.neighbours[source])))
        rng.mix(routes)
        cargoes = (ALL, rng.below(self.worth(view, seat) + 1))
        first, second, *_ = [*[(*route, rng.choice(cargoes)) for route in routes[:2]], None]
        return Orders((first, second), tuple(routes[2:]))
