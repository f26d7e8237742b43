"""A pile spread out over the table, to read or to choose a card from."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from engine.core.rules import Seat
from engine.table.board import Board, Zone
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.dialog import card_panel
from engine.ui.widgets.looks import Panel
from games.strong_star.rules.actions import Play, Use
from games.strong_star.rules.state import HIDDEN, View
from games.strong_star.table.pieces import Pieces
from games.strong_star.words import StarWords


class Browsing(NamedTuple):
    pile: str  # `deck`, `hand` or `discard`
    seat: Seat
    choosing_for: Play | Use | None = None  # the action that lacks only its target


def lay_out_browser(
    words: StarWords,
    pieces: Pieces,
    board: Board,
    view: View,
    area: Box,
    browsing: Browsing,
    close: Callable[[], object],
) -> None:
    pile, seat, action = browsing
    rules, band = words.rules, view.table.bands[seat]
    cards, key = list(band.discard[::-1]), "choose" if action else "discard"
    if pile == "hand" and HIDDEN not in band.hand:
        cards, key = list(band.hand), "hand"
    elif pile != "discard":
        cards, key = rules.unseen(view.table, seat), "unseen" if HIDDEN in band.hand else "deck"
    board.cover(area.inset(-12, -8))
    board.show(Panel("#070B1FB8", radius=0), area.inset(-400, -8).moved(0, 2))
    board.zone(Zone("veil", area, words.say("table.close"), tap=close))
    board.escape = close
    across = max(5, math.ceil(len(cards) / 2))
    rows = max(1, math.ceil(len(cards) / across))
    box = Box.around(area.centre, min(area.w, across * 186 + 46), 112 + 250 * rows)
    title, room = card_panel(board, box).cut_top(40, 16)
    button, title = title.cut_right(130, 12)
    deck = rules.decks[band.deck_id].name
    board.text(words.about(seat, f"table.browse.{key}", deck=deck), title, theme.STRONG.sized(19))
    board.move_button("close", button, words.say("table.close"), close, icon="cross")
    cells = [cell for row in room.rows(rows, 10) for cell in row.columns(across, 10)]
    for card, cell in zip(cards, cells, strict=False):
        piece = pieces.piece("browser", "browser", rules.cards[card], cell)
        if action:
            steps = (replace(action, owner=seat, target=card),)
            piece = replace(piece, tap=steps, beckons=card not in band.recycled)
        board.piece(piece)
    if not cards:
        board.text(words.say("table.browse.empty"), room, theme.BODY.ink(theme.QUIET), "centre")
