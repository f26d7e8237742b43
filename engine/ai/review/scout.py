"""What a race tells the coach."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Literal

from engine.core.rules import Steps

# `looking` is while a play is open, `digging` while one could be worked towards.
Activity = Literal["looking", "carrying", "digging", "waiting"]


class Scout(ABC):
    """All of it is from a seat's view."""

    def __init__(self, rules: Any) -> None:
        self.rules = rules

    @abstractmethod
    def plays(self, view: Any) -> Mapping[Hashable, Steps]:
        """The scoring moves that are open, each under a name that lasts as long as it does.

        One that must wait for another has no steps.
        """

    @abstractmethod
    def activity(self, view: Any) -> Activity: ...

    @abstractmethod
    def to_go(self, view: Any) -> Sequence[int]:
        """How many plays each seat still has to make."""
