"""What storage has to tell the player. Any thread may report one."""

from collections.abc import Callable
from typing import Final, NamedTuple

from engine.text.phrases import Phrases

_FAULTS: Final = ("fault", "problem", "reason")  # the facts that code has worded in English


class Notice(NamedTuple):
    """`key` is under `storage` in the table's words. It is urgent if something may yet be lost."""

    key: str
    facts: dict[str, object]
    urgent: bool = False

    def worded(self, phrases: Phrases) -> str:
        faults = {name: phrases.fault(self.facts[name]) for name in _FAULTS if name in self.facts}
        return phrases.say(f"storage.{self.key}", **self.facts | faults)


Report = Callable[[Notice], None]
