"""Space Rush's table: where things lie, and what may be dragged where."""

from collections.abc import MutableMapping
from functools import partial
from typing import Final

from engine.core.rules import Action, Event, Refusal, Steps, refuse
from engine.table.board import Board, Move, Piece, Zone
from engine.table.keywords import explain_keywords
from engine.table.table import Cue, Pointer, Situation, Table
from engine.ui.geometry import Box
from engine.ui.painter import Look
from games.space_rush.rules import actions as do
from games.space_rush.rules import events
from games.space_rush.rules.cards import BLOB, FORCE_FIELD, STRIKE, TARGETING, Card
from games.space_rush.rules.questions import USUAL_LIMIT
from games.space_rush.rules.state import (
    DEFENDING,
    TRIMMING,
    View,
)
from games.space_rush.table.commentary import RushCommentary
from games.space_rush.table.cues import Cues
from games.space_rush.table.pieces import Pieces, Playable
from games.space_rush.table.piles import Piles, Spread
from games.space_rush.table.seats import Seats
from games.space_rush.words import RushWords

_GAP: Final = 10


class RushTable(Table[RushWords, View]):
    pace_ms = 130  # a game has well over a hundred turns
    follows_target = True
    follows_hover = True

    def __init__(self, words: RushWords, preferences: MutableMapping[str, str]) -> None:
        super().__init__(words, preferences)
        self.rules = words.rules
        self._pieces = Pieces(words)
        self._spread: Spread = "closed"
        self._event: Event | None = None

    def lay_out(self, board: Board, view: View, at: Situation) -> None:
        # The spread pile lies over the hand, so it gives way when the hand is wanted.
        fresh, self._event = at.event is not self._event, at.event
        if (
            fresh
            and isinstance(at.event, events.TurnBegan | events.Attacked)
            and view.actor == view.viewer
        ):
            self._spread = "closed"
        area = Box.around(at.area.centre, min(at.area.w, at.area.h * 2.4), at.area.h)
        top, rest = area.cut_top(area.h * 0.315, _GAP)
        bottom, middle = rest.cut_bottom(area.h * 0.318, _GAP)
        piles, own = middle.cut_right(area.w * 0.3, _GAP)
        if len(at.rivals) == 1:
            (board.log_box, top), hand = top.cut_right(piles.w, _GAP), bottom
        else:
            board.log_box, hand = bottom.cut_right(area.w * 0.195, _GAP)

        parts = board, view, at, self.words, self._pieces, self.cache
        seats, cards = Seats(*parts), Piles(*parts, self._open)
        for seat, panel in (*seats.rivals(top), (at.near, own)):
            seats.lay_out(seat, panel)
        may_search = at.live and self._may_search(view) is None
        cards.lay_out_hand(hand, may_search=may_search)
        cards.lay_out(piles)
        seats.lay_out_clash()
        if self._spread == "fetching" and not may_search:
            self._spread = "closed"
        if self._spread != "closed":
            cards.lay_out_spread(bottom, fetching=self._spread == "fetching")
        limit = self.rules.limit
        if limit and (limit < USUAL_LIMIT or self.rules.rounds_left(view)):
            board.aside = self.say("table.round", n=view.round, of=limit)
        board.prompt = self._prompt(view, at)
        if (piece := at.hover) and isinstance(piece.kind, str):
            explain_keywords(board, self.words.keywords(piece.kind), piece.box, at.area)

    def intent(self, view: View, piece: Piece, target: Zone) -> Move | None:
        match piece.data, target.data:
            case "deck", ("hand",):
                return (do.DRAW,)
            case "top", ("slot", view.viewer, slot):
                top = view.discard[-1]
                return (
                    (do.TAKE,) if top not in self.rules.cards.bit else self._fit(top, slot, do.TAKE)
                )
            case "top", ("hand",):
                return refuse("take_to_slot")
            case Playable(card, False), ("discard",) if view.phase == TRIMMING:
                return (do.Discard(card),)
            case Playable(card, True), ("keep",):
                return (do.Keep(card),)
            case Playable(card, False), _ if card == TARGETING:
                return self._aim_system(view, target)
            case Playable(card, False), ("discard",):
                return (do.Discard(card),)
            case Playable(card, in_pile), _:
                move = self._aim(view, card, target)
                return (do.Fetch(card), *move) if in_pile and isinstance(move, tuple) else move
        return None

    def cue(self, event: Event, view: View, board: Board) -> Cue:
        return Cues(board, view, self.at, self.words, self._pieces, self.cache).of(event)

    def opening(self, view: View, board: Board) -> Cue:
        return Cue("deal", 800, (("deck", "hand"),))

    def commentary(self) -> RushCommentary:
        return RushCommentary(self.words)

    def figure(self, name: str) -> tuple[Look, float] | None:
        return self._pieces.figure(name)

    def warning(self, view: View, steps: Steps) -> str | None:
        seat, full = view.viewer, self.rules.cards.full
        rescues = self.rules.legality.rescues(view, seat)
        if steps == (do.DRAW,):
            # A theft may be stopped, so it is no reason to pass over the card that would save.
            sure = [rescue for rescue in rescues if not isinstance(rescue[-1], do.Attack)]
            wasted = sure == [(do.TAKE,)]
        else:
            wasted = bool(rescues) and all(rescue[: len(steps)] != steps for rescue in rescues)
        if wasted:
            return self.say("warning.rescue", rescue=self.words.rescue(view))
        if steps[-1] == do.Play(FORCE_FIELD) and view.teams[seat] == full:
            return self.say("warning.field", field=self.words.name(FORCE_FIELD))
        all_full = all(view.teams[other] == full for other in self.rules.living(view))
        if steps[-1] == do.Play(STRIKE) and all_full and not self.rules.first_strike_wins:
            return self.say("warning.strike")
        return None

    def point(self, view: View, board: Board, steps: Steps) -> Pointer | None:
        fetches = isinstance(steps[0], do.Fetch | do.Keep)
        if self._spread == ("fetching" if fetches else "closed"):
            return None
        if self._spread != "closed":
            return Pointer(next(c.box for c in board.controls if c.key == "close"))
        held = [p for p in board.pieces.values() if p.data == Playable(TARGETING)]
        return Pointer(held[0].box) if held else None

    def _prompt(self, view: View, at: Situation) -> str | None:
        if self._spread == "fetching":
            keeps = self.rules.may_keep and not view.attack
            return self.say("holding.fetching_keep" if keeps else "holding.fetching")
        if at.held and isinstance(at.held.data, Playable):
            return self.words.holding(view, at.held.data.card)
        return None

    def _open(self, spread: Spread) -> None:
        self._spread = spread

    def _aim(self, view: View, card: Card, target: Zone) -> Steps | Refusal | None:
        cards = self.rules.cards
        match target.data:
            case ("attack",):
                return (do.Play(card),)
            case ("slot", seat, slot) if card in cards.reach:
                return (do.Attack(card, seat, slot),)
            case ("slot", view.viewer, slot) if card == BLOB:
                return (do.Imitate(slot),)
            case ("slot", view.viewer, slot) if card in cards.bit:
                return self._fit(card, slot, do.Play(card))
            case ("slot", _, _) if card in cards.bit or card == BLOB:
                return refuse("own_team")
            case ("seat", view.viewer) if card in (FORCE_FIELD, STRIKE, *cards.stops):
                return None if view.attack else (do.Play(card),)
            case ("seat", seat) if card == STRIKE and seat not in view.out:
                return (do.Play(card),)
        return None

    def _fit(self, card: Card, slot: Card, action: Action) -> Steps | Refusal:
        return (action,) if slot == card else refuse("other_slot", card=self.words.name(slot))

    def _aim_system(self, view: View, target: Zone) -> Move | None:
        if target.data == ("bin",) and not view.attack:
            return (do.Discard(TARGETING),)
        if target.data in (("discard",), ("attack",)):
            return self._may_search(view) or partial(self._open, "fetching")
        return None

    def _may_search(self, view: View) -> Refusal | None:
        choices, seat = self.rules.legality, view.viewer
        if any(isinstance(action, do.Fetch | do.Keep) for action in choices.legal(view, seat)):
            return None
        if view.phase == DEFENDING:
            return refuse("nothing_to_fetch")
        return choices.refusal(view, seat, do.Play(TARGETING))
