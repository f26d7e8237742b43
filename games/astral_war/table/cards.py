"""The small cards that speak of the map: a clash, who can reach a body, the key, the turn."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Final

from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.tree import Thing
from games.astral_war.table.looks import BodyFace, MineralBadge

CLASH_CARD: Final = (150.0, 70.0)
REACH_CARD: Final = (176.0, 78.0)


@dataclass(frozen=True)
class ClashCard(Look):
    """An offer beside what it was up against, and what came of it."""

    may_be_late: ClassVar[bool] = True
    heading: str
    offer: MineralBadge
    sign: str
    against: MineralBadge
    verdict: str
    colour: str
    told: str  # all of it in a sentence

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("note", self.heading, box, self.told)]

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.CARD, 9)
        heading, rest = p.box.inset(3, 2).cut_top(18)
        verdict, sum_ = rest.cut_bottom(20, 1)
        p.text(self.heading, heading, Style("bold", 12, theme.SOFT_INK), "centre")
        offer, sign, against = sum_.inset(8, 1).columns(3)
        p.look(self.offer, offer.inset(-3, 0))
        p.text(self.sign, sign, Style("black", 20, theme.INK), "centre")
        if self.against.livery is None:  # a price is as pale as the card
            p.panel(against.inset(-5, -1), theme.INK, 6)
        p.look(self.against, against.inset(-1, 1.5))
        p.panel(verdict.moved(0, -1), self.colour, 6)
        style = Style("black", 12, theme.readable_on(self.colour))
        p.text(self.verdict, verdict.moved(0, -1).inset(2, 0), style, "centre")


@dataclass(frozen=True)
class ReachCard(Look):
    heading: str
    rows: tuple[tuple[str, MineralBadge, MineralBadge], ...]
    told: str

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("note", self.heading, box, self.told)]

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.BAR, 9, theme.QUIET, 1.5)
        heading, rest = p.box.inset(7, 4).cut_top(19, 1)
        p.text(self.heading, heading.inset(-5, 0), Style("bold", 13), "centre")
        for (when, *badges), row in zip(self.rows, rest.rows(len(self.rows), 1), strict=True):
            cells, words = row.cut_right(86, 1)
            p.text(when, words, theme.SMALL)
            for badge, cell in zip(badges, cells.columns(2, 4), strict=True):
                p.look(badge, cell.inset(0, 1))


@dataclass(frozen=True)
class Legend(Look):
    """Each row shows one thing in both sides' looks, and says what it is."""

    title: str
    rows: tuple[tuple[tuple[Look, float], tuple[Look, float], str], ...]  # looks with aspects

    def things(self, box: Box) -> Iterable[Thing]:
        yield Thing("group", self.title, box)
        rows = zip(self.rows, self._rows(box), strict=True)
        for (*looks, text), row in rows:
            yield Thing("text", text, row)
            badges = (look for look, _ in looks if isinstance(look, MineralBadge))
            yield from (Thing("picture", badge.text, row) for badge in badges)

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.WELL, 12, theme.BUTTON)
        if p.box.h > 190:
            p.text(self.title, p.box.inset(12, 8).cut_top(20)[0], theme.CAPTION)
        for (*looks, text), row in zip(self.rows, self._rows(p.box), strict=True):
            pictures, words = row.cut_left(70, 8)
            for (look, aspect), cell in zip(looks, pictures.columns(2, 3), strict=True):
                p.look(look, cell.inset(4 * isinstance(look, BodyFace), 1).fit(aspect).scaled(0.94))
            p.text(text, words, theme.SMALL.ink(theme.CARD), lines=2)

    def _rows(self, box: Box) -> list[Box]:
        room = box.inset(8, 5).cut_top(26 * (box.h > 190))[1]
        return room.cut_top(min(room.h, 46 * len(self.rows)))[0].rows(len(self.rows))


@dataclass(frozen=True)
class Tracker(Look):
    """The turn, and which of its steps are done."""

    caption: str
    turn: str
    steps: tuple[str, ...]
    current: int
    urgent: bool

    def things(self, box: Box) -> Iterable[Thing]:
        turn, steps = box.cut_left(64)
        yield Thing("number", self.caption, turn, self.turn)
        for index, row in enumerate(steps.rows(len(self.steps))):
            now = ("current",) * (index == self.current) + ("done",) * (index < self.current)
            yield Thing("text", self.steps[index], row, states=now)

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.WELL, 12, theme.BUTTON)
        left, right = p.box.inset(6, 4).cut_left(52, 10)
        caption, figure = left.cut_top(17)
        p.text(self.caption, caption, theme.CAPTION, "centre")
        ink = theme.WARNING if self.urgent else theme.CARD
        p.text(self.turn, figure, Style("title", 23, ink), "centre")
        p.panel(Box(left.right + 3, left.y + 4, 1, left.h - 8), theme.LINE)
        for index, row in enumerate(right.rows(len(self.steps))):
            mark, words = row.cut_left(16, 5)
            now, done = index == self.current, index < self.current
            fill = theme.GOLD if now else theme.TEAL if done else None
            p.circle(mark.centre, 8, fill, None if fill else theme.LINE, 1.5)
            if fill:
                icon = "icons/check" if done else "icons/play"
                p.sprite(icon, Box.around(mark.centre, 9), tint=theme.INK)
            p.text(self.steps[index], words, Style("bold", 13, theme.GOLD) if now else theme.SMALL)


@dataclass(frozen=True)
class Change(Look):
    """A figure before and after the turn."""

    sprite: str
    caption: str
    change: str
    colour: str

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("number", self.caption, box, self.change)]

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.INK, 9)
        icon, rest = p.box.inset(8, 4).cut_left(22, 6)
        figure, caption = rest.cut_right(rest.w * 0.54, 2)
        p.sprite(self.sprite, icon)
        p.text(self.caption, caption, Style("bold", 13))
        p.text(self.change, figure, Style("black", 20, self.colour), "right")
