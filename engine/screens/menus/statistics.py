"""The statistics screen: for each game and level, and the form over time."""

from functools import partial
from typing import Final

from engine.screens.shell import Screen, Shell
from engine.storage.statistics import ALL_LEVELS, PLOTTED, Summary
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.looks import Panel
from engine.ui.widgets.plot import LEVELS, Plot
from engine.ui.widgets.sheet import Sheet

_LEVELS: Final = (ALL_LEVELS, "easy", "normal", "hard")
_COLUMNS: Final = ("played", "won", "share", "streak", "best_streak", "best_time")


class StatisticsScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._summaries = shell.statistics.summaries()  # none while they are being counted
        self._phrases = shell.library.phrases
        self._games = shell.library.games
        self._titles = [shell.library.cover(game)[0].say("title") for game in self._games]
        self.game = self._last_played()
        self.level = ALL_LEVELS

    def update(self, ms: int) -> bool:
        changed = super().update(ms)
        if self._summaries is None and (found := self.shell.statistics.summaries()) is not None:
            self._summaries = found
            self.game = self.game or self._last_played()
            self.arrange()
            return True
        return changed

    def compose(self, sheet: Sheet) -> None:
        say, game = self.say, self._games[self.game]
        tabs, room = self.header(sheet, say("lobby.statistics")).cut_top(44, 14)
        sheet.choices("game", tabs, self._titles, self.game, partial(setattr, self, "game"))
        table, plot = room.cut_top(246, 14)
        sheet.panel(table)
        heads, *rows = table.inset(16, 12).rows(len(_LEVELS) + 1, 5)
        for name, cell in zip(_COLUMNS, heads.cut_left(200)[1].columns(len(_COLUMNS)), strict=True):
            sheet.text(say(f"statistics.{name}"), cell, theme.CAPTION, "centre")
        for level, row in zip(_LEVELS, rows, strict=True):
            self._compose_level(sheet, level, self._summary(game.id, level), row)
        sheet.panel(plot)
        self._compose_plot(sheet, self._summary(game.id, self.level), plot.inset(20, 14))

    def _summary(self, game: str, level: str) -> Summary:
        return (self._summaries or {}).get((game, level)) or Summary(game, level)

    def _last_played(self) -> int:
        ends = [self._summary(game.id, ALL_LEVELS).latest[-1:] for game in self._games]
        return ends.index(max(ends))

    def _compose_level(self, sheet: Sheet, level: str, summary: Summary, row: Box) -> None:
        sheet.show(Panel(theme.WELL, radius=10), row)
        name, rest = row.cut_left(200)
        chosen, choose = level == self.level, partial(setattr, self, "level", level)
        label = self.say(f"kind.{level}" if level else "statistics.all")
        icon = "stats" if chosen else None
        sheet.button(
            ("level", level), name, label, choose, icon=icon, tone="chosen" if chosen else "plain"
        )
        played, won, best_seconds = summary.played, summary.won, summary.best_seconds
        share = self._phrases.percent(won / played) if played else "–"
        best = "–" if best_seconds is None else self._phrases.duration(1000 * round(best_seconds))
        number = self._phrases.number if self._summaries is not None else lambda count: "–"
        streaks = number(summary.streak), number(summary.best_streak)
        figures = (number(played), number(won), share, *streaks, best)
        style = theme.FIGURE.sized(21).ink(theme.CARD if played else theme.DISABLED)
        for figure, cell in zip(figures, rest.columns(len(figures)), strict=True):
            sheet.text(figure, cell, style, "centre")

    def _compose_plot(self, sheet: Sheet, summary: Summary, room: Box) -> None:
        if not summary.played:
            quiet = theme.BODY.ink(theme.QUIET)
            text = self.say("statistics.counting" if self._summaries is None else "statistics.none")
            sheet.text(text, room.inset(120, 0), quiet, "centre", lines=3)
            return
        title, room = room.cut_top(24, 6)
        sheet.text(self.say("statistics.form"), title, theme.CAPTION)
        shown = summary.latest[-PLOTTED:]
        first, last = (self._phrases.date(finished) for finished, _ in (shown[0], shown[-1]))
        wins = tuple(index for index, (_, won) in enumerate(shown) if won)
        colour = self._games[self.game].accent
        marks = tuple(map(self._phrases.percent, LEVELS))
        sheet.show(Plot(tuple(summary.form()), colour, wins, first, last, marks), room)
