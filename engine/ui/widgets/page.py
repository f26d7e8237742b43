"""A scene that is made of a sheet, and works by pointer or by keyboard alone."""

from collections.abc import Hashable
from functools import partial

from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box, Point
from engine.ui.input import keymap, scheme
from engine.ui.input.commands import AnyCommand, Command, Shortcut
from engine.ui.input.events import (
    LEFT,
    Composing,
    Input,
    Interrupted,
    Pressed,
    Released,
    Typed,
    Wheeled,
)
from engine.ui.input.focus import FOCUS_MOVES, next_focus
from engine.ui.scenes import Director, Scene
from engine.ui.tree import Thing
from engine.ui.widgets.brackets import draw_brackets
from engine.ui.widgets.field_editor import FieldEditor
from engine.ui.widgets.looks import Panel
from engine.ui.widgets.sheet import Control, Sheet, Shown


class Page(Scene):
    """A subclass gives `compose`, which is called again whenever a control has been used."""

    default: Hashable = None  # the key of the control that is confirmed while none has the focus
    # Whether it comes up over a table, where `PROCEED` may still be meant for the game.
    interrupts = False

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self.sheet = Sheet()
        self.focus_key: Hashable = None
        self._pressed_key: Hashable = None
        self._editor = FieldEditor()
        self._saving_when_composed = False

    def compose(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def back(self) -> None:
        """What `Command.BACK` does."""
        self.director.pop()

    def wheel(self, notches: int) -> None:
        """For turning pages: 1 (up) or -1, once for a whole swipe or a separate notch."""

    def scroll(self, notches: float) -> None:
        """For moving in proportion: every turn of the wheel, and a touchpad's fractions."""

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

    @property
    def typing_in(self) -> Box | None:
        return control.box if (control := self.focused) and control.field else None

    @property
    def popup_box(self) -> Box | None:
        """If it has one, a press anywhere else goes back."""
        return None

    def handle(self, event: Input) -> None:
        if isinstance(event, Pressed) and (box := self.popup_box) and not box.contains(event.point):
            self.back()
            return
        edited = self.focused if self.typing_in else None
        match event:
            case Pressed(point, button) if button == LEFT:
                control = self.control_at(point)
                self._pressed_key = control.key if control else None
                self.focus_key = control.key if control and control.field else None
                if control and control.field and not (edited and edited.key == control.key):
                    self._editor.enter()
            case Released(point, button) if button == LEFT:
                control, pressed, self._pressed_key = (
                    self.control_at(point),
                    self._pressed_key,
                    None,
                )
                if control and control.key == pressed and not control.field:
                    self.activate(control)
            case Command() | Shortcut():
                if not self._edit(event):
                    self.obey(event)
            case Wheeled(notches, step):
                self.scroll(notches)
                if step:
                    self.wheel(step)
                self._rearrange()
            case Interrupted():
                self._pressed_key = None
        if edited and edited.field and edited.key != self.focus_key:
            edited.field.compose("")
            self._saving_when_composed = False
        if (control := self.focused) and control.field:
            self._editor.handle(event, control.field, control.box)
            if isinstance(event, Typed | Composing):
                self.arrange()
            if self._saving_when_composed and not control.field.composing:
                self._saving_when_composed = False
                self.obey(Command.SAVE)

    def obey(self, command: AnyCommand) -> None:
        """Any command that a text field with the focus has no use for."""
        focused, reaches = self.focused, partial(keymap.reaches, command)
        if command is Command.CONFIRM and focused:
            self.activate(focused)
        elif bound := [c for c in self.sheet.controls if any(map(reaches, c.hotkeys))]:
            self.activate(max(bound, key=lambda control: control.enabled))
        elif hotkey := next(filter(reaches, self.sheet.hotkeys), None):
            self.sheet.hotkeys[hotkey]()
            self._rearrange()
        elif command in (Command.CONFIRM, Command.PROCEED):
            stray = self.interrupts and command is Command.PROCEED
            if control := focused or (None if stray else self.find(self.default)):
                self.activate(control)
        elif command in FOCUS_MOVES:
            self._move_focus(command)
        elif command is Command.BACK:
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
                self._editor.draw(canvas, field, control.box, control.label, control is focused)
        if hovered and hovered.enabled and not hovered.plain and hovered.box != self.typing_in:
            sheen = "#00000038" if hovered.key == self._pressed_key else "#FFFFFF24"
            canvas.put(Panel(sheen, radius=hovered.radius), hovered.box)
        if focused and (scheme.now.pad or canvas.cache.high_contrast):
            draw_brackets(canvas, focused.box)
        elif focused and not focused.field and not focused.plain:
            ring = Panel(None, theme.HIGHLIGHT, focused.radius + 4, 2.5)
            canvas.put(ring, focused.box.inset(-4))

    def tree(self) -> Thing:
        root = Thing("screen" if self.covers else "dialog", "", self.director.area)
        root.children = self.things()
        for thing in root.walk():
            root.label = root.label or thing.label * (thing.role == "heading")
            thing.states += ("focused",) * (thing.key is not None and thing.key == self.focus_key)
        return root

    def things(self) -> list[Thing]:
        return self.sheet.things()

    def stops(self) -> list[Control]:
        """What the keyboard can act on, in no order."""
        return self.sheet.controls

    def focusable(self) -> list[Control]:
        """The stops that are in the tree, in its order."""
        stops = {control.key: control for control in self.stops()}
        return [stops[thing.key] for thing in self.tree().walk() if thing.key in stops]

    def _edit(self, command: AnyCommand) -> bool:
        """Whether a text field has the focus, and has used the command up."""
        if not ((focused := self.focused) and focused.field):
            return False
        # An input method may hand over its last letters only after the key that ended them.
        self._saving_when_composed = command is Command.SAVE and bool(focused.field.composing)
        if not focused.field.obey(command):
            if command is Command.CONFIRM:
                self._move_focus(Command.NEXT)
            elif command is Command.BACK:
                self.focus_key = None
            else:
                return keymap.is_typing(command)
        self.arrange()
        return True

    def _move_focus(self, move: AnyCommand) -> None:
        controls = self.focusable()
        current = next((control for control in controls if control.key == self.focus_key), None)
        control = next_focus(controls, current, move)
        self.focus_key = control.key if control else None
        if control and control.field:
            control.field.select_all()
        self.arrange()

    def _rearrange(self) -> None:
        if self in self.director.stack:
            self.arrange()
