"""A question or a message over another scene."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from engine.text.line_breaks import breadth
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.scenes import Director
from engine.ui.widgets.looks import Panel, Paragraphs, Shadow, Tone
from engine.ui.widgets.page import Page
from engine.ui.widgets.sheet import Sheet


class Answer(NamedTuple):
    label: str
    then: Callable[[], object] = lambda: None
    tone: Tone = "plain"


def card_panel(sheet: Sheet, box: Box) -> Box:
    """The raised panel that dialogs stand on. Gives the room inside it."""
    sheet.show(Shadow(18, 14), box.moved(0, 6))
    sheet.show(Panel(theme.PANEL, theme.LINE, 18), box)
    return box.inset(28, 24)


class Dialog(Page):
    """Enter gives the last answer, unless it is a danger. Esc gives the first, the harmless one."""

    covers = False

    def __init__(
        self, director: Director, title: str, texts: Sequence[str], answers: Sequence[Answer]
    ) -> None:
        super().__init__(director)
        self.title, self.texts, self.answers = title, tuple(texts), answers
        self.default = ("answer", 0 if answers[-1].tone == "danger" else len(answers) - 1)
        self.interrupts = len(answers) > 1

    def compose(self, sheet: Sheet) -> None:
        height = min(560, 166 + sum(40 + breadth(text) // 64 * 24 for text in self.texts))
        room = card_panel(sheet, Box.around(self.director.area.centre, 620, height))
        title, room = room.cut_top(40, 14)
        buttons, room = room.cut_bottom(46, 14)
        sheet.heading(self.title, title, theme.TITLE.sized(30))
        sheet.show(Paragraphs(self.texts, theme.BODY.sized(17)), room)
        unmarked = self.interrupts and all(answer.tone != "primary" for answer in self.answers)
        for index, box in enumerate(buttons.columns(len(self.answers), 12, 276)):
            answer = self.answers[index]
            key, press = ("answer", index), partial(self._give, answer)
            tone: Tone = "primary" if unmarked and key == self.default else answer.tone
            sheet.button(key, box, answer.label, press, tone=tone)

    def back(self) -> None:
        self._give(self.answers[0])

    def _give(self, answer: Answer) -> None:
        self.director.pop()
        answer.then()
