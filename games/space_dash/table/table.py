"""Space Dash's table: where things lie, and what a click, a key or a drop means."""

import math
from collections.abc import MutableMapping
from functools import partial
from itertools import product

from engine.core.chance import Rng
from engine.core.rules import Event, Steps, refuse
from engine.table.animation.flourishes import Flash
from engine.table.board import Board, Move, Piece, Zone
from engine.table.furniture import Countdown
from engine.table.moments.moment import Moment
from engine.table.race_table import RaceTable
from engine.table.table import Cue, Pointer, Situation
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.theme import CARD_ASPECT, Style
from engine.ui.widgets.looks import Panel, Pill
from games.space_dash.bots.levels import HardRacer
from games.space_dash.rules.actions import CENTRE, PUT_BACK, Lift, Play, Shift
from games.space_dash.rules.state import View
from games.space_dash.table.centre import Centre
from games.space_dash.table.commentary import DashCommentary
from games.space_dash.table.cues import Cues, call_to, turning_up
from games.space_dash.table.looks import ROCKET, Draining
from games.space_dash.table.patience import Patience
from games.space_dash.table.pieces import Pieces
from games.space_dash.table.seats import Seats
from games.space_dash.words import DashWords


class DashTable(RaceTable[DashWords, View]):
    def __init__(self, words: DashWords, preferences: MutableMapping[str, str]) -> None:
        super().__init__(words, preferences)
        self.rules, self.cards = words.rules, words.rules.cards
        self._pieces, self._patience = Pieces(words), Patience(words.rules)
        self._centre = self._own = Box(0, 0, 0, 0)
        self._openers: list[Box] = []  # the human's cards that must be played

    def lay_out(self, board: Board, view: View, at: Situation) -> None:
        self._patience.now = at.clock
        extra = at.area.h - 650
        rivals, room = at.area.cut_top(146 + extra * 0.22, 8)
        own, self._centre = room.cut_bottom(206 + extra * 0.3, 8)
        board.log_box, self._own = own.cut_right(224 + (at.area.w - 1256) * 0.2, 8)
        parts = board, view, at, self.words, self._pieces, self.cache
        centre, seats = Centre(*parts), Seats(*parts, partial(self._tap, view))
        centre.lay_out(self._centre)
        for seat, panel in (*seats.rivals(rivals), (at.near, self._own)):
            seats.lay_out(seat, panel)
        for seat, hand in enumerate(view.hands):
            if hand and not (at.live and seat == at.viewer):
                centre.lay_out_carried(self._centre, seat, hand)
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
        return Cues(board, view, self.at, self.words, self._pieces, self.cache).of(event)

    def opening(self, view: View, board: Board) -> Cue:
        piles = product(range(len(view.tableaus)), range(len(self.rules.deck.piles)))
        return Cue("deal", 0, tuple(turning_up(seat, pile) for seat, pile in piles))

    def ticks(self, view: View, before: int, now: int) -> Cue | None:
        patience = self._patience
        patience.now = now
        if before < 0 <= now:
            # The pads under it are all empty, and a click needs none of them in sight.
            where, everyone = Box.around(self._centre.centre, 260, 120), range(len(view.tableaus))
            go = Moment(
                "go", self.say("table.go"), "", where, good_for=everyone, form="ribbon", ms=550
            )
            return Cue("go", 0, (), (Flash(self._centre, theme.GOLD, ms=600),), moment=go)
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

    def commentary(self) -> DashCommentary:
        return DashCommentary(self.words)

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
