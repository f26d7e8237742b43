"""Each player's corner of the table: the plate, the figures and the piles."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, Final

from engine.core.rules import Seat
from engine.table.board import Board, Move, Zone
from engine.table.cards import Slot
from engine.table.furniture import plate, seat_panel
from engine.table.layout_cache import LayoutCache
from engine.table.table import Situation
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import CARD_ASPECT, Style
from engine.ui.widgets.looks import KeyCap, Pill, Pips
from games.space_dash.rules.state import View
from games.space_dash.table.looks import ROCKET, TINY, Fan
from games.space_dash.table.pieces import Pieces
from games.space_dash.words import DashWords

_WIDE: Final = 560  # a panel this wide has its plate beside the piles, not over them


class Seats:
    """Lays out the tableaus of one board."""

    def __init__(
        self,
        words: DashWords,
        pieces: Pieces,
        parts: LayoutCache,
        board: Board,
        view: View,
        at: Situation,
        tap: Callable[[int], Move],
    ) -> None:
        self._words, self._say, self._pieces, self._layout_cache = words, words.say, pieces, parts
        self._board, self._view, self._at, self._tap = board, view, at, tap

    def lay_out(self, seat: Seat, panel: Box) -> None:
        board, view, at = self._board, self._view, self._at
        tableau, hand, near = view.tableaus[seat], view.hands[seat], seat == at.near
        lit = seat == view.winner or (view.winner is None and near and at.live)
        board.show(seat_panel(active=lit), panel)
        board.zone(Zone(f"seat:{seat}", panel, self._words.label(seat)))
        head, cells = _divided(panel, len(tableau.up), near)
        figures = self._lay_out_side if head.h > head.w / 2 else self._lay_out_head
        shows: object = (head, lit, at.viewer, tableau.size, view.scores[seat].launches)
        self._layout_cache.add(board, seat, shows, partial(figures, seat, head, lit))
        for pile, (cell, up, down) in enumerate(zip(cells, tableau.up, tableau.down, strict=True)):
            tap = self._tap(pile) if near and at.live and up else None
            under = view.hidden[seat][pile] if view.hidden else down
            shows = (cell, up, under, tap, hand is not None and hand.pile == pile)
            if near:
                lay_out = partial(self._lay_out_near_pile, seat, pile, cell, tap)
            else:
                lay_out = partial(self._lay_out_far_pile, seat, pile, cell)
            self._layout_cache.add(board, (seat, pile), shows, lay_out)

    def _lay_out_side(self, seat: Seat, room: Box, lit: bool) -> None:
        board, say, words = self._board, self._say, self._words
        left, launches = self._view.tableaus[seat].size, self._view.scores[seat].launches
        head, room = room.cut_top(40, 2)
        deck = words.rules.deck.backs[seat].name if seat == self._at.viewer else None
        board.show(plate(words, self._at, seat, active=lit, line=deck), head)
        room = Box.around(room.centre, room.w - 14, min(room.h, 136))
        board.zone(Zone(f"left:{seat}", room, say("cards_left", n=left)))
        foot, room = room.cut_bottom(room.h * 0.28)
        tally, room = room.cut_bottom(room.h * 0.3)
        figure, caption = room.cut_left(room.h * 0.85, 4)
        board.number(("left", seat), left, figure, Style("title", room.h * 0.72))
        board.text(say("table.cards_left", n=left), caption.moved(0, 6), theme.SMALL.sized(14))
        board.show(Pips(left, len(words.rules.cards.all), rows=2), tally.inset(0, tally.h * 0.15))
        rocket, count = foot.cut_left(26, 4)
        board.show(ROCKET, rocket)
        board.text(say("table.launches", n=launches), count, Style("bold", 13, theme.QUIET))

    def _lay_out_head(self, seat: Seat, head: Box, lit: bool) -> None:
        board, quiet = self._board, theme.INK if lit else theme.QUIET
        board.show(plate(self._words, self._at, seat, active=lit, spare=106), head)
        caption, rest = head.inset(4).cut_right(30)
        figure, rest = rest.cut_right(32, 2)
        launches, rest = rest.cut_right(18)
        left, style = self._view.tableaus[seat].size, theme.FIGURE.sized(24)
        board.show(ROCKET, rest.cut_right(24)[0])
        count = self._view.scores[seat].launches
        board.number(("launches", seat), count, launches, Style("bold", 14, quiet), "left")
        board.number(("left", seat), left, figure, style.ink(theme.INK) if lit else style)
        board.text(self._say("table.left"), caption.moved(0, 4), Style("regular", 12, quiet))

    def _lay_out_near_pile(self, seat: Seat, pile: int, cell: Box, tap: Move | None) -> None:
        """Fanned to the left, so that the top card is always in one place for the mouse."""
        board, say, view, at = self._board, self._say, self._view, self._at
        up, down = view.tableaus[seat].up[pile], view.tableaus[seat].down[pile]
        foot, room = cell.inset(4, 3).cut_bottom(22, 7)
        width = min(room.h * CARD_ASPECT, room.w * 0.68)
        top = room.cut_right(width)[0].fit(CARD_ASPECT).moved(-4, 2)
        spare, buried = room.w - width - 2, max(len(up) - 1, 0)
        step = min(width * 0.21, (spare - 1.5 * down) / max(buried, 1))
        edge = min(8, (spare - step * buried) / max(down, 1))
        base = top.moved(-step * buried - edge * (down - (not up)), 0)

        hand, key = view.hands[seat], str(pile + 1)
        home = hand is not None and hand.pile == pile
        name, label = f"pile:{seat}:{pile}", say("table.pile", n=pile + 1)
        box = Box.holding([base, top]) if up else top
        board.zone(Zone(name, box, label, ("pile", pile), 9, hotkey=key, glows=not home))
        board.show(Slot(dashed=True), top)
        forced = at.live and bool(up) and up[-1] in self._words.rules.cards.all_openers
        traits: dict[str, Any] = {"data": pile, "beckons": forced, "shadow": bool(at.live and home)}
        if tap is not None:
            traits |= {"movable": True, "tap": tap, "hotkey": key}
        self._stack(seat, pile, base, (edge, 0), (step, 0), traits)

        cap, caption = Box(top.x, foot.y, top.w + 6, foot.h).cut_left(22, 6)
        board.show(KeyCap(key, theme.GOLD if forced else theme.CARD), cap)
        if forced:
            style = Style("black", 13, theme.INK)
            board.show(Pill(say("table.play_first"), theme.GOLD, style, align="left"), caption)
        else:
            count = say("table.cards", n=len(up) + down) if up or down else say("table.empty")
            board.text(count, caption, theme.SMALL)

    def _lay_out_far_pile(self, seat: Seat, pile: int, cell: Box) -> None:
        up, down = self._view.tableaus[seat].up[pile], self._view.tableaus[seat].down[pile]
        width = min(cell.w - 5, (cell.h - 36) * CARD_ASPECT, TINY - 1)
        base = Box(cell.centre[0] - width / 2, cell.y, width, width / CARD_ASPECT)
        spare, buried = cell.h - base.h, max(len(up) - 1, 0)
        step = min(15, (spare - down) / max(buried, 1))
        edge = min(4.5, (spare - step * buried) / max(down, 1))
        if not down:
            self._board.show(Slot(), base)
        self._stack(seat, pile, base, (0, edge), (0, step), {"shadow": False})
        top = base.moved(0, edge * down + step * buried)
        self._board.zone(Zone(f"pile:{seat}:{pile}", top, self._say("table.pile", n=pile + 1)))

    def _stack(
        self,
        seat: Seat,
        pile: int,
        box: Box,
        edge: tuple[float, float],
        step: tuple[float, float],
        traits: dict[str, Any],
    ) -> None:
        """From the bottom card up. `traits` are the top card's."""
        board, pieces, view = self._board, self._pieces, self._view
        up, down = view.tableaus[seat].up[pile], view.tableaus[seat].down[pile]
        if down > 1:
            fan = Box.holding([box, box.moved(edge[0] * (down - 2), edge[1] * (down - 2))])
            board.show(Fan(pieces.backs[seat], down - 1, edge), fan)
        if down:
            box = box.moved(edge[0] * (down - 1), edge[1] * (down - 1))
            board.piece(pieces.face_down(f"down:{seat}:{pile}", seat, down, box))
            box = box.moved(*edge)
        name, hand = f"pile:{seat}:{pile}", view.hands[seat]
        # The card in a live player's hand stays a piece of its pile: the pointer carries it.
        aloft = hand is not None and hand.pile == pile and not traits.get("movable")
        for card in up[:-1]:
            look = None if aloft and card == up[-2] else pieces.covered[card]
            board.piece(pieces.card(name, seat, card, box, look, shadow=False))
            box = box.moved(*step)
        if up and not aloft:
            hides = view.hidden[seat][pile] if view.hidden else ()
            board.piece(pieces.card(name, seat, up[-1], box, hides=hides, **traits))


@lru_cache(maxsize=16)
def _divided(panel: Box, piles: int, near: bool) -> tuple[Box, list[Box]]:
    """The place for the plate and figures, and one for each pile."""
    if near or panel.w >= _WIDE:
        head, room = panel.inset(6).cut_left(148, 6)
    else:
        head, room = panel.inset(4).cut_top(38, 5)
    return head, room.columns(piles, 0, room.h * (1.1 if near else 0.7))
