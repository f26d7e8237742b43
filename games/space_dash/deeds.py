"""The deeds of a race in Space Dash."""

from collections.abc import Iterator
from typing import Any, ClassVar

from engine.catalogue.deeds import UNFELT, Deed, DeedKind, Deeds
from engine.catalogue.words import Words
from engine.core.rules import Event, Seat
from games.space_dash.rules import events


class DashDeeds(Deeds):
    kinds: ClassVar = {
        "play": DeedKind(0.3),
        "launch": DeedKind(1),  # the card that finishes a pile
        "bounce": DeedKind(-1.2),  # a card came too late
        "touch_down": DeedKind(2),
        "run": UNFELT,  # cards played with nobody else's between them
        "snatch": UNFELT,  # a card that made another's come too late
        "shift": UNFELT,
    }

    def __init__(self, words: Words[Any, Any]) -> None:
        super().__init__(words)
        self._runner: Seat | None = None
        self._run = 0
        self._last_on: dict[int, Seat] = {}  # by pad

    def hear(self, event: Event) -> Iterator[Deed]:
        match event:
            case events.Played(seat, _, pad):
                self._runner, self._run = seat, self._run * (seat == self._runner) + 1
                yield Deed("play", seat)
                yield Deed("run", seat, self._run)
                self._last_on[pad] = seat
            case events.Shifted(seat):
                yield Deed("shift", seat)
            case events.Launched(seat):
                yield Deed("launch", seat)
            case events.Bounced(seat, _, pad):
                yield Deed("bounce", seat)
                if (quicker := self._last_on.get(pad, seat)) != seat:
                    yield Deed("snatch", quicker, victim=seat)
            case events.TouchedDown(seat):
                yield Deed("touch_down", seat)
