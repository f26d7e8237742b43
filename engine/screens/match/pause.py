"""The pause menu."""

from collections.abc import Callable

from engine.catalogue.setup import FRIEND
from engine.host.client import Client
from engine.screens.menus.settings import SettingsScreen
from engine.screens.shell import Screen, Shell
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.widgets.dialog import Answer, Dialog, card_panel
from engine.ui.widgets.sheet import Sheet


class PauseMenu(Screen):
    """`seed` is given only if the player knows it already, or the game is over."""

    covers = False
    default = "resume"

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
        self._goes_on = not client.playback and any(p.kind == FRIEND for p in client.players)
        self._entries = [
            ("resume", "play", self.back),
            ("rules", "rules", rules),
            ("settings", "gear", lambda: self.director.push(SettingsScreen(shell))),
            *([("resign", "cross", self._ask_to_resign)] if resign else []),
            ("leave_replay" if client.playback else "leave", "chevron-left", leave),
        ]

    def compose(self, sheet: Sheet) -> None:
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
        terms += [self.say("setup.practice")] * client.practice
        goes_on = self._goes_on and not client.status.outcome
        terms += [self.say("friends.leave_note")] * (goes_on and bool(client.seats))
        height = 116 + 58 * len(self._entries) + 22 * len(terms)
        room = card_panel(sheet, Box.around(self.director.area.centre, 420, height))
        title, room = room.cut_top(44, 16)
        sheet.heading(
            self.say("friends.menu" if goes_on else "pause.title"),
            title,
            theme.TITLE.in_capitals(),
            "centre",
        )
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

        say, client = self.say, self._client
        name = client.words.names[client.status.near]
        text = say(
            "pause.resign_alone" if len(client.humans) == 1 else "pause.resign_shared", name=name
        )
        text = say("friends.resign") if self._goes_on else text
        answers = [Answer(say("pause.play_on")), Answer(say("pause.resign"), resign, "danger")]
        dialog = Dialog(self.director, say("pause.resign_title"), [text], answers)
        dialog.default = ("answer", 0)
        self.director.push(dialog)
