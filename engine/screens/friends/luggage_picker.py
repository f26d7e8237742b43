"""Choosing what to bring to a table, such as a deck, with its cards laid out."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from engine.catalogue.edition import Edition
from engine.catalogue.options import Option
from engine.catalogue.setup import HUMAN
from engine.screens.friends.looks import HEADING
from engine.screens.shell import Screen, Shell
from engine.text.content_names import with_names
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.widgets.choosers import Pager
from engine.ui.widgets.dialog import card_panel
from engine.ui.widgets.looks import Panel, Picture
from engine.ui.widgets.sheet import Control, Sheet

_ROWS: Final = 12


class LuggagePicker(Screen):
    """`edition` is the player's own. A choice holds as soon as it is made."""

    covers = False
    default = "done"

    def __init__(
        self,
        shell: Shell,
        edition: Edition,
        option: Option,
        chosen: str,
        choose: Callable[[str], object],
    ) -> None:
        super().__init__(shell)
        self._edition, self._option, self._chosen, self._choose = edition, option, chosen, choose
        self._offered, self._pager = option.offered(edition.content), Pager()
        self._enlarged = ""
        self._pager.page = self._offered.index(chosen) // _ROWS
        setup = edition.seat([HUMAN] + ["random"] * (edition.game.default_seats - 1), 0, {})
        self._table = edition.game.table()(edition.words(edition.rules(setup), setup.players), {})

    def compose(self, sheet: Sheet) -> None:
        area, edition = self.director.area, self._edition
        box = Box.around(area.centre, min(area.w - 40, 1300), min(area.h - 32, 760))
        choices, room = card_panel(sheet, box).cut_left(250, 22)
        title, choices = choices.cut_top(40, 8)
        label = edition.phrases.say(f"option.{self._option.key}.own")
        sheet.heading(label, title, theme.TITLE.sized(30))
        self._compose_choices(sheet, choices)
        top, well = room.cut_top(76, 10)
        done, words = top.cut_right(170, 16)
        name, blurb = words.cut_top(36)
        sheet.button(
            "done", done.cut_top(46)[0], self.say("friends.bring"), self.back, tone="primary"
        )
        sheet.text(edition.option_name(self._option, self._chosen), name, HEADING.ink(theme.GOLD))
        text, pieces = showing(edition, self._chosen)
        sheet.text(text, blurb, theme.BODY, lines=2, top=True)
        sheet.show(Panel(theme.WELL, radius=12), well)
        self._compose_pieces(sheet, well.inset(12), pieces)

    def wheel(self, notches: int) -> None:
        self._pager.turn(-notches)

    def _compose_choices(self, sheet: Sheet, box: Box) -> None:
        *rows, foot = box.rows(_ROWS + 1, 4)
        for choice, row in zip(self._pager.part(self._offered, _ROWS), rows, strict=False):
            label, held = self._edition.option_name(self._option, choice), choice == self._chosen
            sheet.show(Panel(theme.CARD if held else theme.WELL, radius=8), row)
            sheet.text(label, row.inset(12, 0), theme.STRONG.ink(theme.INK if held else theme.CARD))
            press = partial(self._pick, choice)
            sheet.control(
                Control(("choice", choice), row, label, press, radius=8, role="choice", chosen=held)
            )
        if (pages := -(-len(self._offered) // _ROWS)) > 1:
            number = self.say("rules.page", page=self._pager.page + 1, n=pages)
            sheet.stepper("page", foot, number, self._pager.turn)
            sheet.hotkeys[Command.PAGE_DOWN] = partial(self._pager.turn, 1)
            sheet.hotkeys[Command.PAGE_UP] = partial(self._pager.turn, -1)

    def _compose_pieces(self, sheet: Sheet, box: Box, pieces: Mapping[str, str]) -> None:
        figures = [
            (name, drawn) for key, name in pieces.items() if (drawn := self._table.figure(key))
        ]
        if not figures:
            mark, note = Box.around(box.centre, box.w - 80, 210).cut_top(150, 16)
            sheet.show(Picture("icons/luck", theme.QUIET), mark.fit(1))
            sheet.text(self.say("friends.by_lot"), note, theme.BODY.sized(18), "centre", lines=2)
            return
        down = 2 if len(figures) <= 12 else 4
        cells = (c for row in box.rows(down, 8) for c in row.columns(-(-len(figures) // down), 8))
        for (name, (look, aspect)), cell in zip(figures, cells, strict=False):
            sheet.show(look, card := cell.fit(aspect))
            sheet.control(
                Control(("piece", name), card, name, partial(self._enlarge, name), role="piece")
            )
        if enlarged := dict(figures).get(self._enlarged):
            sheet.show(Panel("#070B1FC8", radius=12), box.inset(-12))
            sheet.show(enlarged[0], box.fit(enlarged[1]))

    def _enlarge(self, name: str) -> None:
        """A small card may have cut its text short. The next click puts it back."""
        self._enlarged = "" if self._enlarged else name

    def _pick(self, choice: str) -> None:
        self._chosen, self._enlarged = choice, ""
        self._choose(choice)


def showing(edition: Edition, choice: str) -> tuple[str, Mapping[str, str]]:
    """A sentence on a choice, and the names of its pieces. One that is drawn by lot has neither."""
    luggage, content = edition.game.luggage, with_names(edition.content, edition.phrases)
    record = luggage and luggage.pack(content, choice)
    return luggage.shows(content, record) if luggage and record else ("", {})
