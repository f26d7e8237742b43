"""The Table tab: pace and text, beside a little table that plays with them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from engine.screens.menus.settings.preview import Preview
from engine.screens.menus.settings.rows import RowsTab, Slider, Switch
from engine.screens.menus.settings.tab import corner
from engine.screens.shell import Screen
from engine.table.cards import card_stock
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.painter import Look, Painter
from engine.ui.widgets.sheet import Sheet

_PACES: Final = ("slow", "gentle", "normal", "brisk", "fast")
_SLIDERS: Final = {
    "animation_speed": dict(zip((50, 75, 100, 150, 250), _PACES, strict=True)),
    "opponent_speed": dict(zip((50, 75, 100, 200, 400), _PACES, strict=True)),
    "text_size": {100: "normal", 115: "large", 130: "larger", 150: "largest"},
}


class TableTab(RowsTab):
    key, icon, colour = "table", "cards", "#2E72D2"

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.preview = Preview(self.shell)

    def rows(self) -> Sequence[Slider | Switch]:
        sliders = [
            Slider(
                name,
                stops={value: self.say(f"stop.{word}") for value, word in stops.items()},
                figure=self.percent(name),
            )
            for name, stops in _SLIDERS.items()
        ]
        return [
            *sliders,
            Switch("reduced_motion", picture=_Jump()),
            Switch("high_contrast", picture=_Stark()),
            Switch("plays_forced", aside=True),
            Switch("remarks", aside=True),
        ]

    def compose_frame(self, sheet: Sheet, room: Box) -> None:
        room = self.compose_aside(sheet, room)
        stage = self.frame(sheet, room, self.say("preview.title"), self.say("preview.text"), 96)
        action = "pause" if self.preview.playing else "play"
        label, press = self.say(f"preview.{action}"), self.preview.switch
        sheet.button("preview", corner(room, 92), label, press, icon=action, hotkey=Command.PAUSE)
        self.preview.compose(sheet, stage)

    def update(self, ms: int) -> bool:
        before = self.preview.beat
        moved = self.preview.update(ms)
        if self.preview.beat != before:
            self.screen.arrange()
        return moved

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.preview.draw(canvas)


@dataclass(frozen=True)
class _Jump(Look):
    """A card that is gone from one place and there in the next."""

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.TABLE, 7, theme.LINE)
        before, after = (Box.around(p.box.at(x, 0.5), 27, 37) for x in (0.21, 0.79))
        for box in (before, after):
            p.look(_SmallCard(), box)
        p.panel(before, theme.faded(theme.TABLE, 0.7))
        for dot in range(3):
            shade = theme.faded(theme.QUIET, 0.4 + 0.3 * dot)
            p.circle(p.box.at(0.42 + 0.08 * dot, 0.5), 2, shade)


@dataclass(frozen=True)
class _Stark(Look):
    """Three cards on a black table."""

    def paint(self, p: Painter) -> None:
        p.panel(p.box, "#000000", 7, theme.CARD)
        suits = {"red": "#FF7A5C", "yellow": theme.GOLD, "blue": "#72C6F2"}
        for (suit, colour), cell in zip(suits.items(), p.box.inset(10, 6).columns(3), strict=True):
            card = cell.fit(theme.CARD_ASPECT)
            p.panel(card, colour, 3, theme.CARD, 2)
            p.sprite(f"push/suit-{suit}", card.inset(5), tint="#000000")


@dataclass(frozen=True)
class _SmallCard(Look):
    def paint(self, p: Painter) -> None:
        p.cover("push/face-purple", card_stock(p, 1.5), 1)
