"""What passes the screen between humans who share it."""

from collections.abc import Callable
from functools import partial

from engine.core.rules import Seat
from engine.screens.shell import ABOVE_LOBBY, Screen, Shell
from engine.table.session import Session
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.dialog import card_panel
from engine.ui.widgets.looks import Backdrop, Glow, avatar
from engine.ui.widgets.sheet import Sheet


class Curtain(Screen):
    """Hides the whole table until the next player says that they alone are looking."""

    default = "admit"
    cuts = True

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self._session = session
        self._seat = session.seating.curtain or 0

    def compose(self, sheet: Sheet) -> None:
        area, name = self.director.area, self._session.setup.players[self._seat].name
        sheet.show(Backdrop(), area)
        face, room = Box.around(area.centre, 900, 520).cut_top(140, 22)
        sheet.show(Glow(theme.GOLD, 70), face.fit(1))
        sheet.show(avatar(self._seat), face.fit(1))
        title, room = room.cut_top(52, 6)
        sheet.text(self.say("curtain.pass", name=name), title, theme.TITLE.sized(42), "centre")
        text, room = room.cut_top(30, 22)
        sheet.text(
            self.say("curtain.look_away"), text, theme.BODY.sized(19).ink(theme.QUIET), "centre"
        )
        button, room = room.cut_top(56, 30)
        box, label = Box.around(button.centre, 380, button.h), self.say("curtain.ready")
        sheet.button(
            "admit", box, label, self._admit, tone="primary", hotkey="enter", show_key=True
        )
        for line, row in zip(self._session.log[-5:], room.rows(5), strict=False):
            sheet.text(line.text, row, theme.SMALL.sized(15), "centre")
        leave = area.inset(24).cut_top(42)[0].cut_left(200)[0]
        sheet.button("leave", leave, self.say("pause.leave"), self._leave, tone="quiet")

    def back(self) -> None:
        """Esc must not lift the curtain."""

    def _admit(self) -> None:
        self._session.seating.admit()
        self._session.catch_up()
        self.director.pop()

    def _leave(self) -> None:
        self.director.unwind(ABOVE_LOBBY)


class AnyoneRespond(Screen):
    """Put to every human that the window asks, whatever they hold, with all hands hidden."""

    covers = False
    veils = False
    cuts = True
    default = "nobody"

    def __init__(self, shell: Shell, session: Session, menu: Callable[[], None]) -> None:
        super().__init__(shell)
        self._session, self._menu = session, menu

    def compose(self, sheet: Sheet) -> None:
        session, area = self._session, self.director.area
        seats = session.seating.responders
        width = max(640, 56 + 190 * (len(seats) + 1))
        panel = Box.around((area.centre[0], area.bottom - 110), min(width, area.w - 40), 190)
        title, room = card_panel(sheet, panel).cut_top(36, 4)
        buttons, room = room.cut_bottom(48, 6)
        sheet.text(self.say("respond.title"), title, theme.TITLE.sized(28), "centre")
        if session.log:
            sheet.text(session.log[-1].text, room, theme.BODY.ink(theme.QUIET), "centre", lines=2)
        *boxes, last = buttons.columns(len(seats) + 1, 10)
        for number, (seat, box) in enumerate(zip(seats, boxes, strict=True), 1):
            label = self.say("respond.look", name=session.setup.players[seat].name)
            look = partial(self._answer, seat)
            sheet.button(("look", seat), box, label, look, hotkey=str(number), show_key=True)
        label, nobody = self.say("respond.nobody"), partial(self._answer, None)
        sheet.button("nobody", last, label, nobody, tone="primary", hotkey="space", show_key=True)

    def back(self) -> None:
        self.director.pop()
        self._menu()

    def _answer(self, seat: Seat | None) -> None:
        self._session.seating.respond(seat)
        self.director.pop()
