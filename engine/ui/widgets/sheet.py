"""A screen as data: what is shown where, and what can be pressed."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input import keymap
from engine.ui.input.commands import Hotkey
from engine.ui.painter import Align, Look
from engine.ui.theme import Style
from engine.ui.tree import Role, Thing, nest, states
from engine.ui.widgets.looks import ButtonFace, Label, Panel, Tone
from engine.ui.widgets.text_field import TextField


class Shown(NamedTuple):
    look: Look
    box: Box


@dataclass(slots=True, eq=False)
class Control:
    """Anything that the pointer or the keyboard can act on. Its `key` outlives a new layout."""

    key: Hashable
    box: Box
    label: str
    press: Callable[[], object]
    hotkeys: tuple[Hotkey, ...] = ()
    enabled: bool = True  # a disabled control is still pressed, so that it can say why not
    radius: float = 10
    pointer: bool = True  # false where the pointer is dealt with otherwise, as on a card
    plain: bool = False  # the scene shows hover and focus in its own way
    field: TextField | None = None
    role: Role = "button"
    value: str = ""
    chosen: bool = False
    name: str = ""  # in the tree, if not its label

    def thing(self) -> Thing:
        value = self.field.text if self.field else self.value
        now = states(disabled=not self.enabled, chosen=self.chosen)
        return Thing(self.role, self.name or self.label, self.box, value, now, self.key)


class Grouping(NamedTuple):
    role: Role
    label: str
    box: Box
    value: str


class Sheet:
    def __init__(self) -> None:
        self.items: list[object] = []  # back to front
        self.controls: list[Control] = []
        self.hotkeys: dict[Hotkey, Callable[[], object]] = {}

    def show(self, look: Look, box: Box) -> None:
        self.items.append(Shown(look, box))

    def panel(self, box: Box, fill: str = theme.PANEL, line: str | None = theme.BUTTON) -> None:
        self.show(Panel(fill, line), box)

    def text(
        self,
        text: str,
        box: Box,
        style: Style = theme.BODY,
        align: Align = "left",
        *,
        lines: int = 1,
        top: bool = False,
    ) -> None:
        self.show(Label(text, style, align, lines, top), box)

    def heading(
        self, text: str, box: Box, style: Style = theme.TITLE, align: Align = "left"
    ) -> None:
        """The first one names the screen."""
        self.show(Label(text, style, align, role="heading"), box)

    def group(self, label: str, box: Box, value: str = "", role: Role = "group") -> None:
        """For the tree alone: names what lies in the box, or what a picture there shows."""
        self.items.append(Grouping(role, label, box, value))

    def control(self, control: Control) -> None:
        self.controls.append(control)
        self.items.append(control)

    def button(
        self,
        key: Hashable,
        box: Box,
        label: str,
        press: Callable[[], object],
        *,
        icon: str | None = None,
        tone: Tone = "plain",
        hotkey: Hotkey | None = None,
        show_key: bool = False,
        enabled: bool = True,
        refused: Callable[[], object] = lambda: None,
        size: float = 0,
    ) -> None:
        """One that is too narrow for words shows its icon alone."""
        text = "" if icon and box.w < box.h * 1.5 else label
        cap = keymap.cap(hotkey) if hotkey and show_key else None
        self.show(ButtonFace(text, icon, cap, tone, enabled, size), box)
        hotkeys = (hotkey,) if hotkey else ()
        control = Control(key, box, label, press if enabled else refused, hotkeys, enabled)
        control.chosen = tone == "chosen"
        self.control(control)

    def choices(
        self,
        key: str,
        box: Box,
        labels: Sequence[str],
        chosen: int | None,
        choose: Callable[[int], object],
    ) -> None:
        """A row of buttons, of which one is chosen; a tick says which, besides the colour."""
        for index, cell in enumerate(box.columns(len(labels), 6)):
            tone: Tone = "chosen" if index == chosen else "quiet"
            icon = "check" if index == chosen and cell.w > 96 else None
            press = partial(choose, index)
            self.button((key, index), cell, labels[index], press, tone=tone, icon=icon)
            self.controls[-1].role = "choice"

    def stepper(self, key: str, box: Box, label: str, step: Callable[[int], object]) -> None:
        """One value of many, with an arrow on each side."""
        back, rest = box.cut_left(min(box.h, 34))
        on, middle = rest.cut_right(back.w)
        self.show(Panel(theme.WELL, radius=10), box)
        self.text(label, middle.inset(4, 0), theme.STRONG, "centre")
        self.button((key, -1), back, label, lambda: step(-1), icon="chevron-left")
        self.button((key, 1), on, label, lambda: step(1), icon="chevron")
        self.controls[-2].role, self.controls[-1].role = "previous", "next"

    def field(self, key: Hashable, box: Box, label: str, field: TextField, name: str = "") -> None:
        """`label` shows while it is empty. If that is only an example, the tree needs a `name`."""
        control = Control(key, box, label, field.select_all, field=field, role="field", name=name)
        self.control(control)

    def things(self) -> list[Thing]:
        """The outermost things, each with what lies in it."""
        return nest([thing for item in self.listed() for thing in self.things_of(item)])

    def listed(self) -> list[object]:
        """The items, with just those controls that are in use."""
        kept = [item for item in self.items if type(item) is not Control or item in self.controls]
        return kept + [control for control in self.controls if control not in kept]

    def things_of(self, item: object) -> Iterable[Thing]:
        match item:
            case Shown(look, box):
                return look.things(box)
            case Grouping(role, label, box, value):
                return [Thing(role, label, box, value)]
        return [item.thing()] if isinstance(item, Control) else []
