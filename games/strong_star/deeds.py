"""The deeds of a game of Strong Star."""

from collections.abc import Iterator
from typing import Any, ClassVar

from engine.catalogue.deeds import UNFELT, Deed, DeedKind, Deeds
from engine.catalogue.words import Words
from engine.core.rules import Event, Seat
from games.strong_star.rules import events
from games.strong_star.rules.actions import Attack, Equip, Play
from games.strong_star.rules.cards import CardId


class StarDeeds(Deeds):
    kinds: ClassVar = {
        "play": DeedKind(0.15),  # a card has done its work, or found its place
        "hit": DeedKind(0.9, -1, usual=5),  # damage, by an attack or by a card's line
        "heal": DeedKind(1, usual=3),
        "knock_out": DeedKind(1.5, -1.8),
        "fall": DeedKind(-1.5),  # a Star that fell by its own side's doing
        "miss": DeedKind(-0.8),
        "rush": DeedKind(1),
        "out": DeedKind(-2),
        "attack": UNFELT,
        "groove": UNFELT,  # an Instant is one too
        "instant": UNFELT,
        "equip": UNFELT,
        "turn": UNFELT,
    }

    def __init__(self, words: Words[Any, Any]) -> None:
        super().__init__(words)
        self._hurt_by: dict[tuple[Seat, CardId], Seat] = {}

    def hear(self, event: Event) -> Iterator[Deed]:
        match event:
            case events.TurnBegan(seat):
                yield Deed("turn", seat)
            case events.Declared(seat, Attack()):
                yield Deed("attack", seat)
            case events.Declared(seat, Equip()):
                yield Deed("equip", seat)
            case events.Declared(seat, Play(card)):
                kind = self.words.rules.cards[card].kind
                yield from [Deed("groove", seat)] * (kind != "star")
                yield from [Deed("instant", seat)] * (kind == "instant")
            case events.Settled(seat):
                yield Deed("play", seat)
            case events.Hit(seat, card, n, _, by):
                yield from self._hurt(seat, card, n, by)
            case events.Affected(seat, card, n, effect, by) if effect.do == "damage":
                yield from self._hurt(seat, card, n, by)
            case events.Affected(seat, _, n, effect, _) if effect.do == "heal" and n:
                yield Deed("heal", seat, n)
            case events.Fell(seat, card):
                by = self._hurt_by.pop((seat, card), seat)
                yield Deed("fall", seat) if by == seat else Deed("knock_out", by, victim=seat)
            case events.Missed(seat):
                yield Deed("miss", seat)
            case events.RushBegan(seat):
                yield Deed("rush", seat)
            case events.WentOut(seat):
                yield Deed("out", seat)

    def _hurt(self, seat: Seat, card: CardId, n: int, by: Seat) -> Iterator[Deed]:
        if n:
            self._hurt_by[seat, card] = by
        if n and by != seat:
            yield Deed("hit", by, n, seat)
