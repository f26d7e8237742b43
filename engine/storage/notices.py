"""What storage has to tell the player. Any thread may report one."""

from collections.abc import Callable
from typing import NamedTuple


class Notice(NamedTuple):
    """`key` is under `storage` in the table's words. It is urgent if something may yet be lost."""

    key: str
    facts: dict[str, object]
    urgent: bool = False


Report = Callable[[Notice], None]
