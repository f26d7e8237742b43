"""Shows a page's text fields, and takes the pointer's part in editing them."""

from dataclasses import dataclass
from typing import Final
from weakref import WeakKeyDictionary

from engine.ui import theme
from engine.ui.draw import fonts
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input.events import (
    LEFT,
    Composing,
    Input,
    Interrupted,
    Moved,
    Pressed,
    Released,
    Typed,
)
from engine.ui.painter import Look, Painter
from engine.ui.widgets.text_field import TextField

_MARGIN: Final = (12, 4)
_STYLE: Final = theme.STRONG
_SELECTED: Final = "#3D5BD0"


@dataclass(frozen=True)
class FieldFace(Look):
    text: str
    placeholder: str
    pixels: int  # the size of its letters
    scrolled: int  # in pixels
    caret: int | None = None  # None while it does not have the focus
    marked: tuple[int, int] = (0, 0)
    composing: bool = False  # what is marked is underlined, and not selected

    def offset(self, at: int) -> int:
        """In pixels from the left margin."""
        return fonts.width(self.text[:at], _STYLE.face, self.pixels) - self.scrolled

    def paint(self, p: Painter) -> None:
        focused = self.caret is not None
        p.panel(p.box, theme.BAR, 10, theme.GOLD if focused else theme.LINE, 1 + focused)
        inner = p.box.inset(*_MARGIN)
        if not self.text:
            p.text(self.placeholder, inner.cut_left(4)[1], theme.BODY.ink(theme.DISABLED))
        if self.caret is None:
            p.text(self.text, inner, _STYLE)
            return
        p.surface.set_clip(p.pixels(inner.inset(-3, 0)))
        start, end, caret = (
            inner.x + self.offset(at) / p.scale for at in (*self.marked, self.caret)
        )
        if end > start and self.composing:
            p.panel(Box(start, inner.bottom - 4, end - start, 2), _STYLE.colour)
        elif end > start:
            p.panel(Box(start - 1, inner.y + 3, end - start + 2, inner.h - 6), _SELECTED, 3)
        line = p.pixels(inner)
        baseline = round(line.y + (line.h + fonts.cap_height(_STYLE.face, self.pixels)) / 2)
        origin = line.x - self.scrolled, baseline
        fonts.draw(p.surface, self.text, origin, _STYLE.face, self.pixels, _STYLE.colour)
        if self.composing or start == end:
            p.panel(Box(caret - 1, inner.y + 4, 2, inner.h - 8), theme.GOLD)
        p.surface.set_clip(None)


class FieldEditor:
    def __init__(self) -> None:
        self._shown: WeakKeyDictionary[TextField, FieldFace] = WeakKeyDictionary()
        self._scale = 1.0
        self._dragging = False
        self._entering = False

    def enter(self) -> None:
        """The coming click gives a field the focus, and selects it all unless it is dragged."""
        self._entering = True

    def handle(self, event: Input, field: TextField, box: Box) -> None:
        """For the field that has the focus."""
        match event:
            case Typed(text):
                field.type(text)
            case Composing(text, caret):
                field.compose(text, caret)
            case Pressed(point, button, clicks, extends) if button == LEFT:
                field.compose("")
                at, self._dragging = self._stop_at(field, box, point[0]), clicks == 1
                if clicks == 1:
                    field.move_to(at, selecting=extends)
                elif clicks == 2:
                    field.select_word(at)
                else:
                    field.select_all()
            case Moved(point) if self._dragging:
                field.move_to(self._stop_at(field, box, point[0]), selecting=True)
            case Released() | Interrupted():
                if self._entering and not field.selection:
                    field.select_all()
                self._dragging = self._entering = False

    def draw(self, canvas: Canvas, field: TextField, box: Box, label: str, focused: bool) -> None:
        self._scale = scale = canvas.cache.scale
        text, caret, marked = field.text, field.caret, field.span
        if composing := field.composing if focused else "":
            start, end = marked
            text = text[:start] + composing + text[end:]
            caret, marked = start + field.composing_caret, (start, start + len(composing))
        inner = box.inset(*_MARGIN)
        room = round(inner.w * scale), round(inner.h * scale)
        wanted = round(_STYLE.size * scale * canvas.cache.text_scale)
        pixels = fonts.fit(text, room, _STYLE.face, wanted, 0, 1)[0]
        if focused:
            # Too long even in small letters, it slides no further than keeps the caret in sight.
            reach, whole = (fonts.width(part, _STYLE.face, pixels) for part in (text[:caret], text))
            last = self._shown[field].scrolled if field in self._shown else 0
            scrolled = max(0, reach - room[0], min(last, reach, whole - room[0]))
            face = FieldFace(text, label, pixels, scrolled, caret, marked, bool(composing))
        else:
            face = FieldFace(text, label, pixels, 0)
        self._shown[field] = face
        canvas.put(face, box)

    def _stop_at(self, field: TextField, box: Box, x: float) -> int:
        if (face := self._shown.get(field)) is None:
            return len(field.text)
        wanted = (x - box.x - _MARGIN[0]) * self._scale
        return min(field.stops, key=lambda stop: abs(face.offset(stop) - wanted))
