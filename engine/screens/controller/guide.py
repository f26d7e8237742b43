"""What each of the controller's buttons is for, as the rule book and the settings list it."""

from collections.abc import Callable
from typing import Final

from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input import scheme
from engine.ui.widgets.glyphs import Glyph
from engine.ui.widgets.sheet import Sheet

_ROWS: Final = {
    "move": ("move",),
    "a": ("a",),
    "b": ("b",),
    "x": ("x",),
    "y": ("y",),
    "shoulders": ("lb", "rb"),
    "lt": ("lt",),
    "rt": ("rt",),
    "view": ("view",),
    "menu": ("menu",),
}
_SIDE: Final = 30


def compose_guide(
    sheet: Sheet, room: Box, say: Callable[..., str], ink: str, piles: tuple[str, ...] = ()
) -> None:
    """`piles` are the buttons that a race has taken for its piles."""
    rows = {word: buttons for word, buttons in _ROWS.items() if not {*buttons} & {*piles}}
    if piles:
        rows = {"piles": piles, "lift": ("down",)} | rows
        rows["lift_focused"] = rows.pop("x")
    family, widest = scheme.now.pad or "xbox", max(map(len, rows.values()))
    for (word, buttons), row in zip(rows.items(), room.rows(len(rows), 4), strict=True):
        marks, text = row.cut_left(widest * (_SIDE * 1.4 + 4), 16)
        for button, cell in zip(buttons, marks.columns(len(buttons), 4, _SIDE * 1.4), strict=True):
            sheet.show(Glyph(button, family), Box.around(cell.centre, cell.w, _SIDE))
        sheet.text(say(f"pad.guide.{word}"), text, theme.Style("regular", 17, ink), lines=2)
