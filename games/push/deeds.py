"""The deeds of a game of Push."""

from collections.abc import Iterator
from typing import Any, ClassVar

from engine.catalogue.deeds import UNFELT, Deed, DeedKind, Deeds
from engine.catalogue.words import Words
from engine.core.rules import Event, Seat
from games.push.rules import events


class PushDeeds(Deeds):
    kinds: ClassVar = {
        "take": DeedKind(1, usual=11),  # a column's points
        "bank": DeedKind(1, usual=10),
        "bust": DeedKind(-1.2),
        "burn": DeedKind(-1, usual=6),  # the points that the die took
        "escape": DeedKind(0.7),  # a roll that cost nothing
        "push": UNFELT,  # the cards that a seat had placed when it stopped
        "leave": UNFELT,  # the points that another took from its columns
    }

    def __init__(self, words: Words[Any, Any]) -> None:
        super().__init__(words)
        self._pusher: Seat | None = None
        self._placed = 0

    def hear(self, event: Event) -> Iterator[Deed]:
        match event:
            case events.TurnBegan():
                self._placed = 0
            case events.Placed(seat):
                self._pusher, self._placed = seat, self._placed + 1
            case events.Stopped(seat):
                yield Deed("push", seat, self._placed)
            case events.Took(seat, _, points):
                yield Deed("take", seat, points)
                if self._pusher is not None and self._pusher != seat:
                    yield Deed("leave", self._pusher, points, seat)
            case events.Banked(seat, _, points):
                yield Deed("bank", seat, points)
            case events.Busted(seat):
                yield Deed("bust", seat)
            case events.Lost(seat, _, points):
                yield Deed("burn", seat, points) if points else Deed("escape", seat)
