"""The table: plays a session's frames on a game's board, and sends the player's moves back."""

from collections.abc import Callable, MutableMapping
from functools import partial
from typing import Final, NamedTuple

from engine.catalogue.words import Prompt
from engine.core.rules import NOT_YOUR_MOVE, Event, Refusal, Steps, WindowOpened
from engine.table.animation.animator import Travel
from engine.table.animation.flourishes import draw_trail
from engine.table.board import Board, Move, Piece, Redraft, Zone
from engine.table.board_scene import BoardScene
from engine.table.furniture import LogFrame, LogLines, PromptLine
from engine.table.gestures import gesture_for
from engine.table.log_page import LogPage
from engine.table.session import Session
from engine.table.table import AnyTable, Cue, Pointer, Situation
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box, Point
from engine.ui.scenes import Director
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Backdrop, Glow, Panel
from engine.ui.widgets.sheet import Control

BAR_HEIGHT: Final = 52
HURRY: Final = 6  # how much faster the opponents play after a click
_DOUBLE_CLICK_MS: Final = 600  # a click this soon after a move is not a wish to hurry
_LOG_LINES_SHOWN: Final = 14


class BarButton(NamedTuple):
    key: str  # its label is `bar.KEY`
    icon: str
    press: Callable[[], object]
    hotkey: str | None = None
    enabled: bool = True
    narrow: bool = False  # just its icon


class TableScene(BoardScene):
    """A subclass says what the bar's buttons are, and who moves the game on."""

    def __init__(
        self, director: Director, session: Session, preferences: MutableMapping[str, str]
    ) -> None:
        super().__init__(director)
        game = session.edition.game
        self.session, self.match, self.words = session, session.match, session.words
        self.table: AnyTable = game.table()(session.words, preferences)
        self.right_click_picks = self.table.right_click_picks
        self.follows_hover = self.table.follows_hover
        self.follows_target = self.table.follows_target
        self.animation_speed = self.opponent_speed = 1.0
        self.hurrying = False
        self.hold_ms = 0.0  # until the next frame may be shown; below zero, how long since
        self._beat_ms = 0  # what is left of a response window's fixed time
        self._since_move_ms = 0
        self._shown_for: object = None
        self._shown_to = session.port.viewer
        self._view_at: object = None
        self.pointer: Pointer | None = None
        self._opened = bool(session.match.log)

    def bar_buttons(self) -> list[BarButton]:
        return []

    def advance(self, ms: int) -> None:
        """Let whoever is not at the screen move."""

    def after_showing(self, event: Event) -> None: ...

    def guide(self) -> Steps | None:
        """The move to point at, if any."""
        return None

    @property
    def room(self) -> Box:
        """Where the game lays its board."""
        return self.director.area.cut_top(BAR_HEIGHT + 8)[1].cut_bottom(10)[1].inset(12, 0)

    @property
    def speed(self) -> float:
        return self.animation_speed * (HURRY / 2 if self.hurrying else 1)

    @property
    def settled(self) -> bool:
        """All that has happened has been shown, and seen."""
        return not self.session.port.frames and self.hold_ms <= 0 and self._beat_ms <= 0

    @property
    def live(self) -> bool:
        """The player may act as soon as the last frame is up, while it is still moving."""
        port = self.session.port
        shown = self.match.rules.race or not (port.frames or self._beat_ms > 0)
        return shown and port.viewer in self.session.humans and port.viewer in self.match.waiting()

    def lay_out(self, board: Board) -> None:
        self._shown_for = self._circumstances()
        board.show(Backdrop(), self.director.area)
        self.table.lay_out(board, self.session.view, self.situation())
        self._lay_out_log(board)
        self._lay_out_bar(board)
        steps = self.guide()
        self.pointer = self.point(board, steps) if steps else None

    def situation(self) -> Situation:
        session, hand, port = self.session, self.hand, self.session.port
        return Situation(
            area=self.room,
            players=session.setup.players,
            near=session.seating.near,
            viewer=port.viewer,
            live=self.live,
            waiting=self.match.waiting() if self.match.secret else (),
            draft=port.draft,
            clock=self.match.clock,
            event=session.event,
            held=hand.held.piece if hand.held else None,
            target=hand.target if self.follows_target else None,
            hover=self.hover.piece if self.hover and self.follows_hover else None,
            refusal=self.refusal,
        )

    def point(self, board: Board, steps: Steps) -> Pointer | None:
        if pointer := self.table.point(self.session.view, board, steps):
            return pointer
        gesture = gesture_for(board, self.intent, steps, self.session.port.draft)
        return gesture.pointer if gesture else None

    def arrange(self) -> None:
        if self._opened:
            resumed = not self.board.items
            super().arrange()
            if resumed:
                self.animator.finish()  # a game that is taken up again lies as it was left
        else:
            self._opened = True
            self._cue(lambda board: self.table.opening(self.session.view, board))

    def show(self, board: Board, travel: Travel = ()) -> None:
        super().show(board, travel)
        if self._shown_to != self.session.port.viewer:
            self._shown_to = self.session.port.viewer
            self.animator.finish()  # a card still turning over would show the last viewer's hand

    def intent(self, piece: Piece, target: Zone) -> Move | None:
        return self.table.intent(self.session.view, piece, target)

    def refusal(self, move: Move) -> Refusal | None:
        if isinstance(move, Refusal):
            return move
        port = self.session.port
        if isinstance(move, Redraft):
            # A seat that is ready may still change its mind while the others are not.
            may = self.live or (port.draft and port.viewer in self.session.humans)
            return port.draft_refusal(move.steps) if may else NOT_YOUR_MOVE
        if isinstance(move, tuple):
            return port.refusal(move) if self.live or self.match.outcome else NOT_YOUR_MOVE
        return None

    def perform(self, move: Move, where: Box | None = None) -> bool:
        if super().perform(move, where):
            return True
        if (refusal := self.refusal(move)) and (cue := self.table.refused(refusal)):
            self._cue(lambda board: cue)
        return False

    def reason(self, refusal: Refusal) -> str:
        return self.words.refusal(refusal)

    def carry_out(self, move: Move) -> None:
        if callable(move):
            move()
            self.arrange()
        elif isinstance(move, tuple) and (question := self.table.warning(self.session.view, move)):
            say = self.words.say
            answers = [
                Answer(say("ask.go_back")),
                Answer(say("ask.go_on"), partial(self.send, move)),
            ]
            self.director.push(Dialog(self.director, say("ask.sure"), [question], answers))
        elif not isinstance(move, Refusal):
            self.send(move)

    def send(self, move: Steps | Redraft) -> None:
        port = self.session.port
        if isinstance(move, Redraft):
            self.session.redraft(move.steps)
        else:
            port.submit(move)
        if not port.frames and not self.match.rules.race:
            self.director.sounds.play("place")
        self.hold_ms, self._since_move_ms = 0, 0
        self._play_frames()

    def lifted(self, piece: Piece) -> bool:
        move = self.table.lift(self.session.view, piece)
        return (move == () or self.perform(move, piece.box)) and super().lifted(piece)

    def put_back(self) -> None:
        steps = self.table.put_back(self.session.view)
        if steps and self.session.port.refusal(steps) is None:
            self.send(steps)

    def idle_click(self, point: Point) -> None:
        if not self.live and not self.match.rules.race and self._since_move_ms > _DOUBLE_CLICK_MS:
            self.hurrying = True

    def key(self, name: str) -> None:
        if name == "enter" and not self.live and self.focused is None:
            self.idle_click(self.director.pointer)
        super().key(name)

    def wheel(self, notches: int) -> None:
        over = self.hover.piece if self.hover else None
        if self.live and not self.hand.held:
            move = self.table.wheel(self.session.view, over, notches)
            if move is not None:
                self.perform(move, over.box if over else self.board.cover_box)

    def update(self, ms: int) -> bool:
        before, board = self.match.clock, self.board
        self._since_move_ms += ms
        self._beat_ms = max(self._beat_ms - ms, 0)
        self.hold_ms -= ms * self.animation_speed * (HURRY if self.hurrying else 1)
        self.advance(ms)
        self._play_frames()
        if cue := self.table.ticks(self.session.view, before, self.match.clock):
            self._cue(lambda board: cue)
        self.hurrying &= not self.live
        return super().update(ms) or self.board is not board

    def draw_guides(self, canvas: Canvas) -> None:
        if self.pointer and not self.hand.dragged_to:
            start, end = self.pointer
            canvas.put(Glow(theme.GOLD, 10, hot=True), end or start)
            if end:
                origin, tip = start.centre, end.centre
            else:  # from the side that faces the middle of the table
                way = 1 if start.centre[0] < self.room.centre[0] else -1
                tip = (start.centre[0] + way * (start.w / 2 + 14), start.centre[1])
                origin = (tip[0] + way * 84, tip[1])
            draw_trail(canvas, origin, tip, theme.GOLD)

    def prompt(self) -> Prompt:
        return self.words.prompt(self.session.view)

    def show_live_view(self) -> None:
        session, shown = self.session, self.session.view
        if self._view_at != (self.match.changes, session.port.viewer):
            self._view_at = (self.match.changes, session.port.viewer)
            session.view = session.port.view()
        stale = shown is not session.view and shown != session.view
        if stale or self._shown_for != self._circumstances():
            self.arrange()

    def _circumstances(self) -> object:
        """Whatever may change the board without a frame."""
        port, waiting = self.session.port, self.match.waiting()
        unready = waiting if self.match.secret else bool(waiting)
        return self.live, port.viewer, port.draft, unready, self.match.clock < 0

    def _play_frames(self) -> None:
        session, race = self.session, self.match.rules.race
        while session.port.frames and (race or (self.hold_ms <= 0 and self._beat_ms <= 0)):
            # In a race nothing waits its turn, so one board serves all that has happened.
            frames = [session.next_frame() for _ in range(len(session.port.frames) if race else 1)]
            if isinstance(frames[0].event, WindowOpened):
                self._beat_ms = self.table.beat_ms
            self._cue(*(partial(self.table.cue, *frame) for frame in frames))
            for frame in frames:
                self.after_showing(frame.event)
        # An event's view may be from the middle of an action; at rest the table shows the end.
        if not session.port.frames and self._beat_ms <= 0 and (self.live or self.hold_ms <= 0):
            self.show_live_view()

    def _cue(self, *makers: Callable[[Board], Cue]) -> None:
        board = self.build()
        cues = [make(board) for make in makers]
        self._view_at = None
        self.hold_ms = cues[-1].hold_ms
        self.show(board, tuple(way for cue in cues for way in cue.travel))
        for cue in cues:
            self.animator.play(cue.flourishes)
            self.director.sounds.play(cue.sound)

    def _lay_out_log(self, board: Board) -> None:
        title, log = self.words.say("log.title"), self.session.log

        def open_log() -> None:
            self.director.push(LogPage(self.director, self.words.say, log))

        board.hotkeys["l"] = open_log
        if box := board.log_box:
            # Slipped in at the back, so that a game's own panels can lie over it.
            sheet = Board(self)
            sheet.show(LogFrame(title.upper()), box)
            sheet.show(LogLines(tuple(log[-_LOG_LINES_SHOWN:])), box.inset(12, 8).cut_top(22)[1])
            board.items[1:1] = sheet.items
            board.covered += len(sheet.items)
            if not (board.cover_box and board.cover_box.overlap(box)):
                board.control(Control("log", box, title, open_log, radius=12))

    def _lay_out_bar(self, board: Board) -> None:
        say, edition = self.words.say, self.session.edition
        bar = self.director.area.cut_top(BAR_HEIGHT)[0]
        board.show(Panel(theme.BAR, radius=0), bar)
        menu, rest = bar.inset(12, 8).cut_left(40, 12)
        title, rest = rest.cut_left(140, 12)
        board.button("menu", menu, say("bar.menu"), self.back, icon="menu")
        board.text(
            edition.title.upper(), title, theme.Style("title", 21, edition.game.accent, 0.04)
        )
        for key, icon, press, hotkey, enabled, narrow in reversed(self.bar_buttons()):
            label = say(f"bar.{key}")
            box, rest = rest.cut_right(40 if narrow else max(82, 46 + 7.5 * len(label)), 6)
            board.button(key, box, label, press, icon=icon, hotkey=hotkey, enabled=enabled)
        seat, text, tag = self.prompt()
        yours = (
            seat is not None and seat == self.session.port.viewer and seat in self.session.humans
        )
        if not tag:
            key = "tag.table" if seat is None else "tag.move"
            tag = say(key) if seat is None else self.words.about(seat, key)
        line = PromptLine(tag.upper(), board.prompt or text, yours, board.aside)
        board.show(line, rest.cut_right(10)[1])
