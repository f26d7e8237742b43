"""The list of finished games."""

from collections.abc import Callable
from functools import partial
from math import ceil
from pathlib import Path
from typing import Final

from engine.catalogue.file_kinds import SHARED_GAME
from engine.screens.career.billing import listed_as
from engine.screens.handing_out import hand_out
from engine.screens.match.play import own_replay
from engine.screens.menus.listing import result
from engine.screens.shell import Screen, Shell
from engine.storage.save import Save
from engine.storage.saved_games import Listed
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.scenes import Scene
from engine.ui.widgets.looks import Cover, Panel
from engine.ui.widgets.sheet import Sheet

_ROWS: Final = 8


class ReplayList(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._paths = shell.saved_games.replays()
        self._pages = max(1, ceil(len(self._paths) / _ROWS))
        self._page = 0
        self.reword()
        self._turn(0)

    def reword(self) -> None:
        library = self.shell.library
        self._titles = {game.id: library.cover(game)[0].say("title") for game in library.games}

    def compose(self, sheet: Sheet) -> None:
        room = self.header(sheet, self.say("lobby.replays"))
        if not self._listed:
            sheet.text(
                self.say("replays.none"), room, theme.BODY.sized(19).ink(theme.QUIET), "centre"
            )
        for listed, row in zip(self._listed, room.cut_top(608)[0].rows(_ROWS, 8), strict=False):
            self._compose_row(sheet, listed, row)
        if self._pages > 1:
            label = self.say("rules.page", page=self._page + 1, n=self._pages)
            sheet.stepper("page", Box(room.right - 190, room.y - 60, 190, 40), label, self._turn)

    def wheel(self, notches: int) -> None:
        self._turn(1 if notches < 0 else -1)

    def _turn(self, by: int) -> None:
        self._page = max(0, min(self._page + by, self._pages - 1))
        self._listed = self.shell.saved_games.headings(self._paths[self._page * _ROWS :][:_ROWS])

    def _compose_row(self, sheet: Sheet, listed: Listed, row: Box) -> None:
        path, heading = listed
        sheet.show(Panel(theme.PANEL, theme.BUTTON), row)
        picture, room = row.inset(10).cut_left(76, 14)
        watch, room = room.cut_right(140, 10)
        coach, room = room.cut_right(140, 10)
        share, room = room.cut_right(48, 16)
        length, room = room.cut_right(70, 10)
        winners, room = room.cut_right(260, 10)
        phrases = self.shell.library.phrases
        sheet.show(Cover(f"posters/{heading.game}", 6, 0.35), picture)
        title, detail = room.cut_top(room.h / 2)
        sheet.text(self._titles[heading.game], title, theme.NAME.sized(17))
        sheet.text(listed_as(self.shell, heading), detail, theme.SMALL.sized(14))
        sheet.text(result(phrases, heading), winners, theme.STRONG.ink(theme.GOLD), "right")
        sheet.text(phrases.duration(heading.clock), length, theme.SMALL.sized(15), "right")
        label, press = self.say("opening.share"), partial(self._share, path)
        sheet.button(("share", path), share.inset(0, 3), label, press, icon="share")
        label = self.say("replays.watch")
        press = partial(self._open, path, own_replay)
        sheet.button(path, watch.inset(0, 3), label, press, icon="play")
        if self.shell.library.game(heading.game).has_review:
            review = partial(own_replay, coached=True)
            label, press = self.say("results.review"), partial(self._open, path, review)
            sheet.button(("review", path), coach.inset(0, 3), label, press, icon="stats")

    def _share(self, path: Path) -> None:
        if save := self.shell.saved_games.open(path):
            hand_out(self.shell, path.with_suffix(SHARED_GAME).name, save.encode(path))
        else:
            self._turn(0)

    def _open(self, path: Path, scene: Callable[[Shell, Save], Scene]) -> None:
        if save := self.shell.saved_games.open(path):
            self.director.push(scene(self.shell, save))
        else:
            self._turn(0)
