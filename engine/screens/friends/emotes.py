"""The few things that a player can say, and how they appear."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from engine.net.packets import EMOTES, Emote
from engine.screens.friends.gathering import EMOTE_MS
from engine.screens.friends.looks import EmoteBubble, EmoteTile
from engine.screens.shell import Screen, Shell
from engine.storage.friends import Friends
from engine.table.bar import BAR_HEIGHT
from engine.table.scene import TableScene
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import clamp, ease_out
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.widgets.choosers import switch
from engine.ui.widgets.looks import Panel, Shadow
from engine.ui.widgets.sheet import Control, Sheet

_POP_MS: Final = 180


def compose_emotes(sheet: Sheet, box: Box, shell: Shell, send: Callable[[Emote], object]) -> None:
    sheet.group(shell.say("friends.say_it"), box)
    words, row = box.inset(12, 9).cut_left(84, 4)
    caption, keys = Box.around(words.centre, words.w, 38).rows(2)
    sheet.text(shell.say("friends.say_it"), caption, theme.CAPTION.ink(theme.CARD))
    sheet.text(shell.say("friends.emote_keys", n=len(EMOTES)), keys, theme.SMALL)
    for key, (emote, cell) in enumerate(zip(EMOTES, row.columns(len(EMOTES), 6), strict=True), 1):
        word = shell.say(f"friends.emote.{emote}")
        sheet.show(EmoteTile(emote, word), cell)
        sheet.control(Control(("emote", emote), cell, word, partial(send, emote), (str(key),)))


def compose_mute(sheet: Sheet, box: Box, shell: Shell) -> None:
    file = shell.store.record(Friends)
    muted = file.value.muted
    flip = partial(file.change, lambda friends: replace(friends, muted=not muted))
    state = shell.say("on" if muted else "off")
    switch(sheet, "mute", box, shell.say("friends.mute"), state, muted, flip)


def draw_emote(canvas: Canvas, bubble: EmoteBubble, age_ms: int, box: Box, *, still: bool) -> None:
    size = 1 if still else 0.4 + 0.6 * ease_out(clamp(age_ms / _POP_MS))
    canvas.put(bubble, box.scaled(size), alpha=clamp((EMOTE_MS - age_ms) / _POP_MS), painted=box)


class EmotePicker(Screen):
    """It hangs from the bar of a table."""

    covers = veils = False

    def __init__(self, shell: Shell, table: TableScene, send: Callable[[Emote], object]) -> None:
        super().__init__(shell)
        self._table, self._send = table, send

    def update(self, ms: int) -> bool:
        if self._table.client.status.outcome:
            self.back()
        return False

    @property
    def _box(self) -> Box:
        return Box(self.director.area.right - 672, BAR_HEIGHT + 4, 660, 118)

    def compose(self, sheet: Sheet) -> None:
        sheet.show(Shadow(14, 12), self._box.moved(0, 5))
        sheet.show(Panel(theme.PANEL, theme.LINE, 14), self._box)
        emotes, mute = self._box.cut_top(74)
        compose_emotes(sheet, emotes, self.shell, self._choose)
        compose_mute(sheet, mute.inset(18, 0).cut_top(34)[0].cut_right(300)[0], self.shell)
        sheet.hotkeys[Command.EMOTE] = self.back

    @property
    def popup_box(self) -> Box:
        return self._box

    def _choose(self, emote: Emote) -> None:
        self._send(emote)
        self.back()
