"""The lobby: a poster for each game, and the games in progress."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Final

from engine.catalogue.game import Game
from engine.screens.match.play import continue_game
from engine.screens.menus.listing import describe
from engine.screens.menus.replays import ReplayList
from engine.screens.menus.settings import SettingsScreen
from engine.screens.menus.setup import open_setup
from engine.screens.menus.statistics import StatisticsScreen
from engine.screens.shell import Screen, Shell
from engine.storage.saved_games import Listed
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import approach, ease_out
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Backdrop, ButtonFace, Cover, Glow, Panel, Picture, Pill, Shadow
from engine.ui.widgets.sheet import Control, Sheet

_TILE_ASPECT: Final = 228 / 464
_SAVES_SHOWN: Final = 3


@dataclass(frozen=True)
class Poster(Look):
    game: str
    title: str

    def paint(self, p: Painter) -> None:
        p = p.with_width(212)
        # A poster's foot is one flat colour, so a taller tile just shows more of that.
        sample = p.cache.sprite(f"posters/{self.game}", 24, 36)
        p.panel(
            p.box.cut_top(40)[1], sample.get_at((sample.width // 2, sample.height - 2)).hex[:7], 7
        )
        p.cover(f"posters/{self.game}", p.box.cut_top(min(p.box.h, 316))[0], 7, anchor=0)
        title = p.box.cut_bottom(62)[0].inset(8, 6).moved(0, -2)
        p.text(self.title, title, Style("title", 36, theme.CARD, 0.03, capitals=True), "centre")


@dataclass(frozen=True)
class Tile(Look):
    poster: Poster
    tagline: str
    players: str
    minutes: str
    badge: str = ""

    def paint(self, p: Painter) -> None:
        p = p.with_width(228)
        p.panel(p.box, theme.CARD, 13)
        facts, room = p.box.inset(8).cut_bottom(30, 3)
        tagline, poster = room.cut_bottom(56)
        p.look(self.poster, poster)
        p.text(
            self.tagline, tagline.inset(8, 3), Style("regular", 15, theme.INK), "centre", lines=2
        )
        p.panel(Box(facts.x + 12, facts.y - 1, facts.w - 24, 1), theme.SHADE)
        players, minutes = facts.inset(10, 0).moved(0, 3).cut_left(110, 8)
        for icon, text, box in (
            ("person", self.players, players),
            ("clock", self.minutes, minutes),
        ):
            mark, words = box.cut_left(15, 6)
            p.sprite(f"icons/{icon}", mark, tint=theme.SOFT_INK)
            p.text(text, words, Style("bold", 13, theme.SOFT_INK))
        if self.badge:
            badge = Pill(self.badge, theme.CARD, Style("black", 13, theme.INK), "gear", "left")
            p.look(badge, poster.inset(8).cut_top(26)[0])


class Lobby(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._games = shell.library.games
        self._tiles = {game.id: self._tile(game) for game in self._games}
        self._lifts = dict.fromkeys(self._tiles, 0.0)
        self._saves = shell.saved_games.in_progress()
        self._first_save = 0
        for fault in shell.library.notices:
            self.director.notify(self.say("lobby.left_out", fault=fault), kind="left_out")

    def resume(self) -> None:
        self._saves, self._first_save = self.shell.saved_games.in_progress(), 0
        super().resume()

    def back(self) -> None:
        answers = [
            Answer(self.say("lobby.stay")),
            Answer(self.say("lobby.quit"), self.director.pop),
        ]
        texts = [self.say("lobby.quit_text")]
        self.director.push(Dialog(self.director, self.say("lobby.quit_title"), texts, answers))

    def compose(self, sheet: Sheet) -> None:
        area, say, shell = self.director.area, self.say, self.shell
        sheet.show(Backdrop(), area)
        top, room = area.inset(36, 24).cut_top(78, 30)
        strip, room = room.cut_bottom(68, 26)
        most = max(room.h * _TILE_ASPECT, 228)
        for game, cell in zip(self._games, room.columns(len(self._games), 17, most), strict=True):
            box = Box.around(cell.centre, cell.w, min(cell.h, cell.w / _TILE_ASPECT * 1.12))
            title, press = self._tiles[game.id].poster.title, partial(open_setup, shell, game)
            sheet.control(Control(("game", game.id), box, title, press, plain=True))
        self._compose_saves(sheet, strip)

        mark, top = top.cut_left(84, 8)
        sheet.show(Picture("brand/mark"), mark)
        name, motto = top.cut_left(420)[0].cut_top(56)
        sheet.text(
            say("app"), name.moved(0, 3), Style("title", 38, theme.CARD, 0.07, capitals=True)
        )
        sheet.text(say("lobby.motto"), motto.moved(0, -2), theme.BODY.ink(theme.QUIET))
        screens = {
            "replays": ReplayList,
            "statistics": StatisticsScreen,
            "settings": SettingsScreen,
        }
        boxes = top.cut_right(390)[0].inset(0, 19).columns(3, 8)
        for key, icon, box in zip(screens, ("play", "stats", "gear"), boxes, strict=True):
            sheet.button(
                key, box, say(f"lobby.{key}"), partial(self._open, screens[key]), icon=icon
            )

    def update(self, ms: int) -> bool:
        chosen = self.focused or self.hovered
        before, step = dict(self._lifts), 1 if self.director.reduced_motion else ms / 110
        for game, lift in before.items():
            self._lifts[game] = approach(lift, bool(chosen and chosen.key == ("game", game)), step)
        return self._lifts != before

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for game, tile in self._tiles.items():
            control, lift = self.find(("game", game)), ease_out(self._lifts[game])
            assert control is not None
            box = control.box.moved(0, -12 * lift)
            canvas.put(Shadow(13, 10), box.moved(0, 5 + 6 * lift))
            canvas.put(Glow(theme.GOLD, 13), box.inset(-1), alpha=lift)
            canvas.put(tile, box)
            play = ButtonFace(self.say("lobby.play"), "play", tone="primary")
            canvas.put(play, box.inset(box.w / 28).cut_bottom(box.w / 6)[0], alpha=lift)

    def _tile(self, game: Game) -> Tile:
        phrases, edition = self.shell.library.cover(game)
        for fault in edition.notices if edition else ():
            self.director.notify(self.say("lobby.left_out", fault=fault), kind="left_out")
        low, high = game.seats[0], game.seats[-1]
        return Tile(
            Poster(game.id, phrases.say("title")),
            phrases.say("tagline"),
            self.say("lobby.players" if low < high else "lobby.just_players", low=low, high=high),
            self.say("lobby.minutes", n=game.minutes),
            self.say("lobby.modded") if edition and edition.modded else "",
        )

    def _open(self, screen: type[Screen]) -> None:
        self.director.push(screen(self.shell))

    def _compose_saves(self, sheet: Sheet, strip: Box) -> None:
        if not self._saves:
            sheet.text(self.say("lobby.welcome"), strip, theme.BODY.ink(theme.QUIET), "centre")
            return
        if len(self._saves) > _SAVES_SHOWN:
            more, strip = strip.cut_right(44, 8)
            sheet.button("more", more, self.say("lobby.more"), self._turn_saves, icon="chevron")
        shown = self._saves[self._first_save :][:_SAVES_SHOWN]
        for listed, box in zip(shown, strip.columns(len(shown), 8), strict=True):
            self._compose_save(sheet, listed, box)

    def _compose_save(self, sheet: Sheet, listed: Listed, box: Box) -> None:
        path, heading = listed
        roomy = box.w > 500
        sheet.show(Panel(theme.WELL, theme.BUTTON, 14), box)
        picture, room = box.inset(10).cut_left(76 if roomy else 44, 12)
        go, room = room.cut_right(148 if roomy else 108, 6)
        drop, room = room.cut_right(30, 6)
        sheet.show(Cover(f"posters/{heading.game}", 6, 0.35), picture)
        title, detail = room.inset(0, 1).cut_top(20)
        sheet.text(self._tiles[heading.game].poster.title, title, theme.NAME.sized(17))
        sheet.text(
            describe(self.shell.library.phrases, heading), detail, theme.SMALL.sized(14), lines=2
        )
        resume = partial(self._continue, path)
        label = self.say("lobby.continue")
        sheet.button(("continue", path), go.inset(0, 4), label, resume, icon="play", tone="primary")
        ask, label = partial(self._ask_to_discard, listed), self.say("lobby.discard")
        sheet.button(("discard", path), drop.fit(1), label, ask, icon="cross", tone="quiet")

    def _turn_saves(self) -> None:
        following = self._first_save + _SAVES_SHOWN
        self._first_save = following if following < len(self._saves) else 0

    def _continue(self, path: Path) -> None:
        if not continue_game(self.shell, path):
            self.resume()

    def _ask_to_discard(self, listed: Listed) -> None:
        def discard() -> None:
            if slot := self.shell.saved_games.claim(listed.path):
                slot.discard()
                slot.release()
            self.resume()

        say = self.say
        answers = [Answer(say("lobby.keep")), Answer(say("lobby.discard"), discard, "danger")]
        texts = [describe(self.shell.library.phrases, listed.heading), say("lobby.discard_text")]
        dialog = Dialog(self.director, say("lobby.discard_title"), texts, answers)
        dialog.default = ("answer", 0)
        self.director.push(dialog)
