"""Lays out the column beside the map: both sides' figures, who leads, and the key."""

from collections.abc import Callable
from functools import partial
from typing import Final

from engine.core.rules import Seat
from engine.table.board import Zone
from engine.table.furniture import plate
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Label, Picture, Pill
from games.astral_war.rules.map import NEUTRAL
from games.astral_war.table.cards import Legend
from games.astral_war.table.drafting import Berth
from games.astral_war.table.hangar import Hangar, hangar_height
from games.astral_war.table.looks import MapNote
from games.astral_war.table.pieces import AstralLayout, Fortunes, fortunes

_HEAD: Final = 94  # a plate, and the figures under it
_LEADS: Final = 44
_LEAST_FOR_KEY: Final = 130


class Seats(AstralLayout):
    def lay_out(
        self, room: Box, picked: Berth | None, pick: Callable[[Berth], None], *, key: bool
    ) -> None:
        """With `key`, the key to the map takes the place of the log."""
        board, near, rules = self.board, self.at.near, self.words.rules
        both = [fortunes(rules, self.view, seat) for seat in (0, 1)]
        rival, room = room.cut_top(_HEAD + 6, 4)
        leads, room = room.cut_top(_LEADS, 4)
        own, room = room.cut_top(_HEAD + hangar_height(rules), 8)
        self._lay_out_side(1 - near, rival, both)
        head = rival.inset(5).cut_top(38)[0]
        board.zone(Zone(f"hangar:{1 - near}", head.fit(1), self.say("table.hangar")))
        self._lay_out_leads(leads, *both)
        board.spare.append(leads)  # it only compares the figures above and below it
        self._lay_out_side(near, own, both)
        Hangar(**vars(self)).lay_out(own.inset(5).cut_top(_HEAD - 3)[1], picked, pick)
        if key and room.h > _LEAST_FOR_KEY:
            self.cached("key", (near, room), lambda: board.show(self._legend(), room))
            board.spare.append(room)
        elif room.h > 70:
            board.log_box = room

    def _lay_out_side(self, seat: Seat, box: Box, both: list[Fortunes]) -> None:
        at = self.at
        planning = bool(self.view.waiting and at.waiting)
        active, ready = planning and seat in at.waiting, planning and seat not in at.waiting
        lit = active and (seat == at.viewer or not at.live)
        room = self.seat(seat, box, active=lit)
        head = partial(self._lay_out_head, seat, room, lit=lit, ready=ready)
        self.cached(("head", seat), (room, lit, ready, at.players[seat], at.mood(seat)), head)
        row = room.cut_top(43)[1].cut_top(_HEAD - 48)[0]
        own, rival = both[seat], both[1 - seat]
        ahead = own.income > rival.income, own.minerals > rival.minerals, False
        figures = partial(self._lay_out_figures, seat, row, own, ahead)
        self.cached(("figures", seat), (row, own, ahead), figures)

    def _lay_out_head(self, seat: Seat, room: Box, *, lit: bool, ready: bool) -> None:
        role, level = self.say(f"role.{seat}"), plate(self.words, self.at, seat, active=lit).line
        line = self.say("table.role_and_level", role=role, level=level) if level else role
        spare = self.plate(seat, room, active=lit, line=line, spare=84 * ready)[0]
        if ready:
            style = Style("bold", 12, theme.INK)
            tag = Pill(self.say("table.is_ready"), theme.TEAL, style, "check", "right")
            self.board.show(tag, spare.inset(0, 8))

    def _lay_out_figures(
        self, seat: Seat, row: Box, own: Fortunes, ahead: tuple[bool, ...]
    ) -> None:
        board, chips = self.board, self.pieces.chips(own.income)
        sprites = chips[0].sprite if chips else None, None, self.pieces.sides[seat].flag
        cells = zip(own._fields, own, ahead, sprites, row.columns(len(own)), strict=True)
        for key, value, leads, sprite, cell in cells:
            label = self.say(f"table.{key}")
            board.zone(Zone(f"{key}:{seat}", cell, label, radius=8))
            caption, figure = cell.cut_bottom(18)
            board.show(Label(label, theme.SMALL.sized(12), "centre", role=None), caption)
            if sprite:
                icon, figure = Box.around(figure.centre, 52, figure.h).cut_left(22, 2)
                board.show(Picture(sprite), icon)
            style = Style("title", 22, theme.MINT if leads else theme.CARD)
            board.number((key, seat), value, figure, style, label=label)

    def _lay_out_leads(self, box: Box, humans: Fortunes, aliens: Fortunes) -> None:
        leads = {
            "income": aliens.income - humans.income,
            "minerals": aliens.minerals - humans.minerals,
        }
        for (key, lead), row in zip(leads.items(), box.inset(10, 1).rows(2), strict=True):
            if lead:
                seat = int(lead > 0)
                text = self.words.about(seat, f"lead.{key}", n=abs(lead))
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
