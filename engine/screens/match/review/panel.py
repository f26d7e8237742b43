"""The coach's card, beside the table: one move at a time, and the way to try it again."""

from functools import partial
from typing import Final

from engine.ai.review.race import RaceAppraisal
from engine.ai.review.summary import Appraisal
from engine.catalogue.names import winners_line
from engine.catalogue.words import Prompt
from engine.screens.match.replay.controls import ReplayControls
from engine.screens.match.review.gauges import compose_gauges
from engine.screens.match.review.looks import CardMeter, CoachBanner, Tick
from engine.screens.match.review.slides import ShownMove, Slide, Slides
from engine.table.board import Board
from engine.table.overlay import Overlay
from engine.table.scene import TableScene
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input import keymap
from engine.ui.input.commands import Command
from engine.ui.theme import Style
from engine.ui.tree import Thing
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Panel, Paragraphs

_WIDE: Final = 420
# The units shrink to make room for the card: in the least window 20 of them are 12 pixels.
_TEXT: Final = Style("bold", 24, theme.INK)
_CAPTION: Final = Style("bold", 20, theme.SOFT_INK, 0.04, capitals=True)
_BUTTONS: Final = 22
_GOOD: Final = ("#0F6B66", theme.TEAL)  # for figures, and for bars
_BAD: Final = ("#A8401A", theme.WARNING)


class CoachPanel(Overlay):
    def __init__(self, scene: TableScene, controls: ReplayControls, slides: Slides) -> None:
        self.slide: Slide | None = None
        self._scene, self._controls, self._slides = scene, controls, slides
        self._reading, self._words, self._say = slides.reading, scene.words, scene.words.say
        self._index = 0
        self._opened_for: int | None = None
        controls.stop_at(controls.playback.length, self._reading.seat)

    @property
    def margins(self) -> tuple[float, float]:
        return _WIDE, 0

    def prompt(self, usual: Prompt, board: Board) -> Prompt:
        """While the game stands still, how it ended."""
        outcome, words = self._reading.history.outcome, self._words
        if self._controls.playback.playing or not (outcome and outcome.winners):
            return usual
        return usual._replace(
            text=winners_line(words.phrases, words.names, words.you, outcome.winners)
        )

    def update(self, ms: int) -> bool:
        if self._reading.done and self._opened_for != self._reading.seat:
            self._opened_for, self.slide = self._reading.seat, None
            if self._slides.positions and not self._controls.playback.playing:
                self.show(0)
            self._scene.arrange()
        return False

    def things(self) -> list[Thing]:
        """The card in one piece, for a screen reader to announce."""
        say, slide, box = self._say, self.slide, self._scene.room
        if not self._reading.done:
            return [Thing("note", say("review.wait"), box)]
        if not slide:
            return [Thing("note", say("review.none"), box)] * (not self._slides.positions)
        phrases = self._words.phrases
        moves = phrases.paragraph(
            say(
                "speech.coached_move" if move.chance is None else "speech.coached_chance",
                tag=move.tag,
                move=move.text,
                chance=phrases.percent(move.chance or 0),
            )
            for move in slide.moves
        )
        facts = {"caption": slide.caption, "title": slide.title, "text": slide.text, "moves": moves}
        return [Thing("note", say("speech.coach", **keymap.captions(), **facts), box)]

    def show(self, index: int) -> None:
        self._index = index % len(self._slides.positions)
        self.slide = self._slides.featured(self._index)
        self._controls.stop_at(self.slide.position, self._reading.seat)

    def reword(self) -> None:
        self._words = self._scene.words
        self.slide = self.slide and self._slides.at(self.slide.position)

    def lay_out(self, board: Board) -> None:
        room, area = self._scene.room, self._scene.director.area
        column = Box(
            room.right + 12,
            room.y,
            _WIDE - 12,
            max(area.h, self._scene.least_size[1]) - 10 - room.y,
        )
        card, gauges = column.cut_top(room.h, 10)
        board.show(Panel(theme.CARD, radius=14), card)
        board.group(self._say("review.coach"), card)
        compose_gauges(board, gauges, self._words, self._slides, self._explain_gauges)
        banner, body = card.inset(6).cut_top(112, 18)
        body = body.inset(18, 0).cut_bottom(12)[1]
        if not self._reading.done:
            self._lay_out_progress(board, banner, body)
        elif slide := self._current():
            self._lay_out_banner(board, banner, slide.caption, slide.title)
            self._lay_out_slide(board, body, slide)
        else:
            self._lay_out_banner(board, banner, self._say("review.title"), self._say("review.none"))
            failed = self._reading.appraisal is None or self._unjudged
            key = "review.failed" if failed else "review.none_text"
            board.show(Paragraphs((self._say(key),), _TEXT), body)

    @property
    def _unjudged(self) -> int:
        appraisal = self._reading.appraisal
        return appraisal.unjudged if isinstance(appraisal, Appraisal) else 0

    def _explain_gauges(self) -> None:
        director, say = self._scene.director, self._words.say
        texts = [say(f"review.gauges.{key}") for key in ("accuracy", "luck", "wins")]
        answers = [Answer(say("review.gauges.close"), tone="primary")]
        director.push(Dialog(director, say("review.gauges.title"), texts, answers))

    def _current(self) -> Slide | None:
        """The card follows the replay to any move that the coach has something to say of."""
        at, positions = self._controls.playback.at, self._slides.positions
        if self._opened_for != self._reading.seat:
            self.slide, self._index = None, 0
        if not (self.slide and self.slide.position == at) and (here := self._slides.at(at)):
            self.slide = here
            self._index = positions.index(at) if at in positions else self._index
        return self.slide or (self._slides.featured(0) if positions else None)

    def _lay_out_banner(self, board: Board, banner: Box, caption: str, title: str) -> None:
        board.show(CoachBanner(), banner)
        above, below = banner.inset(12, 18).cut_left(banner.h - 8)[1].cut_top(26, 2)
        board.text(caption, above, Style("bold", 20, theme.CARD))
        board.text(title, below, Style("title", 35, theme.HIGHLIGHT, 0.03, capitals=True))

    def _lay_out_progress(self, board: Board, banner: Box, body: Box) -> None:
        say, share = self._say, self._reading.progress
        self._lay_out_banner(board, banner, say("review.title"), say("review.wait"))
        text, rest = body.cut_top(60, 14)
        label = say("review.progress", done=self._words.phrases.percent(share))
        board.text(label, text, _TEXT, lines=2, top=True)
        board.show(CardMeter(share, theme.TEAL), rest.cut_top(16)[0])

    def _lay_out_slide(self, board: Board, body: Box, slide: Slide) -> None:
        say, appraisal = self._say, self._reading.appraisal
        buttons, body = body.cut_bottom(114, 14)
        self._lay_out_buttons(board, buttons, slide)
        if isinstance(appraisal, RaceAppraisal):
            figures, text = body.cut_bottom(250, 8)
            self._lay_out_time(board, figures, appraisal)
        else:
            basis, body = body.cut_bottom(46, 10)
            note = say("review.missed" if self._unjudged else "review.basis", n=self._unjudged)
            if appraisal and appraisal.stood_in:
                note = say("friends.not_judged", n=appraisal.stood_in)
            board.text(note, basis, Style("regular", 20, theme.SOFT_INK), lines=2)
            figures, text = body.cut_bottom(232, 8)
            heading, rows = figures.cut_top(24, 2)
            board.text(self._reading.chart.title, heading, _CAPTION)
            for move, row in zip(slide.moves, rows.rows(2, 8), strict=True):
                self._lay_out_move(board, row, move)
        board.show(Paragraphs((slide.text,), _TEXT), text)

    def _lay_out_move(self, board: Board, row: Box, move: ShownMove) -> None:
        assert move.chance is not None
        ink, fill = _GOOD if move.good else _BAD
        board.group(move.tag, row)
        figure, rest = row.cut_right(78, 10)
        bar, rest = rest.cut_bottom(20)[1].moved(0, 10).cut_bottom(14, 4)
        tick, words = rest.cut_left(24, 9)
        board.show(Tick(move.good, ink), tick.fit(1))
        board.text(move.text, words.inset(0, -3), Style("black", 21, theme.INK), lines=3)
        board.show(CardMeter(round(move.chance, 2), fill), bar)
        percent = self._words.phrases.percent(move.chance)
        board.text(percent, figure.moved(0, 10), Style("title", 42, ink), "right")

    def _lay_out_time(self, board: Board, box: Box, appraisal: RaceAppraisal) -> None:
        heading, rows = box.cut_top(24, 6)
        board.text(self._say("review.race.time"), heading, _CAPTION)
        spent = appraisal.spent_ms
        for (activity, ms), row in zip(spent.items(), rows.rows(len(spent), 10), strict=True):
            ink, fill = _BAD if activity == "looking" else _GOOD
            figure, rest = row.cut_right(84, 10)
            name, bar = rest.cut_top(26, 3)
            board.text(
                self._say(f"review.race.spent.{activity}"), name, Style("black", 21, theme.INK)
            )
            board.show(
                CardMeter(round(ms / max(sum(spent.values()), 1), 2), fill), bar.cut_top(12)[0]
            )
            board.text(self._slides.seconds(ms), figure, Style("title", 28, ink), "right")

    def _lay_out_buttons(self, board: Board, box: Box, slide: Slide) -> None:
        say, controls, seat = self._say, self._controls, self._reading.seat
        first, second = box.rows(2, 8)
        again = partial(controls.practise, slide.position, seat)
        board.button(
            "again",
            first,
            say("review.again"),
            again,
            icon="undo",
            tone="primary",
            hotkey=Command.TRY_AGAIN,
            show_key=True,
            size=_BUTTONS,
        )
        several = len(self._slides.positions) > 1
        back, on = second.cut_left(second.h, 8)
        previous = partial(self.show, self._index - 1)
        board.button(
            "previous",
            back,
            say("review.previous"),
            previous,
            icon="chevron-left",
            hotkey=Command.PREVIOUS_FINDING,
            enabled=several,
        )
        if controls.playback.at == slide.position:
            label, press = say("review.next"), partial(self.show, self._index + 1)
        else:
            label, press = say("review.show"), partial(controls.stop_at, slide.position, seat)
        board.button(
            "next",
            on,
            label,
            press,
            icon="chevron",
            hotkey=Command.NEXT_FINDING,
            show_key=True,
            size=_BUTTONS,
        )
