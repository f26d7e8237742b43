"""What every tab of the settings is, and the two halves that each is laid out in."""

from abc import ABC, abstractmethod
from typing import ClassVar, Final

from engine.screens.menus.settings.looks import StageFrame
from engine.screens.shell import Screen
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input.events import Input
from engine.ui.widgets.sheet import Sheet

GAP: Final = 7
ROW_TITLE: Final = theme.STRONG.sized(18)
ROW_NOTE: Final = theme.SMALL.sized(13.5)


class Tab(ABC):
    """A new one needs a place in `TABS`, an icon, and its name as `settings.tab.KEY`."""

    key: ClassVar[str]
    icon: ClassVar[str]
    colour: ClassVar[str]

    def __init__(self, screen: Screen) -> None:
        self.screen, self.shell = screen, screen.shell

    def say(self, key: str, /, **facts: object) -> str:
        return self.shell.say(f"settings.{key}", **facts)

    def summary(self) -> str:
        """A few words under its name, on how things stand."""
        return self.say(f"summary.{self.key}")

    def compose(self, sheet: Sheet, room: Box) -> None:
        left, right = room.cut_left(room.w * 0.41, 13)
        self.compose_list(sheet, left)
        self.compose_frame(sheet, right)

    @abstractmethod
    def compose_list(self, sheet: Sheet, room: Box) -> None: ...

    @abstractmethod
    def compose_frame(self, sheet: Sheet, room: Box) -> None: ...

    def handle(self, event: Input) -> bool:
        """Gives whether it has used the event up."""
        return False

    def wheel(self, notches: int) -> None:  # noqa: B027
        """As a page's."""

    def update(self, ms: int) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:  # noqa: B027
        """What moves, over the sheet."""

    def frame(self, sheet: Sheet, room: Box, title: str, note: str, spare: float = 0) -> Box:
        """A cream frame round a dark stage, with `spare` room for buttons. Gives the stage."""
        sheet.group(title, room, note)
        sheet.show(StageFrame(title, note, self.colour, spare), room)
        return StageFrame.stage(room).inset(13, 12)


def corner(room: Box, width: float) -> Box:
    """The spare room in a frame's heading."""
    return room.inset(7, 8).cut_top(27)[0].cut_right(width)[0]
