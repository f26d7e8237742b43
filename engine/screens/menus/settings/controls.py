"""The Controls tab: every key, to be rebound, beside a keyboard or a controller that shows them."""

import math
from functools import partial
from typing import Final

from engine.screens.controller.guide import compose_guide
from engine.screens.menus.settings.key_capture import KeyCapture
from engine.screens.menus.settings.key_looks import Key, KeyboardPicture
from engine.screens.menus.settings.tab import GAP, ROW_NOTE, Tab, corner
from engine.screens.shell import Screen
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input import keymap, scheme
from engine.ui.input.bindings import Bindable, Bindings
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Panel, Picture
from engine.ui.widgets.sheet import Control, Sheet

_GESTURES: Final = {"drag": "cards", "click": "pointer", "inspect": "target"}
_ROWS: Final = 12


class ControlsTab(Tab):
    key, icon, colour = "controls", "keyboard", "#D9801A"

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._page = 0
        self._shows_pad = bool(scheme.now.pad)

    @property
    def _bindings(self) -> Bindings:
        return Bindings(self.shell.settings.keys, self.shell.library.games)

    def summary(self) -> str:
        bindings = self._bindings
        if not bindings.chosen:
            return super().summary()
        if clashing := {bindings.key(each) for each in bindings.actions if bindings.clashes(each)}:
            return self.shell.say("keys.clashes", n=len(clashing))
        return self.shell.say("keys.changed", n=len(bindings.chosen))

    def wheel(self, notches: int) -> None:
        self._turn(-notches)

    def compose_list(self, sheet: Sheet, room: Box) -> None:
        say, bindings, pages = self.shell.say, self._bindings, self._pages()
        self._page %= len(pages)
        actions = pages[self._page]
        stepper, room = room.cut_top(36, GAP)
        footer, room = room.cut_bottom(34, GAP)
        title = self._title(actions[0].game) if actions[0].game else say("keys.general")
        label = say("keys.page", title=title, page=self._page + 1, n=len(pages))
        sheet.stepper("keys", stepper, label, self._turn)
        for action, row in zip(actions, room.rows(_ROWS, 3), strict=False):
            self._compose_row(sheet, row, bindings, action)
        reset, note = footer.cut_left(190, 12)
        changed = bool(self.shell.settings.keys)
        sheet.button("reset", reset, say("keys.reset"), self._reset, icon="undo", enabled=changed)
        sheet.text(say("keys.how"), note.inset(3, 0), ROW_NOTE, "right", lines=2)

    def compose_frame(self, sheet: Sheet, room: Box) -> None:
        say, shown, other = self.shell.say, "settings.keys", "pad.guide"
        if self._shows_pad:
            shown, other = other, shown
        stage = self.frame(sheet, room, say(f"{shown}.title"), say(f"{shown}.text"), 174)
        switch = partial(setattr, self, "_shows_pad", not self._shows_pad)
        sheet.button("device", corner(room, 170), say(f"{other}.title"), switch, icon="swap")
        if self._shows_pad:
            compose_guide(sheet, stage.inset(8, 4), say, theme.CARD)
        else:
            self._compose_keyboard(sheet, stage)

    def _compose_row(self, sheet: Sheet, row: Box, bindings: Bindings, action: Bindable) -> None:
        label, caption = self._label(action), keymap.spelled(bindings.key(action))
        clashes = bindings.clashes(action)
        sheet.show(Panel(theme.WELL, theme.WARNING if clashes else None, 9), row)
        key, words = row.inset(12, 0).cut_right(104, 8)
        if clashes:
            icon, words = words.cut_right(18, 6)
            also, words = words.cut_bottom(row.h / 2)
            sheet.show(Picture("icons/warning", theme.WARNING), icon.fit(1))
            text = self.shell.say("keys.also", other=self._name(clashes[0]))
            sheet.text(text, also, theme.SMALL.ink(theme.WARNING))
        sheet.text(label, words, theme.STRONG)
        cap = Box.around(key.centre, key.w, min(28, row.h - 6))
        sheet.show(Key(caption, _colour(bindings, action)), cap)
        press = partial(self._ask, action)
        sheet.control(Control(("key", action.name), row, label, press, radius=9, value=caption))

    def _compose_keyboard(self, sheet: Sheet, stage: Box) -> None:
        keyboard, room = stage.cut_top(min(stage.w * 0.42, stage.h * 0.58), 14)
        bindings, lit = self._bindings, dict[str, str]()
        for action in self._pages()[self._page]:
            *held, key = keymap.parts(bindings.key(action))
            lit |= dict.fromkeys(held, theme.CARD) | {key: _colour(bindings, action)}
        sheet.show(KeyboardPicture(tuple(lit.items())), keyboard)
        for (name, icon), box in zip(_GESTURES.items(), room.columns(3, 10), strict=True):
            sheet.show(Panel(theme.WELL, theme.BUTTON), box)
            picture, words = box.inset(12).cut_top(box.h * 0.22, 6)
            title, text = words.cut_top(26, 2)
            sheet.show(Picture(f"icons/{icon}", theme.GOLD), picture)
            caption = self.shell.say(f"controls.{name}.key", **keymap.captions())
            sheet.text(caption, title, theme.STRONG.sized(17), "centre")
            sheet.text(
                self.shell.say(f"controls.{name}.text"), text, ROW_NOTE, "centre", lines=5, top=True
            )

    def _pages(self) -> list[list[Bindable]]:
        """A game's keys begin a page, and a long list is shared evenly among its pages."""
        lists: dict[str, list[Bindable]] = {}
        for action in self._bindings.actions:
            lists.setdefault(action.game, []).append(action)
        pages = []
        for actions in lists.values():
            size = math.ceil(len(actions) / math.ceil(len(actions) / _ROWS))
            pages += [actions[at : at + size] for at in range(0, len(actions), size)]
        return pages

    def _turn(self, by: int) -> None:
        self._page += by

    def _label(self, action: Bindable) -> str:
        if not action.own:
            return self.say(f"command.{action.name}")
        phrases, key = (
            self.shell.library.cover(self.shell.library.game(action.game))[0],
            action.usual,
        )
        word = f"keys.{action.own.word}"
        return phrases.say(word, n=key) if word in phrases else keymap.spelled(key)

    def _title(self, game: str) -> str:
        return self.shell.library.cover(self.shell.library.game(game))[0].say("title")

    def _name(self, action: Bindable) -> str:
        """Away from its page."""
        if not action.game:
            return self._label(action)
        game, label = self._title(action.game), self._label(action)
        return self.shell.say("keys.in_game", game=game, action=label)

    def _ask(self, action: Bindable) -> None:
        self.shell.director.push(KeyCapture(self.shell, self._bindings, action, self._name))

    def _reset(self) -> None:
        say, director = self.shell.say, self.shell.director
        reset = Answer(say("keys.reset"), partial(self.shell.set, keys={}), "primary")
        answers = [Answer(say("keys.cancel")), reset]
        director.push(Dialog(director, say("keys.reset_title"), [say("keys.reset_text")], answers))


def _colour(bindings: Bindings, action: Bindable) -> str:
    if bindings.clashes(action):
        return theme.WARNING
    return theme.MINT if action.name in bindings.chosen else theme.CARD
