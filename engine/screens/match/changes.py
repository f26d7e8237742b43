"""When the turn comes back, marks what has changed at each seat since the player last moved."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from pygame import FRect

from engine.core.rules import Steps, Viewer
from engine.table.board import Board, Number, Piece, Redraft, within
from engine.table.overlay import Overlay
from engine.table.scene import TableScene
from engine.table.table import Cue
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.tree import Thing


@dataclass(frozen=True)
class ChangeMark(Look):
    """A tag, or on a small card a spark."""

    may_be_late: ClassVar[bool] = True
    text: str
    gain: bool

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("text", self.text, box, states=("changed",))]

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.MINT if self.gain else theme.WARNING, p.box.h / 2, theme.INK, 1.5)
        if p.box.w > p.box.h:
            p.text(self.text, p.box.inset(3, 0), theme.Style("black", 12, theme.INK), "centre")
        else:
            icon = "icons/spark" if self.gain else "icons/cross"
            p.sprite(icon, p.box.scaled(0.62), tint=theme.INK)


class _Snapshot(NamedTuple):
    cards: list[tuple[Hashable, Piece]]
    scores: dict[Hashable, int]
    logged: int


class Changes(Overlay):
    def __init__(self, scene: TableScene) -> None:
        self._scene, self._client = scene, scene.client
        self._left: dict[Viewer, _Snapshot] = {}  # how each human left the table
        self._span: tuple[_Snapshot, _Snapshot] | None = None  # from then until their return
        self._own_frames = 0
        self._asked = False  # a pass in a response window does not count as a move
        self._jumps = self._client.jumps

    def moved(self, move: Steps | Redraft) -> None:
        self._own_frames = 0 if self._asked else len(self._client.frames)

    def cued(self, cue: Cue) -> None:
        self._own_frames -= 1
        if self._own_frames == 0:
            self._left[self._client.status.viewer] = self._snapshot(self._scene.board)

    def lay_out(self, board: Board) -> None:
        client, viewer, live = self._client, self._client.status.viewer, self._scene.live
        if self._jumps != client.jumps:
            self._jumps, self._left, self._span = client.jumps, {}, None
        if live:
            self._asked = client.status.window is not None
        left, now = self._left.get(viewer), None
        if left is None:
            self._span = None
        elif any(line.seat not in (None, viewer) for line in client.log[left.logged :]):
            self._span = (left, now := self._snapshot(board)) if live else None
        if self._span and not board.cover_box:
            taken: list[FRect] = []
            for text, gain, box in self._marks(board, now or self._snapshot(board), *self._span):
                if FRect(box).collidelist(taken) < 0:  # in a fan, one tag serves its neighbours
                    taken.append(FRect(box))
                    board.show(ChangeMark(text, gain), box)

    def _marks(
        self, board: Board, now: _Snapshot, left: _Snapshot, back: _Snapshot
    ) -> Iterator[tuple[str, bool, Box]]:
        say, signed = self._client.words.say, self._client.words.phrases.signed
        had, has = (Counter(key for key, _ in then.cards) for then in (left, back))
        new, gone = has - had, had - has
        was, became = ({key: piece.amount for key, piece in then.cards} for then in (left, back))
        for key, piece in reversed(now.cards):
            if new[key] > 0:
                new[key] -= 1
                yield say("changes.new"), True, _tag(piece.box, 44 if piece.box.w > 90 else 16)
            elif key in was and key in became and (by := became[key] - was[key]):
                yield signed(by), by > 0, _tag(piece.box, 34)
        filled = {piece.zone for piece in board.pieces.values()}
        empty = {zone.name: zone.box for zone in board.zones if zone.name not in filled}
        for key, piece in left.cards:
            if gone[key] and (box := empty.pop(piece.zone, None)):
                yield say("changes.gone"), False, _tag(box, 44 if box.w > 90 else 16)
        for number in _scores(board):
            if by := back.scores.get(number.key, 0) - left.scores.get(number.key, 0):
                yield signed(by), by > 0, _score_tag(board, number.box)

    def _snapshot(self, board: Board) -> _Snapshot:
        scores = {number.key: number.value for number in _scores(board)}
        return _Snapshot(_cards(board), scores, len(self._client.log))


def _cards(board: Board) -> list[tuple[Hashable, Piece]]:
    """Those that lie face up at a seat, and not in a pile, by their seat and kind."""
    seats = [zone for zone in board.zones if within(zone.name, "seat")]
    panels = [FRect(seat.box) for seat in seats]
    return [
        ((seats[at].name, piece.kind), piece)
        for piece in board.pieces.values()
        if piece.shadow and piece.kind is not None
        if (at := FRect(piece.box.centre, (1, 1)).collidelist(panels)) >= 0
    ]


def _scores(board: Board) -> list[Number]:
    numbers = (item for item in board.items if type(item) is Number)
    return [n for n in numbers if isinstance(n.key, tuple) and n.key[0] == "score"]


def _score_tag(board: Board, score: Box) -> Box:
    """Beside the figure, or above it where its seat ends there."""
    beside = Box.around((score.right + 14, score.y + 5), 32, 17)
    seats = (zone.box for zone in board.zones if within(zone.name, "seat"))
    cramped = any(seat.contains(score.centre) and beside.right > seat.right for seat in seats)
    return Box.around((score.right - 12, score.y - 1), 32, 17) if cramped else beside


def _tag(card: Box, width: float) -> Box:
    """On the card's top edge, clear of a numeral in its left corner."""
    return Box.around(
        card.at(0.5 if width > 16 and card.w < 2 * card.h else 0.92, 0),
        width,
        16 if width <= 16 else 18,
    )
