"""The bar, the row of tabs, and whichever tab is open."""

from functools import partial
from typing import Final

from engine.screens.menus.settings.about import AboutTab
from engine.screens.menus.settings.aids import AidsTab
from engine.screens.menus.settings.controls import ControlsTab
from engine.screens.menus.settings.display import DisplayTab
from engine.screens.menus.settings.language import LanguageTab
from engine.screens.menus.settings.looks import TabFace
from engine.screens.menus.settings.mods import ModsTab
from engine.screens.menus.settings.sound import SoundTab
from engine.screens.menus.settings.tab import Tab
from engine.screens.menus.settings.table import TableTab
from engine.screens.shell import Screen, Shell
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.input.events import Input
from engine.ui.theme import Style
from engine.ui.widgets.looks import Backdrop, Panel
from engine.ui.widgets.sheet import Control, Sheet

TABS: Final[tuple[type[Tab], ...]] = (
    SoundTab,
    TableTab,
    DisplayTab,
    LanguageTab,
    ControlsTab,
    AidsTab,
    ModsTab,
    AboutTab,
)
_WIDEST, _TALLEST = 1500, 820


class SettingsScreen(Screen):
    def __init__(self, shell: Shell, tab: str = TableTab.key) -> None:
        super().__init__(shell)
        shell.mods.hush()  # it would cover the tabs, which tell the same
        self.tabs = [kind(self) for kind in TABS]
        self.tab = next(each for each in self.tabs if each.key == tab)

    def compose(self, sheet: Sheet) -> None:
        self.say, area = self.shell.say, self.director.area  # a mod may have reworded the table
        sheet.show(Backdrop(), area)
        sheet.show(Panel(theme.BAR, radius=0), area.cut_top(53)[0])
        page = Box.around(area.centre, min(area.w - 38, _WIDEST), area.h)
        bar, room = page.cut_top(53, 13)
        self._compose_bar(sheet, bar)
        strip, room = room.cut_top(62, 10)
        body = room.cut_top(min(room.h - 16, _TALLEST))[0]
        sheet.panel(body)
        for tab, box in zip(self.tabs, strip.columns(len(self.tabs), 8), strict=True):
            title, summary, chosen = (
                self.say(f"settings.tab.{tab.key}"),
                tab.summary(),
                tab is self.tab,
            )
            sheet.show(TabFace(title, summary, tab.icon, tab.colour, chosen), box)
            press = partial(self._open, tab)
            control = Control(("tab", tab.key), box, title, press, radius=12, role="choice")
            control.value, control.chosen = summary, chosen
            sheet.control(control)
        self.tab.compose(sheet, body.inset(13))
        sheet.hotkeys[Command.PAGE_DOWN] = partial(self._step, 1)
        sheet.hotkeys[Command.PAGE_UP] = partial(self._step, -1)

    def handle(self, event: Input) -> None:
        if self.tab.handle(event):
            self.arrange()
        else:
            super().handle(event)

    def wheel(self, notches: int) -> None:
        self.tab.wheel(notches)

    def update(self, ms: int) -> bool:
        return self.tab.update(ms)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.take_off()
        self.tab.draw(canvas)

    def _compose_bar(self, sheet: Sheet, bar: Box) -> None:
        back, rest = bar.inset(0, 9).cut_left(93, 17)
        title, note = rest.cut_left(104, 12)
        sheet.heading(
            self.say("lobby.settings"), title, Style("title", 25, spacing=0.05).in_capitals()
        )
        sheet.text(self.say("settings.motto"), note, theme.SMALL.sized(14))
        sheet.button("back", back, self.say("back"), self.back, icon="chevron-left")

    def _open(self, tab: Tab) -> None:
        self.tab = tab

    def _step(self, by: int) -> None:
        self._open(self.tabs[(self.tabs.index(self.tab) + by) % len(self.tabs)])
        self.focus_key = None if self.focus_key is None else ("tab", self.tab.key)
