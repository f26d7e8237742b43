"""A scene that is made of a sheet, and works by pointer or by keyboard alone."""

from collections.abc import Hashable

from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Point
from engine.ui.input.events import (
    LEFT,
    Input,
    Interrupted,
    Key,
    Moved,
    Pressed,
    Released,
    Typed,
    Wheeled,
)
from engine.ui.input.focus import ARROWS, next_focus
from engine.ui.scenes import Director, Scene
from engine.ui.widgets.looks import Panel
from engine.ui.widgets.sheet import Control, Sheet, Shown
from engine.ui.widgets.text_field import FieldFace


class Page(Scene):
    """A subclass gives `compose`, which is called again whenever a control has been used."""

    default: Hashable = None  # the key of the control that Enter presses while none has the focus

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self.sheet = Sheet()
        self.focus_key: Hashable = None
        self._pressed_key: Hashable = None

    def compose(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def back(self) -> None:
        """Esc was pressed."""
        self.director.pop()

    def wheel(self, notches: int) -> None: ...

    def arrange(self) -> None:
        self.sheet = Sheet()
        self.compose(self.sheet)

    def resume(self) -> None:
        self.arrange()

    def find(self, key: Hashable) -> Control | None:
        return next((control for control in self.sheet.controls if control.key == key), None)

    def control_at(self, point: Point) -> Control | None:
        under = (c for c in reversed(self.sheet.controls) if c.pointer and c.box.contains(point))
        return next(under, None)

    @property
    def focused(self) -> Control | None:
        return None if self.focus_key is None else self.find(self.focus_key)

    @property
    def hovered(self) -> Control | None:
        return self.control_at(self.director.pointer) if self.director.top is self else None

    def handle(self, event: Input) -> None:
        match event:
            case Pressed(point, button) if button == LEFT:
                control = self.control_at(point)
                self._pressed_key = control.key if control else None
                self.focus_key = control.key if control and control.field else None
            case Released(point, button) if button == LEFT:
                control, pressed, self._pressed_key = (
                    self.control_at(point),
                    self._pressed_key,
                    None,
                )
                if control and control.key == pressed:
                    self.activate(control)
            case Key(name):
                self.key(name)
            case Typed(text) if (control := self.focused) and control.field:
                control.field.type(text)
                self.arrange()
            case Wheeled(notches):
                self.wheel(notches)
                self._rearrange()
            case Interrupted():
                self._pressed_key = None
            case Moved():
                pass

    def key(self, name: str) -> None:
        focused = self.focused
        if focused and focused.field and name not in (*ARROWS, "tab", "shift+tab"):
            if name == "backspace":
                focused.field.erase()
            elif name == "enter":
                self._move_focus("tab")
            elif name == "escape":
                self.focus_key = None
            self.arrange()
        elif name == "enter" and focused:
            self.activate(focused)
        elif bound := [control for control in self.sheet.controls if name in control.hotkeys]:
            self.activate(max(bound, key=lambda control: control.enabled))
        elif name in self.sheet.hotkeys:
            self.sheet.hotkeys[name]()
            self._rearrange()
        elif name in ("enter", "space") and (control := focused or self.find(self.default)):
            self.activate(control)
        elif name in (*ARROWS, "tab", "shift+tab"):
            self._move_focus(name)
        elif name == "escape":
            self.back()

    def activate(self, control: Control) -> None:
        if control.enabled and control.pointer:
            self.director.sounds.play("click")
        control.press()
        self._rearrange()

    def draw(self, canvas: Canvas) -> None:
        for item in self.sheet.items:
            if isinstance(item, Shown):
                canvas.put(item.look, item.box)
        self.draw_controls(canvas)

    def draw_controls(self, canvas: Canvas) -> None:
        focused, hovered = self.focused, self.hovered
        for control in self.sheet.controls:
            if field := control.field:
                face = FieldFace(field.text, control.label, control is focused, field.selected)
                canvas.put(face, control.box)
        if hovered and hovered.enabled and not hovered.plain:
            sheen = "#00000038" if hovered.key == self._pressed_key else "#FFFFFF24"
            canvas.put(Panel(sheen, radius=hovered.radius), hovered.box)
        if focused and not focused.field and not focused.plain:
            ring = Panel(None, theme.HIGHLIGHT, focused.radius + 4, 2.5)
            canvas.put(ring, focused.box.inset(-4))

    def focusable(self) -> list[Control]:
        return self.sheet.controls

    def _move_focus(self, name: str) -> None:
        controls = self.focusable()
        current = next((control for control in controls if control.key == self.focus_key), None)
        control = next_focus(controls, current, name)
        self.focus_key = control.key if control else None
        if control and control.field:
            control.field.select_all()
        self.arrange()

    def _rearrange(self) -> None:
        if self in self.director.stack:
            self.arrange()
