"""Every gesture that a board offers, so that a hint can point at the one for its move."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.core.rules import Steps
from engine.table.board import Board, Move, MoveButton, Piece, Redraft, Zone
from engine.table.table import Pointer


class Gesture(NamedTuple):
    """A click on `start`, or with a `target` a drag from it."""

    move: Move
    start: Piece | Zone | MoveButton
    target: Zone | None = None

    @property
    def pointer(self) -> Pointer:
        return Pointer(self.start.box, self.target.box if self.target else None)


Intent = Callable[[Piece, Zone], Move | None]


def gestures(board: Board, intent: Intent) -> Iterator[Gesture]:
    """Drags first, top pieces first, whether they are legal or not."""
    pieces = [p for p in reversed(board.pieces.values()) if not board.is_hidden(p, p.box.centre)]
    zones = [zone for zone in board.zones if not board.is_hidden(zone, zone.box.centre)]
    for piece in pieces:
        for zone in zones if piece.movable else ():
            if (move := intent(piece, zone)) is not None:
                yield Gesture(move, piece, zone)
    yield from (Gesture(item.move, item) for item in board.items if isinstance(item, MoveButton))
    things: list[Piece | Zone] = [*pieces, *zones]
    yield from (Gesture(thing.tap, thing) for thing in things if thing.tap is not None)


def shared_start(move: Move, wanted: Steps, draft: Steps = ()) -> int:
    """How many of the wanted steps the move takes; 0 if it goes another way."""
    if isinstance(move, Redraft) and move.steps[: len(draft)] == draft:
        move = move.steps[len(draft) :]
    if not isinstance(move, tuple):
        return 0
    count = min(len(move), len(wanted))
    return count if move[:count] == wanted[:count] else 0


def gesture_for(board: Board, intent: Intent, wanted: Steps, draft: Steps = ()) -> Gesture | None:
    def fit(gesture: Gesture) -> tuple[int, bool, bool]:
        # Of equals, one that decides nothing more, and then a click on a piece that invites one.
        exact = not isinstance(gesture.move, tuple) or len(gesture.move) <= len(wanted)
        tapped = isinstance(gesture.start, Piece) and gesture.target is None
        return shared_start(gesture.move, wanted, draft), exact, tapped

    best = max(gestures(board, intent), key=fit, default=None)
    return best if best and fit(best)[0] else None
