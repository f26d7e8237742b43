"""How a game dresses its set-up and its results."""

from typing import NamedTuple


class Decor(NamedTuple):
    """All of it may be left out: the inks are then mixed from the game's accent."""

    inks: tuple[str, ...] = ()  # six, from the edge of the sky in to its sun
    skyline: str | None = None  # a wide sprite, shown as a silhouette
    props: tuple[str, ...] = ()  # sprites that lie on the table
    ornaments: tuple[str, ...] = ()  # a sprite for the sky; in a game of sides, one for each
    sides: tuple[str, ...] = ()  # in a game of sides, the colour of each
