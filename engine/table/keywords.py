"""What the words on a piece mean, shown next to it while it is pointed at."""

import math
from collections.abc import Sequence
from typing import Final

from engine.table.board import Board
from engine.table.notes import next_to
from engine.text.line_breaks import breadth
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.looks import Panel, Paragraphs, Shadow

_WIDTH: Final = 330
_LETTERS_A_LINE: Final = 44
_STYLE: Final = theme.Style("regular", 16)


def explain_keywords(board: Board, notes: Sequence[str], about: Box, area: Box) -> None:
    """Never over `about`, nor if it can be helped over what explains the play."""
    if not notes:
        return
    lines = sum(math.ceil(breadth(note) / _LETTERS_A_LINE) for note in notes)
    height = 20 * lines + 11 * len(notes) + 14
    box = next_to(about, _WIDTH, height, area, board.explanations)
    board.show(Shadow(12, 12), box.moved(0, 4))
    board.show(Panel(theme.BAR, theme.QUIET, 12), box)
    board.show(Paragraphs(tuple(notes), _STYLE), box.inset(14, 11))
