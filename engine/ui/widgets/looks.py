"""The looks that every screen is built from."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Final, Literal, cast

import pygame

from engine.core.chance import Rng
from engine.ui import theme
from engine.ui.draw import fonts
from engine.ui.geometry import Box
from engine.ui.input import keymap
from engine.ui.input.scheme import Family
from engine.ui.painter import Align, Look, Painter
from engine.ui.theme import Style
from engine.ui.tree import Role, Thing
from engine.ui.widgets.glyphs import Glyph

Tone = Literal["plain", "primary", "chosen", "quiet", "danger"]

_TONES: Final = {
    "plain": (theme.BUTTON, theme.CARD),
    "primary": (theme.GOLD, theme.INK),
    "chosen": (theme.TEAL, theme.INK),
    "quiet": (theme.WELL, theme.QUIET),
    "danger": (theme.WARNING, theme.INK),
}


@dataclass(frozen=True)
class Backdrop(Look):
    """The night-blue table: rings of light that rise from the player's edge, and stars."""

    opaque: ClassVar[bool] = True

    def paint(self, p: Painter) -> None:
        # Neighbouring rings differ so little that their edges need no smoothing.
        p.surface.fill(p.colour(theme.TABLE))
        if p.cache.high_contrast:
            return
        w, h = p.surface.size
        for ring in range(1, 7):
            colour = theme.mix(theme.TABLE, "#21326E", ring / 7)
            pygame.draw.circle(p.surface, colour, (w / 2, h * 1.2), h * (1.32 - 0.16 * ring))
        rng = Rng("stars")
        for _ in range(110):
            star = theme.faded(theme.QUIET, 0.1 + 0.05 * rng.below(6))
            p.circle(p.box.at(rng.random(), rng.random()), 0.6 + 0.4 * rng.below(3), star)


@dataclass(frozen=True)
class Panel(Look):
    fill: str | None = theme.PANEL
    line: str | None = None
    radius: float = 12
    width: float = 1
    dashed: bool = False

    @property
    def solid(self) -> float | None:
        see_through = self.fill is None or len(self.fill) > 7 or len(self.line or "") > 7
        return None if see_through else self.radius * 0.3 + 2

    @property
    def flat(self) -> bool:
        return not (self.radius or self.line)

    def paint(self, p: Painter) -> None:
        line = self.line or (p.outline(self.fill) if self.radius else None)
        p.panel(p.box, self.fill, self.radius, line, self.width, dashed=self.dashed)


VEIL: Final = Panel("#070B1FC8", radius=0)  # darkens what lies under a dialog or a moment


@dataclass(frozen=True)
class Label(Look):
    bleed: ClassVar[float] = 6
    text: str
    style: Style = theme.BODY
    align: Align = "left"
    lines: int = 1
    top: bool = False
    role: Role | None = "text"  # None for a mark, or what the tree has already

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing(self.role, self.text, box)] if self.role and self.text.strip() else []

    def paint(self, p: Painter) -> None:
        p.text(self.text, p.box, self.style, self.align, lines=self.lines, top=self.top)


@dataclass(frozen=True)
class Paragraphs(Look):
    """Running text, all of it in the largest size at which all of it fits."""

    bleed: ClassVar[float] = 6
    stands_alone: ClassVar[bool] = True
    texts: tuple[str, ...]
    style: Style = theme.BODY

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("text", text, box) for text in self.texts if text]

    def paint(self, p: Painter) -> None:
        for shrink in range(40):
            style = self.style.sized(self.style.size * (1 - shrink / 50))
            heights = [p.text_height(text, p.box.w, style) for text in self.texts]
            if sum(heights) + style.size * 0.7 * (len(heights) - 1) <= p.box.h:
                break
        rest = p.box
        for text, height in zip(self.texts, heights, strict=True):
            row, rest = rest.cut_top(min(height, rest.h), style.size * 0.7)
            p.text(text, row, style, lines=99, top=True)


@dataclass(frozen=True)
class Picture(Look):
    name: str
    tint: str | None = None
    angle: float = 0

    def paint(self, p: Painter) -> None:
        p.sprite(self.name, p.box, tint=self.tint, angle=self.angle)


@dataclass(frozen=True)
class Cover(Look):
    name: str
    radius: float = 8
    anchor: float = 0.5

    def paint(self, p: Painter) -> None:
        p.cover(self.name, p.box, self.radius, self.anchor)


@dataclass(frozen=True)
class Shadow(Look):
    bleed: ClassVar[float] = 13
    soft: ClassVar[bool] = True
    radius: float = 8
    blur: float = 6

    def paint(self, p: Painter) -> None:
        p.halo(p.box, "#03061690", self.radius, min(self.blur, self.bleed))


@dataclass(frozen=True)
class Glow(Look):
    """A lit outline round its box; a `hot` one is about to be chosen."""

    bleed: ClassVar[float] = 18
    colour: str = theme.MINT
    radius: float = 12
    hot: bool = False

    @property
    def rim(self) -> float:
        return self.radius + 20

    def paint(self, p: Painter) -> None:
        ring, radius = p.box.inset(-3), self.radius + 3
        soft = theme.faded(self.colour, 0.95 if self.hot else 0.55)
        p.halo(ring.inset(-2), soft, radius + 2, 10, ring=8 if self.hot else 5)
        p.panel(ring, None, radius, theme.HIGHLIGHT if self.hot else self.colour, 2 + 2 * self.hot)


@dataclass(frozen=True)
class Pill(Look):
    """A rounded tag that is as wide as its text, and no wider than its box."""

    text: str
    fill: str = theme.WELL
    style: Style = theme.STRONG
    icon: str | None = None
    align: Align = "centre"
    line: str | None = None
    lines: int = 1

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("text", self.text, box)]

    def paint(self, p: Painter) -> None:
        side = min(self.style.size, p.box.h - 6) if self.icon else 0
        pad, lead = min(p.box.h * 0.42, 16), side + 6 if side else 0
        if self.lines == 1 and not p.fits(self.text, p.box.w - lead - 2 * pad, self.style):
            pad /= 2
        w = min(p.text_width(self.text, self.style) + lead + 2 * pad, p.box.w)
        share = {"left": 0, "centre": 0.5, "right": 1}[self.align]
        pill = Box((p.box.w - w) * share, 0, w, p.box.h)
        if self.lines > 1:
            needed = p.text_height(self.text, w - lead - 2 * pad + 2, self.style) + 16
            pill = Box.around(pill.centre, w, min(needed, pill.h))
        p.panel(pill, self.fill, 18, self.line)
        icon, words = pill.inset(pad, 2).cut_left(side, lead - side)
        if self.icon:
            p.sprite(f"icons/{self.icon}", icon, tint=self.style.colour)
        p.text(self.text, words, self.style, "centre", lines=self.lines)


@dataclass(frozen=True)
class KeyCap(Look):
    name: str  # from `keymap.cap`, or any words
    colour: str = theme.QUIET

    @property
    def glyph(self) -> Glyph | None:
        family, _, button = self.name.removeprefix(keymap.PAD).partition(":")
        return Glyph(button, cast(Family, family)) if self.name.startswith(keymap.PAD) else None

    @property
    def room(self) -> float:
        """The width that it needs at its usual height of 22."""
        if glyph := self.glyph:
            return 22 * glyph.aspect
        return max(22, fonts.width(self.name, "bold", 12) * 1.25 + 8) if self.name else 0

    def paint(self, p: Painter) -> None:
        if glyph := self.glyph:
            p.look(glyph, p.box)
        if glyph or not self.name:
            return
        p.panel(p.box, None, 5, self.colour)
        p.text(
            self.name, p.box.inset(2, 0), Style("bold", max(12, p.box.h / 2), self.colour), "centre"
        )


@dataclass(frozen=True)
class ButtonFace(Look):
    text: str
    icon: str | None = None
    key: str | None = None
    tone: Tone = "plain"
    enabled: bool = True
    size: float = 0  # of its text, if not by its height

    def paint(self, p: Painter) -> None:
        fill, ink = _TONES[self.tone] if self.enabled else (None, theme.DISABLED)
        p.panel(
            p.box,
            fill,
            min(10, p.box.h / 3),
            p.outline(fill) if self.enabled else theme.LINE,
            dashed=p.cache.high_contrast and not self.enabled,
        )
        usual = 17 if p.box.h >= 44 else 15 if p.box.h >= 32 else 13
        style = Style("bold", self.size or usual, ink)
        if not self.text:
            p.sprite(f"icons/{self.icon}", p.box.fit(1).scaled(0.48), tint=ink)
            return
        lead = style.size + 9 if self.icon else 0
        cap = KeyCap(self.key or "").room
        trail = cap + 10 if cap else 0
        wanted = lead + p.text_width(self.text, style) + trail
        row = Box.around(p.box.centre, min(wanted, p.box.w - 12), p.box.h - 4)
        icon, row = row.cut_left(lead)
        key, row = row.cut_right(cap, trail - cap)
        if self.icon:
            p.sprite(f"icons/{self.icon}", icon.cut_left(style.size + 1)[0], tint=ink)
        p.text(self.text, row, style, "centre")
        if self.key:
            p.look(KeyCap(self.key, ink), Box.around(key.centre, cap, min(22, key.h)))


@dataclass(frozen=True)
class Meter(Look):
    share: float
    colour: str = theme.GOLD

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.WELL, p.box.h / 2, theme.LINE)
        if self.share > 0:
            filled = max(p.box.w * min(self.share, 1), p.box.h)
            p.panel(p.box.cut_left(filled)[0], self.colour, p.box.h / 2)


@dataclass(frozen=True)
class Pips(Look):
    """A count as a row of lights."""

    lit: int
    count: int
    colour: str = theme.GOLD
    rows: int = 1

    def paint(self, p: Painter) -> None:
        across = -(-self.count // self.rows)
        pips = [pip for row in p.box.rows(self.rows, 4) for pip in row.columns(across, 2)]
        for index, pip in enumerate(pips[: self.count]):
            p.panel(pip, self.colour if index < self.lit else theme.WELL, pip.h / 2)
