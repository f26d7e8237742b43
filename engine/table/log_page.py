"""The whole log, to leaf through."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Final

from engine.catalogue.words import Line, Words
from engine.table.furniture import avatar
from engine.ui import theme
from engine.ui.easing import clamp
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.scenes import Director
from engine.ui.widgets.dialog import card_panel
from engine.ui.widgets.page import Page
from engine.ui.widgets.sheet import Sheet

_ROWS: Final = 15
_LINES_A_NOTCH: Final = 3


class LogPage(Page):
    covers = False
    default = "close"

    def __init__(self, director: Director, words: Words[Any, Any], log: Sequence[Line]) -> None:
        super().__init__(director)
        self._words, self._log = words, log
        self._last = self._first = max(0, len(log) - _ROWS)
        self._part_line = 0.0

    def compose(self, sheet: Sheet) -> None:
        say = self._words.say
        room = card_panel(sheet, Box.around(self.director.area.centre, 780, 660))
        title, room = room.cut_top(40, 10)
        buttons, room = room.cut_bottom(42, 12)
        sheet.heading(say("log.title"), title, theme.TITLE.sized(30))
        lines = self._log[self._first : self._first + _ROWS]
        shown = say(
            "log.span", first=self._first + 1, last=self._first + len(lines), n=len(self._log)
        )
        sheet.text(shown if lines else say("log.empty"), title, theme.SMALL, "right")
        for (seat, text), row in zip(lines, room.rows(_ROWS), strict=False):
            face, row = row.cut_left(24, 10)
            if seat is not None:
                sheet.show(avatar(self._words, seat), face.fit(1))
            sheet.text(text, row, lines=2)
        earlier, later, close = buttons.columns(3, 12)
        up, down = partial(self._move, -_ROWS), partial(self._move, _ROWS)
        sheet.button("earlier", earlier, say("log.earlier"), up, enabled=self._first > 0)
        sheet.button("later", later, say("log.later"), down, enabled=self._first < self._last)
        sheet.button("close", close, say("close"), self.back, tone="primary", hotkey=Command.LOG)
        sheet.hotkeys |= {Command.PAGE_UP: up, Command.PAGE_DOWN: down}
        sheet.hotkeys |= {Command.UP: partial(self._move, -1), Command.DOWN: partial(self._move, 1)}

    def scroll(self, notches: float) -> None:
        self._part_line -= _LINES_A_NOTCH * notches
        lines = int(self._part_line)
        self._part_line -= lines
        self._move(lines)

    def _move(self, lines: int) -> None:
        self._first = int(clamp(self._first + lines, 0, self._last))
