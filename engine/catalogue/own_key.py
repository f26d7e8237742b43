"""A key that a game names for a move of its own."""

from typing import NamedTuple


class OwnKey(NamedTuple):
    """Declaring it lets the player rebind it, and may give it a button on the controller."""

    key: str  # as the game's table gives it for a `hotkey`
    word: str  # the settings call it by the game's sentence `keys.WORD`, where `{n}` is `key`
    button: str | None = None  # `x`, `y`, `lb`, `rb`, `lt` or `rt`


def numbered(word: str, count: int) -> tuple[OwnKey, ...]:
    return tuple(OwnKey(str(number), word) for number in range(1, count + 1))
