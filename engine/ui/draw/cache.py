"""Paints looks and loads sprites at the window's real size, and keeps what was used lately."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Any, Final, TypeVar
from weakref import WeakValueDictionary

import pygame

from engine.ui.draw import fonts, shapes
from engine.ui.draw.allowance import Allowance
from engine.ui.draw.growth import TextGrowth
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter

T = TypeVar("T")

_MOST_RESTING: Final = 4000
_MOST_BRIEF: Final = 48
_QUICK_SPRITE: Final = 64  # pixels
_MISSING: Final = "icons/warning"
_BYTES_PER_GENERATION: Final = 9_000_000  # at one pixel a unit


class _NotLoadedError(Exception):
    """A sprite that is wanted ahead of time is still with the loader."""


class PictureCache:
    def __init__(self, find_sprite: Callable[[str], Path | None]) -> None:
        self.scale = 1.0  # pixels in a unit
        self.least_text = fonts.MIN_PIXELS
        self.high_contrast = False
        self.growth = TextGrowth()
        self.allowance = Allowance()
        self._loader = ThreadPoolExecutor(1, "sprites")  # the rasteriser lets go of the GIL
        self._loading: dict[tuple[str, int, int], Future[pygame.Surface]] = {}
        self._ahead = False
        self.cut_texts: set[str] = set()  # what did not fit its box, for tests to look at
        self._find_sprite = lru_cache(maxsize=1024)(find_sprite)
        self._aspects: dict[str, float] = {}
        self._young: dict[Hashable, pygame.Surface] = {}
        self._old: dict[Hashable, pygame.Surface] = {}
        self._in_use: WeakValueDictionary[Hashable, pygame.Surface] = WeakValueDictionary()
        self._young_bytes = 0
        self._brief: dict[Hashable, pygame.Surface] = {}
        self._resting: dict[tuple[Look, Box], Any] = {}
        self.era = 0  # changes whenever pictures that were handed out have gone out of date

    @property
    def text_scale(self) -> float:
        return self.growth.wanted

    def forget_looks(self) -> None:
        """Sprites are dear to load, and stay."""
        for kept in (self._young, self._old, self._in_use):
            for key in [key for key in kept if isinstance(key, tuple) and isinstance(key[0], Look)]:
                del kept[key]
        self._resting, self._brief = {}, {}
        self.growth.uneven = False
        self.era += 1

    def rescale(self, scale: float, text_scale: float) -> None:
        self.scale, self.growth = scale, TextGrowth(text_scale)
        self._young, self._old, self._young_bytes = {}, {}, 0
        self._resting, self._brief, self._loading = {}, {}, {}
        self._in_use.clear()
        self.era += 1
        fonts.forget_sizes()
        shapes.forget_sizes()

    def forget_sprites(self) -> None:
        """Their files have changed."""
        self._find_sprite.cache_clear()
        self._aspects = {}
        self.rescale(self.scale, self.text_scale)

    def resting(self, placed: tuple[Look, Box], make: Callable[[Look, Box], T]) -> T:
        """Remembers what was made of a look in a place, since most things stay where they are."""
        made: T | None = self._resting.get(placed)
        if made is None:
            if len(self._resting) > _MOST_RESTING:
                self._resting = {}
            made = self._resting[placed] = make(*placed)
        return made

    def keep(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """Two generations stand in for a list by age. What neither has asked for is dropped,
        unless something on the screen still holds it."""
        picture = self._young.get(key)
        if picture is None:
            picture = self._old.pop(key, None) or self._in_use.get(key)
            if picture is None:
                picture = self._in_use[key] = make()
            if self._young_bytes > self._generation:
                self._old, self._young, self._young_bytes = self._young, {}, 0
                self._resting = {}  # which would hold on to all that was ever shown
            self._young[key] = picture
            self._young_bytes += _bytes(picture)
        return picture

    def keep_briefly(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """For the poses of things in motion, which would crowd out what is dear to paint."""
        if key in self._brief:
            picture = self._brief[key] = self._brief.pop(key)
            return picture
        picture = self._brief[key] = make()
        while len(self._brief) > _MOST_BRIEF or (
            len(self._brief) > 1 and sum(map(_bytes, self._brief.values())) > self._generation / 2
        ):
            del self._brief[next(iter(self._brief))]
        return picture

    def picture(self, look: Look, w: int, h: int) -> pygame.Surface:
        """The look at `w` × `h` pixels, with its bleed round that."""
        return self.keep((look, w, h), lambda: self._paint(look, w, h))

    def sprite(self, name: str, w: int, h: int) -> pygame.Surface:
        """As large as fits in `w` × `h` pixels."""
        return self.keep((name, w, h), lambda: self._loaded((name, w, h)))

    def must_wait(self, look: Look, box: Box) -> bool:
        """Whether it is still to be painted, and this frame has no time left for that."""
        return self.allowance.on and not self._has(look, box) and self.allowance.puts_off()

    def prepare(self, look: Look, box: Box) -> bool:
        """Work ahead on what will soon be shown, holding no frame up. Gives whether it is ready."""
        if not self.allowance.on or self._has(look, box):
            return True
        if self.allowance.spent:
            return False
        self._ahead = True
        try:
            self.picture(look, *self._size(box))
        except _NotLoadedError:
            return False
        finally:
            self._ahead = False
        return True

    def aspect(self, name: str) -> float:
        if name not in self._aspects:
            sample = self.load(name, 140, 140)
            self._aspects[name] = sample.width / sample.height
        return self._aspects[name]

    def load(self, name: str, w: int, h: int) -> pygame.Surface:
        path, size = self._find_sprite(name), (max(w, 1), max(h, 1))
        try:
            if path and path.suffix.lower() == ".svg":
                return pygame.image.load_sized_svg(path, size).convert_alpha()
            if path:
                picture = _bitmap(path, max(size))
                fitted = picture.get_rect().fit((0, 0, *size))
                return pygame.transform.smoothscale(picture, (fitted.w or 1, fitted.h or 1))
        except (pygame.error, OSError):
            pass
        # A save may name a mod's picture that has since gone; the game must still open.
        return shapes.blank(*size) if name == _MISSING else self.load(_MISSING, w, h)

    @property
    def _generation(self) -> float:
        return _BYTES_PER_GENERATION * max(self.scale**2, 1)

    def _size(self, box: Box) -> tuple[int, int]:
        return round(box.w * self.scale), round(box.h * self.scale)

    def _has(self, look: Look, box: Box) -> bool:
        return (look, *self._size(box)) in self._in_use

    def _loaded(self, sprite: tuple[str, int, int]) -> pygame.Surface:
        if self._ahead and sprite not in self._loading and min(sprite[1:]) > _QUICK_SPRITE:
            self._loading[sprite] = self._loader.submit(self.load, *sprite)
        if sprite not in self._loading:
            return self.load(*sprite)
        if self._ahead and not self._loading[sprite].done():
            raise _NotLoadedError
        return self._loading.pop(sprite).result()

    def _paint(self, look: Look, w: int, h: int) -> pygame.Surface:
        bleed = round(look.bleed * self.scale)
        picture = shapes.blank(w + 2 * bleed, h + 2 * bleed)
        box = Box(0, 0, w / self.scale, h / self.scale)
        kin = None if look.stands_alone else (type(look), round(box.h))
        look.paint(Painter(self, picture, self.scale, box, bleed, kin))
        return picture.convert() if look.opaque else picture


def _bytes(picture: pygame.Surface) -> int:
    return picture.width * picture.height * 4


def _bitmap(path: Path, side: int) -> pygame.Surface:
    """A photograph is turned as its camera noted, and decoded no larger than it is needed."""
    if path.suffix.lower() == ".png":
        return pygame.image.load(path).convert_alpha()
    from PIL import Image, ImageOps  # late: only mods have bitmaps

    with Image.open(path) as photo:
        photo.draft(None, (side, side))
        upright = ImageOps.exif_transpose(photo).convert("RGBA")
    return pygame.image.frombytes(upright.tobytes(), upright.size, "RGBA").convert_alpha()
