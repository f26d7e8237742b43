"""Pictures of a position: the game's own table, laid out with nobody at it and made small."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final, NamedTuple

import pygame

from engine.career.puzzles.position import PuzzlePosition
from engine.core.rules import Refusal
from engine.screens.puzzles.looks import goal_marks
from engine.screens.scenery import round_the_corners
from engine.table.board import Board, Move, Number, Piece
from engine.table.table import Situation
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.widgets.looks import Label
from engine.ui.widgets.sheet import Shown

TABLE: Final = Box(0, 0, 1280, 674)
_CLOSE_UPS: Final = (338, 464)  # units of the table's height
_STEP: Final = 42


class _Placed(NamedTuple):
    look: Look
    box: Box
    angle: float = 0


@dataclass(frozen=True)
class Snapshot(Look):
    puzzle: str
    window: Box  # the part of the table that it shows
    parts: tuple[_Placed, ...] = field(compare=False)

    def paint(self, p: Painter) -> None:
        """At its true size first, since a table's looks do not shrink their print."""
        x, y, w, h = self.window
        surface = pygame.Surface((round(w * p.scale), round(h * p.scale)))
        surface.fill(p.colour(theme.TABLE))
        table = Painter(p.cache, surface, p.scale, Box(0, 0, w, h), 0)
        for look, box, angle in self.parts:
            table.look(look, box.moved(-x, -y), angle=angle)
        p.surface.blit(pygame.transform.smoothscale(surface, p.surface.size))
        round_the_corners(p, 7)


class _Nobody:
    def refusal(self, move: Move) -> Refusal | None:
        return None

    def perform(self, move: Move, where: Box | None = None) -> bool:
        return False


def snapshot(position: PuzzlePosition, aspect: float, *, close: bool) -> Snapshot:
    """A `close` one is of the player's own things. It never points at the answer."""
    board = _board(position)
    window = Box.around(TABLE.centre, TABLE.w, TABLE.w / aspect)
    if close:
        window = _close_up(board, [box for _, box in goal_marks(position, board)], aspect)
    parts = (*_parts(board), *(_Placed(*mark) for mark in goal_marks(position, board)))
    seen = (part for part in parts if part.box.overlap(window) and min(part.box[2:]) >= 1)
    return Snapshot(position.puzzle.id, window, tuple(seen))


def _close_up(board: Board, goals: list[Box], aspect: float) -> Box:
    """The window that shows most of the faces, and cuts through fewest."""
    faces = [(p.box, 3 if p.movable else 1) for p in board.pieces.values() if p.kind is not None]
    faces += [(box.inset(-20), 40) for box in goals]

    def worth(window: Box) -> float:
        shown = ((box.overlap(window), box.w * box.h, weight) for box, weight in faces)
        seen = sum(part * n * (1 if part > 0.99 * whole else -0.5) for part, whole, n in shown)
        return seen / math.pow(window.h, 1.5)

    windows = (
        Box(x, y, high * aspect, high)
        for high in _CLOSE_UPS
        for x in range(0, round(TABLE.w - high * aspect) + 1, _STEP)
        for y in range(0, round(TABLE.h - high) + 1, _STEP)
    )
    return max(windows, key=worth, default=TABLE)


def _board(position: PuzzlePosition) -> Board:
    save, seat, nobody = position.save, position.seat, _Nobody()
    board, table = Board(nobody), save.edition.game.table()(position.words, {})
    table.at = Situation(
        area=TABLE.inset(12),
        players=save.setup.players,
        near=seat,
        viewer=seat,
        live=True,
        waiting=tuple(range(len(save.setup.players))) if position.secret else (),
        draft=(),
        clock=save.heading.clock,
        event=None,
        held=None,
        target=None,
        hover=None,
        refusal=nobody.refusal,
        here=(seat,),
    )
    table.lay_out(board, position.view, table.at)
    return board


def _parts(board: Board) -> Iterator[_Placed]:
    for item in board.items:
        if isinstance(item, Shown):
            yield _Placed(*item)
        elif isinstance(item, Piece):
            yield _Placed(item.look, item.box, item.angle)
        elif isinstance(item, Number):
            yield _Placed(Label(str(item.value), item.style, item.align), item.box)
