"""How each step of a turn is staged. A whole reveal, with its result, takes under four seconds."""

from dataclasses import dataclass, replace
from typing import Final

from engine.core.rules import Event, Seat
from engine.table.animation.flourishes import Banner, Burst, Flash, Flourish, Flying, Rising
from engine.table.table import Cue
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import between
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.widgets.looks import Panel, Picture
from games.astral_war.rules import events
from games.astral_war.rules.map import NEUTRAL, Site
from games.astral_war.table.map import craft_zone
from games.astral_war.table.map_geometry import CRAFT
from games.astral_war.table.moments import RESULT_MS, Moments
from games.astral_war.table.pieces import AstralLayout
from games.astral_war.table.scenery import SPACE, scenery_of

_JOIN_MS: Final = 1300
_FLIGHT_MS: Final = 420
_LANDING_MS: Final = 260
_CHIP: Final = 26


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
class Sortie(Flourish):
    """A craft flies its lane, gathering speed."""

    look: Look
    start: Box
    end: Box

    def draw(self, canvas: Canvas, t: float) -> None:
        canvas.put(self.look, self.start.towards(self.end, t * t), painted=self.start)


class Cues(AstralLayout):
    def opening(self) -> Cue:
        geometry, rules = self.geometry, self.words.rules
        first, second = (geometry.bodies[site] for site in rules.game_map.planets)
        one, other = (
            scenery_of(
                rules.board, geometry.projection, geometry.bodies, geometry.room.at(0, 0), half
            )
            for half in (0, 1)
        )
        centre = next(s for s, body in enumerate(rules.game_map.bodies) if body.half is None)
        meeting = geometry.bodies[centre].centre
        sparks = Burst(meeting, (theme.MINT, theme.CARD), 150, delay_ms=int(_JOIN_MS * 0.72))
        apart = -110 if first.x < second.x else 110
        joining = Joining((one, other), geometry.room, apart, ms=_JOIN_MS)
        return Cue("sweep", _JOIN_MS, (), (joining, sparks))

    def of(self, event: Event) -> Cue:
        """Both sides' parts of one move are shown together, and all of it touches both."""
        cue = self._of(event)
        landing = (events.Transferred, events.Captured, events.Returned)
        if isinstance(event, landing) and not any(self.view.aboard):
            cue = replace(cue, hold_ms=_LANDING_MS)
        return replace(cue, touches=(0, 1))

    def _of(self, event: Event) -> Cue:
        moments = Moments(**vars(self))
        match event:
            case events.Laid(0):
                return Cue("deal", 420, (("hangar:0", "craft:0"), ("hangar:1", "craft:1")))
            case events.Launched():
                return Cue("draw", 200, gathers=True)
            case events.Revealed():
                flash = Flash(self.geometry.room, theme.GOLD, ms=500)
                return Cue("sweep", 380, (("craft:0", "craft:0"), ("craft:1", "craft:1")), (flash,))
            case events.Departed():
                flights = (self._flight(seat) for seat in (0, 1) if self.view.aboard[seat])
                return Cue("rocket", _FLIGHT_MS, (), tuple(flights))
            case events.Grounded(_, route, cause):
                return Cue(None, 0, (), (self._tag(cause, route[0], theme.QUIET),))
            case events.Cut(_, route, _, cargo):
                return Cue(None, 0, (), (self._tag("cut", route[0], theme.QUIET, n=cargo),))
            case events.Transferred(seat, (_, target)):
                return Cue("coin", 0, (), (self._flash(target, self.pieces.sides[seat].light),))
            case events.Captured():
                return self._capture(event)
            case events.Declined(_, (_, target)):
                return Cue("shield", 0, (), (self._flash(target, theme.WARNING),))
            case events.Returned():
                return self._return(event)
            case events.Earned(seat, amount):
                result = moments.result(self.recap) if seat and self.recap else None
                return Cue(None, RESULT_MS * seat, (), self._income(seat, amount), moment=result)
            case events.Conquered():
                conquest = moments.conquest(self.told(event))
                return Cue(None, 1400, (), self._blasts(event), moment=conquest)
            case events.TimeRanOut():
                return Cue("siren", 1400, (), (self._banner("time"),))
            case events.TurnBegan(turn) if left := self.words.rules.turns_left(turn):
                return Cue("beep", 0, (), (self._banner("turns_left", n=left),))
            case events.TurnBegan():
                return Cue("turn", 0)
        return Cue(None, 0)

    def _flight(self, seat: Seat) -> Sortie:
        berth = self.view.move or 0
        move = self.view.orders(seat).plan[berth]
        assert move is not None
        course, zone = self.geometry.course(move[:2]), craft_zone(seat, move[:2], berth)
        start, end = (Box.around(course.at(share), CRAFT + 8) for share in (0, 1))
        craft = self.pieces.craft(seat, berth, course.heading)
        return Sortie(craft, start, end, ms=_FLIGHT_MS, hides=zone)

    def _capture(self, event: events.Captured) -> Cue:
        light, body = self.pieces.sides[event.seat].light, self.geometry.bodies[event.route[1]]
        burst = Burst(body.centre, (light, theme.CARD), body.w + 6 * min(event.held, 12), ms=600)
        sound = "gain" if event.former == NEUTRAL else "hit"
        return Cue(sound, 0, (), (self._flash(event.route[1], light), burst))

    def _return(self, event: events.Returned) -> Cue:
        source, target = event.route
        if event.lost:
            return Cue("loss", 0, (), (self._tag("lost", source, theme.RED, n=event.cargo),))
        home = self.words.rules.game_map.planets[event.seat] if event.diverted else source
        start, end = (Box.around(self.geometry.bodies[s].centre, _CHIP) for s in (target, home))
        return Cue("slide", 0, (), self._chips(event.cargo, start, end))

    def _income(self, seat: Seat, amount: int) -> tuple[Flourish, ...]:
        planet = self.geometry.bodies[self.words.rules.game_map.planets[seat]]
        gain = Rising(self.say("table.more", n=amount), planet.at(0.5, 0.66), theme.MINT, ms=1500)
        best = self.geometry.bodies[self.words.rules.best(self.view, seat)]
        start, end = (Box.around(box.centre, _CHIP) for box in (best, planet))
        return *self._chips(amount, start, end), gain

    def _chips(self, amount: int, start: Box, end: Box) -> tuple[Flourish, ...]:
        return tuple(
            Flying(Picture(chip.sprite), start, end, ms=500, delay_ms=50 * index)
            for index, chip in enumerate(self.pieces.chips(amount))
        )

    def _blasts(self, event: events.Conquered) -> tuple[Flourish, ...]:
        planets = self.words.rules.game_map.planets
        fallen = (self.geometry.bodies[planets[1 - s]] for s in (0, 1) if event.margins[s])
        return tuple(Burst(box.centre, (theme.RED, theme.GOLD), 280, 28, ms=900) for box in fallen)

    def _flash(self, site: Site, colour: str) -> Flash:
        body = self.geometry.bodies[site]
        return Flash(body, colour, body.w / 2, ms=500)

    def _tag(self, key: str, site: Site, fill: str, **facts: object) -> Rising:
        room = self.geometry.room.inset(80, 44)
        place = Box.around(self.geometry.bodies[site].at(0.5, 0.7), 0).kept_in(room).centre
        return Rising(self.say(f"cue.{key}", **facts), place, fill, ms=1000)

    def _banner(self, key: str, **facts: object) -> Banner:
        box = Box.around(self.geometry.room.centre, 520, 84)
        return Banner(self.say(f"cue.{key}", **facts), box, ms=1400)
