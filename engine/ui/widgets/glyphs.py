"""A controller's buttons, drawn as its maker marks them."""

from dataclasses import dataclass
from typing import Final

from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input.scheme import Family
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style

_NAMES: Final[dict[Family, dict[str, str]]] = {
    "xbox": {"lb": "LB", "rb": "RB", "lt": "LT", "rt": "RT", "ls": "LS", "rs": "RS"},
    "playstation": {"lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2", "ls": "L3", "rs": "R3"},
    "nintendo": {"lb": "L", "rb": "R", "lt": "ZL", "rt": "ZR", "ls": "LS", "rs": "RS"},
}
_LETTERS: Final = {"a": "A", "b": "B", "x": "X", "y": "Y"}
_COLOURS: Final[dict[Family, dict[str, str]]] = {
    "xbox": {"a": "#6FD98F", "b": "#FF8D7A", "x": "#72C6F2", "y": theme.GOLD},
    "playstation": {"a": "#8FB8FF", "b": "#FF8D7A", "x": "#F9A3CB", "y": "#6FE0BE"},
    "nintendo": {},
}
# Outlines in a square of 22 units.
_SHAPES: Final = {
    "a": "M7 7L15 15M15 7L7 15",
    "b": "M6 11A5 5 0 0 1 16 11A5 5 0 0 1 6 11",
    "x": "M7 7H15V15H7Z",
    "y": "M11 5.8L15.8 14.3H6.2Z",
}
_MARKS: Final = {
    "menu": "M7 7.5H15M7 11H15M7 14.5H15",
    "view": "M6 12V7H13M9.5 10H16V15H9.5Z",
    "down": "M11 6V16M6.5 11.5L11 16L15.5 11.5",
    "move": "M11 5V17M5 11H17",
}
_NINTENDO_MARKS: Final = {"menu": "M11 7V15M7 11H15", "view": "M7 11H15"}
_ROUNDNESS: Final = {"b": 0.15, "t": 0.35, "s": 0.5}  # of a bumper, a trigger and a stick
_SIDE: Final = 22


@dataclass(frozen=True)
class Glyph(Look):
    """Light on a dark rim, so that it shows on a button of any colour."""

    button: str
    family: Family

    @property
    def aspect(self) -> float:
        return 1.4 if self.button in _NAMES[self.family] else 1

    def paint(self, p: Painter) -> None:
        button, family, box = self.button, self.family, p.box.fit(self.aspect)
        fill, ink = _COLOURS[family].get(button, theme.CARD), Style("black", box.h * 0.6, theme.INK)
        if name := _NAMES[family].get(button):
            p.panel(box, fill, box.h * _ROUNDNESS[button[1]], theme.INK)
            p.text(name, box, ink.sized(box.h * 0.54), "centre")
            return
        marks = _MARKS | (_SHAPES if family == "playstation" else {})
        marks |= _NINTENDO_MARKS if family == "nintendo" else {}
        if button in marks:
            p.look(_Marked(marks[button], fill), box)
            return
        p.circle(box.centre, box.h / 2, fill, theme.INK)
        p.text(_LETTERS[button], box, ink, "centre")


@dataclass(frozen=True)
class _Marked(Look):
    mark: str
    fill: str

    def paint(self, p: Painter) -> None:
        p = p.with_width(_SIDE)
        p.circle(Box(0, 0, _SIDE, _SIDE).centre, _SIDE / 2, self.fill, theme.INK)
        p.path(self.mark, line=theme.INK, width=1.9)
