"""The settings screen."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from engine.screens.shell import Screen
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.sheet import Sheet
from engine.ui.window import size_on_screen

_PERCENTAGES: Final = {
    "volume": (0, 20, 40, 60, 80, 100),
    "animation_speed": (50, 75, 100, 150, 250),
    "opponent_speed": (50, 75, 100, 200, 400),
    "text_size": (100, 115, 130, 150),
}
_SWITCHES: Final = ("reduced_motion", "full_screen")
_WINDOWS: Final = ((1024, 640), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440))


class SettingsScreen(Screen):
    def compose(self, sheet: Sheet) -> None:
        say, settings = self.say, self.shell.settings
        room = self.header(sheet, say("lobby.settings"))
        panel = room.cut_top(min(room.h, 620))[0]
        sheet.panel(panel)
        rows = iter(panel.inset(28, 22).rows(len(_PERCENTAGES) + len(_SWITCHES) + 1, 10))
        for name, values in _PERCENTAGES.items():
            labels = [say("settings.percent", n=value) if value else say("off") for value in values]
            self._compose_row(sheet, next(rows), name, values, labels, getattr(settings, name))
        for name in _SWITCHES:
            labels = [say("off"), say("on")]
            self._compose_row(
                sheet, next(rows), name, (False, True), labels, getattr(settings, name)
            )
        sizes = [size for size in _WINDOWS if size_on_screen(size) == size] or [_WINDOWS[0]]
        labels = [say("settings.size", w=w, h=h) for w, h in sizes]
        self._compose_row(sheet, next(rows), "window", sizes, labels, self.shell.window.native.size)

    def _compose_row(
        self,
        sheet: Sheet,
        row: Box,
        name: str,
        values: Sequence[object],
        labels: list[str],
        current: object,
    ) -> None:
        choices, words = row.cut_right(660, 20)
        title, note = words.inset(0, 4).cut_top(words.h * 0.44)
        sheet.text(self.say(f"settings.{name}.label"), title, theme.NAME.sized(18))
        silent = name == "volume" and not self.director.sounds.available
        text = self.say("settings.no_audio" if silent else f"settings.{name}.text")
        sheet.text(text, note, theme.SMALL.sized(14), lines=2)
        chosen = values.index(current) if current in values else None
        box = Box.around(choices.centre, choices.w, 46)
        sheet.choices(name, box, labels, chosen, partial(self._choose, name, values))

    def _choose(self, name: str, values: Sequence[object], index: int) -> None:
        self.shell.set(**{name: values[index]})
        if name == "window":
            self.shell.set(full_screen=False)
            self.shell.window.resize_to(self.shell.settings.window)
        elif name == "volume":
            self.director.sounds.play("gain")
