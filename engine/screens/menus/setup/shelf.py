"""The panel under the scene: the opponents, and a game's gallery on a tab beside them."""

from functools import partial
from typing import Final

from engine.catalogue.setup import HUMAN
from engine.screens.menus.setup.arrangement import Arrangement
from engine.screens.menus.setup.exhibits import compose_tiles, pages_of
from engine.screens.menus.setup.rival_card import KindChip, card_of
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.scenes import Director
from engine.ui.theme import Style
from engine.ui.widgets.choosers import Pager
from engine.ui.widgets.gallery import Gallery
from engine.ui.widgets.looks import Panel
from engine.ui.widgets.sheet import Control, Sheet

OPPONENT: Final = "opponent"  # with a kind, the key of a tile that can be dragged
_HEADING: Final = Style("title", 21, theme.CARD, 0.05, capitals=True)
_CHIP: Final = 98
_TALL: Final = 260  # from here the cards lie in two rows


class Shelf:
    def __init__(self, director: Director, table: Arrangement, gallery: Gallery | None) -> None:
        self._director, self._table, self.gallery = director, table, gallery
        self._showing_gallery = gallery is not None
        self._pager = Pager()
        self._followed = ""
        self.prints_habits = False

    def turn(self, by: int) -> None:
        self._pager.turn(by)

    def compose(self, sheet: Sheet, box: Box) -> None:
        say = self._table.say
        sheet.panel(box)
        top, room = box.inset(10, 8).cut_top(34, 6)
        if self.gallery:
            tabs, top = top.cut_left(220, 8)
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
        """The rivals' cards, under a chip for each level and for a human."""
        table = self._table
        others, rivals = [one.kind for one in table.roster], table.rivals
        kinds, self.prints_habits = rivals or others, room.h > _TALL
        rows = room.rows(1 + self.prints_habits, 7)
        cells = (cell for row in rows for cell in row.columns(-(-len(kinds) // len(rows)), 7))
        for kind, cell in zip(kinds, cells, strict=False):
            self._compose_tile(sheet, kind, card_of(table, kind), cell)
        if rivals:
            chips, top = top.cut_right((_CHIP + 5) * len(others), 8)
            for one, cell in zip(table.roster, chips.columns(len(others), 5), strict=True):
                count = table.kinds.count(one.kind) * (one.kind != HUMAN)
                chip = KindChip(one.portrait, table.billing(one.kind)[0], count)
                self._compose_tile(sheet, one.kind, chip, cell, cell.h / 2)
        return top

    def _compose_tile(
        self, sheet: Sheet, kind: str, look: Look, box: Box, radius: float = 10
    ) -> None:
        table = self._table
        sheet.show(look, box)
        name, press = table.billing(kind)[0], partial(self._seat, kind)
        control = Control((OPPONENT, kind), box, name, press, radius=radius)
        control.value, control.chosen = table.describe(kind), table.is_seated(kind)
        sheet.control(control)

    def _seat(self, kind: str) -> None:
        table = self._table
        if (seat := table.chair_for(kind)) is not None:
            table.seat(kind, seat)
        elif table.is_seated(kind):
            self._director.notify(table.say("rivals.already", name=table.billing(kind)[0]), 3500)
        else:
            key = "setup.one_mouse" if kind == HUMAN and table.game.race else "setup.no_chair"
            self._director.notify(table.say(key), 3500)
