"""The one place that knows which key gives which command, and what the player calls that key."""

import sys
from typing import Final

from engine.ui.input.commands import AnyCommand, Command, Hotkey, Shortcut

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
_CAPTIONS: Final = {"escape": "Esc"} | ({"ctrl": "Cmd", "alt": "Option"} if _MAC else {})
_REPEATING: Final = ("left", "right", "up", "down", "backspace", "delete")


def command_for(hotkey: Hotkey) -> AnyCommand:
    return hotkey if isinstance(hotkey, Command) else _COMMANDS.get(hotkey) or Shortcut(hotkey)


def reaches(command: AnyCommand, hotkey: Hotkey | None) -> bool:
    return hotkey is not None and command_for(hotkey) == command


def picks_up(command: AnyCommand, hotkey: Hotkey | None) -> bool:
    """Whether it asks to pick up the piece that has this hotkey, and not to tap it."""
    return hotkey is not None and command_for(f"shift+{_key(hotkey)}") == command


def is_typing(command: AnyCommand) -> bool:
    """In a text field its key writes a letter, and must do nothing more."""
    key = _key(command).removeprefix("shift+")
    return len(key) == 1 or key == "space"


def repeats(command: AnyCommand) -> bool:
    """Only moving and erasing go on while a key is held: it must not draw card after card."""
    return _key(command).rpartition("+")[2] in _REPEATING


def caption(hotkey: Hotkey) -> str:
    key = _key(hotkey)
    parts = key.split("+") if len(key) > 1 else [key]
    return "+".join(_CAPTIONS.get(part, part.title()) for part in parts)


def captions() -> dict[str, str]:
    """For the blanks of a sentence that names keys, such as `{undo}`."""
    return {command.name.lower(): caption(command) for command in Command}


def _key(meant: Hotkey | Shortcut) -> str:
    if isinstance(meant, Command):
        return KEYS[meant][0]
    return meant.key if isinstance(meant, Shortcut) else meant
