"""Today's deal: the day's table, how the rivals did at it, and the calendar."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Final

import pygame

from engine.career.daily import deal_of, merit, showing_of
from engine.career.days import Showing
from engine.career.dealing import daily_game
from engine.career.reckoning import Reckoning
from engine.career.trial_run import TrialRun
from engine.catalogue.faces import likenesses
from engine.catalogue.game import RIVALS
from engine.catalogue.measures import load_measures
from engine.catalogue.names import kind_name, names
from engine.catalogue.rota import Rota
from engine.content.source import DataSource
from engine.screens.career.calendar import compose_month, month_beside, month_name
from engine.screens.career.looks import HEADING, Streak
from engine.screens.career.primer import compose_play
from engine.screens.career.top_bar import portrait_of, top_bar
from engine.screens.career.wording import figure, profile_name
from engine.screens.match.play import begin, continue_game
from engine.screens.scenery import Portrait, PosterArt, card_stock, inks_of, portrait
from engine.screens.shell import Screen, Shell
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.theme import Style
from engine.ui.widgets.looks import Cover, Panel, Picture, Pill
from engine.ui.widgets.sheet import Sheet

_YOU: Final = ""
_FIRST_DAY: Final = date(2020, 1, 1)
_HUNG_SECONDS: Final = 120


class DailyScreen(Screen):
    default = "play"

    def __init__(self, shell: Shell, rota: Rota, day: date | None = None) -> None:
        super().__init__(shell)
        self._rota, self._today = rota, date.today()
        self._saves = shell.saved_games.in_progress()
        self._days = shell.career.ledger.days.refresh()
        self._tried: dict[date, dict[str, Showing | None]] = {}  # by each rival, so far
        self._trying: tuple[date, str, Future[Reckoning | None]] | None = None
        self.choose(day or self._today)

    def choose(self, day: date) -> None:
        self.day = day
        self._edition, self._setup = deal_of(self.shell.library, self._rota, day)
        self._measures = load_measures(DataSource(), self._edition.game)
        self.played = self._days.on(day)

    @property
    def rivals(self) -> dict[str, Showing | None]:
        return self._tried.setdefault(self.day, {})

    def compose(self, sheet: Sheet) -> None:
        bar, room = top_bar(self, sheet, self.say("daily.title"))
        sheet.text(self.say("daily.motto"), bar, theme.BODY.ink(theme.QUIET))
        poster, room = room.cut_left(room.w * 0.335, 14)
        month, standings = room.cut_right(room.w * 0.43, 14)
        self._compose_poster(sheet, poster)
        self._compose_standings(sheet, standings)
        self._compose_calendar(sheet, month)

    def update(self, ms: int) -> bool:
        """The rivals play the deal one after another, once the player can no longer learn by it."""
        if self._today != date.today():
            self._today = date.today()
        elif self._trying is None:
            self._ask_the_next_rival()
            return self._trying is not None
        elif self._trying[2].done():
            (day, rival, answer), self._trying = self._trying, None
            if day == self.day:
                found = answer.result()
                self.rivals[rival] = found and showing_of(found, self._measures)
        else:
            return False
        self.arrange()
        return True

    def close(self) -> None:
        if self._trying:
            self._trying[2].cancel()

    @property
    def _revealed(self) -> bool:
        return bool(self.played) or (self.day < self._today and not self._begun())

    def _ask_the_next_rival(self) -> None:
        if self._revealed and (rival := next((r for r in RIVALS if r not in self.rivals), None)):
            simulations = self._rota.on(self.day).simulations
            run = TrialRun(self._edition, self._setup, self._measures, rival, simulations)
            job: Callable[[], Reckoning | None] = run.play
            answer = self.shell.thinker.when_idle(job, lambda: None, _HUNG_SECONDS)
            self._trying = self.day, rival, answer

    def _begun(self) -> Path | None:
        """The counted try, which may be finished on a later day."""
        tries = (
            path
            for path, heading in self._saves
            if heading.ticket and heading.ticket.is_for(self.day) and not heading.setup.practice
        )
        return None if self.played else next(tries, None)

    def _compose_poster(self, sheet: Sheet, box: Box) -> None:
        edition, say, phrases = self._edition, self.say, self._edition.phrases
        window = card_stock(sheet, box)
        sheet.group(edition.title, box)
        foot, art = window.cut_bottom(250)
        sheet.show(Panel(theme.mix(inks_of(edition.game)[0], theme.BAR, 0.6), radius=8), window)
        sheet.show(PosterArt.of(edition.game, self.shell.library.source()), art)
        stamp = Pill(
            phrases.day(self.day), theme.CARD, Style("black", 17, theme.INK), "clock", "left"
        )
        sheet.show(stamp, art.inset(12).cut_top(36)[0])
        button, room = foot.inset(16, 12).cut_bottom(50, 8)
        title, room = room.cut_top(50)
        table, note = room.cut_top(52, 6)
        sheet.text(edition.title, title, HEADING.sized(40))
        kinds = [player.kind for player in self._setup.players]
        faces, against = table.cut_left(46 + 36 * (len(kinds) - 2), 10)
        places = faces.inset(0, 3).spread_across(len(kinds) - 1, 46, 36)
        for likeness, face in zip(likenesses(kinds, edition.rivals)[1:], places, strict=True):
            sheet.show(portrait(likeness), face)
        others = phrases.all_of(names(phrases, self._setup.players)[1:])
        sheet.text(say("daily.against", names=others), against, theme.STRONG.sized(17), lines=2)
        counted, text = not self.played and self.day == self._today, say("daily.one_try")
        if path := self._begun():
            label, press = say("daily.go_on"), partial(continue_game, self.shell, path)
            sheet.button("play", button, label, press, icon="play", tone="primary")
        elif counted:
            compose_play(self.shell, sheet, button, edition.game, say("daily.play"), self._play)
        else:
            text = say("daily.counted" if self.played else "daily.past")
            sheet.button("play", button, say("daily.practise"), self._play, icon="undo")
        sheet.text(text, note, theme.BODY.sized(15).ink(theme.QUIET), lines=3)

    def _compose_standings(self, sheet: Sheet, box: Box) -> None:
        say, known = self.say, {name: one for name, one in self.rivals.items() if one}
        sheet.panel(box)
        sheet.group(say("daily.standings"), box)
        title, room = box.inset(14, 12).cut_top(32, 6)
        foot, room = room.cut_bottom(46, 10)
        sheet.text(say("daily.standings"), title, HEADING)
        known = ({_YOU: self.played.showing} if self.played else {}) | known
        order = sorted(known, key=lambda name: merit(known[name], self._measures), reverse=True)
        order += [name for name in (_YOU, *RIVALS) if name not in known]
        for name, row in zip(order, room.rows(len(order), 5), strict=True):
            self._compose_row(sheet, row, name, known.get(name))
        if self.played and len(self.rivals) == len(RIVALS):
            copy, words = foot.cut_right(190, 10)
            text = say("daily.ahead", n=n) if (n := self._ahead()) else say("daily.behind")
            sheet.text(text, words, theme.STRONG, lines=2)
            label, key = say("daily.copy"), Command.COPY
            sheet.button("copy", copy, label, self._copy, icon="copy", tone="primary", hotkey=key)
            self.default = "copy"
        else:
            self.default = "play"
            if not self._revealed:
                sheet.text(
                    say("daily.hidden"), foot, theme.BODY.ink(theme.QUIET), "centre", lines=2
                )

    def _compose_row(self, sheet: Sheet, row: Box, name: str, showing: Showing | None) -> None:
        shell, phrases, own = self.shell, self._edition.phrases, name == _YOU
        if own:
            label = profile_name(phrases, shell.career, shell.career.profile)
            face = portrait_of(shell.career.profile, glad=bool(showing and showing.won))
        else:
            label, character = kind_name(phrases, name), self._edition.rivals[name]
            mood = character.shows.at_the_end(won=showing.won) if showing else "calm"
            face = character.portraits.of(mood)
        ink, soft = (theme.INK, theme.SOFT_INK) if own else (theme.CARD, theme.QUIET)
        sheet.group(label, row, role="seat")
        sheet.show(Panel(theme.CARD if own else theme.WELL, radius=10), row)
        picture, room = row.inset(8, 4).cut_left(row.h - 8, 10)
        called, room = room.cut_left(room.w * 0.32, 6)
        crown, room = room.cut_left(20, 6)
        result, detail = room.cut_left(room.w * 0.42, 4)
        sheet.show(Portrait(face), picture)
        sheet.text(label, called, HEADING.sized(21).ink(ink))
        if showing is None:
            if self._revealed and not own and name not in self.rivals:
                sheet.text(self.say("daily.thinking"), room, theme.SMALL.ink(soft), "right")
            elif not own:
                sheet.show(Picture("icons/lock", theme.LINE), detail.cut_right(20)[0].fit(1))
            return
        if showing.won:
            sheet.show(Picture("icons/crown", "#C98A12" if own else theme.GOLD), crown.fit(1))
        sheet.text(self._result(showing), result, theme.STRONG.ink(ink))
        if showing.figure is not None and self._measures.daily:
            key = self._measures.daily[not showing.won]
            shown = figure(phrases, key, self._measures.measures[key], showing.figure)
            sheet.text(shown, detail, theme.BODY.sized(15).ink(soft), "right", lines=2)

    def _compose_calendar(self, sheet: Sheet, box: Box) -> None:
        say, phrases, streak = self.say, self.shell.library.phrases, self._days.streak(self._today)
        banner, month = box.cut_top(box.h * 0.4, 14)
        sheet.show(Cover("career/entry-daily", 12), banner)
        now, best = banner.cut_bottom(banner.h / 2)[0].inset(14, 16).cut_top(52, 8)
        sheet.show(Streak.of(phrases, streak, Style("title", 34)), now)
        sheet.text(say("daily.best_streak", n=self._days.best_streak()), best, theme.BODY, "centre")
        sheet.panel(month)
        sheet.group(month_name(phrases, self.day), month)
        top, room = month.inset(12).cut_top(36, 6)
        earlier, top = top.cut_left(36)
        later, top = top.cut_right(36)
        sheet.text(month_name(phrases, self.day), top, HEADING.sized(21), "centre")
        last = max([self._today, *map(date.fromisoformat, self._days.played)])
        for by, key, icon, cell in (
            (-1, "last_month", "chevron-left", earlier),
            (1, "next_month", "chevron", later),
        ):
            day = month_beside(self.day, by)
            possible = _FIRST_DAY <= day <= last
            press = partial(self.choose, day)
            sheet.button(key, cell, say(f"daily.{key}"), press, icon=icon, enabled=possible)
        compose_month(sheet, room, phrases, self._days, self.day, self.choose)

    def _result(self, showing: Showing) -> str:
        if showing.gave_up:
            return self.say("daily.gave_up")
        if showing.won:
            return self.say("daily.won")
        if showing.place == len(self._setup.players) == 2:
            return self.say("daily.lost")
        return self.say(f"daily.place.{showing.place}")

    def _ahead(self) -> int:
        assert self.played is not None
        own = merit(self.played.showing, self._measures)
        return sum(own > merit(one, self._measures) for one in self.rivals.values() if one)

    def share_line(self) -> str:
        """It holds no score, card or move."""
        assert self.played is not None
        return self.say(
            "daily.share_hinted" if self.played.hinted else "daily.share",
            date=self.shell.library.phrases.day(self.day),
            game=self._edition.title,
            result=self._result(self.played.showing),
            n=self._ahead(),
            streak=self._days.streak(self.day),
        )

    def _copy(self) -> None:
        line = self.share_line()
        with suppress(pygame.error):  # it can still be read off the notice
            pygame.scrap.put_text(line)
            line = self.say("daily.copied", text=line)
        self.director.notify(line, good=True)

    def _play(self) -> None:
        shell, days = self.shell, self.shell.career.ledger.days.refresh()
        counted = self.day == self._today and not days.on(self.day)
        begin(
            shell,
            daily_game(shell.library, shell.career.profile, self._rota, self.day, counted=counted),
        )
