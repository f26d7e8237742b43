"""Who won, by how much, and what to do next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.catalogue.words import Standing
from engine.core.rules import ALL_OPEN
from engine.screens.shell import ABOVE_LOBBY, Screen, Shell
from engine.table.animation.flourishes import Burst
from engine.table.session import Session
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.widgets.dialog import card_panel
from engine.ui.widgets.looks import Panel, Picture, avatar
from engine.ui.widgets.sheet import Sheet

_CONFETTI_MS = 1500
_ROW = 54


class Door(NamedTuple):
    key: str  # its label is `results.KEY`
    icon: str
    press: Callable[[], object]


class ResultsScreen(Screen):
    """The first door is the large one."""

    covers = False

    def __init__(
        self, shell: Shell, session: Session, doors: Sequence[Door], *, announce: bool
    ) -> None:
        super().__init__(shell)
        match = session.match
        assert match.outcome is not None
        self._session, self._doors, self._outcome = session, doors, match.outcome
        self._standings = session.words.standings(match.view(ALL_OPEN))
        self._standings.sort(key=lambda row: row.seat in match.resigned)
        humans = set(session.setup.humans)
        glad = bool(humans & set(self._outcome.winners)) or not humans
        self._confetti_ms = _CONFETTI_MS if glad and announce else 0
        self._title = Box(0, 0, 0, 0)
        if announce:
            self.director.sounds.play("win" if glad else "lose")

    def headline(self) -> str:
        words, winners = self._session.words, self._outcome.winners
        if len(winners) == 1:
            return words.about(winners[0], "results.wins")
        if winners:
            return self.say("results.shared")
        return self.say("results.over" if self._session.match.abandoned else "results.draw")

    def compose(self, sheet: Sheet) -> None:
        height = 280 + (_ROW + 6) * len(self._standings)
        room = card_panel(sheet, Box.around(self.director.area.centre, 720, height))
        self._title, room = room.cut_top(52)
        ending, room = room.cut_top(40, 10)
        sheet.text(
            self.headline().upper(), self._title, theme.TITLE.sized(42).ink(theme.GOLD), "centre"
        )
        text = self._session.words.ending(self._outcome)
        sheet.text(text, ending, theme.BODY.ink(theme.QUIET), "centre", lines=2)
        for standing in self._standings:
            row, room = room.cut_top(_ROW, 6)
            self._compose_row(sheet, standing, row)
        small, room = room.cut_bottom(42, 10)
        again, lobby = room.cut_bottom(54)[0].cut_left(room.w * 0.62, 10)
        (key, icon, press), *others = self._doors
        sheet.button(key, again, self.say(f"results.{key}"), press, icon=icon, tone="primary")
        sheet.button(
            "lobby", lobby, self.say("results.lobby"), lambda: self.director.unwind(ABOVE_LOBBY)
        )
        others.append(Door("table", "cards", self.back))
        for (key, icon, press), box in zip(others, small.columns(len(others), 10), strict=True):
            sheet.button(key, box, self.say(f"results.{key}"), press, icon=icon, tone="quiet")

    def update(self, ms: int) -> bool:
        falling, self._confetti_ms = self._confetti_ms > 0, self._confetti_ms - ms
        return falling

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._confetti_ms > 0 and not self.director.reduced_motion:
            colours = (theme.GOLD, theme.MINT, theme.CARD, self._session.edition.game.accent)
            Burst(self._title.centre, colours, 460, 44).draw(
                canvas, 1 - self._confetti_ms / _CONFETTI_MS
            )

    def _compose_row(self, sheet: Sheet, standing: Standing, row: Box) -> None:
        seat, place, figure, detail = standing
        won, match = seat in self._outcome.winners, self._session.match
        ink = theme.INK if won else theme.CARD
        sheet.show(Panel(theme.GOLD if won else theme.WELL, radius=10), row)
        rank, row = row.inset(12, 7).cut_left(30, 10)
        face, row = row.cut_left(row.h, 12)
        score, row = row.cut_right(190, 8)
        if won:
            sheet.show(Picture("icons/crown", ink), rank)
        elif not match.abandoned and seat not in match.resigned:
            sheet.text(str(place), rank, theme.FIGURE.ink(theme.QUIET), "centre")
        sheet.show(avatar(seat), face)
        detail = self.say("results.resigned") if seat in match.resigned else detail
        name, under = row.cut_top(22) if detail else (row, row)
        sheet.text(self._session.setup.players[seat].name, name, theme.NAME.sized(18).ink(ink))
        sheet.text(detail, under, theme.SMALL.ink(ink if won else theme.QUIET))
        sheet.text(figure, score, theme.FIGURE.ink(ink), "right")
