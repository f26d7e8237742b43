"""How an opponent plays a race: by saying what it will do, and when."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from engine.core.rules import Action


class Plan(NamedTuple):
    """Do this after so long. With no action, just look again then."""

    delay_ms: int
    action: Action | None = None


class Racer(Protocol):
    def plan(self, view: Any, legal: Sequence[Action]) -> Plan: ...
