"""Each seat's panel: its plate, its board of slots, and any attack on it."""

from functools import partial
from typing import Final

from engine.core.rules import Seat
from engine.table.board import Board, Zone, within
from engine.table.cards import Slot
from engine.table.furniture import plate, seat_panel
from engine.table.layout_cache import LayoutCache
from engine.table.table import Situation
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import CARD_ASPECT, Style
from engine.ui.widgets.looks import Glow, Panel, Picture, Pips
from games.space_rush.rules import actions as do
from games.space_rush.rules import events
from games.space_rush.rules.cards import STRIKE, Card
from games.space_rush.rules.state import LAUNCHING, OVER, View
from games.space_rush.table.looks import SKY, Reticle, StrikeClock
from games.space_rush.table.pieces import Pieces
from games.space_rush.words import RushWords

_WIDE: Final = 760  # a panel of this width has its plate at the side, not on top
_NAMED: Final = 108  # a slot of this width has room for its card's name


class Seats:
    def __init__(
        self,
        words: RushWords,
        pieces: Pieces,
        parts: LayoutCache,
        board: Board,
        view: View,
        at: Situation,
    ) -> None:
        self._words, self._pieces, self._say, self._rules = words, pieces, words.say, words.rules
        self._layout_cache, self._board, self._view, self._at = parts, board, view, at

    def lay_out(self, seat: Seat, panel: Box) -> None:
        board, view = self._board, self._view
        board.show(seat_panel(active=self._is_active(seat)), panel)
        if view.phase != OVER and (seat in view.threatened or seat in view.strikers):
            board.show(Glow(theme.RED if seat in view.threatened else SKY), panel.inset(3))
        board.zone(Zone(f"seat:{seat}", panel, self._words.label(seat), ("seat", seat)))
        if panel.w >= _WIDE:
            side, slots = panel.inset(6).cut_left(180, 4)
            self._lay_out_side(seat, side)
        else:
            top, slots = panel.inset(4).cut_top(38, 2)
            self._lay_out_top(seat, top)
        if seat in view.out:
            board.show(Panel(theme.WELL, radius=9), slots.inset(2))
            ruin = slots.inset(10, 2).fit(2.4)
            board.show(Picture("rush/ruin"), ruin._replace(y=slots.bottom - 2 - ruin.h))
        elif self._at.target and within(self._at.target.name, f"team:{seat}"):
            self._lay_out_slots(seat, slots.inset(5, 4))  # with a caption for the held card
        else:
            cards = [self._rules.occupant(view, seat, slot) for slot in self._rules.cards.slots]
            lay_out = partial(self._lay_out_slots, seat, slots.inset(5, 4))
            self._layout_cache.add(board, seat, (slots, cards), lay_out)

    def lay_out_clash(self) -> None:
        """The Attack stands beside its victim, and a defence lands across it."""
        board, at = self._board, self._at
        defended = at.event.attack if isinstance(at.event, events.Defended) else None
        attack = self._view.attack or defended
        victim = board.box_of(f"team:{attack.target}:{attack.slot}") if attack else None
        if attack is None or victim is None:
            return
        board.show(Reticle(), victim)
        near = attack.target == at.near
        height = 206 if near else 150
        card = Box.around(victim.centre, height * CARD_ASPECT, height)
        way = 1 if victim.right + 2 * card.w < at.area.right else -1
        card = card.moved(way * (victim.w + card.w + 22) / 2, 0).kept_in(at.area.inset(0, 6))
        label = self._words.name(attack.card)
        caption = self._say("caption.defend", card=label)
        board.zone(Zone("attack", card, label, ("attack",), caption=caption))
        look = None if near else self._pieces.tile(attack.card)
        board.piece(self._pieces.card("attack", attack.card, card, look, angle=5 * way))
        if defended:
            defence = self._rules.cards.defence[attack.card]
            box = card.moved(34 * way, 4)
            look = None if near else self._pieces.tile(defence)
            board.piece(self._pieces.card("defence", defence, box, look, angle=-7 * way))

    def _is_active(self, seat: Seat) -> bool:
        return seat == self._view.turn and self._view.phase != OVER

    def _lay_out_plate(self, seat: Seat, box: Box, spare: float = 0) -> None:
        view, line = self._view, None
        if seat in view.out:
            line = self._say("table.out")
        elif seat in view.threatened and view.phase != OVER:
            safe = view.teams[seat] == self._rules.cards.full
            line = self._say("table.braced" if safe else "table.threatened")
        elif seat in view.strikers and view.phase != OVER:
            line = self._say("table.untouchable")
        active, out = self._is_active(seat), seat in view.out
        look = plate(self._words, self._at, seat, active=active, line=line, out=out, spare=spare)
        self._board.show(look, box)

    def _lay_out_top(self, seat: Seat, box: Box) -> None:
        board, view = self._board, self._view
        self._lay_out_plate(seat, box, 164 + 62 * (seat in view.threatened))
        if seat in view.out:
            return
        active = self._is_active(seat)
        of, rest = box.inset(4, 0).cut_right(40)
        size, rest = rest.cut_right(28, 8)
        hand, rest = rest.cut_right(84, 4)
        style = theme.FIGURE.sized(24).ink(theme.INK if active else theme.CARD)
        board.number(
            ("team", seat), view.teams[seat].bit_count(), size.moved(-3, 0), style, "right"
        )
        small = Style("regular", 12, theme.INK if active else theme.QUIET)
        board.text(self._of_all(), of.moved(0, 3), small)
        self._lay_out_fan(seat, hand.inset(0, 4))
        self._lay_out_countdown(seat, rest.cut_right(60)[0].inset(0, 3))

    def _lay_out_side(self, seat: Seat, box: Box) -> None:
        board, view = self._board, self._view
        top, rest = box.cut_top(40, 6)
        self._lay_out_plate(seat, top)
        if seat in view.out:
            return
        size, slots = view.teams[seat].bit_count(), len(self._rules.cards.slots)
        figures, rest = rest.inset(6, 0).cut_top(50, 2)
        number, of = figures.cut_left(46, 4)
        board.number(("team", seat), size, number, Style("title", 44))
        board.text(self._of_all(), of.moved(0, 9), theme.SMALL.sized(15))
        self._lay_out_countdown(seat, figures.cut_right(66)[0].inset(0, 7))
        pips, rest = rest.cut_top(8, 10)
        board.show(Pips(size, slots, SKY), pips)
        if seat != self._at.near:
            self._lay_out_fan(seat, Box.around(rest.centre, rest.w - 8, min(rest.h - 14, 76)))
        elif self._at.live and (view.attack or view.phase == LAUNCHING):
            self._lay_out_answers(rest.cut_top(min(rest.h - 2, 96))[0].inset(-4, 0))
        elif view.phase != OVER:
            board.text(self._words.goal(view, seat), rest, theme.SMALL.sized(14), lines=5, top=True)

    def _lay_out_answers(self, box: Box) -> None:
        attack, say, (yes, no) = self._view.attack, self._say, box.rows(2, 6)
        card = self._rules.cards.defence[attack.card] if attack else STRIKE
        play, decline = ("defend", "let_through") if attack else ("launch", "hold_fire")
        self._board.move_button(
            "answer", yes, say(f"table.{play}"), (do.Play(card),), tone="primary", hotkey="y"
        )
        self._board.move_button("pass", no, say(f"table.{decline}"), (do.PASS,), hotkey="n")

    def _lay_out_countdown(self, seat: Seat, box: Box) -> None:
        if seat in self._view.threatened and self._view.phase != OVER:
            self._board.show(StrikeClock(self._rules.countdown(self._view, seat)), box)

    def _lay_out_fan(self, seat: Seat, box: Box) -> None:
        hand, zone, width = self._view.hands[seat], f"hand:{seat}", box.h * CARD_ASPECT
        self._board.zone(Zone(zone, box, self._say("table.hand")))
        places = box.spread_across(len(hand), width, width * 0.56)
        for index, (card, place) in enumerate(zip(hand, places, strict=True)):
            lean = (len(hand) - 1) / 2 - index
            place = place.moved(0, lean**2 * box.h / 70)
            look = self._pieces.tile(card, named=False) if card else None
            self._board.piece(self._pieces.card(zone, card, place, look, angle=5 * lean))

    def _lay_out_slots(self, seat: Seat, box: Box) -> None:
        branches = self._rules.deck.team.values()
        widest = max(len(branch.cards) for branch in branches)
        for branch, row in zip(branches, box.rows(len(branches), 7), strict=True):
            width = min(row.columns(widest, 7)[0].w, row.h * 1.75)
            row = Box.around(row.centre, row.w, min(row.h, width * 1.2))
            cells = row.columns(len(branch.cards), 7, width)
            for slot, cell in zip(branch.cards, cells, strict=True):
                self._lay_out_slot(seat, slot, cell)

    def _lay_out_slot(self, seat: Seat, slot: Card, box: Box) -> None:
        board, zone, name = self._board, f"team:{seat}:{slot}", self._words.name(slot)
        card, named = self._rules.occupant(self._view, seat, slot), box.w >= _NAMED and box.h > 60
        caption = ""
        if self._at.target and self._at.target.name == zone and self._at.held:
            caption = self._words.caption(self._view, str(self._at.held.kind), seat, slot)
        board.zone(Zone(zone, box, name, ("slot", seat, slot), 7, caption=caption))
        if card:
            board.piece(self._pieces.member(zone, slot, card, box, named=named))
        else:
            picture = self._rules.cards.kinds[slot].picture
            board.show(Slot(picture, name if named else "", dashed=True), box)

    def _of_all(self) -> str:
        return self._say("table.of", n=len(self._rules.cards.slots))
