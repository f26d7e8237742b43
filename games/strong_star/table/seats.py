"""One seat's panel: its plate, its deck and discards, and its grid of Stars and Equipment."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Final

from engine.catalogue.names import epithet
from engine.catalogue.setup import HUMAN
from engine.core.rules import Action, Seat
from engine.table.board import Piece, Zone
from engine.table.cards import CardBack, IllustratedCard
from engine.table.layouts import Maker, SlotPlan
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.theme import CARD_ASPECT, Style
from engine.ui.widgets.looks import Glow, Panel, Picture, Pill
from games.strong_star.content import SLOTS
from games.strong_star.rules.actions import Attack, Use
from games.strong_star.rules.preview import Forecast, attack_sum
from games.strong_star.rules.state import CHOOSING, HIDDEN, OVER, PLAYING, Band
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
from games.strong_star.table.pieces import Grip, Spot, StarLayout

_CLEAR: Final = Panel("#00000000")
_BADGE: Final = Style("bold", 13)


@dataclass(frozen=True)
class Seats(StarLayout):
    aimed: Action | None  # what the held piece would do if it were dropped now
    preview: Forecast | None
    browse: Callable[[str, Seat], object]  # opens a pile

    def large(self, seat: Seat, box: Box, *, piles_left: bool = True) -> None:
        header, room = self._frame(seat, box).cut_top(38, 6)
        self.header(seat, header)
        piles, grid = room.cut_left(92, 6) if piles_left else room.cut_right(92, 6)
        self._piles(seat, piles)
        below, above = grid.inset(2, 0).cut_bottom(100 + (grid.h - 380) * 0.32, 8)
        self._grid(seat, above.columns(SLOTS, 11), below.columns(SLOTS, 11), large=True)

    def small(self, seat: Seat, box: Box) -> None:
        """A rival's, at a crowded table. Most are the same from one board to the next."""
        table, changes = self.view.table, self.preview.changes if self.preview else {}
        foreseen = [(key, change) for key, change in changes.items() if key[0] == seat]
        state = (table.bands[seat], table.phase == CHOOSING, table.stack[:1], foreseen)
        shows = (box, self.at.viewer, self._active(seat), self._choosing(seat), state)
        self.cached(seat, (shows, self.at.mood(seat)), partial(self._small, seat, box))

    def _small(self, seat: Seat, box: Box) -> None:
        band, say, board = self.view.table.bands[seat], self.words.say, self.board
        room = self._frame(seat, box)
        status = "out" if band.out else "rush" if band.rush else None if band.deck else "empty"
        status = status or self._choosing(seat) or ("provoked" if band.provoked else None)
        line = say(f"table.status.{status}") if status else None
        line = line or (self._subtitle(seat) if box.w > 380 else None)
        active = self._active(seat)
        counts, grid = self.plate(
            seat, room, active=active, line=line, out=bool(band.out), spare=106
        )
        if band.provoked:
            board.show(Blast(icon="burst"), Box.around(room.at(0, 0), 22).moved(3, 2))
        piles = (("deck", band.deck), ("hand", band.hand), ("discard", band.discard))
        for (name, cards), cell in zip(piles, counts.columns(3), strict=True):
            low = name == "deck" and len(cards) < 2 and not band.out
            ink = (RUSH if low else theme.INK) if active else theme.WARNING if low else theme.CARD
            icon, figure = cell.inset(1, 6).cut_left(16, 1)
            board.show(Picture(f"icons/{'cards' if name == 'hand' else name}", ink), icon)
            board.number(
                (name, seat),
                len(cards),
                figure,
                Style("title", 19, ink),
                "left",
                label=say(f"table.{name}"),
            )
            board.zone(self._pile_zone(name, seat, cell))
        # One row for each Star, so that its name has room, with its Equipment beside it.
        gear, stars = grid.cut_right(max(grid.h / SLOTS, grid.w - 230), 5)
        self._grid(seat, stars.rows(SLOTS, 4), gear.rows(SLOTS, 4), large=False)

    def header(self, seat: Seat, box: Box) -> None:
        table, board, say = self.view.table, self.board, self.words.say
        band, active = table.bands[seat], self._active(seat)
        name, bar = box.cut_left(172 if self.at.players[seat].kind == HUMAN else 250, 6)
        line = self._subtitle(seat)
        self.plate(seat, name, active=active, line=line, out=bool(band.out))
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
        if (kind := self.at.players[seat].kind) == HUMAN:
            return deck
        return self.say("table.subtitle", kind=epithet(self.words.phrases, kind), deck=deck)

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
        room = self.seat(seat, box, active=self._active(seat), data=Spot("seat", seat))
        self.board.zones[-1].glows = seat != self.at.viewer  # a near miss of the field is forgiven
        return room.inset(1)

    def _pile_zone(self, name: str, seat: Seat, box: Box) -> Zone:
        label, browse = self.say(f"table.{name}"), partial(self.browse, name, seat)
        return Zone(f"{name}:{seat}", box, label, Spot(name, seat), 6, browse)

    def _rivals_hand(self, seat: Seat, box: Box) -> None:
        hand, (text, fan) = self.view.table.bands[seat].hand, box.cut_right(76, 4)
        self.board.text(self.say("table.in_hand", n=len(hand)), text, _BADGE, "right")
        self.board.zone(self._pile_zone("hand", seat, box))
        self.fan(fan.inset(0, -2), [self.held(seat, card, shadow=False) for card in hand], 21, 9)

    def held(self, seat: Seat, key: str, **traits: Any) -> Maker:
        """A card of that seat's hand."""
        if key == HIDDEN:
            label = self.say("table.hidden")
            return partial(Piece, f"hand:{seat}", None, CardBack(), label=label, shadow=False)
        return partial(
            self.pieces.piece, f"hand:{seat}", seat, self.words.rules.cards[key], **traits
        )

    def _piles(self, seat: Seat, room: Box) -> None:
        band, cards = self.view.table.bands[seat], self.words.rules.cards
        lower, room = room.cut_bottom(146)
        upper, warning = room.cut_top(150, 2)
        deck, discard = (
            self._pile_zone(name, seat, cell.moved(0, 22).cut_top(112)[0].fit(CARD_ASPECT))
            for name, cell in (("deck", upper), ("discard", lower))
        )
        back, low = (
            partial(Piece, deck.name, None, CardBack(), label=deck.label),
            len(band.deck) < 2,
        )
        icon = "icons/deck" if band.deck or band.out else "icons/warning"
        self.pile(
            deck, len(band.deck), [back] * bool(band.deck), icon, titled=True, counted=True, low=low
        )
        tops = [
            partial(
                self.pieces.piece,
                discard.name,
                seat,
                card,
                look=IllustratedCard(self.pieces.art(card)),
            )
            for card in map(cards.__getitem__, band.discard[-2:])
        ]
        self.pile(discard, len(band.discard), tops, "icons/discard", titled=True, counted=True)
        if not band.out and self.view.table.phase not in (CHOOSING, OVER):
            key = "rush_in" if band.deck else "last_draw"
            text = self.words.about(seat, f"table.{key}", n=len(band.deck))
            style = _BADGE.ink(theme.WARNING) if low else theme.SMALL
            self.board.text(text, warning.inset(0, 4), style, "centre", lines=4, top=True)

    def _grid(self, seat: Seat, stars: list[Box], gear: list[Box], *, large: bool) -> None:
        band, field = self.view.table.bands[seat], Box.holding([*stars, *gear])
        self.board.zone(Zone(f"grid:{seat}", field, self.say("table.field"), Spot("grid", seat)))

        def plan(part: str, slot: int, key: str, icon: str) -> SlotPlan:
            label, spot = self.say(key), Spot(part, seat, slot)
            return SlotPlan(f"{part}:{seat}:{slot}", label, spot, f"icons/{icon}", label * large)

        others = [plan("star", slot, "table.star_slot", "star") for slot in range(1, SLOTS)]
        self.slots(stars, [plan("star", 0, "table.leader_slot", "crown"), *others])
        self.slots(gear, [plan("gear", slot, "kind.equipment", "gear") for slot in range(SLOTS)])
        for slot in range(len(band.stars) * (self.view.table.phase != CHOOSING)):
            self._star(band, seat, slot, stars[slot], large)
        for slot, cell in enumerate(gear):
            self._gear(band, seat, slot, cell, large)

    def _star(self, band: Band, seat: Seat, slot: int, box: Box, large: bool) -> None:
        # The state's own card is in the language that the game was dealt in.
        card, held = self.words.rules.cards[band.stars[slot].card.id], self.at.held or self.at.hover
        ready = self._my_move(seat) and slot in self.view.table.attackers()
        change = self.preview.changes.get((seat, card.id)) if self.preview else None
        grip = held.data if held and ready else None
        aiming = isinstance(grip, Grip) and (grip.way, grip.card) == ("attack", card.id)
        strike = grip.strike if grip and aiming else None
        whole = self.pieces.star(card, band, slot, change.after if change else None, strike)
        look: Look = replace(whole, ready=True) if ready else whole
        if not large:
            hardest = max(row.damage for row in whole.strikes)
            look = StarTile(
                whole.art, card.name, whole.vitals, hardest, whole.leads, bool(whole.tags)
            )
        traits = {"detail": replace(whole, close_up=True), "detail_aspect": STAR_ASPECT}
        piece = self.pieces.piece(f"star:{seat}:{slot}", seat, card, box, look, **traits)
        piece.lines = partial(self.pieces.lines, card, whole)
        left, health, _ = whole.vitals
        piece.amount, piece.value = left, self.say("table.health", n=left, of=health)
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
                label=self.say("aloud.attack", card=star.label, attack=look.strikes[number].name),
                value=self.say("aloud.damage", n=damage),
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
        card, art = self.words.rules.cards[gear.card.id], self.pieces.art(gear.card)
        text = self.pieces.text.rules(card) if large else ""
        look = GearCard(art, card.name, text, gear.charges, card.charge, slot >= len(band.stars))
        piece = self.pieces.piece(f"gear:{seat}:{slot}", seat, card, box, look, radius=0.045)
        piece.value = self.say("aloud.charges", n=gear.charges) if card.charge else ""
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
