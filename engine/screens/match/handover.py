"""What passes the screen between humans who share it."""

from functools import partial
from typing import Final

from engine.catalogue.words import Prompt
from engine.core.rules import Seat
from engine.host.client import Client
from engine.host.messages import Admit, Gather, Respond
from engine.screens.shell import ABOVE_LOBBY, Screen, Shell
from engine.table.board import Board
from engine.table.furniture import avatar
from engine.table.overlay import Overlay
from engine.table.scene import TableScene
from engine.table.table import Cue
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.widgets.dialog import Answer, Dialog, card_panel
from engine.ui.widgets.looks import Backdrop, Glow
from engine.ui.widgets.sheet import Sheet

UNDO_GRACE_MS: Final = 3000


class Handover(Overlay):
    def __init__(self, shell: Shell, scene: TableScene) -> None:
        self._shell, self._scene, self._client = shell, scene, scene.client

    @property
    def lingers(self) -> bool:
        """The curtain waits while the last move can be taken back, unless it is hurried."""
        pacer = self._scene.pacer
        return self._may_undo and pacer.waited_ms < UNDO_GRACE_MS and not pacer.hurrying

    def prompt(self, usual: Prompt, board: Board) -> Prompt:
        status, words = self._client.status, self._client.words
        if not self._may_undo:
            return usual
        return Prompt(status.viewer, words.say("curtain.soon"), words.say("curtain.done"))

    @property
    def _may_undo(self) -> bool:
        client, status = self._client, self._client.status
        others = any(seat in client.humans for seat in status.awaited if seat != status.viewer)
        curtained = others and client.edition.game.has_secrets and not status.window
        return curtained and status.may_undo and not status.to_move and not client.frames

    def update(self, ms: int) -> bool:
        shell, scene, status = self._shell, self._scene, self._client.status
        if status.curtain is not None:
            shell.director.push(Curtain(shell, self._client))
        elif status.responders:
            shell.director.push(AnyoneRespond(shell, scene))
        return False

    def cued(self, cue: Cue) -> None:
        if cue.gathers and len(self._client.humans) > 1:
            self._client.send(Gather())
            say, director = self._client.words.say, self._shell.director
            answers = [Answer(say("curtain.go_on"), tone="primary")]
            director.push(Dialog(director, say("curtain.gather"), [say("curtain.all_in")], answers))


class Curtain(Screen):
    """Hides the whole table until the next player says that they alone are looking."""

    default = "admit"
    cuts = True

    def __init__(self, shell: Shell, client: Client) -> None:
        super().__init__(shell)
        self._client = client
        self._seat = client.status.curtain or 0

    def compose(self, sheet: Sheet) -> None:
        area, name = self.director.area, self._client.words.names[self._seat]
        sheet.show(Backdrop(), area)
        face, room = Box.around(area.centre, 900, 520).cut_top(140, 22)
        sheet.show(Glow(theme.GOLD, 70), face.fit(1))
        sheet.show(avatar(self._client.words, self._seat), face.fit(1))
        title, room = room.cut_top(52, 6)
        sheet.heading(self.say("curtain.pass", name=name), title, theme.TITLE.sized(42), "centre")
        text, room = room.cut_top(30, 22)
        sheet.text(
            self.say("curtain.look_away"), text, theme.BODY.sized(19).ink(theme.QUIET), "centre"
        )
        button, room = room.cut_top(56, 30)
        box, label = Box.around(button.centre, 380, button.h), self.say("curtain.ready")
        sheet.button(
            "admit", box, label, self._admit, tone="primary", hotkey=Command.CONFIRM, show_key=True
        )
        for line, row in zip(self._client.log[-5:], room.rows(5), strict=False):
            sheet.text(line.text, row, theme.SMALL.sized(15), "centre")
        leave = area.inset(24).cut_top(42)[0].cut_left(200)[0]
        sheet.button("leave", leave, self.say("pause.leave"), self._leave, tone="quiet")

    def back(self) -> None:
        """Esc must not lift the curtain."""

    def _admit(self) -> None:
        self._client.send(Admit())
        self._client.catch_up()
        self.director.pop()

    def _leave(self) -> None:
        self.director.unwind(ABOVE_LOBBY)


class AnyoneRespond(Screen):
    """Put to every human that the window asks, whatever they hold, with all hands hidden.

    Neither Enter nor Space answers it: somebody has just been pressing them.
    """

    covers = False
    veils = False
    cuts = True

    def __init__(self, shell: Shell, scene: TableScene) -> None:
        super().__init__(shell)
        self._table, self._client = scene, scene.client

    def compose(self, sheet: Sheet) -> None:
        client, area = self._client, self.director.area
        seats = client.status.responders
        width = max(640, 56 + 190 * (len(seats) + 1))
        # The near hand lies face down, so over it the question hides nothing.
        hand = self._table.board.box_of(f"hand:{self._table.table.at.near}")
        middle = hand.centre if hand else (area.centre[0], area.bottom - 110)
        panel = Box.around(middle, min(width, area.w - 40), 190).kept_in(area.inset(12))
        title, room = card_panel(sheet, panel).cut_top(36, 4)
        buttons, room = room.cut_bottom(48, 6)
        sheet.heading(self.say("respond.title"), title, theme.TITLE.sized(28), "centre")
        # Not the log's last line, since the end of a turn leaves none.
        what = client.words.prompt(client.view).text
        sheet.text(what, room, theme.BODY.ink(theme.QUIET), "centre", lines=2)
        *boxes, last = buttons.columns(len(seats) + 1, 10)
        for number, (seat, box) in enumerate(zip(seats, boxes, strict=True), 1):
            label = self.say("respond.look", name=client.words.names[seat])
            look = partial(self._answer, seat)
            sheet.button(("look", seat), box, label, look, hotkey=str(number), show_key=True)
        label, nobody = self.say("respond.nobody"), partial(self._answer, None)
        sheet.button(
            "nobody", last, label, nobody, tone="primary", hotkey=Command.DECLINE, show_key=True
        )

    def back(self) -> None:
        self.director.pop()
        self._table.back()

    def _answer(self, seat: Seat | None) -> None:
        self._client.send(Respond(seat))
        self.director.pop()
