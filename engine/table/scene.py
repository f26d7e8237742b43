"""The one table scene: shows a client's frames on a game's board, and sends the player's moves."""

import math
from collections.abc import Callable, MutableMapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar, final

from engine.catalogue.game import Game
from engine.core.rules import NOT_YOUR_MOVE, Refusal, Seat, Steps
from engine.host.client import Client
from engine.table.animation.animator import Travel
from engine.table.animation.flourishes import draw_pointer
from engine.table.animation.moving_piece import MovingPiece
from engine.table.bar import BAR_HEIGHT, lay_out_bar, lay_out_log, line_for
from engine.table.board import Board, Move, Piece, Redraft, Zone
from engine.table.board_scene import BoardScene
from engine.table.follower import CueMaker, Follower
from engine.table.gestures import gesture_for
from engine.table.log_page import LogPage
from engine.table.moments.staging import Staging
from engine.table.overlay import Overlay, Overlays
from engine.table.pacer import Pacer, Speeds
from engine.table.race_table import RaceTable
from engine.table.table import AnyTable, Pointer, Situation
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box, Point
from engine.ui.input.commands import AnyCommand, Command
from engine.ui.input.events import Input, Moved, Pressed
from engine.ui.placement import DESIGN
from engine.ui.scenes import Director
from engine.ui.tree import Thing
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Backdrop

OverlayT = TypeVar("OverlayT", bound=Overlay)


@final
class TableScene(BoardScene):
    """Its client's host and its `overlays` make it a game, a replay or a lesson."""

    def __init__(
        self,
        director: Director,
        client: Client,
        preferences: MutableMapping[str, str],
        speeds: Callable[[], Speeds],
    ) -> None:
        super().__init__(director)
        self.client, self.words = client, client.words
        self.music = client.edition.game.id
        self.table: AnyTable = client.edition.game.table()(client.words, preferences)
        self.overlays = Overlays()
        self.pacer = Pacer(speeds, len(client.players))
        self.staging = Staging(director.sounds, preferences)
        self._follower = Follower(
            client, lambda: self.table, self.pacer, self.staging, self._present
        )
        self.onlooker = self._follower.onlooker
        self.tempo = 1.0  # of a replay
        self.helps = True  # with warnings and passes, which would give a puzzle away
        self.pointer: Pointer | None = None
        self._stirred = True  # the pointer has moved since the player's last move
        self.right_click_picks = self.race is not None  # there a left click plays the card
        self.follows_hover = self.table.follows_hover
        self.follows_target = self.table.follows_target
        self._shown_for: object = None
        self._shown_to = client.status.viewer
        self._part_notch = 0.0

    def overlay(self, kind: type[OverlayT]) -> OverlayT:
        return next(overlay for overlay in self.overlays if isinstance(overlay, kind))

    @property
    def race(self) -> RaceTable[Any, Any] | None:
        return self.table if isinstance(self.table, RaceTable) else None

    @property
    def explained(self) -> MovingPiece | None:
        """Not a card that a move has only brought under the pointer."""
        return super().explained if self._stirred else None

    @property
    def room(self) -> Box:
        """Where the game lays its board."""
        return self._below_bar.cut_top(8)[1].cut_bottom(10)[1].inset(12, 0)

    @property
    def least_size(self) -> tuple[float, float]:
        right, below = self.overlays.margins
        return (DESIGN[0] + right, DESIGN[1] + below) if right or below else (0, 0)

    @property
    def playing(self) -> Game | None:
        return None if self.client.playback else self.client.edition.game

    @property
    def speed(self) -> float:
        return self.pacer.motion

    @property
    def settled(self) -> bool:
        return self._follower.settled

    @property
    def live(self) -> bool:
        """The player may act as soon as the last frame is up, while it is still moving."""
        return self.client.to_move and (self.client.rules.race or not self.client.frames)

    @property
    def waiting(self) -> bool:
        """The player only watches, and may hurry it. A race, a replay and a lesson keep their
        own time."""
        client = self.client
        return not (self.live or client.rules.race or client.playback or client.teaching)

    @property
    def stopped(self) -> bool:
        return self.overlays.stop_play

    @property
    def plays_on(self) -> bool:
        return self.overlays.play_on

    def guide(self) -> Steps | None:
        return self.overlays.guide()

    def lay_out(self, board: Board) -> None:
        client, area = self.client, self.director.area
        self._shown_for = self._circumstances()
        board.show(Backdrop(), area)
        self.table.at = self.situation()
        self.table.lay_out(board, client.view, self.table.at)
        lay_out_log(board, client, self._open_log)
        hurrying = self.pacer.hurrying if self.waiting else None
        line = line_for(client, board, self.staging, self.overlays, hurrying)
        buttons = self.overlays.buttons()
        lay_out_bar(board, area.cut_top(BAR_HEIGHT)[0], client, line, self._open_menu, buttons)
        self.pointer = self.point(board, steps) if (steps := self.guide()) else None
        for overlay in self.overlays:
            overlay.lay_out(board)

    def situation(self) -> Situation:
        client, status, hand = self.client, self.client.status, self.hand
        return Situation(
            area=self.room,
            players=client.players,
            near=status.near,
            viewer=status.viewer,
            live=self.live,
            waiting=status.awaited if status.secret else (),
            draft=status.draft,
            clock=client.clock,
            event=client.event,
            held=hand.held.piece if hand.held else None,
            target=hand.target if self.follows_target else None,
            hover=self.explained.piece if self.explained else None,
            refusal=self.refusal,
            penalised=client.held,
            here=self._here,
            moods=self.onlooker.moods,
        )

    def point(self, board: Board, steps: Steps) -> Pointer | None:
        view = self.client.view
        if self.client.status.viewer < 0:
            return None  # an onlooker has no moves to point at
        if not self.live:  # the board offers no moves, so look on the one that the player had
            board = Board(self)
            self.table.lay_out(board, view, replace(self.situation(), live=True))
        if pointer := self.table.point(view, board, steps):
            return pointer
        gesture = gesture_for(board, self.intent, steps, self.client.status.draft)
        return gesture.pointer if gesture else None

    def arrange(self) -> None:
        if self._follower.opened:
            resumed = not self.board.items
            super().arrange()
            if resumed:
                self.animator.finish()  # a game that is taken up again lies as it was left
        else:
            self._follower.open()

    def show(self, board: Board, travel: Travel = ()) -> None:
        super().show(board, travel)
        if self._shown_to != self.client.status.viewer:
            self._shown_to = self.client.status.viewer
            self.animator.finish()  # a card still turning over would show the last viewer's hand

    def intent(self, piece: Piece, target: Zone) -> Move | None:
        return self.table.intent(self.client.view, piece, target)

    def refusal(self, move: Move) -> Refusal | None:
        if isinstance(move, Refusal):
            return move
        if callable(move):
            return None
        if self.client.frames and not self.client.rules.race:
            return NOT_YOUR_MOVE
        if isinstance(move, Redraft):
            return self.client.refusal(move.steps, redraft=True)
        return self.client.refusal(move)

    def perform(self, move: Move, where: Box | None = None) -> bool:
        if super().perform(move, where):
            return True
        refusal = self.refusal(move)
        if isinstance(move, tuple) and refusal and self.client.rules.penalty_ms(refusal):
            self.client.submit(move)  # for the host to count against the player
            self.follow()
        return False

    def reason(self, refusal: Refusal) -> str:
        return self.words.refusal(refusal)

    def carry_out(self, move: Move) -> None:
        if callable(move):
            move()
            self.arrange()
        elif isinstance(move, tuple) and (question := self._warning(move)):
            say, go_on = self.words.say, partial(self.send, move)
            answers = [Answer(say("ask.go_back")), Answer(say("ask.go_on"), go_on)]
            self.director.push(Dialog(self.director, say("ask.sure"), [question], answers))
        elif not isinstance(move, Refusal):
            self.send(move)

    def send(self, move: Steps | Redraft) -> None:
        client = self.client
        if isinstance(move, Redraft):
            client.revise(move.steps)
        else:
            client.submit(move)
        if not client.frames and not client.rules.race:
            self.director.sounds.play("place")
        self.pacer.moved()
        self._stirred = False
        for overlay in self.overlays:
            overlay.moved(move)
        self.follow()

    def lifted(self, piece: Piece) -> bool:
        lifts = not self.race or self.perform(self.race.lift(self.client.view, piece), piece.box)
        return lifts and super().lifted(piece)

    def suggested_place(self, piece: Piece) -> Box | None:
        pointer = self.pointer
        meant = pointer and math.dist(pointer.start.centre, piece.box.centre) < 1
        return pointer.end if pointer and meant else None

    def dropped(self, pieces: Sequence[MovingPiece]) -> None:
        for overlay in self.overlays:
            overlay.dropped(pieces)

    def put_back(self) -> None:
        if (action := self.client.rules.put_back) and not self.client.refusal((action,)):
            self.send((action,))

    def idle_click(self, point: Point) -> None:
        if self.waiting:
            self.pacer.hurry()

    def handle(self, event: Input) -> None:
        self._stirred |= isinstance(event, Moved | AnyCommand)
        if self.staging.moment and isinstance(event, Pressed | AnyCommand):
            self.staging.skip()
        elif not any(overlay.handle(event) for overlay in self.overlays):
            super().handle(event)

    def things(self) -> list[Thing]:
        if self.stopped:
            return []  # a paused race must not be studied
        notes = [thing for overlay in self.overlays for thing in overlay.things()]
        return self.staging.things(self._below_bar) + notes + super().things()

    def obey(self, command: AnyCommand) -> None:
        if command is Command.CONFIRM and not self.live and self.focused is None:
            self.idle_click(self.director.pointer)
        super().obey(command)

    def scroll(self, notches: float) -> None:
        whole = int(self._part_notch + notches)
        self._part_notch += notches - whole
        over, turn = self.hover.piece if self.hover else None, self.board.wheel
        ready = whole and self.live and not self.hand.held
        if turn and ready and (move := turn(over, whole)) is not None:
            self.perform(move, over.box if over else self.board.cover_box)

    def back(self) -> None:
        for overlay in self.overlays:
            overlay.back()

    def update(self, ms: int) -> bool:
        board, changed, ms = self.board, False, round(ms * self.tempo)
        if not self.stopped:
            changed = self.staging.update(ms * self.pacer.animation)
            if not self.staging.moment:
                self._play(ms)
            changed |= super().update(ms)
        for overlay in () if self.staging.moment else self.overlays:
            if self.director.top is self or overlay.plays_on:
                changed |= overlay.update(ms)
        return changed or self.board is not board

    def draw(self, canvas: Canvas) -> None:
        if not self.stopped:
            super().draw(canvas)
            self.staging.draw(canvas, self._below_bar, still=self.director.reduced_motion)
            return
        canvas.put(Backdrop(), self.director.area)
        for overlay in self.overlays:
            if overlay.stops_play:
                overlay.draw(canvas)

    def draw_guides(self, canvas: Canvas) -> None:
        if self.pointer and not self.hand.dragged_to:  # first, so that it crosses no note's words
            draw_pointer(canvas, *self.pointer, self.room)
        for overlay in self.overlays:
            overlay.draw(canvas)

    def pause(self) -> None:
        for overlay in self.overlays:
            overlay.pause()

    def resume(self) -> None:
        for overlay in self.overlays:
            overlay.resume()
        super().resume()

    def reword(self) -> None:
        client = self.client
        client.reword()
        self.words = client.words
        self.table = client.edition.game.table()(client.words, self.table.preferences)
        self.staging.end()
        for overlay in self.overlays:
            overlay.reword()

    def close(self) -> None:
        for overlay in self.overlays:
            overlay.close()
        self.client.channel.close()

    def abandon(self) -> None:
        self.client.channel.close(trusted=False)

    def follow(self) -> None:
        """Put on the table as much as is due of what the client has been told."""
        if self._follower.follow() or self._shown_for != self._circumstances():
            self.arrange()

    def _play(self, ms: int) -> None:
        client = self.client
        made_for_them = bool(self.board.autoplay or self.board.forced) and not client.teaching
        self.pacer.update(ms, waiting=self.waiting or made_for_them)
        client.advance(self.pacer.on_the_clock(ms))
        self.follow()
        self._follower.tick()
        steps = self.board.autoplay if self.helps else None
        if self.live and steps and not (self.staging.moment or self.refusal(steps)):
            self.send(steps)
        if not self.overlays.linger:
            self._follower.acknowledge()

    def _warning(self, steps: Steps) -> str | None:
        """A lesson asks for its moves, so it does not question them."""
        asks = self.helps and not self.client.teaching
        return self.table.warning(self.client.view, steps) if asks else None

    def _circumstances(self) -> object:
        """Whatever may change the board without a frame."""
        client, status = self.client, self.client.status
        unready = status.awaited if status.secret else bool(status.awaited)
        bar: tuple[object, ...] = status.may_undo, status.skipping, client.playback, client.teaching
        bar += (
            self.pacer.hurrying,
            self.staging.moment is None,
            client.mid_action,
            status.responders,
            self.onlooker.moods,
        )
        return self.live, status.viewer, status.draft, unready, client.clock < 0, client.held, bar

    def _present(self, makers: Sequence[CueMaker]) -> None:
        board = self.build()
        cues = [make(board) for make in makers]
        here, viewer = self._here, self.client.status.viewer
        touching = any(seat in here for seat in cues[-1].touches)
        self.pacer.hold(cues[-1].hold_ms, routine=bool(here) and not touching)
        self.show(board, tuple(way for cue in cues for way in cue.travel))
        for cue in cues:
            self.animator.play(cue.flourishes)
            self.director.sounds.play(cue.sound)
            for overlay in self.overlays:
                overlay.cued(cue)
            if cue.moment:
                self.animator.play(self.staging.begin(cue.moment, here, viewer, self.room))
        if self.staging.moment:
            self.pacer.hold_ms = 0  # the moment takes the time
            self.hand.let_go()

    @property
    def _here(self) -> tuple[Seat, ...]:
        return () if self.client.playback else tuple(self.client.humans)

    @property
    def _below_bar(self) -> Box:
        (_, _, w, h), (right, below) = self.director.area, self.overlays.margins
        # Under another scene it may be arranged for less room than it will have when it is seen.
        wide, high = self.least_size
        return Box(0, BAR_HEIGHT, max(w, wide) - right, max(h, high) - below - BAR_HEIGHT)

    def _open_menu(self) -> None:
        for overlay in self.overlays:
            overlay.menu()

    def _open_log(self) -> None:
        self.director.push(LogPage(self.director, self.words, self.client.log))
