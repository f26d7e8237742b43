"""Decks and cards in a small space."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.table.cards import Artwork, IllustratedCard, card_stock
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.widgets.looks import Pill
from games.strong_star.content import Deck
from games.strong_star.rules.cards import Card, CardId


def leader_of(deck: Deck, cards: Mapping[CardId, Card]) -> Card:
    known = (cards[key] for key in (*deck.opening, *deck.cards) if key in cards)
    return next(card for card in (*known, *cards.values()) if card.kind == "star")


@dataclass(frozen=True)
class Face(Look):
    art: Artwork
    ring: str = theme.CARD

    def paint(self, p: Painter) -> None:
        inner = p.box.inset(max(1.5, p.box.w * 0.04))
        p.circle(p.box.centre, p.box.w / 2, self.ring)
        p.look(self.art, inner, radius=inner.w / 2)


@dataclass(frozen=True)
class SmallCard(IllustratedCard):
    """It keeps its title and ribbon however narrow it is. `tag` says where it was won."""

    tag: str = ""

    @classmethod
    def of(cls, face: IllustratedCard, *, text: bool = False, tag: str = "") -> "SmallCard":
        return cls(face.art, face.title, face.text * text, face.ribbon, face.colour, tag=tag)

    def paint(self, p: Painter) -> None:
        if self.text:
            super().paint(p.with_width(max(p.box.w, 112, 162 * p.box.w / p.box.h)))
            return
        ribbon, room = card_stock(p).cut_bottom(20, 2)
        style = Style("title", 16, theme.INK, capitals=True)
        lines = 1 if p.fits(self.title, room.w, style) else 2
        title, room = room.cut_bottom(24 if lines == 1 else 40)
        p.panel(ribbon, self.colour, 7)
        p.text(self.ribbon, ribbon, Style("bold", 12, theme.readable_on(self.colour)), "centre")
        p.text(self.title, title, style, "centre", lines=lines)
        p.look(self.art, room, radius=5)
        if self.tag:
            tag = Pill(self.tag, theme.INK, Style("bold", 12, theme.GOLD), "star", "left")
            p.look(tag, Box(7, 7, p.box.w - 14, 21))
