"""Each player's corner of the table: the plate, the figures and the piles."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, Final

from engine.core.rules import Seat
from engine.table.board import Move, Zone
from engine.table.cards import Slot
from engine.table.layouts import SeatScore
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input import keymap
from engine.ui.theme import CARD_ASPECT, Style
from engine.ui.widgets.looks import KeyCap, Pill
from games.space_dash.table.looks import ROCKET, TINY, Fan
from games.space_dash.table.pieces import DashLayout

_NARROWEST_TAG: Final = 76
_WIDE: Final = 560  # a panel this wide has its plate beside the piles, not over them


@dataclass(frozen=True)
class Seats(DashLayout):
    tap: Callable[[int], Move]  # what a click on one of the player's piles means

    def lay_out(self, seat: Seat, panel: Box) -> None:
        view, at = self.view, self.at
        tableau, hand, near = view.tableaus[seat], view.hands[seat], seat == at.near
        lit = seat == view.winner or (view.winner is None and near and at.live)
        room, side = self.seat(seat, panel, active=lit), 148 * (near or panel.w >= _WIDE)
        shows: object = (room, lit, at.viewer, tableau.size, view.scores[seat].launches)
        self.cached(
            seat, (shows, at.mood(seat)), partial(self._lay_out_head, seat, room, side, lit)
        )
        cells = _cells(
            room.cut_left(side, 6)[1] if side else room.cut_top(43)[1], len(tableau.up), near
        )
        for pile, (cell, up, down) in enumerate(zip(cells, tableau.up, tableau.down, strict=True)):
            tap = self.tap(pile) if near and at.live and up else None
            under = view.hidden[seat][pile] if view.hidden else down
            shows = (cell, up, under, tap, hand is not None and hand.pile == pile)
            if near:
                lay_out = partial(self._lay_out_near_pile, seat, pile, cell, tap)
            else:
                lay_out = partial(self._lay_out_far_pile, seat, pile, cell)
            self.cached((seat, pile), shows, lay_out)

    def _lay_out_head(self, seat: Seat, room: Box, side: float, lit: bool) -> None:
        rules, left = self.words.rules, self.view.tableaus[seat].size
        unit = self.say("table.cards_left", n=left)
        score = SeatScore(
            left, unit, unit if side else self.say("table.left"), len(rules.cards.all)
        )
        deck = rules.deck.backs[seat].name if seat == self.at.viewer else None
        free = self.plate(seat, room, score, active=lit, line=deck, side=side, spare=42)[0]
        if side:
            figures = Box.holding([room.cut_left(side)[0].cut_top(44)[1], free])
            self.board.zone(Zone(f"left:{seat}", figures, self.say("cards_left", n=left)))
        rocket, count = free.cut_top(min(free.h, 38))[0].cut_left(24, 2 * bool(side))
        launches = self.view.scores[seat].launches
        text = self.say("table.launches", n=launches)
        style = Style("bold", 13, theme.INK if lit and not side else theme.QUIET)
        self.board.show(ROCKET, rocket)
        self.board.zone(Zone(f"launches:{seat}", rocket, text))
        if side:
            self.board.text(text, count, style, lines=2)
        else:
            self.board.number(("launches", seat), launches, count, style, "left", label=text)

    def _lay_out_near_pile(self, seat: Seat, pile: int, cell: Box, tap: Move | None) -> None:
        """Fanned to the left, so that the top card is always in one place for the mouse."""
        board, say, view, at = self.board, self.say, self.view, self.at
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
        forced = at.live and bool(up) and up[-1] in self.words.rules.cards.all_openers
        traits: dict[str, Any] = {"data": pile, "beckons": forced, "shadow": bool(at.live and home)}
        if tap is not None:
            traits |= {"movable": True, "tap": tap, "hotkey": key}
        self._stack(seat, pile, base, (edge, 0), (step, 0), traits)

        keycap = KeyCap(keymap.cap(key), theme.GOLD if forced else theme.CARD)
        cap, caption = Box(top.x, foot.y, top.w + 6, foot.h).cut_left(keycap.room, 6)
        if forced and caption.w < _NARROWEST_TAG:  # with many piles the tag takes the key's place
            caption = Box.holding((cap, caption))
        else:
            board.show(keycap, cap)
        if forced:
            style = Style("black", 13, theme.INK)
            board.show(Pill(say("table.play_first"), theme.GOLD, style, align="left"), caption)
        else:
            count = say("table.cards", n=len(up) + down) if up or down else say("table.empty")
            board.text(count, caption, theme.SMALL)

    def _lay_out_far_pile(self, seat: Seat, pile: int, cell: Box) -> None:
        up, down = self.view.tableaus[seat].up[pile], self.view.tableaus[seat].down[pile]
        width = min(cell.w - 5, (cell.h - 36) * CARD_ASPECT, TINY - 1)
        base = Box(cell.centre[0] - width / 2, cell.y, width, width / CARD_ASPECT)
        spare, buried = cell.h - base.h, max(len(up) - 1, 0)
        step = min(15, (spare - down) / max(buried, 1))
        edge = min(4.5, (spare - step * buried) / max(down, 1))
        if not down:
            self.board.show(Slot(), base)
        self._stack(seat, pile, base, (0, edge), (0, step), {"shadow": False})
        top = base.moved(0, edge * down + step * buried)
        self.board.zone(Zone(f"pile:{seat}:{pile}", top, self.say("table.pile", n=pile + 1)))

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
        board, pieces, view = self.board, self.pieces, self.view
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
def _cells(room: Box, piles: int, near: bool) -> list[Box]:
    return room.columns(piles, 0, room.h * (1.1 if near else 0.7))
