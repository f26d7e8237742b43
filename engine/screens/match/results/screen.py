"""The results screen: the poster, the story beside it, and the doors below."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from engine.screens.match.results.panels import compose_panels
from engine.screens.match.results.podium import CONFETTI, compose_poster
from engine.screens.match.results.telling import Telling
from engine.screens.shell import ABOVE_LOBBY, Screen, Shell
from engine.table.animation.flourishes import Burst
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.widgets.looks import Backdrop
from engine.ui.widgets.sheet import Sheet

_CONFETTI_MS: Final = 1500
_DEAF_MS: Final = 1200  # to Enter, which may still be hurrying the last moves
_ACTIONS_A_FRAME: Final = 320


class Door(NamedTuple):
    key: str
    icon: str
    press: Callable[[], object]
    label: str = ""  # if not `results.KEY`


class ResultsScreen(Screen):
    """The first door is the large one, and the others stand beside it in their order."""

    interrupts = True

    def __init__(
        self, shell: Shell, telling: Telling, doors: Sequence[Door], *, announce: bool
    ) -> None:
        super().__init__(shell)
        self.telling, self._doors = telling, doors
        self._confetti_ms = _CONFETTI_MS if telling.glad and announce else 0
        self._open_ms = 0
        self._poster = Box(0, 0, 0, 0)
        if announce:
            self.director.sounds.play(
                "victory" if telling.glad else "aside" if telling.drawn else "defeat"
            )

    def headline(self) -> str:
        return self.telling.headline()

    def compose(self, sheet: Sheet) -> None:
        area = self.director.area
        sheet.show(Backdrop(), area)
        room = Box.around(area.centre, min(area.w - 56, 1440), min(area.h - 40, 860))
        doors, room = room.cut_bottom(52, 14)
        self._poster, panels = room.cut_left(room.w * 0.455, 16)
        compose_poster(sheet, self._poster, self.telling)
        compose_panels(sheet, panels, self.telling)
        self._compose_doors(sheet, *doors.cut_left(self._poster.w, 16))

    def update(self, ms: int) -> bool:
        changed, self._confetti_ms = self._confetti_ms > 0, self._confetti_ms - ms
        self._open_ms += ms
        if self._open_ms >= _DEAF_MS:
            self.default = self._doors[0].key
        if not self.telling.ready:
            self.telling.read_on(_ACTIONS_A_FRAME)
            if self.telling.ready:
                self.arrange()
                return True
        return changed

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._confetti_ms > 0 and not self.director.reduced_motion:
            burst = Burst(self._poster.at(0.5, 0.3), CONFETTI, 460, 44)
            burst.draw(canvas, 1 - self._confetti_ms / _CONFETTI_MS)

    def _compose_doors(self, sheet: Sheet, left: Box, right: Box) -> None:
        first, *others = self._doors
        leave = partial(self.director.unwind, ABOVE_LOBBY)
        lobby = Door("lobby", "menu", partial(self.director.leave_scenes, leave))
        small = [lobby, Door("table", "cards", self.back), *reversed(others)]
        large, right = right.cut_right(right.w * (0.38 if len(small) > 4 else 0.62), 10)
        boxes = [*left.columns(3, 10), *right.columns(len(small) - 3, 10)]
        sheet.button(
            first.key, large, self._label(first), first.press, icon=first.icon, tone="primary"
        )
        for door, box in zip(small, boxes, strict=False):
            sheet.button(door.key, box, self._label(door), door.press, icon=door.icon)

    def _label(self, door: Door) -> str:
        return door.label or self.say(f"results.{door.key}")
