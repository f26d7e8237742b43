"""The column at the right, once there is company: the player's name, and how the table is run."""

from dataclasses import replace
from typing import Final

from engine.content.fields import clean
from engine.net.invitation import Address, InvitationError
from engine.net.packets import Company
from engine.net.room import NAME_LETTERS, Room
from engine.screens.friends.emotes import compose_mute
from engine.screens.friends.gathering import Gathering, own_name
from engine.screens.friends.looks import HEADING
from engine.screens.shell import Shell
from engine.storage.friends import Friends
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.choosers import segments, switch
from engine.ui.widgets.looks import Cover, Panel, Picture
from engine.ui.widgets.sheet import Sheet
from engine.ui.widgets.text_field import TextField

_CLOCKS: Final = (0, 30, 60, 120)
_LABEL: Final = Style("bold", 14)


class CustomsPanel:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._say, self._file = shell, shell.say, shell.store.record(Friends)
        self._gathering: Gathering | None = None
        self.show_name(own_name(shell))
        self._relay = TextField(self._file.value.relay, 200)

    def show_name(self, name: str) -> None:
        self.name = TextField(name, NAME_LETTERS, changed=self._rename)

    def compose(self, sheet: Sheet, box: Box, gathering: Gathering, company: Company) -> None:
        say, room, self._gathering = self._say, gathering.room, gathering
        sheet.panel(box)
        sheet.group(say("friends.customs"), box)
        title, rest = box.inset(8, 12).cut_top(34, 6)
        sheet.text(say("friends.customs"), title.inset(6, 0), HEADING)

        def well(height: float) -> Box:
            nonlocal rest
            part, rest = rest.cut_top(height, 6)
            sheet.show(Panel(theme.WELL, radius=10), part)
            return part.inset(10, 8)

        self.compose_name(sheet, well(80))
        compose_mute(sheet, well(48), self._shell)
        if not gathering.guest.edition.game.race:
            self._compose_clock(sheet, well(122 if room else 100), company, room)
        if gathering.guest.edition.game.has_windows:
            self._compose_asking(sheet, well(108), company, room)
        if room:
            self._compose_relay(sheet, well(136), room)
        elif not gathering.guest.edition.game.race:
            note, rest = rest.cut_top(36, 6)
            sheet.text(say("friends.hosts_choice"), note, theme.SMALL, "centre", lines=2)
        if rest.h > 200:
            picture = rest.cut_bottom(min(rest.h, 250))[0]
            sheet.show(Cover("friends/entry", 10, 0), picture)
            words = picture.inset(12, 8).cut_top(picture.h * 0.54)[1]
            sheet.text(say("friends.step.play.note"), words, _LABEL, "centre", lines=4)

    def compose_name(self, sheet: Sheet, box: Box) -> None:
        field, label = box.cut_bottom(40, 2)
        problem = self.name.problem
        style = _LABEL.ink(theme.WARNING) if problem else _LABEL
        sheet.text(self._say(problem or "friends.your_name"), label, style)
        sheet.field(
            "name",
            field,
            self._say("friends.name_example"),
            self.name,
            self._say("friends.your_name"),
        )

    def _compose_clock(self, sheet: Sheet, box: Box, company: Company, room: Room | None) -> None:
        say, seconds = self._say, company.customs.turn_seconds
        top, note = box.cut_top(58 if room else 32, 4)
        offered = sorted({*_CLOCKS, seconds})
        labels = [
            self._shell.library.phrases.duration(1000 * s) if s else say("off") for s in offered
        ]
        sheet.text(say("friends.clock_note"), note, theme.SMALL, lines=3)
        if room:

            def choose(index: int) -> None:
                room.customs = replace(room.customs, turn_seconds=offered[index])

            label, choices = top.cut_top(22, 2)
            sheet.text(say("friends.clock"), label, _LABEL)
            segments(sheet, "clock", choices, labels, offered.index(seconds), choose)
        else:
            self._compose_settled(sheet, top, say("friends.clock"), labels[offered.index(seconds)])

    def _compose_asking(self, sheet: Sheet, box: Box, company: Company, room: Room | None) -> None:
        say, on = self._say, company.customs.asks_always
        row, note = box.cut_top(32, 2)

        label, state = say("friends.ask_always"), say("on" if on else "off")
        if room:

            def flip() -> None:
                room.customs = replace(room.customs, asks_always=not on)

            switch(sheet, "ask", row, label, state, on, flip)
        else:
            self._compose_settled(sheet, row, label, state)
        sheet.text(say("friends.ask_always_note"), note, theme.SMALL, lines=4)

    def _compose_settled(self, sheet: Sheet, row: Box, label: str, value: str) -> None:
        """What only the host can change is shown with a lock, and is no control."""
        lock, row = row.cut_right(16, 8)
        state, words = row.cut_right(64, 4)
        sheet.text(label, words, theme.STRONG.sized(16))
        sheet.text(value, state, theme.STRONG.ink(theme.QUIET), "right")
        sheet.show(Picture("icons/lock", theme.QUIET), lock.fit(1))

    def _compose_relay(self, sheet: Sheet, box: Box, room: Room) -> None:
        say = self._say
        label, box = box.cut_top(22, 2)
        row, note = box.cut_top(40, 6)
        use, field = row.cut_right(56, 6)
        sheet.text(say("friends.relay"), label, _LABEL)
        sheet.field("relay", field, say("friends.no_relay"), self._relay, say("friends.relay"))
        sheet.button("use_relay", use, say("friends.use"), lambda: self.use_relay(room))
        sheet.text(say("friends.relay_note"), note, theme.SMALL, lines=3)

    def use_relay(self, room: Room) -> None:
        try:
            relay = Address.read(self._relay.text) if self._relay.text.strip() else None
        except InvitationError:
            self._shell.director.notify(self._say("friends.typed.address"))
            return
        self._file.change(lambda friends: replace(friends, relay=str(relay or "")))
        room.listener.use_relay(relay)

    def _rename(self, typed: str) -> None:
        name = clean(typed)
        self._file.change(lambda friends: replace(friends, name=name))
        if self._gathering:
            self._gathering.guest.rename(name)
