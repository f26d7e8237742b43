"""The on-screen keyboard, which any text field opens."""

from collections.abc import Callable
from functools import partial
from typing import Final

from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input import letters
from engine.ui.input.commands import Command
from engine.ui.scenes import Director
from engine.ui.widgets.dialog import card_panel
from engine.ui.widgets.field_editor import FieldEditor
from engine.ui.widgets.looks import Label, Panel, Tone
from engine.ui.widgets.page import Page
from engine.ui.widgets.sheet import Control, Sheet
from engine.ui.widgets.text_field import TextField

_LETTER: Final = theme.STRONG.sized(24)


class ScreenKeyboard(Page):
    """It edits the field itself, so whatever follows the typing goes on doing so."""

    covers = False

    def __init__(
        self, director: Director, say: Callable[..., str], field: TextField, label: str
    ) -> None:
        super().__init__(director)
        self._say, self._field, self._label = say, field, label
        self._page, self._capitals = next(iter(letters.PAGES)), False
        self._line, self._shown = FieldEditor(), Box(0, 0, 0, 0)
        self.focus_key = ("key", 1, 1 if field.digits else 4)
        field.select_all()

    @property
    def shortcuts(self) -> dict[str, tuple[str, Callable[[], object]]]:
        """By the controller's button: the word for what it does, and the doing."""
        obey = self._field.obey
        always: dict[str, tuple[str, Callable[[], object]]] = {
            "x": ("erase", partial(obey, Command.ERASE_LEFT)),
            "lb": ("caret", partial(obey, Command.LEFT)),
            "rb": ("caret", partial(obey, Command.RIGHT)),
            "menu": ("done", self._done),
        }
        if self._field.digits:
            return always
        completing = {"y": ("complete", self._complete)} if self._field.completion() else {}
        return {
            "y": ("space", partial(self._type, " ")),
            "lt": ("capitals", self._shift),
            "rt": ("switch", self._next_page),
            **completing,
            **always,
        }

    def compose(self, sheet: Sheet) -> None:
        say, field, area = self._word, self._field, self.director.area
        box = Box.around(area.centre, 560 if field.digits else 900, 530)
        title, room = card_panel(sheet, box).cut_top(38, 8)
        self._shown, room = room.cut_top(50, 4)
        note, room = room.cut_top(24, 6)
        foot, room = room.cut_bottom(48, 10)
        tabs, title = title.cut_right(0 if field.digits else 400, 12)
        sheet.heading(say("title"), title, theme.TITLE.sized(28))
        sheet.group(self._label, self._shown, field.text, "text")
        if field.problem:
            sheet.text(self._say(field.problem), note, theme.STRONG.ink(theme.WARNING))
        elif rest := field.completion():
            sheet.text(say("completed", text=field.text + rest), note, theme.STRONG.ink(theme.MINT))
        if not field.digits:
            pages = list(letters.PAGES)
            names, chosen = [say(page) for page in pages], pages.index(self._page)
            sheet.choices("page", tabs, names, chosen, lambda at: setattr(self, "_page", pages[at]))
        self._compose_letters(sheet, room)
        self._compose_foot(sheet, foot)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._line.draw(canvas, self._field, self._shown, self._label, focused=True)

    def _compose_letters(self, sheet: Sheet, room: Box) -> None:
        rows = letters.DIGITS if self._field.digits else letters.PAGES[self._page]
        for down, (row, strip) in enumerate(zip(rows, room.rows(len(rows), 8), strict=True)):
            for across, cell in enumerate(strip.columns(len(row), 8, 110)):
                key = ("key", down, across)
                letter = letters.capital(row[across]) if self._capitals else row[across]
                lit = key == self.focus_key
                sheet.show(Panel(theme.CARD if lit else theme.BUTTON, radius=10), cell)
                ink = _LETTER.ink(theme.INK if lit else theme.CARD)
                sheet.show(Label(letter, ink, "centre", role=None), cell)
                sheet.control(Control(key, cell, letter, partial(self._type, letter)))

    def _compose_foot(self, sheet: Sheet, foot: Box) -> None:
        obey = self._field.obey
        keys: list[tuple[str, Callable[[], object], Tone]] = [
            ("capitals", self._shift, "chosen" if self._capitals else "quiet"),
            ("space", partial(self._type, " "), "quiet"),
            ("paste", partial(obey, Command.PASTE), "quiet"),
            ("erase", partial(obey, Command.ERASE_LEFT), "quiet"),
            ("done", self._done, "primary"),
        ]
        keys = keys[2:] if self._field.digits else keys
        for (key, press, tone), cell in zip(keys, foot.columns(len(keys), 8), strict=True):
            sheet.button(key, cell, self._word(key), press, tone=tone)

    def _word(self, key: str, /, **facts: object) -> str:
        return self._say(f"pad.keyboard.{key}", **facts)

    def _type(self, letter: str) -> None:
        self._field.type(letter)
        self._capitals = False

    def _complete(self) -> None:
        self._field.type(self._field.completion())

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _next_page(self) -> None:
        pages = list(letters.PAGES)
        self._page = pages[(pages.index(self._page) + 1) % len(pages)]

    def _done(self) -> None:
        self.director.pop()
        self.director.handle(Command.CONFIRM)  # as Enter in the field
