"""A key, and a keyboard that shows where the listed keys are."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input import keymap
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.tree import Thing

_KEYBOARD: Final = (
    "escape f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12",
    "1 2 3 4 5 6 7 8 9 0 - + backspace",
    "tab q w e r t y u i o p [ ]",
    "a s d f g h j k l ; ' enter",
    "shift z x c v b n m , . up /",
    "ctrl alt space left down right",
)
_KEY_WIDTHS: Final = {"tab": 1.4, "enter": 2.4, "shift": 2.4, "ctrl": 1.7, "alt": 1.7}
_KEY_WIDTHS.update(space=7, backspace=2.4)
_ARROWS: Final = {"right": 0, "up": 90, "left": 180, "down": 270}


@dataclass(frozen=True)
class Key(Look):
    caption: str
    colour: str | None = theme.CARD  # none for a key that is not in use
    size: float = 13

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.mix(self.colour, theme.INK, 0.25) if self.colour else theme.WELL, 6)
        top = p.box.cut_bottom(3)[1]
        p.panel(top, self.colour or theme.BUTTON, 6)
        p.text(self.caption, top.inset(2, 0), Style("bold", self.size, theme.INK), "centre")


@dataclass(frozen=True)
class KeyboardPicture(Look):
    lit: tuple[tuple[str, str], ...]  # keys, each with its colour

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("picture", keymap.spelled(key), box) for key in dict(self.lit)]

    def paint(self, p: Painter) -> None:
        lit = dict(self.lit)
        p.panel(p.box, theme.PANEL, 14, theme.LINE)
        for line, row in zip(_KEYBOARD, p.box.inset(10).rows(len(_KEYBOARD), 4), strict=True):
            widths = {key: _KEY_WIDTHS.get(key, 1) for key in line.split()}
            unit = (row.w + 4) / sum(widths.values())
            for key, width in widths.items():
                box, row = row.cut_left(unit * width - 4, 4)
                named = key in lit and key not in _ARROWS
                p.look(Key(keymap.spelled(key) if named else "", lit.get(key)), box)
                if key in _ARROWS and key in lit:
                    arrow = Box.around(box.centre, 15).moved(0, -1)
                    p.sprite("icons/chevron", arrow, tint=theme.INK, angle=_ARROWS[key])
