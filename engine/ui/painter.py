"""What a look is, and the brushes that it paints itself with."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, Final, Literal, Protocol

import pygame

from engine.text.language import capitals
from engine.ui.draw import contrast, fonts, shapes
from engine.ui.draw.growth import TextGrowth
from engine.ui.geometry import Box, Point
from engine.ui.theme import Style
from engine.ui.tree import Thing

_OVERSAMPLING: Final = 48  # pixels; a small picture needs more to stay smooth as it turns
Align = Literal["left", "centre", "right"]


class Look(ABC):
    """How something appears. A frozen dataclass: equal looks of one size are painted once."""

    bleed: ClassVar[float] = 0  # how far it may paint outside its box
    opaque: ClassVar[bool] = False
    soft: ClassVar[bool] = False  # so blurred that it needs no smoothing when turned or stretched
    may_be_late: ClassVar[bool] = False  # new on a board, it can wait a few frames to be painted
    stands_alone: ClassVar[bool] = False  # its text need not match that of others of its kind

    @property
    def solid(self) -> float | None:
        """How far in from its edges nothing shows through it, if that is known."""
        return 0 if self.opaque else None

    @property
    def flat(self) -> bool:
        """Whether it is one colour from edge to edge."""
        return False

    @property
    def rim(self) -> float | None:
        """For an outline with straight sides: how far in from its edges it paints."""
        return None

    def things(self, box: Box) -> Iterable[Thing]:
        """What it tells when it is shown in that box. Mere decoration tells nothing."""
        return ()

    @abstractmethod
    def paint(self, p: "Painter") -> None: ...


class Pictures(Protocol):
    """Where a painter gets sprites and other looks from, in pixels."""

    growth: TextGrowth
    cut_texts: set[str]
    least_text: int
    high_contrast: bool

    @property
    def text_scale(self) -> float: ...

    def picture(self, look: Look, w: int, h: int) -> pygame.Surface: ...

    def sprite(self, name: str, w: int, h: int) -> pygame.Surface: ...

    def load(self, name: str, w: int, h: int) -> pygame.Surface:
        """A sprite that is not kept."""

    def aspect(self, name: str) -> float: ...


@dataclass(frozen=True)
class Painter:
    """Paints in units; `box` is the whole look, with its top left corner at (0, 0)."""

    cache: Pictures
    surface: pygame.Surface
    scale: float
    box: Box
    bleed: int
    kin: Hashable = None  # the looks whose text grows evenly with this one's

    def with_width(self, width: float) -> "Painter":
        """The same picture in other units, so that one design serves a card of any size."""
        factor = self.box.w / width
        return replace(self, scale=self.scale * factor, box=Box(0, 0, width, self.box.h / factor))

    def pixels(self, box: Box) -> pygame.Rect:
        x, y = round(box.x * self.scale), round(box.y * self.scale)
        w, h = round(box.right * self.scale) - x, round(box.bottom * self.scale) - y
        return pygame.Rect(x + self.bleed, y + self.bleed, max(w, 1), max(h, 1))

    def colour(self, fill: str) -> str:
        """For painting on `surface` by hand. The brushes see to high contrast themselves."""
        return contrast.fill(fill) if self.cache.high_contrast else fill

    def outline(self, fill: str | None) -> str | None:
        """The line that a panel needs if high contrast makes it as black as the table."""
        lost = self.cache.high_contrast and fill and contrast.is_night(fill)
        return contrast.OUTLINE if lost else None

    def panel(
        self,
        box: Box,
        fill: str | None,
        radius: float = 0,
        line: str | None = None,
        width: float = 1,
        *,
        dashed: bool = False,
    ) -> None:
        if self.cache.high_contrast:
            fill, line = fill and contrast.fill(fill), line and contrast.line(line)
            width = max(width, 2) if min(box.w, box.h) > 30 and not dashed else width
        rect, corner, stroke = self.pixels(box), round(radius * self.scale), self._stroke(width)
        if fill or not dashed:
            edge = None if dashed else line
            self.surface.blit(shapes.rounded(*rect.size, corner, fill, edge, stroke), rect)
        if dashed and line:
            self.surface.blit(shapes.dashed(*rect.size, corner, line, stroke), rect)

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: str | None,
        line: str | None = None,
        width: float = 1,
    ) -> None:
        self.panel(Box.around(centre, 2 * radius), fill, radius + 1, line, width)

    def halo(self, box: Box, colour: str, radius: float, blur: float, ring: float = 0) -> None:
        """A soft shadow, or with `ring` a soft outline."""
        rect = self.pixels(box)
        corner, soft, thick = (round(size * self.scale) for size in (radius, blur, ring))
        self._centred(shapes.halo(*rect.size, corner, soft, colour, thick), rect)

    def path(
        self,
        data: str,
        fill: str | None = None,
        line: str | None = None,
        width: float = 1,
        dash: float = 0,
    ) -> None:
        """SVG path data, in units. It costs the whole look's area, so join what you can."""
        self._trace(data, self._paint(fill, line, width, dash), self.surface.get_rect())

    def polygon(
        self, points: Sequence[Point], fill: str | None, line: str | None = None, width: float = 1
    ) -> None:
        data = "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z"
        reach = Box.holding(Box.around(point, width + 2) for point in points)
        self._trace(data, self._paint(fill, line, width), self.pixels(reach))

    def sprite(
        self,
        name: str,
        box: Box,
        *,
        tint: str | None = None,
        angle: float = 0,
        stand: bool = False,
    ) -> None:
        """Fitted inside the box: centred, or standing on its bottom edge. `tint` is flat."""
        rect = self.pixels(box)
        picture = self.cache.sprite(name, *rect.size)
        if angle:
            # Turned at double size, so that its edges stay smooth.
            large = self.cache.sprite(name, 2 * rect.w, 2 * rect.h)
            picture = pygame.transform.smoothscale_by(pygame.transform.rotate(large, angle), 0.5)
        if tint:
            if self.cache.high_contrast:
                tint = contrast.mark(tint, self._ground_at(rect.center))
            picture = picture.copy()
            picture.fill((255, 255, 255), special_flags=pygame.BLEND_RGB_MAX)
            picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
        place = picture.get_rect(center=rect.center)
        self.surface.blit(picture, place.move_to(bottom=rect.bottom) if stand else place)

    def cover(self, name: str, box: Box, radius: float = 0, anchor: float = 0.5) -> None:
        """A sprite that fills the box, cropped; `anchor` 0 keeps its top and 1 its bottom."""
        rect, aspect = self.pixels(box), self.cache.aspect(name)
        wide = max(rect.w, rect.h * aspect) * 1.02 + 2
        picture = self.cache.sprite(name, round(wide), round(wide / aspect))
        window = shapes.blank(*rect.size)
        window.blit(picture, ((rect.w - picture.width) // 2, (rect.h - picture.height) * anchor))
        self._masked(window, rect, radius)

    def skewed(
        self, name: str, centre: Point, across: complex, down: complex, *, rough: bool = False
    ) -> None:
        """A square sprite whose sides lie along these two vectors, as on a turning die. A
        `rough` one is quicker, for what is seen only an instant."""
        # Its greatest stretch is the same however a die turns, so one sprite serves a whole roll.
        pixels = self.scale * (abs(across - 1j * down) + abs(across + 1j * down)) / 2
        side = round(pixels if rough else pixels + min(pixels, _OVERSAMPLING))
        unit = self.scale / side
        picture = shapes.skewed(self.cache.sprite(name, side, side), across * unit, down * unit)
        self._centred(picture, self.pixels(Box.around(centre, 0)))

    def look(self, look: Look, box: Box, *, radius: float = 0, angle: float = 0) -> None:
        """Another look, within this one; `radius` crops it to a rounded box."""
        rect = self.pixels(box)
        picture = self.cache.picture(look, *rect.size)
        if radius:
            inner = pygame.Rect(0, 0, *rect.size).move_to(center=picture.get_rect().center)
            self._masked(picture.subsurface(inner).convert_alpha(), rect, radius)
        elif angle:
            margin = shapes.blank(picture.width + 4, picture.height + 4)
            margin.blit(picture, (2, 2))
            self._centred(pygame.transform.rotozoom(margin, angle, 1), rect)
        else:
            self._centred(picture, rect)

    def text(
        self,
        text: str,
        box: Box,
        style: Style,
        align: Align = "left",
        *,
        lines: int = 1,
        top: bool = False,
    ) -> Box:
        """Shrunk to fit, and cut short only at the smallest size. Gives the box that it took."""
        rect, face, spacing = self.pixels(box), style.face, style.spacing
        fit = partial(fonts.fit, _set_in(style, text), rect.size, face, least=self.cache.least_text)
        size, rows, cut = fit(wanted := self._size(style), spacing, lines)
        if self.kin and self.cache.text_scale > 1 and face != "title":
            growth = size / (style.size * self.scale) if size < wanted else math.inf
            self.cache.growth.reached((self.kin, face, style.size), growth)
            size, rows, cut = fit(self._size(style), spacing, lines)
        if cut:
            self.cache.cut_texts.add(text)
        cap, leading = fonts.cap_height(face, size), size * fonts.LEADING
        height = cap + leading * (len(rows) - 1)
        y = rect.y + (size * 0.15 if top else (rect.h - height) / 2)
        whole = [fonts.width(row, face, size, spacing) for row in rows]
        widths = [min(width, max(rect.w, 0)) for width in whole]
        share = {"left": 0, "centre": 0.5, "right": 1}[align]
        if self.cache.high_contrast and text.strip():
            block = pygame.Rect(rect.x + (rect.w - max(widths)) * share, y, max(widths), height)
            style = style.ink(self._clear_ground(block, style.colour, size))
        for index, (row, width) in enumerate(zip(rows, widths, strict=True)):
            start = (round(rect.x + (rect.w - width) * share), round(y + cap + leading * index))
            setting = (row, start, face, size, style.colour, spacing)
            if width < whole[index]:
                fonts.draw_narrowed(self.surface, *setting, width)
            else:
                fonts.draw(self.surface, *setting)
        used = max(widths) / self.scale
        top_edge = (y - self.bleed) / self.scale
        return Box(box.x + (box.w - used) * share, top_edge, used, height / self.scale)

    def text_width(self, text: str, style: Style) -> float:
        pixels = fonts.width(_set_in(style, text), style.face, self._size(style), style.spacing)
        return (pixels + 2) / self.scale

    def fits(self, text: str, width: float, style: Style) -> bool:
        """Whether one line can be shrunk to this width without being cut."""
        return self.text_width(text, style.sized(0)) <= width

    def holds(self, text: str, box: Box, style: Style, lines: int) -> bool:
        """Whether `text` would show all of it, if need be narrowed."""
        room, least = self.pixels(box).size, self.cache.least_text
        setting = style.face, self._size(style), style.spacing, lines, least
        return not fonts.fit(_set_in(style, text), room, *setting)[2]

    def text_height(self, text: str, width: float, style: Style) -> float:
        size, text = self._size(style), _set_in(style, text)
        rows = fonts.wrap(text, int(width * self.scale) - 1, style.face, size, style.spacing)
        return len(rows) * size * fonts.LEADING / self.scale

    def _size(self, style: Style) -> int:
        # Larger text is for reading; titles and figures are large already.
        boost = (
            1 if style.face == "title" else self.cache.growth.of((self.kin, style.face, style.size))
        )
        return max(self.cache.least_text, round(style.size * self.scale * boost))

    def _clear_ground(self, block: pygame.Rect, colour: str, pixels: int) -> str:
        """Lays a plate where no ink would stand out from what is there. Gives the ink."""
        spots = (Box(*block).at(x / 8, y / 4) for x in range(9) for y in range(1, 4))
        grounds = {ground for spot in spots if (ground := self._ground_at(spot))}
        ink = contrast.ink(colour, self._ground_at(block.center))
        if contrast.stands_out(ink, grounds, pixels):
            return ink
        plate = block.inflate(pixels // 3, pixels // 3)
        self.surface.blit(shapes.rounded(*plate.size, pixels // 5, contrast.BLACK), plate)
        return contrast.WHITE

    def _ground_at(self, pixel: Point) -> str | None:
        """What this look has painted there so far."""
        if not self.surface.get_rect().collidepoint(pixel):
            return None
        red, green, blue, opacity = self.surface.get_at((int(pixel[0]), int(pixel[1])))
        return f"#{red:02X}{green:02X}{blue:02X}" if opacity > 200 else None

    def _paint(self, fill: str | None, line: str | None, width: float, dash: float = 0) -> str:
        if self.cache.high_contrast:
            fill, line = fill and contrast.fill(fill), line and contrast.line(line)
        return shapes.paint(fill, line, width, dash)

    def _stroke(self, width: float) -> int:
        return max(1, round(width * self.scale))

    def _trace(self, data: str, paint: str, within: pygame.Rect) -> None:
        place = f"translate({self.bleed - within.x} {self.bleed - within.y}) scale({self.scale})"
        body = f'<g transform="{place}"><path d="{data}" {paint}/></g>'
        self.surface.blit(shapes.rasterise(body, *within.size), within)

    def _centred(self, picture: pygame.Surface, rect: pygame.Rect) -> None:
        x, y = rect.x + (rect.w - picture.width) // 2, rect.y + (rect.h - picture.height) // 2
        self.surface.blit(picture, (x, y))

    def _masked(self, picture: pygame.Surface, rect: pygame.Rect, radius: float) -> None:
        if radius:
            mask = shapes.rounded(*rect.size, round(radius * self.scale), "#FFFFFF")
            picture.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
        self.surface.blit(picture, rect)


def _set_in(style: Style, text: str) -> str:
    return capitals(text) if style.capitals else text
