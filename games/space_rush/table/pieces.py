"""Space Rush's cards as pieces for a board."""

from typing import Any, NamedTuple

from engine.table.board import Piece
from engine.table.cards import Artwork, CardBack, IllustratedCard
from engine.table.layouts import Layout
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.theme import CARD_ASPECT
from games.space_rush import content
from games.space_rush.rules.cards import BLOB, HIDDEN, STRIKE, Card
from games.space_rush.rules.state import View
from games.space_rush.table.looks import Disguised, Grid
from games.space_rush.words import RushWords


class Playable(NamedTuple):
    """The note on a piece that can be played. One `in_pile` must be fetched first."""

    card: Card
    in_pile: bool = False


class Pieces:
    def __init__(self, words: RushWords) -> None:
        self._words, self._cards = words, words.rules.cards
        self.faces = {card: self._face(card) for card in self._cards.kinds}
        self._notes = {card: words.note(card) for card in self._cards.kinds}

    def card(
        self, zone: str, card: Card, box: Box, /, look: Look | None = None, **traits: Any
    ) -> Piece:
        if card == HIDDEN:
            return Piece(zone, None, CardBack(), box, self._words.say("table.hidden"), **traits)
        face = self.faces[card]
        traits["aims"] = card in self._cards.reach
        traits |= {"note": self._notes[card], "detail": face, "detail_aspect": CARD_ASPECT}
        traits.setdefault("label", face.title)
        return Piece(zone, card, look or face, box, **traits)

    def tile(self, card: Card, *, named: bool = True) -> IllustratedCard:
        face = self.faces[card]
        return IllustratedCard(face.art, face.title * named, short_title=face.short_title)

    def member(self, zone: str, slot: Card, card: Card, box: Box, *, named: bool) -> Piece:
        """What stands in a team's slot."""
        if card != BLOB:
            return self.card(zone, card, box, self.tile(slot, named=named), radius=0.05)
        label = self._words.say("table.blob_as", card=self._words.called(slot))
        return self.card(zone, card, box, self._blob_as(slot, named), radius=0.05, label=label)

    def figure(self, name: str) -> tuple[Look, float] | None:
        """`team`, or a card's id: bare, or after `tile_` or `blob_as_`."""
        if name in self.faces:
            return self.faces[name], CARD_ASPECT
        if (card := name.removeprefix("tile_")) in self.faces:
            return self.tile(card), 0.85
        if (card := name.removeprefix("blob_as_")) in self.faces:
            return self._blob_as(card, named=True), 0.85
        branches = self._words.rules.deck.team.values()
        rows = tuple(tuple(map(self.tile, branch.cards)) for branch in branches)
        return (Grid(rows), 1.3 * max(map(len, rows)) / len(rows)) if name == "team" else None

    def _blob_as(self, slot: Card, named: bool) -> Disguised:
        model = self.tile(slot, named=named)
        blob = IllustratedCard(self.faces[BLOB].art, model.title, short_title=model.short_title)
        return Disguised(blob, model.art)

    def _face(self, card: Card) -> IllustratedCard:
        kind, family = self._cards.kinds[card], self._family(card)
        art = Artwork(family.backdrop, kind.picture, kind.stands)
        text, foot = self._words.face(card)
        short = self._words.name(card)
        return IllustratedCard(art, kind.name, text, foot, family.ink, family.badge, short)

    def _family(self, card: Card) -> content.CardArt:
        cards, looks = self._cards, self._words.rules.deck.looks
        if card in cards.branch:
            return cards.branch[card].look
        if card in cards.reach:
            return looks.attack
        if card in cards.stops:
            return looks.defence
        return looks.strike if card == STRIKE else looks.special


RushLayout = Layout[RushWords, Pieces, View]
