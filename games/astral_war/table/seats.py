"""Lays out the column beside the map: both sides' figures, who leads, the hangar, and the key."""

from collections.abc import Callable
from functools import partial
from typing import Final

from engine.core.rules import Seat
from engine.table.board import Piece, Zone
from engine.table.furniture import plate
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Label, Panel, Picture, Pill
from engine.ui.widgets.sheet import Control
from games.astral_war.rules.actions import READY
from games.astral_war.rules.map import NEUTRAL
from games.astral_war.rules.preview import Leg, legs
from games.astral_war.rules.state import FLYING, Sortie
from games.astral_war.table.cards import Legend
from games.astral_war.table.drafting import GREEN_BERTHS, Berth, berths
from games.astral_war.table.looks import MapNote
from games.astral_war.table.map import craft_kind
from games.astral_war.table.pieces import AstralLayout

_HEAD: Final = 94  # a plate, and the figures under it
_ROW: Final = 42
_LEADS: Final = 44
_LEAST_FOR_KEY: Final = 130


class Seats(AstralLayout):
    def lay_out(
        self, room: Box, picked: Berth | None, pick: Callable[[Berth], None], *, key: bool
    ) -> None:
        """With `key`, the key to the map takes the place of the log."""
        board, view, near, rules = self.board, self.view, self.at.near, self.words.rules
        craft = len(GREEN_BERTHS) + rules.decoys
        rival, room = room.cut_top(_HEAD + 6, 4)
        leads, room = room.cut_top(_LEADS, 4)
        own, room = room.cut_top(_HEAD + _ROW * craft + 56, 8)
        head = self._lay_out_side(1 - near, rival)
        board.zone(Zone(f"hangar:{1 - near}", head.fit(1), self.say("table.hangar")))
        self._lay_out_leads(leads)
        board.spare.append(leads)  # it only compares the figures above and below it
        button, rows = self._lay_out_side(near, own).cut_bottom(44, 5)
        board.zone(Zone(f"hangar:{near}", rows, self.say("table.hangar"), ("hangar",), 8))

        orders = view.orders(near)
        found = (
            legs(rules.game_map, view, near, orders.plan) if view.phase < FLYING else (None,) * 2
        )
        moves = berths(orders, rules.decoys)
        for berth, row in enumerate(rows.rows(craft, 3)):
            board.show(Panel(theme.WELL, theme.GOLD if berth == picked else None, 8, 1.5), row)
            leg = found[berth] if berth in GREEN_BERTHS else None
            self._lay_out_row(berth, moves[berth], leg, row)
            if moves[berth] and self.at.live:
                label = self.words.craft(berth, None)
                board.control(Control(("row", berth), row, label, partial(pick, berth), radius=8))

        closing = rules.closing(view)
        label, icon = ("table.ready", "check") if closing == READY else ("table.launch", "play")
        board.zone(Zone("go", button, self.say(label)))
        board.move_button(
            "go", button, self.say(label), (closing,), icon=icon, tone="primary", hotkey="enter"
        )
        if key and room.h > _LEAST_FOR_KEY:
            board.show(self._legend(), room)
            board.spare.append(room)
        elif room.h > 70:
            board.log_box = room

    def _lay_out_side(self, seat: Seat, box: Box) -> Box:
        """Gives the room that is left in the panel."""
        board, view, at, say = self.board, self.view, self.at, self.say
        planning = bool(view.waiting and at.waiting)
        active, ready = planning and seat in at.waiting, planning and seat not in at.waiting
        lit = active and (seat == at.viewer or not at.live)
        room = self.seat(seat, box, active=lit)
        role, level = say(f"role.{seat}"), plate(self.words, at, seat, active=lit).line
        line = say("table.role_and_level", role=role, level=level) if level else role
        spare, rest = self.plate(seat, room, active=lit, line=line, spare=84 * ready)
        if ready:
            tag = Pill(
                say("table.is_ready"), theme.TEAL, Style("bold", 12, theme.INK), "check", "right"
            )
            board.show(tag, spare.inset(0, 8))

        figures, rest = rest.cut_top(_HEAD - 48, 2)
        standing, planets = self._standing(seat), self.words.rules.game_map.planets
        chips = self.pieces.chips(standing["income"])
        held = sum(owner == seat and site not in planets for site, owner in enumerate(view.owners))
        cells = (
            ("income", standing["income"], chips[0].sprite if chips else None),
            ("minerals", standing["minerals"], None),
            ("asteroids", held, self.pieces.sides[seat].flag),
        )
        for (key, value, sprite), cell in zip(cells, figures.columns(3), strict=True):
            label, ahead = say(f"table.{key}"), value > self._standing(1 - seat).get(key, value)
            board.zone(Zone(f"{key}:{seat}", cell, label, radius=8))
            caption, figure = cell.cut_bottom(18)
            board.show(Label(label, theme.SMALL.sized(12), "centre", role=None), caption)
            if sprite:
                icon, figure = Box.around(figure.centre, 52, figure.h).cut_left(22, 2)
                board.show(Picture(sprite), icon)
            style = Style("title", 22, theme.MINT if ahead else theme.CARD)
            board.number((key, seat), value, figure, style, label=label)
        return rest if seat == at.near else room.cut_top(38)[0]

    def _standing(self, seat: Seat) -> dict[str, int]:
        rules, view = self.words.rules, self.view
        minerals = rules.worth(view, seat) + view.aboard[seat]
        return {"income": rules.income(view, seat), "minerals": minerals}

    def _lay_out_leads(self, box: Box) -> None:
        humans, aliens = self._standing(0), self._standing(1)
        for key, row in zip(humans, box.inset(10, 1).rows(2), strict=True):
            lead, seat = abs(humans[key] - aliens[key]), int(aliens[key] > humans[key])
            if lead:
                text = self.words.about(seat, f"lead.{key}", n=lead)
                self.board.show(MapNote("crown", text, self.pieces.sides[seat].light), row)
            else:
                self.board.show(MapNote("pause", self.say(f"lead.{key}_level"), theme.QUIET), row)

    def _legend(self) -> Legend:
        pieces, say, (own, rival) = self.pieces, self.say, (self.at.near, 1 - self.at.near)
        return Legend(
            say("key.title"),
            (
                ((pieces.asteroid(own), 1), (pieces.asteroid(rival), 1), say("key.ring")),
                ((pieces.badge(3, own), 1.5), (pieces.badge(9, rival), 1.5), say("key.garrison")),
                ((pieces.asteroid(NEUTRAL), 1), (pieces.badge(1, NEUTRAL), 1.5), say("key.price")),
                ((pieces.craft(own, 0), 1), (pieces.craft(rival, 1), 1), say("key.green")),
                ((pieces.craft(own, 2), 1), (pieces.craft(rival, 2), 1), say("key.decoy")),
            ),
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
