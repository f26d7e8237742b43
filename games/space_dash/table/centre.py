"""The centre: its pads, and the rivals' cards on their way to them."""

import math
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Final

from engine.catalogue.setup import PEOPLE
from engine.core.rules import Seat
from engine.table.board import Zone
from engine.table.cards import PileEdges
from engine.table.furniture import avatar
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import CARD_ASPECT
from engine.ui.widgets.looks import Panel
from games.space_dash.rules.actions import Card
from games.space_dash.rules.state import Carried
from games.space_dash.table.looks import Badged
from games.space_dash.table.pieces import DashLayout


@dataclass(frozen=True)
class _Pad(Look):
    def paint(self, p: Painter) -> None:
        p.sprite("dash/pad", p.box, tint=theme.LINE if p.cache.high_contrast else None)


_PAD: Final = _Pad()


class Centre(DashLayout):
    def lay_out(self, centre: Box) -> None:
        view = self.view
        self.board.show(Panel(theme.WELL, theme.BUTTON), centre)
        self.board.zone(Zone("centre", centre, self.say("table.centre")))
        hand = view.hands[view.viewer] if view.viewer >= 0 else None
        wanted = self.words.rules.cards.lands_on[hand.card] if hand else None
        for pad, box in enumerate(_pads(centre, len(view.centre))):
            shows = (pad, box, view.centre[pad], view.crews[pad], view.centre[pad] == wanted)
            self.cached(("pad", pad), shows, partial(self._pad, *shows))

    def lay_out_carried(self, centre: Box, seat: Seat, hand: Carried) -> None:
        """A rival's card on its way. It stops just short, and leaves the pile in plain sight."""
        rules, kind = self.words.rules, self.at.players[seat].kind
        place, look = self.box(f"pile:{seat}:{hand.pile if hand.onto is None else hand.onto}"), None
        if hand.pad is None:
            box = place.cut_right(place.h * CARD_ASPECT)[0].moved(0, -place.h / 8)
        else:
            pad = _pads(centre, rules.cards.pads)[hand.pad]
            way = complex(*place.centre) - complex(*pad.centre)
            way *= pad.h * 0.55 / abs(way)
            box = pad.scaled(0.8).moved(way.real, way.imag)
            look = Badged(self.pieces.faces[hand.card], avatar(self.words, seat), tilt=7)
        ms = None if kind in PEOPLE else rules.timing.paces.get(kind, rules.timing.normal).carry_ms
        traits = {"flight_ms": ms, "shadow": not look}
        self.board.piece(self.pieces.card(f"hand:{seat}", seat, hand.card, box, look, (), **traits))

    def _pad(self, pad: int, box: Box, top: Card, crew: tuple[Seat, ...], fits: bool) -> None:
        board, name, pieces = self.board, f"pad:{pad}", self.pieces
        facts = self.words.rules.cards.facts(top) if crew else {}
        label = self.say("table.centre_pile" if crew else "table.pad", **facts)
        board.zone(Zone(name, box, label, ("pad", pad), 8, glows=fits))
        board.show(_PAD, box)
        if len(crew) > 1:
            board.show(PileEdges(min(len(crew) - 1, 3)), box)
            # Still there while the new top card is in the air.
            board.piece(pieces.card(name, crew[-2], top + 1, box, shadow=False))
        if crew:
            look = Badged(pieces.faces[top], avatar(self.words, crew[-1]))
            board.piece(pieces.card(name, crew[-1], top, box, look, shadow=False))


@lru_cache(maxsize=4)
def _pads(centre: Box, count: int) -> list[Box]:
    """As large as they can be, column by column. They depend on the window alone, so that no
    target ever moves under the mouse."""
    room, grids = centre.inset(8, 7), []
    for rows in (2, 3):
        columns = room.columns(math.ceil(count / rows), 0, room.h / rows * 1.15)
        cells = [cell for column in columns for cell in column.rows(rows)]
        grids.append([cell.inset(7, 6).fit(CARD_ASPECT) for cell in cells[:count]])
    return max(grids, key=lambda grid: grid[0].w)
