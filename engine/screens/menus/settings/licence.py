"""The whole text of one licence, to leaf through."""

import textwrap
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Final

from engine.content.fields import clean
from engine.screens.menus.settings.tab import ROW_NOTE
from engine.screens.shell import Screen, Shell
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.widgets.dialog import card_panel
from engine.ui.widgets.looks import Panel
from engine.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from engine.content.credits import Credit

_LINES: Final = 20
_LETTERS: Final = 84  # in a line; nearly every licence comes broken at 80


class LicencePage(Screen):
    covers = False
    default = "close"

    def __init__(self, shell: Shell, credit: "Credit") -> None:
        super().__init__(shell)
        text = credit.text or self.say("settings.credits.no_text")
        wrapped = (textwrap.wrap(clean(line), _LETTERS) or [""] for line in text.splitlines())
        # Of several blank lines in a row, one is enough.
        self.lines = [line for line, _ in groupby(part for line in wrapped for part in line)]
        self._credit, self._page, self._pages = credit, 0, -(-len(self.lines) // _LINES)

    def compose(self, sheet: Sheet) -> None:
        room = card_panel(sheet, Box.around(self.director.area.centre, 780, 670))
        top, room = room.cut_top(44, 10)
        buttons, room = room.cut_bottom(42, 12)
        facts, title = top.cut_right(340, 12)
        version, terms = facts.rows(2)
        sheet.heading(self._credit.name, title, theme.TITLE.sized(30))
        if self._credit.version:
            told = self.say("settings.version", version=self._credit.version)
            sheet.text(told, version, ROW_NOTE, "right")
        told = self.say("settings.credits.licence", licence=self._credit.licence)
        sheet.text(told, terms, ROW_NOTE, "right")
        sheet.show(Panel(theme.WELL, radius=10), room)
        shown = self.lines[self._page * _LINES :]
        for line, row in zip(shown, room.inset(22, 12).rows(_LINES), strict=False):
            if line:
                sheet.text(line, row, theme.BODY.sized(16))
        label = self.say("rules.page", page=self._page + 1, n=self._pages)
        sheet.stepper("page", buttons.cut_left(240)[0], label, self._turn)
        close = buttons.cut_right(240)[0]
        sheet.button("close", close, self.say("close"), self.back, tone="primary")
        sheet.hotkeys[Command.PAGE_UP] = partial(self._turn, -1)
        sheet.hotkeys[Command.PAGE_DOWN] = partial(self._turn, 1)

    def wheel(self, notches: int) -> None:
        self._turn(-notches)

    def _turn(self, by: int) -> None:
        self._page = max(0, min(self._page + by, self._pages - 1))
