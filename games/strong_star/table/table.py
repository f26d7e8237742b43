"""Strong Star's table: where things lie, and what may be dragged where."""

from collections.abc import MutableMapping
from dataclasses import replace
from functools import partial
from typing import Final

from engine.core.rules import Action, Event, Seat, Steps, refuse
from engine.table.board import Board, Move, Piece, Zone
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
from games.strong_star.rules.state import CHOOSING, View
from games.strong_star.table.browser import Browser, Browsing
from games.strong_star.table.commentary import StarCommentary
from games.strong_star.table.console import Console, ask_level
from games.strong_star.table.cues import Cues
from games.strong_star.table.line_up import LineUp, line_up_move, point_at_line_up, trace_line_up
from games.strong_star.table.moments import LastBlow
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
        self._last_blow = LastBlow()
        self._passing_on = False
        self._passed_at: View | None = None
        self._browsing: Browsing | None = None
        self._opened_on: View | None = None

    def lay_out(self, board: Board, view: View, at: Situation) -> None:
        area = Box.around(at.area.centre, min(at.area.w, _WIDEST), min(at.area.h, _TALLEST))
        aimed = self._aimed(view, at)
        preview = self._preview(view, at, aimed)
        parts = board, view, at, self.words, self._pieces, self.cache
        bands, line_up = Seats(*parts, aimed, preview, partial(self._browse, view)), LineUp(*parts)
        choosing, strip = view.table.phase == CHOOSING, 206 + (area.h - 650) * 0.3
        if len(at.rivals) == 1:
            foot, top = area.cut_bottom(strip, 8)
            own, other = top.columns(2, 8)
            hand, panels = foot.cut_left(foot.w * 0.52, 10)
            if choosing:
                header, other = other.cut_bottom(38, 8)
                bands.header(at.rivals[0], header)
                line_up.lay_out_deck_list(foot)
            else:
                bands.large(at.rivals[0], other, piles_left=False)
        else:
            top, foot = area.cut_top(strip, 8)
            for seat, panel in bands.rivals(top):
                bands.small(seat, panel)
            own, other = foot.columns(2, 8)
            panels, hand = other.cut_bottom(206 + (other.h - 436) * 0.4, 8)
        bands.large(at.near, own)
        if choosing:
            line_up.lay_out(other)
        else:
            board.log_box, panel = panels.cut_right(panels.w * 0.4, 8)
            Console(*parts, self.preferences, partial(self._pass_on, view)).lay_out(
                panel, aimed, preview
            )
            self._lay_out_hand(bands, hand)
        if browsing := self._still_browsing(view):
            Browser(*parts).lay_out(browsing, self._close_browser)
        self._pieces.explain(board, at.hover, at.area)
        self._passing_on &= not (at.live and not view.is_asked)  # their own turn has come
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
        parts = board, view, self.at, self.words, self._pieces, self.cache
        return Cues(*parts, self._last_blow).of(event)

    def opening(self, view: View, board: Board) -> Cue:
        return Cue("deal", 200)

    def commentary(self) -> StarCommentary:
        return StarCommentary(self.words)

    def figure(self, name: str) -> tuple[Look, float] | None:
        card = self.rules.cards.get(name)
        return (self._pieces.close_up(card), HAND_ASPECT) if card else None

    def warning(self, view: View, steps: Steps) -> str | None:
        reason = blunder(self.rules, view, steps[0])
        return self.say(f"warning.{reason.replace('-', '_')}") if reason else None

    def passes(self, view: View) -> bool:
        """Whether the player has chosen not to be asked in this response window."""
        rules, level = self.rules, ask_level(self.preferences)
        if view is self._passed_at:
            return True
        view = view.when_asked()  # a far host is told before the window has come round
        if in_peril(rules, view):
            return False
        quiet = level == "attacked" or self._passing_on
        if level == "survival" or (quiet and not under_fire(rules, view)):
            return True
        idle = not answer_matters(rules, view)
        self._passing_on &= idle
        return idle

    def point(self, view: View, board: Board, steps: Steps) -> Pointer | None:
        if view.table.phase == CHOOSING:
            return point_at_line_up(view, board, steps)
        # A card that returns a discard goes to the pile first, which then opens.
        action, me = steps[0], view.viewer
        if self._browsing or not isinstance(action, Play | Use):
            return None
        card, held = self.rules.cards[action.card], (me, action.card)
        if not (starts := [piece.box for piece in board.pieces.values() if piece.kind == held]):
            return None
        if card.kind == "star":  # it may be dropped anywhere on the field, but it goes here
            slot = Spot("star", me, len(view.table.bands[me].stars))
            return next((Pointer(starts[0], z.box) for z in board.zones if z.data == slot), None)
        return (
            Pointer(starts[0], board.box_of(f"discard:{me}")) if card.choice == "discard" else None
        )

    def trace(self, view: View, board: Board, steps: Steps) -> list[Pointer]:
        return trace_line_up(view, board, steps)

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
        """A card with no choice goes on its player's field, or on what it answers or affects."""
        attack = view.table.attack_on(view.viewer) if card.answers == "attack" else None
        if attack and spot.seat == view.table.turn:
            return self._card_at(view, spot) == attack.card
        if spot.part == "stack":
            return card.kind != "star"
        if spot.seat != view.viewer:
            return spot.part == "seat" and any(line.to == "enemy_band" for line in card.effects)
        recycles = any(line.do == "recycle" for line in card.effects)
        return spot.part in ("grid", "seat") or (spot.part == "discard" and recycles)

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

    def _pass_on(self, view: View) -> None:
        self._passing_on, self._passed_at = True, view

    def _still_browsing(self, view: View) -> Browsing | None:
        """A choice lapses with its position, and a look with its viewer."""
        browsing, then = self._browsing, self._opened_on
        if (
            browsing
            and then
            and (view != then if browsing.choosing_for else view.viewer != then.viewer)
        ):
            self._browsing = None
        return self._browsing

    def _lay_out_hand(self, bands: Seats, room: Box) -> None:
        board, table, seat = bands.board, bands.view.table, bands.at.near
        band, live = table.bands[seat], bands.at.live and bands.at.viewer == seat
        board.zone(Zone(f"hand:{seat}", room, self.say("table.hand")))
        board.show(Panel("#111A3E90"), room)
        if not band.hand:
            board.text(self.say("table.no_cards"), room, theme.BODY.ink(theme.DISABLED), "centre")
        legal = self.rules.legal(table, seat) if live and table.stack else ()
        answers = {action.card for action in legal if isinstance(action, Play)}
        free = next((f"gear:{seat}:{n}" for n, gear in enumerate(band.gear) if not gear), None)
        traits = {"movable": live, "obvious": free}
        cards = [
            bands.held(
                seat,
                card,
                data=Grip("hand", card),
                beckons=card in answers,
                hotkey=str(n),
                **traits,
            )
            for n, card in enumerate(band.hand, 1)
        ]
        bands.hand(room, cards)
