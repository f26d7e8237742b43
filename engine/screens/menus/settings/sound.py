"""The Sound tab: how loud, beside the table's sounds to try it on."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from engine.screens.menus.settings.looks import Badge
from engine.screens.menus.settings.rows import RowsTab, Slider, Switch
from engine.table.cards import CardBack
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.widgets.looks import Panel, Picture
from engine.ui.widgets.sheet import Control, Sheet

_SAMPLES: Final[dict[str, Look]] = {
    "deal": CardBack(),
    "die": Picture("push/die"),
    "rocket": Picture("dash/rocket"),
    "siren": Picture("rush/nuclear-strike"),
    "sweep": Picture("astral/craft-human-green"),
    "chord": Picture("star/power-chord"),
    "turn": Badge("pointer", "#D9801A"),
    "refuse": Badge("cross", theme.RED),
    "victory": Badge("crown", theme.TEAL),
}


class SoundTab(RowsTab):
    key, icon, colour = "sound", "speaker", theme.RED
    poster = "posters/strong-star"

    def summary(self) -> str:
        if not (self.shell.settings.volume or self.shell.settings.music_volume):
            return self.say("summary.silent")
        return self.say("summary.sound", volume=self.percent("volume"))

    def rows(self) -> Sequence[Slider | Switch]:
        return [self._loudness("volume", "gain"), self._loudness("music_volume", None)]

    def compose_frame(self, sheet: Sheet, room: Box) -> None:
        stage = self.frame(sheet, room, self.say("sounds.title"), self.say("sounds.text"))
        cells = [cell for row in stage.rows(3, 10) for cell in row.columns(3, 10)]
        for (name, look), cell in zip(_SAMPLES.items(), cells, strict=True):
            label = self.say(f"sounds.{name}")
            sheet.show(Panel(theme.WELL, theme.BUTTON), cell)
            caption, picture = cell.inset(12, 10).cut_bottom(26, 6)
            box = picture.fit(theme.CARD_ASPECT if isinstance(look, CardBack) else 1)
            sheet.show(look, box.scaled(0.72 if isinstance(look, Badge) else 0.94))
            sheet.text(label, caption, theme.STRONG, "centre")
            sheet.show(
                Picture("icons/speaker", theme.DISABLED), Box(cell.right - 30, cell.y + 10, 20, 20)
            )
            play = partial(self.shell.director.sounds.play, name)
            sheet.control(Control(("sound", name), cell, label, play, radius=12))

    def _loudness(self, name: str, sample: str | None) -> Slider:
        sounds, phrases = self.shell.director.sounds, self.shell.library.phrases
        stops = {
            n: phrases.percent(n / 100) if n else phrases.say("off") for n in range(0, 101, 20)
        }
        return Slider(
            name,
            "" if sounds.available else self.say("no_audio"),
            stops=stops,
            figure=self.percent(name),
            then=partial(sounds.play, sample),
        )
