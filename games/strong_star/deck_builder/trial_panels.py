"""What a trial found: a strip under the pool, and a report that takes the pool's place."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from engine.table.board import Board, Move
from engine.text.phrases import Phrases
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Meter, Panel, Picture
from games.strong_star.content import Content, Deck
from games.strong_star.deck_builder.looks import Face, SmallCard, leader_of
from games.strong_star.deck_builder.try_out import BestSwap, TryOut
from games.strong_star.rules.cards import Card, CardId
from games.strong_star.table.looks import PINK
from games.strong_star.table.pieces import HAND_ASPECT, Pieces

_MOST_ROWS: Final = 14


@dataclass(frozen=True)
class TrialPanels:
    board: Board
    phrases: Phrases
    box: Content
    cards: Mapping[CardId, Card]
    pieces: Pieces
    trial: TryOut

    @property
    def _fields(self) -> dict[str, dict[str, Deck]]:
        fields = {"ready": self.box.decks, "headliners": self.box.headliners}
        return {name: decks for name, decks in fields.items() if decks}

    def strip(self, room: Box) -> None:
        board, say, trial = self.board, self.phrases.say, self.trial
        for name, decks in self._fields.items():
            cell, room = room.cut_left(104, 4)
            caption, figure = cell.cut_bottom(20)
            self._figure(decks, figure, theme.TITLE.ink(PINK))
            board.text(say(f"trial.field.{name}"), caption, theme.SMALL, "centre")
        if not trial.done:
            meter, room = room.cut_bottom(8, 2)
            board.show(Meter(round(trial.progress, 2)), meter)
        board.text(self._status(), room, theme.SMALL.sized(14), lines=3)

    def report(self, room: Box, make_swap: Move) -> None:
        advice, room = room.cut_bottom(min(room.h * 0.3, 190), 10)
        for (name, decks), box in zip(
            self._fields.items(), room.columns(len(self._fields), 10), strict=True
        ):
            self._field(name, decks, box)
        self.board.panel(advice)
        if (found := self.trial.advice) and found.gain > 0:
            self._advice(advice.inset(12, 10), found, make_swap)
        else:
            style = theme.BODY.ink(theme.QUIET)
            self.board.text(self._status(), advice.inset(40, 10), style, "centre", lines=3)

    def _status(self) -> str:
        say, trial = self.phrases.say, self.trial
        if trial.failed:
            return say("builder.trial_failed")
        if not trial.done:
            return say("trial.seeking" if trial.measured else "trial.playing")
        if not (advice := trial.advice):
            return say("trial.no_search")
        if advice.gain <= 0:
            return say("trial.no_better")
        out, into = (self.cards[card].name for card in advice.swap)
        return say("trial.swap", out=out, into=into)

    def _figure(self, decks: Mapping[str, Deck], box: Box, style: Style) -> None:
        if share := self.trial.share(decks):
            self.board.text(self.phrases.percent(share[0]), box, style, "centre")

    def _field(self, name: str, decks: Mapping[str, Deck], box: Box) -> None:
        board, say, trial = self.board, self.phrases.say, self.trial
        board.panel(box)
        top, room = box.inset(12, 8).cut_top(26, 4)
        board.group(say(f"trial.field.{name}"), box)
        board.text(say(f"trial.field.{name}"), top.cut_left(130)[0], theme.CAPTION.ink(theme.GOLD))
        if share := trial.share(decks):
            games = sum(trial.games[key] for key in decks)
            text = say("builder.overall", n=games, margin=math.ceil(100 * share[1]))
            board.text(text, top.cut_left(130)[1], theme.SMALL, "right")
        columns = room.columns(math.ceil(len(decks) / _MOST_ROWS), 12)
        rows = [row for box in columns for row in box.rows(math.ceil(len(decks) / len(columns)), 1)]
        for (key, deck), row in zip(decks.items(), rows, strict=False):
            self._rival(deck, trial.wins[key] / trial.games[key] if trial.games[key] else None, row)

    def _rival(self, deck: Deck, rate: float | None, row: Box) -> None:
        board = self.board
        face, row = row.cut_left(min(row.h, 38), 8)
        figure, row = row.cut_right(42, 6)
        bar, name = row.cut_right(row.w * 0.42 * (row.w > 160), 6)
        bar = Box.around(bar.centre, bar.w, 10)
        board.show(Face(self.pieces.art(leader_of(deck, self.cards))), face.fit(1))
        board.text(deck.name, name, Style("bold", 14))
        colour = theme.TEAL if (rate or 0) >= 0.5 else theme.WARNING
        if bar.w:
            board.show(Meter(round(rate or 0, 2), colour), bar)
            board.show(Panel(theme.CARD, radius=0), Box.around(bar.centre, 1.5, bar.h + 4))
        if rate is not None:
            board.text(self.phrases.percent(rate), figure, Style("black", 14), "right")

    def _advice(self, room: Box, advice: BestSwap, make_swap: Move) -> None:
        board, say = self.board, self.phrases.say
        for place, key in enumerate(advice.swap):
            cell, room = room.cut_left(max(room.h * HAND_ASPECT, 112), 6)
            card = self.cards[key]
            look = SmallCard.of(self.pieces.face(card))
            board.piece(self.pieces.piece("advice", "advice", card, cell, look))
            gap, room = room.cut_left(6 if place else 26, 6)
            if not place:
                board.show(Picture("icons/chevron", theme.MINT), gap.fit(1))
        caption, room = room.cut_top(20)
        title, room = room.cut_top(34)
        button, room = room.cut_bottom(40, 4)
        board.text(say("trial.best_swap"), caption, theme.CAPTION.ink(theme.GOLD))
        board.text(self._status(), title, theme.FIGURE.sized(22))
        before, _ = self.trial.share(self.trial.rivals) or (0, 0)
        text = say(
            "trial.gain" if advice.gain > advice.margin else "trial.small_gain",
            before=self.phrases.percent(before),
            after=self.phrases.percent(before + advice.gain),
        )
        board.text(text, room, theme.SMALL.sized(14), lines=3)
        label = say("trial.make_swap")
        board.move_button("swap", button.cut_left(190)[0], label, make_swap, icon="swap")
