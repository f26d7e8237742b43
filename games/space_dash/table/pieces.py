"""Space Dash's cards as pieces for a board."""

from dataclasses import replace
from typing import Any

from engine.core.rules import Seat
from engine.table.board import Piece
from engine.table.cards import CardBack
from engine.table.layouts import Layout
from engine.ui.geometry import Box
from engine.ui.painter import Look
from games.space_dash.rules.actions import Card
from games.space_dash.rules.state import Pile, View
from games.space_dash.table.looks import CardFace
from games.space_dash.words import DashWords


class Pieces:
    def __init__(self, words: DashWords) -> None:
        cards, self._say = words.rules.cards, words.say
        self.faces = [
            CardFace(cards.suits[cards.suit_of[card]], cards.number_of[card], cards.highest)
            for card in cards.all
        ]
        self.backs = [CardBack(back.sprite) for back in words.rules.deck.backs]
        self.covered = [replace(face, covered=True) for face in self.faces]
        self._listed = words.phrases.listed
        self._labels = [words.card(card) for card in cards.all]
        self._notes = [words.note(card) for card in cards.all]

    def card(
        self,
        zone: str,
        seat: Seat,
        card: Card,
        box: Box,
        look: Look | None = None,
        hides: Pile = (),
        **traits: Any,
    ) -> Piece:
        """Seat and card together are unique, so every card flies to its own next place."""
        label, note, face = self._labels[card], self._notes[card], self.faces[card]
        if hides:
            note = self._say("note.hides", cards=self._listed(self._labels[c] for c in hides[::-1]))
        return Piece(zone, (seat, card), look or face, box, label, note=note, detail=face, **traits)

    def face_down(self, zone: str, seat: Seat, count: int, box: Box) -> Piece:
        label = self._say("table.face_down", n=count)
        return Piece(zone, None, self.backs[seat], box, label, shadow=False)


DashLayout = Layout[DashWords, Pieces, View]
