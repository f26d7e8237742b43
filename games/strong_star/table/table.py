"""Strong Star's table: where things lie, and what may be dragged where."""

from collections.abc import MutableMapping
from dataclasses import replace
from functools import partial
from typing import Final

from engine.core.rules import Action, Event, Seat, Steps, refuse
from engine.table.board import Board, Move, Piece, Zone
from engine.table.cards import CardBack
from engine.table.layout_cache import LayoutCache
from engine.table.table import Cue, Pointer, Situation, Table
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.widgets.looks import Panel
from games.strong_star.rules.actions import PASS, Attack, Equip, Play, Use
from games.strong_star.rules.cards import Card
from games.strong_star.rules.events import Declared
from games.strong_star.rules.preview import (
    Forecast,
    answer_matters,
    blunder,
    forecast,
    in_peril,
    under_fire,
)
from games.strong_star.rules.state import CHOOSING, HIDDEN, View
from games.strong_star.table.browser import Browsing, lay_out_browser
from games.strong_star.table.console import Console, ask_level
from games.strong_star.table.cues import Cues
from games.strong_star.table.line_up import lay_out_line_up, line_up_move, point_at_line_up
from games.strong_star.table.pieces import HAND_ASPECT, Grip, Pieces, Spot
from games.strong_star.table.seats import Seats
from games.strong_star.words import StarWords

_WIDEST: Final = 1560
_TALLEST: Final = 900


class StarTable(Table[StarWords, View]):
    pace_ms = 260
    follows_hover = True
    follows_target = True

    def __init__(self, words: StarWords, preferences: MutableMapping[str, str]) -> None:
        super().__init__(words, preferences)
        self.rules = words.rules
        self._pieces = Pieces(words.phrases)
        self._layout_cache = LayoutCache()
        self._browsing: Browsing | None = None
        self._opened_on: View | None = None

    def lay_out(self, board: Board, view: View, at: Situation) -> None:
        area = Box.around(at.area.centre, min(at.area.w, _WIDEST), min(at.area.h, _TALLEST))
        aimed = self._aimed(view, at)
        preview = self._preview(view, at, aimed)
        browse = partial(self._browse, view)
        bands = Seats(self.words, self._pieces, board, view, at, aimed, preview, browse)
        choosing, strip = view.table.phase == CHOOSING, 206 + (area.h - 650) * 0.3
        if len(at.rivals) == 1:
            foot, top = area.cut_bottom(strip, 8)
            own, other = top.columns(2, 8)
            hand, panels = foot.cut_left(foot.w * 0.52, 10)
            if choosing:
                header, other = other.cut_bottom(38, 8)
                bands.header(at.rivals[0], header)
                self._lay_out_deck_list(board, view, at.near, foot)
            else:
                bands.large(at.rivals[0], other, piles_left=False)
        else:
            top, foot = area.cut_top(strip, 8)
            for seat, panel in zip(at.rivals, top.columns(len(at.rivals), 8), strict=True):
                bands.small(seat, panel, self._layout_cache)
            own, other = foot.columns(2, 8)
            panels, hand = other.cut_bottom(206 + (other.h - 436) * 0.4, 8)
        bands.large(at.near, own)
        if choosing:
            lay_out_line_up(self.words, self._pieces, board, view, at, other)
        else:
            board.log_box, panel = panels.cut_right(panels.w * 0.4, 8)
            console = Console(self.words, self._pieces, board, view, at, self.preferences)
            console.lay_out(panel, aimed, preview)
            self._lay_out_hand(board, view, at, hand)
        self._lay_out_overlays(board, view, at)
        if at.live and view.is_asked and self.passes(view):
            board.autoplay = (PASS,)

    def intent(self, view: View, piece: Piece, target: Zone) -> Move | None:
        grip, spot = piece.data, target.data
        if not (isinstance(grip, Grip) and isinstance(spot, Spot)) or view.own is None:
            return None
        mine = spot.seat == view.viewer
        if grip.way == "opening":
            if spot.part == "bench" and view.own.find(grip.card) is not None:
                return line_up_move(view, grip.card, None)
            on_field = spot.part == "star" and mine
            return line_up_move(view, grip.card, spot.slot) if on_field else None
        if grip.way == "attack":
            star = self._card_at(view, spot) if spot.part == "star" and not mine else None
            return (Attack(grip.card, grip.strike, spot.seat, star),) if star else None
        if grip.way == "hand" and self.rules.cards[grip.card].kind == "equipment":
            if spot.part == "gear" and mine:
                return (Equip(grip.card, spot.slot),)
            return refuse("needs_slot") if spot.part in ("star", "gear") else None
        return self._aim(view, Use(grip.card) if grip.way == "use" else Play(grip.card), spot)

    def cue(self, event: Event, view: View, board: Board) -> Cue:
        return Cues(self.words, view, board).of(event)

    def opening(self, view: View, board: Board) -> Cue:
        return Cue("deal", 200)

    def figure(self, name: str) -> tuple[Look, float] | None:
        card = self.rules.cards.get(name)
        return (self._pieces.close_up(card), HAND_ASPECT) if card else None

    def warning(self, view: View, steps: Steps) -> str | None:
        reason = blunder(self.rules, view, steps[0])
        return self.say(f"warning.{reason.replace('-', '_')}") if reason else None

    def passes(self, view: View) -> bool:
        """Whether the player has chosen not to be asked in this response window."""
        rules, level = self.rules, ask_level(self.preferences)
        if in_peril(rules, view):
            return False
        if level == "survival" or (level == "attacked" and not under_fire(rules, view)):
            return True
        return not answer_matters(rules, view)

    def point(self, view: View, board: Board, steps: Steps) -> Pointer | None:
        if view.table.phase == CHOOSING:
            return point_at_line_up(view, board, steps)
        # A card that returns a discard goes to the pile first, which then opens.
        action, me = steps[0], view.viewer
        if self._browsing or not isinstance(action, Play | Use):
            return None
        pile, held = board.box_of(f"discard:{me}"), (me, action.card)
        starts = [piece.box for piece in board.pieces.values() if piece.kind == held]
        chooses = self.rules.cards[action.card].choice == "discard"
        return Pointer(starts[0], pile) if chooses and starts else None

    def _aim(self, view: View, action: Play | Use, spot: Spot) -> Move | None:
        """A Star, a Groove or a use, dropped on that spot."""
        card, me = self.rules.cards[action.card], view.viewer
        if card.choice is None:
            return (action,) if self._takes_unaimed(view, card, spot) else None
        if card.choice == "opponent":
            on_rival = spot.part == "seat" and spot.seat != me
            return (replace(action, owner=spot.seat),) if on_rival else None
        if card.choice == "discard":
            if spot.part != "discard" or spot.seat != me:
                return refuse("aim.discard") if spot.part == "grid" else None
            cards = view.table.bands[me].returnable()
            first = replace(action, owner=me, target=cards[0] if cards else None)
            if len(cards) < 2 or self.rules.refusal(view.table, me, first):
                return (first,)
            return partial(self._browse, view, "discard", me, action)
        target = self._card_at(view, spot)
        if target is None or (spot.seat, target) == (me, card.id):
            return None
        return (replace(action, owner=spot.seat, target=target),)

    def _takes_unaimed(self, view: View, card: Card, spot: Spot) -> bool:
        """A card with no choice goes on its player's field, or on what it answers."""
        attack = view.table.attack_on(view.viewer) if card.answers == "attack" else None
        if attack and spot.seat == view.table.turn:
            return self._card_at(view, spot) == attack.card
        if spot.part == "stack":
            return card.kind != "star"
        return spot.part == "grid" and spot.seat == view.viewer

    def _card_at(self, view: View, spot: Spot) -> str | None:
        band = view.table.bands[spot.seat]
        row = {"star": band.stars, "gear": band.gear}.get(spot.part, ())
        piece = row[spot.slot] if spot.slot < len(row) else None
        return piece.card.id if piece else None

    def _aimed(self, view: View, at: Situation) -> Action | None:
        move = self.intent(view, at.held, at.target) if at.held and at.target else None
        if view.table.phase == CHOOSING or not isinstance(move, tuple) or at.refusal(move):
            return None
        return move[0]

    def _preview(self, view: View, at: Situation, aimed: Action | None) -> Forecast | None:
        # In the middle of an effect the card still waits, and must not be counted again.
        if aimed or view.table.to_answer or (isinstance(at.event, Declared) and view.table.stack):
            return forecast(self.rules, view, aimed or PASS)
        return None

    def _browse(self, view: View, pile: str, seat: Seat, action: Play | Use | None = None) -> None:
        self._browsing, self._opened_on = Browsing(pile, seat, action), view

    def _close_browser(self) -> None:
        self._browsing = None

    def _lay_out_overlays(self, board: Board, view: View, at: Situation) -> None:
        browsing, opened_on = self._browsing, self._opened_on
        if (
            browsing
            and opened_on
            and (view != opened_on if browsing.choosing_for else view.viewer != opened_on.viewer)
        ):
            self._browsing = browsing = None
        if browsing:
            lay_out_browser(
                self.words, self._pieces, board, view, at.area, browsing, self._close_browser
            )
        if not at.held:
            self._pieces.explain(board, at.hover, at.area)

    def _lay_out_hand(self, board: Board, view: View, at: Situation, room: Box) -> None:
        seat, say = at.near, self.say
        hand, zone = view.table.bands[seat].hand, f"hand:{at.near}"
        board.zone(Zone(zone, room, say("table.hand")))
        board.show(Panel("#111A3E90"), room)
        if not hand:
            board.text(say("table.no_cards"), room, theme.BODY.ink(theme.DISABLED), "centre")
        width = max(min(room.h * 0.78, (room.w + 8) / max(len(hand), 1) - 8), 120)
        live = at.live and at.viewer == seat
        legal = self.rules.legal(view.table, seat) if live and view.table.stack else ()
        answers = {action.card for action in legal if isinstance(action, Play)}
        for card, box in zip(hand, room.spread_across(len(hand), width, width + 8), strict=True):
            if card == HIDDEN:
                board.piece(Piece(zone, None, CardBack(), box, say("table.hand")))
                continue
            piece = self._pieces.piece(zone, seat, self.rules.cards[card], box)
            board.piece(
                replace(piece, data=Grip("hand", card), movable=live, beckons=card in answers)
            )

    def _lay_out_deck_list(self, board: Board, view: View, seat: Seat, room: Box) -> None:
        """While the Stars are chosen, the rest of the deck lies open."""
        deck = self.rules.decks[view.table.bands[seat].deck_id]
        cards = [card for key in deck.cards if (card := self.rules.cards[key]).kind != "star"]
        width = max(min(room.h * 0.8, (room.w + 8) / max(len(cards), 1) - 8), 120)
        for card, box in zip(cards, room.spread_across(len(cards), width, width + 8), strict=True):
            board.piece(self._pieces.piece("list", "list", card, box))
