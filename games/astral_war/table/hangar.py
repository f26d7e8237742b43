"""Lays out the near side's orders: a row for each craft, and the button that gives them."""

from collections.abc import Callable
from functools import partial
from typing import Final

from engine.table.board import Piece, Zone
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Panel
from engine.ui.widgets.sheet import Control
from games.astral_war.rules.actions import READY
from games.astral_war.rules.preview import Leg, legs
from games.astral_war.rules.rules import AstralRules
from games.astral_war.rules.state import FLYING, Sortie
from games.astral_war.table.drafting import GREEN_BERTHS, Berth, berths
from games.astral_war.table.map import craft_kind
from games.astral_war.table.pieces import AstralLayout

_ROW: Final = 42


def hangar_height(rules: AstralRules) -> float:
    return _ROW * (len(GREEN_BERTHS) + rules.decoys) + 56


class Hangar(AstralLayout):
    def lay_out(self, room: Box, picked: Berth | None, pick: Callable[[Berth], None]) -> None:
        board, view, at, rules = self.board, self.view, self.at, self.words.rules
        button, rows = room.cut_bottom(44, 5)
        board.zone(Zone(f"hangar:{at.near}", rows, self.say("table.hangar"), ("hangar",), 8))
        orders, planning = view.orders(at.near), view.phase < FLYING
        found = legs(rules.game_map, view, at.near, orders.plan) if planning else (None, None)
        moves, state = berths(orders, rules.decoys), (planning, view.desks[at.near] is None)
        for berth, (move, row) in enumerate(zip(moves, rows.rows(len(moves), 3), strict=True)):
            board.show(Panel(theme.WELL, theme.GOLD if berth == picked else None, 8, 1.5), row)
            shows = berth, move, found[berth] if berth in GREEN_BERTHS else None, row
            lay_out = partial(self._lay_out_row, *shows)
            self.cached(("row", berth), (shows, state, at.near, at.live), lay_out)
            if move and at.live:
                label = self.words.craft(berth, None)
                board.control(Control(("row", berth), row, label, partial(pick, berth), radius=8))
        closing = rules.closing(view)
        label, icon = ("table.ready", "check") if closing == READY else ("table.launch", "play")
        board.zone(Zone("go", button, self.say(label)))
        board.move_button(
            "go", button, self.say(label), (closing,), icon=icon, tone="primary", hotkey="enter"
        )

    def _lay_out_row(self, berth: Berth, move: Sortie | None, leg: Leg | None, row: Box) -> None:
        board, view, at, words = self.board, self.view, self.at, self.words
        icon, rest = row.inset(5, 2).cut_left(34, 7)
        look, name = self.pieces.craft(at.near, berth), words.craft(berth, None)
        ink, line = theme.QUIET, self.say("table.in_hangar")
        if view.desks[at.near] is None or view.phase >= FLYING:
            board.show(look, icon.fit(1))
            line = self.say("table.secret" if view.phase < FLYING else "table.launched")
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
                    note=self.say("note.green" if berth in GREEN_BERTHS else "note.decoy"),
                )
            )
        else:
            board.show(look, icon.fit(1))
            line = words.summary(leg) if leg else self.say("craft.decoy")
            ink = theme.WARNING if leg and not leg.succeeds else theme.QUIET
        title, under = rest.cut_top(rest.h / 2) if line else (rest, rest)
        if move:
            name = self.say("table.route", **words.ends(move[:2]))
        if leg and view.phase < FLYING:
            figure, title = title.cut_right(10 * len(str(leg.cargo)) + 6)
            board.text(str(leg.cargo), figure, Style("title", 18), "centre")
        board.text(name, title, Style("bold", 13, theme.CARD if leg else theme.QUIET))
        board.text(line, under, Style("regular", 12, ink))
