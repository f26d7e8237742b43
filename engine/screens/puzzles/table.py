"""A puzzle on the real table, with the coach's card beneath it."""

from collections.abc import Callable
from functools import partial
from typing import Final

from engine.career.puzzles.attempt import Attempt, Stage
from engine.career.puzzles.position import PuzzlePosition
from engine.catalogue.words import Prompt
from engine.screens.match.review.arrows import MoveMarks
from engine.screens.match.review.looks import CardMeter, CoachBanner, Tick
from engine.screens.match.review.slides import ShownMove
from engine.screens.menus.rulebook import RuleBookScreen
from engine.screens.puzzles import wording
from engine.screens.puzzles.looks import IconRow, goal_marks
from engine.screens.puzzles.shelves import OWN, PuzzleListing, Shelves
from engine.screens.shell import Shell
from engine.table.board import Board
from engine.table.overlay import BarButton, Overlay
from engine.table.scene import TableScene
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.theme import Style
from engine.ui.widgets.looks import Panel

_HIGH: Final = 138
_ADMIRED_MS: Final = 900  # before the table goes back to the position that the reason speaks of
_BANNERS: Final = {"open": "#17877F", "wrong": "#A8401A", "solved": "#17754A", "shown": "#5B37A5"}
_INKS: Final = {True: ("#0F6B66", theme.TEAL), False: ("#A8401A", theme.WARNING)}

_Way = tuple[str, Callable[[], object], Command]  # a button: its icon, its deed and its key


def puzzle_table(
    shell: Shell, shelves: Shelves, entry: PuzzleListing, position: PuzzlePosition
) -> TableScene:
    attempt = Attempt(position, partial(shelves.note, entry))
    scene = TableScene(shell.director, attempt.client, {}, shell.speeds)
    scene.helps = False
    card = PuzzleCard(shell, scene, shelves, entry, attempt)
    scene.overlays += [card, MoveMarks(scene, card.marked)]
    return scene


class PuzzleCard(Overlay):
    def __init__(
        self,
        shell: Shell,
        scene: TableScene,
        shelves: Shelves,
        entry: PuzzleListing,
        attempt: Attempt,
    ) -> None:
        self.attempt, self.entry = attempt, entry
        self.stage: Stage = "open"  # it follows the attempt's, once the move has been seen
        self.note = wording.task(attempt.position)
        self._shell, self._scene, self._shelves, self._say = shell, scene, shelves, scene.words.say

    @property
    def margins(self) -> tuple[float, float]:
        return 0, _HIGH

    def marked(self) -> tuple[ShownMove, ...]:
        return self.note.moves if self.attempt.at_start else ()

    def prompt(self, usual: Prompt, board: Board) -> Prompt:
        if self.attempt.position.dig:
            board.aside = ""  # in place of the clock
        board.may_hurry = False
        if not self.note.prompt:
            return usual
        return Prompt(self.attempt.position.seat, self.note.prompt, self._say("puzzle.tag"))

    def buttons(self) -> list[BarButton]:
        client = self._scene.client
        undo = BarButton("undo", "undo", client.undo, Command.UNDO, client.status.may_undo)
        rules = partial(RuleBookScreen.open, self._shell, client.edition)
        return [
            *([] if client.rules.race else [undo]),
            BarButton("puzzles", "jigsaw", self.back),
            BarButton("rules", "rules", rules, Command.RULES),
        ]

    def back(self) -> None:
        self._shell.director.pop()

    def update(self, ms: int) -> bool:
        scene, attempt = self._scene, self.attempt
        if not scene.settled:
            return False
        if self.stage != attempt.stage:
            self._shell.director.sounds.play("win" if attempt.stage == "solved" else "loss")
            self._catch_up()
        elif self.note.moves and not attempt.at_start and scene.pacer.hold_ms < -_ADMIRED_MS:
            self._act(attempt.look_back)
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        for look, box in goal_marks(self.attempt.position, self._scene.board):
            canvas.put(look, box)

    def lay_out(self, board: Board) -> None:
        room, note, say = self._scene.room, self.note, self._say
        card = Box(room.x, room.bottom + 10, room.w, _HIGH - 10)
        board.show(Panel(theme.CARD, radius=14), card)
        board.group(say("review.coach"), card, note.text, "note")
        banner, body = card.inset(6).cut_left(card.w * 0.235, 16)
        buttons, body = body.inset(0, 4).cut_right(card.w * 0.18, 22)
        self._lay_out_banner(board, banner)
        self._lay_out_buttons(board, buttons.moved(-4, 0))
        if note.moves:
            moves, body = body.cut_right(body.w * 0.47, 18)
            for move, row in zip(note.moves, moves.rows(2, 6), strict=True):
                self._lay_out_move(board, row, move)
        elif dig := self.attempt.position.dig:
            count, body = body.cut_right(230, 14)
            row, label = count.inset(0, 18).cut_top(38, 6)
            made, allowed = self.attempt.moves_made, len(dig.line)
            board.show(IconRow("cards", made, allowed, _INKS[True][0]), row)
            text = say("puzzle.task.moves_made", made=made, n=allowed)
            board.text(text, label, Style("black", 17, theme.SOFT_INK), "centre")
        style = Style("bold", 18 if note.moves else 22, theme.INK)
        board.text(note.text, body, style, lines=6 if note.moves else 4)

    def _lay_out_banner(self, board: Board, banner: Box) -> None:
        say, entry = self._say, self.entry
        board.show(CoachBanner(_BANNERS[self.stage], 0.66), banner)
        caption, title = banner.inset(10, 14).cut_left(banner.h * 0.8)[1].cut_top(24, 2)
        name = self._shelves.name(entry)
        if entry.shelf != OWN:
            name = say("puzzle.caption", shelf=say(f"puzzle.shelf.{entry.shelf}"), name=name)
        board.text(name, caption, Style("bold", 16, theme.CARD, 0.04, capitals=True))
        style = Style("title", 29, theme.HIGHLIGHT, 0.03, capitals=True)
        board.text(self.note.title, title, style, lines=2)

    def _lay_out_move(self, board: Board, row: Box, move: ShownMove) -> None:
        assert move.chance is not None
        ink, fill = _INKS[move.good]
        board.group(move.tag, row)
        figure, rest = row.cut_right(56, 8)
        bar, rest = rest.cut_bottom(8, 2)
        tick, words = rest.cut_left(22, 7)
        board.show(Tick(move.good, ink), tick.fit(1))
        board.text(move.text, words, Style("black", 17, theme.INK), lines=2)
        board.show(CardMeter(round(move.chance, 2), fill), bar)
        percent = self._scene.words.phrases.percent(move.chance)
        board.text(percent, figure, Style("title", 30, ink), "right")

    def _lay_out_buttons(self, board: Board, box: Box) -> None:
        attempt, race = self.attempt, bool(self.attempt.position.dig)
        retry: _Way = "undo", partial(self._act, attempt.retry), Command.TRY_AGAIN
        reveal: _Way = "hint", partial(self._act, attempt.reveal), Command.HINT
        onward: _Way = "chevron", self._go_on, Command.NEXT_FINDING
        last = "next" if self._shelves.after(self.entry) else "last"
        stages: dict[Stage, dict[str, _Way]] = {
            "open": {"reveal": reveal} | ({"restart": retry} if race else {"skip": onward}),
            "wrong": {"retry": retry, "reveal": reveal},
            "solved": {last: onward, "retry": retry},
            "shown": {last: onward, "retry": retry},
        }
        ways = stages[self.stage]
        usual = None if self.stage == "open" else next(iter(ways))
        for (key, (icon, press, hotkey)), row in zip(ways.items(), box.rows(2, 8), strict=True):
            board.button(
                key,
                row,
                self._say(f"puzzle.{key}"),
                press,
                icon=icon,
                tone="primary" if key == usual else "plain",
                hotkey=hotkey,
                show_key=True,
            )
            board.controls[-1].hotkeys += (Command.CONFIRM,) * (key == usual)

    def _act(self, change: Callable[[], None]) -> None:
        scene = self._scene
        scene.hand.let_go()
        change()
        scene.client.advance(0)
        scene.follow()
        self._catch_up()

    def _catch_up(self) -> None:
        attempt = self.attempt
        self.stage, self._scene.focus_key = attempt.stage, None
        is_open = self.stage == "open"
        self.note = wording.task(attempt.position) if is_open else wording.verdict(attempt)
        if self.stage == "solved" and self._shelves.given_away(self.entry):
            title, prompt = (self._say(f"puzzle.given_away.{part}") for part in ("title", "prompt"))
            self.note = self.note._replace(title=title, prompt=prompt)
        self._scene.arrange()

    def _go_on(self) -> None:
        shelves = self._shelves
        while entry := shelves.after(self.entry):
            if position := shelves.position(entry):
                self._shell.director.replace(puzzle_table(self._shell, shelves, entry, position))
                return
        self.back()
