"""The real window and its frame loop."""

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Final

import pygame

from engine.ui import theme
from engine.ui.draw import fonts
from engine.ui.draw.cache import PictureCache
from engine.ui.draw.canvas import Canvas
from engine.ui.draw.compositor import Compositor
from engine.ui.draw.growth import TextGrowth
from engine.ui.geometry import Box
from engine.ui.input import controller
from engine.ui.input.commands import Command
from engine.ui.input.devices import Devices, is_keying, is_pointing
from engine.ui.input.events import Interrupted, Moved, Pressed, Released
from engine.ui.input.pilot import Pilot
from engine.ui.placement import DESIGN, SMALLEST, Placement
from engine.ui.placer import Placer
from engine.ui.reader.overhearer import Overhearer
from engine.ui.scenes import Director

MAX_STEP_MS: Final = 50  # so that a stalled window causes no burst of moves
_DOZES_AFTER_MS: Final = 500  # with no input and nothing drawn; waking is most of an idle cost
_FRAMES_A_SECOND, _WHILE_DOZING = 60, 25
_SNUG: Final = 0.94  # a table still holds its smallest print when shrunk to this share of the least
_RESIZE_SETTLES_MS: Final = 120
_HIDING: Final = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWING: Final = (
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWFOCUSGAINED,
)
_PLACING: Final = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, *_SHOWING)
_HINTS: Final = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_IME_SHOW_UI": "1",  # the input method's list of candidates
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",  # Steam's would open whenever the focus crossed a field
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
}


class NoDisplayError(Exception):
    pass


def start_video(*, headless: bool = False) -> None:
    if headless:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    elif sys.platform.startswith("linux"):
        # Left alone, SDL would fall back to drawing where nobody can see.
        drivers = "wayland,x11" if os.environ.get("WAYLAND_DISPLAY") else "x11"
        os.environ.setdefault("SDL_VIDEODRIVER", drivers)
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    # The name by which a desktop pairs the window with its launcher.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "novatable"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from None
    if pygame.display.get_driver() == "x11":
        # Presenting through OpenGL without a GPU takes twenty times as long.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    fonts.start()


class AppWindow:
    def __init__(
        self,
        director: Director,
        cache: PictureCache,
        title: str,
        placement: Placement,
        before_showing: Callable[[pygame.Window], None] | None = None,
    ) -> None:
        self.director, self.cache = director, cache
        self.native = pygame.Window(
            title,
            placement.size,
            placement.position or pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
            hidden=before_showing is not None,
        )
        if before_showing:
            before_showing(self.native)
            self.native.show()
        self.placer = Placer(self.native, placement)
        self.minimised = False
        # The owner's to replace, as the window knows neither settings nor files.
        self.switch_full_screen: Callable[[bool], None] = self.placer.set_full_screen
        self.open_files: Callable[[list[Path]], None] = lambda paths: None
        self.reader: Overhearer | None = None
        # Called in every frame with the true time that has passed, even while it is minimised.
        self.background: list[Callable[[int], None]] = []
        self.pilot = Pilot()
        self.controllers = controller.Controllers()
        self._listening = True  # a controller is heard even while another window has the focus
        self._footer = 0.0
        self._text_grown_for = 0
        self._dropped: list[Path] = []
        self._typing_in: Box | None = None
        self._compositor = Compositor()
        self._laid_out_for = (0, 0)
        self._settling_ms = 0
        self._still_ms = 0
        self._devices = Devices()
        director.zoomed = lambda: self._rescale(cache.text_scale)
        self._lay_out(cache.text_scale)
        self.native.set_icon(cache.load("brand/icon", 128, 128))
        pygame.key.set_repeat(350, 45)
        pygame.key.stop_text_input()  # or an input method would swallow the letter keys

    @property
    def resizing(self) -> bool:
        return self._settling_ms > 0

    @property
    def dozing(self) -> bool:
        return self._still_ms >= _DOZES_AFTER_MS and not self.background

    @property
    def attended(self) -> bool:
        return self.native.focused and not self.minimised

    def ask_for_attention(self) -> None:
        """Flashes in the task bar, until the player comes."""
        if not self.attended:
            with suppress(pygame.error):  # not every desktop can
                self.native.flash(pygame.FLASH_UNTIL_FOCUSED)

    def run(self) -> None:
        clock = pygame.time.Clock()
        self.cache.allowance.on = True
        self.frame([], 0)  # first, since looking for controllers may take a while
        self.controllers.start()
        while self.director.stack and not self.director.finished:
            # `event.wait` polls every millisecond, and so idles at five times the cost.
            self.frame(pygame.event.get(), clock.get_time())
            self.play_music(clock.get_time())
            clock.tick(_WHILE_DOZING if self.dozing else _FRAMES_A_SECOND)

    def play_music(self, ms: int) -> None:
        """Not part of `frame`, so that screenshots and benchmarks have none."""
        music = self.director.sounds.music
        music.minimised = self.minimised
        music.update(self.director.music, min(ms, MAX_STEP_MS))

    def frame(self, events: Iterable[pygame.event.Event], ms: int) -> None:
        unfinished = bool(self.cache.allowance.put_off)
        self.cache.allowance.begin_frame()
        self._still_ms += ms
        for event in events:
            self._still_ms = 0
            self._dispatch(event)
        self._devices.update(ms)
        self._steer(self.controllers.repeat(min(ms, MAX_STEP_MS)))
        for job in self.background[:]:
            job(ms)
        if self._dropped:
            dropped, self._dropped = self._dropped, []
            self.native.focus()  # the file manager still has it
            self.open_files(dropped)
        self._follow_text_field()
        self.placer.update(ms)
        if self.minimised:
            return
        if self.resizing:
            self._settling_ms -= max(ms, 1)
            if self.resizing:
                return
            self._lay_out(self.cache.text_scale)
        changed = self.director.update(min(ms, MAX_STEP_MS)) | self.pilot.follow()
        if self.reader:
            self.reader.follow(ms, changed=changed)
        if (changed or unfinished) and self.director.stack:
            self.draw()

    def draw(self) -> None:
        self._still_ms = 0
        screen = self.native.get_surface()
        if screen.size != self._laid_out_for:
            self._lay_out(self.cache.text_scale)
        self._grow_text_afresh()
        canvas = self._drawn()
        while self.cache.growth.uneven:
            self.cache.forget_looks()
            canvas = self._drawn()
        if self._compositor.show(canvas, screen):
            self.native.flip()
        self.director.screen = screen

    def _drawn(self) -> Canvas:
        canvas = Canvas(self.cache)
        self.pilot.draw_ground(canvas)
        self.director.draw(canvas)
        self.pilot.draw(canvas)
        return canvas

    def _grow_text_afresh(self) -> None:
        """What cramped the last screen's text must not hold back the next one's."""
        screen = next((id(s) for s in reversed(self.director.stack) if s.covers), 0)
        if screen != self._text_grown_for and self.cache.growth.limited:
            self.cache.growth = TextGrowth(self.cache.text_scale)
            self.cache.forget_looks()
        self._text_grown_for = screen

    def set_text_scale(self, text_scale: float) -> None:
        self.director.text_scale = text_scale
        if text_scale != self.cache.text_scale:
            self._lay_out(text_scale)

    def set_high_contrast(self, wanted: bool) -> None:
        if wanted != self.cache.high_contrast:
            self.cache.high_contrast = wanted
            self.cache.forget_looks()

    def set_footer(self, height: float) -> None:
        """Keeps so many units below the scenes' area."""
        if height != self._footer:
            self._footer = height
            self._lay_out(self.cache.text_scale)

    def _dispatch(self, event: pygame.event.Event) -> None:
        if event.type in _PLACING:
            self.placer.moved()
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._listening = event.type == pygame.WINDOWFOCUSGAINED
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._quit()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._resized()
        elif event.type == pygame.WINDOWEXPOSED and self.director.screen:
            self.native.flip()
        elif event.type in _HIDING:
            self.minimised = True
            self.director.handle(Interrupted(focus_lost=True))
        elif event.type in _SHOWING:
            self.minimised = False
        elif event.type == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif event.type in controller.EVENTS:
            self._steer(self.controllers.translate(event))
        else:
            self._take_input(event)

    def _steer(self, event: controller.PadEvent | None) -> None:
        deaf = isinstance(event, controller.Push) and (self.minimised or not self._listening)
        if event and not deaf and self.director.stack:
            self.pilot.handle(event)

    def _take_input(self, event: pygame.event.Event) -> None:
        if is_keying(event) and self.director.stack:
            self.pilot.stand_down(for_pointer=False)
            self.pilot.follow()
            keyboard, top = self._devices.keyboard, self.director.top
            keyboard.typing, keyboard.literal = bool(top.typing_in), top.binds_keys
        translated = self._devices.translate(event, self._units_per_point)
        stale = self.resizing and isinstance(translated, Moved | Pressed | Released)
        if translated is Command.FULL_SCREEN:
            self.switch_full_screen(not self.placer.full_screen)
        elif translated is Command.QUIT:
            self._quit()
        elif translated and not stale and not (self.reader and self.reader.hears(translated)):
            self.director.handle(translated)
        if is_pointing(event):
            self.pilot.stand_down(for_pointer=True)

    @property
    def _units_per_point(self) -> float:
        """On a HiDPI screen the surface is in pixels, but the pointer is in points."""
        return self._laid_out_for[0] / self._points_wide / self.cache.scale

    def _quit(self) -> None:
        self.director.quit()
        if self.minimised and not self.director.finished:  # there is a question to be seen
            self.native.restore()
            self.native.focus()

    def _follow_text_field(self) -> None:
        box = self.director.top.typing_in if self.director.stack else None
        if box != self._typing_in:
            self._typing_in = box
            pygame.key.stop_text_input()  # which drops what was half composed in another field
            if box:
                pygame.key.set_text_input_rect([side / self._units_per_point for side in box])
                pygame.key.start_text_input()

    def _resized(self) -> None:
        """Painting everything anew is slow, so it waits until the size stops changing."""
        self.director.screen = None
        self.director.handle(Interrupted())
        screen = self.native.get_surface()
        screen.fill("black" if self.cache.high_contrast else theme.TABLE)
        self._compositor.repeat(screen)
        self.native.flip()
        self._settling_ms = _RESIZE_SETTLES_MS

    def _lay_out(self, text_scale: float) -> None:
        w, h = self._laid_out_for = self.native.get_surface().size
        self._points_wide = self.native.size[0]
        self._rescale(text_scale)
        self.director.resize(Box(0, 0, w / self._unit, h / self._unit - self._footer))

    @property
    def _unit(self) -> float:
        w, h = self._laid_out_for
        return min(w / DESIGN[0], h / (DESIGN[1] + self._footer))

    def _rescale(self, text_scale: float) -> None:
        w, h = self._laid_out_for
        self.cache.rescale(self._unit * self.director.zoom, text_scale)
        # Every table fits the least window. Shrunk further, its small print must shrink with it.
        zoom = self.director.zoom
        shrunk = min(zoom * w / SMALLEST[0], zoom * h / SMALLEST[1], 1) if zoom < 1 else 1
        self.cache.least_text = int(fonts.MIN_PIXELS * (shrunk if shrunk < _SNUG else 1))
        self._compositor.forget()
