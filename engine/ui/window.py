"""The real window and its frame loop."""

import os
import sys
from collections.abc import Iterable
from typing import Final

import pygame

from engine.ui import theme
from engine.ui.draw import fonts
from engine.ui.draw.cache import PictureCache
from engine.ui.draw.canvas import Canvas
from engine.ui.draw.compositor import Compositor
from engine.ui.geometry import Box
from engine.ui.input.devices import Devices
from engine.ui.input.events import Interrupted, Moved, Pressed, Released
from engine.ui.scenes import Director

DESIGN: Final = (1280, 720)
SMALLEST: Final = (1024, 640)
MAX_STEP_MS: Final = 50  # so that a stalled window causes no burst of moves
_RESIZE_SETTLES_MS: Final = 120


class NoDisplayError(Exception):
    pass


def start_video(*, headless: bool = False) -> None:
    if headless:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    elif sys.platform.startswith("linux"):
        # Left alone, SDL would fall back to drawing where nobody can see.
        drivers = "wayland,x11" if os.environ.get("WAYLAND_DISPLAY") else "x11"
        os.environ.setdefault("SDL_VIDEODRIVER", drivers)
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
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


def size_on_screen(wanted: tuple[int, int]) -> tuple[int, int]:
    wide, high = pygame.display.get_desktop_sizes()[0]
    return min(max(wanted[0], SMALLEST[0]), wide), min(max(wanted[1], SMALLEST[1]), high)


class AppWindow:
    def __init__(self, director: Director, cache: PictureCache, title: str, size: tuple[int, int]):
        self.director, self.cache = director, cache
        self.native = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = (min(size[0], SMALLEST[0]), min(size[1], SMALLEST[1]))
        self.full_screen = False
        self._compositor = Compositor()
        self._laid_out_for = (0, 0)
        self._settling_ms = 0
        self._devices = Devices()
        self._lay_out(cache.text_scale)
        self.native.set_icon(cache.load("brand/icon", 128, 128))
        pygame.key.set_repeat(350, 45)

    @property
    def resizing(self) -> bool:
        return self._settling_ms > 0

    def run(self) -> None:
        clock = pygame.time.Clock()
        while self.director.stack and not self.director.finished:
            # `event.wait` polls every millisecond, and so idles at five times the cost.
            self.frame(pygame.event.get(), clock.get_time())
            clock.tick(60)

    def frame(self, events: Iterable[pygame.event.Event], ms: int) -> None:
        for event in events:
            self._dispatch(event)
        self._devices.update(ms)
        if self.resizing:
            self._settling_ms -= max(ms, 1)
            if self.resizing:
                return
            self._lay_out(self.cache.text_scale)
        if self.director.update(min(ms, MAX_STEP_MS)) and self.director.stack:
            self.draw()

    def draw(self) -> None:
        canvas, screen = Canvas(self.cache), self.native.get_surface()
        if screen.size != self._laid_out_for:
            self._lay_out(self.cache.text_scale)
        self.director.draw(canvas)
        if self._compositor.show(canvas, screen):
            self.native.flip()
        self.director.screen = screen

    def set_text_scale(self, text_scale: float) -> None:
        if text_scale != self.cache.text_scale:
            self._lay_out(text_scale)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self.full_screen:
            self.full_screen = wanted
            if wanted:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()

    def _dispatch(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.director.quit()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._resized()
        elif event.type == pygame.WINDOWEXPOSED and self.director.screen:
            self.native.flip()
        else:
            # On a HiDPI screen the surface is in pixels, but the pointer is in points.
            pixels_per_point = self._laid_out_for[0] / self._points_wide
            translated = self._devices.translate(event, pixels_per_point / self.cache.scale)
            stale = self.resizing and isinstance(translated, Moved | Pressed | Released)
            if translated and not stale:
                self.director.handle(translated)

    def _resized(self) -> None:
        """Painting everything anew is slow, so it waits until the size stops changing."""
        self.director.screen = None
        self.director.handle(Interrupted())
        screen = self.native.get_surface()
        screen.fill(theme.TABLE)
        self._compositor.repeat(screen)
        self.native.flip()
        self._settling_ms = _RESIZE_SETTLES_MS

    def _lay_out(self, text_scale: float) -> None:
        w, h = self._laid_out_for = self.native.get_surface().size
        self._points_wide = self.native.size[0]
        scale = min(w / DESIGN[0], h / DESIGN[1])
        self.cache.rescale(scale, text_scale)
        self._compositor.forget()
        self.director.resize(Box(0, 0, w / scale, h / scale))
