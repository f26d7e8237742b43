"""A lesson on the real table: a note that says what to do, and an arrow that shows it."""

from dataclasses import replace
from functools import partial
from typing import Final

from engine.catalogue.game import Game
from engine.catalogue.lesson import Lesson, has_lesson, load_lesson
from engine.catalogue.library import Library
from engine.catalogue.words import Prompt
from engine.content.errors import ContentError
from engine.core.rules import Steps
from engine.host import local
from engine.host.messages import StepBy, Teaching
from engine.screens.match.play import play_on
from engine.screens.menus.rulebook import RuleBookScreen
from engine.screens.shell import Shell
from engine.table.board import Board
from engine.table.notes import NoteCard, NotePlace
from engine.table.overlay import BarButton, Overlay
from engine.table.pacer import Speeds
from engine.table.scene import TableScene
from engine.table.table import Cue
from engine.text.phrases import LESSON
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.tree import Thing
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Glow
from engine.ui.widgets.sheet import Sheet, Shown

_FOOT: Final = 38
_OPPONENT_SPEED: Final = 0.6


def open_lesson(shell: Shell, game: Game, then: Answer | None = None) -> None:
    """A mod's lesson that cannot be played, as after the cards were tuned, gives way to ours.

    `then` is offered at its end, in place of the way back.
    """
    for library in (shell.library, Library([game], translator=shell.library.translator)):
        try:
            if has_lesson(library, game):
                shell.director.push(lesson_table(shell, load_lesson(library, game), then))
            return
        except ContentError as fault:
            shell.director.notify(shell.say("lobby.left_out", fault=library.phrases.fault(fault)))


def lesson_table(shell: Shell, lesson: Lesson, then: Answer | None = None) -> TableScene:
    def speeds() -> Speeds:
        return Speeds(shell.speeds().animation, _OPPONENT_SPEED)

    scene = TableScene(shell.director, local.learn(lesson), {}, speeds)
    scene.default = "next"
    scene.overlays.append(LessonNote(shell, scene, then))
    return scene


class LessonNote(Overlay):
    def __init__(self, shell: Shell, scene: TableScene, then: Answer | None = None) -> None:
        self._then = then
        self._shell, self._scene, self._client = shell, scene, scene.client
        self._place, self._shown = NotePlace(), 0
        self._play: list[Box] = []  # where cards have gone in this step
        self._sheet = Sheet()
        self._below_notice = False  # for the rest of the step, so that it moves only once

    @property
    def step(self) -> Teaching:
        assert self._client.teaching is not None
        return self._client.teaching

    @property
    def _awaits_next(self) -> bool:
        return self.step.awaits_next and not self._client.frames

    def prompt(self, usual: Prompt, board: Board) -> Prompt:
        """The game's own prompt would ask for a move that the lesson refuses."""
        status, say = self._client.status, self._client.words.say
        if status.outcome or not self._awaits_next:
            return usual
        return Prompt(status.viewer, say("lesson.read"), say("lesson.note"))

    def guide(self) -> Steps | None:
        return self.step.guide if self._scene.live else None

    def buttons(self) -> list[BarButton]:
        client = self._client
        rules = partial(RuleBookScreen.open, self._shell, client.edition)
        undo = BarButton("undo", "undo", client.undo, Command.UNDO, client.status.may_undo)
        return [
            *([] if client.rules.race else [undo]),
            BarButton("leave", "cross", self.back),
            BarButton("rules", "rules", rules, Command.RULES),
        ]

    def back(self) -> None:
        say, director = self._client.words.say, self._shell.director
        answers = [Answer(say("pause.play_on")), Answer(say("bar.leave"), director.pop)]
        director.push(Dialog(director, say("lesson.leave"), [say("lesson.leave_text")], answers))

    def go_on(self) -> None:
        client, last = self._client, self.step.number + 1 == self.step.count
        client.send(StepBy(1))
        if not last:
            return
        say, director, save = client.words.say, self._shell.director, local.save_of(client)
        game = client.edition.game.id
        self._shell.career.ledger.logbook.change(lambda logbook: logbook.having_learned(game))
        answers = [self._then or Answer(say("lesson.to_setup"), director.pop, "primary")]
        if not client.status.outcome:
            practice = replace(save.heading, setup=replace(save.setup, practice=True))
            finish = partial(play_on, self._shell, replace(save, heading=practice))
            answers.append(Answer(say("lesson.play_on"), finish))
        director.sounds.play("win")
        dialog = Dialog(director, say("lesson.done"), [say("lesson.done_text")], answers)
        dialog.default = ("answer", 0)
        director.push(dialog)

    def go_back(self) -> None:
        self._client.send(StepBy(-1))
        self._scene.follow()

    def update(self, ms: int) -> bool:
        """A notice that comes up must not hide the note."""
        if changed := bool(self._shell.director.notices) and not self._below_notice:
            self._scene.arrange()
        return changed

    def cued(self, cue: Cue) -> None:
        board = self._scene.board
        self._play += filter(None, (board.box_of(end) for _, end in cue.travel))

    def lay_out(self, board: Board) -> None:
        step, say, sheet = self.step, self._client.words.say, Sheet()
        text = self._client.words.phrases.translate(LESSON, step.say)
        note = NoteCard(text, theme.CARD, _FOOT)
        box = self._find_place(note, board)
        sheet.group(say("lesson.note"), box, text, "note")
        sheet.show(note, box)
        foot = box.inset(12, 10).cut_bottom(32)[0]
        back, foot = foot.cut_left(38, 8)
        button, count = foot.cut_right(122, 6)
        progress = say("lesson.step", step=step.number + 1, n=step.count)
        sheet.text(progress, count, theme.SMALL.ink(theme.SOFT_INK), lines=2)
        if step.number:
            label, key = say("back"), Command.PAGE_UP
            sheet.button("earlier", back, label, self.go_back, icon="chevron-left", hotkey=key)
        if self._awaits_next:
            label, key = say("lesson.next"), Command.CONFIRM
            sheet.button(
                "next", button, label, self.go_on, tone="primary", hotkey=key, show_key=True
            )
        board.controls += sheet.controls
        self._sheet = sheet

    def things(self) -> list[Thing]:
        """Its buttons are the board's."""
        return [
            Thing("note", thing.label, thing.box, thing.value) for thing in self._sheet.things()
        ]

    def draw(self, canvas: Canvas) -> None:
        for box in self._spots(self._scene.board):
            canvas.put(Glow(theme.GOLD, 10), box)
        for item in self._sheet.items:
            if isinstance(item, Shown):
                canvas.put(*item)

    def _spots(self, board: Board) -> list[Box]:
        return [box for name in self.step.spot if (box := board.box_of(name))]

    def _find_place(self, note: NoteCard, board: Board) -> Box:
        scene = self._scene
        if self._shown != self.step.number:
            self._shown, self._play, self._below_notice = self.step.number, [], False
        wanted = [*self._spots(board), *filter(None, (*(scene.pointer or ()), board.cover_box))]
        wanted += board.explanations + self._play
        room, director = scene.room, scene.director
        self._below_notice |= bool(director.notices)
        if self._below_notice:
            room = room.cut_top(director.notice_box.bottom - room.y, 4)[1]
        return self._place.find(note, board.things, wanted, room, director.text_scale)
