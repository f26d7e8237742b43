"""Parts that the games' cards share."""

from dataclasses import dataclass
from typing import ClassVar

from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style


def card_stock(p: Painter, border: float | None = None) -> Box:
    """Paints the cream card. Gives the window inside its border."""
    side = min(p.box.w, p.box.h)
    p.panel(p.box, theme.CARD, side * 0.07)
    return p.box.inset(max(2, side * 0.036) if border is None else border)


@dataclass(frozen=True)
class CardBack(Look):
    sprite: str = "brand/card-back"
    icon: str | None = None  # a seal in the middle

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.CARD, p.box.w * 0.07)
        p.cover(self.sprite, p.box.inset(max(1, p.box.w * 0.012)), p.box.w * 0.07)
        if abs(p.box.w / p.box.h / p.cache.aspect(self.sprite) - 1) > 0.04:
            # The crop has taken the picture's rim from two of its sides.
            p.panel(p.box, None, p.box.w * 0.07, theme.CARD, max(1, p.box.w * 0.045))
        if self.icon:
            p.circle(p.box.centre, p.box.w * 0.27, theme.INK, theme.GOLD, max(1, p.box.w / 50))
            p.sprite(
                f"icons/{self.icon}", Box.around(p.box.centre, p.box.w * 0.32), tint=theme.GOLD
            )


@dataclass(frozen=True)
class PileEdges(Look):
    """The edges of the cards under a pile's top one; shown in that card's box, before it."""

    bleed: ClassVar[float] = 14
    layers: int

    @classmethod
    def of(cls, cards: int) -> "PileEdges":
        return cls(min(5, (cards > 1) + cards // 14))

    def paint(self, p: Painter) -> None:
        for layer in range(self.layers, 0, -1):
            edge = p.box.moved(0, layer * min(2.4, p.box.w / 45))
            p.panel(edge, theme.SHADE, p.box.w * 0.07, "#A8926A")


@dataclass(frozen=True)
class Slot(Look):
    """An empty place, with a faint picture of what belongs there."""

    sprite: str | None = None
    text: str = ""
    dashed: bool = False

    def paint(self, p: Painter) -> None:
        edge = theme.LINE if self.dashed else "#1C2858"
        p.panel(p.box, theme.WELL, min(8, p.box.w / 8), edge, dashed=self.dashed)
        style = Style("regular", 12, theme.DISABLED)
        text = self.text if p.fits(self.text, p.box.w - 6, style) else ""
        name, room = p.box.inset(3).cut_bottom(18 if text else 0)
        if self.sprite:
            share = 0.86 if self.dashed else 0.45
            p.sprite(self.sprite, room.scaled(share), tint="#2F4080")
        p.text(text, name, style, "centre")


@dataclass(frozen=True)
class Artwork(Look):
    """An illustration on its kind's backdrop. People `stand` on the bottom edge."""

    backdrop: str
    picture: str
    stand: bool = False

    def paint(self, p: Painter) -> None:
        p.cover(self.backdrop, p.box)
        top = p.box.cut_top(p.box.h * 0.03)[1]
        p.sprite(self.picture, top if self.stand else p.box.scaled(0.92), stand=self.stand)


@dataclass(frozen=True)
class IllustratedCard(Look):
    """Artwork, a title, rules text and a ribbon. A small one leaves out what it cannot fit."""

    art: Artwork
    title: str = ""
    text: str = ""
    ribbon: str = ""
    colour: str = theme.BUTTON  # of the ribbon and the badge
    badge: str | None = None  # an icon
    short_title: str | None = None  # where the title is too long; "" for none at all

    def paint(self, p: Painter) -> None:
        if p.box.w > 170 and p.box.h > 220:
            p = p.with_width(170)
        room, full = card_stock(p), p.box.h >= 160 and p.box.w >= 110
        if full and self.ribbon:
            style = Style("bold", 12, theme.readable_on(self.colour))
            lines = 1 if p.fits(self.ribbon, room.w - 6, style) else 2
            ribbon, room = room.cut_bottom(20 if lines == 1 else 36, 2)
            p.panel(ribbon, self.colour, 7)
            p.text(self.ribbon, ribbon.inset(3, 0), style, "centre", lines=lines)
        if full and self.text:
            style = Style("regular", 12.5, theme.INK)
            needed = max(34, p.text_height(self.text, room.w, style) + 2)
            text, room = room.cut_bottom(min(needed, room.h * 0.68))
            p.text(self.text, text, style, "centre", lines=8)
        style = (
            Style("title", 17, theme.INK, capitals=True) if full else Style("bold", 12, theme.INK)
        )
        name = self.title
        if self.short_title is not None and not p.fits(name, room.w, style):
            name = self.short_title if p.fits(self.short_title, room.w, style) else ""
        if name and p.box.w >= 76:
            title, room = room.cut_bottom(26 if full else 15, 0 if full else 1)
            p.text(name, title, style, "centre")
        p.look(self.art, room, radius=min(p.box.w, p.box.h) * 0.045)
        if self.badge and full:
            centre = (room.x + 15, room.y + 15)
            p.circle(centre, 11, theme.CARD)
            tint = theme.mix(self.colour, theme.INK, 0.2)
            p.sprite(f"icons/{self.badge}", Box.around(centre, 14), tint=tint)
