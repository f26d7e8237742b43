"""The About tab: the version, and whose work the program is built on."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Final

from engine.content.fields import clean
from engine.screens.menus.settings.licence import LicencePage
from engine.screens.menus.settings.tab import GAP, ROW_NOTE, Tab, corner
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Cover, Panel, Picture
from engine.ui.widgets.sheet import Control, Sheet
from engine.version import VERSION

if TYPE_CHECKING:
    from engine.content.credits import Credit

_COLUMNS, _ROWS = 3, 6
_PAGEFUL: Final = _COLUMNS * _ROWS
_STEPPER: Final = 150


class AboutTab(Tab):
    key, icon, colour = "about", "info", "#D0407E"
    _page = 0

    @cached_property
    def credits(self) -> "list[Credit]":
        from engine.content.credits import credits  # too slow to load for the lobby

        return credits()

    @property
    def _pages(self) -> int:
        return -(-len(self.credits) // _PAGEFUL)

    def wheel(self, notches: int) -> None:
        self._turn(-notches)

    def compose_list(self, sheet: Sheet, room: Box) -> None:
        say, games = self.shell.say, self.shell.library.games
        folder, box = room.cut_bottom(76, GAP)
        sheet.show(Panel(theme.WELL, radius=10), box)
        shelf, words = box.inset(18).cut_bottom(box.h * 0.28, 14)
        version, words = words.cut_bottom(24)
        motto, words = words.cut_bottom(26)
        name, mark = words.cut_bottom(54, 4)
        sheet.show(Picture("brand/mark"), mark)
        sheet.text(say("app"), name, Style("title", 42, spacing=0.07).in_capitals(), "centre")
        sheet.text(say("lobby.motto"), motto, theme.BODY, "centre")
        sheet.text(self.say("version", version=VERSION), version, ROW_NOTE, "centre")
        for game, cell in zip(games, shelf.columns(len(games), 8), strict=True):
            sheet.show(Cover(f"posters/{game.id}", 7), cell)
        sheet.show(Panel(theme.WELL, radius=10), folder)
        title, path = folder.inset(16, 10).cut_top(24)
        sheet.text(self.say("home"), title, theme.STRONG)
        sheet.text(clean(str(self.shell.home)), path, ROW_NOTE, lines=2, top=True)

    def compose_frame(self, sheet: Sheet, room: Box) -> None:
        title, note = self.say("credits.title"), self.say("credits.text")
        stage = self.frame(sheet, room, title, note, _STEPPER)
        label = self.say("mods.page", page=self._page + 1, pages=self._pages)
        sheet.stepper("page", corner(room, _STEPPER - 6), label, self._turn)
        foot, stage = stage.cut_bottom(20, 6)
        sheet.text(self.say("credits.choose"), foot, ROW_NOTE, "centre")
        cells = [cell for row in stage.rows(_ROWS, 8) for cell in row.columns(_COLUMNS, 8)]
        for credit, cell in zip(self.credits[self._page * _PAGEFUL :], cells, strict=False):
            sheet.show(Panel(theme.WELL, theme.BUTTON), cell)
            name, terms = Box.around(cell.centre, cell.w - 12, 66).moved(0, 4).cut_top(30)
            sheet.text(credit.name, name, theme.FIGURE.sized(20), "centre")
            sheet.text(credit.licence, terms, ROW_NOTE, "centre", lines=2, top=True)
            licence = self.say("credits.licence", licence=credit.licence)
            press = partial(self._read, credit)
            sheet.control(Control(("credit", credit.name), cell, credit.name, press, value=licence))

    def _turn(self, by: int) -> None:
        self._page = max(0, min(self._page + by, self._pages - 1))

    def _read(self, credit: "Credit") -> None:
        self.shell.director.push(LicencePage(self.shell, credit))
