"""The vocabulary in which a game says what lies where: seats, piles, fans, slots, a browser."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Final, Generic, NamedTuple, TypeVar

from engine.core.rules import Event, Seat
from engine.table.board import Board, Piece, Zone
from engine.table.cards import PileEdges, Slot
from engine.table.furniture import PLATE_TEXT, plate, seat_panel
from engine.table.layout_cache import LayoutCache
from engine.table.table import Situation, ViewT, WordsT
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.theme import CARD_ASPECT, Style
from engine.ui.widgets.looks import Label, Panel, Pill, Pips, Shadow

PiecesT = TypeVar("PiecesT")
Maker = Callable[[Box], Piece]  # a piece that does not know its place yet

_GAP: Final = 8
_SCORE_WIDTH: Final = 76
_CHARACTER_WIDTH: Final = 88  # that a word such as "By the book" needs under a name


class SeatScore(NamedTuple):
    """What a seat is ahead or behind by."""

    value: int
    label: str
    unit: str = ""  # beside the figure
    of: int = 0  # how many pips count it


class SlotPlan(NamedTuple):
    name: str
    label: str
    data: Any = None
    icon: str | None = None  # shown faintly while it is empty, as is `legend`
    legend: str = ""
    piece: Maker | None = None
    caption: str = ""


@dataclass(frozen=True)
class Layout(Generic[WordsT, PiecesT, ViewT]):
    """One board being laid out. A game's panels are its subclasses."""

    board: Board
    view: ViewT
    at: Situation
    words: WordsT
    pieces: PiecesT
    cache: LayoutCache

    def say(self, key: str, /, **facts: object) -> str:
        return self.words.say(key, **facts)

    def told(self, event: Event) -> str:
        """The log's sentence for it."""
        line = self.words.event(event)
        return line.text if line else ""

    def box(self, name: str) -> Box:
        """Where that zone lies, or else the whole table."""
        return self.board.box_of(name) or self.at.area

    def beside(self, seat: Seat) -> Box:
        """Next to the seat's panel, towards the middle: for news that must not hide it."""
        panel = self.box(f"seat:{seat}")
        way = 1 if panel.centre[1] < self.at.area.centre[1] - 40 else -1
        return Box.around(panel.centre, 380, 76).moved(0, way * (panel.h / 2 + 42))

    def cached(self, name: Hashable, shows: object, lay_out: Callable[[], None]) -> None:
        """Laid out again only when `shows`, which is all that it depends on, has changed."""
        self.cache.add(self.board, name, shows, lay_out)

    def rivals(self, row: Box, widest: float | None = None) -> list[tuple[Seat, Box]]:
        """The other seats side by side, clockwise from the near one."""
        seats = self.at.rivals
        return list(zip(seats, row.columns(len(seats), _GAP, widest), strict=True))

    def seat(self, seat: Seat, box: Box, *, active: bool, data: Any = None) -> Box:
        """A seat's panel. Gives the room inside it."""
        self.board.show(seat_panel(active=active), box)
        self.board.zone(Zone(f"seat:{seat}", box, self.words.label(seat), data))
        return box.inset(5)

    def plate(
        self,
        seat: Seat,
        room: Box,
        score: SeatScore | None = None,
        *,
        active: bool,
        line: str | None = None,
        out: bool = False,
        side: float = 0,
        spare: float = 0,
    ) -> tuple[Box, Box]:
        """The seat's plate and score along the top of its room, or down a `side` of that width.

        Gives a place for the game's own figures (`spare` wide on the plate, or under the score),
        and the rest of the room.
        """
        board, quiet = self.board, theme.INK if active and not side else theme.QUIET
        head, room = room.cut_left(side, 6) if side else room.cut_top(38, 5)
        top, free = head.cut_top(40, 4) if side else (head, head.inset(4, 0))
        score_width = (_SCORE_WIDTH if score.unit else 44) if score and not side else 0
        kept = 0 if side else spare + score_width
        cramped = top.w - PLATE_TEXT - kept < _CHARACTER_WIDTH
        if line is None and cramped and self.words.likenesses[seat].character:
            line = ""
        board.show(
            plate(self.words, self.at, seat, active=active, line=line, out=out, spare=kept), top
        )
        if score:
            row, free = free.inset(6, 0).cut_top(48) if side else free.cut_right(score_width)
            unit, figure = row.cut_right(row.w - 62 if side else 38 * bool(score.unit), 4)
            ink = theme.INK if active and not side else theme.CARD
            style = Style("title", 42 if side else 24, ink)
            board.number(("score", seat), score.value, figure, style, "right", label=score.label)
            small = Style("regular", 14 if side else 12, quiet)
            board.show(Label(score.unit, small, role=None), unit.moved(0, 9 if side else 3))
        if score and score.of and side:
            rows = math.ceil(score.of / 12)
            pips, free = free.cut_top(12 * rows - 4, 8)
            board.show(Pips(score.value, score.of, rows=rows), pips)
        return free if side else free.cut_right(spare)[0], room

    def pile(
        self,
        zone: Zone,
        count: int,
        tops: Sequence[Maker],
        icon: str | None = None,
        *,
        titled: bool = False,
        counted: bool = False,
        low: bool = False,
    ) -> None:
        """A pile in its zone's box, with its label over it and its count on its bottom edge.

        Give the top two cards, so that one still lies there while the other is in the air.
        """
        board, box = self.board, zone.box
        zone.value = self.say("pile.cards", n=count)
        board.zone(zone)
        board.show(Slot(icon), box)
        board.show(PileEdges.of(count), box)
        for make in tops:
            piece = make(box)
            piece.shadow = False
            board.piece(piece)
        if titled:
            above = 23 if box.h > 180 else 13  # a large top card rises when it is pointed at
            title = Box.around((box.centre[0], box.y - above), max(box.w, 92) + 58, 20)
            board.show(Label(zone.label, theme.CAPTION, "centre", role=None), title)
        if counted:
            style = Style("bold", 13, theme.WARNING if low else theme.CARD)
            tally = Box.around(box.at(0.5, 1), max(box.w, 92), 22).moved(
                0, 20 if box.h > 150 else 4
            )
            board.show(Pill(zone.value, theme.BAR, style, line=theme.LINE), tally)

    def fan(
        self, box: Box, cards: Sequence[Maker], width: float, step: float, *, arc: bool = False
    ) -> None:
        """Cards across the box, `step` apart or as much less as it takes to fit."""
        places = box.spread_across(len(cards), width, step)
        for index, (make, place) in enumerate(zip(cards, places, strict=True)):
            lean = ((len(cards) - 1) / 2 - index) * arc
            piece = make(place.moved(0, lean**2 * box.h / 70))
            piece.angle = 5 * lean
            self.board.piece(piece)

    def hand(self, box: Box, cards: Sequence[Maker], least: float = 120, places: int = 0) -> None:
        """Cards to be read: side by side, as wide as `places` of them can be, while that is not
        under `least`."""
        widest = box.columns(max(len(cards), places), _GAP)[0].w if cards else 0
        width = max(min(box.h * 0.78, widest), least)
        self.fan(Box.around(box.centre, box.w, min(box.h, width / 0.6)), cards, width, width + _GAP)

    def cascade(self, box: Box, cards: Sequence[Maker], step: float) -> None:
        """Cards down the box, each showing `step` of its width, and as large as allows that."""
        width = min(box.w, box.h / (1 / CARD_ASPECT + step * max(len(cards) - 1, 0)))
        strip = Box.around(box.centre, width, box.h)
        places = strip.spread_down(len(cards), width / CARD_ASPECT, width * step)
        for make, place in zip(cards, places, strict=True):
            self.board.piece(make(place))

    def slots(
        self, cells: Sequence[Box], plans: Sequence[SlotPlan], *, dashed: bool = False
    ) -> None:
        """A place for one piece in each cell."""
        for cell, (name, label, data, icon, legend, make, caption) in zip(
            cells, plans, strict=True
        ):
            radius = min(cell.w, cell.h) * 0.07
            self.board.zone(Zone(name, cell, label, data, radius, caption=caption))
            self.board.show(Slot(icon, "" if make else legend, dashed), cell)
            if make:
                self.board.piece(make(cell))

    def browser(
        self,
        box: Box,
        title: str,
        cards: Sequence[Maker],
        close: Callable[[], object],
        *,
        choosing: bool = False,
        veiled: bool = False,
        widest: float = CARD_ASPECT,
        spare: float = 0,
    ) -> Box:
        """A pile opened for browsing, over whatever lies there. A card may be `widest` times as
        wide as high, where that lets more rows fit. Gives the `spare` room at its right."""
        board, area = self.board, self.at.area
        board.cover(area.inset(-12, -8) if veiled else box)
        board.escape = close
        if veiled:
            board.show(Panel("#070B1FB8", radius=0), area.inset(-400, -8).moved(0, 2))
            board.zone(Zone("veil", area, self.say("close"), tap=close))
            board.show(Shadow(12, 14), box.moved(0, 6))
        board.show(Panel(theme.BAR, theme.GOLD if choosing else theme.LINE, 12, 2), box)
        # A click that just misses a card must not close what the player is choosing from.
        board.zone(Zone("browser", box, title, tap=(lambda: None) if choosing else close))
        head, room = box.inset(12, 8).cut_top(30, 6)
        button, head = head.cut_right(120, 10)
        board.move_button("close", button, self.say("close"), close, hotkey=Command.BROWSE)
        board.text(title, head, theme.STRONG.ink(theme.GOLD if choosing else theme.CARD))
        free, room = room.cut_right(spare, 10 * bool(spare))
        if not cards:
            board.text(self.say("pile.empty"), room, theme.BODY.ink(theme.QUIET), "centre")
        for make, cell in zip(cards, _grid(room, len(cards), widest), strict=False):
            board.piece(make(cell))
        return free


def _grid(room: Box, count: int, widest: float) -> list[Box]:
    """In as many rows as make the cells largest."""

    def cells(rows: int) -> list[Box]:
        aspect = CARD_ASPECT if rows == 1 else widest
        across = max(math.ceil(count / rows), 1)
        return [
            Box.around(cell.centre, cell.w, min(cell.h, cell.w / 0.6))
            for row in room.rows(rows, _GAP)
            for cell in row.columns(across, _GAP, row.h * aspect)
        ]

    return max(map(cells, (1, 2, 3)), key=lambda grid: grid[0].w * grid[0].h)
