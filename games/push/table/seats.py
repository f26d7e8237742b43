"""A seat's corner of the table: its plate, score, bench and bank."""

from functools import partial
from typing import Final

from engine.core.rules import Seat
from engine.table.board import Piece, Zone
from engine.table.cards import Slot
from engine.table.furniture import PLATE_TEXT
from engine.table.layouts import SeatScore
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Align
from engine.ui.theme import CARD_ASPECT, Style
from engine.ui.widgets.looks import Picture, Pill
from games.push.rules import events
from games.push.rules.state import COLLECTING, OVER
from games.push.table.pieces import BANK, PushLayout

_WIDE: Final = 560  # a panel at least this wide fans its colours sideways


class Seats(PushLayout):
    def lay_out(self, seat: Seat, panel: Box) -> None:
        view = self.view
        cards, turn = (view.benches[seat], view.banks[seat]), (seat == view.actor, self._mine(seat))
        shows = (panel, cards, turn, self._place_in_order(seat), self.at.mood(seat))
        self.cached(
            seat, shows, partial(self._wide if panel.w >= _WIDE else self._narrow, seat, panel)
        )

    def _wide(self, seat: Seat, panel: Box) -> None:
        board, view, rules, active = (
            self.board,
            self.view,
            self.words.rules,
            seat == self.view.actor,
        )
        bench, bank = rules.points(view.benches[seat]), rules.points(view.banks[seat])
        score = SeatScore(
            bench + bank, self.say("table.score"), self.say("table.points", n=bench + bank)
        )
        room = self.seat(seat, panel, active=active)
        side, room = self.plate(seat, room, score, active=active, side=160 if room.w > 700 else 136)
        pick, holdings = side.cut_top(22)
        self._pick_order(seat, pick)
        text = self.say("holdings", bench=bench, bank=bank)
        board.text(text, holdings, Style("bold", 13, theme.QUIET), "centre")

        height = min(room.h - 34, room.w / (len(rules.suits) + 1) / CARD_ASPECT * 0.7)
        width, room = height * CARD_ASPECT, Box.around(room.centre, room.w - 8, height + 28)
        safe, room = room.cut_right(width + 12, 8)
        self._bench(seat, room)
        colours = range(len(rules.suits))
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
        self._bank(seat, card.fit(CARD_ASPECT), total)

    def _narrow(self, seat: Seat, panel: Box) -> None:
        view, rules, active = self.view, self.words.rules, seat == self.view.actor
        line = None if self._place_in_order(seat) is None else " "  # the pick order stands there
        score = SeatScore(rules.scores(view)[seat], self.say("table.score"))
        head = self.seat(seat, panel, active=active)
        room = self.plate(seat, head, score, active=active, line=line)[1]
        self._pick_order(seat, Box(head.x + PLATE_TEXT - 2, head.y + 20, 100, 17), "left")

        *cells, safe = room.inset(3, 0).columns(len(rules.suits) + 1, 4)
        self._bench(seat, Box.holding(cells))
        width = min(safe.w, 50, (room.h - 46) * CARD_ASPECT)
        height = width / CARD_ASPECT
        for colour, cell in enumerate(cells):
            total, cards = cell.cut_bottom(19)
            count = max(1, len(rules.of_colour(view.benches[seat], colour)))
            boxes = _staggered(Box.around(cards.centre, width, cards.h), count, height)
            self._colour(seat, colour, boxes, total)
        self._bank(
            seat, Box(safe.centre[0] - width / 2, safe.y, width, height), safe.cut_bottom(19)[0]
        )

    def _mine(self, seat: Seat) -> bool:
        return self.at.live and seat == self.view.viewer and self.view.phase < COLLECTING

    def _bench(self, seat: Seat, box: Box) -> None:
        self.board.zone(Zone(f"bench:{seat}", box, self.say("table.bench"), ("bench", seat)))

    def _colour(self, seat: Seat, colour: int, boxes: list[Box], total: Box) -> None:
        board, rules, zone = self.board, self.words.rules, f"bench:{seat}:{colour}"
        suit, cards = rules.suits[colour], rules.of_colour(self.view.benches[seat], colour)
        if not cards:
            board.show(Slot(suit.shape), boxes[0])
            return
        traits = {"data": ("colour", colour), "movable": self._mine(seat), "group": zone}
        for card, box in zip(cards, boxes, strict=True):
            board.piece(self.pieces.card(zone, card, box, **traits))
        style = Style("black", 14)
        if total.h > 20:
            shape, total = Box.around(total.centre, 52, total.h).cut_left(20, 2)
            board.show(Picture(suit.shape, theme.mix(suit.ink, theme.CARD, 0.3)), shape.inset(2))
            style = style.sized(17)
        board.number(zone, rules.points(cards), total, style, label=suit.name)

    def _bank(self, seat: Seat, box: Box, total: Box) -> None:
        zone, cards = f"bank:{seat}", self.view.banks[seat]
        points = self.words.rules.points(cards)
        label = self.say("table.bank", n=points)
        self.board.zone(Zone(zone, box, label, ("bank", seat), radius=6))
        self.board.show(Slot("icons/lock"), box)
        if cards:
            listed = self.words.phrases.all_of(map(self.words.card, sorted(cards)))
            note = self.say("note.bank", cards=listed)
            self.board.piece(Piece(zone, "bank", BANK, box, label, note=note))
        style = Style("black", 15 if total.h > 20 else 14, theme.GOLD if cards else theme.DISABLED)
        if total.h > 20:
            self.board.text(label, total.inset(-4, 0), style, "centre")
        elif cards:
            self.board.number(zone, points, total, style, label=label)

    def _place_in_order(self, seat: Seat) -> int | None:
        """Among those who would collect a column, if the turn ended now."""
        view, rules, event = self.view, self.words.rules, self.at.event
        if view.phase == COLLECTING:
            # Until their roll is done, whoever has just taken a column is still among the pickers.
            done = (
                event.seat if isinstance(event, events.Took | events.Rolled | events.Lost) else None
            )
            pickers = [picker for picker in view.pickers if picker != done]
            taken = sum(not column for column in view.columns)
            return taken + pickers.index(seat) if seat in pickers else None
        order = rules.collecting_order(view.turn, view.clockwise)[: rules.deck.columns]
        return order.index(seat) if seat in order and view.phase != OVER else None

    def _pick_order(self, seat: Seat, box: Box, align: Align = "centre") -> None:
        if (place := self._place_in_order(seat)) is not None:
            text = self.say(f"table.picks_{place + 1}")
            self.board.show(Pill(text, theme.TEAL, Style("bold", 12, theme.INK), align=align), box)


def _staggered(room: Box, count: int, height: float) -> list[Box]:
    """Small cards down a strip. They get shorter, and then the oldest show only an edge."""
    step, edge, shortest = 16.5, 2.5, 20
    steps = [step] * (count - 1)
    for oldest in range(count - 1):
        if sum(steps) + shortest > room.h:
            steps[oldest] = min(edge, (room.h - shortest) / count)
    height = min(height, room.h - sum(steps))
    return [Box(room.x, room.y + sum(steps[:at]), room.w, height) for at in range(count)]
