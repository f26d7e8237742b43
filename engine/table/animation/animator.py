"""Turns one board after another into motion: each piece flies from where it is drawn now."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from typing import Final

from engine.table.animation.flourishes import Flourish
from engine.table.animation.moving_piece import MovingPiece
from engine.table.board import Board, Number, Piece, within
from engine.ui.draw.cache import PictureCache
from engine.ui.draw.canvas import Canvas, Stamp
from engine.ui.easing import ease_out, pulse
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look
from engine.ui.widgets.looks import Label
from engine.ui.widgets.sheet import Shown

STAGGER_MS: Final = 40
COUNT_MS: Final = 300
_LONGEST_DEAL_MS: Final = 480

Travel = tuple[tuple[str, str], ...]
_Layer = list[list[Stamp] | MovingPiece | Number]
_Drawn = dict[tuple[type, Box], tuple[Look, list[Stamp]]]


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
    begun: bool = False


class Animator:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.sprites: dict[Piece, MovingPiece] = {}
        self.reduced_motion = False
        self._leaving: list[MovingPiece] = []
        self._counts: dict[Hashable, _Count] = {}
        self._playing: list[_Playing] = []
        # The board under and over its cover, as runs of stamps between the things that can move.
        self._layers: tuple[int, _Layer, _Layer] | None = None
        self._drawn: _Drawn = {}  # what the last layers had where
        self._era = -1

    def show(self, board: Board, travel: Travel = ()) -> None:
        old, last = list(self.sprites.values()), self.board
        self.board, self._layers = board, None
        pieces = list(board.pieces.values())
        if [(s.piece.zone, s.piece.kind) for s in old] == [(p.zone, p.kind) for p in pieces]:
            self.sprites = dict(zip(pieces, old, strict=True))
            for piece, sprite in self.sprites.items():
                sprite.become(piece)
        else:
            self._recast(old, pieces, travel)
        if last.cover_box and not board.cover_box:
            # What lay on a panel that has closed goes with it.
            lay_on_it = {id(item) for item in last.items[last.covered :]}
            self._leaving = [s for s in self._leaving if id(s.piece) not in lay_on_it]
        self._count(item for item in board.items if type(item) is Number)
        if self.reduced_motion:
            self._land()

    def _recast(self, old: list[MovingPiece], pieces: list[Piece], travel: Travel) -> None:
        paired, new = _stay(old, pieces)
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
                # Pieces that only turn over where they lie do so together.
                at_once = paired[piece].lift or paired[piece].piece.box == piece.box
                paired[piece].become(piece, 0 if at_once else index * step)
            else:
                paired[piece] = MovingPiece(piece)
                paired[piece].fade(1)
        for index, sprite in enumerate(gone):
            self._dismiss(sprite, travel, min(index * STAGGER_MS, _LONGEST_DEAL_MS))
        self.sprites = {piece: paired[piece] for piece in pieces}

    def play(self, flourishes: Iterable[Flourish]) -> None:
        self._playing += [_Playing(flourish, -flourish.delay_ms) for flourish in flourishes]

    def finish(self) -> None:
        """End all motion, as when everything has been laid out for another window."""
        self._land()
        self._playing.clear()
        self._drawn = {}
        for sprite in self.sprites.values():
            sprite.forget_picture()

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

    def sprite_at(self, point: Point) -> MovingPiece | None:
        """The topmost one as it is drawn now, unless one that can be moved is on its way there."""
        best, best_rank = None, 0
        for piece, sprite in self.sprites.items():
            if not sprite.airborne:
                rank = int(sprite.box.contains(point))
            elif piece.movable and not sprite.carried and piece.box.contains(point):
                rank = 3
            else:
                rank = 2 * sprite.box.contains(point)
            if rank and rank >= best_rank and not self.board.is_hidden(piece, point):
                best, best_rank = sprite, rank
        return best

    def draw(self, canvas: Canvas, marks: Callable[[Canvas], None]) -> None:
        """`marks` draws what belongs over the resting pieces but under a covering panel."""
        board, cache = self.board, canvas.cache
        if self._layers is None or self._layers[0] != cache.era:
            split = len(board.items) if board.cover_box is None else board.covered
            before = self._drawn if self._era == cache.era else {}
            self._drawn, self._era, put_off = {}, cache.era, cache.allowance.put_off
            parts = board.items[:split], board.items[split:]
            under, over = (self._layer(cache, part, before) for part in parts)
            self._layers = self._era if cache.allowance.put_off == put_off else -1, under, over
        hidden = [] if self.reduced_motion else [p.flourish.hides for p in self._playing]
        hidden_zones = [zone for zone in hidden if zone is not None]
        fading = [sprite for sprite in self._leaving if not sprite.airborne]
        flying = [sprite for sprite in self._leaving if sprite.airborne]

        def draw_layer(layer: _Layer) -> None:
            for part in layer:
                if isinstance(part, list):
                    canvas.stamps += part
                elif not isinstance(part, MovingPiece):
                    self._draw_number(canvas, part)
                elif hidden_zones and any(within(part.piece.zone, z) for z in hidden_zones):
                    continue
                elif part.flight and part.flight.airborne:
                    flying.append(part)
                elif not part.carried:
                    # What has dropped off a pile fades beneath the pile's other pieces.
                    for below in fading and [s for s in fading if s.piece.zone == part.piece.zone]:
                        fading.remove(below)
                        below.draw(canvas)
                    part.draw(canvas)

        draw_layer(self._layers[1])
        for sprite in fading:
            sprite.draw(canvas)
        fading.clear()
        canvas.take_off()
        marks(canvas)
        draw_layer(self._layers[2])
        for sprite in flying:
            sprite.draw(canvas)
        for playing in self._playing:
            flourish = playing.flourish
            t = flourish.still if self.reduced_motion else playing.elapsed / flourish.ms
            if playing.elapsed >= 0 and t is not None:
                due = playing.begun or bool(flourish.hides)  # what it hides is gone already
                playing.begun = due or not cache.allowance.puts_off()
                if playing.begun:
                    flourish.draw(canvas, t)

    def _layer(self, cache: PictureCache, items: list[object], before: _Drawn) -> _Layer:
        """A look that there is no time to paint leaves its forerunner in place for a frame."""
        layer: _Layer = []
        still = Canvas(cache)
        for item in items:
            if type(item) is Number and self._counts[item.key].elapsed >= COUNT_MS:
                item = Shown(Label(str(item.value), item.style, item.align), item.box)
            if type(item) is Shown:
                look, box = item
                was = before.get((type(look), box))
                if was and (was[0] == look or (not look.rim and cache.must_wait(look, box))):
                    still.stamps += was[1]
                elif look.may_be_late and cache.must_wait(look, box):
                    continue
                else:
                    start = len(still.stamps)
                    still.put(look, box)
                    was = look, still.stamps[start:]
                self._drawn[type(look), box] = was
            elif type(item) is Piece or type(item) is Number:
                layer += [still.stamps] * bool(still.stamps)
                layer.append(self.sprites[item] if isinstance(item, Piece) else item)
                still.stamps = []
        return [*layer, still.stamps]

    def _draw_number(self, canvas: Canvas, number: Number) -> None:
        count, box = self._counts[number.key], number.box
        swell = round(pulse(count.elapsed / COUNT_MS), 1)
        look = Label(str(count.shown), number.style, number.align)
        canvas.put(look, box.scaled(1 + 0.22 * swell) if swell else box, painted=box)

    def _dealt(self, piece: Piece, travel: Travel, old: list[MovingPiece]) -> MovingPiece | None:
        """A sprite that starts as the top of the pile that the piece comes from."""
        for start, end in travel:
            if within(piece.zone, end) and not within(piece.zone, start):
                pile = [s.piece for s in old] or list(self.board.pieces.values())
                tops = [top for top in pile if within(top.zone, start)]
                if tops and tops[-1].kind is None:
                    return MovingPiece(tops[-1])
                if box := self.board.box_of(start):
                    box = tops[-1].box if tops else box.fit(piece.box.w / piece.box.h)
                    return MovingPiece(replace(piece, zone=start, box=box))
        return None

    def _dismiss(self, sprite: MovingPiece, travel: Travel, delay_ms: float) -> None:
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


def _stay(
    old: list[MovingPiece], pieces: Iterable[Piece]
) -> tuple[dict[Piece, MovingPiece], list[Piece]]:
    """The pieces that are still in their zone, each with its sprite, and the rest."""
    before: defaultdict[tuple[str, Hashable], list[MovingPiece]] = defaultdict(list)
    after: defaultdict[tuple[str, Hashable], list[Piece]] = defaultdict(list)
    pieces = list(pieces)
    for sprite in old:
        before[sprite.piece.zone, sprite.piece.kind].append(sprite)
    for piece in pieces:
        after[piece.zone, piece.kind].append(piece)
    paired: dict[Piece, MovingPiece] = {}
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
