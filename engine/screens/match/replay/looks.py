"""The plot of a replay, and its marks."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, Final

from engine.screens.match.replay.chart import PinKind
from engine.ui import theme
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.tree import Thing

VIOLET: Final = "#B99BF2"
INKS: Final[dict[PinKind, str]] = {
    "mistake": theme.WARNING,
    "missed": theme.WARNING,
    "close": theme.QUIET,
    "slow": theme.QUIET,
    "best": theme.MINT,
    "lucky": theme.GOLD,
    "unlucky": VIOLET,
    "moment": theme.CARD,
}
_ICONS: Final = {"best": "star", "lucky": "luck", "unlucky": "bolt", "moment": "spark"}
_AHEAD, _BEHIND = "#1C5F69", "#74323F"


@dataclass(frozen=True)
class Tide(Look):
    """A line across the box, filled to the `even` level: green where ahead, red where behind."""

    bleed: ClassVar[float] = 4
    points: tuple[Point, ...]  # as shares of the box, upwards
    even: float = 0.5

    def paint(self, p: Painter) -> None:
        even = self.even
        for level in (0, 0.5):
            p.panel(Box(0, p.box.h * level, p.box.w, 1), theme.BUTTON)
        if not self.points:
            return
        line = [(0.0, self.points[0][1]), *self.points]
        crossed = line[:1]
        for (x0, y0), (x1, y1) in pairwise(line):
            if (y0 - even) * (y1 - even) < 0:
                crossed.append((x0 + (x1 - x0) * (even - y0) / (y1 - y0), even))
            crossed.append((x1, y1))
        for side, fill in ((max, _AHEAD), (min, _BEHIND)):
            edge = [(0, even), *((x, side(y, even)) for x, y in crossed), (line[-1][0], even)]
            p.polygon([p.box.at(x, 1 - y) for x, y in edge], fill)
        drawn = (p.box.at(x, 1 - y) for x, y in line)
        p.path("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in drawn), None, theme.CARD, 2.5)


@dataclass(frozen=True)
class PinHead(Look):
    """A move is a diamond, and whatever else happened is round."""

    bleed: ClassVar[float] = 3
    kind: PinKind
    numeral: str = ""

    def paint(self, p: Painter) -> None:
        box, ink, icon = p.box, INKS[self.kind], _ICONS.get(self.kind)
        if self.kind == "moment":
            p.circle(box.centre, box.w / 2, theme.BUTTON, theme.BAR, 2)
            p.sprite("icons/spark", box.scaled(0.62), tint=ink)
        elif icon:
            p.circle(box.centre, box.w * 0.46, ink, theme.BAR, 2.5)
            p.sprite(f"icons/{icon}", box.scaled(0.56), tint=theme.INK)
        else:
            corners = [box.at(0.5, 0), box.at(1, 0.5), box.at(0.5, 1), box.at(0, 0.5)]
            p.polygon(corners, ink, theme.BAR, 2.5)
            p.text(self.numeral, box, Style("black", box.h * 0.48, theme.INK), "centre")


@dataclass(frozen=True)
class PinNote(Look):
    """What a pin stands for, on the side of the box that is next to it."""

    stands_alone: ClassVar[bool] = True
    text: str
    figure: str
    ink: str
    to_the_left: bool

    def things(self, box: Box) -> Iterable[Thing]:
        return ()  # its pin says the same

    def paint(self, p: Painter) -> None:
        plain, bold = Style("regular", 20, theme.QUIET), Style("black", 20, self.ink)
        figure = p.text_width(self.figure, bold) + 8 if self.figure else 0
        wide = min(p.text_width(self.text, plain) + figure + 20, p.box.w)
        note = (p.box.cut_right if self.to_the_left else p.box.cut_left)(wide)[0]
        p.panel(note, theme.faded(theme.WELL, 0.88), 8)
        number, words = note.inset(8, 0).cut_right(figure)
        p.text(self.text, words, plain)
        p.text(self.figure, number, bold, "right")
