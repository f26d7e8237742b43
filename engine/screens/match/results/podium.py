"""The poster: a headline, and everybody on their step."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import ClassVar, Final

from engine.catalogue.remarks import Remark
from engine.core.chance import Rng
from engine.core.rules import Seat
from engine.screens.match.results.telling import Finisher, Telling
from engine.screens.scenery import NIGHT, Sky, card_stock, inks_of, sparkle
from engine.table.speech import SpeechBubble
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.widgets.looks import Label, Panel, Pill
from engine.ui.widgets.sheet import Sheet

CONFETTI: Final = (theme.GOLD, theme.MINT, theme.CARD, "#F56CA4", "#72C6F2")
_LEADING_NUMBER: Final = re.compile(r"([−-]?\d[\d.,:]*)\s*(.*)")
_SPEECH: Final = (176, 68)
_LOWEST_STEP: Final = 118
_CROWN: Final = 0.42  # of the portrait that wears it


def compose_poster(sheet: Sheet, box: Box, telling: Telling) -> None:
    game, glad = telling.client.edition.game, telling.glad
    inks = inks_of(game) if glad else NIGHT
    window = card_stock(sheet, box)
    names, room = window.cut_bottom(50)
    floor = 1 - names.h / window.h
    sheet.show(Sky(inks, 0.6, floor, game.decor.skyline, rays=glad), window)
    if glad:
        sheet.show(Confetti(), room.cut_top(room.h * 0.7)[0])
    headline, room = room.inset(14, 0).moved(0, 18).cut_top(min(room.h * 0.15, 92), 2)
    verdict, room = room.cut_top(32, 8)
    style = Style("title", 80 if glad else 62, theme.CARD, 0.03, capitals=True)
    sheet.heading(telling.headline(), headline.inset(16, 0), style, "centre")
    dark = theme.mix(inks[0], theme.BAR, 0.55)
    sheet.show(Pill(telling.verdict(), dark, Style("bold", 17, "#FFE08A")), verdict)
    if best := telling.honours and telling.honours.new_best():
        line, room = room.cut_top(28, 4)
        sheet.show(Pill(best, theme.MINT, Style("black", 14, theme.INK), "star"), line)
    stage = Box(room.x, room.y, room.w, names.y - room.y)
    _compose_steps(sheet, stage, names, telling, game.accent)


def _compose_steps(sheet: Sheet, stage: Box, names: Box, telling: Telling, accent: str) -> None:
    finishers = _outwards(telling.finishers())
    shares = [1.24 if row.won else 1 for row in finishers]
    unit = min((stage.w - 4 * len(shares)) / sum(shares), 156)
    tallest = stage.h - min(unit * 1.24 * 0.92, 142) * (1 + _CROWN) - 4
    tallest -= _SPEECH[1] * 0.5 * bool(telling.last_word)
    tallest, last = min(tallest, 290), max(row.place or 2 for row in finishers)
    x = stage.centre[0] - (unit * sum(shares) + 4 * (len(shares) - 1)) / 2
    heads: dict[Seat, Box] = {}
    widths = {row.seat: unit * share for row, share in zip(finishers, shares, strict=True)}
    lefts = dict(zip(widths, accumulate((w + 4 for w in widths.values()), initial=x), strict=False))
    for row in telling.finishers():  # by rank, which is the order to hear them in
        rise = (last - row.place) / max(last - 1, 1) if row.place else 0.6
        rise *= 1 if telling.outcome.winners else 0.6
        height = _LOWEST_STEP + max(tallest - _LOWEST_STEP, 0) * (0.12 + 0.88 * rise)
        step = Box(lefts[row.seat], stage.bottom - height, widths[row.seat], height)
        side = min(step.w * 0.92, 142 if row.won else 118)
        face = Box.around(step.at(0.5, 0), side).moved(0, -side / 2 - 1)
        label = Box(step.x, names.y + 4, step.w, names.h - 8)
        placed = (
            telling.say("results.placed", n=row.place, name=row.name) if row.place else row.name
        )
        sheet.group(placed, Box.holding((face, step, label)), row.figure, role="seat")
        heads[row.seat] = face
        if row.won:
            crown = Box.around(face.at(0.5, 0), side * 0.56, side * _CROWN)
            sheet.show(Crown(), crown.moved(0, -crown.h * 0.36))
            heads[row.seat] = Box.holding((face, crown.moved(0, -crown.h * 0.36)))
        sheet.show(telling.portrait(row), face)
        sheet.show(_Step(row.place, row.figure, row.won, accent, telling.glad), step)
        own = row.seat in telling.client.seats
        ink = theme.GOLD if row.won and telling.glad else theme.CARD
        style = Style("title", 25, ink, 0.03, True)
        sheet.show(Label(row.name, style, "centre", lines=2, role=None), label)
        if own and len(telling.client.seats) < len(finishers):
            sheet.show(Panel(ink, radius=2), Box.around(label.at(0.5, 1), 30, 3).moved(0, 1.5))
    if remark := telling.last_word:
        _compose_last_word(sheet, stage, heads, remark, telling)


def _compose_last_word(
    sheet: Sheet, stage: Box, heads: dict[Seat, Box], remark: Remark, telling: Telling
) -> None:
    """As near above or beside the speaker as hides no face."""
    head, (w, h) = heads[remark.seat], _SPEECH
    xs = range(int(stage.x), int(stage.right - w) + 1, 6)
    boxes = (Box(x, y, w, h) for x in xs for y in range(int(stage.y), int(head.centre[1] - h), 6))
    x, y = mouth = head.at(0.5, 0.4)
    box = min(
        boxes,
        key=lambda box: (
            sum(box.inset(-8).overlap(other) for other in heads.values()),
            math.dist(box.centre, mouth),
        ),
        default=Box(stage.x, stage.y, w, h),
    )
    text = telling.words.phrases.quoted(remark.text)
    sheet.show(SpeechBubble(text, (x - box.x, y - box.y), size=16), box)
    label = telling.say("rivals.says", name=telling.words.names[remark.seat])
    sheet.group(label, box, remark.text, role="remark")


def _outwards(finishers: Sequence[Finisher]) -> list[Finisher]:
    """The first in the middle, then right and left by turns."""
    return [*reversed(finishers[2::2]), finishers[0], *finishers[1::2]]


@dataclass(frozen=True)
class _Step(Look):
    place: int | None
    figure: str
    won: bool
    accent: str
    lit: bool

    def paint(self, p: Painter) -> None:
        face, shade = (theme.CARD, theme.SHADE) if self.lit else ("#C3CCE8", "#98A5D0")
        cap, body = p.box.cut_top(11)
        side, front = body.inset(2, 0).cut_right(p.box.w * 0.09)
        p.panel(body.inset(2, 0), face)
        p.panel(side, shade)
        p.panel(body.inset(2, 0).cut_top(5)[0], shade)
        p.panel(cap, theme.GOLD if self.won else theme.HIGHLIGHT if self.lit else "#DDE3F5", 4)
        size = min(front.w * 0.42, front.h * 0.28, 54)
        high = min(front.h - size - 20, 92)
        room = Box.around(front.centre, front.w - 6, size + 6 + high).moved(0, 2)
        badge, room = room.cut_top(size * bool(self.place), 6)
        if self.place:
            fill = self.accent if self.won else theme.BUTTON
            p.circle(badge.centre, size / 2, fill)
            style = Style("title", size * 0.62, theme.readable_on(fill))
            p.text(str(self.place), badge, style, "centre")
        self._paint_figure(p, room.cut_top(high)[0])

    def _paint_figure(self, p: Painter, room: Box) -> None:
        """A figure that begins with its number has that set large."""
        if not (found := _LEADING_NUMBER.fullmatch(self.figure)):
            p.text(
                self.figure,
                room,
                Style("title", min(room.w * 0.22, 30), theme.INK),
                "centre",
                lines=4,
            )
            return
        unit_style = Style("bold", 14, theme.SOFT_INK)
        long = not p.fits(found[2], room.w, unit_style)
        unit, number = room.cut_bottom((20 + 16 * long) * bool(found[2]))
        p.text(found[1], number, Style("title", min(number.h * 0.86, 60), theme.INK), "centre")
        p.text(found[2], unit, unit_style, "centre", lines=1 + long)


@dataclass(frozen=True)
class Crown(Look):
    bleed: ClassVar[float] = 10

    def paint(self, p: Painter) -> None:
        at = p.box.at
        tips = [at(0, 0.24), at(0.5, 0.04), at(1, 0.24)]
        right = [tips[1], at(0.7, 0.56), tips[2], at(0.88, 1)]
        whole = [at(0.12, 1), tips[0], at(0.3, 0.56), *right]
        p.polygon(whole, None, theme.HIGHLIGHT, 5)  # or it would be lost in a yellow sky
        p.polygon(whole, theme.GOLD)
        p.polygon([*right, at(0.5, 1)], "#EC8F24")
        for tip in tips:
            p.circle(tip, p.box.w * 0.06, theme.HIGHLIGHT)


@dataclass(frozen=True)
class Confetti(Look):
    def paint(self, p: Painter) -> None:
        rng = Rng("confetti")
        for index in range(46):
            across, down = 0.03 + 0.94 * rng.random(), 0.03 + 0.94 * rng.random()
            if down < 0.4 and 0.14 < across < 0.86:  # the headline's place
                continue
            way = complex(rng.random() - 0.5, rng.random() - 0.5)
            way *= (3 + 3 * rng.random()) / abs(way)
            middle, edge = complex(*p.box.at(across, down)), way * 2.2j / abs(way)
            corners = (middle + way + edge, middle + way - edge, middle - way - edge)
            points = [(z.real, z.imag) for z in (*corners, middle - way + edge)]
            p.polygon(points, CONFETTI[index % len(CONFETTI)])
        sparkle(p, p.box.at(0.93, 0.09), 17)
