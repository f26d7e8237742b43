"""The parts of the screen that show cards: the player's deck, the offer and the next band."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

from engine.catalogue.characters import Character
from engine.catalogue.names import epithet, kind_name
from engine.screens.scenery import Portrait
from engine.table.board import Board, Zone
from engine.table.cards import IllustratedCard, Slot
from engine.text.phrases import Phrases
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Pill
from games.strong_star.content import Deck
from games.strong_star.deck_builder.looks import Face, SmallCard, leader_of
from games.strong_star.rules.cards import Card, CardId
from games.strong_star.table.pieces import Pieces
from games.strong_star.tour.tour import Gig, Pick

KICKER: Final = Style("bold", 13, theme.GOLD, 0.08, capitals=True)
HEADLINE: Final = Style("title", 40, spacing=0.02, capitals=True)
PROSE: Final = Style("regular", 15, theme.QUIET)
_ASPECT: Final = 0.73
_ORDER: Final = ("star", "groove", "instant", "equipment")


@dataclass(frozen=True)
class Panels:
    board: Board
    phrases: Phrases
    cards: Mapping[CardId, Card]
    pieces: Pieces
    rivals: Mapping[str, Character]

    def words(self, room: Box, kicker: str, headline: str, text: str, lines: int = 1) -> None:
        top, room = room.cut_top(20, 2)
        title, room = room.cut_top(44 * lines, 8)
        self.board.text(kicker, top, KICKER)
        self.board.text(headline, title, HEADLINE.sized(40 if lines == 1 else 36), lines=lines)
        self.board.text(text, room, PROSE.sized(18 if lines == 1 else 15), lines=6, top=True)

    def deck(self, box: Box, deck: Deck, picks: Sequence[Pick], advice: str) -> None:
        board, say = self.board, self.phrases.say
        top, row = box.cut_top(24, 4)
        title, top = top.cut_left(112, 4)
        kinds = Counter(self.cards[key].kind for key in deck.cards if key in self.cards)
        kinds["groove"] += kinds.pop("instant", 0)
        counts = [say(f"tour.count.{kind}", n=kinds[kind]) for kind in _ORDER if kinds[kind]]
        board.text(say("tour.deck"), title, KICKER.ink(theme.CARD))
        board.text(self.phrases.listed(counts), top.cut_left(top.w / 2)[0], PROSE.sized(14))
        board.text(advice, top.cut_right(top.w / 2)[0], PROSE.sized(14), "right")
        won = {pick.into: say("tour.gig", n=pick.after) for pick in picks}
        # A new card takes the very place of the old, so nothing else moves.
        for key, cell in zip(deck.cards, row.columns(len(deck.cards), 7, row.h * 0.8), strict=True):
            name = self.cards[key].name if key in self.cards else key
            caption = say("tour.replace_card", card=name)
            board.zone(Zone(f"deck:{key}", cell, name, key, 8, caption=caption))
            self._card(f"deck:{key}", "own", key, cell, tag=won.get(key, ""))

    def offer(self, room: Box, offer: Sequence[CardId]) -> None:
        cards = [self.cards[key] for key in offer if key in self.cards]
        for card, column in zip(cards, room.columns(len(cards), 12, room.h * 0.76), strict=True):
            cell = Box.around(column.centre, column.w, min(column.h, column.w / 0.6))
            self.board.show(Slot(dashed=True), cell)
            look = self.pieces.printed_star(card) if card.kind == "star" else None
            piece = self.pieces.piece("offer", "own", card, cell, look, data=card.id, movable=True)
            self.board.piece(piece)

    def band(self, box: Box, gig: Gig, kicker: str) -> None:
        board, say, band = self.board, self.phrases.say, gig.band
        board.panel(box)
        board.group(band.name, box)
        top, room = box.inset(10, 8).cut_top(56, 6)
        face, top = top.cut_left(56, 10)
        words, plan = top.cut_left(top.w * 0.56, 6)
        name = band.name
        if rival := self.rivals.get(gig.level):
            board.show(Portrait(rival.portraits.calm), face)
            name = say("tour.fronted", name=kind_name(self.phrases, gig.level), band=band.name)
        else:
            board.show(Face(self.pieces.art(leader_of(band, self.cards)), theme.GOLD), face)
        board.text(kicker, words.cut_top(22)[0], KICKER)
        board.text(name, words.cut_top(22)[1], HEADLINE.sized(27))
        board.text(band.plan or say("tour.short_handed"), plan, theme.SMALL, "right", lines=3)
        stars = [key for key in band.cards if key in self.cards and self.cards[key].kind == "star"]
        stars.sort(key=lambda key: (*band.opening, key).index(key) if key in band.opening else 9)
        wide = min(room.h * _ASPECT, (room.w - 104) / max(len(stars), 1) - 6)
        for key in stars:
            cell, room = room.cut_left(wide, 6)
            self._card("band", "band", key, cell, text=True)
        tags = [epithet(self.phrases, gig.level)]
        tags += [say("tour.stand_ins", n=gig.stand_ins)] * bool(gig.stand_ins)
        for tag in reversed(tags):
            row, room = room.cut_bottom(20, 3)
            board.show(Pill(tag, theme.WELL, Style("bold", 12, theme.QUIET)), row)
        self._grid(room, [key for key in band.cards if key not in stars and key in self.cards])

    def _grid(self, room: Box, keys: Sequence[CardId]) -> None:
        """Pictures alone, as large as will fit. Each is read by pointing at it."""

        def side(across: int) -> float:
            return min(room.w / across, room.h / math.ceil(len(keys) / across))

        if not keys:
            return
        across = max(range(1, len(keys) + 1), key=side)
        rows = room.rows(math.ceil(len(keys) / across), 4)
        cells = [cell for row in rows for cell in row.columns(across, 4)]
        for key, cell in zip(keys, cells, strict=False):
            card = self.cards[key]
            look = IllustratedCard(self.pieces.art(card))
            self.board.piece(self.pieces.piece("band", "band", card, cell, look))

    def _card(self, zone: str, owner: str, key: CardId, cell: Box, **parts: Any) -> None:
        if (card := self.cards.get(key)) is None:
            label = self.phrases.say("builder.missing", card=key)
            self.board.show(Slot(dashed=True), cell)
            self.board.text(label, cell.inset(8), theme.SMALL.ink(theme.WARNING), "centre", lines=4)
            return
        look = SmallCard.of(self.pieces.face(card), **parts)
        self.board.piece(self.pieces.piece(zone, owner, card, cell, look))
