"""The draw pile, the discard pile, and the discard pile spread out to be looked through."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Final, Literal

from engine.table.board import Board, Piece, Zone
from engine.table.cards import CardBack, PileEdges, Slot
from engine.table.table import Situation
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import CARD_ASPECT, Style
from engine.ui.widgets.looks import Panel, Pill
from games.space_rush.rules import actions as do
from games.space_rush.rules import events
from games.space_rush.rules.cards import BLOB, TARGETING, Card
from games.space_rush.rules.state import DRAWING, SHIFTING, View
from games.space_rush.table.looks import Tagged
from games.space_rush.table.pieces import Pieces, Playable
from games.space_rush.words import RushWords

Spread = Literal["closed", "looking", "fetching"]

_PILL: Final = Style("bold", 13)


class Piles:
    def __init__(
        self,
        words: RushWords,
        pieces: Pieces,
        board: Board,
        view: View,
        at: Situation,
        spread: Callable[[Spread], None],
    ) -> None:
        self._words, self._pieces, self._say, self._rules = words, pieces, words.say, words.rules
        self._board, self._view, self._at, self._spread = board, view, at, spread

    def lay_out(self, room: Box) -> None:
        labels, cards = room.cut_bottom(26, 6)
        left, right = (cell.inset(0, 1).fit(CARD_ASPECT) for cell in cards.columns(2, 8))
        under = [Box.around((card.centre[0], labels.centre[1]), 156, 26) for card in (left, right)]
        self._lay_out_deck(left, under[0])
        self._lay_out_discard(right, under[1])
        view, live = self._view, self._at.live
        if card := view.fetched or (BLOB if view.phase == SHIFTING else None):
            box = Box.around(cards.centre, left.w, left.h)
            traits = {"data": Playable(card), "movable": live, "beckons": live, "angle": -5}
            self._board.piece(self._pieces.card("raised", card, box, **traits))

    def lay_out_spread(self, box: Box, *, fetching: bool) -> None:
        """One card of each kind. It lies over the hand, so that every team stays in reach."""
        board, say, counts = self._board, self._say, Counter(self._view.discard)
        board.cover(box)
        board.show(Panel(theme.BAR, theme.GOLD if fetching else theme.LINE, 12, 2), box)
        board.escape = shut = partial(self._spread, "closed")
        board.zone(Zone("spread", box, say("table.discard_pile"), tap=None if fetching else shut))
        head, room = box.inset(10, 7).cut_top(28, 6)
        close, title = head.cut_right(120, 10)
        board.move_button("close", close, say("table.close"), shut, hotkey="b")
        key = "table.spread_fetch" if fetching else "table.spread"
        if fetching and self._rules.may_keep and not self._view.attack:
            key, (pocket, room) = "table.spread_keep", room.cut_right(120, 10)
            self._lay_out_pocket(pocket)
        text = say(key, n=counts.total(), system=self._words.name(TARGETING))
        board.text(text, title, theme.STRONG.ink(theme.GOLD if fetching else theme.CARD))

        kinds = sorted(counts, key=self._rules.cards.rank.__getitem__)
        rows = room.rows(1 if len(kinds) <= 10 else 2, 6)
        across = max(1, math.ceil(len(kinds) / len(rows)))
        widest = rows[0].h * (CARD_ASPECT if len(rows) == 1 else 1.9)
        cells = [cell for row in rows for cell in row.columns(across, 7, widest)]
        for card, cell in zip(kinds, cells, strict=False):
            board.piece(self._spread_card(card, counts[card], cell, fetching))

    def _lay_out_pocket(self, box: Box) -> None:
        """It stands in for the hand, which the spread pile covers."""
        board, label, caption = self._board, self._say("table.keep"), self._say("caption.keep")
        board.zone(Zone("keep", box, label, ("keep",), hotkey="k", caption=caption))
        board.show(Slot("icons/cards"), box)
        board.text(label, box.inset(6).cut_bottom(40)[0], theme.STRONG, "centre", lines=2)

    def _spread_card(self, card: Card, count: int, box: Box, fetching: bool) -> Piece:
        cards, fetch, keep = self._rules.cards, do.Fetch(card), do.Keep(card)
        usable = fetching and self._at.refusal((fetch,)) is None
        lit = usable or (fetching and self._at.refusal((keep,)) is None)
        tile = self._pieces.tile(card)
        look = Tagged(tile, self._say("table.times", n=count) * (count > 1), dim=fetching > lit)
        aimed = usable and (card in cards.reach or card == BLOB)
        steps = (keep,) if lit and not usable else (fetch, do.Play(card))
        tap = steps if fetching and not aimed else None
        traits = {"data": Playable(card, in_pile=True), "movable": lit, "beckons": usable}
        return self._pieces.card("spread", card, box, look, tap=tap, radius=0.05, **traits)

    def _lay_out_deck(self, box: Box, under: Box) -> None:
        board, view, say = self._board, self._view, self._say
        may_draw, label = self._at.live and view.phase == DRAWING, say("table.draw_pile")
        draw, key = ((do.DRAW,), "space") if self._at.live else (None, None)
        board.zone(Zone("deck", box, label, tap=None if view.deck_size else draw, hotkey=key))
        board.show(Slot("icons/undo"), box)
        board.show(PileEdges.of(view.deck_size), box)
        note = say("note.deck", n=view.deck_size)
        back = partial(Piece, "deck", None, CardBack(), box, label, "deck", shadow=False, note=note)
        if view.deck_size > 1:
            board.piece(back())
        if view.deck_size:
            board.piece(back(movable=may_draw, beckons=may_draw, tap=draw, hotkey=key))
        if may_draw and not view.deck_size:
            button = box.inset(6, 12).cut_bottom(40)[0]
            board.move_button("shuffle", button, say("table.shuffle"), (do.DRAW,), tone="primary")
        board.show(Pill(say("table.deck_size", n=view.deck_size), theme.BAR, _PILL), under)

    def _lay_out_discard(self, box: Box, under: Box) -> None:
        board, view, at, say = self._board, self._view, self._at, self._say
        held = at.held.data.card if at.held and isinstance(at.held.data, Playable) else None
        caption = self._words.discard_caption(view, held) if held else ""
        label, look_through = say("table.discard_pile"), partial(self._spread, "looking")
        board.zone(Zone("discard", box, label, ("discard",), hotkey="d", caption=caption))
        board.show(Slot("icons/discard"), box)
        # While a defence is shown across its Attack, the two have not reached the pile yet.
        pile = view.discard[:-2] if isinstance(at.event, events.Defended) else view.discard
        board.show(PileEdges.of(len(pile)), box)
        for card in pile[-2:-1]:
            board.piece(self._pieces.card("discard", card, box, shadow=False))
        if pile:
            drawing = at.live and view.phase == DRAWING
            takes = drawing and at.refusal((do.TAKE,)) is None
            traits = {"movable": drawing, "beckons": takes, "tap": None if takes else look_through}
            board.piece(
                self._pieces.card("discard", pile[-1], box, data="top", shadow=False, **traits)
            )
        # On the pile a Targeting System searches it, so throwing one away has a place of its own.
        board.zone(Zone("bin", under, say("table.bin"), ("bin",), 9))
        if held == TARGETING and not view.attack:
            board.show(Pill(say("table.bin"), theme.BAR, _PILL, "discard"), under)
        else:
            size = say("table.discard_size", n=len(pile))
            board.move_button("spread", under, size, look_through, tone="quiet", hotkey="b")
