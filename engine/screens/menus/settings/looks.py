"""How the settings' tabs, sliders, switches and frames look."""

from dataclasses import dataclass
from typing import ClassVar

from engine.ui import theme
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style


@dataclass(frozen=True)
class Badge(Look):
    """An icon on a coloured disc."""

    icon: str
    colour: str

    def paint(self, p: Painter) -> None:
        disc = p.box.fit(1)
        p.circle(disc.centre, disc.w / 2, self.colour)
        p.sprite(f"icons/{self.icon}", disc.scaled(0.6), tint=theme.HIGHLIGHT)


@dataclass(frozen=True)
class TabFace(Look):
    bleed: ClassVar[float] = 13
    title: str
    summary: str
    icon: str
    colour: str
    chosen: bool

    def paint(self, p: Painter) -> None:
        if self.chosen:
            x, y = p.box.at(0.5, 1)
            p.polygon([(x - 11, y - 1), (x + 11, y - 1), (x, y + 12)], theme.CARD)
            p.panel(p.box, theme.CARD, 12)
        else:
            p.panel(p.box, theme.PANEL, 12, theme.BUTTON)
        badge, words = p.box.inset(8, 10).cut_left(min(p.box.w * 0.2, 42), 7)
        p.look(Badge(self.icon, self.colour), badge)
        title, summary = words.cut_top(26)
        ink = theme.INK if self.chosen else theme.CARD
        p.text(self.title, title, Style("title", 20, ink, 0.04).in_capitals())
        quiet = Style("bold", 12.5, theme.SOFT_INK) if self.chosen else theme.SMALL.sized(12.5)
        p.text(self.summary, summary.inset(0, -1), quiet)


@dataclass(frozen=True)
class SliderTrack(Look):
    """A slider: its stops with their captions, filled as far as the knob."""

    bleed: ClassVar[float] = 18
    captions: tuple[str, ...]
    at: int

    @staticmethod
    def stops(box: Box, count: int) -> list[Point]:
        step = (box.w - 38) / max(count - 1, 1)
        return [(box.x + 19 + step * index, box.y + 11) for index in range(count)]

    def paint(self, p: Painter) -> None:
        stops = self.stops(p.box, len(self.captions))
        (left, y), knob = stops[0], stops[self.at]
        p.panel(Box(left, y - 3, stops[-1][0] - left, 6), theme.BUTTON, 3)
        p.panel(Box(left, y - 3, knob[0] - left, 6), theme.MINT, 3)
        wide = p.box.w / len(stops)
        for index, (stop, caption) in enumerate(zip(stops, self.captions, strict=True)):
            p.circle(stop, 5.5, theme.MINT if index <= self.at else theme.LINE)
            style = Style("black", 12.5) if index == self.at else theme.SMALL.sized(12.5)
            box = Box.around((stop[0], y + 23), min(p.text_width(caption, style), wide), 20)
            p.text(caption, box.kept_in(p.box.inset(-6)), style, "centre")
        p.circle(knob, 11, theme.CARD)
        p.circle(knob, 4, theme.INK)


@dataclass(frozen=True)
class SwitchFace(Look):
    on: bool
    state: str

    def paint(self, p: Painter) -> None:
        slot, words = p.box.cut_right(p.box.h * 1.8, 7)
        ink = theme.CARD if self.on else theme.QUIET
        p.text(self.state, words, Style("bold", 13.5, ink), "right")
        p.panel(
            slot, theme.MINT if self.on else theme.WELL, slot.h / 2, None if self.on else theme.LINE
        )
        knob = (slot.cut_right if self.on else slot.cut_left)(slot.h)[0]
        p.circle(knob.centre, slot.h / 2 - 3.5, theme.INK if self.on else theme.DISABLED)


@dataclass(frozen=True)
class StageFrame(Look):
    title: str
    note: str
    colour: str
    spare: float

    @staticmethod
    def stage(box: Box) -> Box:
        return box.inset(7).cut_top(35)[1]

    @property
    def solid(self) -> float:
        return 7

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.CARD, 14)
        light, heading = p.box.inset(13, 6).cut_top(32)[0].cut_left(18, 7)
        p.circle(light.centre, 8, theme.mix(self.colour, theme.CARD, 0.65))
        p.circle(light.centre, 5, self.colour)
        heading = heading.cut_right(self.spare)[1]
        title = p.text(self.title, heading, Style("title", 19, theme.INK, 0.05).in_capitals())
        p.text(self.note, heading.cut_left(title.w, 13)[1], Style("bold", 13, theme.SOFT_INK))
        stage = self.stage(p.box)
        p.look(_Stage(), stage, radius=9)


@dataclass(frozen=True)
class _Stage(Look):
    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.TABLE)
        for ring, share in enumerate((1.08, 0.86, 0.64), 1):
            x, y, reach = p.box.w / 2, p.box.h * 1.2, p.box.h * share
            arc = f"M{x - reach} {y}A{reach} {reach} 0 0 1 {x + reach} {y}Z"
            p.path(arc, theme.mix(theme.TABLE, "#21326E", ring / 4))
