"""Dragging somebody from the strip, or a rival from a chair, to a chair."""

import math
from typing import Final

from engine.screens.menus.setup.arrangement import Arrangement
from engine.screens.menus.setup.looks import Chair
from engine.screens.menus.setup.stage import Stage
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look
from engine.ui.theme import Style
from engine.ui.widgets.looks import Glow, Panel, Pill, Shadow

_SLACK: Final = 8  # a click may wander so far
_CARD: Final = (128, 160)


class Carrying:
    def __init__(self, kind: str, look: Look, tile: Box | None, start: Point) -> None:
        self.kind, self._look, self._tile, self._start = kind, look, tile, start
        self.lifted = False

    def move(self, point: Point) -> None:
        self.lifted |= math.dist(point, self._start) > _SLACK

    def draw(self, canvas: Canvas, point: Point, stage: Stage, table: Arrangement) -> None:
        if self._tile:
            gap = Panel(theme.faded(theme.WELL, 0.85), theme.DISABLED, 10, 1.5, True)
            canvas.put(gap, self._tile)
        seated, target = len(table.kinds), stage.chair_at(point)
        if target == seated and table.is_seated(self.kind):
            target = seated - 1  # seats have no gaps, so it goes to the last
        if target == seated:
            canvas.put(Chair(theme.TEAL, trim=theme.MINT), stage.places[seated].chair)
        elif target is not None:
            canvas.put(Glow(radius=30, hot=True), stage.places[target].chair)
        card = Box(point[0] + 10, point[1] - 24, *_CARD)
        canvas.put(Shadow(10, 12), card.moved(4, 10), angle=8)
        canvas.put(self._look, card, angle=8)
        if target is not None:
            key = "rivals.let_go" if self.kind in table.rivals else "setup.let_go"
            text = table.say(key, name=table.billing(self.kind)[0])
            tip = Pill(text, theme.MINT, Style("black", 14, theme.INK))
            canvas.put(tip, Box.around(card.at(0.5, 0), 230, 30).moved(0, -28))
