"""Lays out the column beside the map: both sides' figures, the hangar, and the log."""

from collections.abc import Callable
from functools import partial

from engine.core.rules import Seat
from engine.table.board import Board, Piece, Zone
from engine.table.furniture import plate, seat_panel
from engine.table.table import Situation
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Panel, Picture, Pill
from engine.ui.widgets.sheet import Control
from games.astral_war.rules.actions import READY
from games.astral_war.rules.preview import Danger, Leg, legs
from games.astral_war.rules.state import FLYING, Sortie, View
from games.astral_war.table.drafting import GREEN_BERTHS, Berth, berths
from games.astral_war.table.looks import Remark, chip_row
from games.astral_war.table.map import craft_kind
from games.astral_war.table.pieces import Pieces
from games.astral_war.words import AstralWords

_HEAD = 96  # a plate, and the figures under it
_ROW = 43


class Seats:
    def __init__(
        self, words: AstralWords, pieces: Pieces, board: Board, view: View, at: Situation
    ) -> None:
        self._words, self._pieces, self._board, self._view, self._at = (
            words,
            pieces,
            board,
            view,
            at,
        )
        self._rules, self._say = words.rules, words.say

    def lay_out(
        self, room: Box, danger: Danger | None, picked: Berth | None, pick: Callable[[Berth], None]
    ) -> None:
        board, view, near = self._board, self._view, self._at.near
        craft = len(GREEN_BERTHS) + self._rules.decoys
        rival, room = room.cut_top(_HEAD + 6, 8)
        own, room = room.cut_top(_HEAD + _ROW * craft + 58, 8)
        head = self._lay_out_side(1 - near, rival)
        board.zone(Zone(f"hangar:{1 - near}", head.fit(1), self._say("table.hangar")))
        button, rows = self._lay_out_side(near, own).cut_bottom(44, 5)
        board.zone(Zone(f"hangar:{near}", rows, self._say("table.hangar"), ("hangar",), 8))

        orders = view.orders(near)
        found = legs(self._rules.game_map, view, near, orders.plan)
        moves = berths(orders, self._rules.decoys)
        for berth, row in enumerate(rows.rows(craft, 3)):
            chosen = berth == picked
            board.show(Panel(theme.WELL, theme.GOLD if chosen else None, 8, 1.5), row)
            leg = found[berth] if berth in GREEN_BERTHS else None
            self._lay_out_row(berth, moves[berth], leg, row)
            if moves[berth] and self._at.live:
                label = self._words.craft(berth, None)
                board.control(Control(("row", berth), row, label, partial(pick, berth), radius=8))

        closing = self._rules.closing(view)
        label, icon = ("table.ready", "check") if closing == READY else ("table.launch", "play")
        board.zone(Zone("go", button, self._say(label)))
        board.move_button(
            "go", button, self._say(label), (closing,), icon=icon, tone="primary", hotkey="enter"
        )
        if danger:
            box, room = room.cut_top(62, 8)
            board.zone(Zone("danger", box, self._words.alarm(view, danger)))
            board.show(
                Remark("warning", self._words.alarm(view, danger), theme.INK, theme.WARNING), box
            )
        board.log_box = room if room.h > 70 else None

    def _lay_out_side(self, seat: Seat, box: Box) -> Box:
        """Gives the room that is left in the panel."""
        board, view, at, say = self._board, self._view, self._at, self._say
        planning = bool(view.waiting and at.waiting)
        active, ready = planning and seat in at.waiting, planning and seat not in at.waiting
        lit = active and (seat == at.viewer or not at.live)
        board.show(seat_panel(active=lit), box)
        board.zone(Zone(f"seat:{seat}", box, self._words.label(seat)))
        top, rest = box.inset(5).cut_top(42, 3)
        role, level = say(f"role.{seat}"), plate(self._words, at, seat, active=lit).line
        line = say("table.role_and_level", role=role, level=level) if level else role
        board.show(plate(self._words, at, seat, active=lit, line=line, spare=84 * ready), top)
        if ready:
            tag = Pill(
                say("table.is_ready"), theme.TEAL, Style("bold", 12, theme.INK), "check", "right"
            )
            board.show(tag, top.inset(6, 10).cut_right(86)[0])

        figures, rest = rest.cut_top(_HEAD - 50, 2)
        income = self._rules.game_map.incomes[self._rules.best(view, seat)]
        chips, planets = chip_row(self._pieces.chips, income), self._rules.game_map.planets
        held = sum(owner == seat and site not in planets for site, owner in enumerate(view.owners))
        cells = (
            ("income", income, chips[0][0] if chips else None, theme.GOLD),
            ("minerals", self._rules.worth(view, seat) + view.aboard[seat], None, theme.CARD),
            ("asteroids", held, self._pieces.sides[seat].flag, theme.CARD),
        )
        for (key, value, sprite, ink), cell in zip(cells, figures.columns(3), strict=True):
            board.zone(Zone(f"{key}:{seat}", cell, say(f"table.{key}"), radius=8))
            caption, figure = cell.cut_bottom(18)
            board.text(say(f"table.{key}"), caption, theme.SMALL.sized(12), "centre")
            if sprite:
                icon, figure = Box.around(figure.centre, 52, figure.h).cut_left(22, 2)
                board.show(Picture(sprite), icon)
            board.number(
                (key, seat), value, figure, Style("title", 22, ink), label=say(f"table.{key}")
            )
        return rest if seat == at.near else top

    def _lay_out_row(self, berth: Berth, move: Sortie | None, leg: Leg | None, row: Box) -> None:
        board, view, at, words = self._board, self._view, self._at, self._words
        icon, rest = row.inset(5, 2).cut_left(34, 7)
        look, name = self._pieces.craft(at.near, berth), words.craft(berth, None)
        ink, line = theme.QUIET, self._say("table.in_hangar")
        if view.desks[at.near] is None or view.phase >= FLYING:
            board.show(look, icon.fit(1))
            line = self._say("table.secret" if view.phase < FLYING else "table.launched")
            line = line if move or view.phase < FLYING else ""
        elif move is None:
            board.piece(
                Piece(
                    f"hangar:{at.near}:{berth}",
                    craft_kind(at.near, berth),
                    look,
                    icon.fit(1),
                    name,
                    ("craft", berth),
                    movable=at.live,
                    hotkey=str(berth + 1) if at.live else None,
                    radius=0.5,
                    shadow=False,
                    note=self._say("note.green" if berth in GREEN_BERTHS else "note.decoy"),
                )
            )
        else:
            board.show(look, icon.fit(1))
            line = words.summary(leg) if leg else self._say("craft.decoy")
            ink = theme.WARNING if leg and not leg.succeeds else theme.QUIET
        title, under = rest.cut_top(rest.h / 2) if line else (rest, rest)
        if move:
            name = self._say("table.route", **words.ends(move[:2]))
        if leg and view.phase < FLYING:
            figure, title = title.cut_right(10 * len(str(leg.cargo)) + 6)
            board.text(str(leg.cargo), figure, Style("title", 18), "centre")
        board.text(name, title, Style("bold", 13, theme.CARD if leg else theme.QUIET))
        board.text(line, under, Style("regular", 12, ink))
