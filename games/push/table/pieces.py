"""Push's cards and die as pieces for a board."""

from typing import Any, Final

from engine.table.board import Piece
from engine.table.cards import CardBack
from engine.table.layouts import Layout
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look
from games.push.rules.actions import STAR, Card, Suit
from games.push.rules.state import View
from games.push.table.looks import NumberCard, SpecialCard
from games.push.words import PushWords

BANK: Final = CardBack(icon="lock")


class Pieces:
    def __init__(self, words: PushWords) -> None:
        rules, say = words.rules, words.say
        self._rules = rules
        self.looks: list[Look] = [
            NumberCard(rules.suits[rules.colour_of[card]], rules.value_of[card])
            for card in range(rules.roll)
        ]
        self.looks.append(SpecialCard(say("card.roll"), "push/roll", "#24357A"))
        self.looks.append(SpecialCard(say("card.switch"), "push/switch", "#17877F"))
        self._labels = [words.card(card) for card in range(len(self.looks))]
        self._notes = [say("note.number", n=value) for value in rules.value_of[: rules.roll]]
        self._notes += [say("note.roll"), say("note.switch")]

    def card(self, zone: str, card: Card, box: Box, **traits: Any) -> Piece:
        label, note = self._labels[card], self._notes[card]
        look = self.looks[card]
        return Piece(
            zone, card, look, box, label, note=note, detail_aspect=theme.CARD_ASPECT, **traits
        )

    def die_faces(self, showing: Suit) -> tuple[str, ...]:
        """Their sprites, with that one first."""
        die = self._rules.die
        at = die.index(showing)
        suits = self._rules.suits
        return tuple("push/die-star" if f == STAR else suits[f].shape for f in die[at:] + die[:at])


PushLayout = Layout[PushWords, Pieces, View]
