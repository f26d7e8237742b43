"""One game of a profile: its rating's history, with its bests beside it."""

import time
from functools import partial
from typing import Final

from engine.career.logbook import GameLog, RatedGame
from engine.catalogue.game import Game
from engine.catalogue.names import kind_name
from engine.screens.career.looks import HEADING
from engine.screens.career.profile.bests import compose_bests
from engine.screens.career.profile.plot import GameNote, RatingPlot, Rung
from engine.screens.career.wording import opponent_name
from engine.screens.shell import Shell
from engine.storage.statistics import Summary
from engine.ui import theme
from engine.ui.geometry import Box, Point
from engine.ui.theme import Style
from engine.ui.widgets.choosers import segments
from engine.ui.widgets.looks import Panel, Picture, Pill
from engine.ui.widgets.sheet import Sheet

_LATEST, _MONTH, _ALL = range(3)
_MONTH_SECONDS: Final = 30 * 24 * 3600
_STEPS: Final = ((-1, "earlier", "chevron-left"), (1, "later", "chevron"))


class GamePanel:
    def __init__(self, shell: Shell, game: Game) -> None:
        self.game, self.span = game, _ALL
        self.pointed_at: int | None = None  # among the games that are plotted
        self._shell, self._say = shell, shell.say
        self._points: list[Point] = []
        self._field = Box(0, 0, 0, 0)
        self._ladder = shell.career.ladder(game)

    def point_at(self, point: Point) -> bool:
        """Whether that is another game than before."""
        before, points = self.pointed_at, self._points
        if points and self._field.contains(point):
            self.pointed_at = min(range(len(points)), key=lambda n: abs(points[n][0] - point[0]))
        return self.pointed_at != before

    def compose(self, sheet: Sheet, box: Box, summary: Summary) -> None:
        log, say = self._shell.career.ledger.logbook.value.of(self.game.id), self._say
        title = say("rating.title", game=self._shell.library.cover(self.game)[0].say("title"))
        sheet.panel(box)
        bests, history = box.inset(14, 10).cut_right(max(box.w * 0.3, 280), 16)
        sheet.group(title, history)
        top, plot = history.cut_top(34, 8)
        spans, top = top.cut_right(236, 8)
        heading, record = top.cut_left(top.w * 0.6, 8)
        sheet.text(title, heading, HEADING)
        sheet.text(
            say("profile.record", n=summary.played, won=summary.won),
            record,
            theme.SMALL.sized(14),
            "right",
            lines=2,
        )
        labels = [say(f"profile.span.{span}") for span in (_LATEST, _MONTH, _ALL)]
        segments(sheet, "span", spans.inset(0, 1), labels, self.span, self._choose_span)
        self._compose_plot(sheet, plot, log)
        compose_bests(self._shell, sheet, bests, self.game, summary.best_streak)

    def _choose_span(self, span: int) -> None:
        self.span, self.pointed_at = span, None

    def _plotted(self, log: GameLog) -> tuple[RatedGame, ...]:
        if self.span == _MONTH:
            return tuple(one for one in log.history if one.when > time.time() - _MONTH_SECONDS)
        return log.history[-20:] if self.span == _LATEST else log.history

    def _compose_plot(self, sheet: Sheet, box: Box, log: GameLog) -> None:
        library, say, games = self._shell.library, self._say, self._plotted(log)
        self._points, phrases = [], library.phrases
        if not games:
            sheet.show(Panel(theme.WELL, radius=10), box)
            picture, words = Box.around(box.centre, box.w - 60, 150).cut_top(96, 8)
            sheet.show(Picture("brand/mark"), picture)
            text = say("profile.none_lately" if log.history else "profile.no_rating")
            sheet.text(text, words, theme.BODY.ink(theme.QUIET), "centre", lines=2)
            return
        ratings, ends = tuple(one.rating for one in games), (games[0].when, games[-1].when)
        plot = RatingPlot(ratings, self._rungs(), self.game.accent, *map(phrases.date, ends))
        sheet.show(plot, box)
        self._points, self._field = plot.points(box), plot.field(box)
        if len(games) > 1:
            peak = Box.around(self._points[ratings.index(max(ratings))], 130, 22).moved(0, -17)
            tag = Pill(
                say("profile.peak", n=max(ratings)), theme.GOLD, Style("black", 13, theme.INK)
            )
            sheet.show(tag, peak.kept_in(self._field))
        told = ""
        if (at := self.pointed_at) is not None and at < len(games):
            self._compose_note(sheet, games[at], self._points[at])
            told = phrases.listed(self._lines(games[at]))
        arrows = self._field.inset(6).cut_bottom(28)[0].cut_right(62)[0].columns(2, 6)
        for (by, key, icon), cell in zip(_STEPS, arrows, strict=True):
            sheet.button(key, cell, say(f"profile.{key}"), partial(self._step, by), icon=icon)
            sheet.controls[-1].value = told

    def _rungs(self) -> tuple[Rung, ...]:
        library = self._shell.library
        return tuple(
            Rung(
                self._ladder.of(key),
                kind_name(library.phrases, key),
                rival.portraits.calm,
                rival.colour,
            )
            for key, rival in library.rivals.items()
        )

    def _step(self, by: int) -> None:
        at = len(self._points) - 1 if self.pointed_at is None else self.pointed_at + by
        self.pointed_at = max(0, min(at, len(self._points) - 1))

    def _lines(self, played: RatedGame) -> tuple[str, str]:
        phrases = self._shell.library.phrases
        result = "won" if played.score == 1 else "tied" if played.score else "lost"
        facts = {"rating": played.rating, "change": phrases.signed(played.change)}
        return (
            self._say(f"profile.{result}", name=opponent_name(phrases, played.against)),
            self._say("profile.point", date=phrases.date(played.when), **facts),
        )

    def _compose_note(self, sheet: Sheet, played: RatedGame, point: Point) -> None:
        rival, field = self._shell.library.rivals.get(played.against), self._field
        mood = rival and rival.shows.at_the_end(won=played.score < 1)
        note = Box.around(point, 230, 50).moved(0, -44 if point[1] - field.y > 76 else 44)
        sheet.show(Panel(theme.HIGHLIGHT, radius=6), Box.around(point, 11))
        face = rival.portraits.of(mood) if rival and mood else None
        sheet.show(GameNote(face, *self._lines(played)), note.kept_in(field.inset(4)))
