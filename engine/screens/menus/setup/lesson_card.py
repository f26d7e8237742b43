"""The card that offers a game's lesson, and the doors to the game's own screens."""

from collections.abc import Callable
from typing import Final, NamedTuple

from engine.screens.scenery import PosterArt, card_stock
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.choosers import Disc
from engine.ui.widgets.looks import Panel, Picture
from engine.ui.widgets.sheet import Control, Sheet

LEAST_HEIGHT: Final = 96
DOOR_HEIGHT: Final = 68
_RUST: Final = "#A8431F"


class Offer(NamedTuple):
    caption: str
    tagline: str
    aside: str
    label: str
    press: Callable[[], object]


def compose_lesson_card(sheet: Sheet, box: Box, poster: PosterArt, offer: Offer) -> None:
    """It takes what the options leave: the poster goes on top, beside, or small."""
    room = card_stock(sheet, box)
    sheet.group(offer.caption, box)
    if room.h > 270:
        room, picture = room.cut_bottom(150, 6)
        room = room.inset(4, 0)
    else:
        picture, room = room.cut_left(min(room.h * 0.72, 124), 12)
    sheet.show(poster, picture)
    button, room = room.cut_bottom(42, 4)
    caption, room = room.cut_top(room.h if room.h < 60 else 24)
    sheet.text(offer.caption, caption, theme.CAPTION.sized(13).ink(_RUST))
    if room.h > 76 and offer.aside:
        aside, room = room.cut_bottom(24)
        icon, words = aside.cut_left(15, 6)
        sheet.show(Picture("icons/clock", theme.SOFT_INK), icon)
        sheet.text(offer.aside, words, Style("bold", 13, theme.SOFT_INK))
    if room.h > (54 if room.w < 260 else 36):
        sheet.text(offer.tagline, room, Style("bold", 16, theme.INK), lines=4)
    sheet.show(Panel(theme.INK, radius=10), button)
    icon, words = Box.around(button.centre, min(button.w - 16, 164), button.h).cut_left(20, 4)
    sheet.show(Picture("icons/hint", theme.CARD), icon)
    sheet.text(offer.label, words, Style("bold", 17), "centre")
    sheet.control(Control("lesson", button, offer.label, offer.press))


def compose_door(
    sheet: Sheet,
    key: str,
    box: Box,
    sprite: str,
    label: str,
    note: str,
    press: Callable[[], object],
) -> None:
    sheet.show(Panel(theme.BUTTON), box)
    picture, room = box.inset(6).cut_left(box.h - 12, 12)
    arrow, words = room.cut_right(28, 2)
    sheet.show(Panel(theme.WELL, radius=8), picture)
    sheet.show(Picture(sprite), picture.inset(4))
    sheet.show(Disc("chevron", None, theme.QUIET), arrow)
    under, title = words.cut_bottom(33 * bool(note))
    sheet.text(label, title, Style("title", 20, spacing=0.04, capitals=True))
    sheet.text(note, under, theme.SMALL, lines=2)
    sheet.control(Control(key, box, label, press, radius=12))
