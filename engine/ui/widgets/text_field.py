"""A line that the player types: its text, caret and selection."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import Final

import pygame

from engine.ui.draw import fonts
from engine.ui.input.commands import AnyCommand, Command

_WORD: Final = re.compile(r"\w+|[^\w\s]+")
# Each of these takes the caret as far as the move that it is paired with.
_SELECTING: Final[dict[AnyCommand, Command]] = {
    Command.SELECT_LEFT: Command.LEFT,
    Command.SELECT_RIGHT: Command.RIGHT,
    Command.SELECT_WORD_LEFT: Command.WORD_LEFT,
    Command.SELECT_WORD_RIGHT: Command.WORD_RIGHT,
    Command.SELECT_TO_START: Command.TO_START,
    Command.SELECT_TO_END: Command.TO_END,
}
_ERASING: Final[dict[AnyCommand, Command]] = {
    Command.ERASE_LEFT: Command.LEFT,
    Command.ERASE_RIGHT: Command.RIGHT,
    Command.ERASE_WORD_LEFT: Command.WORD_LEFT,
    Command.ERASE_WORD_RIGHT: Command.WORD_RIGHT,
}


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
        self.caret = self.anchor = len(text)  # the selection lies between the two
        self.composing, self.composing_caret = "", 0  # shown in place of the selection
        self.problem: str | None = None
        self.completion: Callable[[], str] = lambda: ""  # what is likely to be typed next
        self._limit, self.digits, self._changed = limit, digits, changed
        self._history: list[tuple[str, int, int]] = []

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selection(self) -> str:
        return self.text[slice(*self.span)]

    @property
    def stops(self) -> list[int]:
        """Where the caret may stand: never between a letter and its accent."""
        inner = (at for at, c in enumerate(self.text) if at and unicodedata.category(c)[0] != "M")
        return [0, *inner, len(self.text)]

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self, at: int) -> None:
        words = (word.span() for word in _WORD.finditer(self.text))
        self.anchor, self.caret = next((w for w in words if w[0] <= at <= w[1]), (at, at))

    def move_to(self, at: int, *, selecting: bool = False) -> None:
        self.anchor, self.caret = self.anchor if selecting else at, at

    def compose(self, text: str, caret: int = 0) -> None:
        self.composing, self.composing_caret = text, max(0, min(caret, len(text)))

    def type(self, letters: str) -> None:
        self.compose("")
        start, end = self.span
        before, after = self.text[:start], self.text[end:]
        room = self._limit - len(after)
        whole = unicodedata.normalize("NFC", before + letters)
        letters = unicodedata.normalize("NFC", letters)[: self._limit]
        if self.digits and not (letters.isascii() and letters.isdecimal()):
            self.problem = "field.digits"
        elif any(unicodedata.bidirectional(c) in ("R", "AL") for c in letters):
            self.problem = "field.right_to_left"
        elif not all(map(fonts.can_show, letters)):
            self.problem = "field.no_font"
        else:
            self._set(whole[: max(room, len(before))], after)
            self.problem = "field.too_long" if len(whole) > room else None

    def obey(self, command: AnyCommand) -> bool:
        """Whether the command was one for a text field."""
        if self.composing:  # the keys are the input method's
            return True
        if command in _SELECTING:
            self.move_to(self._reach(_SELECTING[command]), selecting=True)
        elif command in _ERASING:
            if not self.selection:
                self.move_to(self._reach(_ERASING[command]), selecting=True)
            self._erase_selection()
        elif command in (Command.LEFT, Command.RIGHT) and self.selection:
            self.move_to(self.span[command is Command.RIGHT])
        elif command in _SELECTING.values():
            self.move_to(self._reach(command))
        elif command is Command.SELECT_ALL:
            self.select_all()
        elif command in (Command.COPY, Command.CUT):
            with suppress(pygame.error):  # what could not be copied is not cut
                if self.selection:
                    pygame.scrap.put_text(self.selection)
                if command is Command.CUT:
                    self._erase_selection()
        elif command is Command.PASTE:
            # pygame may raise for a clipboard that is empty, or holds something other than text.
            with suppress(pygame.error, UnicodeDecodeError):
                self._paste(pygame.scrap.get_text())
        elif command is Command.UNDO:
            self._undo()
        else:
            return False
        return True

    def _reach(self, move: AnyCommand) -> int:
        if move in (Command.LEFT, Command.RIGHT):
            stops = self.stops
        elif move in (Command.WORD_LEFT, Command.WORD_RIGHT):
            stops = [word.span()[move is Command.WORD_RIGHT] for word in _WORD.finditer(self.text)]
        else:
            stops = []
        if move in (Command.LEFT, Command.WORD_LEFT, Command.TO_START):
            return max((stop for stop in stops if stop < self.caret), default=0)
        return min((stop for stop in stops if stop > self.caret), default=len(self.text))

    def _paste(self, text: str) -> None:
        """Copied text brings line ends and invisible marks that nobody meant to copy."""
        text = text[: self._limit * 100]
        seen = "".join(c for c in text if unicodedata.category(c) != "Cf").strip("\r\n\t")
        if line := re.sub(r"\s+", "" if self.digits else " ", seen):
            self.type(line)

    def _erase_selection(self) -> None:
        start, end = self.span
        self._set(self.text[:start], self.text[end:])

    def _undo(self) -> None:
        if self._history:
            self.text, self.anchor, self.caret = self._history.pop()
            self.problem = None
            self._changed(self.text)

    def _set(self, before_caret: str, after_caret: str) -> None:
        was = self.text, self.anchor, self.caret
        self.text, self.problem = before_caret + after_caret, None
        self.move_to(len(before_caret))
        if self.text != was[0]:
            self._history.append(was)
            self._changed(self.text)
