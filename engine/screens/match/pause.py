"""The pause menu."""

from collections.abc import Callable

from engine.host.client import Client
from engine.screens.menus.settings import SettingsScreen
from engine.screens.shell import Screen, Shell
from engine.ui import theme
from engine.ui.geometry import Box, Point
from engine.ui.input.commands import Command
from engine.ui.widgets.dialog import Answer, Dialog, card_panel
from engine.ui.widgets.sheet import Sheet


class PauseMenu(Screen):
    """`seed` is given only if the player knows it already, or the game is over."""

    covers = False
    default = "resume"
    WIDTH = 420

    def __init__(
        self,
        shell: Shell,
        client: Client,
        seed: int | None,
        rules: Callable[[], None],
        resign: Callable[[], None] | None,
        leave: Callable[[], None],
    ) -> None:
        super().__init__(shell)
        self._client, self._seed, self._resign = client, seed, resign
        self._entries = [
            ("resume", "play", self.back),
            ("rules", "rules", rules),
            ("settings", "gear", lambda: self.director.push(SettingsScreen(shell))),
            *([("resign", "cross", self._ask_to_resign)] if resign else []),
            ("leave_replay" if client.playback else "leave", "chevron-left", leave),
        ]

    @property
    def centre(self) -> Point:
        return self.director.area.centre

    @property
    def title(self) -> str:
        return self.say("pause.title")

    @property
    def resigning(self) -> str:
        """What resigning would mean."""
        client = self._client
        key = "pause.resign_alone" if len(client.humans) == 1 else "pause.resign_shared"
        return self.say(key, name=client.words.names[client.status.near])

    @property
    def notes(self) -> list[str]:
        client, edition = self._client, self._client.edition
        terms = [] if self._seed is None else [self.say("pause.seed", seed=self._seed)]
        terms += [
            self.say(
                "pause.option",
                label=edition.phrases.say(f"option.{option.key}.label"),
                value=edition.option_name(option, client.rules.terms.options[option.key]),
            )
            for option in edition.game.options
            if not option.per_seat
        ]
        return terms + [self.say("setup.practice")] * client.practice

    def compose(self, sheet: Sheet) -> None:
        terms = self.notes
        height = 116 + 58 * len(self._entries) + 22 * len(terms)
        room = card_panel(sheet, Box.around(self.centre, self.WIDTH, height))
        title, room = room.cut_top(44, 16)
        sheet.heading(self.title, title, theme.TITLE.in_capitals(), "centre")
        for key, icon, press in self._entries:
            box, room = room.cut_top(48, 10)
            first = key == "resume"
            hotkey = Command.PAUSE if first else None
            sheet.button(
                key,
                box,
                self.say(f"pause.{key}"),
                press,
                icon=icon,
                tone="primary" if first else "plain",
                hotkey=hotkey,
            )
        for text, row in zip(terms, room.moved(0, 4).rows(len(terms)), strict=True):
            sheet.text(text, row, theme.SMALL, "centre")

    def _ask_to_resign(self) -> None:
        def resign() -> None:
            self.back()
            if self._resign:
                self._resign()

        say = self.say
        answers = [Answer(say("pause.play_on")), Answer(say("pause.resign"), resign, "danger")]
        self.director.push(
            Dialog(self.director, say("pause.resign_title"), [self.resigning], answers)
        )
