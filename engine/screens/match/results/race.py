"""The race as a plot, with its turning point explained above it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import ClassVar, Final, NamedTuple

from engine.catalogue.story import Vignette
from engine.host.chronicle import Chronicle, TurningPoint
from engine.screens.match.results.telling import Telling
from engine.screens.scenery import Spread
from engine.text.line_breaks import breadth
from engine.ui import theme
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.widgets.looks import Label, Panel
from engine.ui.widgets.sheet import Sheet

_MOST_POINTS: Final = 160  # on one line; a longer race is sampled
_DASHES: Final = (0, 9, 5, 14, 7, 0)  # so that colour alone does not tell the lines apart
_LEGEND: Final = 138
_RUST: Final = "#A8431F"


class Runner(NamedTuple):
    values: tuple[tuple[int, float], ...]  # each with its lap
    colour: str
    width: float
    dash: float
    name_y: float  # how far down its name stands, as a share of the plot


def compose_race(sheet: Sheet, room: Box, telling: Telling, chronicle: Chronicle) -> None:
    say, race, unit = telling.say, chronicle.race, chronicle.story.unit
    point, laps = telling.turning_point(), len(race) - 1
    callout, room = room.cut_top(62 * bool(point), 12 * bool(point))
    axis, room = room.cut_bottom(22)
    legend, field = room.cut_left(34, 6)[1].cut_right(_LEGEND)
    heights = _ticks(min(0, *map(min, race)), max(1, *map(max, race)), field.h / 42)
    low, high = heights[0], max(heights[-1], *map(max, race)) * 1.1

    finishers = sorted(telling.finishers(), key=lambda row: -race[-1][row.seat])
    pitch = min(34, (field.h + 6) / len(finishers))
    ends = [(high - race[-1][row.seat]) / (high - low) * field.h for row in finishers]
    shown = {*range(0, laps, -(-laps // _MOST_POINTS)), laps}
    shown |= {point.lap - 1, point.lap} if point else set()
    runners = {}
    for index, (row, y) in enumerate(zip(finishers, _apart(ends, pitch, field.h), strict=True)):
        own = telling.words.likenesses[row.seat].colour
        colour = theme.GOLD if row.won else theme.mix(own, "#FFFFFF", 0.3)
        values = tuple((lap, race[lap][row.seat]) for lap in sorted(shown))
        bold = row.won or row.seat == telling.words.you
        dash = 0 if bold else _DASHES[index]
        width = (4 if bold else 2.4) * (0.6 if laps > _MOST_POINTS else 1)
        runners[row.seat] = Runner(values, colour, width, dash, y / field.h)
        face, name = Box(legend.x + 22, field.y + y - pitch / 2, _LEGEND - 22, pitch).cut_left(
            30, 6
        )
        sheet.show(telling.portrait(row), face.inset(0, 1).fit(1))
        sheet.text(row.name, name, theme.NAME.ink(colour), lines=2)

    mark = (point.lap, race[point.lap][point.seat]) if point else None
    lines = tuple(sorted(runners.values(), key=lambda runner: runner.width))
    sheet.show(RacePlot(lines, laps, low, high, tuple(heights), mark), field)
    phrases = telling.words.phrases
    finals = (say("results.final", name=r.name, n=race[-1][r.seat]) for r in finishers)
    sheet.group(say("story.race"), field, phrases.listed(finals), role="picture")
    for height in heights:
        y = field.at(0, (high - height) / (high - low))[1]
        label = Box(room.x - 10, y - 10, 42, 20)
        sheet.show(_tick(phrases.number(height)), label)
    sheet.text(say(f"results.axis.{unit}"), axis.cut_right(_LEGEND - 22)[0], theme.SMALL)
    for lap in _ticks(0, laps, 8):
        x = field.at(lap / laps, 0)[0]
        sheet.show(_tick(phrases.number(lap)), Box(x - 28, axis.y + 2, 56, 20))
    if point:
        _compose_callout(sheet, callout, telling, point, unit)


def _compose_callout(
    sheet: Sheet, box: Box, telling: Telling, point: TurningPoint, unit: str
) -> None:
    sheet.show(Panel(theme.CARD, radius=10), box)
    picture, room = box.inset(6, 4).cut_left(54, 10)
    sheet.show(Panel(theme.PANEL, radius=8), picture)
    vignette = point.incident.picture if point.incident else Vignette("icons/stats")
    sheet.show(Spread((vignette,)), picture.inset(4))
    kind = "turning_point" if point.lead in ("taken", "won") else "key_moment"
    time = telling.words.phrases.duration(point.lap * 1000)
    text = telling.explain(point)
    caption, room = room.cut_top(17 if breadth(text) > 60 else 24)
    heading = telling.say(f"results.{kind}.{unit}", n=point.lap, time=time)
    sheet.text(heading, caption, theme.CAPTION.sized(13).ink(_RUST))
    sheet.text(text, room, Style("bold", 16, theme.INK), lines=2)


def _ticks(low: float, high: float, most: float) -> list[int]:
    """Round numbers from at or below `low` up to `high`."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= max(most, 2))
    return list(range(math.floor(low / step) * step, math.floor(high) + 1, step))


def _apart(ys: Sequence[float], pitch: float, bottom: float) -> list[float]:
    """Rising numbers, moved just enough to be `pitch` apart and no lower than the bottom."""
    spread: list[float] = []
    for y in ys:
        spread.append(max(y, spread[-1] + pitch if spread else 6))
    limit = bottom - 14
    for index in reversed(range(len(spread))):
        spread[index] = min(spread[index], limit)
        limit = spread[index] - pitch
    return spread


def _tick(text: str) -> Label:
    """A number on an axis. The tree has the plot's figures, and no use for these."""
    return Label(text, theme.SMALL, "centre", role=None)


@dataclass(frozen=True)
class RacePlot(Look):
    bleed: ClassVar[float] = 26
    runners: tuple[Runner, ...]
    laps: int
    low: float
    high: float
    grid: tuple[int, ...]
    mark: tuple[int, float] | None

    def paint(self, p: Painter) -> None:
        box = p.box

        def place(lap: float, value: float) -> Point:
            return box.at(lap / self.laps, (self.high - value) / (self.high - self.low))

        p.panel(box, theme.WELL, 6)
        if self.mark:
            right = place(*self.mark)[0]
            wide = max(box.w / self.laps, 4)
            p.panel(Box(right - wide, 0, wide, box.h), "#26346E")
        for height in self.grid:
            p.panel(Box(0, place(0, height)[1], box.w, 1), theme.BUTTON)
        for index, runner in enumerate(self.runners):
            # Lines that run together are set a little apart, so that none is hidden.
            lift = (len(self.runners) - 1 - index) * 0.9
            points = [(x, y - lift) for x, y in (place(*value) for value in runner.values)]
            data = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
            p.path(data, None, runner.colour, runner.width, runner.dash)
            p.polygon([points[-1], (box.w + 24, runner.name_y * box.h)], None, runner.colour, 1.2)
            p.circle(points[-1], 4, runner.colour)
        if self.mark:
            x, y = place(*self.mark)
            p.panel(Box(x - 1, -13, 2, max(y, 0) + 3), theme.CARD)
            p.polygon([(x - 8, -13), (x + 8, -13), (x, -4)], theme.CARD)
            p.circle((x, y), 11, None, theme.HIGHLIGHT, 2.5)
