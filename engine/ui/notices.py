"""The lines that wait to be shown over the scenes, one at a time."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Final

NOTICE_MS: Final = 9000

# Makes one line of several of a kind, which it is given oldest first.
Gather = Callable[[list[str]], str]


@dataclass(eq=False)
class _Notice:
    texts: list[str]
    kind: Hashable
    gather: Gather
    urgent: bool
    good: bool
    left_ms: int

    @property
    def text(self) -> str:
        return self.gather(self.texts) if len(self.texts) > 1 else self.texts[0]


class Notices:
    """Any thread may add one."""

    def __init__(self) -> None:
        self._waiting: list[_Notice] = []
        self._changed = False
        self._lock = threading.Lock()

    @property
    def texts(self) -> list[str]:
        with self._lock:
            return [notice.text for notice in self._waiting]

    @property
    def shown(self) -> tuple[str, bool] | None:
        """The line on show, and whether it is good news."""
        with self._lock:
            return next(((notice.text, notice.good) for notice in self._waiting), None)

    def add(
        self, text: str, ms: int, urgent: bool, good: bool, kind: Hashable, gather: Gather
    ) -> None:
        with self._lock:
            waiting = self._waiting
            alike = (n for n in waiting if text in n.texts or (kind is not None and n.kind == kind))
            if (notice := next(alike, None)) is None:
                waiting.append(notice := _Notice([text], kind, gather, urgent, good, ms))
            elif text not in notice.texts:
                notice.texts.append(text)
                notice.left_ms = max(notice.left_ms, ms)
            notice.urgent |= urgent
            waiting.sort(key=lambda notice: not notice.urgent)
            self._changed = True

    def withdraw(self, kind: Hashable) -> None:
        with self._lock:
            self._waiting = [notice for notice in self._waiting if notice.kind != kind]
            self._changed = True

    def update(self, ms: int) -> bool:
        """Whether another line is now on show."""
        with self._lock:
            changed, self._changed = self._changed, False
            if self._waiting:
                self._waiting[0].left_ms -= ms
                if self._waiting[0].left_ms <= 0:
                    del self._waiting[0]
                    changed = True
            return changed
