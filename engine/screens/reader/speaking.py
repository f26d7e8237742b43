"""The window while a screen reader is listening."""

from typing import Any

import accesskit
import pygame

from engine.screens.match.race_aids import RaceAids
from engine.screens.shell import Shell
from engine.table.board_scene import BoardScene
from engine.table.narration.board import BoardNarrator
from engine.table.narration.table import TableNarrator
from engine.table.scene import TableScene
from engine.ui.input.commands import Command
from engine.ui.input.events import Input
from engine.ui.reader.adapter import Adapter
from engine.ui.reader.diction import Diction
from engine.ui.reader.narrator import Narrator
from engine.ui.reader.voice import Voice
from engine.ui.widgets.page import Page


class Speaking:
    def __init__(self, shell: Shell, adapter: Adapter) -> None:
        self._shell, self._adapter = shell, adapter
        self._diction = Diction(lambda: shell.library.phrases)
        self.voice = Voice(shell.director, self._diction, self._narrator_for)
        self.voice.greeting = self._diction.with_keys("greeting")
        self._placed: object = None

    def hears(self, event: Input) -> bool:
        if event is not Command.SPEAK_BY_FOCUS:
            return self.voice.hears(event)
        wanted = not self._shell.settings.speaks_by_focus
        self._shell.set(speaks_by_focus=wanted)
        self.voice.answer(self._diction.say("by_focus" if wanted else "by_announcement"))
        self.voice.announce(self._diction.say("heard"))
        return True

    def request(self, asked: Any) -> None:
        if asked.action in (accesskit.Action.FOCUS, accesskit.Action.CLICK):
            self.voice.request(asked.target, press=asked.action == accesskit.Action.CLICK)

    def follow(self, ms: int, *, changed: bool) -> None:
        window = self._shell.window
        self.voice.by_focus = self._shell.settings.speaks_by_focus
        if self.voice.follow(ms, changed=changed):
            self._adapter.send(self.voice.mirror.update(window.cache.scale))
        placed = pygame.Rect(window.native.position, window.native.size), window.native.focused
        if placed != self._placed:
            self._placed = placed
            self._adapter.place(placed[0], focused=placed[1])

    def _narrator_for(self, page: Page) -> Narrator:
        if isinstance(page, TableScene):
            for overlay in page.overlays:
                if isinstance(overlay, RaceAids):
                    overlay.offer()
            return TableNarrator(page, self._diction)
        if isinstance(page, BoardScene):
            return BoardNarrator(page, self._diction)
        return Narrator(page, self._diction)
