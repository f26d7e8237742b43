"""The statistics screen: for each game and level, and the form over time."""

from functools import partial
from typing import Final

from engine.screens.shell import Screen, Shell
from engine.storage.statistics import FinishedGame, form, summarise
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.looks import Panel
from engine.ui.widgets.plot import LEVELS, Plot
from engine.ui.widgets.sheet import Sheet

_LEVELS: Final = (None, "easy", "normal", "hard")
_COLUMNS: Final = ("played", "won", "share", "streak", "best_streak", "best_time")
_PLOTTED: Final = 200


class StatisticsScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._statistics = shell.statistics.refresh()
        self._phrases = shell.library.phrases
        self._games = shell.library.games
        self._titles = [shell.library.cover(game)[0].say("title") for game in self._games]
        last = self._statistics.games[-1].game if self._statistics.games else None
        self.game = next((at for at, game in enumerate(self._games) if game.id == last), 0)
        self.level: str | None = None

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
            self._compose_level(sheet, level, self._statistics.of(game.id, level), row)
        sheet.panel(plot)
        self._compose_plot(sheet, self._statistics.of(game.id, self.level), plot.inset(20, 14))

    def _compose_level(
        self, sheet: Sheet, level: str | None, games: list[FinishedGame], row: Box
    ) -> None:
        sheet.show(Panel(theme.WELL, radius=10), row)
        name, rest = row.cut_left(200)
        chosen, choose = level == self.level, partial(setattr, self, "level", level)
        label = self.say(f"kind.{level}" if level else "statistics.all")
        icon = "stats" if chosen else None
        sheet.button(
            ("level", level), name, label, choose, icon=icon, tone="chosen" if chosen else "plain"
        )
        played, won, streak, best_streak, best_seconds = summarise(games)
        share = self._phrases.percent(won / played) if played else "–"
        best = "–" if best_seconds is None else self._phrases.duration(1000 * round(best_seconds))
        figures = (played, won, share, streak, best_streak, best)
        style = theme.FIGURE.sized(21).ink(theme.CARD if played else theme.DISABLED)
        for figure, cell in zip(figures, rest.columns(len(figures)), strict=True):
            sheet.text(str(figure), cell, style, "centre")

    def _compose_plot(self, sheet: Sheet, games: list[FinishedGame], room: Box) -> None:
        if not games:
            quiet = theme.BODY.ink(theme.QUIET)
            sheet.text(self.say("statistics.none"), room.inset(120, 0), quiet, "centre", lines=3)
            return
        title, room = room.cut_top(24, 6)
        sheet.text(self.say("statistics.form"), title, theme.CAPTION)
        shown = games[-_PLOTTED:]
        first, last = (self._phrases.date(p.finished) for p in (shown[0], shown[-1]))
        wins = tuple(index for index, played in enumerate(shown) if played.won)
        colour = self._games[self.game].accent
        marks = tuple(map(self._phrases.percent, LEVELS))
        sheet.show(Plot(tuple(form(games)[-_PLOTTED:]), colour, wins, first, last, marks), room)
