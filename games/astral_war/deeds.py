"""The deeds of an Astral War."""

from collections.abc import Iterator
from typing import ClassVar

from engine.catalogue.deeds import Deed, DeedKind, Deeds
from engine.core.rules import Event
from games.astral_war.rules import events
from games.astral_war.rules.map import NEUTRAL


class AstralDeeds(Deeds):
    kinds: ClassVar = {
        "capture": DeedKind(1),  # an asteroid that was nobody's
        "seize": DeedKind(1.4, -1.5),  # one of the other side's
        "refused": DeedKind(-1),  # an offer that was too low
        "lose_cargo": DeedKind(-1, usual=6),
        "mine": DeedKind(0.1, usual=10),
        "conquer": DeedKind(2, -2),
    }

    def hear(self, event: Event) -> Iterator[Deed]:
        match event:
            case events.Captured(seat, former=former) if former == NEUTRAL:
                yield Deed("capture", seat)
            case events.Captured(seat, former=former):
                yield Deed("seize", seat, victim=former)
            case events.Declined(seat):
                yield Deed("refused", seat)
            case events.Returned(seat, _, cargo, lost=True):
                yield Deed("lose_cargo", seat, cargo)
            case events.Earned(seat, amount):
                yield Deed("mine", seat, amount)
            case events.Conquered(margins):
                yield from (Deed("conquer", s, victim=1 - s) for s in (0, 1) if margins[s])
