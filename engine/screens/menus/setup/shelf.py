"""The panel under the scene: the opponents, and a game's gallery on a tab beside them."""

from functools import partial
from typing import Final

from engine.catalogue.roster import Candidate
from engine.catalogue.setup import HUMAN
from engine.screens.menus.setup.arrangement import Arrangement
from engine.screens.menus.setup.exhibits import compose_tiles, pages_of
from engine.screens.menus.setup.inputs import Pager
from engine.screens.menus.setup.looks import Billing
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.scenes import Director
from engine.ui.theme import Style
from engine.ui.widgets.gallery import Gallery
from engine.ui.widgets.looks import Panel, Pill
from engine.ui.widgets.sheet import Control, Sheet

OPPONENT: Final = "opponent"  # with a kind, the key of a tile that can be dragged
_HEADING: Final = Style("title", 21, theme.CARD, 0.05, capitals=True)
_NARROWEST: Final = 200


class Shelf:
    def __init__(self, director: Director, table: Arrangement, gallery: Gallery | None) -> None:
        self._director, self._table, self.gallery = director, table, gallery
        self._showing_gallery = gallery is not None
        self._pager = Pager()
        self._followed = ""

    def turn(self, by: int) -> None:
        self._pager.turn(by)

    def look_of(self, one: Candidate, *, light: bool = False) -> Billing:
        return Billing(one.portrait, one.colour, *self._table.billing(one.kind), light)

    def compose(self, sheet: Sheet, box: Box) -> None:
        say = self._table.say
        sheet.panel(box)
        top, room = box.inset(10, 8).cut_top(34, 6)
        if self.gallery:
            tabs, top = top.cut_left(250, 14)
            self._compose_tabs(sheet, tabs)
        else:
            title, top = top.cut_left(126, 6)
            sheet.text(say("setup.opponents"), title.moved(6, 0), _HEADING)
        room = room.cut_bottom(2)[1]
        if self.gallery and self._showing_gallery:
            sheet.group(say("gallery.tab"), box)
            top = self._compose_gallery(sheet, top, room, self.gallery)
        else:
            sheet.group(say("setup.opponents"), box)
            top = self._compose_opponents(sheet, top, room)
        hint = say("gallery.hint" if self._showing_gallery else "setup.drag")
        sheet.text(hint, top, theme.SMALL.sized(14), lines=2)

    def _compose_tabs(self, sheet: Sheet, box: Box) -> None:
        sheet.show(Panel(theme.BAR, radius=9), box)
        for gallery, cell in zip((True, False), box.inset(2).columns(2), strict=True):
            label = self._table.say("gallery.tab" if gallery else "setup.opponents")
            if held := gallery == self._showing_gallery:
                sheet.show(Panel(theme.CARD, radius=7), cell)
            style = _HEADING.sized(19).ink(theme.INK if held else theme.QUIET)
            sheet.text(label, cell.inset(6, 0), style, "centre")
            key, press = (
                ("tab", "gallery" if gallery else "opponents"),
                partial(self._show, gallery),
            )
            sheet.control(Control(key, cell, label, press, radius=7, role="choice", chosen=held))

    def _show(self, gallery: bool) -> None:
        self._showing_gallery, self._pager, self._followed = gallery, Pager(), ""

    def _compose_arrows(self, sheet: Sheet, top: Box) -> Box:
        arrows, top = top.cut_right(82, 10)
        back, on = arrows.columns(2, 6)
        say = self._table.say
        sheet.button(
            ("page", -1), back, say("setup.fewer"), partial(self.turn, -1), icon="chevron-left"
        )
        sheet.button(("page", 1), on, say("setup.more"), partial(self.turn, 1), icon="chevron")
        return top

    def _compose_gallery(self, sheet: Sheet, top: Box, room: Box, gallery: Gallery) -> Box:
        pages = pages_of(gallery.tiles(), room)
        chosen = self._table.options[gallery.option]
        if chosen != self._followed:  # open at what is chosen, as after a map has been kept
            self._followed = chosen
            holding = (
                number
                for number, page in enumerate(pages)
                if any(getattr(tile, "value", None) == chosen for tile, _ in page)
            )
            self._pager.page = next(holding, self._pager.page)
        if len(pages) > 1:
            top = self._compose_arrows(sheet, top)
        if legend := gallery.legend():
            place, top = top.cut_right(300, 10)
            sheet.show(legend, place)
        compose_tiles(sheet, self._pager.shown(pages), gallery, self._table.say)
        return top

    def _compose_opponents(self, sheet: Sheet, top: Box, room: Box) -> Box:
        table = self._table
        most = max(int(room.w // _NARROWEST), 1)
        if len(table.roster) > most:
            top = self._compose_arrows(sheet, top)
        cells = room.columns(min(len(table.roster), most), 8)
        for one, cell in zip(self._pager.part(table.roster, most), cells, strict=False):
            look = self.look_of(one)
            sheet.show(look, cell)
            if one.kind != HUMAN and (seated := table.kinds.count(one.kind)):
                text, style = table.say("setup.count", n=seated), Style("black", 12, theme.INK)
                badge = Box(
                    cell.x + 3, cell.bottom - 23 if cell.w > cell.h * 1.5 else cell.y + 4, 84, 20
                )
                sheet.show(Pill(text, theme.CARD, style), badge)
            press = partial(self._seat, one.kind)
            sheet.control(Control((OPPONENT, one.kind), cell, look.name, press, value=look.note))
        return top

    def _seat(self, kind: str) -> None:
        table = self._table
        if (seat := table.chair_for(kind)) is not None:
            table.seat(kind, seat)
        else:
            key = "setup.one_mouse" if kind == HUMAN and table.game.race else "setup.no_chair"
            self._director.notify(table.say(key), 3500)
