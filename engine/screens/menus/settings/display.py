"""The Display tab: the window's size, beside a picture of it on the screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

import pygame

from engine.screens.menus.settings.rows import RowsTab, Slider, Switch
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.placer import size_on_screen
from engine.ui.widgets.sheet import Sheet

Size = tuple[int, int]

_WINDOWS: Final = ((1024, 640), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440))


class DisplayTab(RowsTab):
    key, icon, colour = "display", "monitor", "#1B9488"
    poster = "posters/astral-war"

    def summary(self) -> str:
        if self.shell.settings.full_screen:
            return self.say("full_screen.label")
        return self._measure(self.shell.window.native.size)

    def rows(self) -> Sequence[Slider | Switch]:
        now = self.shell.window.native.size
        sizes = [size for size in _WINDOWS if size_on_screen(size) == size]
        window = Slider(
            "window",
            stops={size: self._measure(size) for size in sizes},
            figure=self._measure(now),
            value=now,
            then=self._resize,
            live=False,
        )
        return [window, Switch("full_screen")] if len(sizes) > 1 else [Switch("full_screen")]

    def compose_frame(self, sheet: Sheet, room: Box) -> None:
        desktop, size = pygame.display.get_desktop_sizes()[0], self.shell.window.native.size
        note = self.say("screen.text", size=self._measure(desktop))
        stage = self.frame(sheet, room, self.say("screen.title"), note)
        posters = tuple(f"posters/{game.id}" for game in self.shell.library.games)
        full = self.shell.settings.full_screen
        sheet.show(_Monitor(desktop, None if full else size, posters), stage.inset(24, 14))

    def _measure(self, size: Size) -> str:
        return self.say("size", w=size[0], h=size[1])

    def _resize(self) -> None:
        self.shell.set(full_screen=False)
        self.shell.window.placer.resize_to(self.shell.settings.window)


@dataclass(frozen=True)
class _Monitor(Look):
    """The lobby's window, to scale on its screen."""

    desktop: Size
    window: Size | None  # none for full screen
    posters: tuple[str, ...]

    def paint(self, p: Painter) -> None:
        glass = p.box.cut_bottom(64)[1].inset(12).fit(self.desktop[0] / self.desktop[1])
        foot = glass.at(0.5, 1)
        p.panel(Box.around(foot, 70, 0).cut_top(60)[0], theme.SHADE)
        p.panel(Box.around((foot[0], foot[1] + 62), 220, 14), theme.CARD, 7)
        p.panel(glass.inset(-12), theme.CARD, 16)
        p.panel(glass, "#1B9488", 5)
        window = glass
        if self.window:
            across, down = (min(a / b, 1) for a, b in zip(self.window, self.desktop, strict=True))
            window = Box.around(glass.centre, glass.w * across, glass.h * down)
            p.halo(window.moved(0, 4), "#03061690", 6, 8)
        p.panel(window, theme.TABLE, 5)
        if self.window:
            bar, window = window.cut_top(14)
            p.panel(bar, theme.BUTTON, 5)
            for index, colour in enumerate((theme.RED, theme.GOLD, theme.MINT)):
                p.circle((bar.right - 10 - 11 * index, bar.centre[1]), 3, colour)
        top, shelf = window.inset(window.w * 0.04, window.h * 0.07).cut_top(window.h * 0.14, 6)
        p.sprite("brand/mark", top.cut_left(top.h)[0])
        for poster, cell in zip(self.posters, shelf.columns(len(self.posters), 5), strict=True):
            card = cell.fit(0.58)
            p.panel(card, theme.CARD, 4)
            p.cover(poster, card.inset(2).cut_bottom(card.h * 0.16)[1], 3)
