"""What every screen is handed: the window, the games, the opponents' process and the stores."""

import sys
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

from engine.ai.worker import Thinker
from engine.career.career import Career
from engine.catalogue.game import Game
from engine.catalogue.library import Library
from engine.catalogue.remarks import Evening
from engine.catalogue.setup import new_seed
from engine.screens.controller.switchboard import Switchboard
from engine.screens.language_choice import LanguageChoice
from engine.screens.mod_watch import ModWatch
from engine.screens.unsaved import ask_if_unsaved, tell_unsaved
from engine.storage.notices import Notice
from engine.storage.saved_games import SavedGames
from engine.storage.settings import Settings
from engine.storage.statistics_file import StatisticsFile
from engine.storage.store import Store
from engine.storage.ticket import Ticket
from engine.table.pacer import Speeds
from engine.ui import theme
from engine.ui.draw.cache import PictureCache
from engine.ui.geometry import Box
from engine.ui.input import key_names
from engine.ui.placement import Placement, fitted
from engine.ui.scenes import Director
from engine.ui.sdl import usable_screens
from engine.ui.sound import Sounds
from engine.ui.widgets.looks import Backdrop
from engine.ui.widgets.page import Page
from engine.ui.widgets.sheet import Sheet
from engine.ui.window import AppWindow

if TYPE_CHECKING:
    import pygame

    from engine.net.transport import Transport

ABOVE_LOBBY: Final = 1  # the lobby is always the lowest scene
_SAVING: Final = "saving"


class Shell:
    def __init__(
        self,
        library: Library,
        home: Path,
        thinker: Thinker,
        size: tuple[int, int] | None = None,
        system_languages: Sequence[str] = (),
        before_showing: "Callable[[pygame.Window], None] | None" = None,
    ) -> None:
        self.library, self.home, self.thinker = library, home, thinker
        self.evening = Evening(new_seed())
        self.director = Director(Sounds(), self._gather)
        self.language = LanguageChoice(library.translator, system_languages)
        self.language.follow("")  # for what is said of the settings, should they be unreadable
        self.store = Store(home, self._report)
        self.writer = self.store.writer
        self.career = Career(self.store, library)
        self._settings = self.store.record(Settings)
        self.language.follow(self.settings.language)
        guard = partial(ask_if_unsaved, self.director, library.phrases, self.store)
        self.director.closing_guards.append(guard)
        kept = Placement(
            self.settings.window, self.settings.window_position, self.settings.maximised
        )
        self._opened_at = Placement(size) if size else fitted(kept, usable_screens())
        self.window = AppWindow(
            self.director,
            PictureCache(library.sprite),
            self.say("app"),
            self._opened_at,
            before_showing,
        )
        self.window.switch_full_screen = lambda wanted: self.set(full_screen=wanted)
        # Only `launch` gives one, so no test or screenshot can reach a network by accident.
        self.open_network: Callable[[], Transport] | None = None
        # The lobby's: it opens the screen that a finished event, daily deal or match belongs to.
        self.return_to: Callable[[Game, Ticket], None] = lambda game, ticket: None
        self.mods = ModWatch(library, self.director)
        library.listeners.append(self.window.cache.forget_sprites)
        self.window.pilot = Switchboard(self.window, library, lambda: self.settings.keys)
        self._apply_settings()

    def say(self, key: str, /, **facts: object) -> str:
        return self.library.phrases.say(key, **facts)

    @property
    def statistics(self) -> StatisticsFile:
        return self.career.locker.statistics

    @property
    def saved_games(self) -> SavedGames:
        return self.career.locker.saved_games

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def set(self, **changes: Any) -> None:
        self.edit_settings(lambda settings: replace(settings, **changes))

    def edit_settings(self, edit: Callable[[Settings], Settings]) -> None:
        self._settings.change(edit)
        self._apply_settings()

    def choose_language(self, code: str) -> None:
        """None for the system's. It overrules `--language`."""
        self.library.translator.asked_for = None
        self.set(language=code)

    def speeds(self) -> Speeds:
        return Speeds(self.settings.animation_speed / 100, self.settings.opponent_speed / 100)

    def preferences(self, game: Game) -> MutableMapping[str, str]:
        return _Preferences(self, game.id)

    def close(self) -> None:
        self.director.unwind(0)
        if (now := self.window.placer.placement) != self._opened_at:
            self.set(window=now.size, window_position=now.position, maximised=now.maximised)
        self.thinker.close()
        if unsaved := self.store.close():
            print(tell_unsaved(self.library.phrases, "unsaved.lost", unsaved), file=sys.stderr)
        self.window.native.destroy()

    def _apply_settings(self) -> None:
        self.library.switch_off(self.settings.mods_off)
        key_names.phrases = self.library.phrases
        if self.language.follow(self.settings.language):
            self.director.reword()
        self.director.sounds.volume = self.settings.volume / 100
        self.director.sounds.music.volume = self.settings.music_volume / 100
        self.director.reduced_motion = self.settings.reduced_motion
        self.window.set_text_scale(self.settings.text_size / 100)
        self.window.set_high_contrast(self.settings.high_contrast)
        self.window.placer.set_full_screen(self.settings.full_screen)

    def _report(self, notice: Notice) -> None:
        text = notice.worded(self.library.phrases)
        if notice.urgent or notice.key == "saved_again":
            self.director.withdraw(_SAVING)  # only the latest word on saving is true
            self.director.notify(text, urgent=notice.urgent, good=not notice.urgent, kind=_SAVING)
        else:
            self.director.notify(text, kind=notice.key)

    def _gather(self, texts: list[str]) -> str:
        return self.say("notice.more", first=texts[0], n=len(texts) - 1)


class Screen(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.director)
        self.shell = shell
        self.say = shell.say

    def header(self, sheet: Sheet, title: str, colour: str = theme.CARD) -> Box:
        """The backdrop, a way back and a title. Gives the room below, at most 1500 wide."""
        area = self.director.area
        sheet.show(Backdrop(), area)
        top, room = Box.around(area.centre, min(area.w - 72, 1500), area.h - 48).cut_top(48, 16)
        back, top = top.cut_left(48, 18)
        sheet.button("back", back.inset(0, 2), self.say("back"), self.back, icon="chevron-left")
        sheet.heading(title, top.cut_left(560)[0], theme.TITLE.in_capitals().ink(colour))
        return room


class _Preferences(MutableMapping[str, str]):
    """One game's own switches, kept in the settings."""

    def __init__(self, shell: Shell, game: str) -> None:
        self._shell, self._game = shell, game

    def __getitem__(self, key: str) -> str:
        return self._own(self._shell.settings)[key]

    def __setitem__(self, key: str, value: str) -> None:
        self._edit(lambda own: {**own, key: value})

    def __delitem__(self, key: str) -> None:
        self._edit(lambda own: {name: value for name, value in own.items() if name != key})

    def __iter__(self) -> Iterator[str]:
        return iter(self._own(self._shell.settings))

    def __len__(self) -> int:
        return len(self._own(self._shell.settings))

    def _own(self, settings: Settings) -> dict[str, str]:
        return settings.preferences.get(self._game, {})

    def _edit(self, edit: Callable[[dict[str, str]], dict[str, str]]) -> None:
        self._shell.edit_settings(
            lambda s: replace(s, preferences={**s.preferences, self._game: edit(self._own(s))})
        )
