"""Notes over the table, placed by its labelled tree so as to hide nothing that matters."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import ClassVar, Final

from engine.text.line_breaks import breadth
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.tree import Role, Thing
from engine.ui.widgets.looks import Paragraphs

# What it costs to hide one cell of each kind of thing.
_COSTS: Final[dict[Role, float]] = {
    "number": 400,
    "plate": 120,
    "button": 60,
    "text": 25,
    "piece": 6,
    "zone": 0.4,
    "log": 0.05,
}
_USABLE: Final = 20
_WANTED: Final = 5000
_CELL: Final = 10
_WIDTHS: Final = (250, 310, 400, 540, 760)
_PADDING: Final = 14
_LETTER: Final = 0.5  # of the text's size, with what wrapping wastes


@dataclass(frozen=True)
class NoteCard(Look):
    """A hint in gold, or a lesson's note in cream with room for buttons at its `foot`."""

    bleed: ClassVar[float] = 14
    text: str
    fill: str = theme.GOLD
    foot: float = 0

    def paint(self, p: Painter) -> None:
        p.halo(p.box.moved(0, 4), "#030616A0", 14, 10)
        p.panel(p.box, self.fill, 14, theme.GOLD if self.foot else theme.INK, 3 if self.foot else 1)
        words = p.box.inset(_PADDING, _PADDING - 3).cut_bottom(self.foot)[1]
        p.look(Paragraphs((self.text,), _style(self)), words)


class NotePlace:
    """Where a note lies. It moves only when it says something new, or has got in the way."""

    def __init__(self) -> None:
        self._box: Box | None = None
        self._placed_for: object = None

    def find(
        self,
        note: NoteCard,
        things: Callable[[], list[Thing]],
        wanted: Sequence[Box],
        room: Box,
        scale: float,
    ) -> Box:
        """`wanted` is what the note talks about."""
        was, now = self._box, (note, room, scale)
        if was and now == self._placed_for and not any(map(was.overlap, wanted)):
            return was
        hiding = Hiding(things(), wanted, room)
        home = was or Box(room.right, room.bottom, 0, 0)
        candidates = (box for size in _sizes(note, scale) for box in hiding.places(*size))
        self._placed_for = now
        self._box = min(
            candidates,
            key=lambda b: hiding.cost(b) + (abs(b.right - home.right) + abs(b.y - home.y)) / 20,
        )
        return self._box


class Hiding:
    """What it would cost to cover any part of the room, as a table of running sums."""

    def __init__(self, things: Iterable[Thing], wanted: Iterable[Box], room: Box) -> None:
        self._room = room
        across, down = math.ceil(room.w / _CELL), math.ceil(room.h / _CELL)
        cells = [[0.0] * across for _ in range(down)]
        priced = sorted([*_priced(things), *((_WANTED, box) for box in wanted)])
        for cost, box in priced:  # the dearest last, so that it stands
            left, top, right, bottom = self._span(box)
            for row in cells[top:bottom]:
                row[left:right] = [cost] * (right - left)
        self._sums = [[0.0] * (across + 1)]
        for row in cells:
            sums = accumulate(row, initial=0.0)
            self._sums.append([a + b for a, b in zip(self._sums[-1], sums, strict=True)])

    def places(self, w: float, h: float) -> Iterator[Box]:
        room = self._room
        for x in _stops(room.w - w):
            yield from (Box(room.x + x, room.y + y, w, h) for y in _stops(room.h - h))

    def cost(self, box: Box) -> float:
        (left, top, right, bottom), sums = self._span(box), self._sums
        return sums[bottom][right] - sums[bottom][left] - sums[top][right] + sums[top][left]

    def _span(self, box: Box) -> tuple[int, int, int, int]:
        """The cells that it touches."""
        room = self._room
        left, top = min(max(box.x - room.x, 0), room.w), min(max(box.y - room.y, 0), room.h)
        right = min(max(box.right - room.x, 0), room.w)
        bottom = min(max(box.bottom - room.y, 0), room.h)
        return int(left // _CELL), int(top // _CELL), -int(-right // _CELL), -int(-bottom // _CELL)


def next_to(about: Box, w: float, h: float, room: Box, clear: Sequence[Box] = ()) -> Box:
    """A box of that size on whichever side of `about` it hides least of it, and of `clear`."""
    box, gap = Box.around(about.centre, w, h), 12
    xs, ys = (about.right + gap, about.x - gap - w), (about.y - gap - h, about.bottom + gap)
    sides = [*(box._replace(y=y) for y in ys), *(box._replace(x=x) for x in xs)]
    sides = sides[2:] + sides[:2] if h > w else sides
    sides += [Box(x, y, w, h) for x in xs for y in (about.bottom - h, about.y, *ys)]
    kept = (side.kept_in(room) for side in sides)
    return min(kept, key=lambda side: 3 * side.overlap(about) + sum(map(side.overlap, clear)))


def _priced(things: Iterable[Thing]) -> Iterator[tuple[float, Box]]:
    for thing in things:
        usable = thing.role == "piece" and "usable" in thing.states
        yield _USABLE if usable else _COSTS.get(thing.role, 0), thing.box
        if thing.role != "log":
            yield from _priced(thing.children)


def _stops(spare: float) -> list[float]:
    """From the far edge, where the log is."""
    return [*(spare - step for step in range(0, int(spare), 3 * _CELL)), 0]


def _style(note: NoteCard) -> Style:
    return Style("regular", 17, theme.INK) if note.foot else Style("bold", 15, theme.INK)


def _sizes(note: NoteCard, scale: float) -> Iterator[tuple[float, float]]:
    size = _style(note).size * scale
    for width in _WIDTHS[bool(note.foot) :]:
        lines = math.ceil(breadth(note.text) * size * _LETTER / (width - 2 * _PADDING))
        yield width, lines * size * 1.22 + 2 * _PADDING + note.foot
