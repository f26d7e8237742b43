"""A gallery's tiles, laid out in rows and pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final

from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.widgets.choosers import Disc
from engine.ui.widgets.gallery import Errand, Exhibit, Gallery
from engine.ui.widgets.looks import Panel, Picture
from engine.ui.widgets.sheet import Control, Sheet

Placed = list[tuple[Exhibit | Errand, Box]]

_GAP: Final = 7
_CELL: Final = (100, 150)  # the least room for half an exhibit


def pages_of(tiles: Sequence[Exhibit | Errand], room: Box) -> list[Placed]:
    """An exhibit is two cells wide and its buttons a third; a tile that is a button is one."""
    across = max(int(room.w // _CELL[0]) // 2 * 2, 4)
    rows = [row.columns(across, _GAP) for row in room.rows(max(int(room.h // _CELL[1]), 1), _GAP)]
    pages: list[Placed] = [[]]
    row = column = 0
    for tile in tiles:
        wide = 2 + bool(tile.errands) if isinstance(tile, Exhibit) else 1
        if column + wide > across:
            row, column = row + 1, 0
        if row == len(rows):
            row = 0
            pages.append([])
        pages[-1].append((tile, Box.holding(rows[row][column : column + wide])))
        column += wide
    return pages


def compose_tiles(sheet: Sheet, page: Placed, gallery: Gallery, say: Callable[..., str]) -> None:
    for tile, box in page:
        if isinstance(tile, Exhibit):
            _compose_exhibit(sheet, tile, box, gallery, say)
        else:
            sheet.show(Panel(theme.WELL, theme.DISABLED, 10, 1.5, dashed=True), box)
            _compose_errand(sheet, tile, box, theme.CARD)


def _compose_exhibit(
    sheet: Sheet, exhibit: Exhibit, box: Box, gallery: Gallery, say: Callable[..., str]
) -> None:
    chooser = gallery.chooser
    held = exhibit.value == chooser.chosen(gallery.option)
    ink, quiet = (theme.INK, theme.SOFT_INK) if held else (theme.CARD, theme.QUIET)
    sheet.show(Panel(theme.CARD if held else theme.WELL, radius=10), box)
    buttons, box = box.cut_right(box.w / 3 * bool(exhibit.errands))
    words, picture = box.cut_bottom(64 if box.h > 186 else 50)
    sheet.show(_Cropped(exhibit.picture), picture.inset(4 * held).cut_bottom(-4 * held)[1])
    title, note = words.inset(8, 3).cut_top(24)
    if held:
        sheet.show(Disc("check", theme.CARD, theme.INK), Box(picture.x + 8, picture.y + 8, 26, 26))
    if exhibit.minutes:
        time, title = title.cut_right(56, 4)
        sheet.text(say("lobby.minutes", n=exhibit.minutes), time, Style("bold", 12, quiet), "right")
    sheet.text(exhibit.title, title, Style("title", 18, ink, 0.03, capitals=True))
    sheet.text(exhibit.note, note, Style("regular", 13, quiet), lines=2)
    press = partial(chooser.choose, gallery.option, exhibit.value)
    # One with buttons may change its value, as a random map does, and must keep the focus.
    key = ("exhibit", exhibit.errands[0].key if exhibit.errands else exhibit.value)
    sheet.control(Control(key, box, exhibit.title, press, role="choice", chosen=held))
    cells = buttons.inset(4).moved(-1, 0).rows(len(exhibit.errands), 4)
    for errand, cell in zip(exhibit.errands, cells, strict=True):
        sheet.show(Panel(theme.BUTTON, radius=8), cell)
        _compose_errand(sheet, errand._replace(note=""), cell, theme.CARD)


def _compose_errand(sheet: Sheet, errand: Errand, box: Box, ink: str) -> None:
    note, room = box.inset(4, 5).cut_bottom(54 * bool(errand.note))
    label, picture = room.cut_bottom(36)
    icon = errand.sprite.startswith("icons/")
    picture = Box.around(picture.centre, min(picture.w, picture.h, 40 if icon else 90))
    sheet.show(Picture(errand.sprite, ink if icon else None), picture)
    sheet.text(errand.label, label, Style("bold", 13, ink), "centre", lines=2)
    sheet.text(errand.note, note, theme.SMALL.sized(12), "centre", lines=3, top=True)
    sheet.control(Control(("errand", errand.key), box, errand.label, errand.press))


@dataclass(frozen=True)
class _Cropped(Look):
    picture: Look

    def paint(self, p: Painter) -> None:
        p.look(self.picture, p.box, radius=8)
