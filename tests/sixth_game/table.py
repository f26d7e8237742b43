"""High Card's table: a row for each seat, and the trick in the middle."""

from dataclasses import dataclass

from engine.core.rules import Event, Seat
from engine.table.board import Board, Move, Piece, Zone
from engine.table.cards import CardBack, card_stock
from engine.table.furniture import plate
from engine.table.table import Cue, Situation, Table
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from tests.sixth_game.rules import Play, Played, View, Won
from tests.sixth_game.words import HighCardWords


@dataclass(frozen=True)
class Card(Look):
    number: int
    colour: str = theme.BUTTON

    def paint(self, p: Painter) -> None:
        p = p.with_width(100)
        p.panel(card_stock(p), self.colour, 4)
        p.text(str(self.number), p.box, theme.TITLE.sized(50), "centre")


class HighCardTable(Table[HighCardWords, View]):
    def lay_out(self, board: Board, view: View, at: Situation) -> None:
        rivals, room = at.area.cut_top(150, 20)
        own, middle = room.cut_bottom(220, 20)
        board.log_box, own = own.cut_right(250, 10)
        for seat, box in zip(at.rivals, rivals.columns(len(at.rivals), 20), strict=True):
            self._lay_out_seat(board, view, at, seat, box)
        self._lay_out_seat(board, view, at, at.near, own)
        prize, trick = middle.inset(150, 10).cut_left(160, 60)
        if view.prize is not None:
            look, box = Card(view.prize, theme.TEAL), prize.fit(theme.CARD_ASPECT)
            board.piece(Piece("prize", ("prize", view.prize), look, box, str(view.prize)))
        board.panel(trick, theme.WELL)
        board.zone(Zone("trick", trick, self.say("trick")))
        for card, box in zip(view.trick, trick.inset(12).columns(4), strict=False):
            board.piece(Piece("trick", card, Card(card), box.fit(theme.CARD_ASPECT), str(card)))

    def intent(self, view: View, piece: Piece, target: Zone) -> Move | None:
        return (Play(piece.data),) if target.name == "trick" else None

    def cue(self, event: Event, view: View, board: Board) -> Cue:
        if isinstance(event, Played):
            return Cue("place", 500, ((f"hand:{event.seat}", "trick"),))
        assert isinstance(event, Won)
        return Cue("slide", 500, tuple((zone, f"seat:{event.seat}") for zone in ("trick", "prize")))

    def figure(self, name: str) -> tuple[Look, float] | None:
        return (Card(int(name)), theme.CARD_ASPECT) if name.isdecimal() else None

    def _lay_out_seat(self, board: Board, view: View, at: Situation, seat: Seat, box: Box) -> None:
        top, row = box.cut_top(42, 8)
        score = self.say("points", n=view.scores[seat])
        board.show(plate(self.words, at, seat, active=seat == view.actor, line=score), top)
        board.zone(Zone(f"seat:{seat}", top, self.words.names[seat]))
        hand, width = view.hands[seat], row.h * theme.CARD_ASPECT
        for card, place in zip(hand, row.spread_across(len(hand), width, width + 8), strict=True):
            look, label = (Card(card), str(card)) if card else (CardBack(), self.say("face_down"))
            mine = at.live and seat == view.viewer
            board.piece(Piece(f"hand:{seat}", card, look, place, label, card, movable=mine))
