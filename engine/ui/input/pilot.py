"""What the window asks of whoever steers its scenes by controller."""

from engine.ui.draw.canvas import Canvas
from engine.ui.input.controller import PadEvent


class Pilot:
    """This one does nothing: the window's owner gives it a better."""

    def handle(self, event: PadEvent) -> None: ...

    def stand_down(self, *, for_pointer: bool) -> None:
        """The keyboard or the mouse has been used."""

    def follow(self) -> bool:
        """Before each input and each drawing. Gives whether there is anything new to draw."""
        return False

    def draw_ground(self, canvas: Canvas) -> None:
        """Under the scenes, in the window's footer."""

    def draw(self, canvas: Canvas) -> None: ...
