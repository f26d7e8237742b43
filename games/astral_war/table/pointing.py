"""Where a hint points, on the way from the orders on the table to the ones that it suggests."""

from engine.core.rules import Steps
from engine.table.board import Board
from engine.table.table import Pointer
from games.astral_war.rules.actions import GREENS, Load, Place
from games.astral_war.rules.map import Route
from games.astral_war.rules.state import LOADING, View
from games.astral_war.table.drafting import GREEN_BERTHS, Berth, Drafting
from games.astral_war.table.map import lane_zone
from games.astral_war.table.map_geometry import MapGeometry
from games.astral_war.words import AstralWords


class Pointing:
    """`picked` is the craft whose picker is open."""

    def __init__(
        self,
        words: AstralWords,
        geometry: MapGeometry,
        board: Board,
        view: View,
        picked: Berth | None,
    ) -> None:
        self._words, self._geometry, self._board, self._picked = words, geometry, board, picked
        self._drafting, self._loading = Drafting(words.rules, view), view.phase == LOADING

    def at(self, steps: Steps) -> Pointer | None:
        """The first of the steps that the orders do not yet agree with."""
        decoys = [move[:2] for move in self._drafting.moves[len(GREEN_BERTHS) :] if move]
        for step in steps:
            pointer = None
            match step:
                case Place(craft="decoy") if self._route(step) in decoys:
                    decoys.remove(self._route(step))
                case Place(craft="decoy"):
                    pointer = self._to_place(self._spare_decoy(steps), self._route(step))
                case Place():
                    berth, route = GREENS.index(step.craft), self._route(step)
                    if not self._lies_on(berth, route):
                        pointer = self._to_place(berth, route)
                case Load():
                    pointer = self._to_load(step)
            if pointer:
                return self._past_the_picker(pointer)
        button = self._board.box_of("go")
        return Pointer(button) if button and not self._words.rules.partial(steps[-1]) else None

    def _route(self, place: Place) -> Route:
        sites = self._words.rules.game_map.sites
        return sites[place.from_], sites[place.to]

    def _lies_on(self, berth: Berth, *routes: Route) -> bool:
        move = self._drafting.moves[berth]
        return move is not None and move[:2] in routes

    def _spare_decoy(self, steps: Steps) -> Berth:
        wanted = [self._route(s) for s in steps if isinstance(s, Place) and s.craft == "decoy"]
        decoys = range(len(GREEN_BERTHS), len(self._drafting.moves))
        return min(decoys, key=lambda berth: self._lies_on(berth, *wanted))

    def _to_place(self, berth: Berth, route: Route) -> Pointer | None:
        board, drafting, bodies = self._board, self._drafting, self._geometry.bodies
        if not self._loading and drafting.next_craft(route) == berth:
            return Pointer(bodies[route[0]], bodies[route[1]])
        craft = [p.box for p in board.pieces.values() if p.movable and p.data == ("craft", berth)]
        there = [other for other in range(len(drafting.moves)) if self._lies_on(other, route)]
        end = f"mine:{there[-1]}" if self._loading and there else lane_zone(self._words, route)
        return Pointer(craft[-1], board.box_of(end)) if craft else None

    def _to_load(self, load: Load) -> Pointer | None:
        """At the craft, and once its picker is open at the button that comes nearer."""
        berth = GREENS.index(load.craft)
        leg, craft = self._drafting.leg(berth), self._board.box_of(f"mine:{berth}")
        if not (leg and craft):
            return None
        wanted = leg.there if load.cargo == "all" else min(load.cargo, leg.there)
        if wanted == leg.cargo:
            return None
        key = "all" if wanted == leg.there else ("+" if wanted > leg.cargo else "-", 1)
        key = "least" if leg.there > wanted == leg.needed else key
        buttons = [control.box for control in self._board.controls if control.key == key]
        return Pointer(buttons[0] if buttons and self._picked == berth else craft)

    def _past_the_picker(self, pointer: Pointer) -> Pointer:
        """If the open picker hides what is meant, at the button that closes it."""
        boxes = {control.key: control.box for control in self._board.controls}
        cover, own_button = self._board.cover_box, pointer.start in boxes.values()
        hidden = cover and any(box and cover.contains(box.centre) for box in pointer)
        return Pointer(boxes["close"]) if hidden and not own_button else pointer
