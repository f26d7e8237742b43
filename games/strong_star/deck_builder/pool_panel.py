"""The pool in the deck builder: searching, filtering, and a page of cards."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Final

from engine.table.board import Board, Zone
from engine.text.phrases import Phrases
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.scenes import Director
from engine.ui.widgets.choosers import drop_down, segments
from engine.ui.widgets.looks import Panel, Pill
from engine.ui.widgets.text_field import TextField
from games.strong_star.deck_builder.browsing import KINDS, ORDERS, USES, Browsing
from games.strong_star.deck_builder.workbench import Workbench
from games.strong_star.rules.cards import Card, CardId
from games.strong_star.table.pieces import Pieces

_ACROSS: Final = 5
_PAGE: Final = 2 * _ACROSS


class PoolPanel:
    def __init__(
        self, director: Director, phrases: Phrases, cards: dict[CardId, Card], pieces: Pieces
    ) -> None:
        self.director, self.say, self.pieces = director, phrases.say, pieces
        self.browsing = Browsing(cards, pieces.text)
        self.page = 0  # brought within bounds when it is laid out
        self.search = TextField(limit=30, changed=partial(self._browse, "search"))

    def lay_out(self, board: Board, top: Box, room: Box, bench: Workbench) -> None:
        say, found = self.say, self.browsing.found(bench.cards)
        pager, top = top.cut_right(150, 8)
        board.field("search", top.cut_right(min(top.w, 380))[0], say("builder.search"), self.search)
        choices, room = room.cut_top(36, 10)
        self._lay_out_choices(board, choices)
        pages = max(math.ceil(len(found) / _PAGE), 1)
        self.page = max(0, min(self.page, pages - 1))
        label = say("builder.page", n=self.page + 1, pages=pages)
        board.stepper(
            "page", pager, label, lambda by: setattr(self, "page", (self.page + by) % pages)
        )
        board.zone(Zone("pool", room, say("builder.pool"), "pool"))
        cells = [cell for row in room.rows(2, 10) for cell in row.columns(_ACROSS, 10)]
        for card, cell in zip(found[self.page * _PAGE :], cells, strict=False):
            look = self.pieces.printed_star(card) if card.kind == "star" else self.pieces.face(card)
            if card.id in bench.cards:
                board.show(look, cell)
                board.show(Panel("#0C1330B0", radius=cell.w * 0.07), cell)
                tag = Pill(say("builder.in_deck"), theme.TEAL, theme.STRONG.ink(theme.INK), "check")
                board.show(tag, Box.around(cell.at(0.5, 0.2), cell.w, 30))
                remove = partial(bench.remove, bench.cards.index(card.id))
                board.zone(Zone(f"taken:{card.id}", cell, card.name, tap=remove, value=tag.text))
            else:
                add = bench.adding_refusal(card.id) or partial(bench.add, card.id)
                traits = {"data": ("pool", card.id), "movable": True, "tap": add}
                board.piece(self.pieces.piece("pool", "pool", card, cell, look, **traits))
        if not found:
            board.text(say("builder.none_found"), room, theme.BODY.ink(theme.QUIET), "centre")

    def _lay_out_choices(self, board: Board, row: Box) -> None:
        say, browsing = self.say, self.browsing
        for key, values in (("order", ORDERS), ("use", USES)):
            box, row = row.cut_right(max(row.w * 0.2, 150), 8)
            drop_down(
                board,
                self.director,
                key,
                box,
                say(f"builder.{key}.label"),
                [say(f"builder.{key}.{value}") for value in values],
                values.index(getattr(browsing, key)),
                partial(self._choose, key, values),
            )
        labels = [say(f"builder.filter.{kind}") for kind in KINDS]
        choose = partial(self._choose, "kind", KINDS)
        segments(board, "filter", row, labels, KINDS.index(browsing.kind), choose)

    def _choose(self, key: str, values: Sequence[str], index: int) -> None:
        self._browse(key, values[index])

    def _browse(self, key: str, value: str) -> None:
        setattr(self.browsing, key, value)
        self.page = 0
