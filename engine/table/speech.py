"""A speech bubble, and a place for it that hides nothing of the game."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Final, NamedTuple

from engine.core.rules import Seat
from engine.table.board import Board, Number, Piece, Zone, within
from engine.table.cards import Slot
from engine.table.furniture import Plate
from engine.table.notes import Hiding
from engine.text.line_breaks import breadth, wrapped
from engine.ui import theme
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.widgets.looks import Glow, Panel, Shadow
from engine.ui.widgets.sheet import Control, Shown

_STYLE: Final = Style("bold", 15, theme.INK)
_LETTER: Final = 0.52  # of the text's size
_WIDTHS: Final = (40, 24, 19, 14)  # in letters
_MOST_LINES: Final = 3
_MOST_GROWTH: Final = 1.15
_TAIL: Final = 9
_REACH: Final = 70  # from the seat's panel
_EARSHOT: Final = 190  # any further from the face, a tail seems to point at a card
_STEP: Final = 10
_SCENERY: Final = 200 * 200  # a look that is larger is a backdrop


@dataclass(frozen=True)
class SpeechBubble(Look):
    """Its tail points `towards` a place, which is counted from its own top left corner."""

    bleed: ClassVar[float] = 16
    stands_alone: ClassVar[bool] = True
    text: str
    towards: Point | None
    portrait: str | None = None
    size: float = _STYLE.size

    def paint(self, p: Painter) -> None:
        box = p.box
        p.halo(box.moved(0, 2), "#03061690", 12, 6)
        p.panel(box, theme.HIGHLIGHT, 12)
        if self.towards:
            p.polygon(self._tail(box, *self.towards), theme.HIGHLIGHT)
        words = box.inset(9, 2)
        if self.portrait:
            face, words = box.inset(3, 2).cut_left(min(box.h - 4, 56), 6)
            p.sprite(self.portrait, face.fit(1))
            words = words.cut_right(4)[1]
        p.text(
            self.text,
            words,
            _STYLE.sized(self.size),
            "left" if self.portrait else "centre",
            lines=4,
        )

    def _tail(self, box: Box, x: float, y: float) -> list[Point]:
        if 0 <= y <= box.h:
            edge, way = (1, -1) if x < 0 else (box.w - 1, 1)
            y = min(max(y, 16), box.h - 16)
            return [(edge, y - 6), (edge + way * _TAIL, y), (edge, y + 6)]
        edge, way = (1, -1) if y < 0 else (box.h - 1, 1)
        root = min(max(x, 22), box.w - 22)
        tip = root + min(max(x - root, -10), 10)
        return [(root - 8, edge), (tip, edge + way * _TAIL), (root + 8, edge)]


@dataclass(frozen=True)
class SpeakingMark(Look):
    bleed: ClassVar[float] = 6

    def paint(self, p: Painter) -> None:
        box = p.box
        p.polygon([box.at(0.2, 0.8), box.at(0.1, 1.25), box.at(0.5, 0.9)], theme.HIGHLIGHT)
        p.panel(box, theme.HIGHLIGHT, box.h / 2)
        for across in (0.28, 0.5, 0.72):
            p.circle(box.at(across, 0.5), 2.2, theme.INK)


class Speech(NamedTuple):
    look: SpeechBubble
    box: Box
    mark: Box | None  # on the speaker's face, if the bubble is not at the seat


def place_speech(
    board: Board, seat: Seat, text: str, portrait: str, room: Box, scale: float, *, race: bool
) -> Speech | None:
    """At the seat if there is room, or else over what the board can spare, such as its log."""
    if (plate := plate_of(board, seat)) is None:
        return None
    face, home = (plate.x + 20, plate.centre[1]), board.box_of(f"seat:{seat}") or plate
    boxes = needed(board, race=race)
    hiding, near = Hiding((), boxes, room), home.inset(-_REACH)

    mark = Box.around(face, 30, 20).moved(16, -19)

    def share_at_home(box: Box) -> float:
        return box.overlap(home) / (box.w * box.h)

    def remoteness(box: Box) -> float:
        """Outside its own panel, it might be taken for a neighbour's."""
        nearest = min(max(face[0], box.x), box.right), min(max(face[1], box.y), box.bottom)
        astray = max(home.x - box.x, box.right - home.right, 0)
        return math.dist(face, nearest) + 2 * astray + 60 * (1 - share_at_home(box))

    seats = (zone for zone in board.zones if within(zone.name, "seat"))
    others = [zone.box for zone in seats if not within(zone.name, f"seat:{seat}")]
    free = (
        box
        for size in sorted(_sizes(text, scale))
        for box in _places(near, *size, room)
        if not hiding.cost(box) and not any(map(box.overlap, others))
    )
    nearest = min(free, key=remoteness, default=None)
    if not nearest or remoteness(nearest) > _EARSHOT:
        for spare in filter(None, (board.log_box, *board.spare)):
            box = spare.inset(4).cut_top(min(spare.h - 8, 76 * scale))[0]
            if not any(map(box.overlap, boxes)):
                return Speech(SpeechBubble(text, None, portrait), box, mark)
    if not nearest:
        return None
    look = SpeechBubble(text, (face[0] - nearest.x, face[1] - nearest.y))
    return Speech(look, nearest, mark if share_at_home(nearest) < 0.5 else None)


def needed(board: Board, *, race: bool) -> list[Box]:
    """All but bare felt, empty slots and what is spare. In a race an empty place is needed too."""
    spare = [box for box in (board.log_box, *board.spare) if box]
    boxes = [*board.explanations, *board.keep_clear, *filter(None, [board.cover_box])]
    for item in board.items:
        match item:
            case Piece() | Number():
                boxes.append(item.box)
            case Control() if item.role != "log":
                boxes.append(item.box)
            case Zone() if item.tap is not None or (race and not within(item.name, "seat")):
                boxes.append(item.box)
            case Shown(look, box) if not isinstance(look, Panel | Slot | Shadow | Glow):
                if box.w * box.h < _SCENERY and not any(s.contains(box.centre) for s in spare):
                    boxes.append(box)
    return boxes


def plate_of(board: Board, seat: Seat) -> Box | None:
    shown = (item for item in board.items if isinstance(item, Shown))
    return next((box for look, box in shown if isinstance(look, Plate) and look.seat == seat), None)


def _sizes(text: str, scale: float) -> set[tuple[float, float]]:
    """Long and low, or short and tall. Larger text grows only as far as a table has room."""
    size = _STYLE.size * min(scale, _MOST_GROWTH)
    wrappings = (wrapped(text, letters) for letters in _WIDTHS)
    return {
        (
            math.ceil(max(map(breadth, rows)) * size * _LETTER + 26),
            math.ceil(len(rows) * size * 1.25 + 9),
        )
        for rows in wrappings
        if 0 < len(rows) <= _MOST_LINES
    }


def _places(near: Box, w: float, h: float, room: Box) -> Iterator[Box]:
    """On the grid that `Hiding` counts in, so that no room is lost to rounding."""
    for y in range(0, int(room.h - h) + 1, _STEP):
        if near.y - h / 2 <= room.y + y <= near.bottom - h / 2:
            for x in range(0, int(room.w - w) + 1, _STEP):
                if near.x - w / 2 <= room.x + x <= near.right - w / 2:
                    yield Box(room.x + x, room.y + y, w, h)
