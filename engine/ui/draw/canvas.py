"""One frame as a list of pictures."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple

import pygame

from engine.ui.draw import shapes
from engine.ui.draw.cache import PictureCache
from engine.ui.geometry import Box
from engine.ui.painter import Look

_BAND: Final = 128  # pixels
_SIZE_STEPS: Final = 25  # what grows or shrinks does so in steps, each stretched only once
_MOST_SMOOTHED: Final = 70_000  # square units; a larger picture in motion is stretched roughly


class Stamp(NamedTuple):
    picture: pygame.Surface
    rect: tuple[int, int, int, int]
    alpha: int = 255
    blend: int = 0
    solid: int = -1  # how far in from its edges it is opaque throughout, if it is


class Canvas:
    """A scene puts everything on it in every frame that it draws, back to front."""

    def __init__(self, cache: PictureCache) -> None:
        self.cache = cache
        self.stamps: list[Stamp] = []
        self.ground = 0  # how many of the stamps lie under all that is likely to move

    def take_off(self) -> None:
        """What is on the canvas so far fills the window, and mostly keeps still."""
        self.ground = len(self.stamps)

    @contextmanager
    def cropped_to(self, box: Box) -> Iterator[None]:
        """What is put meanwhile shows only inside the box."""
        start = len(self.stamps)
        yield
        window = pygame.Rect([round(side * self.cache.scale) for side in box])
        whole, self.stamps[start:] = self.stamps[start:], []
        for picture, rect, alpha, blend, _ in whole:
            if seen := window.clip(rect):
                part = picture.subsurface(seen.move(-rect[0], -rect[1]))
                self.stamps.append(Stamp(part, (*seen.topleft, *seen.size), alpha, blend))

    def put(
        self,
        look: Look,
        box: Box,
        *,
        alpha: float = 1,
        angle: float = 0,
        painted: Box | None = None,
    ) -> None:
        """`angle` is in degrees, anticlockwise. While a look grows or shrinks, give the size
        that it is `painted` at, and that one picture is stretched to the box."""
        if alpha >= 1 and not angle and (painted is None or painted is box):
            self.stamps += self.cache.resting((look, box), self._stamp)
        elif alpha > 0:
            self.stamps += self._stamp(look, box, min(alpha, 1), round(angle), painted)

    def prepare(self, look: Look, box: Box, angle: float = 0) -> bool:
        """Work ahead on what will soon be put, holding no frame up. Gives whether it is ready."""
        cache = self.cache
        if not (ready := cache.prepare(look, box)) or not angle or not cache.allowance.on:
            return ready
        self._stamp(look, box, 1, round(angle))
        return not cache.allowance.spent

    def _stamp(
        self, look: Look, box: Box, alpha: float = 1, angle: int = 0, painted: Box | None = None
    ) -> tuple[Stamp, ...]:
        scale = self.cache.scale
        w, h = round(box.w * scale), round(box.h * scale)
        if w < 1 or h < 1:
            return ()
        size = (round(painted.w * scale), round(painted.h * scale)) if painted else (w, h)
        if size == (w, h) and not angle:
            place = pygame.Rect(round(box.x * scale), round(box.y * scale), w, h)
            if look.rim is not None and min(w, h) > 4 * (rim := math.ceil(look.rim * scale)):
                return self._four_sides(look, place, rim, round(alpha * 255))
            if look.flat and h > _BAND:
                return self._bands(look, place, round(alpha * 255))
        picture, blend = self.cache.picture(look, *size), 0
        if size != (w, h) or angle:
            picture = self._warped(
                picture, w / max(size[0], 1), h / max(size[1], 1), angle, look.soft
            )
        if angle:
            blend = pygame.BLEND_PREMULTIPLIED
            if alpha < 1:
                picture = picture.copy()
                picture.fill([round(alpha * 255)] * 4, special_flags=pygame.BLEND_RGBA_MULT)
                alpha = 1
        wide, high = picture.size
        x, y = round(box.x * scale) + (w - wide) // 2, round(box.y * scale) + (h - high) // 2
        plain = alpha == 1 and not angle and size == (w, h)
        solid = math.ceil(look.solid * scale) if plain and look.solid is not None else -1
        return (Stamp(picture, (x, y, wide, high), round(alpha * 255), blend, solid),)

    def _bands(self, look: Look, place: pygame.Rect, alpha: int) -> tuple[Stamp, ...]:
        """One strip repeated, where a veil over the whole window would take megabytes."""
        bands = []
        for y in range(place.top, place.bottom, _BAND):
            picture = self.cache.picture(look, place.w, min(_BAND, place.bottom - y))
            bands.append(Stamp(picture, (place.x, y, *picture.size), alpha))
        return tuple(bands)

    def _four_sides(
        self, look: Look, place: pygame.Rect, rim: int, alpha: int
    ) -> tuple[Stamp, ...]:
        """A large outline, cut from a flat and a narrow copy, so its empty middle costs nothing."""
        cache, bleed = self.cache, round(look.bleed * self.cache.scale)
        x, y, w, h = place.inflate(2 * bleed, 2 * bleed)
        flat, narrow = (place.w, 2 * rim), (2 * rim, place.h)
        edge = bleed + rim

        def side(size: tuple[int, int], cut: tuple[int, int, int, int], *at: int) -> Stamp:
            whole = cache.picture(look, *size)
            part = cache.keep((whole, cut), lambda: whole.subsurface(cut))
            return Stamp(part, (at[0], at[1], *part.size), alpha)

        return (
            side(flat, (0, 0, w, edge), x, y),
            side(flat, (0, edge, w, edge), x, y + h - edge),
            side(narrow, (0, edge, edge, h - 2 * edge), x, y + edge),
            side(narrow, (edge, edge, edge, h - 2 * edge), x + w - edge, y + edge),
        )

    def _warped(
        self, picture: pygame.Surface, sx: float, sy: float, angle: int, soft: bool
    ) -> pygame.Surface:
        """Turned first, as that is the dear part, and an angle lasts longer than a size."""
        keep = self.cache.keep_briefly
        turned = keep((picture, angle), lambda: _turned(picture, angle, soft)) if angle else picture
        sx, sy = round(sx * _SIZE_STEPS) / _SIZE_STEPS, round(sy * _SIZE_STEPS) / _SIZE_STEPS
        size = (max(1, round(turned.width * sx)), max(1, round(turned.height * sy)))
        if size == turned.size:
            return turned
        quick = soft or turned.width * turned.height > _MOST_SMOOTHED * self.cache.scale**2
        scale = pygame.transform.scale if quick else pygame.transform.smoothscale
        return keep((turned, size), lambda: scale(turned, size))


def _turned(picture: pygame.Surface, angle: int, soft: bool) -> pygame.Surface:
    # A clear margin and premultiplied colours keep the turned edge smooth and bright.
    margin = shapes.blank(picture.width + 4, picture.height + 4)
    margin.blit(picture, (2, 2))
    if soft:
        return pygame.transform.rotate(margin.premul_alpha(), angle)
    return pygame.transform.rotozoom(margin.premul_alpha(), angle, 1)
