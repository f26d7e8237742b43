"""Push's table: where things lie, and what may be dragged where."""

from collections.abc import MutableMapping
from functools import partial

from engine.core.rules import Event, Steps, refuse
from engine.table.board import Board, Move, Piece, Zone
from engine.table.keywords import explain_keywords
from engine.table.table import Cue, Situation, Table
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.theme import CARD_ASPECT
from games.push.rules import actions as act
from games.push.rules import events
from games.push.rules.state import COLLECTING, PUSHING, View
from games.push.table.commentary import PushCommentary
from games.push.table.cues import Cues
from games.push.table.looks import Die, NumberCard
from games.push.table.middle import Middle, shows_risk
from games.push.table.pieces import BANK, Pieces
from games.push.table.seats import Seats
from games.push.words import PushWords


class PushTable(Table[PushWords, View]):
    pace_ms = 80
    follows_hover = True

    def __init__(self, words: PushWords, preferences: MutableMapping[str, str]) -> None:
        super().__init__(words, preferences)
        self.rules, self._pieces = words.rules, Pieces(words)
        self._die_shows = self.rules.die[-1]

    def lay_out(self, board: Board, view: View, at: Situation) -> None:
        if isinstance(at.event, events.Rolled | events.Lost):
            self._die_shows = at.event.face
        if isinstance(at.event, events.Rolled):
            board.prompt = self.words.about(at.event.seat, "prompt.wait.roll")
        parts = board, view, at, self.words, self._pieces, self.cache
        seats, middle, extra = Seats(*parts), Middle(*parts), at.area.h - 650
        rivals, room = at.area.cut_top(148 + extra * 0.28, 14)
        own, track = room.cut_bottom(150 + extra * 0.22, 14)
        board.log_box, own = own.cut_right(250, 10)
        for seat, panel in (*seats.rivals(rivals, 1256), (at.near, own)):
            seats.lay_out(seat, panel)
        middle.lay_out_track(track.inset(10, 0))
        piles, room = Box.around(track.centre, min(track.w - 96, 1400), track.h - 26).cut_left(
            280, 22
        )
        controls, room = room.cut_right(232, 30)
        middle.lay_out_columns(room)
        middle.lay_out_controls(controls, self._die_shows, self.preferences)
        middle.lay_out_piles(piles)
        board.forced = self._among_equals(view, at) if at.live else None
        # A number speaks for itself; a Roll, a Switch, the die and a bank do not.
        piece = at.hover
        if piece and piece.note and piece.zone != "deck" and not isinstance(piece.look, NumberCard):
            explain_keywords(board, [piece.note], piece.box, at.area)

    def intent(self, view: View, piece: Piece, target: Zone) -> Move | None:
        match piece.data, target.data:
            case "deck", ("column", _):
                return (act.DRAW,)
            case "drawn", ("column", column):
                return (act.Place(min(column, len(view.columns))),)
            case ("column", column), ("bench", view.viewer):
                return (*[act.STOP] * (view.phase == PUSHING), act.Take(column))
            case ("colour", colour), ("bank", view.viewer):
                return (act.Bank(colour),)
            case ("column", _), ("bank", view.viewer):
                return refuse("bench_first")
            case "drawn", ("bench" | "bank", view.viewer):
                return refuse("column_first")
        return None

    def cue(self, event: Event, view: View, board: Board) -> Cue:
        return Cues(board, view, self.at, self.words, self._pieces, self.cache).of(event)

    def commentary(self) -> PushCommentary:
        return PushCommentary(self.words, partial(shows_risk, self.preferences))

    def figure(self, name: str) -> tuple[Look, float] | None:
        cards = {self.rules.label("deck", n): look for n, look in enumerate(self._pieces.looks)}
        if name == "die":
            return Die(self._pieces.die_faces(self.rules.die[0])), 1
        look = BANK if name == "bank" else cards.get(name)
        return (look, CARD_ASPECT) if look else None

    def _among_equals(self, view: View, at: Situation) -> Steps | None:
        """The first of the columns to choose from, if they all hold the same cards."""
        kind = act.Take if view.phase == COLLECTING else act.Place
        columns = [sorted(column) for column in (*view.columns, ())]
        choices = [index for index in range(len(columns)) if not at.refusal((kind(index),))]
        alike = choices and all(columns[index] == columns[choices[0]] for index in choices)
        return (kind(choices[0]),) if alike else None
