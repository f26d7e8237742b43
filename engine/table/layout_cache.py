"""Parts of a board that are laid out again only when what they show has changed."""

from collections.abc import Callable, Hashable

from engine.table.board import Board, Piece, Zone
from engine.ui.input import scheme


class LayoutCache:
    """For a busy table, where one seat moves and the others stay as they were.

    A part may hold looks, numbers, zones and pieces, but no buttons.
    """

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, list[object]]] = {}

    def add(self, board: Board, name: Hashable, shows: object, lay_out: Callable[[], None]) -> None:
        """`shows` is everything that `lay_out`, which adds to the board, depends on."""
        kept, shows = self._kept.get(name), (shows, scheme.now)  # a part may show a key
        if kept is None or kept[0] != shows:
            start = len(board.items)
            lay_out()
            self._kept[name] = shows, board.items[start:]
            return
        for item in kept[1]:
            if type(item) is Piece:
                board.piece(item)
            elif type(item) is Zone:
                board.zone(item)
            else:
                board.items.append(item)
