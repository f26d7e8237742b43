"""One game of a profile: its rating's history, and its bests."""

import time
from functools import partial
from typing import Final

from engine.career.logbook import Best, GameLog, RatedGame
from engine.catalogue.game import LEVELS, RIVALS, Game
from engine.catalogue.names import kind_name
from engine.catalogue.styles import load_ratings
from engine.content.source import DataSource
from engine.screens.career.profile.plot import GameNote, RatingPlot, Rung
from engine.screens.career.wording import bare_figure, measure_name
from engine.screens.match.play import watch_replay
from engine.screens.menus.setup.inputs import segments
from engine.screens.shell import Shell
from engine.storage.statistics import Summary
from engine.ui import theme
from engine.ui.geometry import Box, Point
from engine.ui.theme import Style
from engine.ui.widgets.looks import Panel, Picture, Pill
from engine.ui.widgets.sheet import Sheet

HEADING: Final = Style("title", 22, theme.CARD, 0.04, capitals=True)
_LATEST, _MONTH, _ALL = range(3)
_MONTH_SECONDS: Final = 30 * 24 * 3600
_BADGES: Final = ("#EE5A40", "#2E9B57", "#2E72D2", "#8358CF", "#EC8F24")


class GamePanel:
    def __init__(self, shell: Shell, game: Game) -> None:
        self.game, self.span = game, _ALL
        self.pointed_at: int | None = None  # among the games that are plotted
        self._shell, self._say = shell, shell.say
        self._points: list[Point] = []
        self._field = Box(0, 0, 0, 0)
        self._measures = shell.career.measures(game)
        self._ladder = load_ratings(DataSource(), game)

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
        self._compose_bests(sheet, bests, log, summary)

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
        rungs = tuple(
            Rung(
                self._ladder.of(r),
                kind_name(phrases, r),
                library.rivals[r].portraits.calm,
                library.rivals[r].colour,
            )
            for r in RIVALS
        )
        ratings, ends = tuple(one.rating for one in games), (games[0].when, games[-1].when)
        plot = RatingPlot(ratings, rungs, self.game.accent, *map(phrases.date, ends))
        sheet.show(plot, box)
        self._points, self._field = plot.points(box), plot.field(box)
        peak = Box.around(self._points[ratings.index(max(ratings))], 130, 22).moved(0, -17)
        style = Style("black", 13, theme.INK)
        if len(games) > 1:
            sheet.show(
                Pill(say("profile.peak", n=max(ratings)), theme.GOLD, style),
                peak.kept_in(self._field),
            )
        arrows = self._field.inset(6).cut_bottom(28)[0].cut_right(62)[0].columns(2, 6)
        for by, key, icon, cell in zip(
            (-1, 1), ("earlier", "later"), ("chevron-left", "chevron"), arrows, strict=True
        ):
            sheet.button(key, cell, say(f"profile.{key}"), partial(self._step, by), icon=icon)
            sheet.controls[-1].value = (
                self._told(games[self.pointed_at])
                if self.pointed_at is not None and self.pointed_at < len(games)
                else ""
            )
        if self.pointed_at is not None and self.pointed_at < len(games):
            self._compose_note(sheet, games[self.pointed_at], self._points[self.pointed_at])

    def _step(self, by: int) -> None:
        at = len(self._points) - 1 if self.pointed_at is None else self.pointed_at + by
        self.pointed_at = max(0, min(at, len(self._points) - 1))

    def _lines(self, played: RatedGame) -> tuple[str, str]:
        phrases = self._shell.library.phrases
        result = "won" if played.score == 1 else "tied" if played.score else "lost"
        facts = {"rating": played.rating, "change": phrases.signed(played.change)}
        return (
            self._say(f"profile.{result}", name=self._name(played.against)),
            self._say("profile.point", date=phrases.date(played.when), **facts),
        )

    def _told(self, played: RatedGame) -> str:
        return self._shell.library.phrases.listed(self._lines(played))

    def _name(self, kind: str) -> str:
        """A stored file may name an opponent that this version lacks."""
        return kind_name(self._shell.library.phrases, kind) if kind in (*RIVALS, *LEVELS) else kind

    def _compose_note(self, sheet: Sheet, played: RatedGame, point: Point) -> None:
        rival, field = self._shell.library.rivals.get(played.against), self._field
        mood = rival and rival.shows.at_the_end(won=played.score < 1)
        note = Box.around(point, 230, 50).moved(0, -44 if point[1] - field.y > 76 else 44)
        sheet.show(Panel(theme.HIGHLIGHT, radius=6), Box.around(point, 11))
        face = rival.portraits.of(mood) if rival and mood else None
        sheet.show(GameNote(face, *self._lines(played)), note.kept_in(field.inset(4)))

    def _compose_bests(self, sheet: Sheet, box: Box, log: GameLog, summary: Summary) -> None:
        library, say, measures = self._shell.library, self._say, self._measures
        phrases = library.cover(self.game)[0].over(library.phrases)
        sheet.group(say("profile.bests"), box)
        title, room = box.cut_top(34, 8)
        sheet.text(say("profile.bests"), title, HEADING)
        rows = room.rows(max(len(measures.bests) + 1, 4), 6)
        for number, key in enumerate(measures.bests):
            measure, best = measures.measures[key], log.bests.get(key)
            name, shown, note = measure_name(phrases, key, measure), "", say("profile.no_best")
            watch, room = rows[number].inset(8, 0).cut_right(30, 6)
            if best:
                shown = bare_figure(phrases, measure, best.value)
                note = say(
                    "profile.best_of", name=self._name(best.against), date=phrases.date(best.when)
                )
            self._compose_best(
                sheet, rows[number], room, (measure.picture, _BADGES[number]), (name, note, shown)
            )
            if best:
                press, label = partial(self._watch, best), say("profile.watch", name=name)
                sheet.button(("best", key), watch.fit(1), label, press, icon="play")
        row = rows[len(measures.bests)]
        texts = (say("profile.run"), say("profile.run_note"), str(summary.best_streak))
        self._compose_best(
            sheet, row, row.inset(8, 0).cut_right(36)[1], ("icons/bolt", _BADGES[-1]), texts
        )

    def _compose_best(
        self, sheet: Sheet, row: Box, room: Box, badge: tuple[str, str], texts: tuple[str, str, str]
    ) -> None:
        name, note, figure = texts
        sheet.group(name, row, figure)
        sheet.show(Panel(theme.WELL, radius=10), row)
        disc, room = room.cut_left(32, 8)
        number, room = room.cut_right(16 + 12 * len(figure), 2)
        sheet.show(Panel(badge[1], radius=16), disc.fit(1))
        sheet.show(Picture(badge[0], theme.HIGHLIGHT), disc.inset(7).fit(1))
        above, below = Box.around(room.centre, room.w, 38).rows(2)
        sheet.text(name, above, theme.STRONG.sized(14))
        sheet.text(note, below, theme.SMALL)
        sheet.text(figure, number, Style("title", 26, theme.GOLD), "right")

    def _watch(self, best: Best) -> None:
        shell = self._shell
        path = next(
            (path for path in shell.saved_games.replays() if path.stem == best.replay), None
        )
        if path is None:
            shell.director.notify(self._say("profile.replay_gone"), 4000)
        elif save := shell.saved_games.open(path):
            shell.director.push(watch_replay(shell, save))
