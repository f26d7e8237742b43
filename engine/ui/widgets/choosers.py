"""The switch, the segmented choice and the list that drops down."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final, TypeVar

from engine.text.line_breaks import breadth
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.scenes import Director
from engine.ui.theme import Style
from engine.ui.widgets.looks import Panel, Shadow
from engine.ui.widgets.page import Page
from engine.ui.widgets.sheet import Control, Sheet

T = TypeVar("T")

_ROW: Final = 40
_SHORT: Final = 12  # letters; a caption that is no longer is kept to one line if it can be
_MOST_ROWS: Final = 11


@dataclass(frozen=True)
class Disc(Look):
    """A small round button. `angle` turns its icon."""

    icon: str
    fill: str | None = "#EFE0BC"
    ink: str = theme.SOFT_INK
    angle: float = 0

    def paint(self, p: Painter) -> None:
        face = p.box.fit(1)
        if self.fill:
            p.circle(face.centre, face.w / 2, self.fill)
        p.sprite(f"icons/{self.icon}", face.scaled(0.5), tint=self.ink, angle=self.angle)


@dataclass(frozen=True)
class _Toggle(Look):
    on: bool

    def paint(self, p: Painter) -> None:
        radius = p.box.h / 2
        p.panel(
            p.box, theme.MINT if self.on else theme.BAR, radius, None if self.on else theme.LINE
        )
        knob = (p.box.w - radius if self.on else radius, radius)
        p.circle(knob, radius - 3, theme.INK if self.on else theme.DISABLED)
        if self.on:
            p.sprite("icons/check", Box.around(knob, radius), tint=theme.MINT)


def switch(
    sheet: Sheet, key: str, box: Box, label: str, state: str, on: bool, flip: Callable[[], object]
) -> None:
    """`state` is its word for on or off."""
    toggle, room = box.cut_right(46, 8)
    word, room = room.cut_right(44, 4)
    sheet.text(label, room, theme.STRONG.sized(16))
    sheet.text(state, word, Style("bold", 13, theme.MINT if on else theme.QUIET), "right")
    sheet.show(_Toggle(on), Box.around(toggle.centre, 46, 24))
    sheet.control(
        Control(key, box.inset(-5, 0), label, flip, role="switch", value=state, chosen=on)
    )


def segments(
    sheet: Sheet,
    key: str,
    box: Box,
    labels: Sequence[str],
    chosen: int,
    choose: Callable[[int], object],
) -> None:
    """Longer words get a wider share."""
    sheet.show(Panel(theme.BUTTON, radius=9), box)
    rest, shares = box.inset(2), [8 + breadth(label) for label in labels]
    cells = []
    for index, label in enumerate(labels):
        cell, rest = rest.cut_left(rest.w * shares[index] / sum(shares[index:]))
        if held := index == chosen:
            sheet.show(Panel(theme.CARD, radius=7), cell)
        cells.append(cell.moved(-box.x, -box.y))
        press = partial(choose, index)
        sheet.control(
            Control((key, index), cell, label, press, radius=7, role="choice", chosen=held)
        )
    sheet.show(_Captions(tuple(labels), tuple(cells), chosen), box)


@dataclass(frozen=True)
class _Captions(Look):
    """The words on a row of segments, all in the largest size that suits them all."""

    labels: tuple[str, ...]
    cells: tuple[Box, ...]
    chosen: int

    def paint(self, p: Painter) -> None:
        rooms = [cell.inset(4, -2) for cell in self.cells]
        lines = 2 if max(map(breadth, self.labels)) > _SHORT else 1
        for halves in range(27, 14, -1):
            style = Style("bold", halves / 2, theme.QUIET)
            most = min(p.text_height("", rooms[0].w, style) * lines, rooms[0].h - 5)
            pairs = zip(self.labels, rooms, strict=True)
            if all(p.text_height(label, room.w, style) <= most for label, room in pairs):
                break
        for index, (label, room) in enumerate(zip(self.labels, rooms, strict=True)):
            ink = style.ink(theme.INK) if index == self.chosen else style
            p.text(label, room, ink, "centre", lines=2)


def drop_down(
    sheet: Sheet,
    director: Director,
    key: Hashable,
    box: Box,
    label: str,
    labels: Sequence[str],
    chosen: int,
    choose: Callable[[int], object],
) -> None:
    def drop() -> None:
        director.push(DropList(director, box, label, labels, chosen, choose))

    sheet.show(Panel(theme.BUTTON, radius=8), box)
    arrow, words = box.cut_right(24)
    sheet.text(labels[chosen], words.cut_left(8)[1], Style("bold", 14))
    sheet.show(Disc("chevron", None, theme.QUIET, -90), arrow)
    sheet.control(Control(key, box, label, drop, radius=8, value=labels[chosen]))


class Pager:
    """Which part of a long row or list is shown."""

    def __init__(self) -> None:
        self.page = 0

    def shown(self, pages: Sequence[T]) -> T:
        self.page %= len(pages)
        return pages[self.page]

    def part(self, items: Sequence[T], most: int) -> Sequence[T]:
        return self.shown([items[at : at + most] for at in range(0, len(items) or 1, most)])

    def turn(self, by: int = 1) -> None:
        self.page += by


class DropList(Page):
    """It opens at the control that it belongs to. A click outside it leaves things as they were."""

    covers = veils = False

    def __init__(
        self,
        director: Director,
        anchor: Box,
        label: str,
        labels: Sequence[str],
        chosen: int,
        choose: Callable[[int], object],
    ) -> None:
        super().__init__(director)
        self._anchor, self._label, self._labels = anchor, label, labels
        self._chosen, self._choose = chosen, choose
        self._pager, self._box = Pager(), anchor
        self._pager.page, self.focus_key = chosen // _MOST_ROWS, ("item", chosen)

    def compose(self, sheet: Sheet) -> None:
        anchor, count = self._anchor, len(self._labels)
        rows = min(count, _MOST_ROWS) + (count > _MOST_ROWS)
        box = Box(anchor.x, anchor.bottom + 4, max(anchor.w, 270), _ROW * rows + 44)
        if box.bottom > self.director.area.bottom:
            box = box.moved(0, -box.h - anchor.h - 8)
        self._box = box = box.kept_in(self.director.area.inset(10))
        sheet.show(Shadow(12, 12), box.moved(0, 4))
        sheet.show(Panel(theme.PANEL, theme.QUIET), box)
        title, room = box.inset(6).cut_top(32)
        sheet.heading(self._label, title.inset(10, 0), theme.CAPTION)
        cells = room.rows(rows)
        for index, row in zip(self._pager.part(range(count), _MOST_ROWS), cells, strict=False):
            label, held = self._labels[index], index == self._chosen
            tick, words = row.inset(6, 0).cut_left(26, 4)
            if held:
                sheet.show(Panel(theme.CARD, radius=8), row)
                sheet.show(Disc("check", None, theme.INK), tick)
            sheet.text(label, words, theme.STRONG.ink(theme.INK if held else theme.CARD), lines=2)
            press = partial(self._pick, index)
            sheet.control(Control(("item", index), row, label, press, role="choice", chosen=held))
        if count > _MOST_ROWS:
            for by, icon, cell in zip(
                (-1, 1),
                ("chevron-left", "chevron"),
                cells[-1].cut_right(92)[0].inset(0, 2).columns(2, 6),
                strict=True,
            ):
                sheet.button(
                    ("page", by), cell, self._label, partial(self._pager.turn, by), icon=icon
                )
                sheet.controls[-1].role = "next" if by > 0 else "previous"

    def wheel(self, notches: int) -> None:
        self._pager.turn(-notches)

    @property
    def popup_box(self) -> Box:
        return self._box

    def _pick(self, index: int) -> None:
        self._choose(index)
        self.director.pop()
