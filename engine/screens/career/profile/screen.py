"""The profile's screen: its card, a tab for each game, the rivals and the month's deals."""

from datetime import date
from functools import partial
from typing import Final

from engine.career.daily import load_rota
from engine.career.voyage import Voyage
from engine.catalogue.game import RIVALS, Game
from engine.catalogue.names import kind_name
from engine.screens.career.calendar import compose_month
from engine.screens.career.daily import DailyScreen
from engine.screens.career.looks import HEADING, PAPER, RatingChange, Streak, Sunburst
from engine.screens.career.profile.game_panel import GamePanel
from engine.screens.career.profile.people import PeopleScreen, compose_poster
from engine.screens.career.profile.plot import Sparkline
from engine.screens.career.top_bar import top_bar
from engine.screens.career.wording import rating_figure
from engine.screens.menus.replays import ReplayList
from engine.screens.scenery import Portrait, PosterArt, card_stock
from engine.screens.shell import Screen, Shell
from engine.storage.statistics import ALL_LEVELS, Summary
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input.events import Input, Moved
from engine.ui.theme import Style
from engine.ui.widgets.looks import Label, Panel, Picture
from engine.ui.widgets.sheet import Control, Sheet

_GAP: Final = 12


class ProfileScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._rota, self._games = load_rota(shell.library), shell.library.games
        self._summaries = shell.statistics.summaries()  # none while they are being counted
        latest = max(self._games, key=lambda game: self._summary(game).latest[-1:])
        self.panel = GamePanel(shell, latest)

    def resume(self) -> None:
        self._summaries = self.shell.statistics.summaries()
        super().resume()

    def update(self, ms: int) -> bool:
        if self._summaries is None and (found := self.shell.statistics.summaries()) is not None:
            self._summaries = found
            self.arrange()
            return True
        return False

    def handle(self, event: Input) -> None:
        if isinstance(event, Moved) and self.panel.point_at(event.point):
            self.arrange()
        super().handle(event)

    def compose(self, sheet: Sheet) -> None:
        bar, room = top_bar(self, sheet, self.say("profile.title"))
        foot, room = room.cut_bottom(min(room.h * 0.33, 230), _GAP)
        card, room = room.cut_left(256, _GAP)
        tabs, room = room.cut_top(72, 8)
        self._compose_card(sheet, card)
        for game, tab in zip(self._games, tabs.columns(len(self._games), 8), strict=True):
            self._compose_tab(sheet, tab, game)
        self.panel.compose(sheet, room, self._summary(self.panel.game))
        if self._rota:
            month, foot = foot.cut_right(286, _GAP)
            self._compose_month(sheet, month)
        self._compose_rivals(sheet, foot)
        self._compose_bar(sheet, bar)

    def _summary(self, game: Game, level: str = ALL_LEVELS) -> Summary:
        return (self._summaries or {}).get((game.id, level)) or Summary(game.id, level)

    def _record(self, level: str) -> tuple[int, int]:
        """Games played and won, in all the games."""
        summaries = [self._summary(game, level) for game in self._games]
        return sum(one.played for one in summaries), sum(one.won for one in summaries)

    def _compose_bar(self, sheet: Sheet, bar: Box) -> None:
        shell, say, push = self.shell, self.say, self.director.push
        buttons, bar = bar.cut_right(340, 10)
        replays, people = buttons.columns(2, 8)
        if since := shell.career.profile.since:
            text = say("profile.since", date=shell.library.phrases.date(since))
            sheet.text(text, bar, theme.BODY.ink(theme.QUIET))
        sheet.button(
            "replays", replays, say("lobby.replays"), lambda: push(ReplayList(shell)), icon="play"
        )
        sheet.button(
            "people",
            people,
            say("profile.people"),
            lambda: push(PeopleScreen(shell)),
            icon="person",
        )

    def _compose_card(self, sheet: Sheet, box: Box) -> None:
        voyage, phrases = self.shell.career.voyage(), self.shell.library.phrases
        room = card_stock(sheet, box)
        if voyage:
            ports, room = room.cut_bottom(136, 2)
            self._compose_ports(sheet, ports, voyage)
        figures, poster = room.cut_bottom(58, 4)
        compose_poster(self.shell, sheet, poster, self.shell.career.profile)
        counts = (*self._record(ALL_LEVELS), voyage.count().total() if voyage else 0)
        for key, n, cell in zip(
            ("games", "wins", "medals"), counts, figures.columns(3), strict=True
        ):
            number, unit = cell.cut_top(34)
            sheet.text(phrases.number(n), number, Style("title", 28, theme.INK), "centre")
            style = Style("bold", 13, theme.SOFT_INK)
            sheet.text(self.say(f"profile.{key}", n=n), unit.cut_top(18)[0], style, "centre")

    def _compose_ports(self, sheet: Sheet, box: Box, voyage: Voyage) -> None:
        reached, ports = voyage.open_ports, voyage.circuit.ports
        sheet.show(Panel(PAPER, radius=8), box)
        top, room = box.inset(8, 5).cut_top(22, 2)
        count, title = top.cut_right(70)
        sheet.text(self.say("profile.ports"), title, theme.CAPTION.ink(theme.SOFT_INK))
        text = self.say("home.out_of", n=len(reached), count=len(ports))
        sheet.text(text, count, Style("black", 13, theme.INK), "right")
        stamps = (cell.fit(1) for row in room.rows(2, 4) for cell in row.columns(4, 4))
        for (key, port), stamp in zip(ports.items(), stamps, strict=False):
            if key in reached:
                colour = self.shell.library.rivals[port.rival].colour
                sheet.show(Panel(theme.TABLE, colour, stamp.w / 2, 3), stamp)
                sheet.show(Picture(port.sprite), stamp.inset(6))
            else:
                sheet.show(Panel(None, "#B9A070", stamp.w / 2, dashed=True), stamp)
                sheet.show(Picture("icons/lock", "#B9A070"), stamp.scaled(0.36))

    def _compose_tab(self, sheet: Sheet, box: Box, game: Game) -> None:
        library, chosen = self.shell.library, game is self.panel.game
        log, title = (
            self.shell.career.ledger.logbook.value.of(game.id),
            library.cover(game)[0].say("title"),
        )
        ink, accent = (
            (theme.INK, theme.mix(game.accent, theme.INK, 0.45))
            if chosen
            else (theme.CARD, game.accent)
        )
        sheet.show(
            Panel(theme.CARD if chosen else theme.PANEL, None if chosen else theme.BUTTON), box
        )
        picture, room = box.inset(6).cut_left(min(box.w * 0.24, 48), 8)
        name, room = room.cut_top(24)
        figure, trend = room.cut_left(room.w * 0.58, 2)
        sheet.show(PosterArt.of(game, library.source()), picture)
        sheet.show(Label(title, HEADING.sized(17).ink(accent), role=None), name)
        shown = rating_figure(library.phrases, log.skill) if log.skill else ""
        sheet.show(Label(shown or "–", Style("title", 28, ink), role=None), figure)
        if len(log.history) > 1:
            change, line = trend.cut_top(15, 3)
            sheet.show(RatingChange(log.history[-1].change, chosen, "right"), change)
            sheet.show(
                Sparkline(tuple(one.rating for one in log.history[-12:]), accent), line.inset(2)
            )
        press = partial(self._choose, game)
        sheet.control(
            Control(("game", game.id), box, title, press, role="choice", value=shown, chosen=chosen)
        )

    def _choose(self, game: Game) -> None:
        self.panel = GamePanel(self.shell, game)

    def _compose_rivals(self, sheet: Sheet, box: Box) -> None:
        say, library = self.say, self.shell.library
        sheet.panel(box)
        sheet.group(say("profile.rivals"), box)
        top, room = box.inset(10, 8).cut_top(30, 6)
        title, note = top.inset(4, 0).cut_left(top.w * 0.5)
        sheet.text(say("profile.rivals"), title, HEADING)
        sheet.text(say("profile.rivals_note"), note, theme.SMALL.sized(14), "right")
        for rival, cell in zip(RIVALS, room.columns(len(RIVALS), 7), strict=True):
            (played, won), character = self._record(rival), library.rivals[rival]
            lost, name = played - won, kind_name(library.phrases, rival)
            told = (
                say("profile.tally_told", won=won, lost=lost) if played else say("rivals.not_met")
            )
            sheet.group(name, cell, told, "plate")
            sheet.show(Panel(theme.WELL, radius=10), cell)
            words, picture = cell.cut_bottom(72)
            sheet.show(
                Sunburst(theme.mix(character.colour, theme.BAR, 0.4), (0.5, 0.55), 10), picture
            )
            mood = character.shows.at_the_end(won=lost > won) if lost != won else "calm"
            sheet.show(Portrait(character.portraits.of(mood)), picture.inset(6).fit(1))
            called, words = words.inset(8, 5).cut_top(24)
            bar, tally = words.cut_bottom(7, 4)
            sheet.show(Label(name, HEADING.sized(19), "centre", role=None), called)
            text, style = (
                (say("profile.tally", won=won, lost=lost), Style("title", 22))
                if played
                else (told, theme.SMALL)
            )
            sheet.show(Label(text, style, "centre", role=None), tally)
            sheet.show(Panel(theme.WARNING if lost else theme.BUTTON, radius=4), bar)
            if won:
                sheet.show(
                    Panel(theme.MINT, radius=4), bar.cut_left(max(bar.w * won / played, 7))[0]
                )

    def _compose_month(self, sheet: Sheet, box: Box) -> None:
        shell, say, today = self.shell, self.say, date.today()
        days = shell.career.ledger.days.value
        sheet.panel(box)
        sheet.group(say("daily.title"), box)
        top, room = box.inset(12, 8).cut_top(30, 2)
        foot, room = room.cut_bottom(30, 4)
        button, title = top.cut_right(30, 6)
        sheet.text(say("daily.title"), title, HEADING)
        sheet.button(
            "daily",
            button,
            say("daily.look"),
            self._open_daily,
            icon="play",
            tone="plain" if days.on(today) else "primary",
        )
        compose_month(sheet, room, shell.library.phrases, days, today)
        now, best = foot.cut_left(foot.w * 0.56, 4)
        streak = days.streak(today)
        sheet.show(
            Streak.of(shell.library.phrases, streak),
            now.inset(0, 4),
        )
        sheet.text(
            say("daily.best_streak", n=days.best_streak()), best, theme.SMALL, "right", lines=2
        )

    def _open_daily(self) -> None:
        assert self._rota is not None
        self.director.push(DailyScreen(self.shell, self._rota))
