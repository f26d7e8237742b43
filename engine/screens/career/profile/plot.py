"""A rating over time, on a grid of the rivals' ratings."""

from dataclasses import dataclass
from typing import ClassVar, Final, NamedTuple

from engine.screens.scenery import Portrait, line_through
from engine.ui import theme
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style

_LEAST_SPAN: Final = 160
_RUNGS_WIDTH: Final = 96
_RUNG_HEIGHT: Final = 32


class Rung(NamedTuple):
    rating: int
    name: str
    portrait: str
    colour: str


@dataclass(frozen=True)
class RatingPlot(Look):
    bleed: ClassVar[float] = 4
    ratings: tuple[int, ...]
    rungs: tuple[Rung, ...]  # from the lowest
    colour: str
    first: str  # the dates at its ends
    last: str

    @property
    def span(self) -> tuple[float, float]:
        """It reaches the next rival above and below, so that there is something to aim at."""
        low, high = min(self.ratings), max(self.ratings)
        low = max((r.rating for r in self.rungs if r.rating <= low), default=low)
        high = min((r.rating for r in self.rungs if r.rating >= high), default=high)
        air = max((_LEAST_SPAN - high + low) / 2, (high - low) * 0.1)
        return low - air, high + air

    def field(self, box: Box) -> Box:
        return box.cut_bottom(22)[1].cut_right(_RUNGS_WIDTH, 8)[1]

    def points(self, box: Box) -> list[Point]:
        room, steps = self.field(box).inset(14, 0), len(self.ratings) - 1
        return [
            (room.at(n / steps if steps else 0.5, 0)[0], self._height(room, rating))
            for n, rating in enumerate(self.ratings)
        ]

    def paint(self, p: Painter) -> None:
        field, points, (low, high) = self.field(p.box), self.points(p.box), self.span
        p.panel(field, theme.WELL, 10)
        free = field.bottom + _RUNG_HEIGHT / 2
        rungs = [rung for rung in self.rungs if low <= rung.rating <= high]
        for above, rung in zip(range(len(rungs))[::-1], rungs, strict=True):
            y = self._height(field, rung.rating)
            line = line_through([(field.x + 4, y), (field.right - 4, y)])
            p.path(line, None, theme.faded(rung.colour, 0.7), 1.2, 3)
            pitch = min(_RUNG_HEIGHT, field.h / len(rungs))
            free = max(min(y, free - pitch), field.y + pitch * (above + 0.5))
            tag = Box(field.right + 8, free - pitch / 2, _RUNGS_WIDTH, pitch)
            face, words = tag.cut_left(pitch - 2, 5)
            name, figure = words.rows(2)
            p.look(Portrait(rung.portrait), face.fit(1))
            p.text(rung.name, name, theme.STRONG.sized(13))
            p.text(str(rung.rating), figure, theme.SMALL.sized(12))
        if len(points) > 1:
            floor = [(points[-1][0], field.bottom), (points[0][0], field.bottom)]
            p.polygon([*points, *floor], theme.faded(self.colour, 0.2))
            p.path(line_through(points), None, self.colour, 3)
        p.circle(points[-1], 5, theme.CARD)
        dates = Box(field.x, field.bottom + 2, field.w, 20).inset(8, 0)
        p.text(self.first, dates.cut_left(dates.w / 2)[0], theme.SMALL)
        p.text(self.last, dates.cut_right(dates.w / 2)[0], theme.SMALL, "right")

    def _height(self, field: Box, rating: float) -> float:
        low, high = self.span
        return field.bottom - field.h * (rating - low) / (high - low)


@dataclass(frozen=True)
class Sparkline(Look):
    bleed: ClassVar[float] = 4
    ratings: tuple[int, ...]
    colour: str

    def paint(self, p: Painter) -> None:
        low, steps = min(self.ratings), len(self.ratings) - 1
        span = max(max(self.ratings) - low, 1)
        points = [p.box.at(n / steps, 1 - (r - low) / span) for n, r in enumerate(self.ratings)]
        p.path(line_through(points), None, self.colour, 2)
        p.circle(points[-1], 3, self.colour)


@dataclass(frozen=True)
class GameNote(Look):
    """On the plot: one game's opponent and result."""

    portrait: str | None
    title: str
    detail: str

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.CARD, 9)
        face, words = p.box.inset(6).cut_left((p.box.h - 12) * bool(self.portrait), 7)
        if self.portrait:
            p.look(Portrait(self.portrait), face)
        title, detail = words.rows(2)
        p.text(self.title, title, Style("black", 14, theme.INK))
        p.text(self.detail, detail, Style("regular", 13, theme.SOFT_INK))
