"""Astral War for a screen reader: the map as places and lanes, and both sides' craft."""

from collections.abc import Sequence

from engine.core.rules import Event, Seat, refuse
from engine.table.board import Move, Piece, Zone
from engine.table.commentary import Commentary, Landmark, Roadway
from games.astral_war.rules import events
from games.astral_war.rules.map import NEUTRAL, Route, Site
from games.astral_war.rules.preview import legs, reaches
from games.astral_war.rules.state import FLYING, LOADING, PLACING, View
from games.astral_war.table.drafting import GREEN_BERTHS, Drafting, berths, threat_to
from games.astral_war.table.picker import redraft
from games.astral_war.table.pieces import fortunes
from games.astral_war.words import AstralWords


class AstralCommentary(Commentary[AstralWords, View]):
    def __init__(self, words: AstralWords) -> None:
        super().__init__(words)
        self._rules, self._map = words.rules, words.rules.game_map
        self._surveyed: tuple[View, list[Landmark]] | None = None

    def event(self, event: Event, view: View) -> str:
        if isinstance(event, events.Revealed):
            return self.say("prompt.reveal")
        return super().event(event, view)

    def briefing(self, view: View) -> list[str]:
        rival = self._craft(view, 1 - view.viewer) if view.phase == LOADING else []
        return rival + self._alarm(view)

    def draft(self, view: View) -> list[str]:
        return (self._craft(view, view.viewer) or [self.say("aloud.no_orders")]) + self._alarm(view)

    def gesture(self, view: View, piece: Piece, target: Zone) -> str:
        words, drafting = self.words, Drafting(self._rules, view)
        match piece.data, target.data:
            case ("body", source), ("body", to):
                route, berth = (source, to), drafting.next_craft((source, to))
            case ("craft", berth), ("lane", route):
                pass
            case ("craft", _), ("craft", _):
                return self.say("aloud.swap", craft=piece.label, other=target.label)
            case _:
                return self.say("aloud.recall", craft=piece.label)
        send = self.say("aloud.send", craft=words.craft(berth, None), **words.ends(route))
        return words.phrases.paragraph([send, self._standing(view, route[1])])

    def score(self, view: View, seat: Seat) -> str:
        income, minerals, asteroids = fortunes(self._rules, view, seat)
        return self.say("aloud.score", minerals=minerals, income=income, n=asteroids)

    def hand(self, view: View, seat: Seat) -> list[str]:
        """A side's craft are the nearest thing that it has to one."""
        home = berths(view.orders(seat), self._rules.decoys).count(None)
        return [*self._craft(view, seat), self.say("aloud.hangar", n=home)]

    def side(self, view: View, seat: Seat) -> list[str]:
        holdings = [
            self.say("aloud.holding", place=self.words.body(site), n=view.amounts[site])
            for site, owner in enumerate(view.owners)
            if owner == seat
        ]
        return [self.score(view, seat), *holdings, *self._craft(view, seat)]

    def landmarks(self, view: View) -> Sequence[Landmark]:
        if not (self._surveyed and self._surveyed[0] == view):
            self._surveyed = view, [self._landmark(view, site) for site in range(len(view.owners))]
        return self._surveyed[1]

    def _landmark(self, view: View, site: Site) -> Landmark:
        words, game_map, owner = self.words, self._map, view.owners[site]
        distances = [
            self.say("aloud.distance", n=lanes, planet=words.body(planet))
            for planet in game_map.planets
            if (lanes := game_map.distances[planet][site])
        ]
        lines = [words.describe(view, site)[1], words.phrases.paragraph(distances)]
        if view.phase < FLYING:
            lines.append(words.reach(reaches(game_map, view, site)))
        roads = [self._road(view, (site, to)) for to in game_map.neighbours[site]]
        is_home = site in game_map.planets and owner == game_map.planets.index(site)
        owner_or_none = None if owner == NEUTRAL else owner
        return Landmark(self._standing(view, site), lines, roads, owner_or_none, is_home)

    def _standing(self, view: View, site: Site) -> str:
        facts = {"place": self.words.body(site), "n": view.amounts[site]}
        facts["income"] = self._map.incomes[site]
        if (owner := view.owners[site]) == NEUTRAL:
            return self.say("aloud.neutral", **facts)
        return self.words.about(owner, "aloud.owned", **facts)

    def _road(self, view: View, route: Route) -> Roadway:
        lane = self.say("aloud.lane", place=self._standing(view, route[1]))
        on_it = [
            text
            for seat in (0, 1)
            for way, text in self._sorties(view, seat)
            if way in (route, route[::-1])
        ]
        return Roadway(
            route[1], self.words.phrases.paragraph([lane, *on_it]), self._send(view, route)
        )

    def _send(self, view: View, route: Route) -> Move | None:
        if view.viewer not in view.waiting:
            return None
        if view.phase != PLACING:
            return refuse("lanes_fixed")
        drafting = Drafting(self._rules, view)
        berth = drafting.next_craft(route)
        return refuse("all_out") if berth is None else redraft(drafting.put(berth, route))

    def _craft(self, view: View, seat: Seat) -> list[str]:
        if view.phase >= FLYING:
            return []
        if view.desks[seat] is None:
            return [text for _, text in self._sorties(view, seat)]
        found, told = legs(self._map, view, seat, view.orders(seat).plan), []
        for berth, move in enumerate(berths(view.orders(seat), self._rules.decoys)):
            if move and berth in GREEN_BERTHS and (leg := found[berth]):
                craft = self.words.craft(berth, move[:2])
                told += [self.say("aloud.laden", craft=craft, n=leg.cargo), self.words.outlook(leg)]
            elif move:
                told.append(self.words.craft(berth, move[:2]))
        return told

    def _sorties(self, view: View, seat: Seat) -> list[tuple[Route, str]]:
        """As they lie on the map: a rival's face down, and only once they have been shown."""
        words = self.words
        if view.phase >= FLYING:
            return []
        if view.desks[seat] is None:
            routes = view.shown[seat]
            return [(r, words.about(seat, "aloud.shown", **words.ends(r))) for r in routes]
        moves = enumerate(berths(view.orders(seat), self._rules.decoys))
        return [
            (move[:2], self.say("aloud.craft", craft=words.craft(berth, move[:2])))
            for berth, move in moves
            if move
        ]

    def _alarm(self, view: View) -> list[str]:
        threat = threat_to(self._rules, view)
        return [self.words.alarm(view, threat)] if threat else []
