"""The list behind the lobby's Continue, when several things are under way."""

from collections.abc import Mapping
from typing import Final

from engine.screens.menus.lobby.tiles import Tile
from engine.screens.menus.lobby.under_way import UnderWay, Unfinished
from engine.screens.shell import Screen, Shell
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.dialog import card_panel
from engine.ui.widgets.looks import Panel
from engine.ui.widgets.sheet import Sheet

_ROWS: Final = 6
_ROW: Final = 76


class UnderWayList(Screen):
    covers = False

    def __init__(self, shell: Shell, tiles: Mapping[str, Tile]) -> None:
        super().__init__(shell)
        self._tiles, self._page = tiles, 0
        self._pending = UnderWay(shell, self.resume).pending

    def resume(self) -> None:
        self._pending = UnderWay(self.shell, self.resume).pending
        self._turn(0)
        super().resume()

    def compose(self, sheet: Sheet) -> None:
        rows = max(min(len(self._pending), _ROWS), 1)
        room = card_panel(sheet, Box.around(self.director.area.centre, 820, 104 + _ROW * rows))
        top, room = room.cut_top(44, 12)
        close, top = top.cut_right(44, 12)
        pages, title = top.cut_right(190, 12)
        sheet.heading(self.say("home.under_way"), title, theme.TITLE.sized(30).in_capitals())
        shown = self._pending[self._page * _ROWS :][:_ROWS]
        for pending, row in zip(shown, room.rows(rows, 8), strict=False):
            self._compose_row(sheet, pending, row)
        if self._pages > 1:
            label = self.say("rules.page", page=self._page + 1, n=self._pages)
            sheet.stepper("page", pages, label, self._turn)
        sheet.button("close", close, self.say("close"), self.back, icon="cross")

    def wheel(self, notches: int) -> None:
        self._turn(-notches)

    @property
    def _pages(self) -> int:
        return max(-(-len(self._pending) // _ROWS), 1)

    def _turn(self, by: int) -> None:
        self._page = max(0, min(self._page + by, self._pages - 1))

    def _compose_row(self, sheet: Sheet, pending: Unfinished, box: Box) -> None:
        poster, say = self._tiles[pending.game].poster, self.say
        sheet.group(poster.title, box)
        sheet.show(Panel(theme.WELL, theme.BUTTON, 14), box)
        picture, room = box.inset(10).cut_left(76, 12)
        go, room = room.cut_right(160, 6)
        drop, room = room.cut_right(34, 6)
        sheet.show(poster.art, picture)
        title, detail = room.inset(0, -5).cut_top(24)
        sheet.text(poster.title, title, theme.NAME.sized(17))
        sheet.text(pending.text, detail, theme.SMALL.sized(14), lines=2)
        key, label = ("continue", pending.key), say("lobby.continue")
        sheet.button(key, go.inset(0, 3), label, pending.resume, icon="play", tone="primary")
        if pending.discard:
            key, label = ("discard", pending.key), say("lobby.discard")
            sheet.button(key, drop.fit(1), label, pending.discard, icon="cross", tone="quiet")
