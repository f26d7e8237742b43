"""The picking screen's tabs and frames, and the mark on a card that is to be dug out."""

from dataclasses import dataclass

from engine.career.puzzles.position import PuzzlePosition
from engine.screens.scenery import PosterArt
from engine.table.board import Board
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.widgets.looks import Meter
from engine.ui.widgets.sheet import Shown


@dataclass(frozen=True)
class GameTab(Look):
    art: PosterArt
    title: str
    tally: str
    share: float
    accent: str
    chosen: bool

    def paint(self, p: Painter) -> None:
        fill, line = (theme.CARD, None) if self.chosen else (theme.PANEL, theme.BUTTON)
        p.panel(p.box, fill, 12, line)
        poster, room = p.box.inset(6).cut_left(min(p.box.h - 12, p.box.w * 0.3), 10)
        p.look(self.art, poster)
        title, foot = room.cut_right(6)[1].inset(0, 4).cut_top(room.h * 0.5, 2)
        ink, quiet = (theme.INK, theme.SOFT_INK) if self.chosen else (theme.CARD, theme.QUIET)
        p.text(self.title, title, Style("title", 23, ink, 0.03, capitals=True))
        style = Style("bold", 14, quiet)
        tally, meter = foot.cut_right(min(p.text_width(self.tally, style), foot.w * 0.6), 8)
        p.text(self.tally, tally, style, "right")
        p.look(Meter(self.share, self.accent), Box.around(meter.centre, meter.w, 8))


@dataclass(frozen=True)
class IconRow(Look):
    """A count, on card stock."""

    icon: str
    lit: int
    count: int
    colour: str

    def paint(self, p: Painter) -> None:
        for place, cell in enumerate(p.box.columns(self.count, 3, p.box.h)):
            ink = self.colour if place < self.lit else theme.SHADE
            p.sprite(f"icons/{self.icon}", cell, tint=ink)


@dataclass(frozen=True)
class GoalFlag(Look):
    def paint(self, p: Painter) -> None:
        p.circle(p.box.centre, p.box.w / 2, theme.GOLD, theme.INK, 2)
        p.sprite("icons/target", p.box.scaled(0.64), tint=theme.INK)


def goal_marks(position: PuzzlePosition, board: Board) -> list[Shown]:
    """On the card's left edge, which shows however deep it lies."""
    if not position.dig:
        return []
    kind = position.digger.piece(position.seat, position.dig.goal)
    cards = (piece.box for piece in board.pieces.values() if piece.kind == kind)
    return [Shown(GoalFlag(), Box.around((card.x + 9, card.bottom - 24), 32)) for card in cards]
