"""What every moment stands on. Good news slants up, in gold; bad news slants down, in red."""

import cmath
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Final, NamedTuple

import pygame

from engine.core.chance import Rng
from engine.table.animation.flourishes import Flourish
from engine.table.moments.moment import News
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import between, ease_out
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.tree import Thing

SLOPE: Final = 0.036


class Mood(NamedTuple):
    lean: int  # 1 rises to the right
    edge: str
    night: str
    glow: str
    title: str
    sound: str


MOODS: Final[dict[News, Mood]] = {
    "good": Mood(1, theme.GOLD, "#2E1B69", "#A5348A", theme.GOLD, "triumph"),
    "bad": Mood(-1, theme.RED, "#341234", "#C43A31", theme.CARD, "blow"),
    "aside": Mood(0, theme.QUIET, "#16245A", "#2F62B0", theme.CARD, "aside"),
}


@dataclass(frozen=True)
class SlantingSky(Look):
    """A strip of the band that a scene plays on: rings of light, rays for good news, hills."""

    news: News
    focus: Point
    height: float  # of the whole band
    top: float  # where in it this strip begins

    def paint(self, p: Painter) -> None:
        # Neighbouring tones differ so little that only the band's two edges need smoothing.
        mood, surface = MOODS[self.news], p.surface
        w, h, lift = surface.width, self.height * p.scale, self.top * p.scale

        def polygon(colour: str, points: Iterable[Point]) -> None:
            pygame.draw.polygon(surface, colour, [(x, y - lift) for x, y in points])

        centre = complex(w * self.focus[0], h * self.focus[1])
        surface.fill(mood.night)
        for ring, reach in enumerate((3, 1.15, 0.8, 0.55, 0.36)):
            tone = theme.mix(mood.night, mood.glow, (ring / 4) ** 1.3)
            if ring:
                pygame.draw.circle(surface, tone, (centre.real, centre.imag - lift), h * reach)
            for ray in range(0, 36 * (self.news == "good"), 2):
                tips = [centre + cmath.rect(h * reach, math.tau * (ray + n) / 36) for n in (0, 1)]
                polygon(
                    theme.mix(tone, theme.CARD, 0.05), ((z.real, z.imag) for z in (centre, *tips))
                )
        rng = Rng("sky")
        for _ in range(60):
            star = theme.faded(theme.CARD, 0.15 + 0.1 * rng.below(4))
            place = rng.random() * p.box.w, rng.random() * self.height - self.top
            p.circle(place, 0.8 + 0.4 * rng.below(3), star)
        for level, shade in ((0.8, 0.25), (0.86, 0.5)):
            ridge = [
                (w * x / 40, h * (level + 0.02 * math.sin(x / 3 + 20 * level))) for x in range(41)
            ]
            polygon(theme.mix(mood.night, "#0A0618", shade), [(0, h), *ridge, (w, h)])
        rise, thick = w * SLOPE * abs(mood.lean), 7 * p.scale
        left, right = (rise, 0.0) if mood.lean > 0 else (0.0, rise)
        for outside, y0, y1, way in ((-9, left, right, 1), (h + 9, h - right, h - left, -1)):
            outer, inner = [(0, y0), (w, y1)], [(w, y1 + way * thick), (0, y0 + way * thick)]
            polygon("#00000000", [(0, outside), (w, outside), *inner])
            polygon(mood.edge, [*outer, *inner])
            for (x0, from_y), (x1, to_y) in (outer, inner):
                pygame.draw.aaline(surface, mood.edge, (x0, from_y - lift), (x1, to_y - lift))


@dataclass(frozen=True)
class SolidSky(SlantingSky):
    """The part between the two edges."""

    opaque: ClassVar[bool] = True


@dataclass(frozen=True)
class Headline(Look):
    bleed: ClassVar[float] = 12
    text: str
    colour: str

    def paint(self, p: Painter) -> None:
        style, drop = Style("title", p.box.h * 0.82, self.colour, 0.02, True), p.box.h / 26
        p.text(self.text, p.box.moved(drop, drop), style.ink("#1A0A26"), "centre")
        p.text(self.text, p.box, style, "centre")


@dataclass(frozen=True)
class Newsflash(Look):
    """A moment in one line: its title on a slanting tab, and its sentence."""

    bleed: ClassVar[float] = 12
    title: str
    text: str
    news: News
    spare: float = 0  # kept free at the right, for a prop

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("note", self.title, box, self.text)]

    def paint(self, p: Painter) -> None:
        mood, h = MOODS[self.news], p.box.h
        style = Style("title", min(h * 0.46, 30), theme.readable_on(mood.edge), 0.03, True)
        stacked = p.box.w < 7 * h
        p.halo(p.box.moved(0, 3), "#030616A0", 12, 8)
        p.panel(p.box, theme.CARD if self.text else mood.edge, 12)
        if not self.text:
            p.text(self.title, p.box.inset(8, 2), style.sized(h * 0.6), "centre")
            return
        if stacked:
            tab, rest = p.box.inset(4).cut_top(h * 0.42, 1)
            p.panel(tab, mood.edge, 9)
            p.text(self.title, tab.inset(6, 0), style.sized(tab.h * 0.72), "centre")
            p.text(self.text, rest.inset(4, 0), Style("bold", 14, theme.INK), "centre", lines=2)
            return
        tab, rest = p.box.cut_left(min(p.text_width(self.title, style) + 40, p.box.w * 0.4), 22)
        p.panel(tab, mood.edge, 12)
        top, foot = tab.right + 6 + 8 * mood.lean, tab.right + 6 - 8 * mood.lean
        p.polygon([(tab.right - 14, 0), (top, 0), (foot, h), (tab.right - 14, h)], mood.edge)
        p.text(self.title, tab.inset(14, 4), style, "centre")
        words = rest.cut_right(self.spare + 10)[1].inset(0, 3)
        p.text(self.text, words, Style("bold", min(h * 0.32, 21), theme.INK), lines=2)


@dataclass(frozen=True)
class Ribbon(Flourish):
    """A moment in brief."""

    still: ClassVar[float | None] = 0.5
    look: Newsflash
    box: Box

    def draw(self, canvas: Canvas, t: float) -> None:
        lean, way_in = MOODS[self.look.news].lean, 1 - ease_out(between(t, 0, 140 / self.ms))
        alpha = between(t, 0, 70 / self.ms) * (1 - between(t, 1 - 150 / self.ms, 1))
        box = self.box.moved(-round(16 * way_in), 0)
        canvas.put(self.look, box, alpha=alpha, angle=2 * lean * (box.h > 40))
