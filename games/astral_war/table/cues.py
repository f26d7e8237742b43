"""How each step of a turn is staged."""

from dataclasses import dataclass
from typing import Final

from engine.core.rules import Event, Seat
from engine.table.animation.flourishes import Banner, Burst, Flash, Flourish, Flying, Rising
from engine.table.table import Cue
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import between, ease_out
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look
from engine.ui.widgets.looks import Panel, Picture
from games.astral_war.rules import events
from games.astral_war.rules.map import NEUTRAL, Site
from games.astral_war.rules.state import View
from games.astral_war.table.looks import CHIP, SPACE, Heap
from games.astral_war.table.map import FLIGHT_MS
from games.astral_war.table.map_geometry import CRAFT, MapGeometry
from games.astral_war.table.pieces import Pieces
from games.astral_war.words import AstralWords

_JOIN_MS: Final = 1300
_DROP_MS: Final = 420


@dataclass(frozen=True)
class Joining(Flourish):
    """The halves slide together, and then give way to the real map beneath."""

    halves: tuple[Look, Look]
    room: Box
    apart: float  # where the first half starts, to the right of its place

    def draw(self, canvas: Canvas, t: float) -> None:
        shown = 1 - between(t, 0.8, 1)
        away = self.apart * (1 - between(t, 0.08, 0.72) ** 2)
        if t < 0.8:
            canvas.put(Panel(SPACE, theme.LINE), self.room)
        alpha = shown * between(t, 0, 0.12)
        with canvas.cropped_to(self.room):
            for half, way in zip(self.halves, (1, -1), strict=True):
                canvas.put(half, self.room.moved(way * away, 0), alpha=alpha)


@dataclass(frozen=True)
class Exchange(Flourish):
    """Chips run together, and part again as the chips of the new amount."""

    before: Heap
    after: Heap
    centre: Point

    def draw(self, canvas: Canvas, t: float) -> None:
        heap, spread = (self.before, 1 - 2 * t) if t < 0.5 else (self.after, ease_out(2 * t - 1))
        widest = max(self.before, self.after, key=lambda each: each.width).box(self.centre)
        canvas.put(Panel(heap.fill, self.after.line, widest.h / 2, 1.5), widest)
        for sprite, x in heap.row:
            home = Box.around(self.centre, CHIP).moved(7 + x + (CHIP - heap.width) / 2, 0)
            box = Box.around(self.centre, CHIP * 1.6).towards(home, spread)
            canvas.put(Picture(sprite), box, painted=Box.around(self.centre, CHIP * 1.6))


class Cues:
    def __init__(
        self, words: AstralWords, pieces: Pieces, geometry: MapGeometry, view: View
    ) -> None:
        self._say, self._map = words.say, words.rules.game_map
        self._words, self._pieces, self._geometry, self._view = words, pieces, geometry, view

    def opening(self) -> Cue:
        geometry, (first, second) = self._geometry, self._map.planets
        way = -1 if geometry.bodies[first].x < geometry.bodies[second].x else 1
        halves = (self._pieces.half(geometry, 0), self._pieces.half(geometry, 1))
        centre = next(s for s, body in enumerate(self._map.bodies) if body.half is None)
        meeting = geometry.bodies[centre].centre
        sparks = Burst(meeting, (theme.MINT, theme.CARD), 150, delay_ms=int(_JOIN_MS * 0.72))
        return Cue(
            "sweep", _JOIN_MS, (), (Joining(halves, geometry.room, way * 110, ms=_JOIN_MS), sparks)
        )

    def of(self, event: Event) -> Cue:
        geometry = self._geometry
        match event:
            case events.Laid(0):
                return Cue("deal", 420, (("hangar:0", "craft:0"), ("hangar:1", "craft:1")))
            case events.Launched():
                return Cue("draw", 520, gathers=True)
            case events.Revealed():
                return Cue("sweep", 1200, (), (Flash(geometry.room, theme.GOLD, ms=700),))
            case events.Fizzled(_, routes):
                places = [geometry.course(route).at(0.5) for route in routes]
                puffs = [Burst(at, (theme.RED, theme.QUIET), 46, 9, ms=550) for at in places]
                return Cue("slide", 520, (), tuple(puffs))
            case events.MoveBegan():
                return Cue(None, 200)
            case events.Departed():
                return Cue("rocket", FLIGHT_MS + 150, (), tuple(self._departures()))
            case events.Grounded(_, route, cause):
                return Cue("refuse", 750, (), (self._tag(cause, route[0], theme.QUIET),))
            case events.Cut(_, route, _, cargo):
                return Cue(None, 600, (), (self._tag("cut", route[0], theme.QUIET, n=cargo),))
            case events.Transferred(_, (_, target), cargo, total):
                return Cue("coin", 620, (), (self._exchange(target, total - cargo),))
            case events.Captured():
                return self._capture(event)
            case events.Declined(_, (_, target), cargo, against, cause):
                tag = self._tag(cause, target, theme.WARNING, n=cargo, against=against)
                return Cue("shield", 1100, (), (self._flash(target, theme.WARNING), tag))
            case events.Returned():
                return self._return(event)
            case events.Earned(seat, amount):
                return self._income(seat, amount)
            case events.Conquered(margins):
                fallen = [self._map.planets[1 - seat] for seat in (0, 1) if margins[seat]]
                places = [geometry.bodies[site].centre for site in fallen]
                blasts = [Burst(at, (theme.RED, theme.GOLD), 280, 28, ms=1200) for at in places]
                return Cue("boom", 1400, (), (*blasts, self._banner("conquest")))
            case events.TimeRanOut():
                return Cue("siren", 1400, (), (self._banner("time"),))
            case events.TurnBegan(turn) if left := self._words.rules.turns_left(turn):
                return Cue("beep", 300, (), (self._banner("turns_left", n=left),))
            case events.TurnBegan():
                return Cue("turn", 150)
        return Cue(None, 100)

    def _departures(self) -> list[Flourish]:
        view, found = self._view, list[Flourish]()
        for seat, cargo in enumerate(view.aboard):
            if cargo and view.move is not None and (move := view.orders(seat).plan[view.move]):
                found.append(self._exchange(move[0], view.amounts[move[0]] + cargo))
        return found

    def _capture(self, event: events.Captured) -> Cue:
        target, light = event.route[1], self._pieces.sides[event.seat].light
        key = "bought" if event.former == NEUTRAL else "seized"
        body = self._geometry.bodies[target]
        flourishes = (
            self._exchange(target, event.held),
            self._flash(target, light),
            Burst(body.centre, (light, theme.CARD), body.w + 6 * min(event.held, 12), ms=750),
            self._tag(key, target, light, n=event.cargo, against=event.held),
        )
        return Cue("gain" if event.former == NEUTRAL else "hit", 1000, (), flourishes)

    def _return(self, event: events.Returned) -> Cue:
        source, course = event.route[0], self._geometry.course(event.route[::-1])
        craft = self._pieces.craft(event.seat, self._view.move, course.heading)
        start, end = (Box.around(course.at(share), CRAFT) for share in (0.1, 0.9))
        home = Flying(craft, start, end, ms=500)
        if event.lost:
            return Cue(
                "loss", 1100, (), (home, self._tag("lost", source, theme.RED, n=event.cargo))
            )
        before = self._view.amounts[source] - event.cargo
        return Cue("slide", 650, (), (home, self._exchange(source, before)))

    def _income(self, seat: Seat, amount: int) -> Cue:
        planet = self._map.planets[seat]
        end = Box.around(self._geometry.heaps[planet], CHIP)
        start = Box.around(self._geometry.bodies[planet].at(0.5, 0.1), 3 * CHIP)
        chips = [
            Flying(Picture(sprite), start.moved(2 * x, 0), end, ms=_DROP_MS)
            for sprite, x in self._pieces.heap(amount).row
        ]
        gain = Rising(self._say("table.more", n=amount), start.centre, theme.GOLD)
        exchange = self._exchange(planet, self._view.amounts[planet] - amount, ms=2 * _DROP_MS)
        return Cue("coin", 420, (), (exchange, *chips, gain))

    def _exchange(self, site: Site, before: int, ms: int = 520) -> Exchange:
        owner, after = self._view.owners[site], self._view.amounts[site]
        heaps = (self._pieces.heap(before, owner), self._pieces.heap(after, owner))
        return Exchange(*heaps, self._geometry.heaps[site], ms=ms)

    def _flash(self, site: Site, colour: str) -> Flash:
        body = self._geometry.bodies[site]
        return Flash(body, colour, body.w / 2, ms=700)

    def _tag(self, key: str, site: Site, fill: str, **facts: object) -> Rising:
        room = self._geometry.room.inset(80, 44)
        place = Box.around(self._geometry.bodies[site].at(0.5, 0), 0).kept_in(room).centre
        return Rising(self._say(f"cue.{key}", **facts), place, fill, ms=1150)

    def _banner(self, key: str, **facts: object) -> Banner:
        box = Box.around(self._geometry.room.centre, 520, 84)
        return Banner(self._say(f"cue.{key}", **facts), box, ms=1400)
