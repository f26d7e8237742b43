"""One piece as it is drawn: at rest, lifted, carried or in flight."""

import math
from dataclasses import dataclass
from typing import Final

from engine.table.board import Piece
from engine.ui import theme
from engine.ui.draw.cache import PictureCache
from engine.ui.draw.canvas import Canvas, Stamp
from engine.ui.easing import approach, clamp, ease_out, pulse
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.widgets.looks import Glow, Shadow

LIFT_MS: Final = 100
_MAY_WAIT_MS: Final = 40  # at the start of a flight, for its picture to be painted
_NEAR_ENOUGH: Final = 1  # units
TURN_OVER_MS: Final = 200
SHAKE_MS: Final = 250
MAX_TILT: Final = 9


@dataclass
class Flight:
    start: Box
    angle: float
    look: Look  # as it set out
    painted: Box  # the size that `look` was painted at
    ms: float
    elapsed: float = 0  # below zero while it waits its turn in a deal
    turns_over: bool = False
    steady: bool = False
    airborne: bool = True  # above everything else, rather than sliding in its place
    fade: int = 0  # 1 in, -1 out

    @property
    def t(self) -> float:
        return clamp(self.elapsed / self.ms)


class MovingPiece:
    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        self.flight: Flight | None = None
        self.carried: Box | None = None  # where the pointer has it
        self.raised = False
        self.lift = 0.0
        self.tilt = 0.0
        self.shake_ms = 0.0
        self._rest: tuple[object, ...] | None = None  # how it lay still, as the stamps show
        self._rested: object = None  # the same, in a form that is quicker to compare
        self._stamps: list[Stamp] = []
        self._stamped_at: Box | None = None

    @property
    def box(self) -> Box:
        if self.carried:
            return self.carried
        if flight := self.flight:
            share = flight.t if flight.steady else ease_out(flight.t)
            return flight.start.towards(self.piece.box, share)
        return self.piece.box

    @property
    def angle(self) -> float:
        if self.carried:
            return self.tilt
        if flight := self.flight:
            return flight.angle + (self.piece.angle - flight.angle) * ease_out(flight.t)
        return self.piece.angle

    @property
    def airborne(self) -> bool:
        return bool(self.carried or (self.flight and self.flight.airborne))

    def become(self, piece: Piece, delay_ms: float = 0) -> None:
        """Take on a new place or state, flying there from wherever it is drawn now."""
        old = self.piece
        turns_over = (old.kind is None) != (piece.kind is None)
        if self.carried or not (turns_over or piece.box != old.box or piece.angle != old.angle):
            self.piece = piece
            return
        self._fly(piece, delay_ms, turns_over, self.airborne or piece.zone != old.zone)

    def release(self, *, shake: bool = False) -> None:
        if self.carried:
            self._fly(self.piece, 0, turns_over=False, airborne=True)
        self.shake_ms = SHAKE_MS if shake else self.shake_ms

    def hover(self, ms: float) -> None:
        """Just let go of, it stays where it is for so long, unless it is given a new place."""
        if self.flight:
            self.flight.elapsed = -ms

    def fade(self, way: int, ms: float = 200) -> None:
        piece = self.piece
        start = piece.box.scaled(0.85) if way > 0 else self.box
        self.flight = Flight(start, self.angle, piece.look, piece.box, ms, airborne=False, fade=way)
        self.carried = None

    def update(self, ms: float) -> bool:
        """Whether it is moving."""
        if not (self.flight or self.shake_ms or self.lift != self.raised):
            return False
        self.lift = approach(self.lift, self.raised, ms / LIFT_MS)
        self.shake_ms = max(0, self.shake_ms - ms)
        if self.flight:
            self.flight.elapsed += ms
            self.flight = self.flight if self.flight.t < 1 else None
        return True

    def forget_picture(self) -> None:
        """So that what it last showed is not shown again, even for a frame."""
        self._rest = self._rested = self._stamped_at = None
        self._stamps = []

    def draw(self, canvas: Canvas) -> None:
        piece = self.piece
        if self.flight or self.carried or self.lift or self.shake_ms:
            setting_off = self.flight and (self._rest or self.flight.elapsed < _MAY_WAIT_MS)
            self._rest = self._rested = None
            if not (setting_off and canvas.cache.must_wait(piece.look, piece.box)):
                self._stamp(canvas.cache)
            canvas.stamps += self._stamps
            return
        if self._rested == (piece, canvas.cache.era):
            canvas.stamps += self._stamps
            return
        rest = (canvas.cache.era, piece.look, piece.box, piece.angle, piece.beckons, piece.shadow)
        # Its last picture will do for a frame or two, as when a whole column has shrunk.
        in_place = self._stamped_at and math.dist(self._stamped_at, piece.box) < _NEAR_ENOUGH
        if rest != self._rest and not (in_place and canvas.cache.must_wait(piece.look, piece.box)):
            self._stamp(canvas.cache)
            self._rest = rest
        self._rested = (piece, rest[0]) if rest == self._rest else None
        canvas.stamps += self._stamps

    def _stamp(self, cache: PictureCache) -> None:
        pose = Canvas(cache)
        self._draw(pose)
        self._stamps, self._stamped_at = pose.stamps, self.box

    def _draw(self, canvas: Canvas) -> None:
        piece, flight, box = self.piece, self.flight, self.box
        look, painted, alpha, height = piece.look, piece.box, 1.0, self.lift
        if flight:
            t = flight.t
            if t < 0.5 if flight.turns_over else flight.painted.w > piece.box.w:
                look, painted = flight.look, flight.painted  # shrinking, so it stays sharp
            if flight.turns_over:
                box = Box.around(box.centre, box.w * abs(math.cos(math.pi * t)), box.h)
            if flight.fade:
                alpha = t if flight.fade > 0 else clamp(4 - 4 * t)
            height = max(height, pulse(t) * flight.airborne)
        if not self.carried:
            box = box.moved(6 * math.sin(self.shake_ms / 14), -min(8, box.h / 12) * self.lift)
        angle, radius = self.angle, piece.radius * painted.w
        if piece.shadow:
            shadow = Shadow(radius, 11 if height > 0.5 else min(5, painted.w / 12))
            drop = box.moved(3 * height, min(3, box.h / 30) + 7 * height)
            canvas.put(shadow, drop, alpha=alpha, angle=angle, painted=painted)
        canvas.put(look, box, alpha=alpha, angle=angle, painted=painted)
        if piece.beckons and not (flight or self.carried):
            canvas.put(Glow(theme.GOLD, radius), box, angle=angle)

    def _fly(self, piece: Piece, delay_ms: float, turns_over: bool, airborne: bool) -> None:
        start, old, last = self.box, self.piece, self.flight
        ms = piece.flight_ms or clamp(
            140 + 0.4 * math.dist(start.centre, piece.box.centre), 150, 350
        )
        look, painted = old.look, old.box
        if last and last.turns_over and last.t < 0.5 and not turns_over:
            look, painted, turns_over = last.look, last.painted, True
        if turns_over:
            ms = max(ms, TURN_OVER_MS)
        steady = piece.flight_ms is not None
        self.flight = Flight(
            start, self.angle, look, painted, ms, -delay_ms, turns_over, steady, airborne
        )
        self.piece, self.carried = piece, None
