"""Turns a controller's buttons into what the top page understands."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from engine.screens.controller import legend
from engine.screens.controller.cursor import Cursor, focus_on
from engine.screens.controller.keyboard import ScreenKeyboard
from engine.screens.controller.offers import ButtonUse, Offers
from engine.table.scene import TableScene
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input import buttons, keymap
from engine.ui.input.commands import Command
from engine.ui.input.controller import Push
from engine.ui.input.events import Wheeled
from engine.ui.input.focus import next_focus
from engine.ui.input.scheme import Family
from engine.ui.scenes import Director
from engine.ui.widgets.looks import Panel
from engine.ui.widgets.page import Page
from engine.ui.widgets.sheet import Control

_SCROLLS = {"scroll_up": 1, "scroll_down": -1}
_OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}


class Steering:
    """It lasts until the keyboard or the mouse is used."""

    footer = legend.HEIGHT

    def __init__(
        self, director: Director, say: Callable[..., str], family: Family, *, shown: bool
    ) -> None:
        self.family = family
        self.legend: tuple[legend.LegendEntry, ...] = ()
        self._director, self._say = director, say
        self._cursors: WeakKeyDictionary[Page, Cursor] = WeakKeyDictionary()
        self._legend_for: object = None
        self._focus_seen = shown or bool(self._page and self._page.focused)

    @property
    def offers(self) -> dict[str, ButtonUse]:
        page = self._page
        return Offers(page, self._cursor(page), self._say).all() if page else {}

    def push(self, push: Push) -> None:
        button, page, seen = push.button, self._page, self._focus_seen
        self._focus_seen, self._legend_for = True, None
        if page is None or (not seen and page.focused and button in ("a", *buttons.DIRECTIONS)):
            return  # the first press only shows where the focus is
        if isinstance(page, TableScene) and page.stopped and button not in ("b", "menu"):
            return
        if button in buttons.DIRECTIONS:
            self._move(page, button)
        elif step := _SCROLLS.get(button):
            self._director.handle(Wheeled(step, step))
        elif command := buttons.DIRECTIONS.get(button.removeprefix("scroll_")):
            if _is_hotkey(page, command):
                self._director.handle(command)
        elif offer := self.offers.get(button):
            (offer.lift if offer.lift and buttons.LIFTS in push.held else offer.act)()

    def follow(self) -> bool:
        """Gives whether there is anything new to draw."""
        if (page := self._page) is None:
            return False
        if page not in self._cursors and isinstance(page, TableScene) and page.client.teaching:
            self._director.notify(self._say("pad.in_lessons"), good=True)
        moved, before = self._cursor(page).settle(page), self.legend
        shows = page.sheet, page.focus_key
        if shows != self._legend_for:
            self._legend_for, self.legend = shows, legend.entries(self.offers, self._say)
        return moved or self.legend != before

    def let_go(self, *, for_pointer: bool) -> None:
        page = self._page
        if isinstance(page, ScreenKeyboard) and not for_pointer:
            self._director.pop()  # and the keys go to its field
        elif page and for_pointer and not page.typing_in:
            page.focus_key = None

    def draw_ground(self, canvas: Canvas) -> None:
        canvas.put(Panel(theme.BAR, radius=0), self._strip.inset(-2))

    def draw(self, canvas: Canvas) -> None:
        canvas.put(legend.ButtonLegend(self.legend, self.family), self._strip.inset(12, 0))

    @property
    def _page(self) -> Page | None:
        top = self._director.top if self._director.stack else None
        return top if isinstance(top, Page) else None

    @property
    def _strip(self) -> Box:
        area = self._director.area
        return Box(0, area.bottom, area.w, self.footer / self._director.zoom)

    def _cursor(self, page: Page) -> Cursor:
        return self._cursors.setdefault(page, Cursor())

    def _move(self, page: Page, way: str) -> None:
        """The focus comes first where a caret or a hotkey would take an arrow key."""
        command, wraps = buttons.DIRECTIONS[way], isinstance(page, ScreenKeyboard)
        if page.focused and (wraps or page.typing_in or _is_hotkey(page, command)):
            stops = page.focusable()
            here = next((stop for stop in stops if stop.key == page.focus_key), None)
            there = next_focus(stops, here, command)
            if there is here and wraps:
                there = _farthest(stops, here, buttons.DIRECTIONS[_OPPOSITE[way]])
            if there is not here or page.typing_in:
                focus_on(page, there)
                return
        self._director.handle(command)


def _is_hotkey(page: Page, command: Command) -> bool:
    hotkeys = [*page.sheet.hotkeys, *(key for c in page.sheet.controls for key in c.hotkeys)]
    return any(keymap.reaches(command, hotkey) for hotkey in hotkeys)


def _farthest(stops: list[Control], here: Control | None, way: Command) -> Control | None:
    while (further := next_focus(stops, here, way)) is not here:
        here = further
    return here
