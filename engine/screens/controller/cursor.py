"""Keeps the focus somewhere useful, since a controller has no pointer to fall back on."""

import math
from collections.abc import Hashable

from engine.table.board import MoveButton, Piece
from engine.table.board_scene import BoardScene
from engine.table.scene import TableScene
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.widgets.page import Page
from engine.ui.widgets.sheet import Control


def piece_at(page: Page, key: Hashable) -> Piece | None:
    match key:
        case ("piece", (str(zone), int(place))) if isinstance(page, BoardScene):
            return page.board.pieces.get((zone, place))
    return None


def is_holding(page: Page) -> bool:
    return isinstance(page, BoardScene) and page.hand.held is not None


def focus_on(page: Page, control: Control | None) -> None:
    page.focus_key = control.key if control else None
    if isinstance(page, BoardScene):
        page.follow_focus()
    else:
        page.arrange()


class Cursor:
    """One page's. It moves the focus only when what had it has gone, or the page asks anew."""

    def __init__(self) -> None:
        self.last_in: dict[Hashable, Hashable] = {}  # by zone, what had the focus there
        self._seen: object = None
        self._key: Hashable = None
        self._box: Box | None = None
        self._zone = ""
        self._usable = False
        self._asking: tuple[object, ...] = ()

    def settle(self, page: Page) -> bool:
        """Gives whether the focus has been moved."""
        if self._seen == (page.sheet, page.focus_key) or is_holding(page):
            return False
        before, stops = page.focus_key, page.stops()
        asking, asked = _asking(page), self._asking
        anew = any(now and now != then for now, then in zip(asking, asked, strict=False))
        here = next((stop for stop in stops if stop.key == before), None)
        spent = here and before == self._key and self._usable and not here.enabled
        if here is None or anew or (spent and isinstance(page, BoardScene)):
            here = self._best(page, stops, anew=anew)
        elif asked and asked[0] and not asking[0]:
            here = None  # the turn is over, and with no focus a press hurries the opponents
        if (here.key if here else None) != before:
            focus_on(page, here)
        if here:
            piece = piece_at(page, here.key)
            self._key, self._box, self._usable = here.key, here.box, here.enabled
            self._zone = piece.zone if piece else ""
        self._seen, self._asking = (page.sheet, page.focus_key), asking
        return page.focus_key != before

    def _best(self, page: Page, stops: list[Control], *, anew: bool) -> Control | None:
        usable = [stop for stop in stops if stop.enabled] or stops
        default = next((stop for stop in usable if stop.key == page.default), None)
        if isinstance(page, TableScene) and (default or not page.live):
            return default
        again = next((stop for stop in usable if stop.key == self._key), None)
        if again and not anew:
            return again
        if default and not self._box:
            return default
        if isinstance(page, BoardScene):
            return self._best_move(page, usable)
        if box := self._box:
            return min(
                usable, key=lambda stop: math.dist(stop.box.centre, box.centre), default=None
            )
        harmless = [stop for stop in usable if Command.DECLINE not in stop.hotkeys]
        return max(harmless, key=lambda s: (s.chosen, round(s.box.w * s.box.h)), default=None)

    def _best_move(self, page: BoardScene, usable: list[Control]) -> Control | None:
        board, pointer = page.board, page.pointer if isinstance(page, TableScene) else None
        if pointer:
            return max(usable, key=lambda stop: _likeness(stop.box, pointer.start), default=None)
        moves = {item.key for item in board.items if isinstance(item, MoveButton)}
        near = self._box.centre if self._box else page.director.area.at(0.05, 1)

        def worth(stop: Control) -> tuple[object, ...]:
            piece = piece_at(page, stop.key)
            plays = piece is not None and (piece.movable or not callable(piece.tap))
            return (
                bool(board.cover_box and board.cover_box.contains(stop.box.centre)),
                plays and piece and piece.beckons,
                plays and piece and piece.zone == self._zone,
                plays,
                stop.key in moves,
                -math.dist(stop.box.centre, near),
            )

        return max(usable, key=worth, default=None)


def _asking(page: Page) -> tuple[object, ...]:
    """What the page wants of the player. Whether it is their move comes first."""
    if not isinstance(page, BoardScene):
        return (True,)
    board = page.board
    urgent = {piece.zone for piece in board.pieces.values() if piece.beckons}
    if not isinstance(page, TableScene):
        return True, bool(board.cover_box)
    offered = any(control.key == page.default for control in board.controls)
    return page.live or offered, bool(board.cover_box), urgent, offered, page.pointer


def _likeness(one: Box, other: Box) -> float:
    shared = one.overlap(other)
    share = shared / max(one.w * one.h + other.w * other.h - shared, 1)
    return share or -math.dist(one.centre, other.centre)
