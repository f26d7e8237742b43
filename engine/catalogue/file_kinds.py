"""A kind of file that a game opens when it is double-clicked, or dropped on the window."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from engine.content.source import DataSource

# A save or a replay that is to be sent. Unlike `.json`, a package may claim it for a double-click.
SHARED_GAME: Final = ".novagame"


def has_suffix(path: Path, suffixes: tuple[str, ...]) -> bool:
    return path.suffix.lower() in suffixes


def _as_read(held: Any, edition: Any) -> Any:
    return held


@dataclass(frozen=True)
class FileKind:
    suffixes: tuple[str, ...]  # in lower case, with the dot
    # What the file holds, or none if it is not of this kind after all. It changes nothing, and
    # raises `ContentError` for a fault, so that a bad file takes the player away from nothing.
    read: Callable[[Path, DataSource], Any]
    # Gives a function, which it imports so that pygame stays out until needed. That is called with
    # the shell, the game and what was read, and puts a scene over the lobby.
    show: Callable[[], Callable[..., None]]
    # For a file that is written in the player's language: given what was read and the game's
    # edition, it gives what is to be shown. It too changes nothing, and may raise `ContentError`.
    understand: Callable[[Any, Any], Any] = _as_read
