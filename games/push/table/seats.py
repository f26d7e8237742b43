"""A seat's corner of the table: its plate, score, bench and bank."""

from functools import partial

from engine.core.rules import Seat
from engine.table.board import Board, Piece, Zone
from engine.table.cards import CardBack, Slot
from engine.table.furniture import plate, seat_panel
from engine.table.layout_cache import LayoutCache
from engine.table.table import Situation
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Align
from engine.ui.theme import CARD_ASPECT, Style
from engine.ui.widgets.looks import Picture, Pill
from games.push.rules.state import COLLECTING, OVER, View
from games.push.table.pieces import Pieces
from games.push.words import PushWords

BANK = CardBack(icon="lock")
_WIDE = 560  # a panel at least this wide fans its colours sideways


class Seats:
    def __init__(self, words: PushWords, pieces: Pieces, board: Board, view: View, at: Situation):
        self._words, self._rules, self._say = words, words.rules, words.say
        self._pieces, self._board, self._view, self._at = pieces, board, view, at

    def lay_out(self, seat: Seat, panel: Box, parts: LayoutCache) -> None:
        view = self._view
        cards, turn = (view.benches[seat], view.banks[seat]), (seat == view.actor, self._mine(seat))
        shows = (panel, cards, turn, self._place_in_order(seat))
        parts.add(self._board, seat, shows, partial(self._lay_out, seat, panel))

    def _mine(self, seat: Seat) -> bool:
        return self._at.live and seat == self._view.viewer and self._view.phase < COLLECTING

    def _lay_out(self, seat: Seat, panel: Box) -> None:
        board = self._board
        board.show(seat_panel(active=seat == self._view.actor), panel)
        board.zone(Zone(f"seat:{seat}", panel, self._words.label(seat)))
        if panel.w >= _WIDE:
            self._wide(seat, panel.inset(6))
        else:
            self._narrow(seat, panel.inset(5))

    def _wide(self, seat: Seat, room: Box) -> None:
        board, view, rules, say = self._board, self._view, self._rules, self._say
        side, room = room.cut_left(160 if room.w > 700 else 140, 10)
        top, side = side.cut_top(42, 4)
        board.show(plate(self._words, self._at, seat, active=seat == view.actor), top)
        holdings, side = side.inset(8, 0).cut_bottom(24)
        pick, side = side.cut_bottom(22)
        score, unit = side.cut_left(70, 6)
        bench, bank = rules.points(view.benches[seat]), rules.points(view.banks[seat])
        board.number(("score", seat), bench + bank, score, Style("title", 40), "right")
        board.text(say("table.points"), unit.moved(0, 8), theme.SMALL.sized(15))
        board.text(
            say("holdings", bench=bench, bank=bank), holdings, Style("bold", 13, theme.QUIET)
        )
        self._pick_order(seat, pick)

        room = room.inset(4, 3)
        height = min(room.h - 28, room.w / (len(rules.suits) + 1) / CARD_ASPECT * 0.7)
        room = Box.around(room.centre, room.w, height + 28)
        safe, room = room.cut_right(height * CARD_ASPECT + 12, 8)
        self._zone(seat, room)
        width, colours = height * CARD_ASPECT, range(len(rules.suits))
        counts = [max(1, len(rules.of_colour(view.benches[seat], colour))) for colour in colours]
        # Each colour gets the room that its cards need, and an equal share of what is left.
        spare, overlaps = room.w - (width + 6) * len(counts), sum(counts) - len(counts)
        step = min(width * 0.28, spare / max(overlaps, 1))
        margin = 6 + (spare - step * overlaps) / len(counts)
        for colour, count in enumerate(counts):
            cell, room = room.cut_left(width + step * (count - 1) + margin)
            cards, total = cell.cut_top(height, 4)
            self._colour(seat, colour, cards.spread_across(count, width, step), total)
        card, total = safe.cut_top(height, 4)
        self._bank(seat, card.fit(CARD_ASPECT), total, say("table.bank", n=bank))

    def _narrow(self, seat: Seat, room: Box) -> None:
        board, view, rules = self._board, self._view, self._rules
        top, room = room.cut_top(40, 5)
        active, picks = seat == view.actor, self._place_in_order(seat) is not None
        line = " " if picks else None  # the pick order takes the level's place
        board.show(plate(self._words, self._at, seat, active=active, line=line, spare=50), top)
        style = theme.FIGURE.sized(25).ink(theme.INK if active else theme.CARD)
        score = top.inset(8, 0).cut_right(42)[0]
        board.number(("score", seat), rules.scores(view)[seat], score, style, "right")
        self._pick_order(seat, Box(top.x + 42, top.y + 21, 100, 18), "left")

        *cells, safe = room.inset(3, 0).columns(len(rules.suits) + 1, 4)
        self._zone(seat, Box.holding(cells))
        width = min(safe.w, 50, (room.h - 46) * CARD_ASPECT)
        height = width / CARD_ASPECT
        for colour, cell in enumerate(cells):
            total, cards = cell.cut_bottom(19)
            count = max(1, len(rules.of_colour(view.benches[seat], colour)))
            boxes = _staggered(Box.around(cards.centre, width, cards.h), count, height)
            self._colour(seat, colour, boxes, total)
        card = Box(safe.centre[0] - width / 2, safe.y, width, height)
        self._bank(seat, card, safe.cut_bottom(19)[0], str(rules.points(view.banks[seat]) or "–"))

    def _zone(self, seat: Seat, box: Box) -> None:
        self._board.zone(Zone(f"bench:{seat}", box, self._say("table.bench"), ("bench", seat)))

    def _colour(self, seat: Seat, colour: int, boxes: list[Box], total: Box) -> None:
        board, view, suit = self._board, self._view, self._rules.suits[colour]
        cards, zone = self._rules.of_colour(view.benches[seat], colour), f"bench:{seat}:{colour}"
        mine = self._mine(seat)
        if not cards:
            board.show(Slot(suit.shape), boxes[0])
            board.text("–", total, theme.SMALL.ink(theme.LINE), "centre")
            return
        for card, box in zip(cards, boxes, strict=True):
            data = ("colour", colour)
            board.piece(self._pieces.card(zone, card, box, data=data, movable=mine, group=zone))
        points = self._rules.points(cards)
        if total.h > 20:
            shape, figure = Box.around(total.centre, 56, total.h).cut_left(20, 4)
            board.show(Picture(suit.shape, theme.mix(suit.ink, theme.CARD, 0.3)), shape.inset(2))
            board.number(zone, points, figure, Style("black", 17), "left")
        else:
            board.number(zone, points, total, Style("black", 14))

    def _bank(self, seat: Seat, box: Box, total: Box, text: str) -> None:
        board, zone, cards = self._board, f"bank:{seat}", self._view.banks[seat]
        label = self._say("table.bank", n=self._rules.points(cards))
        board.zone(Zone(zone, box, label, ("bank", seat), radius=6))
        board.show(Slot("icons/lock"), box)
        if cards:
            listed = self._words.phrases.all_of(map(self._words.card, sorted(cards)))
            board.piece(
                Piece(zone, "bank", BANK, box, label, note=self._say("note.bank", cards=listed))
            )
        ink = theme.GOLD if cards else theme.DISABLED
        board.text(
            text, total.inset(-4, 0), Style("black", 15 if total.h > 20 else 14, ink), "centre"
        )

    def _place_in_order(self, seat: Seat) -> int | None:
        """Among those who would collect a column, if the turn ended now."""
        view, rules = self._view, self._rules
        order = rules.collecting_order(view.turn, view.clockwise)[: rules.deck.columns]
        if view.phase == COLLECTING:
            taken = sum(not column for column in view.columns)
            return taken + view.pickers.index(seat) if seat in view.pickers else None
        return order.index(seat) if seat in order and view.phase != OVER else None

    def _pick_order(self, seat: Seat, box: Box, align: Align = "centre") -> None:
        if (place := self._place_in_order(seat)) is not None:
            text = self._say(f"table.picks_{place + 1}")
            self._board.show(Pill(text, theme.TEAL, Style("bold", 12, theme.INK), align=align), box)


def _staggered(room: Box, count: int, height: float) -> list[Box]:
    """Small cards down a strip. They get shorter, and then the oldest show only an edge."""
    step, edge, shortest = 16.5, 2.5, 20
    steps = [step] * (count - 1)
    for oldest in range(count - 1):
        if sum(steps) + shortest > room.h:
            steps[oldest] = min(edge, (room.h - shortest) / count)
    height = min(height, room.h - sum(steps))
    return [Box(room.x, room.y + sum(steps[:at]), room.w, height) for at in range(count)]
