"""The coach's review: the chance to win move by move, and the decisions that cost most."""

from collections.abc import Callable
from functools import partial
from typing import Final

from engine.ai.guide import shares
from engine.ai.review.analysis import MISTAKES, Analysis
from engine.ai.review.coach import Coach, Verdict
from engine.core.rules import Seat
from engine.host.history import History
from engine.screens.match.replay import ReplayControls
from engine.screens.shell import Screen, Shell
from engine.storage.save import Save
from engine.table.scene import TableScene
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box, Point
from engine.ui.input.events import LEFT, Input, Pressed
from engine.ui.widgets.looks import Meter, Panel, Picture, Pill
from engine.ui.widgets.plot import LEVELS, Plot
from engine.ui.widgets.sheet import Sheet

_CARDS_HIGH: Final = 316
_REDRAW_MS: Final = 200  # the plot is slow to paint, so it grows in steps


class ReviewScreen(Screen):
    """`replay` makes a replay of the same game."""

    default = ("show", 0)

    def __init__(self, shell: Shell, save: Save, replay: Callable[[], TableScene]) -> None:
        super().__init__(shell)
        self._save, self._replay = save, replay
        self._history = History(save)
        self._words = save.edition.words(self._history.rules, save.setup.players)
        self._seats = save.setup.humans or tuple(range(len(save.setup.players)))
        self._analyses: dict[Seat, Analysis] = {}
        self._points: list[Point] = []  # on the plot, one for each decision judged
        self._plot = Box(0, 0, 0, 0)
        self._stale_ms = 0
        self.seat = self._seats[0]

    @property
    def analysis(self) -> Analysis:
        if self.seat not in self._analyses:
            game, history = self._save.edition.game, self._history
            coach = Coach(game.guide(history.rules), game.levels["hard"], self.seat)
            decisions = history.decisions(self.seat)
            self._analyses[self.seat] = Analysis(coach, decisions, self.shell.thinker)
        return self._analyses[self.seat]

    def compose(self, sheet: Sheet) -> None:
        room, analysis = self.header(sheet, self.say("review.title")), self.analysis
        corner = Box(room.right - 280, room.y - 60, 280, 40)
        if len(self._seats) > 1:
            sheet.stepper("seat", corner, self._words.label(self.seat), self._change_seat)
        else:
            sheet.text(self._save.edition.title, corner, theme.NAME.sized(18), "right")
        cards, plot = room.cut_bottom(_CARDS_HIGH, 46)
        self._compose_plot(sheet, plot)
        heading = Box(cards.x + 4, cards.y - 32, cards.w - 8, 24)
        if not analysis.done:
            self._compose_progress(sheet, cards)
        elif analysis.mistakes:
            title = self.say("review.costliest", n=len(analysis.mistakes))
            sheet.text(title, heading, theme.CAPTION)
            for rank, box in enumerate(cards.columns(MISTAKES, 14)[: len(analysis.mistakes)]):
                self._compose_mistake(sheet, rank, box)
        else:
            self._compose_praise(sheet, cards)
        note = "review.missed" if analysis.missed else "review.basis"
        sheet.text(self.say(note, n=analysis.missed), heading, theme.SMALL, "right")

    def update(self, ms: int) -> bool:
        if self.analysis.done:
            return False
        self._stale_ms += ms
        if not self.analysis.advance() or (self._stale_ms < _REDRAW_MS and not self.analysis.done):
            return False
        self._stale_ms = 0
        self.arrange()
        return True

    def handle(self, event: Input) -> None:
        pressed = isinstance(event, Pressed) and event.button == LEFT
        if pressed and (index := self._pointed_at()) is not None:
            self._open(self.analysis.glances[index])
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if (index := self._pointed_at()) is not None:
            verdict, point = self.analysis.glances[index], self._points[index]
            text = self.say(
                "review.point", n=self._number(verdict), percent=_percent(verdict.chance)
            )
            canvas.put(Panel(theme.CARD, theme.INK, 6, 2), Box.around(point, 12))
            tag = Box.around(point, 300, 28).moved(0, 30).kept_in(self._plot)
            canvas.put(Pill(text, line=theme.LINE), tag)

    def close(self) -> None:
        for analysis in self._analyses.values():
            analysis.stop()

    def _compose_plot(self, sheet: Sheet, panel: Box) -> None:
        analysis, say = self.analysis, self.say
        sheet.panel(panel)
        title, self._plot = panel.inset(20, 14).cut_top(24, 10)
        sheet.text(self._words.about(self.seat, "review.chance"), title, theme.CAPTION)
        chances = [verdict.chance for verdict in analysis.glances]
        judged = (len(chances) + analysis.missed) / max(len(analysis.decisions), 1)
        box = self._plot.cut_left(self._plot.w * min(1.0, 0.15 + 0.85 * judged))[0]
        if judged >= 1 and (outcome := self._history.outcome):
            resigned = self.seat in self._history.resigned
            chances.append(0 if resigned else shares(outcome, len(self._words.names))[self.seat])
        last = say("review.last") if judged >= 1 else ""
        accent = self._save.edition.game.accent
        marks = tuple(map(self._words.phrases.percent, LEVELS))
        plot = Plot(tuple(chances), accent, first=say("review.first"), last=last, marks=marks)
        sheet.show(plot, box)
        self._points = [plot.point(box, index) for index in range(len(analysis.glances))]
        places = [verdict.decision.position for verdict in analysis.glances]
        for rank, mistake in enumerate(analysis.mistakes):
            point = self._points[places.index(mistake.decision.position)]
            _badge(sheet, rank, Box.around(point, 26))

    def _compose_progress(self, sheet: Sheet, panel: Box) -> None:
        analysis = self.analysis
        sheet.panel(panel)
        at, total = len(analysis.glances) + 1, len(analysis.decisions)
        text = self.say("review.working" if at <= total else "review.checking", n=at, total=total)
        sheet.text(text, Box.around(panel.at(0.5, 0.42), panel.w - 80, 34), theme.BODY, "centre")
        sheet.show(Meter(round(analysis.progress, 2)), Box.around(panel.at(0.5, 0.56), 520, 14))

    def _compose_praise(self, sheet: Sheet, panel: Box) -> None:
        key = "review.clean" if self.analysis.glances else "review.none"
        sheet.panel(panel)
        sheet.show(Picture("icons/check", theme.MINT), Box.around(panel.at(0.5, 0.27), 52))
        title = Box.around(panel.at(0.5, 0.48), panel.w - 80, 40)
        sheet.text(self.say(key), title, theme.FIGURE.in_capitals(), "centre")
        text, style = Box.around(panel.at(0.5, 0.68), 760, 64), theme.BODY.ink(theme.QUIET)
        sheet.text(self.say(f"{key}_text"), text, style, "centre", lines=2, top=True)

    def _compose_mistake(self, sheet: Sheet, rank: int, panel: Box) -> None:
        verdict, say, words = self.analysis.mistakes[rank], self.say, self._words
        view, played = verdict.decision.view, verdict.decision.played
        sheet.panel(panel)
        head, room = panel.inset(16, 14).cut_top(28, 10)
        button, room = room.cut_bottom(40, 8)
        badge, head = head.cut_left(28, 10)
        name, cost = head.cut_left(head.w * 0.34, 6)
        _badge(sheet, rank, badge)
        place = say("review.decision", n=self._number(verdict), total=len(self.analysis.decisions))
        sheet.text(place, name, theme.NAME.sized(17))
        before, after = _percent(verdict.chance), _percent(verdict.chance + verdict.cost.mean)
        text = say("review.cost", played=before, better=after)
        sheet.text(text, cost, theme.STRONG.ink(theme.WARNING), "right")
        worse, better = room.cut_top(room.h * 0.35, 6)
        better, why = better.cut_top(worse.h)
        sheet.show(Panel(theme.WELL, radius=10), worse)
        sheet.show(Panel(theme.WELL, theme.MINT, 10), Box.holding((better, why)))
        _move(sheet, worse, say("review.played"), words.move(view, played), theme.QUIET)
        _move(sheet, better, say("review.better"), words.move(view, verdict.better), theme.MINT)
        reason = words.why(view, verdict.better)
        sheet.text(reason, why.inset(12, 5).moved(0, -4), theme.BODY.sized(15), lines=3, top=True)
        press = partial(self._open, verdict)
        sheet.button(("show", rank), button, say("review.show"), press, icon="play")

    def _change_seat(self, by: int) -> None:
        self.seat = self._seats[(self._seats.index(self.seat) + by) % len(self._seats)]

    def _number(self, verdict: Verdict) -> int:
        return sum(d.position <= verdict.decision.position for d in self.analysis.decisions)

    def _pointed_at(self) -> int | None:
        pointer, points = self.director.pointer, self._points
        if not (points and self._plot.contains(pointer)):
            return None
        return min(range(len(points)), key=lambda index: abs(points[index][0] - pointer[0]))

    def _open(self, verdict: Verdict) -> None:
        """A better move is shown only where the coach is sure of it."""
        position, view, _ = verdict.decision
        sure = next((m for m in self.analysis.mistakes if m.decision.position == position), None)
        if sure:
            move, why = self._words.move(view, sure.better), self._words.why(view, sure.better)
            text = self.say("review.advice", move=move, why=why)
        else:
            text = self.say(
                "review.point", n=self._number(verdict), percent=_percent(verdict.chance)
            )
        replay = self._replay()
        self.director.push(replay)
        replay.overlay(ReplayControls).open_at(
            position, self.seat, text, sure.better if sure else None
        )


def _move(sheet: Sheet, row: Box, caption: str, move: str, ink: str) -> None:
    label, text = row.inset(12, 3).cut_left(72, 12)
    sheet.text(caption, label, theme.CAPTION.ink(ink))
    sheet.text(move, text, theme.STRONG.sized(16).ink(ink), lines=4)


def _badge(sheet: Sheet, rank: int, box: Box) -> None:
    sheet.show(Panel(theme.WARNING, theme.INK, box.h / 2, 2), box)
    sheet.text(str(rank + 1), box, theme.NAME.ink(theme.INK), "centre")


def _percent(chance: float) -> int:
    return round(100 * min(chance, 1))
