"""Whose mod a file belongs to: one game's, or the table's."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from engine.catalogue.game import Game
from engine.content.fields import fold
from engine.content.folders import walk
from engine.content.source import DATA, SPRITES

TABLE: Final = "table"


def owner_of(name: str, games: Sequence[Game]) -> str | None:
    """For a name such as `push/deck.yaml`, `rush/spy.svg` or `posters/push.png`."""
    folder, _, rest = fold(name).partition("/")
    subject = rest.partition(".")[0] if folder == "posters" else folder
    for game in games:
        if subject == fold(game.id):
            return game.id
    if folder not in _sprite_folders():
        return TABLE if folder == TABLE else None
    # A game's sprites lie in a folder that is named by one word of its id.
    return next((game.id for game in games if folder in game.id.split("-")), TABLE)


@cache
def installed_data() -> tuple[str, ...]:
    return tuple(path.relative_to(DATA).as_posix() for path in walk(DATA))


@cache
def installed_sprites() -> tuple[str, ...]:
    return tuple(path.relative_to(SPRITES).as_posix() for path in walk(SPRITES))


@cache
def _sprite_folders() -> frozenset[str]:
    return frozenset(fold(name.partition("/")[0]) for name in installed_sprites())
