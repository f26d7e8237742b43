"""Each seat's panel: its plate, its board of slots, and any attack on it."""

from functools import partial
from typing import Final

from engine.core.rules import Seat
from engine.table.board import Zone, within
from engine.table.layouts import SeatScore, SlotPlan
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import CARD_ASPECT
from engine.ui.widgets.looks import Glow, Panel, Picture
from games.space_rush.rules import actions as do
from games.space_rush.rules import events
from games.space_rush.rules.cards import STRIKE, Card
from games.space_rush.rules.state import LAUNCHING, OVER
from games.space_rush.table.looks import SKY, Reticle, StrikeClock
from games.space_rush.table.pieces import RushLayout

_WIDE: Final = 760  # a panel of this width has its plate at the side, not on top
_NAMED: Final = 108  # a slot of this width has room for its card's name


class Seats(RushLayout):
    def lay_out(self, seat: Seat, panel: Box) -> None:
        board, view, rules = self.board, self.view, self.words.rules
        playing, out, wide = view.phase != OVER, seat in view.out, panel.w >= _WIDE
        active, threatened = playing and seat == view.turn, playing and seat in view.threatened
        room = self.seat(seat, panel, active=active, data=("seat", seat))
        if threatened or (playing and seat in view.strikers):
            board.show(Glow(theme.RED if threatened else SKY), panel.inset(3))
        size, full = view.teams[seat].bit_count(), len(rules.cards.slots)
        score = SeatScore(size, self.say("table.team"), self.say("table.of", n=full), full)
        free, slots = self.plate(
            seat,
            room,
            None if out else score,
            active=active,
            line=self._status(seat),
            out=out,
            side=186 * wide,
            spare=84 + 62 * threatened,
        )
        if out:
            board.show(Panel(theme.WELL, radius=9), slots.inset(2))
            ruin = slots.inset(10, 2).fit(2.4)
            board.show(Picture("rush/ruin"), ruin._replace(y=slots.bottom - 2 - ruin.h))
            return
        if threatened:
            clock, free = (
                (Box(room.x + 120, room.y + 48, 60, 32), free) if wide else free.cut_left(58, 4)
            )
            look = StrikeClock(rules.countdown(view, seat), self.say("table.countdown"))
            board.show(look, Box.around(clock.centre, clock.w, 32))
        self._beside_the_plate(seat, free, wide=wide)
        team = partial(self._team, seat, slots.inset(4, 3))
        if self.at.target and within(self.at.target.name, f"team:{seat}"):
            team()  # with a caption for the held card
        else:
            self.cached(
                seat, (slots, [rules.occupant(view, seat, s) for s in rules.cards.slots]), team
            )

    def lay_out_clash(self) -> None:
        """The Attack stands beside its victim, and a defence lands across it."""
        board, at = self.board, self.at
        defended = at.event.attack if isinstance(at.event, events.Defended) else None
        attack = self.view.attack or defended
        victim = board.box_of(f"team:{attack.target}:{attack.slot}") if attack else None
        if attack is None or victim is None:
            return
        board.show(Reticle(), victim)
        near = attack.target == at.near
        height = 206 if near else 150
        card = Box.around(victim.centre, height * CARD_ASPECT, height)
        way = 1 if victim.right + 2 * card.w < at.area.right else -1
        card = card.moved(way * (victim.w + card.w + 22) / 2, 0).kept_in(at.area.inset(0, 6))
        label = self.words.name(attack.card)
        caption = self.say("caption.defend", card=label)
        board.zone(Zone("attack", card, label, ("attack",), caption=caption))
        cards = [("attack", attack.card, card, 5 * way)]
        if defended:
            defence = self.words.rules.cards.defence[attack.card]
            cards.append(("defence", defence, card.moved(34 * way, 4), -7 * way))
        for zone, kind, box, angle in cards:
            look = None if near else self.pieces.tile(kind)
            board.piece(self.pieces.card(zone, kind, box, look=look, angle=angle, shadow=False))

    def _status(self, seat: Seat) -> str | None:
        view = self.view
        if seat in view.out:
            return self.say("table.out")
        if seat in view.threatened and view.phase != OVER:
            safe = view.teams[seat] == self.words.rules.cards.full
            return self.say("table.braced" if safe else "table.threatened")
        untouchable = seat in view.strikers and view.phase != OVER
        return self.say("table.untouchable") if untouchable else None

    def _beside_the_plate(self, seat: Seat, box: Box, *, wide: bool) -> None:
        view, zone = self.view, f"hand:{seat}"
        if seat != self.at.near:
            box = Box.around(box.centre, box.w - 8, min(box.h - 8 - 6 * wide, 76))
            self.board.zone(Zone(zone, box, self.say("table.hand")))
            looks = [card and self.pieces.tile(card, named=False) for card in view.hands[seat]]
            cards = [
                partial(self.pieces.card, zone, card, look=look or None)
                for card, look in zip(view.hands[seat], looks, strict=True)
            ]
            self.fan(box, cards, box.h * CARD_ASPECT, box.h * 0.4, arc=True)
        elif self.at.live and (view.attack or view.phase == LAUNCHING):
            yes, no = box.cut_top(min(box.h - 2, 96))[0].inset(-4, 0).rows(2, 6)
            card = self.words.rules.cards.defence[view.attack.card] if view.attack else STRIKE
            keys = ("defend", "let_through") if view.attack else ("launch", "hold_fire")
            play, decline = (self.say(f"table.{key}") for key in keys)
            self.board.move_button(
                "answer", yes, play, (do.Play(card),), tone="primary", hotkey="y"
            )
            self.board.move_button("pass", no, decline, (do.PASS,), hotkey="n")
        elif view.phase != OVER:
            goal = self.words.goal(view, seat)
            self.board.text(goal, box, theme.SMALL.sized(14), lines=5, top=True)

    def _team(self, seat: Seat, box: Box) -> None:
        branches = self.words.rules.deck.team.values()
        widest = max(len(branch.cards) for branch in branches)
        for branch, row in zip(branches, box.rows(len(branches), 7), strict=True):
            width = min(row.columns(widest, 7)[0].w, row.h * 1.75)
            row = Box.around(row.centre, row.w, min(row.h, width * 1.2))
            named = width >= _NAMED and row.h > 60
            plans = [self._slot(seat, slot, named=named) for slot in branch.cards]
            self.slots(row.columns(len(plans), 7, width), plans, dashed=True)

    def _slot(self, seat: Seat, slot: Card, *, named: bool) -> SlotPlan:
        at, rules, zone, name = (
            self.at,
            self.words.rules,
            f"team:{seat}:{slot}",
            self.words.name(slot),
        )
        card, caption = rules.occupant(self.view, seat, slot), ""
        if at.held and at.target and at.target.name == zone:
            caption = self.words.caption(self.view, str(at.held.kind), seat, slot)
        member = partial(self.pieces.member, zone, slot, card, named=named) if card else None
        picture = rules.cards.kinds[slot].picture
        return SlotPlan(zone, name, ("slot", seat, slot), picture, name * named, member, caption)
