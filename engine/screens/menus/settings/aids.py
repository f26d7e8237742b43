"""The Assist tab: a slower race and its cues, beside the screen reader's keys."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from engine.screens.match.race_aids import PACES
from engine.screens.menus.settings.rows import RowsTab, Slider, Switch
from engine.screens.menus.settings.tab import ROW_NOTE
from engine.text.line_breaks import breadth
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input import keymap
from engine.ui.input.commands import Command
from engine.ui.widgets.looks import KeyCap, Panel, Picture
from engine.ui.widgets.sheet import Sheet

_KEYS: Final = {
    Command.READ_MOVES: "pointer",
    Command.READ_NEWS: "log",
    Command.READ_HAND: "cards",
    Command.READ_MINE: "chair",
    Command.READ_RIVAL: "person",
    Command.READ_MIDDLE: "target",
    Command.READ_SCORES: "crown",
    Command.READ_KEYS: "keyboard",
}
_PILES: Final = 5


class AidsTab(RowsTab):
    key, icon, colour = "aids", "speech", "#17877F"
    poster = "posters/space-dash"

    def rows(self) -> Sequence[Slider | Switch]:
        pace = self.shell.settings.race_pace or 100
        stops = {each: self.shell.say(f"race_aids.pace.{each}") for each in PACES}
        figure = self.shell.library.phrases.percent(pace / 100)
        slider = Slider("race_pace", stops=stops, figure=figure, value=pace)
        return [slider, Switch("race_cues"), Switch("speaks_by_focus")]

    def compose_frame(self, sheet: Sheet, room: Box) -> None:
        stage = self.frame(sheet, room, self.say("reader.title"), self.say("reader.text"))
        bells, keys = stage.cut_bottom(78, 12)
        cells = [cell for row in keys.rows(len(_KEYS) // 2, 8) for cell in row.columns(2, 8)]
        for (command, icon), cell in zip(_KEYS.items(), cells, strict=True):
            label, caption = self.say(f"command.{keymap.name_of(command)}"), keymap.caption(command)
            sheet.group(label, cell, caption)
            sheet.show(Panel(theme.WELL, theme.BUTTON), cell)
            picture, rest = cell.inset(14, 6).cut_left(30, 12)
            cap, words = rest.cut_right(max(40, 14 + 9 * breadth(caption)), 8)
            sheet.show(Picture(f"icons/{icon}", theme.GOLD), picture)
            sheet.text(label, words, theme.STRONG, lines=3)
            sheet.show(KeyCap(caption), Box.around(cap.centre, cap.w, 34))
        title, row = bells.cut_top(26, 6)
        sheet.text(self.say("reader.bells"), title, ROW_NOTE)
        for pile, box in enumerate(row.columns(_PILES, 8), 1):
            ring = partial(self.shell.director.sounds.play, f"pile{pile}")
            sheet.button(("bell", pile), box, self.say("reader.pile", n=pile), ring, icon="speaker")
