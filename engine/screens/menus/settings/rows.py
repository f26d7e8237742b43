"""Sliders and switches, and a tab that is a list of them."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Final

from engine.screens.menus.settings.looks import SliderTrack, SwitchFace
from engine.screens.menus.settings.tab import GAP, ROW_NOTE, ROW_TITLE, Tab
from engine.screens.shell import Screen
from engine.storage.settings import Settings
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box, Point
from engine.ui.input.commands import Command
from engine.ui.input.events import LEFT, Input, Interrupted, Moved, Pressed, Released
from engine.ui.painter import Look
from engine.ui.widgets.looks import Cover, Panel
from engine.ui.widgets.sheet import Control, Sheet

_SLIDER_HEIGHT, _SWITCH_HEIGHT = 113, 67
_STEPS: Final[dict[object, int]] = {Command.LEFT: -1, Command.RIGHT: 1}


@dataclass(frozen=True)
class Row:
    """`name` is a field of `Settings`, and its words are `settings.NAME.label` and `.text`."""

    name: str
    note: str = ""  # in place of its usual text


@dataclass(frozen=True, kw_only=True)
class Slider(Row):
    stops: dict[Any, str]  # each value, in rising order, with its caption
    figure: str
    value: Any = None  # if what holds now may differ from the setting
    then: Callable[[], object] = lambda: None  # once it is set
    live: bool = True  # false where a change would move the slider from under the pointer


@dataclass(frozen=True, kw_only=True)
class Switch(Row):
    picture: Look | None = None
    aside: bool = False  # it stands under the frame, where the list has no room


class RowsTab(Tab):
    poster: ClassVar[str | None] = None  # fills what room the rows leave

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._sliders: dict[object, tuple[Slider, Box]] = {}  # each with its track
        self._held: str | None = None  # the slider that is being dragged
        self._held_at = 0

    @abstractmethod
    def rows(self) -> Sequence[Slider | Switch]: ...

    def percent(self, name: str) -> str:
        return self.shell.library.phrases.percent(getattr(self.shell.settings, name) / 100)

    def compose_aside(self, sheet: Sheet, room: Box) -> Box:
        """The switches that stand aside, along the foot of the room. Gives what is left."""
        switches = [row for row in self.rows() if isinstance(row, Switch) and row.aside]
        foot, room = room.cut_bottom(_SWITCH_HEIGHT + 16, GAP)
        for switch, box in zip(switches, foot.columns(len(switches), GAP), strict=True):
            sheet.show(Panel(theme.WELL, radius=10), box)
            self._compose_switch(sheet, box, switch)
        return room

    def compose_list(self, sheet: Sheet, room: Box) -> None:
        rows = [row for row in self.rows() if not (isinstance(row, Switch) and row.aside)]
        self._sliders = {}
        footer, room = room.cut_bottom(34, GAP)
        heights = [_SLIDER_HEIGHT if isinstance(row, Slider) else _SWITCH_HEIGHT for row in rows]
        stretch = min((room.h - GAP * (len(rows) - 1)) / sum(heights), 1.2 if self.poster else 1.8)
        for row, height in zip(rows, heights, strict=True):
            box, room = room.cut_top(height * stretch, GAP)
            sheet.show(Panel(theme.WELL, radius=10), box)
            if isinstance(row, Slider):
                self._compose_slider(sheet, box, row)
            else:
                self._compose_switch(sheet, box, row)
        if self.poster and room.h > _SWITCH_HEIGHT:
            sheet.show(Cover(self.poster, 10, 0.15), room)
        reset, note = footer.cut_left(160, 12)
        sheet.button("reset", reset, self.say("reset"), self._reset, icon="undo")
        sheet.text(self.say("in_pause_menu"), note.inset(3, 0), ROW_NOTE, "right")

    def handle(self, event: Input) -> bool:
        screen, held = self.screen, self._sliders.get(self._held)
        match event:
            case Pressed(point, button) if button == LEFT:
                for slider, track in self._sliders.values():
                    if track.inset(-16, -8).contains(point):
                        self._held, self._held_at, screen.focus_key = slider.name, -1, None
                        self._drag(slider, track, point)
                        return True
                control = screen.control_at(point)
                return control is not None and control.key in self._sliders
            case Moved(point) if held:
                self._drag(*held, point)
                return True
            case Released(_, button) if held and button == LEFT:
                self._held = None
                if not held[0].live:
                    self._slide(held[0], self._held_at)
                return True
            case Interrupted():
                self._held = None
            case Command() if event in _STEPS and screen.focus_key in self._sliders:
                slider = self._sliders[screen.focus_key][0]
                self._slide(slider, self._index(slider) + _STEPS[event])
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        screen = self.screen
        lit = screen.find(self._held) if self._held else screen.focused or screen.hovered
        if lit and lit.plain:
            canvas.put(Panel(None, theme.MINT, 10, 2), lit.box)

    def _compose_slider(self, sheet: Sheet, box: Box, slider: Slider) -> None:
        track, top = box.inset(16, 9).cut_bottom(42, 2)
        figure, words = top.cut_right(128 if len(slider.figure) > 5 else 70, 6)
        label = self._compose_words(sheet, words, slider)
        sheet.text(slider.figure, figure.cut_top(44)[0], theme.FIGURE.sized(27), "right")
        at = self._held_at if self._held == slider.name else self._index(slider)
        sheet.show(SliderTrack(tuple(slider.stops.values()), at), track)
        self._sliders[slider.name] = (slider, track)
        press = partial(self._slide, slider, (at + 1) % len(slider.stops))
        control = Control(slider.name, box, label, press, plain=True, role="slider")
        control.value = slider.figure
        sheet.control(control)

    def _compose_switch(self, sheet: Sheet, box: Box, switch: Switch) -> None:
        on = getattr(self.shell.settings, switch.name)
        face, words = box.inset(16, 9).cut_right(84, 10)
        if switch.picture:
            picture, words = words.cut_right(112, 8)
            sheet.show(switch.picture, Box.around(picture.centre, picture.w, 50))
        label = self._compose_words(sheet, words, switch)
        state = self.shell.say("on" if on else "off")
        sheet.show(SwitchFace(on, state), Box.around(face.centre, face.w, 28))
        press = partial(self.shell.set, **{switch.name: not on})
        sheet.control(
            Control(switch.name, box, label, press, plain=True, role="switch", value=state)
        )

    def _compose_words(self, sheet: Sheet, room: Box, row: Row) -> str:
        title, note = room.cut_top(min(28, room.h * 0.5))
        label = self.say(f"{row.name}.label")
        sheet.text(label, title, ROW_TITLE)
        sheet.text(row.note or self.say(f"{row.name}.text"), note, ROW_NOTE, lines=2, top=True)
        return label

    def _index(self, slider: Slider) -> int:
        """A value between two stops, as a file may hold, shows at the lower one."""
        value = getattr(self.shell.settings, slider.name) if slider.value is None else slider.value
        return max(sum(stop <= value for stop in slider.stops) - 1, 0)

    def _drag(self, slider: Slider, track: Box, point: Point) -> None:
        stops = SliderTrack.stops(track, len(slider.stops))
        nearest = min(range(len(stops)), key=lambda index: abs(stops[index][0] - point[0]))
        if nearest != self._held_at:
            self._held_at = nearest
            if slider.live:
                self._slide(slider, nearest)

    def _slide(self, slider: Slider, index: int) -> None:
        if 0 <= index < len(slider.stops):
            self.shell.set(**{slider.name: list(slider.stops)[index]})
            self.shell.director.sounds.play("click")
            slider.then()

    def _reset(self) -> None:
        rows, usual = self.rows(), Settings()
        self.shell.set(**{row.name: getattr(usual, row.name) for row in rows})
        for row in rows:
            if isinstance(row, Slider):
                row.then()
