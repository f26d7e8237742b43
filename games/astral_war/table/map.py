"""Lays out the map: its bodies, their minerals, and the craft on its lanes."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Final

from engine.core.rules import Seat
from engine.table.board import Piece, Zone
from engine.ui import theme
from engine.ui.widgets.looks import Glow
from games.astral_war.rules.map import NEUTRAL, Route, Site
from games.astral_war.rules.preview import Danger, Leg, legs
from games.astral_war.rules.state import ALL, FLYING, PLACING
from games.astral_war.table import looks
from games.astral_war.table.callouts import Callouts
from games.astral_war.table.drafting import GREEN_BERTHS, Berth, berths
from games.astral_war.table.fleet import Fleet, Ship, Station
from games.astral_war.table.pieces import AstralLayout
from games.astral_war.words import AstralWords

_NEAR_ENOUGH: Final = 3  # lanes farther than this from all that a side owns take no drop at all
_fleet_of = lru_cache(maxsize=2)(Fleet)


class MapLayout(AstralLayout):
    def lay_out(
        self, danger: Danger | None, picked: Berth | None, pick: Callable[[Berth], None]
    ) -> None:
        at, view, game_map = self.at, self.view, self.words.rules.game_map
        own = self._legs(view.viewer) if at.live else (None, None)
        fleet = _fleet_of(self.geometry, self._ships())
        callouts = Callouts(**vars(self))
        under, cards = callouts.plan(fleet, danger, pointing=picked is None)
        for look, box in under:
            self.board.show(look, box)
        self._lay_out_arrows(fleet.stations)
        if danger:
            home = self.geometry.bodies[game_map.planets[at.viewer]]
            self.board.show(Glow(theme.WARNING, home.w / 2, hot=not danger.later), home)
        sources = self.words.rules.sources(view, at.viewer) if at.live else []
        sources = sources if view.phase == PLACING else []
        forecasts = self._left_behind(own)
        for site, standing in enumerate(zip(view.owners, view.amounts, strict=True)):
            state = (forecasts.get(site), site in sources)
            shows = (self.geometry, at.near, standing, state)
            self.cached(("body", site), shows, partial(self._lay_out_body, site, *state))
        if sources:
            offered = sources if at.held is not None and at.held.data[0] == "craft" else []
            ships = [station.ship for station in fleet.stations if station.ship.seat == view.viewer]
            sent = [(ship.route, self.words.craft(ship.berth, None)) for ship in ships]
            shows_lanes = (self.geometry, view.viewer, view.owners, offered, sent)
            self.cached(
                ("lanes", bool(offered)), shows_lanes, partial(self._lay_out_lanes, offered, sent)
            )
        for station in fleet.stations:
            self._lay_out_craft(station, picked, pick)
        for look, box in cards:
            self.board.show(look, box)

    def _legs(self, seat: Seat) -> tuple[Leg | None, Leg | None]:
        return legs(self.words.rules.game_map, self.view, seat, self.view.orders(seat).plan)

    def _ships(self) -> tuple[Ship, ...]:
        """Through a reveal they all stay, as a record of the turn."""
        view = self.recap.before if self.recap and self.view.phase >= FLYING else self.view
        ships = []
        for seat, desk in enumerate(view.desks):
            if desk is None or view.launching:
                routes = desk.orders.routes if desk else view.shown[seat]
                ships += [Ship(seat, route) for route in routes]
            else:
                moves = enumerate(berths(desk.orders, self.words.rules.decoys))
                ships += [Ship(seat, move[:2], berth, move[2]) for berth, move in moves if move]
        return tuple(ships)

    def _lay_out_arrows(self, stations: Sequence[Station]) -> None:
        """One for all of a side's craft on a route: broad for cargo, dotted for none."""
        cargoes = self.recap.cargoes if self.recap and self.view.phase >= FLYING else {}
        laden = {
            ship[:2]
            for ship, *_ in stations
            if ship.is_green and cargoes.get((ship.seat, ship.berth or 0), ship.cargo)
        }
        for line, (ship, course, *_) in {each.ship[:2]: each for each in stations}.items():
            dotted = ship.berth is not None and line not in laden
            colour, width = self.pieces.sides[ship.seat].light, 6 if line in laden else 2.5
            self.board.show(
                looks.Arrow(course.end - course.start, colour, width, dotted), course.box
            )

    def _lay_out_body(self, site: Site, forecast: int | None, movable: bool) -> None:
        board, view, box = self.board, self.view, self.geometry.bodies[site]
        owner, name = view.owners[site], f"body:{self.words.rules.game_map.ids[site]}"
        label, note = self.words.describe(view, site)
        becomes = "" if forecast is None else self.say("table.becomes", n=forecast)
        standing = [self.say("minerals", n=view.amounts[site])]
        standing += [] if forecast is None else [self.say("aloud.left", n=forecast)]
        plaque = self.geometry.plaques[site]
        board.zone(Zone(name, box, label, ("body", site), box.w / 2))
        board.piece(
            Piece(
                name,
                ("body", site),
                self.pieces.body(site, owner, "" if plaque.contains(box.centre) else becomes),
                box,
                label,
                ("body", site),
                movable=movable,
                radius=0.5,
                shadow=False,
                tether=self.pieces.craft(self.at.near, None),
                detail=self.pieces.body(site, owner),
                note=note,
                value=self.words.holding(view, site, self.words.phrases.listed(standing)),
            )
        )
        badge = self.pieces.badge(view.amounts[site], owner)
        on_the_right = plaque.centre[0] > box.centre[0] + 12
        board.show(looks.Plaque(label, badge, owner != NEUTRAL, on_the_right), plaque)

    def _left_behind(self, own: Sequence[Leg | None]) -> dict[Site, int]:
        """What the viewer's plan would leave on each of their bodies that it changes."""
        left: dict[Site, int] = {}
        view = self.view
        for leg in own:
            if leg and leg.succeeds:
                left[leg.source] = leg.there - leg.cargo
                left[leg.target] = leg.cargo + leg.held * (leg.kind == "transfer")
        return {
            site: amount
            for site, amount in left.items()
            if (amount, view.viewer) != (view.amounts[site], view.owners[site])
        }

    def _lay_out_lanes(self, offered: Sequence[Site], sent: Sequence[tuple[Route, str]]) -> None:
        """`offered` are the bodies from which the craft in the hand could set out, and `sent`
        names the craft that are on a lane."""
        game_map, view = self.words.rules.game_map, self.view
        owned = [site for site, owner in enumerate(view.owners) if owner == view.viewer]
        for source, targets in enumerate(game_map.neighbours):
            if min(map(game_map.distances[source].__getitem__, owned)) > _NEAR_ENOUGH:
                continue
            for route in ((source, target) for target in targets):
                box = self.geometry.berth_on(route)
                label = self.say("table.route", **self.words.ends(route))
                name = lane_zone(self.words, route)
                there = [craft for way, craft in sent if way == route]
                value = self.words.phrases.listed(there) if there else ""
                self.board.zone(
                    Zone(name, box, label, ("lane", route), box.w / 2, caption=label, value=value)
                )
                if source in offered:
                    self.board.show(looks.BerthLook(self.geometry.course(route).heading), box)

    def _lay_out_craft(
        self, station: Station, picked: Berth | None, pick: Callable[[Berth], None]
    ) -> None:
        (seat, route, berth, _), course, box, tag = station
        own = berth if self.at.live and seat == self.view.viewer else None
        label = self.words.craft(berth, route)
        piece = partial(
            Piece,
            label=label,
            data=("craft", berth),
            group=(seat, berth) if berth is not None else None,
            tap=None if own is None else partial(pick, own),
            radius=0.5,
            shadow=False,
        )
        if own is not None:
            caption = self.say("table.swap")
            self.board.zone(
                Zone(f"mine:{own}", box, label, ("craft", own), box.w / 2, caption=caption)
            )
        if tag and berth is not None:
            cargo, kind = self._cargo(station.ship, berth), ("cargo", seat, berth)
            self.board.piece(piece(f"cargo:{seat}:{berth}", kind, cargo, tag, value=cargo.text))
        self.board.piece(
            piece(
                craft_zone(seat, route, berth if self.view.phase >= FLYING else None),
                craft_kind(seat, berth),
                self.pieces.craft(
                    seat, berth, course.heading, chosen=own is not None and own == picked
                ),
                box,
                movable=own is not None,
                hotkey=None if own is None else str(own + 1),
            )
        )

    def _cargo(self, ship: Ship, berth: Berth) -> looks.CargoTag:
        number = self.words.phrases.number
        if self.view.phase < FLYING and (leg := self._legs(ship.seat)[berth]):
            return looks.CargoTag(number(leg.cargo), fails=not leg.succeeds)
        cargo = self.recap.cargoes.get((ship.seat, berth), ship.cargo) if self.recap else ship.cargo
        return looks.CargoTag(self.say("table.all") if cargo == ALL else number(cargo), not cargo)


def lane_zone(words: AstralWords, route: Route) -> str:
    source, target = (words.rules.game_map.ids[site] for site in route)
    return f"lane:{source}:{target}"


def craft_zone(seat: Seat, route: Route, berth: Berth | None = None) -> str:
    lane = f"craft:{seat}:{route[0]}:{route[1]}"
    return lane if berth is None else f"{lane}:{berth}"


def craft_kind(seat: Seat, berth: Berth | None) -> tuple[Seat, Berth] | None:
    """Decoys are all alike."""
    return None if berth is None else (seat, min(berth, len(GREEN_BERTHS)))
