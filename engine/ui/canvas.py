"""One frame as a list of pictures, and the redrawing of only what differs from the last."""

import math
from collections import Counter
from itertools import compress, count
from operator import is_not
from typing import Final, NamedTuple

import pygame

from engine.ui import shapes
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.studio import Studio

_MOST_PATCHES: Final = 64


class Stamp(NamedTuple):
    picture: pygame.Surface
    rect: tuple[int, int, int, int]
    alpha: int = 255
    blend: int = 0
    solid: int = -1  # how far in from its edges it is opaque throughout, if it is


class Canvas:
    """A scene puts everything on it in every frame that it draws, back to front."""

    def __init__(self, studio: Studio) -> None:
        self.studio = studio
        self.stamps: list[Stamp] = []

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
            self.stamps += self.studio.resting((look, box), self._stamp)
        elif alpha > 0:
            self.stamps += self._stamp(look, box, min(alpha, 1), round(angle), painted)

    def _stamp(
        self, look: Look, box: Box, alpha: float = 1, angle: int = 0, painted: Box | None = None
    ) -> tuple[Stamp, ...]:
        scale = self.studio.scale
        w, h = round(box.w * scale), round(box.h * scale)
        if w < 1 or h < 1:
            return ()
        size = (round(painted.w * scale), round(painted.h * scale)) if painted else (w, h)
        picture, blend = self.studio.picture(look, *size), 0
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

    def _warped(
        self, picture: pygame.Surface, sx: float, sy: float, angle: int, soft: bool
    ) -> pygame.Surface:
        """Turned first, as that is the dear part, and an angle lasts longer than a size."""
        keep = self.studio.keep_briefly
        turned = keep((picture, angle), lambda: _turned(picture, angle, soft)) if angle else picture
        size = (max(1, round(turned.width * sx)), max(1, round(turned.height * sy)))
        if size == turned.size:
            return turned
        scale = pygame.transform.scale if soft else pygame.transform.smoothscale
        return keep((turned, size), lambda: scale(turned, size))


def _turned(picture: pygame.Surface, angle: int, soft: bool) -> pygame.Surface:
    # A clear margin and premultiplied colours keep the turned edge smooth and bright.
    margin = shapes.blank(picture.width + 4, picture.height + 4)
    margin.blit(picture, (2, 2))
    if soft:
        return pygame.transform.rotate(margin.premul_alpha(), angle)
    return pygame.transform.rotozoom(margin.premul_alpha(), angle, 1)


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Stamp] | None = None

    def forget(self) -> None:
        self._shown = None

    def repeat(self, screen: pygame.Surface) -> None:
        """Draw the last frame again, whole."""
        stamps, self._shown = self._shown or [], None
        self.show(stamps, screen)

    def show(self, stamps: list[Stamp], screen: pygame.Surface) -> bool:
        """Whether anything had to be drawn."""
        patches = self._patches(stamps, screen.get_rect())
        self._shown = stamps
        rects = [stamp.rect for stamp in stamps]
        for patch in patches:
            screen.set_clip(patch)
            touching = [stamps[index] for index in patch.collidelistall(rects)]
            for picture, rect, alpha, blend, _ in touching[_lowest_seen(touching, patch) :]:
                if alpha == 255:
                    screen.blit(picture, rect, None, blend)
                else:
                    picture.set_alpha(alpha)
                    screen.blit(picture, rect)
                    picture.set_alpha(255)
        screen.set_clip(None)
        return bool(patches)

    def _patches(self, stamps: list[Stamp], whole: pygame.Rect) -> list[pygame.Rect]:
        if self._shown is None:
            return [whole]
        # Most of a frame is the very same stamps as the last, with what moves coming after them.
        same = next(
            compress(count(), map(is_not, self._shown, stamps)), min(len(self._shown), len(stamps))
        )
        changed = set(self._shown[same:]).symmetric_difference(stamps[same:])
        before = [stamp for stamp in self._shown[same:] if stamp not in changed]
        after = [stamp for stamp in stamps[same:] if stamp not in changed]
        if len(before) != len(after):  # one picture twice in one place, as in a pile
            changed.update(Counter(before) - Counter(after), Counter(after) - Counter(before))
            before, after = ([s for s in some if s not in changed] for some in (before, after))
        if before != after:
            changed.update(_reordered(before, after))
        patches: list[pygame.Rect] = []
        for stamp in changed:
            patch = whole.clip(stamp.rect)
            if patch:
                _add_patch(patches, patch)
        return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]


def _lowest_seen(stamps: list[Stamp], patch: pygame.Rect) -> int:
    for index in range(len(stamps) - 1, 0, -1):
        _, rect, _, _, solid = stamps[index]
        if solid >= 0 and pygame.Rect(rect).inflate(-2 * solid, -2 * solid).contains(patch):
            return index
    return 0


def _add_patch(patches: list[pygame.Rect], patch: pygame.Rect) -> None:
    """Two are joined only where that means less to draw; an overlap is simply drawn twice."""
    for index in patch.collidelistall(patches):
        other = patches[index]
        both = patch.union(other)
        if both.w * both.h <= patch.w * patch.h + other.w * other.h:
            del patches[index]
            _add_patch(patches, both)
            return
    patches.append(patch)


def _reordered(before: list[Stamp], after: list[Stamp]) -> set[Stamp]:
    """Stamps without which both lists are in the same order: few, whichever way they moved."""

    def out_of_step(old: list[Stamp], new: list[Stamp]) -> set[Stamp]:
        moved: set[Stamp] = set()
        rest = iter(old)
        expected = next(rest, None)
        for stamp in new:
            while expected in moved:
                expected = next(rest, None)
            if stamp == expected:
                expected = next(rest, None)
            else:
                moved.add(stamp)
        return moved

    return min(out_of_step(before, after), out_of_step(after, before), key=len)
