"""Shows moments: large for a player whom they touch, and brief for anyone else."""

from collections.abc import Collection, MutableMapping
from dataclasses import dataclass
from typing import Final

from engine.core.rules import Seat, Viewer
from engine.table.animation.flourishes import Flourish
from engine.table.moments.moment import SCENE, Moment, News, Prop
from engine.table.moments.scenery import (
    MOODS,
    SLOPE,
    Headline,
    Newsflash,
    Ribbon,
    SlantingSky,
    SolidSky,
)
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import between, clamp, ease_out, overshoot
from engine.ui.geometry import Box
from engine.ui.sound import Sounds
from engine.ui.tree import Thing
from engine.ui.widgets.looks import VEIL

IN_FULL_TIMES: Final = 3
SHORTEST_MS: Final = 1500
RIBBON_MS: Final = 1200
DEAF_MS: Final = 350  # a key this soon was meant for the game, and must not skip unseen news
_SHORTER: Final = 0.6
_MOST_UNREADY_MS: Final = 400
_OPENING_MS: Final = 120
_ENTRANCE_MS: Final = 220
_DRIFT_MS: Final = 500
_FROM: Final = {"left": (-160, 0), "right": (160, 0), "drop": (0, -60)}


@dataclass
class _Showing:
    moment: Moment
    news: News
    rate: float
    elapsed: float
    unready: bool = False  # its first pictures are still being painted
    waited_ms: float = 0
    prepared: bool = False  # all its pictures are painted


class Staging:
    """`preferences` remembers how often each moment has been seen."""

    def __init__(self, sounds: Sounds, preferences: MutableMapping[str, str]) -> None:
        self._sounds, self._preferences = sounds, preferences
        self._showing: _Showing | None = None

    @property
    def moment(self) -> Moment | None:
        """The large one that holds play up."""
        return self._showing.moment if self._showing else None

    @property
    def news(self) -> News | None:
        return self._showing.news if self._showing else None

    def begin(
        self, moment: Moment, here: Collection[Seat], viewer: Viewer, room: Box
    ) -> tuple[Flourish, ...]:
        """Gives the flourish of a brief one."""
        news = moment.news(here, viewer)
        if not moment.is_large(here):
            self._sounds.play(MOODS[news].sound if news == "aside" else None)
            box = moment.where
            if moment.form == "scene":
                box = Box.around(box.centre, clamp(box.w - 8, 236, 380), 76).kept_in(room)
            look = Newsflash(moment.title, moment.text, news)
            return (Ribbon(look, box, ms=min(moment.ms, RIBBON_MS), delay_ms=moment.delay_ms),)
        key = f"seen_{moment.name}"
        stored = self._preferences.get(key, "")
        seen = int(stored) if stored in map(str, range(IN_FULL_TIMES + 1)) else 0
        if seen < IN_FULL_TIMES:
            self._preferences[key] = str(seen + 1)
        ms = moment.ms if seen < IN_FULL_TIMES else max(moment.ms * _SHORTER, SHORTEST_MS)
        self._showing = _Showing(moment, news, max(moment.ms / ms, 1), -moment.delay_ms - 1)
        return ()

    def skip(self) -> None:
        if self._showing and self._showing.elapsed > DEAF_MS * self._showing.rate:
            self.end()

    def end(self) -> None:
        self._showing = None

    def update(self, ms: float) -> bool:
        if not (showing := self._showing):
            return False
        if showing.unready and showing.elapsed < 0 and showing.waited_ms < _MOST_UNREADY_MS:
            showing.waited_ms += ms
            return True
        moment, before = showing.moment, showing.elapsed
        showing.elapsed += ms * (showing.rate if before >= 0 else 1)
        if before < 0 <= showing.elapsed:
            self._sounds.play(MOODS[showing.news].sound)
        for prop in moment.props:
            if before < prop.at_ms <= showing.elapsed:
                self._sounds.play(prop.sound)
        if showing.elapsed >= moment.ms:
            self.end()
        return True

    def things(self, below_bar: Box) -> list[Thing]:
        if not (moment := self.moment):
            return []
        place = _sky(below_bar) if moment.form == "scene" else moment.where
        note = Thing("note", moment.title, place, moment.text, (self.news or "",))
        lasting = (prop for prop in moment.props if prop.until_ms is None)
        for look, box, *_ in lasting:
            note.children += look.things(_placed(box, place) if moment.form == "scene" else box)
        return [note]

    def draw(self, canvas: Canvas, below_bar: Box, *, still: bool) -> None:
        if not self._showing:
            return
        moment, news = self._showing.moment, self._showing.news
        sky = _sky(below_bar)
        self._prepare(canvas, self._showing, sky)
        if self._showing.elapsed < 0:
            return
        now = moment.ms - _OPENING_MS if still else self._showing.elapsed
        if moment.form == "strip":
            spare = max((p.box.w for p in moment.props if p.box.overlap(moment.where)), default=0)
            strip = Newsflash(moment.title, moment.text, news, spare)
            for prop in (Prop(strip, moment.where, 0, "left"), *moment.props):
                _draw_prop(canvas, prop, prop.box, now)
            return
        opened = between(min(now, moment.ms - now), 0, _OPENING_MS)
        upper, lower, *strips = _sky_parts(moment, news, sky)
        middle = Box.holding(part.box for part in strips)
        if opened < 1:
            shutter = Box.around(sky.centre, sky.w, middle.h * (int(opened * 3) + 1) / 3)
            with canvas.cropped_to(shutter):
                for part in strips:
                    canvas.put(part.look, part.box)
            return
        canvas.put(VEIL, below_bar.cut_top(middle.y - below_bar.y)[0])
        canvas.put(VEIL, below_bar.cut_bottom(below_bar.bottom - middle.bottom)[0])
        for part in (upper, lower, *strips):
            canvas.put(part.look, part.box)
        for prop in _props(moment, news):
            _draw_prop(canvas, prop, _placed(prop.box, sky), now - _OPENING_MS * (not still))

    def _prepare(self, canvas: Canvas, showing: _Showing, sky: Box) -> None:
        """Its pictures are painted a few to a frame, and it begins once the first are ready."""
        moment, news = showing.moment, showing.news
        if showing.prepared or moment.form != "scene":
            return
        props = sorted(_props(moment, news), key=lambda prop: prop.at_ms)
        wanted = (*_sky_parts(moment, news, sky), *props)
        unready = next((p for p in wanted if not canvas.prepare(p.look, p.painted, p.angle)), None)
        showing.prepared = unready is None
        showing.unready = unready is not None and unready.at_ms <= _OPENING_MS


def _props(moment: Moment, news: News) -> tuple[Prop, ...]:
    mood = MOODS[news]
    title = Prop(Headline(moment.title, mood.title), moment.title_box, angle=2 * mood.lean)
    return (*moment.props, title)


def _sky_parts(moment: Moment, news: News, sky: Box) -> list[Prop]:
    """The two slanting edges, which let the table through, and then solid strips between them."""
    edge = sky.w * SLOPE + 12
    upper, rest = sky.cut_top(edge)
    lower, middle = rest.cut_bottom(edge)
    parts = [(SlantingSky, upper), (SlantingSky, lower), *((SolidSky, s) for s in middle.rows(3))]
    overlapping = ((kind, part.inset(0, -1)) for kind, part in parts)  # rounding leaves no seam
    return [
        Prop(kind(news, moment.focus, sky.h, part.y - sky.y), part) for kind, part in overlapping
    ]


def _sky(below_bar: Box) -> Box:
    return Box.around(below_bar.centre, below_bar.w, min(below_bar.h - 24, below_bar.w * 0.5))


def _placed(box: Box, sky: Box) -> Box:
    """Props keep their size on a larger sky, so that text and cards stay in proportion."""
    return box.moved(sky.centre[0] - SCENE.w / 2, sky.centre[1] - SCENE.h / 2)


def _draw_prop(canvas: Canvas, prop: Prop, box: Box, now: float) -> None:
    if now < prop.at_ms or (prop.until_ms is not None and now >= prop.until_ms):
        return
    since = now - prop.at_ms
    entered, drifted = between(since, 0, _ENTRANCE_MS), ease_out(between(since, 0, _DRIFT_MS))
    (dx, dy), away = _FROM.get(prop.entrance, (0, 0)), 1 - ease_out(entered)
    place = box.moved(dx * away + prop.drift[0] * drifted, dy * away + prop.drift[1] * drifted)
    if prop.entrance == "pop" and entered < 1:
        place = place.scaled(0.6 + 0.4 * overshoot(entered))
    solid = prop.angle or prop.entrance in ("cut", "pop")  # a turned picture is dear to fade
    alpha = 1 if solid else min(2 * entered, 1)
    canvas.put(prop.look, place, alpha=alpha, angle=prop.angle, painted=prop.painted)
