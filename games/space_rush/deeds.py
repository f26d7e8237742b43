"""The deeds of a game of Space Rush."""

from collections.abc import Iterator
from typing import Any, ClassVar

from engine.catalogue.deeds import UNFELT, Deed, DeedKind, Deeds
from engine.catalogue.words import Words
from engine.core.rules import Event
from games.space_rush.rules import events


class RushDeeds(Deeds):
    kinds: ClassVar = {
        "recruit": DeedKind(0.45),  # a slot of the team is filled
        "complete": DeedKind(1.5),
        "destroy": DeedKind(1, -1.2),
        "steal": DeedKind(1.3, -1.3),
        "defend": DeedKind(1),  # its victim is the attacker
        "foiled": DeedKind(-0.7),
        "launch": DeedKind(1.5),
        "survive": DeedKind(1.2),
        "out": DeedKind(-2),
        "salvage": UNFELT,  # a recruit from the discard pile
        "imitate": UNFELT,
        "fetch": UNFELT,
        "turn": UNFELT,
    }

    def __init__(self, words: Words[Any, Any]) -> None:
        super().__init__(words)
        self._begun = False

    def hear(self, event: Event) -> Iterator[Deed]:
        if not self._begun:  # no event tells of the first turn
            self._begun = True
            yield Deed("turn", self.words.rules.terms.first)
        match event:
            case events.TurnBegan(seat):
                yield Deed("turn", seat)
            case events.Joined(seat, taken=taken):
                yield Deed("recruit", seat)
                yield from [Deed("salvage", seat)] * taken
            case events.Imitated(seat, moved=False):
                yield Deed("recruit", seat)
                yield Deed("imitate", seat)
            case events.Fetched(seat):
                yield Deed("fetch", seat)
            case events.Completed(seat):
                yield Deed("complete", seat)
            case events.Destroyed(seat, attack):
                yield Deed("destroy", seat, victim=attack.target)
            case events.Stole(seat, attack):
                yield Deed("steal", seat, victim=attack.target)
            case events.Defended(seat, attack):
                yield Deed("defend", attack.target, victim=seat)
                yield Deed("foiled", seat)
            case events.Launched(seat):
                yield Deed("launch", seat)
            case events.Survived(seat):
                yield Deed("survive", seat)
            case events.Eliminated(seat):
                yield Deed("out", seat)
