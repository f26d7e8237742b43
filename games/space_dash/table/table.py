"""Space Dash's table: where things lie, and what a click, a key or a drop means."""

import math
from collections.abc import MutableMapping
from functools import lru_cache, partial
from itertools import product
from typing import Final

from engine.catalogue.setup import HUMAN
from engine.core.chance import Rng
from engine.core.rules import Event, Seat, Steps, refuse
from engine.table.animation.flourishes import Banner
from engine.table.board import Board, Move, Piece, Zone
from engine.table.cards import PileEdges
from engine.table.furniture import Countdown
from engine.table.layout_cache import LayoutCache
from engine.table.race_table import RaceTable
from engine.table.table import Cue, Pointer, Situation
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.theme import CARD_ASPECT, Style
from engine.ui.widgets.looks import Panel, Picture, Pill
from games.space_dash.bots.levels import HardRacer
from games.space_dash.rules.actions import CENTRE, PUT_BACK, Card, Lift, Play, Shift
from games.space_dash.rules.state import Carried, View
from games.space_dash.table.cues import call_to, cue_for, turning_up
from games.space_dash.table.looks import ROCKET, Badged, Draining
from games.space_dash.table.patience import Patience
from games.space_dash.table.pieces import Pieces
from games.space_dash.table.seats import Seats
from games.space_dash.words import DashWords

_PAD: Final = Picture("dash/pad")


class DashTable(RaceTable[DashWords, View]):
    right_click_picks = True

    def __init__(self, words: DashWords, preferences: MutableMapping[str, str]) -> None:
        super().__init__(words, preferences)
        self.rules, self.cards = words.rules, words.rules.cards
        self._pieces, self._patience = Pieces(words), Patience(words.rules)
        self._layout_cache = LayoutCache()
        self._centre = self._own = Box(0, 0, 0, 0)
        self._openers: list[Box] = []  # the human's cards that must be played

    def lay_out(self, board: Board, view: View, at: Situation) -> None:
        self._patience.now = at.clock
        extra = at.area.h - 650
        rivals, room = at.area.cut_top(146 + extra * 0.22, 8)
        own, self._centre = room.cut_bottom(206 + extra * 0.3, 8)
        board.log_box, self._own = own.cut_right(224 + (at.area.w - 1256) * 0.2, 8)
        self._lay_out_centre(board, view)
        tap = partial(self._tap, view)
        tableaus = Seats(self.words, self._pieces, self._layout_cache, board, view, at, tap)
        for seat, panel in zip(at.rivals, rivals.columns(len(at.rivals), 8), strict=True):
            tableaus.lay_out(seat, panel)
        tableaus.lay_out(at.near, self._own)
        for seat, hand in enumerate(view.hands):
            if hand and not (at.live and seat == at.viewer):
                self._lay_out_hand(board, at, seat, hand)
        self._openers = [piece.box for piece in board.pieces.values() if piece.beckons]
        self._lay_out_time(board, view, at)

    def intent(self, view: View, piece: Piece, target: Zone) -> Move | None:
        held = view.hands[view.viewer] is not None
        lift: Steps = () if held else (Lift(piece.data),)
        match target.data:
            case "pad", pad:
                return (*lift, Play(pad))
            case "pile", pile if pile != piece.data:
                return (*lift, Shift(pile))
            case "pile", pile if held:
                pad = self.cards.best_pad(view, view.tableaus[view.viewer].up[pile][-1])
                return (Play(pad),) if pad is not None and self._patience.flicked else (PUT_BACK,)
        return None

    def lift(self, view: View, piece: Piece) -> Steps:
        self._patience.lifted_at = self._patience.now
        return (Lift(piece.data),)

    def penalty(self, ms: int) -> Cue:
        bar = self._own.inset(14, 0).cut_top(9)[0].moved(0, -4)
        return Cue(flourishes=(Draining(bar, ms=ms),))

    def cue(self, event: Event, view: View, board: Board) -> Cue:
        return cue_for(self.words, event, view, board)

    def opening(self, view: View, board: Board) -> Cue:
        piles = product(range(len(view.tableaus)), range(len(self.rules.deck.piles)))
        return Cue("deal", 0, tuple(turning_up(seat, pile) for seat, pile in piles))

    def ticks(self, view: View, before: int, now: int) -> Cue | None:
        patience = self._patience
        patience.now = now
        if before < 0 <= now:
            sign = Box.around(self._centre.centre, 260, 120)
            return Cue("go", 0, (), (Banner(self.say("table.go"), sign, ms=550),))
        if (before - 1) // 1000 != (now - 1) // 1000:
            calls = tuple(map(call_to, self._openers)) if now > 0 else ()
            return Cue("beep" if now < 0 else None, 0, (), calls)
        return Cue(hold_ms=0) if before < patience.grace_ends(view) <= now else None

    def nudges(self, view: View) -> bool:
        return self._patience.kept_waiting(view, view.viewer) and not view.hands[view.viewer]

    def hint(self, view: View) -> Steps:
        return HardRacer(self.rules, view.viewer, Rng("hint")).advice(view)

    def point(self, view: View, board: Board, steps: Steps) -> Pointer | None:
        hand, seat = view.hands[view.viewer], view.viewer
        pile = steps[0].pile if isinstance(steps[0], Lift) else hand.pile if hand else None
        start = next((p.box for p in board.pieces.values() if p.movable and p.data == pile), None)
        match next((step for step in steps if not isinstance(step, Lift)), None):
            case Play(pad):
                end = board.box_of(f"pad:{pad}")
            case Shift(onto):
                end = board.box_of(f"pile:{seat}:{onto}")
            case _:
                end = None
        return Pointer(start, end) if start else None

    def figure(self, name: str) -> tuple[Look, float] | None:
        looks: dict[str, Look] = dict(zip(self.cards.labels, self._pieces.faces, strict=True))
        look = (looks | {"back": self._pieces.backs[0], "rocket": ROCKET}).get(name)
        return (look, CARD_ASPECT) if look else None

    def _tap(self, view: View, pile: int) -> Move:
        """A click sends the card to the centre at once: the human has no time to carry."""
        tableau = view.tableaus[view.viewer]
        card = tableau.up[pile][-1]
        pad = self.cards.best_pad(view, card)
        if pad is not None:
            return (Lift(pile), Play(pad))
        if self._patience.just_beaten(view, card):
            return refuse("too_late")
        if self._patience.just_regrouped(view):
            return refuse("new_cards")
        return (Lift(pile, CENTRE),)  # for the rules to say what is wrong with it

    def _lay_out_centre(self, board: Board, view: View) -> None:
        board.show(Panel(theme.WELL, theme.BUTTON), self._centre)
        board.zone(Zone("centre", self._centre, self.say("table.centre")))
        hand = view.hands[view.viewer] if view.viewer >= 0 else None
        wanted = self.cards.lands_on[hand.card] if hand else None
        for pad, box in enumerate(_pads(self._centre, len(view.centre))):
            shows = (pad, box, view.centre[pad], view.crews[pad], view.centre[pad] == wanted)
            self._layout_cache.add(
                board, ("pad", pad), shows, partial(self._lay_out_pad, board, *shows)
            )

    def _lay_out_pad(
        self, board: Board, pad: int, box: Box, top: Card, crew: tuple[Seat, ...], fits: bool
    ) -> None:
        name, pieces = f"pad:{pad}", self._pieces
        label = self.say("table.centre_pile", **self.cards.facts(top)) if crew else None
        board.zone(Zone(name, box, label or self.say("table.pad"), ("pad", pad), 8, glows=fits))
        board.show(_PAD, box)
        if len(crew) > 1:
            board.show(PileEdges(min(len(crew) - 1, 3)), box)
            # Still there while the new top card is in the air.
            board.piece(pieces.card(name, crew[-2], top + 1, box, shadow=False))
        if crew:
            look = Badged(pieces.faces[top], crew[-1])
            board.piece(pieces.card(name, crew[-1], top, box, look, shadow=False))

    def _lay_out_hand(self, board: Board, at: Situation, seat: Seat, hand: Carried) -> None:
        """A rival's card on its way. It stops just short, and leaves the pile in plain sight."""
        pile = hand.pile if hand.onto is None else hand.onto
        place, look = board.box_of(f"pile:{seat}:{pile}"), None
        assert place is not None
        if hand.pad is None:
            box = place.cut_right(place.h * CARD_ASPECT)[0].moved(0, -place.h / 8)
        else:
            pad = _pads(self._centre, self.cards.pads)[hand.pad]
            way = complex(*place.centre) - complex(*pad.centre)
            way *= pad.h * 0.55 / abs(way)
            box = pad.scaled(0.8).moved(way.real, way.imag)
            look = Badged(self._pieces.faces[hand.card], seat, tilt=7)
        kind = at.players[seat].kind
        pace = self.rules.timing.paces.get(kind, self.rules.timing.normal)
        name, ms = f"hand:{seat}", None if kind == HUMAN else pace.carry_ms
        board.piece(
            self._pieces.card(name, seat, hand.card, box, look, flight_ms=ms, shadow=not look)
        )

    def _lay_out_time(self, board: Board, view: View, at: Situation) -> None:
        clock = at.clock if view.winner is None else view.clock_ms
        board.aside = self.words.phrases.duration(clock)
        if clock < 0:
            board.prompt = self.say("prompt.ready")
            board.show(Countdown(math.ceil(-clock / 1000)), Box.around(self._centre.centre, 180))
        elif at.live and at.penalised:
            board.show(Panel("#0C133080", theme.WARNING, 12, 2), self._own)
            steady = Pill(
                self.say("table.steady"), theme.WARNING, Style("black", 20, theme.INK), "clock"
            )
            board.show(steady, Box.around(self._own.at(0.58, 0.86), 240, 36))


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
