"""The keys that the player may change, and which of them get in each other's way."""

import re
from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple

from engine.catalogue.game import Game
from engine.catalogue.own_key import OwnKey
from engine.ui.input import keymap
from engine.ui.input.commands import Command

# No game's own key works where these do, so the two may share a key.
_AWAY_FROM_PLAY: Final = frozenset(
    {
        *(Command.NEXT_VIEWER, Command.REVIEW, Command.TRY_AGAIN, Command.SPEED, Command.SAVE),
        *(Command.NEXT_FINDING, Command.PREVIOUS_FINDING, Command.TO_START, Command.TO_END),
    }
)
_EDITING_KEYS: Final = frozenset(key for each in keymap.EDITING for key in keymap.KEYS[each])
_KEY: Final = re.compile(r"(ctrl\+)?(alt\+)?(super\+)?(shift\+)?([^A-Z+]{1,20}|\+)")


class Bindable(NamedTuple):
    name: str  # in the settings file
    usual: str  # its key
    command: Command | None = None
    game: str = ""
    own: OwnKey | None = None

    def meets(self, other: "Bindable") -> bool:
        """Whether some screen may take both."""
        if self.game and other.game:
            return self.game == other.game
        return not ((self.game or other.game) and {self.command, other.command} & _AWAY_FROM_PLAY)


def is_key(name: str) -> bool:
    return bool(_KEY.fullmatch(name)) and name.isprintable()


def tidied(chosen: Mapping[str, str]) -> dict[str, str]:
    """From a file that may have been typed by hand. What names no key is left out."""
    keys = {
        name.lower(): "+".join(map(str.strip, key.lower().split("+")))
        for name, key in chosen.items()
    }
    return {name: {"esc": "escape"}.get(key, key) for name, key in keys.items() if is_key(key)}


class Bindings:
    """Every command in the keymap is here, but those that edit text."""

    def __init__(self, chosen: Mapping[str, str], games: Iterable[Game]) -> None:
        self.chosen = tidied(chosen)
        self.actions = [
            Bindable(keymap.name_of(command), keys[0], command)
            for command, keys in keymap.KEYS.items()
            if command not in keymap.EDITING
        ]
        self.actions += [
            Bindable(f"{game.id}.{own.key}", own.key, None, game.id, own)
            for game in games
            for own in game.keys
        ]

    def key(self, action: Bindable) -> str:
        return self.chosen.get(action.name, action.usual)

    def is_reserved(self, action: Bindable, key: str) -> bool:
        """A command may be wanted while a text field has the focus, but no game's own key is."""
        return not action.game and key in _EDITING_KEYS

    def clashes(self, action: Bindable, key: str | None = None) -> list[Bindable]:
        """The others that have its key, or would have that one."""
        key = key or self.key(action)
        return [o for o in self.actions if self.key(o) == key and o != action and o.meets(action)]

    def with_key(self, action: Bindable, key: str) -> dict[str, str]:
        """Whatever had the key gets the action's old one, so that nothing is left without."""
        changes = dict.fromkeys(self.clashes(action, key), self.key(action)) | {action: key}
        chosen = self.chosen | {each.name: its for each, its in changes.items()}
        usual = {each.name: each.usual for each in changes}
        return {name: its for name, its in chosen.items() if usual.get(name) != its}
