"""A lesson on the real table: a note that says what to do, and an arrow that shows it."""

from dataclasses import replace
from functools import partial
from itertools import product
from typing import Final

from engine.catalogue.game import Game
from engine.catalogue.lesson import Lesson, load_lesson
from engine.content.errors import ContentError
from engine.core.rules import Steps
from engine.host import local
from engine.host.messages import StepBy, Teaching
from engine.screens.match.play import play_on
from engine.screens.menus.rulebook import RuleBookScreen
from engine.screens.shell import Shell
from engine.table.board import Board
from engine.table.overlay import BarButton, Overlay
from engine.table.pacer import Speeds
from engine.table.scene import TableScene
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Glow, Panel, Paragraphs, Shadow
from engine.ui.widgets.sheet import Sheet, Shown

_NOTE_WIDTH: Final = 400
_OPPONENT_SPEED: Final = 0.6


def open_lesson(shell: Shell, game: Game) -> None:
    try:
        shell.director.push(lesson_table(shell, load_lesson(shell.library, game)))
    except ContentError as fault:
        shell.director.notify(shell.say("lobby.left_out", fault=fault))


def lesson_table(shell: Shell, lesson: Lesson) -> TableScene:
    def speeds() -> Speeds:
        return Speeds(shell.speeds().animation, _OPPONENT_SPEED)

    scene = TableScene(shell.director, local.learn(lesson), {}, speeds)
    scene.default = "next"
    scene.overlays.append(LessonNote(shell, scene))
    return scene


class LessonNote(Overlay):
    def __init__(self, shell: Shell, scene: TableScene) -> None:
        self._shell, self._scene, self._client = shell, scene, scene.client
        self._note: tuple[object, Box] | None = None
        self._sheet = Sheet()

    @property
    def step(self) -> Teaching:
        assert self._client.teaching is not None
        return self._client.teaching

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
        answers = [Answer(say("lesson.to_setup"), director.pop, "primary")]
        if not client.status.outcome:
            practice = replace(save.heading, setup=replace(save.setup, practice=True))
            finish = partial(play_on, self._shell, replace(save, heading=practice))
            answers.append(Answer(say("lesson.play_on"), finish))
        director.sounds.play("win")
        dialog = Dialog(director, say("lesson.done"), [say("lesson.done_text")], answers)
        dialog.default = ("answer", 0)
        director.push(dialog)

    def lay_out(self, board: Board) -> None:
        step, say, sheet, box = self.step, self._client.words.say, Sheet(), self._place_note(board)
        sheet.show(Shadow(14, 12), box.moved(0, 5))
        sheet.show(Panel(theme.CARD, theme.GOLD, 14, 3), box)
        foot, text = box.inset(18, 14).cut_bottom(34, 4)
        sheet.show(Paragraphs((step.say,), theme.Style("regular", 17, theme.INK)), text)
        button, count = foot.cut_right(150, 8)
        progress = say("lesson.step", step=step.number + 1, n=step.count)
        sheet.text(progress, count, theme.CAPTION.ink(theme.SOFT_INK))
        if step.awaits_next and not self._client.frames:
            label = say("lesson.next")
            sheet.button(
                "next",
                button,
                label,
                self.go_on,
                tone="primary",
                hotkey=Command.CONFIRM,
                show_key=True,
            )
            board.controls += sheet.controls
        self._sheet = sheet

    def draw(self, canvas: Canvas) -> None:
        for box in self._spots(self._scene.board):
            canvas.put(Glow(theme.GOLD, 10), box)
        for item in self._sheet.items:
            if isinstance(item, Shown):
                canvas.put(*item)

    def _spots(self, board: Board) -> list[Box]:
        return [box for name in self.step.spot if (box := board.box_of(name))]

    def _place_note(self, board: Board) -> Box:
        """Where it hides least. It moves only for a new step, or if it is in the way."""
        needed = [
            *self._spots(board),
            *filter(None, (*(self._scene.pointer or ()), board.cover_box)),
        ]
        key = (self.step.number, self._scene.room)
        if self._note and self._note[0] == key and not any(map(self._note[1].overlap, needed)):
            return self._note[1]
        scale = self._shell.settings.text_size / 100
        lines = len(self.step.say) * scale // 43 + 1
        size, room = Box(0, 0, _NOTE_WIDTH, 72 + 22 * scale * lines), self._scene.room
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
