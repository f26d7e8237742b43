"""Who won, by how much, and what to do next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.catalogue.words import Standing
from engine.core.rules import RESIGNED
from engine.host import local
from engine.host.client import Client
from engine.screens.shell import ABOVE_LOBBY, Screen, Shell
from engine.storage.save import Save
from engine.table.animation.flourishes import Burst
from engine.table.overlay import Overlay
from engine.table.scene import TableScene
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.widgets.dialog import card_panel
from engine.ui.widgets.looks import Panel, Picture, avatar
from engine.ui.widgets.sheet import Sheet

_CONFETTI_MS = 1500
_ROW = 54
_OPENS_AFTER_MS = 700


class Door(NamedTuple):
    key: str  # its label is `results.KEY`
    icon: str
    press: Callable[[], object]


class Ending(Overlay):
    """Opens the results once the last move has been seen."""

    def __init__(
        self, shell: Shell, scene: TableScene, doors: Callable[[Save], Sequence[Door]]
    ) -> None:
        self.announced = False
        self._shell, self._scene, self._doors = shell, scene, doors

    def update(self, ms: int) -> bool:
        scene = self._scene
        seen = scene.settled and scene.pacer.hold_ms < -_OPENS_AFTER_MS
        if scene.client.record and seen and not self.announced:
            self.open_results()
        return False

    def open_results(self) -> None:
        shell, client = self._shell, self._scene.client
        doors = self._doors(local.save_of(client))
        shell.director.push(ResultsScreen(shell, client, doors, announce=not self.announced))
        self.announced = True


class ResultsScreen(Screen):
    """The first door is the large one."""

    covers = False

    def __init__(
        self, shell: Shell, client: Client, doors: Sequence[Door], *, announce: bool
    ) -> None:
        super().__init__(shell)
        status, record = client.status, client.record
        assert status.outcome is not None and record is not None
        self._client, self._doors, self._outcome = client, doors, status.outcome
        self._seed, self._abandoned = record.setup.seed, status.outcome.ending == RESIGNED
        self._standings = client.words.standings(record.view)
        self._standings.sort(key=lambda row: row.seat in status.resigned)
        humans = set(client.seats)
        glad = bool(humans & set(self._outcome.winners)) or not humans
        self._confetti_ms = _CONFETTI_MS if glad and announce else 0
        self._title = Box(0, 0, 0, 0)
        if announce:
            self.director.sounds.play("win" if glad else "lose")

    def headline(self) -> str:
        words, winners = self._client.words, self._outcome.winners
        if len(winners) == 1:
            return words.about(winners[0], "results.wins")
        if winners:
            return self.say("results.shared")
        return self.say("results.over" if self._abandoned else "results.draw")

    def compose(self, sheet: Sheet) -> None:
        height = 304 + (_ROW + 6) * len(self._standings)
        room = card_panel(sheet, Box.around(self.director.area.centre, 720, height))
        self._title, room = room.cut_top(52)
        ending, room = room.cut_top(40, 10)
        sheet.text(
            self.headline(),
            self._title,
            theme.TITLE.in_capitals().sized(42).ink(theme.GOLD),
            "centre",
        )
        text = self._client.words.ending(self._outcome)
        sheet.text(text, ending, theme.BODY.ink(theme.QUIET), "centre", lines=2)
        for standing in self._standings:
            row, room = room.cut_top(_ROW, 6)
            self._compose_row(sheet, standing, row)
        deal, room = room.cut_bottom(18, 6)
        sheet.text(self.say("pause.seed", seed=self._seed), deal.moved(0, 6), theme.SMALL, "centre")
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
            colours = (theme.GOLD, theme.MINT, theme.CARD, self._client.edition.game.accent)
            Burst(self._title.centre, colours, 460, 44).draw(
                canvas, 1 - self._confetti_ms / _CONFETTI_MS
            )

    def _compose_row(self, sheet: Sheet, standing: Standing, row: Box) -> None:
        seat, place, figure, detail = standing
        won, resigned = seat in self._outcome.winners, seat in self._client.status.resigned
        ink = theme.INK if won else theme.CARD
        sheet.show(Panel(theme.GOLD if won else theme.WELL, radius=10), row)
        rank, row = row.inset(12, 7).cut_left(30, 10)
        face, row = row.cut_left(row.h, 12)
        score, row = row.cut_right(190, 8)
        if won:
            sheet.show(Picture("icons/crown", ink), rank)
        elif not (self._abandoned or resigned):
            sheet.text(str(place), rank, theme.FIGURE.ink(theme.QUIET), "centre")
        sheet.show(avatar(seat), face)
        detail = self.say("results.resigned") if resigned else detail
        name, under = row.cut_top(22) if detail else (row, row)
        sheet.text(self._client.words.label(seat), name, theme.NAME.sized(18).ink(ink))
        sheet.text(detail, under, theme.SMALL.ink(ink if won else theme.QUIET))
        sheet.text(figure, score, theme.FIGURE.ink(ink), "right")
