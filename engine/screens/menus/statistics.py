"""The statistics screen: for each game, level and rival, and the form over time."""

from functools import partial
from typing import Final

from engine.catalogue.game import RIVALS
from engine.catalogue.names import kind_name
from engine.screens.scenery import Portrait
from engine.screens.shell import Screen, Shell
from engine.storage.statistics import ALL_LEVELS, PLOTTED, Summary
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.looks import Panel
from engine.ui.widgets.plot import LEVELS, Plot
from engine.ui.widgets.sheet import Control, Sheet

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
        levels = tuple(dict.fromkeys((*_LEVELS, self.level)))  # a chosen rival gets a row too
        heads, *rows = table.inset(16, 12).rows(len(levels) + 1, 5)
        for name, cell in zip(_COLUMNS, heads.cut_left(200)[1].columns(len(_COLUMNS)), strict=True):
            sheet.text(say(f"statistics.{name}"), cell, theme.CAPTION, "centre")
        for level, row in zip(levels, rows, strict=True):
            self._compose_level(sheet, level, self._summary(game.id, level), row)
        rivals, plot = plot.cut_left(plot.w * 0.46, 14)
        self._compose_rivals(sheet, rivals, game.id)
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
        label = kind_name(self._phrases, level) if level else self.say("statistics.all")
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
        for column, figure, cell in zip(_COLUMNS, figures, rest.columns(len(figures)), strict=True):
            sheet.group(self.say(f"statistics.{column}"), cell, figure)
            sheet.text(figure, cell, style, "centre")

    def _compose_rivals(self, sheet: Sheet, box: Box, game: str) -> None:
        sheet.panel(box)
        sheet.group(self.say("rivals.title"), box)
        cells = [cell for row in box.inset(10).rows(2, 8) for cell in row.columns(4, 8)]
        for rival, cell in zip(RIVALS, cells, strict=True):
            summary, chosen = self._summary(game, rival), rival == self.level
            character, name = self.shell.library.rivals[rival], kind_name(self._phrases, rival)
            lead = summary.played - 2 * summary.won  # the rival's
            mood = character.shows.at_the_end(won=lead > 0) if lead else "calm"
            record = self.say("rivals.record", won=summary.won, n=summary.played)
            record = record if summary.played else self.say("rivals.not_met")
            record = "–" if self._summaries is None else record
            sheet.show(Panel(theme.CARD if chosen else theme.WELL, radius=10), cell)
            words, face = cell.inset(6).cut_bottom(42, 2)
            title, line = words.cut_top(24)
            sheet.show(Portrait(character.portraits.of(mood)), face.fit(1))
            ink = theme.INK if chosen else theme.CARD if summary.played else theme.DISABLED
            sheet.text(name, title, theme.TITLE.sized(19).in_capitals().ink(ink), "centre")
            sheet.text(record, line, theme.STRONG.sized(14).ink(ink), "centre")
            choose = partial(setattr, self, "level", rival)
            key = ("rival", rival)
            sheet.control(
                Control(key, cell, name, choose, role="choice", value=record, chosen=chosen)
            )

    def _compose_plot(self, sheet: Sheet, summary: Summary, room: Box) -> None:
        if not summary.played:
            quiet = theme.BODY.ink(theme.QUIET)
            text = self.say("statistics.counting" if self._summaries is None else "statistics.none")
            sheet.text(text, room.inset(40, 0), quiet, "centre", lines=5)
            return
        title, room = room.cut_top(24, 6)
        sheet.text(self.say("statistics.form"), title, theme.CAPTION)
        shown = summary.latest[-PLOTTED:]
        first, last = (self._phrases.date(finished) for finished, _ in (shown[0], shown[-1]))
        wins = tuple(index for index, (_, won) in enumerate(shown) if won)
        colour = self._games[self.game].accent
        marks = tuple(map(self._phrases.percent, LEVELS))
        sheet.show(Plot(tuple(summary.form()), colour, wins, first, last, marks), room)
