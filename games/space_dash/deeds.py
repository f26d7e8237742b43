"""The deeds of a race in Space Dash."""

from collections.abc import Iterator
from typing import ClassVar

from engine.catalogue.deeds import Deed, DeedKind, Deeds
from engine.core.rules import Event
from games.space_dash.rules import events


class DashDeeds(Deeds):
    kinds: ClassVar = {
        "play": DeedKind(0.3),
        "launch": DeedKind(1),  # the card that finishes a pile
        "bounce": DeedKind(-1.2),  # a card came too late
        "touch_down": DeedKind(2),
    }

    def hear(self, event: Event) -> Iterator[Deed]:
        match event:
            case events.Played(seat):
                yield Deed("play", seat)
            case events.Launched(seat):
                yield Deed("launch", seat)
            case events.Bounced(seat):
                yield Deed("bounce", seat)
            case events.TouchedDown(seat):
                yield Deed("touch_down", seat)
