"""A lesson: the real table with a stacked deal, where only the scripted move is taken."""

from dataclasses import replace
from functools import partial
from itertools import accumulate, product, takewhile
from typing import Final

from engine.catalogue.game import Game
from engine.catalogue.lesson import PUPIL, Lesson, Scripted, Step, load_lesson, pass_unless_cue
from engine.content.errors import ContentError
from engine.core.rules import Refusal, Steps
from engine.screens.match.play import play_on
from engine.screens.menus.rulebook import RuleBookScreen
from engine.screens.shell import Shell
from engine.table.board import Board, Move, Redraft
from engine.table.scene import BarButton, TableScene
from engine.table.session import Session
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Glow, Panel, Paragraphs, Shadow
from engine.ui.widgets.sheet import Sheet, Shown

NOT_THE_LESSON: Final = Refusal("not_the_lesson")
_NOTE_WIDTH: Final = 400
_SLOWER: Final = 1.6  # than the opponents' usual pace


def open_lesson(shell: Shell, game: Game) -> None:
    try:
        shell.director.push(LessonScene(shell, load_lesson(shell.library, game)))
    except ContentError as fault:
        shell.director.notify(shell.say("lobby.left_out", fault=fault))


class LessonScene(TableScene):
    default = "next"

    def __init__(self, shell: Shell, lesson: Lesson) -> None:
        session = Session(lesson.edition, lesson.setup, lesson.deal(), shell.thinker)
        super().__init__(shell.director, session, {})
        self.shell, self.lesson = shell, lesson
        self.animation_speed = shell.settings.animation_speed / 100
        self.number = 0  # of the step being shown
        self._script = [cue for step in lesson.steps for cue in step.play]
        self._ends = list(accumulate(len(step.play) for step in lesson.steps))
        self._strays: set[int] = set()  # log entries of cards lifted and put back
        self._note: tuple[object, Box] | None = None
        self._note_sheet = Sheet()
        self._shown: object = None

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number]

    @property
    def pending(self) -> list[Scripted]:
        """What is still to be played in this step. A draft counts only while it is on script."""
        given = {seat: self._given(seat) for seat in range(len(self.lesson.setup.players))}
        script = self._script[: self._ends[self.number]]
        for index, (seat, action) in enumerate(script):
            if given[seat][:1] != [action]:
                return script[index:]
            del given[seat][0]
        return []

    @property
    def may_go_on(self) -> bool:
        return not self.pending and not self.session.port.frames

    def guide(self) -> Steps | None:
        mine = takewhile(lambda cue: cue.seat == PUPIL, self.pending)
        return tuple(cue.action for cue in mine) if self.live else None

    def bar_buttons(self) -> list[BarButton]:
        rules = partial(RuleBookScreen.open, self.shell, self.lesson.edition)
        undo = BarButton("undo", "undo", self.session.undo, "ctrl+z", bool(self.session.port.draft))
        return [
            *([] if self.match.rules.race else [undo]),
            BarButton("leave", "cross", self.back),
            BarButton("rules", "rules", rules, "f1"),
        ]

    def back(self) -> None:
        say = self.words.say
        answers = [Answer(say("pause.play_on")), Answer(say("bar.leave"), self.director.pop)]
        self.director.push(
            Dialog(self.director, say("lesson.leave"), [say("lesson.leave_text")], answers)
        )

    def refusal(self, move: Move) -> Refusal | None:
        """The rules speak first, so that a wrong try teaches too."""
        if refusal := super().refusal(move):
            return refusal
        if callable(move) or isinstance(move, Refusal):
            return None
        steps = move.steps if isinstance(move, Redraft) else move
        wanted = [
            cue.action for cue in self._script[: self._ends[self.number]] if cue.seat == PUPIL
        ]
        given = self._given(PUPIL)
        if isinstance(move, Redraft):
            # A draft may pass through other shapes on its way, as when cargo is counted up.
            partial_ = self.match.rules.partial
            if any(map(partial_, self.guide() or ())) and all(map(partial_, steps)):
                return None
            given = given[: len(given) - len(self.session.port.draft)]
        tried = [*given, *steps]
        return None if self.guide() and tried == wanted[: len(tried)] else NOT_THE_LESSON

    def carry_out(self, move: Move) -> None:
        if isinstance(move, tuple):
            self.send(move)  # with no "Are you sure?": the lesson asked for it
        else:
            super().carry_out(move)

    def put_back(self) -> None:
        before = len(self.match.log)
        lift = max(
            (at for at, entry in enumerate(self.match.log) if entry.seat == PUPIL), default=0
        )
        super().put_back()
        if len(self.match.log) > before:
            self._strays |= {lift, before}

    def advance(self, ms: int) -> None:
        self.match.clock += ms
        pending = self.pending
        if pending and self.settled and not pass_unless_cue(self.match, pending[0]):
            seat, action = pending[0]
            pace = 0 if self.match.secret or seat in self.match.drafts else self.table.pace_ms
            if seat != PUPIL and self.hold_ms <= -pace * _SLOWER:
                self.match.submit(seat, (action,))
        elif self.may_go_on and self.settled and self._moves_on_by_itself():
            self.go_on()
        if self._shown != (self.number, len(self.pending), self.may_go_on):
            self.arrange()

    def go_on(self) -> None:
        if self.number + 1 < len(self.lesson.steps):
            self._drop_strays()
            self.number += 1
            return
        say, save = self.words.say, self.session.save()
        answers = [Answer(say("lesson.to_setup"), self.director.pop, "primary")]
        if not self.match.outcome:
            practice = replace(save.heading, setup=replace(save.setup, practice=True))
            finish = partial(play_on, self.shell, replace(save, heading=practice))
            answers.append(Answer(say("lesson.play_on"), finish))
        self.director.sounds.play("win")
        dialog = Dialog(self.director, say("lesson.done"), [say("lesson.done_text")], answers)
        dialog.default = ("answer", 0)
        self.director.push(dialog)

    def lay_out(self, board: Board) -> None:
        super().lay_out(board)
        self._shown = (self.number, len(self.pending), self.may_go_on)
        say, sheet, box = self.words.say, Sheet(), self._place_note(board)
        sheet.show(Shadow(14, 12), box.moved(0, 5))
        sheet.show(Panel(theme.CARD, theme.GOLD, 14, 3), box)
        foot, text = box.inset(18, 14).cut_bottom(34, 4)
        sheet.show(Paragraphs((self.step.say,), theme.Style("regular", 17, theme.INK)), text)
        button, count = foot.cut_right(150, 8)
        progress = say("lesson.step", step=self.number + 1, n=len(self.lesson.steps))
        sheet.text(progress.upper(), count, theme.CAPTION.ink(theme.SOFT_INK))
        if self.may_go_on and not self._moves_on_by_itself():
            label = say("lesson.next")
            sheet.button(
                "next", button, label, self.go_on, tone="primary", hotkey="enter", show_key=True
            )
            board.controls += sheet.controls
        self._note_sheet = sheet

    def draw_guides(self, canvas: Canvas) -> None:
        for box in self._spots(self.board):
            canvas.put(Glow(theme.GOLD, 10), box)
        for item in self._note_sheet.items:
            if isinstance(item, Shown):
                canvas.put(*item)
        super().draw_guides(canvas)

    def _drop_strays(self) -> None:
        """Whatever was drafted beyond the script would stand in the next step's way."""
        draft, script = self.session.port.draft, self._script[: self._ends[self.number]]
        extra = len(self._given(PUPIL)) - sum(cue.seat == PUPIL for cue in script)
        if draft and extra > 0:
            self.session.port.revise(draft[:-extra])

    def _moves_on_by_itself(self) -> bool:
        last = self.number + 1 == len(self.lesson.steps)
        return not last and any(cue.seat == PUPIL for cue in self.step.play)

    def _given(self, seat: int) -> list[object]:
        match = self.match
        logged = enumerate(zip(match.log, match.marks, strict=True))
        actions = (
            entry.action
            for index, (entry, mark) in logged
            if entry.seat == seat and not mark.passed and index not in self._strays
        )
        return [*actions, *match.drafts.get(seat, ())]

    def _spots(self, board: Board) -> list[Box]:
        return [box for name in self.step.spot if (box := board.box_of(name))]

    def _place_note(self, board: Board) -> Box:
        """Where it hides least. It moves only for a new step, or if it is in the way."""
        needed = [*self._spots(board), *filter(None, (*(self.pointer or ()), board.cover_box))]
        key = (self.number, self.room)
        if self._note and self._note[0] == key and not any(map(self._note[1].overlap, needed)):
            return self._note[1]
        scale = self.shell.settings.text_size / 100
        lines = len(self.step.say) * scale // 43 + 1
        size, room = Box(0, 0, _NOTE_WIDTH, 72 + 22 * scale * lines), self.room
        shown = [piece.box for piece in board.pieces.values()]
        shown += [control.box for control in board.controls if control.key != "log"]
        shown += [zone.box for zone in board.zones if zone.box.w * zone.box.h < room.w * room.h / 9]
        was = self._note[1] if self._note else size.moved(room.right, room.bottom).kept_in(room)

        def cost(box: Box) -> float:
            hidden = 60 * sum(box.overlap(b.inset(-10)) for b in needed) + sum(
                map(box.overlap, shown)
            )
            return hidden + 8 * (abs(box.x - was.x) + abs(box.y - was.y))

        places = (
            size.moved(room.x + (room.w - size.w) * x / 14, room.y + (room.h - size.h) * y / 9)
            for x, y in product(range(15), range(10))
        )
        self._note = key, min(places, key=cost)
        return self._note[1]
