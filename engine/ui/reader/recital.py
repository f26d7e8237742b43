"""A part of the screen as a list to be heard, and the player's place in it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.ui.geometry import Box
from engine.ui.tree import Role

# Gives the list as it is now. A list is made anew for every key, so that none is ever stale.
Source = Callable[[], "Recital"]
Deed = Callable[[], Source | None]  # it may lead to another list


@dataclass(frozen=True)
class ListEntry:
    text: str
    lines: tuple[str, ...] = ()  # the rest of the card
    key: Hashable = None  # of the control that takes the focus meanwhile
    role: Role = "text"
    box: Box | None = None
    confirm: Deed | None = None
    proceed: Deed | None = None
    identity: Hashable = None  # if it is still the same entry when its text has changed

    def is_like(self, other: "ListEntry") -> bool:
        if self.identity is None:
            return self.text == other.text
        return self.identity == other.identity


class Recital(NamedTuple):
    summary: str
    entries: Sequence[ListEntry] = ()
    start: int = -1  # where it opens: before the first entry, at one, or after the last
    retreat: Deed | None = None  # back to the list that led here


class Bookmark:
    """It keeps to its entry while the list changes round it."""

    def __init__(self, source: Source) -> None:
        self.source, self.recital = source, source()
        self.at, self.line = self.recital.start, 0

    @property
    def entry(self) -> ListEntry | None:
        entries = self.recital.entries
        return entries[self.at] if 0 <= self.at < len(entries) else None

    @property
    def text(self) -> str:
        entry = self.entry
        return (entry.text, *entry.lines)[self.line] if entry else ""

    def refresh(self) -> bool:
        """Gives whether its entry is still there."""
        was, self.recital = self.entry, self.source()
        entries = self.recital.entries
        alike = [at for at, entry in enumerate(entries) if was and was.is_like(entry)]
        if alike:
            self.at = min(alike, key=lambda at: abs(at - self.at))
        self.at = min(self.at, len(entries))
        self.line = min(self.line, len(self.entry.lines)) if self.entry else 0
        return bool(alike)

    def go_to(self, key: Hashable) -> ListEntry | None:
        keys = [entry.key for entry in self.recital.entries]
        self.at, self.line = keys.index(key) if key is not None and key in keys else -1, 0
        return self.entry

    def step(self, way: int) -> bool:
        """To the next entry or the last. Gives whether there was one."""
        if moved := 0 <= self.at + way < len(self.recital.entries):
            self.at, self.line = self.at + way, 0
        return moved

    def step_line(self, way: int) -> bool:
        """Down an entry's lines and on into the next, or up to the head of the last."""
        if self.entry and 0 <= self.line + way <= len(self.entry.lines):
            self.line += way
            return True
        return self.step(way)
