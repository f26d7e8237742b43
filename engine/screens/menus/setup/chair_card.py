"""The card that opens from a chair: the name, who sits there, and whether they start."""

from collections.abc import Sequence
from functools import partial

from engine.core.rules import Seat
from engine.screens.menus.setup.arrangement import Arrangement
from engine.screens.menus.setup.rival_card import card_of
from engine.screens.scenery import portrait
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.scenes import Director
from engine.ui.widgets.dialog import card_panel
from engine.ui.widgets.page import Page
from engine.ui.widgets.sheet import Control, Sheet


class ChairCard(Page):
    covers = False
    default = "done"

    def __init__(self, director: Director, table: Arrangement, seat: Seat) -> None:
        super().__init__(director)
        self._table, self._seat = table, seat

    @property
    def _box(self) -> Box:
        return Box.around(self.director.area.centre, 1170, 530 if self._table.rivals else 400)

    def compose(self, sheet: Sheet) -> None:
        table, seat, say = self._table, self._seat, self._table.say
        top, room = card_panel(sheet, self._box).cut_top(92, 8)
        face, top = top.cut_left(92, 18)
        title, name = top.cut_top(42, 6)
        sheet.show(portrait(table.likenesses[seat]), face)
        sheet.heading(say("setup.chair", n=seat + 1), title, theme.TITLE.sized(28))
        if (kind := table.kinds[seat]) in table.rivals:
            sheet.text(table.describe(kind), name, theme.BODY.sized(18), lines=2)
        else:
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

    @property
    def popup_box(self) -> Box:
        return self._box

    def _compose_candidates(self, sheet: Sheet, room: Box) -> None:
        table = self._table
        if table.rivals:
            rivals, room = room.cut_top(150, 8)
            caption, room = room.cut_top(22, 4)
            self._compose_row(sheet, rivals, table.rivals)
            sheet.text(table.say("rivals.others"), caption, theme.CAPTION)
        self._compose_row(sheet, room, [one.kind for one in table.roster])

    def _compose_row(self, sheet: Sheet, row: Box, kinds: Sequence[str]) -> None:
        table, seat = self._table, self._seat
        for kind, box in zip(kinds, row.columns(len(kinds), 7, 240), strict=True):
            (name, note), held = table.billing(kind, seat), table.kinds[seat] == kind
            sheet.show(card_of(table, kind, seat, light=held), box)
            press = partial(table.seat, kind, seat)
            value = table.describe(kind) if kind in table.rivals else note
            key = ("kind", kind)
            sheet.control(Control(key, box, name, press, role="choice", value=value, chosen=held))

    def _empty(self) -> None:
        self._table.empty(self._seat)
        self.back()
