"""The Controls tab: what each key and button does, beside a keyboard that shows where they are."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from engine.content.fields import fold
from engine.screens.menus.settings.tab import ROW_NOTE, Tab
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input import keymap
from engine.ui.input.commands import Command
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.tree import Thing
from engine.ui.widgets.looks import Panel, Picture
from engine.ui.widgets.sheet import Sheet

_COMMANDS: Final = (
    Command.NEXT,
    Command.CONFIRM,
    Command.PROCEED,
    Command.BACK,
    Command.UNDO,
    Command.HINT,
    Command.INSPECT,
    Command.LOG,
    Command.RULES,
    Command.PAUSE,
    Command.FULL_SCREEN,
    Command.QUIT,
)
_GESTURES: Final = {"drag": "cards", "click": "pointer", "inspect": "target"}
_KEYBOARD: Final = (
    "escape f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12",
    "1 2 3 4 5 6 7 8 9 0 - = backspace",
    "tab q w e r t y u i o p [ ]",
    "a s d f g h j k l ; ' enter",
    "shift z x c v b n m , . up /",
    "ctrl alt space left down right",
)
_KEY_WIDTHS: Final = {"tab": 1.4, "enter": 2.4, "shift": 2.4, "ctrl": 1.7, "alt": 1.7, "space": 7}
_ARROWS: Final = {"right": 0, "up": 90, "left": 180, "down": 270}


class ControlsTab(Tab):
    key, icon, colour = "controls", "keyboard", "#D9801A"

    def compose_list(self, sheet: Sheet, room: Box) -> None:
        for command, row in zip(_COMMANDS, room.rows(len(_COMMANDS), 4), strict=True):
            label, caption = self.say(f"command.{fold(command.name)}"), keymap.caption(command)
            sheet.group(label, row, caption)
            sheet.show(Panel(theme.WELL, radius=9), row)
            key, words = row.inset(14, 0).cut_right(92, 10)
            sheet.text(label, words, theme.STRONG)
            sheet.show(_Key(caption, lit=True), Box.around(key.centre, key.w, min(30, row.h - 8)))

    def compose_frame(self, sheet: Sheet, room: Box) -> None:
        stage = self.frame(sheet, room, self.say("keys.title"), self.say("keys.text"))
        keyboard, room = stage.cut_top(min(stage.w * 0.42, stage.h * 0.58), 14)
        used = {key for command in _COMMANDS for key in keymap.KEYS[command][0].split("+")}
        sheet.show(_Keyboard(frozenset(used | _ARROWS.keys())), keyboard)
        for (name, icon), box in zip(_GESTURES.items(), room.columns(3, 10), strict=True):
            sheet.show(Panel(theme.WELL, theme.BUTTON), box)
            picture, words = box.inset(12).cut_top(box.h * 0.22, 6)
            title, text = words.cut_top(26, 2)
            sheet.show(Picture(f"icons/{icon}", theme.GOLD), picture)
            caption = self.shell.say(f"controls.{name}.key", **keymap.captions())
            sheet.text(caption, title, theme.STRONG.sized(17), "centre")
            sheet.text(
                self.shell.say(f"controls.{name}.text"), text, ROW_NOTE, "centre", lines=5, top=True
            )


@dataclass(frozen=True)
class _Key(Look):
    caption: str
    lit: bool

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.SHADE if self.lit else theme.WELL, 6)
        top = p.box.cut_bottom(3)[1]
        p.panel(top, theme.CARD if self.lit else theme.BUTTON, 6)
        p.text(self.caption, top.inset(2, 0), Style("bold", 13, theme.INK), "centre")


@dataclass(frozen=True)
class _Keyboard(Look):
    lit: frozenset[str]

    def things(self, box: Box) -> Iterable[Thing]:
        """Just the modifiers and the keys that go with them: the list tells the rest."""
        alone = {keymap.KEYS[command][0] for command in _COMMANDS} | _ARROWS.keys()
        return [Thing("picture", keymap.caption(key), box) for key in sorted(self.lit - alone)]

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.PANEL, 14, theme.LINE)
        for line, row in zip(_KEYBOARD, p.box.inset(10).rows(len(_KEYBOARD), 4), strict=True):
            widths = {key: _KEY_WIDTHS.get(key, 1) for key in line.split()}
            unit = (row.w + 4) / sum(widths.values())
            for key, width in widths.items():
                box, row = row.cut_left(unit * width - 4, 4)
                named = key in self.lit and key not in _ARROWS
                p.look(_Key(keymap.caption(key) if named else "", key in self.lit), box)
                if key in _ARROWS:
                    arrow = Box.around(box.centre, 15).moved(0, -1)
                    p.sprite("icons/chevron", arrow, tint=theme.INK, angle=_ARROWS[key])
