"""The lobby's screen: its name, its doors and the games.

What lies behind a door is imported when it is opened, which takes a quarter off the start.
"""

from collections.abc import Callable, Hashable
from functools import partial

from engine.career.daily import load_rota
from engine.catalogue.game import Game
from engine.screens.career.top_bar import compose_chip
from engine.screens.career.wording import rating_figure
from engine.screens.menus.lobby import entries
from engine.screens.menus.lobby.tiles import MOST_TILES, Poster, RatingTag, Tile, places
from engine.screens.menus.lobby.under_way import UnderWay
from engine.screens.menus.lobby.under_way_list import UnderWayList
from engine.screens.puzzles import open_puzzles, puzzle_tally
from engine.screens.scenery import PosterArt
from engine.screens.shell import Screen, Shell
from engine.storage.ticket import Ticket
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import approach, ease_out
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Backdrop, ButtonFace, Glow, Picture, Shadow
from engine.ui.widgets.sheet import Control, Sheet, Shown


class Lobby(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._games = shell.library.games
        self._lifts: dict[Hashable, float] = {}
        self._rota = load_rota(shell.library)
        self._above = Sheet()  # what lies on the entries, which are drawn as they lift
        self._places: list[Box] = []
        shell.return_to = self._return_to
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
        top, room = self.director.area.inset(32, 16).cut_top(72, 14)
        below, room = room.cut_bottom(min(room.h * 0.34, 250), 16)
        if len(self._games) > MOST_TILES:
            more, room = room.cut_right(44, 8)
            label = self.say("lobby.more_games")
            sheet.button("more_games", more.fit(0.5), label, self._turn, icon="chevron")
        shown = self._games[self._first_game :][:MOST_TILES]
        for game, box in zip(shown, places(room, len(shown)), strict=True):
            tile, press = self._tiles[game.id], partial(self._set_up, game)
            sheet.control(Control(("game", game.id), box, tile.poster.title, press, plain=True))
            for words in filter(None, (*tile.billing, tile.players, tile.minutes, tile.badge)):
                sheet.group(words, box.inset(8), role="text")
        self._compose_entries(sheet, below)
        self._compose_top(sheet, top)

    def update(self, ms: int) -> bool:
        chosen = self.focused or self.hovered
        before, step = dict(self._lifts), 1 if self.director.reduced_motion else ms / 110
        for key in (control.key for control in self.sheet.controls if control.plain):
            self._lifts[key] = approach(
                before.setdefault(key, 0), bool(chosen and chosen.key == key), step
            )
        return self._lifts != before

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for game, tile in self._tiles.items():
            if control := self.find(("game", game)):
                lift = ease_out(self._lifts.get(control.key, 0))
                box = control.box.moved(0, -12 * lift)
                canvas.put(Shadow(13, 10), box.moved(0, 5 + 6 * lift))
                canvas.put(Glow(theme.GOLD, 13), box.inset(-1), alpha=lift)
                canvas.put(tile, box)
                play = ButtonFace(self.say("lobby.play"), "play", tone="primary")
                high = max(min(box.w / 6, box.h / 12), 36)
                canvas.put(play, box.inset(high / 5).cut_bottom(high)[0], alpha=lift)

    def draw_controls(self, canvas: Canvas) -> None:
        for entry, place in zip(self._entries, self._places, strict=False):
            lift = ease_out(self._lifts.get(entry.key, 0))
            canvas.put(Shadow(13, 10), place.moved(0, 5))
            canvas.put(Glow(theme.GOLD, 13), place.moved(0, -6 * lift), alpha=lift)
            canvas.put(entry.look, place.moved(0, -6 * lift))
        for item in self._above.items:
            if isinstance(item, Shown):
                canvas.put(*item)
        super().draw_controls(canvas)

    def _compose_entries(self, sheet: Sheet, row: Box) -> None:
        gap, self._places, self._above = 14, [], Sheet()
        unit = min((row.w + gap) / sum(entry.width for entry in self._entries), 300)
        row = Box.around(
            row.centre, unit * sum(entry.width for entry in self._entries) - gap, row.h
        )
        for key, look, press, told, width in self._entries:
            box, row = row.cut_left(unit * width - gap, gap)
            self._places.append(box)
            sheet.control(Control(key, box, look.title, press, plain=True, value=told))
            sheet.group(look.text, box.inset(8), role="text")
        if pending := self._under_way.pending:
            corner, more = self._places[0].inset(10).cut_top(30)[0].cut_right(30)
            if discard := pending[0].discard:
                key, label = ("discard", pending[0].key), self.say("lobby.discard")
                self._above.button(key, corner, label, discard, icon="cross", tone="quiet")
            if len(pending) > 1:
                label = self.say("home.more", n=len(pending) - 1)
                self._above.button("more", more.cut_left(96)[0], label, self._list_under_way)
        for control in self._above.controls:
            sheet.control(control)

    def _compose_top(self, sheet: Sheet, top: Box) -> None:
        say = self.say
        mark, top = top.cut_left(78, 8)
        sheet.show(Picture("brand/mark"), mark)
        name, motto = top.cut_left(340)[0].cut_top(50)
        style = Style("title", 38, theme.CARD, 0.07, capitals=True)
        sheet.heading(say("app"), name.moved(0, 3), style)
        sheet.text(say("lobby.motto"), motto.moved(0, -2), theme.BODY.ink(theme.QUIET))
        leave, rest = top.inset(0, 16).cut_right(100, 8)
        doors = [("replays", "play"), ("statistics", "stats"), ("settings", "gear")]
        others, rest = rest.cut_right(400, 8)
        boxes, chip = others.columns(len(doors), 8), rest.cut_right(250)[0].inset(0, -7)
        compose_chip(self.shell, sheet, chip.moved(-8, 0), partial(self._open_career, "profile"))
        for (key, icon), box in zip(doors, boxes, strict=True):
            sheet.button(key, box, say(f"lobby.{key}"), partial(self._open, key), icon=icon)
        sheet.button(
            "quit", leave, say("lobby.quit"), self.director.quit, icon="cross", tone="quiet"
        )

    def _take_stock(self) -> None:
        self.shell.mods.tell()
        self._tiles = {game.id: self._tile(game) for game in self._games}
        shell, self._under_way = self.shell, UnderWay(self.shell, self.resume)
        pending = self._under_way.pending
        door = "profile" if shell.statistics.value.games or not shell.career.circuits else "circuit"
        welcome = partial(self._open_career, door)
        self._entries = [entries.continue_entry(shell, next(iter(pending), None), welcome)]
        if voyage := shell.career.voyage():
            press = partial(self._open_career, "circuit")
            self._entries.append(entries.circuit_entry(shell, voyage, press))
        if self._rota:
            press = partial(self._open_career, "daily")
            self._entries.append(entries.daily_entry(shell, self._rota, pending, press))
        solved, count = puzzle_tally(shell)
        if count:
            press = partial(open_puzzles, shell)
            self._entries.append(entries.puzzles_entry(shell, solved, count, press))
        self._entries.append(entries.friends_entry(shell, self._meet_friends))

    def _tile(self, game: Game) -> Tile:
        phrases, edition = self.shell.library.cover(game)
        low, high = game.seats[0], game.seats[-1]
        return Tile(
            Poster(PosterArt.of(game, self.shell.library.source()), phrases.say("title")),
            phrases.say("tagline"),
            self.say("lobby.players" if low < high else "lobby.just_players", low=low, high=high),
            self.say("lobby.minutes", n=game.minutes),
            self.say("lobby.modded") if edition and edition.modded else "",
            self._rating(game),
        )

    def _rating(self, game: Game) -> RatingTag | None:
        log = self.shell.career.ledger.logbook.value.of(game.id)
        if log.skill is None:
            return None
        caption = self.say("home.provisional" if log.skill.provisional else "home.your_rating")
        change = log.history[-1].change if log.history else 0
        return RatingTag(caption, rating_figure(self.shell.library.phrases, log.skill), change)

    def _list_under_way(self) -> None:
        self.director.push(UnderWayList(self.shell, self._tiles))

    def _open_career(self, door: str) -> None:
        from engine.screens.career import doors

        doors.BY_NAME[door](self.shell)

    def _return_to(self, game: Game, ticket: Ticket) -> None:
        from engine.screens.career.doors import return_to

        return_to(self.shell, game, ticket)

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
