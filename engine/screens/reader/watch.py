"""Waits for a screen reader, and from then on gives it every screen."""

from typing import TYPE_CHECKING

from engine.screens.shell import Shell
from engine.ui.input.events import Input
from engine.ui.reader.adapter import DISMISSED, WOKEN, Adapter

if TYPE_CHECKING:
    from engine.screens.reader.speaking import Speaking


class ReaderWatch:
    """Until one comes, a frame costs it one look at an empty queue."""

    def __init__(self, shell: Shell, adapter: Adapter) -> None:
        self.speaking: Speaking | None = None
        self._shell, self._adapter = shell, adapter

    def hears(self, event: Input) -> bool:
        return self.speaking is not None and self.speaking.hears(event)

    def follow(self, ms: int, *, changed: bool) -> None:
        while self._adapter.calls:
            call = self._adapter.calls.popleft()
            if call is WOKEN:
                from engine.screens.reader.speaking import Speaking

                self.speaking = Speaking(self._shell, self._adapter)
            elif call is DISMISSED:
                self.speaking = None
            elif self.speaking:
                self.speaking.request(call)
        if self.speaking:
            self.speaking.follow(ms, changed=changed)
