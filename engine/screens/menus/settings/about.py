"""The About tab: the version, and whose work the program is built on."""

from typing import Final

from engine.content.fields import clean
from engine.screens.menus.settings.tab import GAP, ROW_NOTE, Tab
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Cover, Panel, Picture
from engine.ui.widgets.sheet import Sheet
from engine.version import VERSION

CREDITS: Final = {
    "pygame-ce": "LGPL 2.1",
    "SDL": "zlib",
    "pytmx": "LGPL 3",
    "PyYAML": "MIT",
    "Pillow": "MIT-CMU",
    "charset-normalizer": "MIT",
    "platformdirs": "MIT",
    "filelock": "MIT",
    "tqdm": "MPL 2.0, MIT",
    "websockets": "BSD",
    "cryptography": "Apache 2.0, BSD",
    "spake2": "MIT",
    "zeroconf": "LGPL 2.1",
    "ifaddr": "MIT",
    "Python": "PSF",
    "Lato": "OFL 1.1",
    "Fjalla One": "OFL 1.1",
}


class AboutTab(Tab):
    key, icon, colour = "about", "info", "#D0407E"

    def compose_list(self, sheet: Sheet, room: Box) -> None:
        say, games = self.shell.say, self.shell.library.games
        folder, box = room.cut_bottom(76, GAP)
        sheet.show(Panel(theme.WELL, radius=10), box)
        shelf, words = box.inset(18).cut_bottom(box.h * 0.28, 14)
        version, words = words.cut_bottom(24)
        motto, words = words.cut_bottom(26)
        name, mark = words.cut_bottom(54, 4)
        sheet.show(Picture("brand/mark"), mark)
        sheet.text(say("app"), name, Style("title", 42, spacing=0.07).in_capitals(), "centre")
        sheet.text(say("lobby.motto"), motto, theme.BODY, "centre")
        sheet.text(self.say("version", version=VERSION), version, ROW_NOTE, "centre")
        for game, cell in zip(games, shelf.columns(len(games), 8), strict=True):
            sheet.show(Cover(f"posters/{game.id}", 7), cell)
        sheet.show(Panel(theme.WELL, radius=10), folder)
        title, path = folder.inset(16, 10).cut_top(24)
        sheet.text(self.say("home"), title, theme.STRONG)
        sheet.text(clean(str(self.shell.home)), path, ROW_NOTE, lines=2, top=True)

    def compose_frame(self, sheet: Sheet, room: Box) -> None:
        stage = self.frame(sheet, room, self.say("credits.title"), self.say("credits.text"))
        rows = stage.rows(-(-len(CREDITS) // 3), 10)
        cells = [cell for row in rows for cell in row.columns(3, 10)]
        for (name, licence), cell in zip(CREDITS.items(), cells, strict=False):
            sheet.group(name, cell)
            sheet.show(Panel(theme.WELL, theme.BUTTON), cell)
            title, terms = Box.around(cell.centre, cell.w - 24, 58).cut_top(34)
            sheet.text(name, title, theme.FIGURE.sized(22), "centre")
            sheet.text(self.say("credits.licence", licence=licence), terms, ROW_NOTE, "centre")
