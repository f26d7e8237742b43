"""Smooth shapes, in pixels. They go through the SVG rasteriser, which antialiases well."""

import io
import math
from functools import lru_cache
from typing import Final

import pygame

_COARSE_BLUR: Final = 14  # pixels; so wide a blur looks the same when made at half the size


def blank(w: int, h: int) -> pygame.Surface:
    return pygame.Surface((max(w, 1), max(h, 1)), pygame.SRCALPHA)


def forget_sizes() -> None:
    _rounded.cache_clear()
    _halo.cache_clear()


def paint(fill: str | None, line: str | None, width: float = 1, dash: float = 0) -> str:
    """SVG attributes for these colours."""

    def colour(name: str, value: str | None) -> str:
        if not value:
            return f'{name}="none"'
        return f'{name}="{value[:7]}" {name}-opacity="{int(value[7:] or "FF", 16) / 255:.3f}"'

    dashes = f' stroke-dasharray="{dash} {dash}"' if dash else ""
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'{colour("fill", fill)} {colour("stroke", line)} stroke-width="{width}" {ends}{dashes}'


def rasterise(body: str, w: int, h: int) -> pygame.Surface:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}">{body}</svg>'
    return pygame.image.load(io.BytesIO(svg.encode()), "shape.svg").convert_alpha()


def rounded(
    w: int, h: int, radius: int, fill: str | None, line: str | None = None, width: int = 1
) -> pygame.Surface:
    radius = min(radius, w // 2, h // 2)
    side = 2 * (max(radius, width) + 1) + 1
    return _stretched(_rounded(min(w, side), min(h, side), radius, fill, line, width), w, h)


def dashed(w: int, h: int, radius: int, colour: str, width: int) -> pygame.Surface:
    """A rounded outline with gaps cut in its straight sides."""
    outline = rounded(w, h, radius, None, colour, width)
    for length, flip in ((w, False), (h, True)):
        count = max(1, round((length - 2 * radius) / (9 * width)))
        for index in range(count):
            start = radius + round((index + 0.3) * (length - 2 * radius) / count)
            gap = (0, start, w, 4 * width) if flip else (start, 0, 4 * width, h)
            outline.fill((0, 0, 0, 0), gap)
    return outline


def halo(w: int, h: int, radius: int, blur: int, colour: str, ring: int = 0) -> pygame.Surface:
    """A blurred rounded box, or its blurred outline, reaching `blur` beyond `w` × `h`."""
    radius = min(radius, w // 2, h // 2)
    side = 2 * (radius + blur + ring) + 1
    small = _halo(min(w, side), min(h, side), radius, max(blur, 1), colour, ring)
    return _stretched(small, w + 2 * max(blur, 1), h + 2 * max(blur, 1))


def skewed(picture: pygame.Surface, across: complex, down: complex) -> pygame.Surface:
    """The picture with its unit steps right and down mapped to these, about its centre."""
    # Any such map is a turn, a squeeze along the axes, and another turn.
    same, mirrored = (across - 1j * down) / 2, (across + 1j * down) / 2
    turn, tilt = (math.degrees(math.atan2(z.imag, z.real)) for z in (same, mirrored))
    picture = pygame.transform.rotozoom(picture, (tilt - turn) / 2, 1)
    wide, high = abs(same) + abs(mirrored), abs(abs(same) - abs(mirrored))
    size = (max(1, round(picture.width * wide)), max(1, round(picture.height * high)))
    picture = pygame.transform.smoothscale(picture, size)
    return pygame.transform.rotozoom(picture, -(turn + tilt) / 2, 1)


@lru_cache(maxsize=256)
def _rounded(
    w: int, h: int, radius: int, fill: str | None, line: str | None, width: int
) -> pygame.Surface:
    edge = width / 2 if line else 0
    shape = f'x="{edge}" y="{edge}" width="{w - 2 * edge}" height="{h - 2 * edge}"'
    corner = max(radius - edge, 0)
    return rasterise(f'<rect {shape} rx="{corner}" {paint(fill, line, width)}/>', w, h)


@lru_cache(maxsize=64)
def _halo(w: int, h: int, radius: int, blur: int, colour: str, ring: int) -> pygame.Surface:
    if blur >= _COARSE_BLUR:
        small = _halo(-(-w // 2), -(-h // 2), radius // 2, blur // 2, colour, -(-ring // 2))
        return pygame.transform.smoothscale(small, (w + 2 * blur, h + 2 * blur))
    shape = blank(w + 2 * blur, h + 2 * blur)
    shape.fill(f"{colour[:7]}00")
    pygame.draw.rect(shape, colour, (blur, blur, w, h), ring, radius)
    # Two box blurs are nearly a gaussian, at a fraction of its cost.
    for _ in range(2):
        shape = pygame.transform.box_blur(shape, max(blur // 2, 1))
    return shape


def _stretched(small: pygame.Surface, w: int, h: int) -> pygame.Surface:
    """Grown by repeating its middle row and column, so a large panel costs no more to shape."""

    def bands(have: int, want: int) -> list[tuple[int, int, int, int]]:
        half, extra = have // 2, want - have
        rest = have - half - 1
        return [(0, half, 0, half), (half, 1, half, extra + 1), (half + 1, rest, want - rest, rest)]

    if small.size == (w, h):
        return small
    large = blank(w, h)
    for x, wide, to_x, to_wide in bands(small.width, w):
        for y, high, to_y, to_high in bands(small.height, h):
            if min(wide, high, to_wide, to_high) > 0:
                target = large.subsurface(to_x, to_y, to_wide, to_high)
                pygame.transform.scale(small.subsurface(x, y, wide, high), target.size, target)
    return large
