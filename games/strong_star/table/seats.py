"""One seat's panel: its plate, its deck and discards, and its grid of Stars and Equipment."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Final

from engine.catalogue.setup import HUMAN
from engine.core.rules import Action, Seat
from engine.table.board import Board, Piece, Zone
from engine.table.cards import CardBack, IllustratedCard, PileEdges, Slot
from engine.table.furniture import plate, seat_panel
from engine.table.layout_cache import LayoutCache
from engine.table.table import Situation
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.theme import CARD_ASPECT, Style
from engine.ui.widgets.looks import Glow, Panel, Picture, Pill
from games.strong_star.content import SLOTS
from games.strong_star.rules.actions import Attack, Use
from games.strong_star.rules.preview import Forecast, attack_sum
from games.strong_star.rules.state import CHOOSING, HIDDEN, OVER, PLAYING, Band, View
from games.strong_star.table.looks import (
    PINK,
    RUSH,
    STAR_ASPECT,
    Blast,
    GearCard,
    RushBar,
    StarCard,
    StarTile,
    strike_boxes,
)
from games.strong_star.table.pieces import Grip, Pieces, Spot
from games.strong_star.words import StarWords

_CLEAR: Final = Panel("#00000000")
_BADGE: Final = Style("bold", 13)


@dataclass(frozen=True)
class Seats:
    words: StarWords
    pieces: Pieces
    board: Board
    view: View
    at: Situation
    aimed: Action | None  # what the held piece would do if it were dropped now
    preview: Forecast | None
    browse: Callable[[str, Seat], object]  # opens a pile

    def large(self, seat: Seat, box: Box, *, piles_left: bool = True) -> None:
        header, room = self._frame(seat, box).cut_top(38, 6)
        self.header(seat, header)
        piles, grid = room.cut_left(92, 6) if piles_left else room.cut_right(92, 6)
        self._piles(seat, piles)
        self._grid(seat, grid.inset(2, 0), 100 + (grid.h - 380) * 0.32, 11, large=True)

    def small(self, seat: Seat, box: Box, parts: LayoutCache) -> None:
        """A rival's, at a crowded table. Most are the same from one board to the next."""
        table, changes = self.view.table, self.preview.changes if self.preview else {}
        foreseen = [(key, change) for key, change in changes.items() if key[0] == seat]
        state = (table.bands[seat], table.phase == CHOOSING, table.stack[:1], foreseen)
        shows = (box, self.at.viewer, self._active(seat), self._choosing(seat), state)
        parts.add(self.board, seat, shows, partial(self._small, seat, box))

    def _small(self, seat: Seat, box: Box) -> None:
        band, say, board = self.view.table.bands[seat], self.words.say, self.board
        header, grid = self._frame(seat, box).cut_top(38, 6)
        status = "out" if band.out else "rush" if band.rush else None if band.deck else "empty"
        status = status or self._choosing(seat) or ("provoked" if band.provoked else None)
        line = say(f"table.status.{status}") if status else None
        line = line or (self._subtitle(seat) if box.w > 380 else None)
        active = self._active(seat)
        look = plate(
            self.words, self.at, seat, active=active, line=line, out=bool(band.out), spare=112
        )
        board.show(look, header)
        if band.provoked:
            board.show(Blast(icon="burst"), Box.around(header.at(0, 0), 22).moved(7, 7))
        piles = (("deck", band.deck), ("hand", band.hand), ("discard", band.discard))
        for (name, cards), cell in zip(piles, header.cut_right(116)[0].columns(3), strict=True):
            low = name == "deck" and len(cards) < 2 and not band.out
            ink = (RUSH if low else theme.INK) if active else theme.WARNING if low else theme.CARD
            icon, figure = cell.inset(1, 6).cut_left(16, 1)
            board.show(Picture(f"icons/{'cards' if name == 'hand' else name}", ink), icon)
            board.number((name, seat), len(cards), figure, Style("title", 19, ink), "left")
            self._pile_zone(name, seat, cell)
        self._grid(seat, grid.inset(1, 0), grid.h * 0.33, 6, large=False)

    def header(self, seat: Seat, box: Box) -> None:
        table, board, say = self.view.table, self.board, self.words.say
        band, active = table.bands[seat], self._active(seat)
        name, bar = box.cut_left(166 if self.at.players[seat].kind == HUMAN else 216, 6)
        line = self._subtitle(seat)
        board.show(
            plate(self.words, self.at, seat, active=active, line=line, out=bool(band.out)), name
        )
        rush = RushBar(say("table.rush"), 140)
        board.show(rush if band.rush else Panel(theme.WELL, radius=9), bar)
        note, bar = bar.inset(10, 6).cut_right(134)
        if status := "out" if band.out else self._choosing(seat):
            board.text(say(f"table.status.{status}"), bar, theme.STRONG.ink(theme.QUIET))
        elif not band.rush and band.stars:
            size = ("solo", "duo", "trio")[len(band.stars) - 1]
            first, second = bar.cut_left(84, 4)
            board.show(
                Pill(say(f"table.status.{size}"), theme.BUTTON, _BADGE, "star", "left"), first
            )
            if band.provoked:
                board.show(
                    Pill(say("table.status.provoked"), RUSH, _BADGE, "burst", "left"), second
                )
        if seat != self.at.near and table.phase != CHOOSING:
            self._rivals_hand(seat, note)
        elif active and table.phase != CHOOSING:
            left = len(table.attackers()) if band.rush else min(len(table.attackers()), 1)
            icon, text = note.cut_right(22 * bool(left), 6)
            board.text(
                say("table.attacks_left" if left else "table.no_attack", n=left),
                text,
                _BADGE,
                "right",
            )
            board.show(Picture("icons/burst", theme.GOLD), icon)

    def _subtitle(self, seat: Seat) -> str:
        deck = self.words.rules.decks[self.view.table.bands[seat].deck_id].name
        kind, say = self.at.players[seat].kind, self.words.say
        return deck if kind == HUMAN else say("table.subtitle", kind=say(f"kind.{kind}"), deck=deck)

    def _choosing(self, seat: Seat) -> str | None:
        if self.view.table.phase != CHOOSING:
            return None
        return "choosing" if seat in self.at.waiting else "ready"

    def _active(self, seat: Seat) -> bool:
        table = self.view.table
        if table.phase == CHOOSING:
            return seat == self.at.viewer and self.at.live
        return seat == table.turn and table.phase != OVER

    def _frame(self, seat: Seat, box: Box) -> Box:
        if self.view.table.bands[seat].rush:
            self.board.show(Glow(PINK, 9), box.inset(2))
        self.board.show(seat_panel(active=self._active(seat)), box)
        self.board.zone(Zone(f"seat:{seat}", box, self.words.label(seat), Spot("seat", seat)))
        return box.inset(6)

    def _pile_zone(self, name: str, seat: Seat, box: Box) -> None:
        label, spot = self.words.say(f"table.{name}"), Spot(name, seat)
        self.board.zone(
            Zone(f"{name}:{seat}", box, label, spot, 6, partial(self.browse, name, seat))
        )

    def _rivals_hand(self, seat: Seat, box: Box) -> None:
        hand, cards = self.view.table.bands[seat].hand, self.words.rules.cards
        label = self.words.say("table.in_hand", n=len(hand))
        text, fan = box.cut_right(76, 4)
        self.board.text(label, text, _BADGE, "right")
        self._pile_zone("hand", seat, box)
        for card, place in zip(hand, fan.inset(0, -2).spread_across(len(hand), 21, 9), strict=True):
            if card == HIDDEN:
                self.board.piece(
                    Piece(f"hand:{seat}", None, CardBack(), place, label, shadow=False)
                )
            else:
                self.board.piece(self.pieces.piece(f"hand:{seat}", seat, cards[card], place))

    def _piles(self, seat: Seat, room: Box) -> None:
        band, board, say = self.view.table.bands[seat], self.board, self.words.say
        discard, room = room.cut_bottom(146)
        deck, warning = room.cut_top(146, 2)
        boxes = {}
        for name, cards, cell in (("deck", band.deck, deck), ("discard", band.discard, discard)):
            title, cell = cell.cut_top(20, 2)
            board.text(say(f"table.{name}"), title, theme.CAPTION, "centre")
            boxes[name] = box = cell.cut_top(112)[0].fit(CARD_ASPECT)
            self._pile_zone(name, seat, box)
            empty = name == "deck" and not cards and not band.out
            board.show(Slot(None if empty else f"icons/{name}"), box)
            board.show(PileEdges(min(len(cards) // 2, 3)), box)
            if empty:
                board.show(Panel(None, theme.WARNING, 8, 1.5), box)
                board.show(Picture("icons/warning", theme.WARNING), Box.around(box.centre, 34))
        if band.deck:
            back = Piece(
                f"deck:{seat}", None, CardBack(), boxes["deck"], say("table.deck"), shadow=False
            )
            board.piece(back)
        for key in band.discard[-2:]:
            card = self.words.rules.cards[key]
            look = IllustratedCard(self.pieces.art(card))
            board.piece(
                self.pieces.piece(
                    f"discard:{seat}", seat, card, boxes["discard"], look, shadow=False
                )
            )
        for name, count in (("deck", len(band.deck)), ("discard", len(band.discard))):
            ink = theme.WARNING if name == "deck" and count < 2 else theme.CARD
            pill = Pill(say("table.cards", n=count), theme.BAR, _BADGE.ink(ink), line=theme.LINE)
            board.show(pill, Box.around(boxes[name].at(0.5, 1), 92, 22))
        if not band.out and self.view.table.phase not in (CHOOSING, OVER):
            key = "rush_in" if band.deck else "last_draw"
            text = self.words.about(seat, f"table.{key}", n=len(band.deck))
            style = _BADGE.ink(theme.WARNING) if len(band.deck) < 2 else theme.SMALL
            board.text(text, warning.inset(0, 4), style, "centre", lines=4, top=True)

    def _grid(self, seat: Seat, box: Box, lower: float, gap: float, *, large: bool) -> None:
        band, board, say = self.view.table.bands[seat], self.board, self.words.say
        board.zone(Zone(f"grid:{seat}", box, say("table.field"), Spot("grid", seat)))
        below, above = box.cut_bottom(lower, 8 if large else 6)
        for slot, cell in enumerate(above.columns(SLOTS, gap)):
            star = band.stars[slot] if slot < len(band.stars) else None
            label = (
                star.card.name if star else say("table.star_slot" if slot else "table.leader_slot")
            )
            board.zone(
                Zone(f"star:{seat}:{slot}", cell, label, Spot("star", seat, slot), cell.w * 0.07)
            )
            icon = "icons/star" if slot else "icons/crown"
            board.show(Slot(icon, label if large and not star else ""), cell)
            if star and self.view.table.phase != CHOOSING:
                self._star(band, seat, slot, cell, large)
        for slot, cell in enumerate(below.columns(SLOTS, gap)):
            gear = band.gear[slot]
            label = gear.card.name if gear else say("kind.equipment")
            board.zone(Zone(f"gear:{seat}:{slot}", cell, label, Spot("gear", seat, slot), 7))
            board.show(Slot("icons/gear", label if large and not gear else ""), cell)
            self._gear(band, seat, slot, cell, large)

    def _star(self, band: Band, seat: Seat, slot: int, box: Box, large: bool) -> None:
        card, held = band.stars[slot].card, self.at.held or self.at.hover
        ready = self._my_move(seat) and slot in self.view.table.attackers()
        change = self.preview.changes.get((seat, card.id)) if self.preview else None
        grip = held.data if held and ready else None
        aiming = isinstance(grip, Grip) and (grip.way, grip.card) == ("attack", card.id)
        strike = grip.strike if grip and aiming else None
        whole = self.pieces.star(band, slot, change.after if change else None, strike)
        look: Look = replace(whole, ready=True) if ready else whole
        if not large:
            look = StarTile(whole.art, card.name, whole.vitals, whole.leads, bool(whole.tags))
        traits = {"detail": replace(whole, close_up=True), "detail_aspect": STAR_ASPECT}
        piece = self.pieces.piece(f"star:{seat}:{slot}", seat, card, box, look, **traits)
        self.board.piece(piece)
        if self._my_move(seat):
            self._strikes(piece, whole, card.id)
        self._mark_attack(seat, card.id, box)

    def _strikes(self, star: Piece, look: StarCard, card: str) -> None:
        """Handles over the attacks. The rest of the card is one too, for its hardest attack."""
        rows = strike_boxes(star.box, look)
        aimed = self.aimed if isinstance(self.aimed, Attack) else None
        total = attack_sum(self.view.table, self.at.viewer, aimed) if aimed else None
        best = max(range(len(rows)), key=lambda number: look.strikes[number].damage)
        for number, box in ((best, star.box), *enumerate(rows)):
            whole, damage = box is star.box, look.strikes[number].damage
            handle = replace(
                star,
                zone=f"attack:{card}",
                kind=("attack", card, number, whole),
                look=_CLEAR,
                box=box,
                label=star.label if whole else look.strikes[number].name,
                data=Grip("attack", card, number),
                movable=True,
                group=(card, number),
                shadow=False,
                tether=Blast(str(total.damage if total else damage)),
            )
            self.board.piece(handle)

    def _mark_attack(self, seat: Seat, card: str, box: Box) -> None:
        """While an attack waits for answers, both its ends are marked."""
        stack = self.view.table.stack
        if stack and isinstance(attack := stack[0].action, Attack):
            if (stack[0].seat, attack.card) == (seat, card):
                self.board.show(Glow(theme.GOLD, box.w * 0.07), box)
            elif (attack.owner, attack.target) == (seat, card):
                self.board.show(Glow(theme.WARNING, box.w * 0.07), box)
                side = min(52, box.w * 0.5)
                self.board.show(Blast(icon="target"), Box.around(box.at(0.24, 0.3), side))

    def _gear(self, band: Band, seat: Seat, slot: int, box: Box, large: bool) -> None:
        if (gear := band.gear[slot]) is None:
            return
        card, art = gear.card, self.pieces.art(gear.card)
        text = self.pieces.text.rules(card) if large else ""
        look = GearCard(art, card.name, text, gear.charges, card.charge, slot >= len(band.stars))
        piece = self.pieces.piece(f"gear:{seat}:{slot}", seat, card, box, look, radius=0.045)
        if self._my_move(seat) and "use" in card.on:
            piece = replace(
                piece,
                data=Grip("use", card.id),
                movable=True,
                tap=None if card.choice else (Use(card.id),),
                tether=Blast(),
                beckons=gear.usable and self.view.table.phase == PLAYING,
            )
        self.board.piece(piece)

    def _my_move(self, seat: Seat) -> bool:
        return self.at.live and seat == self.at.viewer and not self.view.table.stack
