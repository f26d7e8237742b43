"""A scene of pieces that can be picked up, dropped and inspected. It knows nothing of rules."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Final

from engine.core.rules import Refusal
from engine.table.animation.animator import Animator, Travel
from engine.table.animation.flourishes import draw_trail
from engine.table.animation.moving_piece import MovingPiece
from engine.table.board import Board, Move, Piece, Zone, within
from engine.table.furniture import Inspection, draw_bubble
from engine.table.hand import Hand
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box, Point
from engine.ui.input import keymap
from engine.ui.input.commands import AnyCommand, Command
from engine.ui.input.events import LEFT, RIGHT, Input, Interrupted, Moved, Pressed, Released
from engine.ui.scenes import Director
from engine.ui.tree import Role, Thing
from engine.ui.widgets.looks import Glow, Panel
from engine.ui.widgets.page import Page
from engine.ui.widgets.sheet import Control

REASON_MS: Final = 2600


class BoardScene(Page):
    """A subclass gives `lay_out`, `intent`, `refusal`, `carry_out` and `reason`."""

    right_click_picks = False
    follows_hover = False
    follows_target = False

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self.animator = Animator(Board(self))
        self.hand = Hand(self.animator, self)
        self.hover: MovingPiece | None = None
        self.inspected: Piece | None = None
        self.said: tuple[str, Box] | None = None  # why the last move was refused, and where
        self._said_ms = 0
        self._laid_out_for: Box | None = None
        self._hover_laid_out: MovingPiece | None = None

    def lay_out(self, board: Board) -> None:
        raise NotImplementedError

    def intent(self, piece: Piece, target: Zone) -> Move | None:
        raise NotImplementedError

    def refusal(self, move: Move) -> Refusal | None:
        raise NotImplementedError

    def carry_out(self, move: Move) -> None:
        """The move has passed `refusal`."""
        raise NotImplementedError

    def reason(self, refusal: Refusal) -> str:
        raise NotImplementedError

    def lifted(self, piece: Piece) -> bool:
        self.director.sounds.play("lift")
        return True

    def suggested_place(self, piece: Piece) -> Box | None:
        """Where the player is being shown to put it."""
        return None

    def put_back(self) -> None: ...

    def dropped(self, pieces: Sequence[MovingPiece]) -> None: ...

    def idle_click(self, point: Point) -> None:
        """A click that touched nothing that can be used."""

    @property
    def board(self) -> Board:
        return self.animator.board

    @property
    def explained(self) -> MovingPiece | None:
        """The hovered piece, if the layout would say something of it. A drag only passes by."""
        return self.hover if self.follows_hover and not self.hand.held else None

    def perform(self, move: Move, where: Box | None = None) -> bool:
        if refusal := self.refusal(move):
            self.said = self.reason(refusal), where or Box.around(self.director.area.centre, 0)
            self._said_ms = REASON_MS
            self.director.sounds.play("refuse")
            return False
        self.said = None
        self.carry_out(move)
        return True

    def hand_changed(self) -> None:
        self._find_hover()  # now, or the board would have to be laid out once more for it
        self.arrange()

    def aim_changed(self) -> None:
        if self.follows_target:
            self.arrange()

    def arrange(self) -> None:
        self.show(self.build())

    def build(self) -> Board:
        board, self._hover_laid_out = Board(self), self.explained
        self.lay_out(board)
        return board

    def show(self, board: Board, travel: Travel = ()) -> None:
        self.sheet = board
        self.animator.reduced_motion = self.director.reduced_motion
        self.animator.show(board, travel)
        if self._laid_out_for not in (None, self.director.area):
            self.animator.finish()
            self.said = None
        self._laid_out_for = self.director.area
        self.hand.follow_board()
        if shown := self.inspected:
            alike = (p for p in board.pieces.values() if p.kind == shown.kind)
            self.inspected = next((p for p in alike if p.zone == shown.zone), None)
        self._find_hover()

    def handle(self, event: Input) -> None:
        if self.inspected and isinstance(event, Pressed | AnyCommand):
            self.inspected = None
            return
        match event:
            case Pressed(point, button) if button == LEFT:
                # First, or a press that closes a panel would land on the button beneath it.
                super().handle(event)
                self._press(point)
            case Pressed(point, button):
                self._other_button(point, button)
            case Moved(point):
                self.hand.move(point)
            case Released(point, button) if button == LEFT:
                self.hand.release(point)
            case Interrupted():
                self.inspected = None  # other eyes may be on the screen when it comes back
                self.hand.let_go()
        if not (isinstance(event, Pressed) and event.button == LEFT):
            super().handle(event)
        self._follow_hover()

    def control_at(self, point: Point) -> Control | None:
        return None if self.hand.dragged_to or self.inspected else super().control_at(point)

    def activate(self, control: Control) -> None:
        if control.pointer:
            self.hand.let_go()
        super().activate(control)

    def obey(self, command: AnyCommand) -> None:
        self._find_hover()  # a piece may have come to rest under the pointer
        hand, board = self.hand, self.board
        pieces = [piece for piece in reversed(board.pieces.values()) if piece.hotkey]
        tapped = next((p for p in pieces if keymap.reaches(command, p.hotkey)), None)
        lifted = next((p for p in pieces if keymap.picks_up(command, p.hotkey)), None)
        zone = next((zone for zone in board.zones if keymap.reaches(command, zone.hotkey)), None)
        if command is Command.BACK and hand.held:
            hand.let_go()
        elif command is Command.BACK and board.escape is not None:
            self.perform(board.escape)
            self.arrange()
        elif command is Command.INSPECT and (sprite := hand.held or self.hover):
            hand.let_go()
            self.inspected = sprite.piece
        elif command is Command.PICK_UP and self.hover and not hand.held:
            self._use(self.hover, tap=False)
        elif hand.held and zone:
            hand.drop(zone)
        elif piece := tapped or lifted:
            self._use(self.animator.sprites[piece], tap=piece is tapped)
            if piece is tapped and (place := hand.obvious_place()):
                self.focus_key = None
                hand.drop(place)
        elif zone and zone.tap is not None:
            self._tap_zone(zone)
        elif not hand.dragged_to:
            super().obey(command)
            aimed = [z for z in hand.verdicts if ("zone", z.name) == self.focus_key]
            if aimed:
                hand.aim(aimed[0])

    def follow_focus(self) -> None:
        """After the focus has been put somewhere from outside."""
        self._find_hover()
        if self.follows_hover:
            self.arrange()

    def find(self, key: object) -> Control | None:
        controls = (*self.stops(), *self.sheet.controls) if key is not None else ()
        return next((control for control in controls if control.key == key), None)

    def things(self) -> list[Thing]:
        if self.inspected:
            return [Thing("note", self.inspected.label, self.director.area, self.inspected.note)]
        things, hand = super().things(), self.hand
        held = [sprite.piece for sprite in hand.group_of(hand.held)]
        marks: dict[object, str] = {
            ("piece", place): "held" for place, piece in self.board.pieces.items() if piece in held
        }
        marks |= {("zone", z.name): "refuses" if no else "takes" for z, no in hand.verdicts.items()}
        for thing in (inner for outer in things for inner in outer.walk() if inner.key in marks):
            thing.states += (marks[thing.key],)
        return things + ([Thing("note", *self.said)] if self.said else [])

    def focusable(self) -> list[Control]:
        """Pieces come first, then zones, then buttons."""
        return sorted(super().focusable(), key=lambda stop: (stop.pointer, stop.role == "zone"))

    def stops(self) -> list[Control]:
        """While a piece is held, its targets; otherwise the pieces and the buttons."""
        board, hand = self.board, self.hand
        if hand.held:
            return [
                _spot(("zone", zone.name), zone, partial(hand.drop, zone), refusal is None)
                for zone, refusal in hand.verdicts.items()
            ]
        # A group is one stop, at its top piece.
        tops = {(p.group or place): (place, p) for place, p in board.pieces.items()}
        spots = [
            _spot(("piece", place), p, partial(self._use, self.animator.sprites[p]), _usable(p))
            for place, p in tops.values()
            if not board.is_hidden(p, p.box.centre)
        ]
        spots += [
            _spot(("zone", zone.name), zone, partial(self._tap_zone, zone), True)
            for zone in board.zones
            if zone.tap is not None and not board.is_hidden(zone, zone.box.centre)
        ]
        return spots + board.controls

    def update(self, ms: int) -> bool:
        changed = self.animator.update(ms * self.speed) | self.hand.update(ms)
        if self.hover and self.hover.flight:  # it may have flown from under the pointer
            self._follow_hover()
        if self.said:
            self._said_ms -= ms
            if self._said_ms <= 0:
                self.said, changed = None, True
        return changed

    @property
    def speed(self) -> float:
        return 1.0

    def draw(self, canvas: Canvas) -> None:
        hand, area = self.hand, self.director.area
        self.animator.draw(canvas, self._draw_targets)
        self.draw_controls(canvas)
        self.draw_guides(canvas)
        for sprite in hand.group_of(hand.held):
            if sprite.carried:
                sprite.draw(canvas)
        if hand.held and (token := hand.held.piece.tether):
            end = hand.dragged_to or (hand.target.box.centre if hand.target else None)
            if end:
                draw_trail(canvas, hand.held.box.centre, end, theme.GOLD, head=False)
                canvas.put(token, Box.around(end, 56))
        if self.said:
            draw_bubble(canvas, *self.said, area, refusing=True)
        elif hand.target and (refusal := hand.verdicts[hand.target]) and not hand.target.dims:
            draw_bubble(canvas, self.reason(refusal), hand.target.box, area, refusing=True)
        elif hand.target and hand.target.caption and not hand.verdicts[hand.target]:
            draw_bubble(canvas, hand.target.caption, hand.target.box, area)
        if self.inspected:
            Inspection(self.inspected).draw(canvas, area)

    def draw_guides(self, canvas: Canvas) -> None:
        """What lies over the table but under the held piece."""

    def _draw_targets(self, canvas: Canvas) -> None:
        for zone, refusal in self.hand.verdicts.items():
            if refusal is None and zone.glows:
                canvas.put(Glow(theme.MINT, zone.radius, zone is self.hand.target), zone.box)
            elif refusal and zone.dims:
                inside = [p.box for p in self.board.pieces.values() if within(p.zone, zone.name)]
                veiled = Box.holding(inside) if inside else zone.box
                canvas.put(Panel("#0C133088", radius=min(zone.radius, 8)), veiled)
        if self.hand.held and not self.hand.held.carried:
            group = self.hand.group_of(self.hand.held)
            rise = 0 if group[0].piece.tether else min(8, group[0].box.h / 12)
            box = Box.holding(sprite.box for sprite in group).moved(0, -rise)
            canvas.put(Glow(theme.HIGHLIGHT, group[0].piece.radius * group[0].box.w), box)

    def _press(self, point: Point) -> None:
        if self.control_at(point) or self.hand.press(point):
            return
        zones = [z for z in self.board.zones if z.tap is not None and z.box.contains(point)]
        if zones := [zone for zone in zones if not self.board.is_hidden(zone, point)]:
            self._tap_zone(zones[-1])
        else:
            self.idle_click(point)

    def _other_button(self, point: Point, button: int) -> None:
        sprite, held = self.animator.sprite_at(point), self.hand.held
        self.hand.let_go()
        if sprite and not held:
            if button == RIGHT and self.right_click_picks and sprite.piece.movable:
                self.hand.pick_up(sprite)
            else:
                self.inspected = sprite.piece

    def _tap_zone(self, zone: Zone) -> None:
        if zone.tap is not None:
            self.perform(zone.tap, zone.box)
            self.arrange()

    def _use(self, sprite: MovingPiece, *, tap: bool = True) -> None:
        """By keyboard: tap the piece, or pick it up and offer its likeliest target."""
        self.hand.let_go()
        if tap and sprite.piece.tap is not None:
            self.hand.tap(sprite)
            self.arrange()
        elif not sprite.piece.movable:
            self.inspected = sprite.piece if tap else None
        else:
            self._pick_up_and_aim(sprite)

    def _pick_up_and_aim(self, sprite: MovingPiece) -> None:
        meant = self.suggested_place(sprite.piece)
        if not self.hand.pick_up(sprite):
            return
        taking = [zone for zone, refusal in self.hand.verdicts.items() if not refusal]
        suggested = (z for z in taking if meant and math.dist(z.box.centre, meant.centre) < 1)
        first = next(suggested, None) or next((zone for zone in taking if zone.glows), None)
        self.focus_key = ("zone", first.name) if first else None
        self.hand.aim(first)

    def _follow_hover(self) -> None:
        self._find_hover()
        if self.explained is not self._hover_laid_out:
            self.arrange()

    def _find_hover(self) -> None:
        match self.focus_key:
            case ("piece", place) if place in self.board.pieces:
                self.hover = self.animator.sprites[self.board.pieces[place]]
            case _:
                pointer = self.director.pointer
                self.hover = None if self.control_at(pointer) else self.animator.sprite_at(pointer)
        lifted = self.hand.held or (
            self.hover if self.hover and _usable(self.hover.piece) else None
        )
        stays_put = self.hand.held and self.hand.held.piece.tether
        group = [] if stays_put else self.hand.group_of(lifted)
        for sprite in self.animator.sprites.values():
            sprite.raised = sprite in group


def _usable(piece: Piece) -> bool:
    return piece.movable or piece.tap is not None


def _spot(key: object, thing: Piece | Zone, press: partial[None], usable: bool) -> Control:
    role: Role = "zone" if isinstance(thing, Zone) else "piece"
    return Control(key, thing.box, thing.label, press, enabled=usable, pointer=False, role=role)
