"""The poster art that the screens share: a game's sky, rays, and the faces of its seats."""

import cmath
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar, Final

import pygame

from engine.catalogue.characters import Mood
from engine.catalogue.faces import Likeness
from engine.catalogue.game import Game
from engine.catalogue.story import Vignette
from engine.content.source import DataSource
from engine.core.chance import Rng
from engine.ui import theme
from engine.ui.draw import shapes
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.widgets.looks import Panel, Shadow
from engine.ui.widgets.sheet import Sheet

NIGHT: Final = ("#10173A", "#161F48", "#1C2857", "#243366", "#2F4178", "#43568E")
_SKYLINE_ASPECT: Final = 7.5
_RAYS: Final = 20
_MOUNT: Final = "#4468BE"
_UPRIGHT: Final = 0.8  # a sprite that is narrower than this is a whole card's face


def portrait(likeness: Likeness, mood: Mood = "calm") -> "Portrait":
    return Portrait(likeness.portraits.of(mood))


def inks_of(game: Game) -> tuple[str, ...]:
    darks = (theme.mix(game.accent, theme.INK, share) for share in (0.78, 0.56, 0.3, 0))
    lights = (theme.mix(game.accent, "#FFF3B8", share) for share in (0.4, 0.8))
    return game.decor.inks or (*darks, *lights)


def card_stock(sheet: Sheet, box: Box) -> Box:
    """A cream frame with its shadow. Gives the window in it."""
    sheet.show(Shadow(16, 10), box.moved(0, 5))
    sheet.show(Panel(theme.CARD, radius=16), box)
    return box.inset(8)


def sparkle(p: Painter, centre: Point, size: float) -> None:
    p.sprite("icons/spark", Box.around(centre, size), tint=theme.CARD)


def line_through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def round_the_corners(p: Painter, radius: float) -> None:
    """Of all that has been painted."""
    mask = shapes.rounded(*p.surface.size, round(radius * p.scale), "#FFFFFF")
    p.surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)


def _wedges(hub: complex, reach: float, count: int) -> Iterator[list[Point]]:
    for ray in range(count):
        ends = (hub + cmath.rect(reach, math.tau * (ray + half) / count) for half in (0, 0.5))
        yield [(corner.real, corner.imag) for corner in (hub, *ends)]


@dataclass(frozen=True)
class Rays(Look):
    """From a point that is given as shares of the box."""

    ground: str
    light: str
    centre: Point = (0.5, 0.5)

    def paint(self, p: Painter) -> None:
        p.panel(p.box, self.ground)
        wedges = _wedges(complex(*p.box.at(*self.centre)), p.box.w + p.box.h, 14)
        p.path("".join(f"{line_through(wedge)}Z" for wedge in wedges), self.light)


@dataclass(frozen=True)
class Portrait(Look):
    sprite: str

    def paint(self, p: Painter) -> None:
        side = min(p.box.w, p.box.h)
        p.circle(p.box.centre, side / 2, theme.HIGHLIGHT)
        p.sprite(self.sprite, Box.around(p.box.centre, side - 2 * max(1.5, side * 0.03)))


@dataclass(frozen=True)
class Sky(Look):
    """Rings and rays round a low sun. `sun` and `horizon` are shares of the height."""

    inks: tuple[str, ...]
    sun: float
    horizon: float
    skyline: str | None = None
    rays: bool = True
    sides: tuple[str, ...] = ()  # a colour that glows from each end

    @property
    def solid(self) -> float:
        return 6

    def paint(self, p: Painter) -> None:
        # Whole-picture paths would cost a frame each; these brushes cost only what they cover.
        surface, box, inks = p.surface, p.box, self.inks
        sun, reach = complex(*box.at(0.5, self.sun)) * p.scale, max(surface.size)
        surface.fill(inks[0])
        for ink, share in zip(inks[1:], (0.66, 0.5, 0.37, 0.26, 0.16), strict=False):
            pygame.draw.aacircle(surface, ink, (sun.real, sun.imag), reach * share * self._swell(p))
        for colour, end in zip(self.sides, ((0, 0.8), (1, 0.2)), strict=False):
            x, y = box.at(*end)
            for ring, share in enumerate((0.52, 0.38, 0.25), 1):
                ink = theme.mix(inks[0], colour, 0.16 * ring)
                pygame.draw.aacircle(surface, ink, (x * p.scale, y * p.scale), reach * share)
        if self.rays:
            light = shapes.blank(*surface.size)
            for wedge in _wedges(sun, 2 * reach, _RAYS):
                pygame.draw.polygon(light, "#FFFFFF0C", wedge)
            surface.blit(light)
        rng = Rng("sky")
        for _ in range(60):
            star = theme.faded(theme.CARD, 0.2 + 0.1 * rng.below(4))
            p.circle(box.at(rng.random(), rng.random() * self.horizon), 0.7 + rng.random(), star)
        for across, down, size in ((0.04, 0.07, 20), (0.96, 0.3, 13), (0.1, 0.24, 9)):
            sparkle(p, box.at(across, down), size)
        ground, above = box.cut_bottom(box.h * (1 - self.horizon))
        if self.skyline:
            far = above.cut_bottom(box.w / _SKYLINE_ASPECT)[0].inset(-2).moved(0, 1)
            p.sprite(self.skyline, far, tint=theme.mix(inks[0], inks[1], 0.6), stand=True)
        if ground.h > 0:
            p.panel(ground, theme.mix(inks[0], theme.INK, 0.25))
        round_the_corners(p, 9)

    def _swell(self, p: Painter) -> float:
        """A wide sky has a smaller sun, so that its edges stay dark."""
        return 0.78 if p.box.w > 1.4 * p.box.h else 1


@dataclass(frozen=True)
class PosterArt(Look):
    """A game's poster, cropped. A game that has none gets its sky and a hand of cards."""

    sprite: str | None
    inks: tuple[str, ...]
    anchor: float = 0.2

    @classmethod
    def of(cls, game: Game, source: DataSource) -> "PosterArt":
        name = f"posters/{game.id}"
        return cls(name if source.sprite(name) else None, inks_of(game))

    def paint(self, p: Painter) -> None:
        if self.sprite:
            p.cover(self.sprite, p.box, 7, self.anchor)
            return
        p.look(Sky(self.inks, 0.45, 0.76, "skylines/hills"), p.box)
        hand = p.box.cut_top(p.box.h * 0.86)[0].fit(1).scaled(0.74)
        p.look(Spread((Vignette("brand/card-back"),) * 3), hand)


@dataclass(frozen=True)
class Spread(Look):
    """One picture, or several in a fan."""

    bleed: ClassVar[float] = 6
    pictures: tuple[Vignette, ...]

    def paint(self, p: Painter) -> None:
        shown = self.pictures[-5:]
        if len(shown) == 1:
            sprite, numeral = shown[0]
            if numeral == "" and p.cache.aspect(sprite) >= _UPRIGHT:  # alone, it needs no card
                p.panel(p.box.fit(1), _MOUNT, 6)
                shown = (Vignette(sprite),)
            p.look(_Face(shown[0]), p.box)
            return
        card = p.box.scaled(0.86 - 0.04 * len(shown))
        reach = (p.box.w - card.fit(theme.CARD_ASPECT).w) / 2 - 2
        for index, picture in enumerate(shown):
            along = 2 * index / (len(shown) - 1) - 1
            p.look(_Face(picture), card.moved(reach * along, 4 * along**2 - 2), angle=-11 * along)


@dataclass(frozen=True)
class _Face(Look):
    picture: Vignette

    def paint(self, p: Painter) -> None:
        sprite, numeral = self.picture
        tint = theme.GOLD if sprite.startswith("icons/") else None
        if numeral is None:
            p.sprite(sprite, p.box, tint=tint)
            return
        card = p.box.fit(theme.CARD_ASPECT)
        window, corner = card.inset(card.w * 0.06), card.w * 0.11
        p.panel(card, theme.CARD, corner, theme.SHADE)
        p.panel(window, _MOUNT, corner / 2)
        if p.cache.aspect(sprite) < _UPRIGHT:
            p.cover(sprite, window, corner / 2)
        else:
            p.sprite(sprite, window.moved(0, card.h * 0.1 * bool(numeral)), tint=tint)
        if numeral and card.w > 30:
            index = Box(card.x + 1, card.y + 1, 7 + 8 * len(numeral), 19)
            p.panel(index, theme.CARD, corner)
            p.text(numeral, index, Style("title", 15, theme.INK), "centre")
