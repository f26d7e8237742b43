"""Turns one board after another into motion: each piece flies from where it is drawn now."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from typing import Final

from engine.table.board import Board, Number, Piece, within
from engine.table.flourishes import Flourish
from engine.table.sprite import Sprite
from engine.ui.canvas import Canvas
from engine.ui.easing import ease_out, pulse
from engine.ui.geometry import Point
from engine.ui.looks import Label
from engine.ui.sheet import Shown

STAGGER_MS: Final = 40
COUNT_MS: Final = 300
_LONGEST_DEAL_MS: Final = 480

Travel = tuple[tuple[str, str], ...]


@dataclass
class _Count:
    start: int
    end: int
    elapsed: float = COUNT_MS

    @property
    def shown(self) -> int:
        return round(self.start + (self.end - self.start) * ease_out(self.elapsed / COUNT_MS))


@dataclass
class _Playing:
    flourish: Flourish
    elapsed: float


class Stage:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.sprites: dict[Piece, Sprite] = {}
        self.reduced_motion = False
        self._leaving: list[Sprite] = []
        self._counts: dict[Hashable, _Count] = {}
        self._playing: list[_Playing] = []

    def show(self, board: Board, travel: Travel = ()) -> None:
        old, self.board = list(self.sprites.values()), board
        paired, new = _stay(old, board.pieces.values())
        stayed = set(paired.values())
        # A piece that the player had in hand is the one that left, of several alike.
        gone = sorted((sprite for sprite in old if sprite not in stayed), key=lambda s: -s.lift)
        for piece, sprite in paired.items():
            sprite.become(piece)

        def pair(fits: Callable[[Piece, Piece], bool]) -> None:
            for piece in new:
                if piece not in paired and (found := [s for s in gone if fits(s.piece, piece)]):
                    paired[piece] = found[0]
                    gone.remove(found[0])

        def travels(a: Piece, b: Piece) -> bool:
            return any(within(a.zone, start) and within(b.zone, end) for start, end in travel)

        pair(lambda a, b: a.kind == b.kind and travels(a, b))
        pair(lambda a, b: None in (a.kind, b.kind) and travels(a, b))
        for piece in new:
            if piece not in paired and (dealt := self._dealt(piece, travel, old)):
                paired[piece] = dealt
        pair(lambda a, b: a.kind == b.kind and a.kind is not None)
        pair(lambda a, b: a.zone == b.zone and None in (a.kind, b.kind))

        step = min(STAGGER_MS, _LONGEST_DEAL_MS / max(len(new), 1))
        for index, piece in enumerate(new):
            if piece in paired:
                paired[piece].become(piece, 0 if paired[piece].lift else index * step)
            else:
                paired[piece] = Sprite(piece)
                paired[piece].fade(1)
        for index, sprite in enumerate(gone):
            self._dismiss(sprite, travel, min(index * STAGGER_MS, _LONGEST_DEAL_MS))
        self.sprites = {piece: paired[piece] for piece in board.pieces.values()}
        self._count(item for item in board.items if isinstance(item, Number))
        if self.reduced_motion:
            self._land()

    def play(self, flourishes: Iterable[Flourish]) -> None:
        self._playing += [_Playing(flourish, -flourish.delay_ms) for flourish in flourishes]

    def finish(self) -> None:
        """End all motion, as when everything has been laid out for another window."""
        self._land()
        self._playing.clear()

    def update(self, ms: float) -> bool:
        """Whether anything moved."""
        step = math.inf if self.reduced_motion else ms
        moving = [
            sprite for sprite in (*self.sprites.values(), *self._leaving) if sprite.update(step)
        ]
        counting = [count for count in self._counts.values() if count.elapsed < COUNT_MS]
        for count in counting:
            count.elapsed += ms
        for playing in self._playing:
            playing.elapsed += ms
        changed = bool(moving or counting or self._playing)
        self._leaving = [sprite for sprite in self._leaving if sprite.flight]
        self._playing = [p for p in self._playing if p.elapsed < p.flourish.ms]
        return changed

    def sprite_at(self, point: Point) -> Sprite | None:
        """The topmost one as it is drawn now; failing that, one that is on its way there."""
        sprites = sorted(self.sprites.values(), key=lambda sprite: sprite.airborne)[::-1]
        sprites = [s for s in sprites if not self.board.is_hidden(s.piece, point)]
        arriving = (s for s in sprites if s.piece.movable and s.airborne and not s.carried)
        found = [s for s in arriving if s.piece.box.contains(point)]
        return next(iter(found or (s for s in sprites if s.box.contains(point))), None)

    def draw(self, canvas: Canvas, marks: Callable[[Canvas], None]) -> None:
        """`marks` draws what belongs over the resting pieces but under a covering panel."""
        board = self.board
        split = len(board.items) if board.cover_box is None else board.covered
        self._draw_items(canvas, board.items[:split])
        marks(canvas)
        self._draw_items(canvas, board.items[split:])
        for sprite in (*self._leaving, *self.sprites.values()):
            if sprite.airborne and not sprite.carried and not self._hidden(sprite.piece):
                sprite.draw(canvas)
        for playing in self._playing:
            t = (
                playing.flourish.still
                if self.reduced_motion
                else playing.elapsed / playing.flourish.ms
            )
            if playing.elapsed >= 0 and t is not None:
                playing.flourish.draw(canvas, t)

    def _draw_items(self, canvas: Canvas, items: list[object]) -> None:
        fading = [sprite for sprite in self._leaving if not sprite.airborne]
        for item in items:
            if isinstance(item, Shown):
                canvas.put(item.look, item.box)
            elif isinstance(item, Piece):
                # What has dropped off a pile fades beneath the pile's other pieces.
                for under in [sprite for sprite in fading if sprite.piece.zone == item.zone]:
                    fading.remove(under)
                    under.draw(canvas)
                sprite = self.sprites[item]
                if not sprite.airborne and not self._hidden(item):
                    sprite.draw(canvas)
            elif isinstance(item, Number):
                count = self._counts[item.key]
                grown = item.box.scaled(1 + 0.22 * round(pulse(count.elapsed / COUNT_MS), 1))
                canvas.put(Label(str(count.shown), item.style, item.align), grown, painted=item.box)
        if items and items[0] is self.board.items[0]:
            for sprite in fading:
                sprite.draw(canvas)

    def _hidden(self, piece: Piece) -> bool:
        return not self.reduced_motion and any(
            p.flourish.hides is not None and within(piece.zone, p.flourish.hides)
            for p in self._playing
        )

    def _dealt(self, piece: Piece, travel: Travel, old: list[Sprite]) -> Sprite | None:
        """A sprite that starts as the top of the pile that the piece comes from."""
        for start, end in travel:
            if within(piece.zone, end) and not within(piece.zone, start):
                pile = [s.piece for s in old] or list(self.board.pieces.values())
                tops = [top for top in pile if within(top.zone, start)]
                if tops and tops[-1].kind is None:
                    return Sprite(tops[-1])
                if box := self.board.box_of(start):
                    box = tops[-1].box if tops else box.fit(piece.box.w / piece.box.h)
                    return Sprite(replace(piece, zone=start, box=box))
        return None

    def _dismiss(self, sprite: Sprite, travel: Travel, delay_ms: float) -> None:
        piece, sprite.raised = sprite.piece, False
        sprite.release()
        ends = (self.board.box_of(end) for start, end in travel if within(piece.zone, start))
        if box := next(filter(None, ends), None):
            box = box.fit(piece.box.w / piece.box.h)
            box = box.scaled(min(1, 1.2 * piece.box.w / box.w))
            sprite.become(replace(piece, zone="", box=box, angle=0, flight_ms=None), delay_ms)
            if sprite.flight:
                sprite.flight.fade = -1
        else:
            sprite.fade(-1, 260)
        self._leaving.append(sprite)

    def _count(self, numbers: Iterable[Number]) -> None:
        counts = {}
        for number in numbers:
            count = self._counts.get(number.key) or _Count(number.value, number.value)
            changed = count.end != number.value
            counts[number.key] = _Count(count.shown, number.value, 0) if changed else count
        self._counts = counts

    def _land(self) -> None:
        self._leaving.clear()
        for sprite in self.sprites.values():
            sprite.flight = None
        for count in self._counts.values():
            count.elapsed = COUNT_MS


def _stay(old: list[Sprite], pieces: Iterable[Piece]) -> tuple[dict[Piece, Sprite], list[Piece]]:
    """The pieces that are still in their zone, each with its sprite, and the rest."""
    before: defaultdict[tuple[str, Hashable], list[Sprite]] = defaultdict(list)
    after: defaultdict[tuple[str, Hashable], list[Piece]] = defaultdict(list)
    pieces = list(pieces)
    for sprite in old:
        before[sprite.piece.zone, sprite.piece.kind].append(sprite)
    for piece in pieces:
        after[piece.zone, piece.kind].append(piece)
    paired: dict[Piece, Sprite] = {}
    for key, alike in after.items():
        sprites = before[key]
        while len(sprites) > len(alike):
            sprites.remove(max(reversed(sprites), key=lambda sprite: sprite.lift))
        if len(sprites) < len(alike):
            # Those that have not moved keep their sprites; the newcomer is one of the others.
            places = {sprite.piece.box for sprite in sprites}
            alike.sort(key=lambda piece: piece.box not in places)
        paired.update(zip(alike, sprites, strict=False))
    return paired, [piece for piece in pieces if piece not in paired]
