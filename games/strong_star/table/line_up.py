"""Choosing the starting Stars, by dragging them from the bench to the field and back."""

from dataclasses import replace
from functools import partial
from itertools import zip_longest

from engine.core.rules import Steps
from engine.table.board import Board, Move, Piece, Redraft, Zone
from engine.table.table import Pointer
from engine.ui import theme
from engine.ui.geometry import Box
from games.strong_star.content import SLOTS
from games.strong_star.rules.actions import READY, Field
from games.strong_star.rules.cards import Card, CardId
from games.strong_star.rules.state import View
from games.strong_star.table.pieces import Grip, Spot, StarLayout


def line_up_move(view: View, card: CardId, slot: int | None) -> Move:
    """Put the Star in that slot, or with none take it off the field."""
    chosen = [star.card.id for star in view.table.bands[view.viewer].stars]
    others = [key for key in chosen if key != card]
    if slot is not None and slot >= len(chosen) and card not in chosen:
        return (Field(card),)
    if slot is not None:
        others.insert(slot, card)
    return Redraft(tuple(map(Field, others[:SLOTS])))


def point_at_line_up(view: View, board: Board, steps: Steps) -> Pointer | None:
    """The next drag from the Stars chosen so far towards those that the steps name."""
    me, wanted = view.viewer, [step.card for step in steps if isinstance(step, Field)]
    chosen = [star.card.id for star in view.table.bands[me].stars]
    if set(chosen).isdisjoint(wanted):  # they are what is left of a line-up that has been begun
        wanted = chosen + wanted
    places = {piece.kind: piece.box for piece in board.pieces.values()}
    for slot, (card, there) in enumerate(zip_longest(wanted, chosen)):
        if card != there:
            end = board.box_of(f"star:{me}:{slot}" if card else "bench")
            start = places.get((me, card or there))
            return Pointer(start, end) if start else None
    # An opened pile may cover the button.
    return next((Pointer(c.box) for c in board.controls if c.key == "ready"), None)


def trace_line_up(view: View, board: Board, steps: Steps) -> list[Pointer]:
    """Each Star to its slot, since two line-ups may well begin alike."""
    me, places = view.viewer, {piece.kind: piece.box for piece in board.pieces.values()}
    cards = (step.card for step in steps if isinstance(step, Field))
    return [
        Pointer(places[me, card], board.box_of(f"star:{me}:{slot}"))
        for slot, card in enumerate(cards)
        if (me, card) in places
    ]


class LineUp(StarLayout):
    def lay_out(self, box: Box) -> None:
        """The near seat's slots are on the board already; `box` is for its bench."""
        board, view, pieces, rules, seat = (
            self.board,
            self.view,
            self.pieces,
            self.words.rules,
            self.at.near,
        )
        band = view.table.bands[seat]
        deck, live = rules.decks[band.deck_id], self.at.live and self.at.viewer == seat

        def star(zone: str, card: Card, move: Move, box: Box, *, leads: bool = False) -> Piece:
            look = replace(pieces.printed_star(card), leads=leads)
            traits = {
                "data": Grip("opening", card.id),
                "movable": live,
                "tap": move if live else None,
            }
            return pieces.piece(
                zone, seat, card, box, look, beckons=live and not band.stars, **traits
            )

        for slot, chosen in enumerate(band.stars):
            zone, off = (
                f"star:{seat}:{slot}",
                line_up_move(view, chosen.card.id, None) if live else (),
            )
            board.piece(star(zone, chosen.card, off, self.box(zone), leads=not slot))
        board.panel(box)
        board.zone(Zone("bench", box, self.say("table.bench"), Spot("bench")))
        title, room = box.inset(12, 8).cut_top(22, 4)
        foot, room = room.cut_bottom(max(room.h - 330, 56), 10)
        board.text(self.words.about(seat, "table.your_stars"), title, theme.CAPTION, "centre")
        stars = [rules.cards[key] for key in deck.cards if rules.cards[key].kind == "star"]
        places = room.spread_across(len(stars), min(room.h * 0.6, room.w / 3 - 8), room.w / 3)
        for card, place in zip(stars, places, strict=True):
            if band.find(card.id) is None:
                board.piece(star("bench", card, (Field(card.id),), place))
        button, text = foot.cut_right(170, 14)
        turns = len(deck.cards) - len(band.stars) - rules.box.limits.opening_hand
        crowded = len(self.view.table.bands) > 2 and deck.plan and len(stars) > 1
        plan = self.say("table.crowd_plan", plan=deck.plan) if crowded else deck.plan
        advice = self.say("table.turns_ahead", n=turns) if band.stars else plan
        board.text(advice, text, theme.SMALL.sized(15), lines=4)
        if self.at.viewer == seat:
            button, label = Box.around(button.centre, button.w, 46), self.say("table.ready")
            board.move_button("ready", button, label, (READY,), tone="primary", hotkey="space")

    def lay_out_deck_list(self, room: Box) -> None:
        """While the Stars are chosen, the rest of the deck lies open."""
        rules = self.words.rules
        cards = map(
            rules.cards.__getitem__, rules.decks[self.view.table.bands[self.at.near].deck_id].cards
        )
        self.hand(
            room, [partial(self.pieces.piece, "list", "list", c) for c in cards if c.kind != "star"]
        )
