"""A line of shares from 0 to 1."""

from dataclasses import dataclass
from typing import ClassVar, Final

from engine.ui import theme
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look, Painter

LEVELS: Final = (0, 0.5, 1)


@dataclass(frozen=True)
class Plot(Look):
    bleed: ClassVar[float] = 10
    values: tuple[float, ...]
    colour: str = theme.GOLD
    dots: tuple[int, ...] = ()  # which of the values get a dot
    first: str = ""  # under its two ends
    last: str = ""
    marks: tuple[str, ...] = ("", "", "")  # beside the lines at `LEVELS`

    def point(self, box: Box, index: int) -> Point:
        """Where a value is drawn when the plot is shown in this box."""
        across = index / (len(self.values) - 1) if len(self.values) > 1 else 0.5
        return _field(box).at(across, 1 - self.values[index])

    def paint(self, p: Painter) -> None:
        field = _field(p.box)
        for level, mark in zip(LEVELS, self.marks, strict=True):
            y = field.at(0, 1 - level)[1]
            p.panel(Box(field.x, y, field.w, 1), theme.LINE)
            p.text(mark, Box(0, y - 10, field.x - 16, 20), theme.SMALL, "right")
        points = [self.point(p.box, index) for index in range(len(self.values))]
        # A lone value is a level line, since a dot has a meaning of its own.
        line = [(x, points[0][1]) for x in (field.x, field.right)] if len(points) == 1 else points
        if line:
            under = [(field.x, field.bottom), *line, (field.right, field.bottom)]
            p.polygon(under, theme.faded(self.colour, 0.16))
            p.path("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in line), None, self.colour, 2.5)
        for index in self.dots:
            p.circle(points[index], 4.5, theme.CARD, theme.INK)
        ends = Box(field.x, field.bottom + 6, field.w, 18)
        p.text(self.first, ends, theme.SMALL)
        p.text(self.last, ends, theme.SMALL, "right")


def _field(box: Box) -> Box:
    return Box(box.x + 60, box.y + 8, box.w - 68, box.h - 34)
