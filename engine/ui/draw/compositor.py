"""Puts a canvas on the screen, redrawing only what differs from the last one."""

from collections import Counter
from itertools import compress, count
from operator import is_not
from typing import Final

import pygame

from engine.ui.draw.canvas import Canvas, Stamp

_MOST_PATCHES: Final = 64


class Compositor:
    """The ground is kept as one picture, so that a card in flight uncovers it with one blit."""

    def __init__(self) -> None:
        self._whole: list[Stamp] = []
        self._ground: list[Stamp] | None = None
        self._air: list[Stamp] | None = None
        self._flattened: pygame.Surface | None = None

    def forget(self) -> None:
        self._ground = self._air = self._flattened = None

    def repeat(self, screen: pygame.Surface) -> None:
        """Draw the last frame again, whole."""
        _draw(self._whole, screen, [screen.get_rect()])

    def show(self, canvas: Canvas, screen: pygame.Surface) -> bool:
        """Whether anything had to be drawn."""
        self._whole, area = canvas.stamps, screen.get_rect()
        ground, air = canvas.stamps[: canvas.ground], canvas.stamps[canvas.ground :]
        patches: list[pygame.Rect] = []
        if ground:
            self._flattened = self._flattened or pygame.Surface(area.size, 0, screen)
            _add_changes(patches, self._ground, ground, area)
            _draw(ground, self._flattened, patches)
            self._ground = ground
            air.insert(0, Stamp(self._flattened, (0, 0, *area.size)))
        else:
            self._ground = self._flattened = None
        _add_changes(patches, self._air, air, area)
        _draw(air, screen, patches)
        self._air = air
        return bool(patches)


def _draw(stamps: list[Stamp], onto: pygame.Surface, patches: list[pygame.Rect]) -> None:
    if not patches:
        return
    rects = [stamp.rect for stamp in stamps]
    for patch in patches:
        onto.set_clip(patch)
        touching = [stamps[index] for index in patch.collidelistall(rects)]
        for picture, rect, alpha, blend, _ in touching[_lowest_seen(touching, patch) :]:
            if alpha == 255:
                onto.blit(picture, rect, None, blend)
            else:
                picture.set_alpha(alpha)
                onto.blit(picture, rect)
                picture.set_alpha(255)
    onto.set_clip(None)


def _add_changes(
    patches: list[pygame.Rect], shown: list[Stamp] | None, stamps: list[Stamp], area: pygame.Rect
) -> None:
    if shown is None:
        patches[:] = [area]
        return
    for stamp in _changed(shown, stamps):
        if patch := area.clip(stamp.rect):
            _add_patch(patches, patch)
    if len(patches) > _MOST_PATCHES:
        patches[:] = [patches[0].unionall(patches)]


def _changed(shown: list[Stamp], stamps: list[Stamp]) -> set[Stamp]:
    # Most of a frame is the very same stamps as the last, with what moves coming after them.
    same = next(compress(count(), map(is_not, shown, stamps)), min(len(shown), len(stamps)))
    changed = set(shown[same:]).symmetric_difference(stamps[same:])
    before = [stamp for stamp in shown[same:] if stamp not in changed]
    after = [stamp for stamp in stamps[same:] if stamp not in changed]
    if len(before) != len(after):  # one picture twice in one place, as in a pile
        changed.update(Counter(before) - Counter(after), Counter(after) - Counter(before))
        before, after = ([s for s in some if s not in changed] for some in (before, after))
    if before != after:
        changed.update(_reordered(before, after))
    return changed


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
