"""The deeds of an Astral War."""

from collections.abc import Iterator
from typing import ClassVar

from engine.catalogue.deeds import UNFELT, Deed, DeedKind, Deeds
from engine.core.rules import Event
from games.astral_war.content import CENTRE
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
        "offer": UNFELT,  # the cargo with which a body was won
        "bargain": UNFELT,  # a body won with just one mineral more than lay there
        "centre": UNFELT,  # a turn's income from the centre
        "turn": UNFELT,  # its number
    }

    def hear(self, event: Event) -> Iterator[Deed]:
        match event:
            case events.TurnBegan(turn):
                yield from (Deed("turn", seat, turn) for seat in (0, 1))
            case events.Captured(seat, _, cargo, held, former):
                yield Deed("capture", seat) if former == NEUTRAL else Deed("seize", seat, 1, former)
                yield Deed("offer", seat, cargo)
                yield from [Deed("bargain", seat)] * (cargo == held + 1)
            case events.Declined(seat):
                yield Deed("refused", seat)
            case events.Returned(seat, _, cargo, lost=True):
                yield Deed("lose_cargo", seat, cargo)
            case events.Earned(seat, amount, best):
                yield Deed("mine", seat, amount)
                if self.words.rules.game_map.bodies[best].class_ == CENTRE:
                    yield Deed("centre", seat)
            case events.Conquered(margins):
                yield from (Deed("conquer", s, victim=1 - s) for s in (0, 1) if margins[s])
