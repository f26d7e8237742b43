"""The deeds of a game of Push."""

from collections.abc import Iterator
from typing import ClassVar

from engine.catalogue.deeds import Deed, DeedKind, Deeds
from engine.core.rules import Event
from games.push.rules import events


class PushDeeds(Deeds):
    kinds: ClassVar = {
        "take": DeedKind(1, usual=11),  # a column's points
        "bank": DeedKind(1, usual=10),
        "bust": DeedKind(-1.2),
        "burn": DeedKind(-1, usual=6),  # the points that the die took
        "escape": DeedKind(0.7),  # a roll that cost nothing
    }

    def hear(self, event: Event) -> Iterator[Deed]:
        match event:
            case events.Took(seat, _, points):
                yield Deed("take", seat, points)
            case events.Banked(seat, _, points):
                yield Deed("bank", seat, points)
            case events.Busted(seat):
                yield Deed("bust", seat)
            case events.Lost(seat, _, points):
                yield Deed("burn", seat, points) if points else Deed("escape", seat)
