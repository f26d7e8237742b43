"""Asks for an action's new key, and says what has that key already."""

from collections.abc import Callable

from engine.screens.menus.settings.key_looks import Key
from engine.screens.shell import Screen, Shell
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input import keymap, scheme
from engine.ui.input.bindings import Bindable, Bindings, is_key
from engine.ui.input.commands import AnyCommand, Command, Shortcut
from engine.ui.widgets.dialog import Answer, Dialog, card_panel
from engine.ui.widgets.sheet import Sheet


class KeyCapture(Screen):
    covers = False
    binds_keys = True

    def __init__(
        self, shell: Shell, bindings: Bindings, action: Bindable, name: Callable[[Bindable], str]
    ) -> None:
        super().__init__(shell)
        self._bindings, self._action, self._name = bindings, action, name
        self._problem = ""

    def compose(self, sheet: Sheet) -> None:
        action, key = self._action, self._bindings.key(self._action)
        room = card_panel(sheet, Box.around(self.director.area.centre, 620, 340))
        title, room = room.cut_top(40, 6)
        what, room = room.cut_top(44, 8)
        buttons, room = room.cut_bottom(46, 8)
        problem, cap = room.cut_bottom(44, 8)
        sheet.heading(self.say("keys.press_new"), title, theme.TITLE.sized(30), "centre")
        sheet.text(self._name(action), what, theme.BODY.sized(18), "centre", lines=2)
        sheet.group(self.say("keys.now", key=keymap.spelled(key)), cap, role="picture")
        sheet.show(Key(keymap.spelled(key), size=26), Box.around(cap.centre, 220, 64))
        note = self._problem or self.say("keys.needs_keyboard") * bool(scheme.now.pad)
        sheet.text(note, problem, theme.STRONG.ink(theme.WARNING), "centre", lines=2)
        cancel, usual = buttons.columns(2, 12)
        sheet.button("cancel", cancel, self.say("keys.cancel"), self.back)
        label = self.say("keys.usual", key=keymap.spelled(action.usual))
        back, changed = lambda: self._take(action.usual), key != action.usual
        sheet.button("usual", usual, label, back, icon="undo", enabled=changed)

    def obey(self, command: AnyCommand) -> None:
        if not isinstance(command, Shortcut):  # from a controller
            super().obey(command)
        elif command.key in keymap.KEYS[Command.BACK] and self._action.command is not Command.BACK:
            self.back()
        elif not is_key(command.key):
            self._refuse(self.say("keys.unknown"))
        elif self._bindings.is_reserved(self._action, command.key):
            self._refuse(self.say("keys.reserved", key=keymap.spelled(command.key)))
        else:
            self._take(command.key)

    def _refuse(self, why: str) -> None:
        self._problem = why
        self.director.sounds.play("refuse")
        self.arrange()

    def _take(self, key: str) -> None:
        bindings, action, say = self._bindings, self._action, self.say

        def bind() -> None:
            self.shell.set(keys=bindings.with_key(action, key))
            self.director.top.arrange()

        self.director.pop()
        old, others = bindings.key(action), bindings.clashes(action, key)
        if not others or key == old:
            bind()
            return
        texts = [
            say("keys.swap_text", key=keymap.spelled(old), action=self._name(o)) for o in others
        ]
        answers = [Answer(say("keys.cancel")), Answer(say("keys.swap"), bind, "primary")]
        title = say("keys.taken", key=keymap.spelled(key))
        self.director.push(Dialog(self.director, title, texts, answers))
