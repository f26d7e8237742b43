"""The piece in the player's hand. Dragging, click-then-click and the keys all come through here."""

import math
from collections.abc import Sequence
from typing import Final, Protocol

from engine.core.rules import Refusal
from engine.table.animation.animator import Animator
from engine.table.animation.moving_piece import MAX_TILT, MovingPiece
from engine.table.board import Move, Piece, Referee, Zone
from engine.ui.easing import approach, clamp
from engine.ui.geometry import Box, Point

DRAG_STARTS_AFTER: Final = 6  # units
DOUBLE_CLICK_MS: Final = 420
_AIMING_SCALE: Final = 0.7


class Dealer(Referee, Protocol):
    """What the hand needs from its scene."""

    def intent(self, piece: Piece, target: Zone) -> Move | None: ...

    def lifted(self, piece: Piece) -> bool:
        """Whether the piece may be picked up after all."""

    def dropped(self, pieces: Sequence[MovingPiece]) -> None:
        """Their move has been made."""

    def put_back(self) -> None: ...

    def hand_changed(self) -> None: ...

    def aim_changed(self) -> None: ...


class Hand:
    def __init__(self, animator: Animator, dealer: Dealer) -> None:
        self.held: MovingPiece | None = None
        self.target: Zone | None = None
        self.verdicts: dict[Zone, Refusal | None] = {}  # every target of the held piece
        self.dragged_to: Point | None = None
        self._animator, self._dealer = animator, dealer
        self._pressed: tuple[MovingPiece, Point] | None = None
        self._second_click = False
        self._swing = 0.0
        self._held_ms = 0

    def group_of(self, sprite: MovingPiece | None) -> list[MovingPiece]:
        if sprite is None or sprite.piece.group is None:
            return [sprite] if sprite else []
        return [s for s in self._animator.sprites.values() if s.piece.group == sprite.piece.group]

    def press(self, point: Point) -> bool:
        """Whether the press meant anything to the hand."""
        if self.dragged_to:  # the release was lost
            self.let_go()
        sprite, target = self._animator.sprite_at(point), self._target_at(point)
        grabbable = sprite is not None and sprite.piece.movable
        self._second_click = sprite in self.group_of(self.held)
        if self.held and not self._second_click:
            if target and (self.verdicts[target] is None or not grabbable):
                self.drop(target)
                return True
            self.let_go()
            if not grabbable:
                return True
        if sprite is None or not (grabbable or sprite.piece.tap is not None):
            return False
        self._pressed = sprite, point
        if not self.held and sprite.piece.tap is None:
            self.pick_up(sprite)
        return True

    def move(self, point: Point) -> None:
        if self._pressed and not self.dragged_to:
            sprite, start = self._pressed
            if math.dist(start, point) > DRAG_STARTS_AFTER and sprite.piece.movable:
                self.dragged_to = start if self.held or self.pick_up(sprite) else None
        if self.dragged_to:
            self._swing += point[0] - self.dragged_to[0]
            self.dragged_to = point
            self._carry()
        if self.held:
            self.aim(self._target_at(point))

    def release(self, point: Point) -> None:
        self.move(point)
        pressed, self._pressed = self._pressed, None
        if self.dragged_to and self.target:
            self.drop(self.target)
        elif self.dragged_to:
            self.let_go()
        elif pressed and self._second_click:
            if self._held_ms < DOUBLE_CLICK_MS and (place := self.obvious_place(last_resort=True)):
                self.drop(place)
            else:
                self.let_go()
        elif pressed and not self.held and pressed[0].piece.box.inset(-8).contains(point):
            self.tap(pressed[0])

    def tap(self, sprite: MovingPiece) -> None:
        move = sprite.piece.tap
        if move is not None and not self._dealer.perform(move, sprite.piece.box):
            sprite.release(shake=True)

    def pick_up(self, sprite: MovingPiece) -> bool:
        self.held, self._held_ms = sprite, 0
        if not self._dealer.lifted(sprite.piece):
            self.held = self._pressed = None
            sprite.release(shake=True)
        self._dealer.hand_changed()
        return self.held is not None

    def obvious_place(self, *, last_resort: bool = False) -> Zone | None:
        """Where the held piece goes if it has only one thing to do, or its table names one."""
        if self.held is None:
            return None
        piece = self.held.piece
        open_to_it = [zone for zone, no in self.verdicts.items() if no is None and zone.glows]
        zones = [zone for zone in open_to_it if zone.name == piece.obvious]
        zones = zones or [zone for zone in open_to_it if not zone.last_resort]
        zones = zones or open_to_it * last_resort
        moves = [self._dealer.intent(piece, zone) for zone in zones]
        return zones[0] if zones and moves.count(moves[0]) == len(moves) else None

    def aim(self, target: Zone | None) -> None:
        if target is not self.target:
            self.target = target
            self._dealer.aim_changed()

    def drop(self, target: Zone) -> None:
        if self.held is None:
            return
        group, move = self.group_of(self.held), self._dealer.intent(self.held.piece, target)
        self._empty()
        for sprite in group:
            sprite.release()
        if move is None or not self._dealer.perform(move, target.box):
            for sprite in group:
                sprite.release(shake=True)
            self._dealer.put_back()
        else:
            self._dealer.dropped(group)
        self._dealer.hand_changed()

    def let_go(self) -> None:
        held = self.held
        self._empty()
        for sprite in self._animator.sprites.values():
            sprite.release()
        if held:
            self._dealer.put_back()
            self._dealer.hand_changed()

    def follow_board(self) -> None:
        """After a new board: judge every target again, or let go of a piece that has gone."""
        present = self._animator.sprites.values()
        if self._pressed and self._pressed[0] not in present:
            self._pressed = None
        if self.held is None:
            return
        if self.held not in present or not self.held.piece.movable:
            self.let_go()
            return
        moves = (
            (zone, self._dealer.intent(self.held.piece, zone))
            for zone in self._animator.board.zones
        )
        self.verdicts = {z: self._dealer.refusal(move) for z, move in moves if move is not None}
        name = self.target.name if self.target else None
        self.target = next((zone for zone in self.verdicts if zone.name == name), None)
        self._carry()

    def update(self, ms: int) -> bool:
        """Tilts a carried card by how fast it is swung. Gives whether it moved."""
        self._held_ms += ms
        if not (self.held and self.held.carried and ms) or self._animator.reduced_motion:
            return False
        goal = clamp(-3 - self._swing / ms * 9, -MAX_TILT, MAX_TILT)
        before, self._swing = self.held.tilt, 0
        for sprite in self.group_of(self.held):
            sprite.tilt = approach(before, goal, ms / 14)
        return self.held.tilt != before

    def _carry(self) -> None:
        if not (self.held and self._pressed and self.dragged_to) or self.held.piece.tether:
            return
        sprite, start = self._pressed
        home = sprite.piece.box
        grip = Box.around(start, 0).kept_in(home)  # it may have been caught in flight
        dx, dy = self.dragged_to[0] - grip.x, self.dragged_to[1] - grip.y
        for member in self.group_of(self.held):
            box = member.piece.box.moved(dx, dy)
            if member.piece.aims:
                hung = Box(*self.dragged_to, box.w * _AIMING_SCALE, box.h * _AIMING_SCALE)
                box = box.towards(hung.moved(-6, -6), clamp(math.hypot(dx, dy) / box.h))
            member.carried, member.flight = box, None

    def _target_at(self, point: Point) -> Zone | None:
        """The pointer decides; away from every target, a glowing one under the card will do."""
        board = self._animator.board
        zones = [zone for zone in self.verdicts if not board.is_hidden(zone, point)]
        if under := [zone for zone in zones if zone.box.contains(point)]:
            return min(under, key=lambda z: (self.verdicts[z] is not None, z.box.w * z.box.h))
        card = self.held.carried if self.held else None
        if card is None or self.held is None or self.held.piece.box.contains(point):
            return None
        shares = {
            zone: card.overlap(zone.box) / min(card.w * card.h, zone.box.w * zone.box.h)
            for zone in zones
            if self.verdicts[zone] is None
        }
        best = max(shares, key=shares.__getitem__, default=None)
        return best if best and shares[best] > 0.3 else None

    def _empty(self) -> None:
        self.held = self.target = self.dragged_to = self._pressed = None
        self.verdicts = {}
