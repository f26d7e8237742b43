"""The focus, marked boldly: for a screen at arm's length, or one where all has an outline."""

from dataclasses import dataclass
from typing import Final

from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter

_SIDE: Final = 28
_OUTSIDE: Final = 11
_COLOUR: Final = "#FFF35C"


@dataclass(frozen=True)
class _Corner(Look):
    right: bool
    low: bool

    def paint(self, p: Painter) -> None:
        (x, far_x), (y, far_y) = ((23, 5) if flip else (5, 23) for flip in (self.right, self.low))
        bend = f"M{x} {far_y}V{(y + far_y) / 2}Q{x} {y} {(x + far_x) / 2} {y}H{far_x}"
        p.path(bend, line=theme.INK, width=9)
        p.path(bend, line=_COLOUR, width=5)


def draw_brackets(canvas: Canvas, box: Box) -> None:
    outer = box.inset(-_OUTSIDE)
    for right in (False, True):
        for low in (False, True):
            x, y = (
                outer.right - _SIDE if right else outer.x,
                outer.bottom - _SIDE if low else outer.y,
            )
            canvas.put(_Corner(right, low), Box(x, y, _SIDE, _SIDE))
