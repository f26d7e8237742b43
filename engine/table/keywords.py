"""What the words on a piece mean, shown next to it while it is pointed at."""

import math
from collections.abc import Sequence
from typing import Final

from engine.table.board import Board
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.looks import Panel, Paragraphs, Shadow

_WIDTH: Final = 330
_GAP: Final = 12
_LETTERS_A_LINE: Final = 44
_STYLE: Final = theme.Style("regular", 16)


def explain_keywords(board: Board, notes: Sequence[str], about: Box, area: Box) -> None:
    """Never over `about`: above it or below where there is room, and else at its side."""
    if not notes:
        return
    lines = sum(math.ceil(len(note) / _LETTERS_A_LINE) for note in notes)
    height = 20 * lines + 11 * len(notes) + 14
    box = Box.around(about.centre, _WIDTH, height)
    if about.y - area.y >= height + _GAP:
        box = box._replace(y=about.y - _GAP - height)
    elif area.bottom - about.bottom >= height + _GAP:
        box = box._replace(y=about.bottom + _GAP)
    elif about.centre[0] < area.centre[0]:
        box = box._replace(x=about.right + _GAP)
    else:
        box = box._replace(x=about.x - _GAP - _WIDTH)
    box = box.kept_in(area)
    board.show(Shadow(12, 12), box.moved(0, 4))
    board.show(Panel(theme.BAR, theme.QUIET, 12), box)
    board.show(Paragraphs(tuple(notes), _STYLE), box.inset(14, 11))
