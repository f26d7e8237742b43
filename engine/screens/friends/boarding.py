"""The boarding pass, which shows a table's code and copies its invitation."""

from contextlib import suppress

import pygame

from engine.screens.friends.gathering import Gathering
from engine.screens.friends.looks import STUB, BoardingPass
from engine.screens.shell import Shell
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.widgets.looks import Shadow
from engine.ui.widgets.sheet import Sheet


def compose_pass(sheet: Sheet, box: Box, shell: Shell, gathering: Gathering) -> None:
    say, listener = shell.say, gathering.room.listener if gathering.room else None
    code, address = invitation = gathering.invitation
    if trouble := listener.trouble if listener else None:
        note = say(f"friends.trouble.{trouble}")
    elif listener and not listener.ready:
        note = say("friends.opening")
    elif address:
        note = say("friends.pass_note_far", invitation=invitation)
    else:
        note = say("friends.pass_note")

    def copy() -> None:
        with suppress(pygame.error):  # it can still be read off the pass
            pygame.scrap.put_text(str(invitation))
            shell.director.notify(say("friends.copied"), 3000, good=True)

    parts = (str(code.number), *code.words)
    sheet.show(Shadow(16, 10), box.moved(0, 5))
    sheet.show(BoardingPass(say("friends.pass"), parts, note, bool(trouble)), box)
    button = box.cut_right(STUB)[0].inset(20, 14).cut_bottom(40)[0]
    sheet.button("copy", button, say("friends.copy"), copy, icon="copy", hotkey=Command.COPY)
