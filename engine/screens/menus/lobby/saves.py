"""The strip under the posters: the games in progress, or else a greeting."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final, NamedTuple

from engine.catalogue.game import Game
from engine.screens.menus.listing import describe
from engine.screens.menus.lobby.tiles import Tile
from engine.screens.shell import Shell
from engine.storage.friends import Friends, Visit
from engine.storage.saved_games import Listed
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Panel
from engine.ui.widgets.sheet import Sheet

_SHOWN: Final = 3


class _Pursuit(NamedTuple):
    """Something under way on a screen of a game's own, such as a tour."""

    game: Game
    screen: str
    text: str


def greeting(shell: Shell) -> str:
    if games := shell.statistics.value.games:
        return shell.say("lobby.record", n=len(games), won=sum(played.won for played in games))
    settings = shell.settings
    known = settings.setups or settings.lessons_offered or shell.saved_games.replays()
    return shell.say("lobby.welcome_back" if known else "lobby.welcome")


class SavesStrip:
    """`changed` is called when what it shows is out of date."""

    def __init__(self, shell: Shell, changed: Callable[[], object]) -> None:
        self._shell, self._say, self._changed = shell, shell.say, changed
        self._friends = shell.store.record(Friends)
        self._saves: list[Listed | Visit | _Pursuit] = [*shell.saved_games.in_progress()]
        known, visits = {game.id for game in shell.library.games}, self._friends.refresh().visits
        self._saves += [v for v in reversed(visits) if v.playing and v.game in known]
        for game in shell.library.games:
            if game.under_way:
                found = game.under_way(shell.store, shell.library.cover(game)[0])
                self._saves += [_Pursuit(game, *each) for each in found.items()]
        self._greeting = "" if self._saves else greeting(shell)
        self._first = 0

    def compose(self, sheet: Sheet, strip: Box, tiles: Mapping[str, Tile]) -> None:
        if not self._saves:
            sheet.text(self._greeting, strip, theme.BODY.ink(theme.QUIET), "centre")
            return
        if len(self._saves) > _SHOWN:
            more, strip = strip.cut_right(44, 8)
            sheet.button("more", more, self._say("lobby.more"), self._turn, icon="chevron")
        shown = self._saves[self._first :][:_SHOWN]
        for listed, box in zip(shown, strip.columns(len(shown), 8), strict=True):
            if isinstance(listed, Listed):
                self._compose_save(sheet, listed, box, tiles[listed.heading.game])
            elif isinstance(listed, Visit):
                self._compose_visit(sheet, listed, box, tiles[listed.game])
            else:
                key, resume = (listed.game.id, listed.screen), partial(self._go_on_with, listed)
                self._compose_entry(sheet, key, box, tiles[listed.game.id], listed.text, resume)

    def _compose_save(self, sheet: Sheet, listed: Listed, box: Box, tile: Tile) -> None:
        path, against = listed.path, describe(self._shell.library.phrases, listed.heading)
        drop = self._compose_entry(sheet, path, box, tile, against, partial(self._continue, listed))
        ask, label = partial(self._ask_to_discard, listed), self._say("lobby.discard")
        sheet.button(("discard", path), drop.fit(1), label, ask, icon="cross", tone="quiet")

    def _compose_visit(self, sheet: Sheet, visit: Visit, box: Box, tile: Tile) -> None:
        when, key = self._shell.library.phrases.when(visit.when), ("visit", visit.when)
        whose = "friends.visit" if visit.host else "friends.visit_unnamed"
        text, go = self._say(whose, name=visit.host, when=when), partial(self._return_to, visit)
        drop = self._compose_entry(sheet, key, box, tile, text, go)
        ask, label = partial(self._ask_to_forget, visit), self._say("lobby.discard")
        sheet.button(("discard", key), drop.fit(1), label, ask, icon="cross", tone="quiet")

    def _compose_entry(
        self, sheet: Sheet, key: object, box: Box, tile: Tile, text: str, resume: Callable[[], None]
    ) -> Box:
        """Gives the room that is left for one more button."""
        roomy, label = box.w > 500, self._say("lobby.continue")
        sheet.group(tile.poster.title, box)
        sheet.show(Panel(theme.WELL, theme.BUTTON, 14), box)
        picture, room = box.inset(10).cut_left(76 if roomy else 44, 12)
        go, room = room.cut_right(148 if roomy else 48, 6)
        spare, room = room.cut_right(30, 6)
        sheet.show(tile.poster.art, picture)
        title, detail = room.inset(0, -5).cut_top(22)
        sheet.text(tile.poster.title, title, theme.NAME.sized(17))
        sheet.text(text, detail, theme.SMALL.sized(14), lines=2)
        sheet.button(("continue", key), go.inset(0, 4), label, resume, icon="play", tone="primary")
        return spare

    def _go_on_with(self, pursuit: _Pursuit) -> None:
        game = pursuit.game
        self._shell.director.push(game.screens[pursuit.screen]()(self._shell, game))

    def _turn(self) -> None:
        following = self._first + _SHOWN
        self._first = following if following < len(self._saves) else 0

    def _continue(self, listed: Listed) -> None:
        from engine.screens.match.play import continue_game  # not before the lobby's first frame

        if listed.heading.setup.has_friends:
            from engine.screens.friends.doors import continue_hosting

            opened = continue_game(self._shell, listed.path, continue_hosting)
        else:
            opened = continue_game(self._shell, listed.path)
        if not opened:
            self._changed()

    def _return_to(self, visit: Visit) -> None:
        from engine.screens.friends.doors import continue_visit

        continue_visit(self._shell, visit)

    def _ask_to_forget(self, visit: Visit) -> None:
        def forget() -> None:
            self._friends.change(lambda friends: friends.without(visit.token))
            self._changed()

        self._ask(self._say("friends.forget_title"), [self._say("friends.forget_text")], forget)

    def _ask_to_discard(self, listed: Listed) -> None:
        shell, say = self._shell, self._say

        def discard() -> None:
            if slot := shell.saved_games.claim(listed.path):
                slot.discard()
                slot.release()
            self._changed()

        texts = [describe(shell.library.phrases, listed.heading), say("lobby.discard_text")]
        self._ask(say("lobby.discard_title"), texts, discard)

    def _ask(self, title: str, texts: list[str], discard: Callable[[], None]) -> None:
        say, director = self._say, self._shell.director
        answers = [Answer(say("lobby.keep")), Answer(say("lobby.discard"), discard, "danger")]
        dialog = Dialog(director, title, texts, answers)
        dialog.default = ("answer", 0)
        director.push(dialog)
