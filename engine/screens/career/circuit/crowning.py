"""The ending: the player is crowned, and each rival has a last word."""

from typing import Final

from engine.career.voyage import Voyage
from engine.catalogue.names import kind_name
from engine.screens.career.looks import MedalCounts
from engine.screens.career.top_bar import portrait_of
from engine.screens.career.wording import profile_name
from engine.screens.match.results.podium import CONFETTI, Confetti, Crown
from engine.screens.scenery import Portrait, Sky, card_stock
from engine.screens.shell import Screen, Shell
from engine.table.animation.flourishes import Burst
from engine.table.speech import SpeechBubble
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import ease_out
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Backdrop, Panel
from engine.ui.widgets.sheet import Sheet

_INKS: Final = ("#2E1B5E", "#5E2477", "#9C2F6E", "#E0603F", "#FBA93C", "#FFE08A")
_WORD_MS: Final = 1500  # for each rival
_CROWN_MS: Final = 1100
_CONFETTI_MS: Final = 2200


class Crowning(Screen):
    """Its button first skips to the end, and then leaves."""

    default = "go_on"

    def __init__(self, shell: Shell, voyage: Voyage) -> None:
        super().__init__(shell)
        self._voyage = voyage
        ports = reversed(voyage.circuit.ports.values())
        self._rivals = list(dict.fromkeys(port.rival for port in ports))[::-1]
        self._crowned_at = _WORD_MS * len(self._rivals) + _CROWN_MS
        self._end = self._crowned_at + _CONFETTI_MS
        self._ms = self._end if self.director.reduced_motion else 0
        self._head = self._champion = Box(0, 0, 0, 0)
        self.director.sounds.play("triumph" if self._ms else "suspense")

    @property
    def _spoken(self) -> int:
        return min(self._ms // _WORD_MS + 1, len(self._rivals))

    def compose(self, sheet: Sheet) -> None:
        area, say, crowned = self.director.area, self.say, self._ms >= self._crowned_at
        sheet.show(Backdrop(), area)
        window = card_stock(
            sheet, Box.around(area.centre, min(area.w - 40, 1400), min(area.h - 32, 800))
        )
        sheet.show(Sky(_INKS, 0.56, 0.87, "skylines/clouds"), window)
        if crowned:
            sheet.show(Confetti(), window.cut_top(window.h * 0.8)[0])
        foot, room = window.cut_bottom(window.h * 0.13)
        title, room = room.inset(20, 16).cut_top(74, 8)
        style = Style("title", 60, theme.HIGHLIGHT, 0.03, capitals=True)
        sheet.heading(say("voyage.ending.title"), title, style, "centre")
        left, room = room.cut_left(room.w * 0.33)
        right, middle = room.cut_right(left.w)
        places = [*left.rows(4, 14)[::-1], *right.rows(4, 14)[::-1]]
        for rival, place in zip(self._rivals[: self._spoken], places, strict=False):
            self._compose_farewell(sheet, place, rival, on_the_left=place.x < middle.x)
        self._head = Box.around(middle.at(0.5, 0.52), min(middle.w * 0.66, 250))
        sheet.show(Portrait(portrait_of(self.shell.career.profile, glad=crowned)), self._head)
        counts = self._voyage.count()
        purse = Box.around(self._head.at(0.5, 1), 250, 48).moved(0, 44)
        sheet.show(Panel(theme.BAR, radius=24), purse)
        sheet.show(MedalCounts.of(self.shell.library.phrases, counts), purse.inset(18, 7))
        self._compose_foot(sheet, foot.inset(24, 0))

    def update(self, ms: int) -> bool:
        before, stage = self._ms, (self._spoken, self._ms >= self._crowned_at)
        self._ms = min(before + ms, self._end)
        if stage != (self._spoken, self._ms >= self._crowned_at):
            self.director.sounds.play("triumph" if self._ms >= self._crowned_at else "gain")
            self.arrange()
            return True
        return self._ms != before and self._ms > self._crowned_at - _CROWN_MS

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if (flown := (self._ms - self._crowned_at) / _CROWN_MS + 1) > 0:
            resting = Box.around(
                self._head.at(0.5, -0.14), self._head.w * 0.56, self._head.w * 0.42
            )
            start = Box.around(self._champion.centre, 20, 15)
            canvas.put(Crown(), start.towards(resting, ease_out(min(flown, 1))), painted=resting)
        if self._crowned_at <= self._ms < self._end:
            burst = Burst(self._head.centre, CONFETTI, 560, 60)
            burst.draw(canvas, (self._ms - self._crowned_at) / _CONFETTI_MS)

    def _compose_farewell(self, sheet: Sheet, box: Box, rival: str, *, on_the_left: bool) -> None:
        phrases = self.shell.library.phrases
        face, room = (box.cut_left if on_the_left else box.cut_right)(min(box.h, 104), 14)
        speech, self._champion = Box.around(room.centre, room.w, 72), face
        sheet.show(Portrait(self.shell.library.rivals[rival].portraits.glad), face.fit(1))
        text = self.say(f"voyage.ending.farewell.{rival}")
        towards = (-10 if on_the_left else speech.w + 10, speech.h / 2)
        sheet.show(SpeechBubble(phrases.quoted(text), towards, size=17), speech)
        sheet.group(self.say("rivals.says", name=kind_name(phrases, rival)), box, text, "remark")

    def _compose_foot(self, sheet: Sheet, foot: Box) -> None:
        shell, voyage, phrases = self.shell, self._voyage, self.shell.library.phrases
        button, words = foot.cut_right(210, 16)
        text = self.say(
            "voyage.ending.text",
            name=profile_name(phrases, shell.career, shell.career.profile),
            rival=kind_name(phrases, self._rivals[-1]),
            date=phrases.date(voyage.crowned or 0),
            n=voyage.count().total(),
            count=voyage.most(),
        )
        sheet.text(text, words, theme.STRONG.sized(21), lines=2)
        label, box = self.say("voyage.ending.go_on"), Box.around(button.centre, button.w, 50)
        sheet.button("go_on", box, label, self._go_on, icon="play", tone="primary")

    def _go_on(self) -> None:
        if self._ms >= self._crowned_at:
            self.back()
        else:
            self._ms = self._crowned_at
            self.director.sounds.play("triumph")
