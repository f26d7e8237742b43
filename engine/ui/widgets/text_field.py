"""A line that the player types."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from engine.ui import theme
from engine.ui.draw import fonts
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter


class TextField:
    """Letters that cannot be shown are not taken; `problem` is then the key of the reason."""

    def __init__(
        self,
        text: str = "",
        limit: int = 24,
        *,
        digits: bool = False,
        changed: Callable[[str], object] = lambda text: None,
    ) -> None:
        self.text = text
        self.selected = False  # the next letter replaces it all
        self.problem: str | None = None
        self._limit, self._digits, self._changed = limit, digits, changed

    def select_all(self) -> None:
        self.selected = bool(self.text)

    def type(self, letters: str) -> None:
        text = unicodedata.normalize("NFC", ("" if self.selected else self.text) + letters)
        if self._digits and not (letters.isascii() and letters.isdecimal()):
            self.problem = "field.digits"
        elif any(unicodedata.bidirectional(c) in ("R", "AL") for c in letters):
            self.problem = "field.right_to_left"
        elif not all(map(fonts.can_show, letters)):
            self.problem = "field.no_font"
        elif len(text) > self._limit:
            self._set(text[: self._limit])
            self.problem = "field.too_long"
        else:
            self._set(text)

    def erase(self) -> None:
        self._set("" if self.selected else self.text[:-1])

    def _set(self, text: str) -> None:
        self.text, self.selected, self.problem = text, False, None
        self._changed(text)


@dataclass(frozen=True)
class FieldFace(Look):
    text: str
    placeholder: str
    focused: bool
    selected: bool

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.BAR, 10, theme.GOLD if self.focused else theme.LINE, 1 + self.focused)
        inner, style = p.box.inset(12, 4), theme.STRONG
        if self.focused and self.selected:
            width = min(p.text_width(self.text, style), inner.w) + 4
            p.panel(Box(inner.x - 2, inner.y + 3, width, inner.h - 6), theme.LINE, 3)
        if self.text:
            end = p.text(self.text, inner, style).right
        else:
            end = p.text(self.placeholder, inner, theme.BODY.ink(theme.DISABLED)).x - 3
        if self.focused and not self.selected:
            p.panel(Box(end + 1, inner.y + 4, 2, inner.h - 8), theme.GOLD)
