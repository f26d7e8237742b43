"""A month of daily deals. The days of the streak that stands are gold."""

import calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from itertools import groupby

from engine.career.days import Days
from engine.text.phrases import Phrases
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Label, Panel
from engine.ui.widgets.sheet import Control, Sheet


def compose_month(
    sheet: Sheet,
    box: Box,
    phrases: Phrases,
    days: Days,
    shown: date,
    choose: Callable[[date], object] | None = None,
) -> None:
    """The month of `shown`, which is ringed. With `choose`, its days can be pressed."""
    today, weeks = date.today(), calendar.Calendar().monthdatescalendar(shown.year, shown.month)
    heads, *rows = box.rows(len(weeks) + 1, 3)
    size, streak = min(heads.h * 0.62, 17), days.standing_streak(today)
    for number, cell in enumerate(heads.columns(7)):
        name = phrases.say(f"daily.weekday.{number}")
        sheet.show(Label(name, Style("bold", size - 1, theme.QUIET), "centre", role=None), cell)

    def fill_of(day: date) -> str | None:
        played = day.month == shown.month and days.on(day)
        return None if not played else theme.GOLD if day in streak else "#4A5CA6"

    for week, row in zip(weeks, rows, strict=True):
        cells = list(zip(week, row.columns(7), strict=True))
        for fill, run in groupby(cells, key=lambda cell: fill_of(cell[0])):
            if fill:
                bar = Box.holding(cell for _, cell in run).inset(2, 0)
                sheet.show(Panel(fill, radius=min(bar.h / 2, 16)), bar)
        for day, cell in (each for each in cells if each[0].month == shown.month):
            fill, come = fill_of(day), day <= today or bool(days.on(day))
            ink = theme.readable_on(fill) if fill else theme.CARD if come else theme.DISABLED
            radius = min(cell.h / 2, 16)
            if day == shown:
                sheet.show(Panel(None, theme.MINT, radius, 2.5), cell.inset(1, -1))
            sheet.show(Label(str(day.day), Style("bold", size, ink), "centre", role=None), cell)
            if choose and come:
                control = Control(day, cell, phrases.day(day), partial(choose, day))
                control.value = phrases.say("daily.played" if fill else "daily.not_played")
                control.role, control.chosen, control.radius = "choice", day == shown, radius
                sheet.control(control)


def month_name(phrases: Phrases, day: date) -> str:
    return phrases.say("daily.month", month=phrases.say(f"daily.months.{day.month}"), year=day.year)


def month_beside(day: date, by: int) -> date:
    """The last day of the month before, or the first of the next."""
    first = day.replace(day=1)
    return first - timedelta(days=1) if by < 0 else (first + timedelta(days=31)).replace(day=1)
