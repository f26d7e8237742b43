"""The lobby's screen: its name, its doors and the games.

What lies behind a door is imported when it is opened, which takes a quarter off the start.
"""

from collections.abc import Callable
from functools import partial

from engine.catalogue.game import Game
from engine.screens.menus.lobby.saves import SavesStrip
from engine.screens.menus.lobby.tiles import MOST_TILES, Poster, Tile, places
from engine.screens.scenery import PosterArt
from engine.screens.shell import Screen, Shell
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import approach, ease_out
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Backdrop, ButtonFace, Glow, Picture, Shadow
from engine.ui.widgets.sheet import Control, Sheet


class Lobby(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._games = shell.library.games
        self._lifts = {game.id: 0.0 for game in self._games}
        self._first_game = 0
        self._take_stock()

    def resume(self) -> None:
        self._take_stock()
        super().resume()

    def back(self) -> None:
        answers = [
            Answer(self.say("lobby.stay")),
            Answer(self.say("lobby.quit"), self.director.quit),
        ]
        texts = [self.say("lobby.quit_text")]
        self.director.push(Dialog(self.director, self.say("lobby.quit_title"), texts, answers))

    def compose(self, sheet: Sheet) -> None:
        sheet.show(Backdrop(), self.director.area)
        top, room = self.director.area.inset(36, 24).cut_top(78, 30)
        strip, room = room.cut_bottom(68, 26)
        if len(self._games) > MOST_TILES:
            more, strip = strip.cut_right(170, 8)
            label = self.say("lobby.more_games")
            sheet.button("more_games", more.inset(0, 10), label, self._turn, icon="chevron")
        shown = self._games[self._first_game :][:MOST_TILES]
        for game, box in zip(shown, places(room, len(shown)), strict=True):
            tile, press = self._tiles[game.id], partial(self._set_up, game)
            sheet.control(Control(("game", game.id), box, tile.poster.title, press, plain=True))
            for words in filter(None, (tile.tagline, tile.players, tile.minutes, tile.badge)):
                sheet.group(words, box.inset(8), role="text")
        self._saves.compose(sheet, strip, self._tiles)
        self._compose_top(sheet, top)

    def update(self, ms: int) -> bool:
        chosen = self.focused or self.hovered
        before, step = dict(self._lifts), 1 if self.director.reduced_motion else ms / 110
        for game, lift in before.items():
            self._lifts[game] = approach(lift, bool(chosen and chosen.key == ("game", game)), step)
        return self._lifts != before

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for game, tile in self._tiles.items():
            if control := self.find(("game", game)):
                lift = ease_out(self._lifts[game])
                box = control.box.moved(0, -12 * lift)
                canvas.put(Shadow(13, 10), box.moved(0, 5 + 6 * lift))
                canvas.put(Glow(theme.GOLD, 13), box.inset(-1), alpha=lift)
                canvas.put(tile, box)
                play = ButtonFace(self.say("lobby.play"), "play", tone="primary")
                high = max(min(box.w / 6, box.h / 12), 36)
                canvas.put(play, box.inset(high / 5).cut_bottom(high)[0], alpha=lift)

    def _compose_top(self, sheet: Sheet, top: Box) -> None:
        say = self.say
        mark, top = top.cut_left(84, 8)
        sheet.show(Picture("brand/mark"), mark)
        name, motto = top.cut_left(420)[0].cut_top(56)
        style = Style("title", 38, theme.CARD, 0.07, capitals=True)
        sheet.heading(say("app"), name.moved(0, 3), style)
        sheet.text(say("lobby.motto"), motto.moved(0, -2), theme.BODY.ink(theme.QUIET))
        leave, rest = top.inset(0, 19).cut_right(100, 8)
        doors = [("replays", "play"), ("statistics", "stats"), ("settings", "gear")]
        others, rest = rest.cut_right(400, 8)
        boxes, friends = others.columns(len(doors), 8), rest.cut_right(186)[0]
        sheet.button("friends", friends, say("friends.title"), self._meet_friends, icon="nearby")
        for (key, icon), box in zip(doors, boxes, strict=True):
            sheet.button(key, box, say(f"lobby.{key}"), partial(self._open, key), icon=icon)
        sheet.button(
            "quit", leave, say("lobby.quit"), self.director.quit, icon="cross", tone="quiet"
        )

    def _take_stock(self) -> None:
        self.shell.mods.tell()
        self._tiles = {game.id: self._tile(game) for game in self._games}
        self._saves = SavesStrip(self.shell, self.resume)

    def _tile(self, game: Game) -> Tile:
        phrases, edition = self.shell.library.cover(game)
        low, high = game.seats[0], game.seats[-1]
        return Tile(
            Poster(PosterArt.of(game, self.shell.library.source()), phrases.say("title")),
            phrases.say("tagline"),
            self.say("lobby.players" if low < high else "lobby.just_players", low=low, high=high),
            self.say("lobby.minutes", n=game.minutes),
            self.say("lobby.modded") if edition and edition.modded else "",
        )

    def _set_up(self, game: Game) -> None:
        from engine.screens.menus.setup import open_setup

        open_setup(self.shell, game)

    def _meet_friends(self) -> None:
        from engine.screens.friends.doors import play_with_friends

        self.director.push(play_with_friends(self.shell))

    def _open(self, door: str) -> None:
        from engine.screens.menus.replays import ReplayList
        from engine.screens.menus.settings import SettingsScreen
        from engine.screens.menus.statistics import StatisticsScreen

        screens: dict[str, Callable[[Shell], Screen]] = {
            "replays": ReplayList,
            "statistics": StatisticsScreen,
            "settings": SettingsScreen,
        }
        self.director.push(screens[door](self.shell))

    def _turn(self) -> None:
        following = self._first_game + MOST_TILES
        self._first_game = following if following < len(self._games) else 0
