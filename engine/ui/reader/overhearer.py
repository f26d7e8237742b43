"""What the window knows of a screen reader."""

from typing import Protocol

from engine.ui.input.events import Input


class Overhearer(Protocol):
    def hears(self, event: Input) -> bool:
        """Before the scenes do. Gives whether it has used the event up."""

    def follow(self, ms: int, *, changed: bool) -> None: ...
