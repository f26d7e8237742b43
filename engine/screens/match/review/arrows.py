"""The move that was played and the coach's, both drawn on the table."""

import math
from collections.abc import Callable

from engine.screens.match.review.looks import MoveArrow, MoveTag, Tether
from engine.screens.match.review.slides import ShownMove, Slide, Slides
from engine.table.board import Board, MoveButton, Piece
from engine.table.notes import Hiding
from engine.table.overlay import Overlay
from engine.table.scene import TableScene
from engine.table.table import Pointer
from engine.text.line_breaks import breadth
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.tree import Thing
from engine.ui.widgets.looks import Glow, Label
from engine.ui.widgets.sheet import Shown

_TAG_HIGH = 36
_GONE = theme.STRONG.sized(16)
_PULL = 9  # what a unit of distance from its move costs a tag, against what it hides


class MoveMarks(Overlay):
    """Draws the moves that it is given, each with its tag."""

    def __init__(self, scene: TableScene, moves: Callable[[], tuple[ShownMove, ...]]) -> None:
        self._scene, self._moves = scene, moves
        self.shown: list[Shown] = []
        self._made_for: object = None

    def lay_out(self, board: Board) -> None:
        moves = self._moves()
        if (moves, self._scene.room) != self._made_for:
            self._made_for = moves, self._scene.room
            self.shown = self._marks(board, moves) if moves else []

    def things(self) -> list[Thing]:
        return [thing for look, box in self.shown for thing in look.things(box)]

    def draw(self, canvas: Canvas) -> None:
        for look, box in self.shown:
            canvas.put(look, box)

    def _marks(self, board: Board, moves: tuple[ShownMove, ...]) -> list[Shown]:
        traces = [self._trace(board, move) for move in moves]
        wanted = [box for trace in traces for pointer in trace for box in pointer if box]
        glows, arrows, tags = list[Shown](), list[Shown](), list[Shown]()
        # A replay takes the game's own buttons out of the tree, but they are still to be seen.
        buttons = [item for item in board.items if isinstance(item, MoveButton)]
        things = board.things() + [Thing("button", "", button.box) for button in buttons]
        zones = [zone.box for zone in board.zones]
        standing: list[MoveButton | Piece] = [*buttons, *board.pieces.values()]
        for index, (move, trace) in enumerate(zip(moves, traces, strict=True)):
            second = index > 0 and moves[0].good
            ink = theme.WARNING if not move.good else theme.GOLD if second else theme.MINT
            for start, end in trace:
                # The second move's ring lies outside the first's, where both end at one place.
                ring = (end or start).inset(-6 * index * (wanted.count(end or start) > 1))
                glows.append(Shown(Glow(ink, 10), ring))
                if end:
                    arrows.append(Shown(*MoveArrow.between(start.centre, end.centre, ink, index)))
                elif start not in zones and not any(it.box.overlap(start) for it in standing):
                    # A button that is there only while the seat may press it.
                    glows.append(Shown(Label(move.text, _GONE, "centre", 2, role=None), start))
            phrases = self._scene.words.phrases
            figure = "" if move.chance is None else phrases.percent(move.chance)
            tag = MoveTag(move.tag, figure, ink, move.good)
            aim = (trace[-1].end or trace[-1].start) if trace else None
            hiding = Hiding(things, [*wanted, *(box for _, box in tags)], self._scene.room)
            tags.append(Shown(tag, place := self._place(tag, aim, hiding)))
            if aim and not aim.overlap(place):
                arrows.append(Shown(*Tether.between(place, aim, ink)))
        return glows + arrows + tags

    def _trace(self, board: Board, move: ShownMove) -> list[Pointer]:
        scene = self._scene
        if whole := scene.table.trace(scene.client.view, board, move.steps):
            return whole
        return [pointer] if (pointer := scene.point(board, move.steps)) else []

    def _place(self, tag: MoveTag, aim: Box | None, hiding: Hiding) -> Box:
        room = self._scene.room
        wide = (
            60 + 10.5 * breadth(tag.text) * self._scene.director.text_scale + 50 * bool(tag.figure)
        )
        aim = aim or Box.around(room.centre, 0)
        across, down = (aim.w + wide) / 2 + 12, (aim.h + _TAG_HIGH) / 2 + 12
        steps = (-1.6, -1, -0.5, 0, 0.5, 1, 1.6)
        middle = Box.around(aim.centre, wide, _TAG_HIGH)
        places = [middle.moved(x * across, y * down).kept_in(room) for x in steps for y in steps]
        return min(places, key=lambda box: hiding.cost(box) + _PULL * _gap(box, aim) ** 1.5)


class BothMoves(MoveMarks):
    """Whenever the replay stands still at a move that the coach has something to say of."""

    def __init__(self, scene: TableScene, slides: Slides) -> None:
        super().__init__(scene, lambda: self.slide.moves if self.slide else ())
        self._slides = slides

    @property
    def slide(self) -> Slide | None:
        client = self._scene.client
        now, own_view = client.playback, client.status.viewer == self._slides.reading.seat
        if not now or now.playing or client.frames or not own_view:
            return None
        return self._slides.at(now.at)

    def reword(self) -> None:
        self._slides.reword(self._scene.words)


def _gap(one: Box, other: Box) -> float:
    across = max(one.x - other.right, other.x - one.right, 0)
    return math.hypot(across, max(one.y - other.bottom, other.y - one.bottom, 0))
