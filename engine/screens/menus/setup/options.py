"""The panel of options: the house rules, practice, who starts and the deal."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from engine.catalogue.options import Option
from engine.screens.menus.setup.arrangement import Arrangement
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.scenes import Director
from engine.ui.theme import Style
from engine.ui.widgets.choosers import Pager, drop_down, segments, switch
from engine.ui.widgets.looks import Panel
from engine.ui.widgets.sheet import Sheet

_GAP: Final = 6
_TITLE: Final = 38
_PRINTED: Final = 74
_RULE: Final = 57
_PRACTICE: Final = 54
_DEAL: Final = 62
_MOST_RULES: Final = 5  # on one page
_MOST_SEGMENTS: Final = 4
_LABEL: Final = Style("bold", 14)


class OptionsPanel:
    def __init__(self, director: Director, table: Arrangement, rules: Sequence[Option]) -> None:
        self._director, self._table, self._rules = director, table, rules
        self._pager = Pager()
        self._has_print = any(option.printed for option in table.game.options)

    @property
    def height(self) -> float:
        return _TITLE + sum(part + _GAP for part in self._parts() if part) + 2

    def compose(self, sheet: Sheet, box: Box) -> None:
        """A box that is taller than `height` gives every row more air."""
        say = self._table.say
        sheet.panel(box)
        sheet.group(say("setup.options"), box)
        top, room = box.inset(8, 0).cut_top(_TITLE)
        title, aside = top.inset(8, 2).cut_left(110)
        sheet.text(say("setup.options"), title, Style("title", 21, spacing=0.05, capitals=True))
        if len(self._rules) > _MOST_RULES:
            more = aside.cut_right(130)[0].inset(0, 2)
            sheet.button("more_rules", more, say("setup.more"), self._pager.turn, icon="chevron")
        else:
            sheet.text(say("setup.fine"), aside, theme.SMALL.sized(14), "right")
        air = 1 + (box.h - self.height) / sum(self._parts())
        composers: tuple[Callable[[Sheet, Box], None], ...] = (
            partial(self._compose_rules, air=air),
            self._compose_practice,
            self._compose_deal,
        )
        for height, compose in zip(self._parts(), composers, strict=True):
            if height:
                well, room = room.cut_top(height * air, _GAP)
                sheet.show(Panel(theme.WELL, radius=10), well)
                compose(sheet, well.inset(10, 4))

    def _parts(self) -> tuple[float, float, float]:
        rules = _PRINTED * self._has_print + _RULE * min(len(self._rules), _MOST_RULES)
        return rules + 10 * bool(rules), _PRACTICE * (not self._table.game.race), _DEAL

    def _compose_rules(self, sheet: Sheet, room: Box, air: float) -> None:
        table, say = self._table, self._table.say
        if self._has_print:
            printed, room = room.cut_top(_PRINTED * air)
            row, note = printed.cut_top(30 * air)
            on = table.as_printed
            state = say("on" if on else "off")
            switch(sheet, "printed", row, say("printed.label"), state, on, self._flip_printed)
            sheet.text(say("printed.note"), note.cut_bottom(8)[1], theme.SMALL, lines=2)
            if self._rules:
                sheet.show(Panel(theme.BUTTON, radius=0), note.cut_bottom(1)[0].moved(0, -1))
        for option in self._pager.part(self._rules, _MOST_RULES):
            row, room = room.cut_top(_RULE * air)
            self._compose_rule(sheet, row, option)

    def _compose_rule(self, sheet: Sheet, row: Box, option: Option) -> None:
        table, label = self._table, self._table.say(f"option.{option.key}.label")
        value = table.options[option.key]
        offered = tuple(dict.fromkeys([*option.offered(table.edition.content), value]))
        if option.numbers:  # the default comes first in `choices`, whatever its size
            offered = tuple(sorted(offered, key=lambda c: int(c) if c.isdecimal() else math.inf))
        labels = [table.edition.option_name(option, choice) for choice in offered]
        choices, caption = row.cut_bottom(max(36, row.h * 0.6))
        sheet.group(label, row)
        sheet.text(label, caption.inset(0, 3), _LABEL)

        def choose(index: int) -> None:
            table.choose(option, offered[index])

        chosen = offered.index(value)
        if len(offered) > _MOST_SEGMENTS:
            drop_down(sheet, self._director, option.key, choices, label, labels, chosen, choose)
        else:
            segments(sheet, option.key, choices, labels, chosen, choose)

    def _compose_practice(self, sheet: Sheet, room: Box) -> None:
        table, say = self._table, self._table.say
        row, note = room.cut_top(room.h * 0.58)
        on = table.practice
        flip = partial(setattr, table, "practice", not on)
        switch(sheet, "practice", row, say("setup.practice"), say("on" if on else "off"), on, flip)
        sheet.text(say("setup.practice_note"), note, theme.SMALL)

    def _compose_deal(self, sheet: Sheet, room: Box) -> None:
        table, say = self._table, self._table.say
        room = room.cut_bottom(3)[1]
        if table.game.has_first:
            first, room = room.cut_left(room.w * 0.38, 8)
            choices, caption = first.cut_bottom(room.h * 0.6)
            label, names = say("setup.who_starts"), [*map(table.label, range(len(table.kinds)))]
            sheet.text(label, caption.inset(0, 3), _LABEL)
            choose = partial(setattr, table, "first")
            drop_down(sheet, self._director, "first", choices, label, names, table.first, choose)
        field, caption = room.cut_bottom(room.h * 0.6)
        sheet.group(say("setup.deal"), room)
        sheet.text(say("setup.deal"), caption.inset(0, 3), _LABEL)
        sheet.field("seed", field, say("setup.any_deal"), table.seed, say("setup.deal"))

    def _flip_printed(self) -> None:
        table = self._table
        options = table.switched(printed=not table.as_printed)
        if options == table.options:
            self._director.notify(table.say("setup.printed_already"), 4500)
        table.options = options
