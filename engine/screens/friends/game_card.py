"""The card at the left: the game's poster, its house rules, and the way to another game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final, NamedTuple

from engine.catalogue.game import Game
from engine.screens.menus.lobby.tiles import Poster
from engine.screens.scenery import PosterArt, card_stock
from engine.screens.shell import Screen, Shell
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.choosers import drop_down
from engine.ui.widgets.dialog import card_panel
from engine.ui.widgets.looks import Cover, Panel
from engine.ui.widgets.sheet import Control, Sheet

_ROW: Final = 52
_MOST_ROWS: Final = 8
_WHOLE_POSTER: Final = 1.6  # its height over its width
_LABEL: Final = Style("bold", 13, theme.INK)


class CardRow(NamedTuple):
    """One thing to agree on. With no `choose` or `opens` it is only shown."""

    key: str
    label: str
    choices: Sequence[str]
    chosen: int = 0
    choose: Callable[[int], object] | None = None
    opens: Callable[[], object] | None = None  # a screen on which it is chosen
    note: str = ""  # on the choice, said in place of the game's tagline


class CardDoor(NamedTuple):
    key: str
    label: str
    icon: str
    press: Callable[[], object]


def poster_of(shell: Shell, game: Game) -> Poster:
    title = shell.library.cover(game)[0].say("title")
    return Poster(PosterArt.of(game, shell.library.source()), title)


def compose_game_card(
    sheet: Sheet,
    box: Box,
    shell: Shell,
    poster: Poster,
    tagline: str,
    terms: Sequence[CardRow],
    doors: Sequence[CardDoor],
) -> None:
    sheet.group(poster.title, box)
    room = card_stock(sheet, box)
    for key, label, icon, press in reversed(doors):
        button, room = room.cut_bottom(46, 2)
        sheet.button(key, button.inset(5, 3), label, press, icon=icon)
    if terms := terms[:_MOST_ROWS]:
        rules, room = room.cut_bottom(30 + _ROW * len(terms))
        caption, rules = rules.inset(5, 0).cut_top(30)
        sheet.show(Panel(theme.SHADE, radius=0), caption.cut_top(1)[0])
        sheet.text(shell.say("friends.house_rules"), caption, theme.CAPTION.ink(theme.SOFT_INK))
        for term, row in zip(terms, rules.rows(len(terms)), strict=True):
            _compose_term(sheet, row, shell, term)
    tagline = next((term.note for term in terms if term.note), tagline)
    words, picture = room.cut_bottom(62)
    _show_poster(sheet, poster, picture)
    sheet.text(tagline, words.inset(6, 5), Style("regular", 15, theme.INK), "centre", lines=3)


def compose_unknown_game(sheet: Sheet, box: Box, note: str) -> None:
    """Until a table that is being called has said what it plays."""
    sheet.show(Cover("friends/entry", 9, 0), picture := card_stock(sheet, box))
    foot = picture.inset(16).cut_top(picture.h * 0.54)[1]
    sheet.text(note, foot, Style("bold", 18), "centre", lines=6)


def _show_poster(sheet: Sheet, poster: Poster, box: Box) -> None:
    """In a short box the title has a band of its own, or it would lie across the picture."""
    if box.h >= box.w * _WHOLE_POSTER:
        sheet.show(poster, box)
        return
    band, art = box.cut_bottom(48)
    sheet.show(Panel(theme.INK, radius=7), box)
    sheet.show(replace(poster.art, anchor=0.08), art)
    sheet.text(poster.title, band.inset(8, 2), theme.TITLE.in_capitals(), "centre")


def _compose_term(sheet: Sheet, row: Box, shell: Shell, term: CardRow) -> None:
    label, value = row.cut_bottom(3)[1].cut_top(19)
    sheet.text(term.label, label, _LABEL)
    if term.opens:
        name = term.choices[term.chosen]
        sheet.button(("term", term.key), value, name, term.opens, icon="deck")
    elif term.choose:
        key, chosen = ("term", term.key), term.chosen
        drop_down(sheet, shell.director, key, value, term.label, term.choices, chosen, term.choose)
    else:
        sheet.show(Panel("#F0E1BE", radius=8), value)
        sheet.text(term.choices[term.chosen], value.inset(8, 0), _LABEL)


def compose_game_list(
    sheet: Sheet, box: Box, shell: Shell, chosen: Game, choose: Callable[[Game], object]
) -> None:
    """Before there is a table: the chosen game's poster, over a row for every game."""
    games = shell.library.games
    sheet.group(shell.say("friends.which_game"), box)
    room = card_stock(sheet, box)
    rows, picture = room.cut_bottom(min(48 * len(games), room.h * 0.55), 6)
    _show_poster(sheet, poster_of(shell, chosen), picture)
    for game, row in zip(games, rows.rows(len(games), 4), strict=True):
        poster, held = poster_of(shell, game), game is chosen
        sheet.show(Panel(theme.INK if held else "#F0E1BE", radius=8), row)
        art, name = row.inset(3).cut_left(row.h * 1.2, 10)
        sheet.show(poster.art, art)
        style = Style("title", 19, theme.CARD if held else theme.INK, 0.03, capitals=True)
        sheet.text(poster.title, name, style)
        key, press = ("game", game.id), partial(choose, game)
        sheet.control(Control(key, row, poster.title, press, radius=8, role="choice", chosen=held))


class GamePicker(Screen):
    covers = False

    def __init__(self, shell: Shell, choose: Callable[[Game], object]) -> None:
        super().__init__(shell)
        self._choose = choose

    def compose(self, sheet: Sheet) -> None:
        games, area = self.shell.library.games, self.director.area
        box = Box.around(area.centre, min(200 * len(games) + 56, area.w - 40), 470)
        title, room = card_panel(sheet, box).cut_top(40, 14)
        foot, room = room.cut_bottom(44, 14)
        sheet.heading(self.say("friends.which_game"), title, theme.TITLE.sized(30))
        for game, cell in zip(games, room.columns(len(games), 10), strict=True):
            poster = poster_of(self.shell, game)
            sheet.show(poster, card_stock(sheet, cell))
            sheet.control(Control(("game", game.id), cell, poster.title, partial(self._pick, game)))
        sheet.button("close", foot.cut_right(150)[0], self.say("close"), self.back)

    def _pick(self, game: Game) -> None:
        self.back()
        self._choose(game)
