"""The one place that knows which key gives which command, and what the player calls that key."""

import re
import sys
from typing import Final

from engine.ui.input import buttons, scheme
from engine.ui.input.commands import AnyCommand, Command, Hotkey, Shortcut
from engine.ui.input.key_names import name_of_key

_MAC: Final = sys.platform == "darwin"

# A command's first key is the one that captions show. On a Mac, `ctrl` is the Command key too.
KEYS: Final[dict[Command, tuple[str, ...]]] = {
    Command.CONFIRM: ("enter",),
    Command.PROCEED: ("space",),
    Command.PICK_UP: ("shift+enter",),
    Command.BACK: ("escape",),
    Command.NEXT: ("tab",),
    Command.PREVIOUS: ("shift+tab",),
    Command.LEFT: ("left",),
    Command.RIGHT: ("right",),
    Command.UP: ("up",),
    Command.DOWN: ("down",),
    Command.PAGE_UP: ("page up",),
    Command.PAGE_DOWN: ("page down",),
    Command.TO_START: ("home",),
    Command.TO_END: ("end",),
    Command.UNDO: ("ctrl+z",),
    Command.HINT: ("h",),
    Command.DECLINE: ("n",),
    Command.INSPECT: ("i",),
    Command.BROWSE: ("b",),
    Command.LOG: ("l",),
    Command.PAUSE: ("p",),
    Command.RULES: ("f1",),
    Command.NEXT_VIEWER: ("v",),
    Command.SAVE: ("ctrl+s",),
    Command.REVIEW: ("r",),
    Command.TRY_AGAIN: ("g",),
    Command.SPEED: ("x",),
    Command.NEXT_FINDING: ("j",),
    Command.PREVIOUS_FINDING: ("u",),
    Command.EMOTE: ("t",),
    Command.READ_KEYS: ("f2",),
    Command.READ_SCREEN: ("f3",),
    Command.READ_NEWS: ("w",),
    Command.READ_MOVES: ("q",),
    Command.READ_HAND: ("c",),
    Command.READ_MINE: ("m",),
    Command.READ_RIVAL: ("o",),
    Command.READ_MIDDLE: ("z",),
    Command.READ_SCORES: ("f",),
    Command.SPEAK_BY_FOCUS: ("f4",),
    Command.FULL_SCREEN: ("f11", "alt+enter"),
    Command.QUIT: ("ctrl+q",),
    Command.WORD_LEFT: ("alt+left" if _MAC else "ctrl+left",),
    Command.WORD_RIGHT: ("alt+right" if _MAC else "ctrl+right",),
    Command.SELECT_LEFT: ("shift+left",),
    Command.SELECT_RIGHT: ("shift+right",),
    Command.SELECT_WORD_LEFT: ("alt+shift+left" if _MAC else "ctrl+shift+left",),
    Command.SELECT_WORD_RIGHT: ("alt+shift+right" if _MAC else "ctrl+shift+right",),
    Command.SELECT_TO_START: ("shift+home",),
    Command.SELECT_TO_END: ("shift+end",),
    Command.SELECT_ALL: ("ctrl+a",),
    # Shift is often still down when a capital is corrected.
    Command.ERASE_LEFT: ("backspace", "shift+backspace"),
    Command.ERASE_RIGHT: ("delete",),
    Command.ERASE_WORD_LEFT: ("alt+backspace" if _MAC else "ctrl+backspace",),
    Command.ERASE_WORD_RIGHT: ("alt+delete" if _MAC else "ctrl+delete",),
    Command.COPY: ("ctrl+c", "ctrl+insert"),
    Command.CUT: ("ctrl+x", "shift+delete"),
    Command.PASTE: ("ctrl+v", "shift+insert"),
}
_COMMANDS: Final = {key: command for command, keys in KEYS.items() for key in keys}
PAD: Final = "pad:"  # what a cap begins with if it is a controller's button
# A text field keeps to the system's keys, whatever the player has bound.
EDITING: Final = frozenset(
    command
    for command in Command
    if command.name.startswith(("WORD_", "SELECT_", "ERASE_", "COPY", "CUT", "PASTE"))
)
_IN_FIELDS: Final = EDITING | {
    *buttons.DIRECTIONS.values(),
    *(Command.CONFIRM, Command.BACK, Command.NEXT, Command.PREVIOUS),
    *(Command.TO_START, Command.TO_END, Command.UNDO),
}
# For a screen reader's step back. A game may have made that key its own.
RETREATING: Final = (Command.ERASE_LEFT, Shortcut("backspace"))
_REPEATING: Final = ("left", "right", "up", "down", "backspace", "delete")


def command_for(hotkey: Hotkey) -> AnyCommand:
    """A hotkey that names a key goes by its usual meaning, wherever the player has moved that."""
    if isinstance(hotkey, Command):
        return hotkey
    own = any(own.key == hotkey for own in scheme.now.own)
    return Shortcut(hotkey) if own else _COMMANDS.get(hotkey) or Shortcut(hotkey)


def pressed(key: str, *, typing: bool = False) -> AnyCommand:
    """What the key means as the player has bound it. A game's own keys come first."""
    usual, chosen = _COMMANDS.get(key), scheme.now.chosen
    if typing and (is_typing(Shortcut(key)) or usual in _IN_FIELDS):
        return usual if usual in _IN_FIELDS and usual else Shortcut(key)
    own = {bound(each.key): each.key for each in scheme.now.own}
    moved = {chosen[name_of(each)]: each for each in KEYS if name_of(each) in chosen}
    if key in own:
        return Shortcut(own[key])
    if key in moved:
        return moved[key]
    if usual and key in (bound(usual), *KEYS[usual][1:]):
        return usual
    bare = key.removeprefix("shift+")
    if bare in own:
        return Shortcut(f"shift+{own[bare]}")
    return Shortcut("") if bare in own.values() else Shortcut(key)


def name_of(command: Command) -> str:
    """In the settings file, and in the keys of sentences."""
    return command.name.lower()


def bound(hotkey: Hotkey) -> str:
    """The key that the player presses for it."""
    now, meant = scheme.now, command_for(hotkey)
    name = name_of(meant) if isinstance(meant, Command) else f"{now.game}.{hotkey}"
    return now.chosen.get(name, _key(meant))


def reaches(command: AnyCommand, hotkey: Hotkey | None) -> bool:
    return hotkey is not None and command_for(hotkey) == command


def picks_up(command: AnyCommand, hotkey: Hotkey | None) -> bool:
    """Whether it asks to pick up the piece that has this hotkey, and not to tap it."""
    return hotkey is not None and picking_up(hotkey) == command


def picking_up(tap: Hotkey | Shortcut) -> AnyCommand:
    return command_for(f"shift+{_key(tap)}")


def is_typing(command: AnyCommand) -> bool:
    """In a text field its key writes a letter, and must do nothing more."""
    key = _key(command).removeprefix("shift+")
    return len(key) == 1 or key == "space"


def repeats(command: AnyCommand) -> bool:
    """Only moving and erasing go on while a key is held: it must not draw card after card."""
    return _key(command).rpartition("+")[2] in _REPEATING


def caption(hotkey: Hotkey) -> str:
    return spelled(bound(hotkey))


def spelled(key: str) -> str:
    """As it is printed on a keyboard."""
    return "+".join(map(name_of_key, parts(key)))


def parts(key: str) -> list[str]:
    """Its modifiers, and then the key itself."""
    return re.split(r"\+(?=.)", key)


def cap(hotkey: Hotkey) -> str:
    """For a `KeyCap`: the key's caption or, on a controller, its button. Empty if it has none."""
    if not (family := scheme.now.pad):
        return caption(hotkey)
    meant, own = command_for(hotkey), {each.key: each.button for each in scheme.now.own}
    button = buttons.button_for(meant) if isinstance(meant, Command) else own.get(meant.key)
    return f"{PAD}{family}:{button}" if button else ""


def captions() -> dict[str, str]:
    """For the blanks of a sentence that names keys, such as `{undo}`."""
    return {name_of(command): caption(command) for command in Command}


def _key(meant: Hotkey | Shortcut) -> str:
    if isinstance(meant, Command):
        return KEYS[meant][0]
    return meant.key if isinstance(meant, Shortcut) else meant
