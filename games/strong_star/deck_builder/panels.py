"""The deck builder's panels: the deck's list, and its rules."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from engine.table.board import Board, Piece, Zone
from engine.table.cards import Slot
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Picture, Pill
from games.strong_star.deck_builder.workbench import Workbench
from games.strong_star.rules.cards import Card, CardId
from games.strong_star.table.looks import GearCard
from games.strong_star.table.pieces import Pieces

Say = Callable[..., str]


@dataclass(frozen=True)
class Panels:
    board: Board
    say: Say
    bench: Workbench

    def deck_list(self, room: Box, cards: dict[CardId, Card], pieces: Pieces) -> None:
        bench, board = self.bench, self.board
        places = max(bench.box.limits.deck_size, len(bench.cards))
        rows = room.rows((places + 1) // 2, 6 if places <= 12 else 2)
        cells = [cell for row in rows for cell in row.columns(2, 6)][:places]
        board.zone(Zone("deck", room, self.say("builder.deck"), ("deck", None), 8))
        for index, cell in enumerate(cells):
            board.show(Slot(dashed=True), cell)
            if index >= len(bench.cards):
                continue
            key, remove = bench.cards[index], partial(bench.remove, index)
            traits = {"data": ("deck", index), "movable": True, "tap": remove, "radius": 0.03}
            card = cards.get(key)
            board.zone(Zone(f"place:{index}", cell, card.name if card else key, ("deck", index), 6))
            if card:
                look = GearCard(pieces.art(card), card.name)
                board.piece(pieces.piece("deck", "pool", card, cell, look, **traits))
            else:
                label = self.say("builder.missing", card=key)
                gone = Pill(label, theme.WARNING, Style("bold", 12, theme.INK), "warning", lines=3)
                board.piece(
                    Piece("deck", key, gone, cell, label, ("deck", index), True, tap=remove)
                )

    def rules(self, room: Box) -> None:
        bench, say = self.bench, self.say
        met, limits = bench.rules, bench.box.limits
        stars = {"low": limits.fewest_stars, "high": limits.most_stars, "n": len(bench.stars)}
        rows = [
            (met.size, say("builder.rule.size", size=limits.deck_size, n=len(bench.cards))),
            (met.stars, say("builder.rule.stars", **stars)),
            (met.different, say("builder.rule.different")),
            (met.known, say("builder.rule.known")),
        ]
        cells = [cell for row in room.rows(2) for cell in row.columns(2, 6)]
        for (ok, text), cell in zip(rows, cells, strict=True):
            icon, words = cell.cut_left(16, 6)
            ink = theme.MINT if ok else theme.WARNING
            self.board.show(Picture("icons/check" if ok else "icons/cross", ink), icon)
            self.board.text(text, words, theme.SMALL if ok else Style("bold", 13, ink))
