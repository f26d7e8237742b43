"""Lays out the map: its bodies, their minerals, and the craft on its lanes."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from engine.core.rules import Seat
from engine.table.board import Board, Piece, Zone
from engine.table.layout_cache import LayoutCache
from engine.table.table import Situation
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Glow, Picture, Pill
from games.astral_war.rules.map import Route, Site
from games.astral_war.rules.preview import Danger, legs
from games.astral_war.rules.state import ALL, FLYING, PLACING, View
from games.astral_war.table import looks
from games.astral_war.table.drafting import GREEN_BERTHS, Berth, berths
from games.astral_war.table.map_geometry import CRAFT, HEAP_HEIGHT, Course, MapGeometry, point
from games.astral_war.table.pieces import Pieces
from games.astral_war.words import AstralWords

FLIGHT_MS: Final = 650
_ABREAST: Final = 40.0  # between craft that share a lane
_WIDEST_FORMATION: Final = 110.0


class Ship(NamedTuple):
    """A craft on a lane. One that is face down has no berth."""

    seat: Seat
    route: Route
    berth: Berth | None = None
    cargo: int = 0


class MapLayout:
    def __init__(
        self,
        words: AstralWords,
        pieces: Pieces,
        geometry: MapGeometry,
        board: Board,
        view: View,
        at: Situation,
    ) -> None:
        self._words, self._pieces, self._geometry = words, pieces, geometry
        self._board, self._view, self._at = board, view, at
        self._rules, self._map = words.rules, words.rules.game_map
        plans = [view.orders(seat).plan for seat in (0, 1)]
        self._legs = [legs(self._map, view, seat, plan) for seat, plan in enumerate(plans)]

    def lay_out(
        self,
        parts: LayoutCache,
        danger: Danger | None,
        picked: Berth | None,
        pick: Callable[[Berth], None],
    ) -> None:
        courses = self._courses()
        self._lay_out_bodies(danger)
        for ship, course in courses:
            self._lay_out_arrow(ship, course)
        self._lay_out_heaps()
        if self._at.live:
            sources = self._sources()
            lay_out = partial(self._lay_out_lanes, sources)
            parts.add(self._board, ("lanes", bool(sources)), (self._geometry, sources), lay_out)
        ships = [self._pieces_of(ship, course, picked, pick) for ship, course in courses]
        # Cargo tags go under all the craft, so that every craft can be picked up.
        for piece in [tag for _, *tags in ships for tag in tags] + [craft for craft, *_ in ships]:
            self._board.piece(piece)

    def _ships(self) -> list[Ship]:
        ships = []
        for seat, desk in enumerate(self._view.desks):
            if desk is None or self._view.launching:
                routes = desk.orders.routes if desk else self._view.shown[seat]
                ships += [Ship(seat, route) for route in routes]
            else:
                moves = enumerate(berths(desk.orders, self._rules.decoys))
                ships += [Ship(seat, move[:2], berth, move[2]) for berth, move in moves if move]
        return ships

    def _courses(self) -> list[tuple[Ship, Course]]:
        """Craft that share a lane fly abreast."""
        by_lane = defaultdict(list)
        for ship in sorted(self._ships(), key=lambda ship: (ship.route, ship.seat)):
            by_lane[frozenset(ship.route)].append(ship)
        courses = []
        for ships in by_lane.values():
            step = min(_ABREAST, _WIDEST_FORMATION / max(len(ships) - 1, 1))
            for index, ship in enumerate(ships):
                aside = step * ((len(ships) - 1) / 2 - index)
                same_way = ship.route == ships[0].route
                courses.append(
                    (ship, self._geometry.course(ship.route, aside if same_way else -aside))
                )
        return courses

    def _lay_out_arrow(self, ship: Ship, course: Course) -> None:
        own_green = ship.berth in GREEN_BERTHS and ship.seat == self._at.near
        decoy = ship.berth is not None and ship.berth not in GREEN_BERTHS
        colour = self._pieces.sides[ship.seat].light
        colour = theme.QUIET if decoy else looks.GREEN if own_green else colour
        way = course.end - course.start
        box = Box.around(course.at(0.5), abs(way.real) + 2, abs(way.imag) + 2)
        self._board.show(looks.Arrow(way, colour, decoy), box)

    def _lay_out_bodies(self, danger: Danger | None) -> None:
        board, view, at, geometry = self._board, self._view, self._at, self._geometry
        placing = at.live and view.phase == PLACING
        sources = self._rules.sources(view, at.viewer) if placing else ()
        for site, box in enumerate(geometry.bodies):
            owner, name = view.owners[site], f"body:{self._map.ids[site]}"
            label, note = self._words.describe(view, site)
            look = self._pieces.body(site, owner)
            piece = partial(
                Piece,
                label=label,
                data=("body", site),
                group=name,
                radius=0.5,
                shadow=False,
                tether=self._pieces.craft(at.near, None),
                detail=look,
                note=note,
            )
            board.zone(Zone(name, box, label, ("body", site), box.w / 2))
            if danger and site == self._map.planets[at.viewer]:
                board.show(Glow(theme.WARNING, box.w / 2), box)
            if look.ring:
                flag = Picture(self._pieces.sides[owner].flag)
                board.piece(piece(name, ("flag", site, owner), flag, geometry.flags[site]))
            board.piece(piece(name, ("body", site), look, box, movable=site in sources))

    def _lay_out_heaps(self) -> None:
        board, view, geometry, left = self._board, self._view, self._geometry, self._left_behind()
        for site, centre in enumerate(geometry.heaps):
            heap = self._pieces.heap(view.amounts[site], view.owners[site])
            board.show(heap, heap.box(centre))
            if site in left:
                text = self._words.say("table.becomes", n=left[site])
                tag = Pill(text, theme.BAR, Style("black", 13, looks.GREEN), line=looks.GREEN)
                board.show(tag, Box.around(centre, 70, 20).moved(0, -HEAP_HEIGHT + 1))

    def _left_behind(self) -> dict[Site, int]:
        """What the viewer's plan would leave on each of their bodies that it changes."""
        left: dict[Site, int] = {}
        view = self._view
        for leg in self._legs[view.viewer] if self._at.live else ():
            if leg and leg.succeeds:
                left[leg.source] = leg.there - leg.cargo
                left[leg.target] = leg.cargo + leg.held * (leg.kind == "transfer")
        return {
            site: amount
            for site, amount in left.items()
            if (amount, view.viewer) != (view.amounts[site], view.owners[site])
        }

    def _sources(self) -> Sequence[Site]:
        """The bodies from which the craft in the hand could set out."""
        held, view = self._at.held, self._view
        carrying = held is not None and held.data[0] == "craft" and view.phase == PLACING
        return self._rules.sources(view, view.viewer) if carrying else ()

    def _lay_out_lanes(self, sources: Sequence[Site]) -> None:
        for source, targets in enumerate(self._map.neighbours):
            for route in ((source, target) for target in targets):
                box = self._geometry.berth_on(route)
                label = self._words.say("table.route", **self._words.ends(route))
                name = lane_zone(self._words, route)
                self._board.zone(Zone(name, box, label, ("lane", route), box.w / 2, caption=label))
                if source in sources:
                    self._board.show(looks.BerthLook(self._geometry.course(route).heading), box)

    def _pieces_of(
        self, ship: Ship, course: Course, picked: Berth | None, pick: Callable[[Berth], None]
    ) -> list[Piece]:
        """The craft, and its cargo tag if it shows one."""
        board, view, (seat, route, berth, _) = self._board, self._view, ship
        mine = self._at.live and seat == view.viewer and berth is not None
        flying = berth is not None and berth == view.move and view.aboard[seat] > 0
        way = course.end - course.start
        nose_at_rim = point(course.end - way / (abs(way) or 1) * min(16, abs(way) / 2))
        box = Box.around(nose_at_rim if flying else course.at(0.5), CRAFT)
        zone, label = f"craft:{seat}:{route[0]}:{route[1]}", self._words.craft(berth, route)
        piece = partial(
            Piece,
            label=label,
            data=("craft", berth),
            group=(seat, berth) if berth is not None else None,
            tap=partial(pick, berth) if mine and berth is not None else None,
            radius=0.5,
            shadow=False,
            flight_ms=FLIGHT_MS if flying else None,
        )
        if mine:
            caption = self._words.say("table.swap")
            board.zone(
                Zone(f"mine:{berth}", box, label, ("craft", berth), CRAFT / 2, caption=caption)
            )
        look = self._pieces.craft(seat, berth, course.heading, chosen=mine and berth == picked)
        hotkey = str(berth + 1) if mine and berth is not None else None
        pieces = [piece(zone, craft_kind(seat, berth), look, box, movable=mine, hotkey=hotkey)]
        if berth is not None and berth in GREEN_BERTHS:
            cargo = self._cargo(ship, berth, flying=flying)
            tag = self._beside(cargo.box(box.centre), ship, course)
            pieces.append(piece(f"cargo:{seat}:{berth}", ("cargo", seat, berth), cargo, tag))
        return pieces

    def _beside(self, tag: Box, ship: Ship, course: Course) -> Box:
        """Off the lane: above a level one, beside a steep one, and away from craft abreast."""
        way, outward = (
            course.end - course.start,
            course.start - self._geometry.course(ship.route).start,
        )
        if abs(way.imag) > abs(way.real):
            aside, room = (CRAFT + tag.w + 2) / 2, self._geometry.room
            left = outward.real < -1 or (outward.real < 1 and tag.right + aside > room.right)
            tag = tag.moved(-aside if left else aside, 0)
        else:
            tag = tag.moved(0, (CRAFT + tag.h + 4) / (2 if outward.imag > 1 else -2))
        return tag.kept_in(self._geometry.room)

    def _cargo(self, ship: Ship, berth: Berth, *, flying: bool) -> looks.Heap:
        view, leg = self._view, self._legs[ship.seat][berth]
        assert leg is not None
        if view.phase < FLYING:
            return self._pieces.cargo(leg.cargo, looks.GREEN if leg.succeeds else theme.RED)
        line = self._pieces.sides[ship.seat].light
        if flying:
            return self._pieces.cargo(view.aboard[ship.seat], line)
        if ship.cargo == ALL:
            return looks.Heap((), self._words.say("table.all"), line, theme.CARD)
        return self._pieces.cargo(ship.cargo, line)


def lane_zone(words: AstralWords, route: Route) -> str:
    source, target = (words.rules.game_map.ids[site] for site in route)
    return f"lane:{source}:{target}"


def craft_kind(seat: Seat, berth: Berth | None) -> tuple[Seat, Berth] | None:
    """Decoys are all alike."""
    return None if berth is None else (seat, min(berth, len(GREEN_BERTHS)))
