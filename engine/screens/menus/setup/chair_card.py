"""The card that opens from a chair: the name, who sits there, and whether they start."""

from functools import partial
from typing import Final

from engine.core.rules import Seat
from engine.screens.menus.setup.arrangement import Arrangement
from engine.screens.menus.setup.inputs import Pager
from engine.screens.menus.setup.looks import Billing
from engine.screens.scenery import portrait
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input.events import Input, Pressed
from engine.ui.scenes import Director
from engine.ui.widgets.dialog import card_panel
from engine.ui.widgets.page import Page
from engine.ui.widgets.sheet import Control, Sheet

_MOST_SHOWN: Final = 4


class ChairCard(Page):
    covers = False
    default = "done"

    def __init__(self, director: Director, table: Arrangement, seat: Seat) -> None:
        super().__init__(director)
        self._table, self._seat, self._pager = table, seat, Pager()

    @property
    def _box(self) -> Box:
        return Box.around(self.director.area.centre, 700, 430)

    def compose(self, sheet: Sheet) -> None:
        table, seat, say = self._table, self._seat, self._table.say
        top, room = card_panel(sheet, self._box).cut_top(92, 8)
        face, top = top.cut_left(92, 18)
        title, name = top.cut_top(42, 6)
        sheet.show(portrait(seat), face)
        sheet.heading(say("setup.chair", n=seat + 1), title, theme.TITLE.sized(28))
        caption, name = name.cut_left(76, 6)
        sheet.text(say("setup.name"), caption, theme.BODY.ink(theme.QUIET))
        sheet.field("name", name, table.placeholder(seat), table.names[seat])
        trouble, room = room.cut_top(24, 6)
        if problem := table.names[seat].problem:
            sheet.text(say(problem), trouble, theme.STRONG.ink(theme.WARNING), "right")
        buttons, room = room.cut_bottom(46, 18)
        self._compose_candidates(sheet, room)
        done, buttons = buttons.cut_right(150, 10)
        first, empty = buttons.columns(2, 10)
        if table.game.has_first:
            starts = table.first == seat
            sheet.button(
                "first",
                first,
                say("setup.plays_first"),
                partial(setattr, table, "first", seat),
                icon="check" if starts else "play",
                tone="chosen" if starts else "plain",
            )
        if table.may_empty:
            box = empty if table.game.has_first else first
            sheet.button("empty", box, say("setup.empty"), self._empty, icon="cross")
        sheet.button("done", done, say("setup.done"), self.back, tone="primary")

    def handle(self, event: Input) -> None:
        if isinstance(event, Pressed) and not self._box.contains(event.point):
            self.back()
        else:
            super().handle(event)

    def _compose_candidates(self, sheet: Sheet, room: Box) -> None:
        table, seat = self._table, self._seat
        if len(table.roster) > _MOST_SHOWN:
            more, room = room.cut_right(40, 8)
            sheet.button("more", more, table.say("setup.more"), self._pager.turn, icon="chevron")
        shown = self._pager.part(table.roster, _MOST_SHOWN)
        for one, box in zip(shown, room.columns(_MOST_SHOWN, 10), strict=False):
            (name, note), held = table.billing(one.kind, seat), table.kinds[seat] == one.kind
            sheet.show(Billing(one.portrait, one.colour, name, note, light=held), box)
            press = partial(table.seat, one.kind, seat)
            key = ("kind", one.kind)
            sheet.control(Control(key, box, name, press, role="choice", value=note, chosen=held))

    def _empty(self) -> None:
        self._table.empty(self._seat)
        self.back()
