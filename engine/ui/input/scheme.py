"""How the player is playing just now: with which keys, at which game, and on which controller."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.catalogue.own_key import OwnKey

Family = Literal["xbox", "playstation", "nintendo"]


@dataclass(frozen=True)
class Scheme:
    chosen: Mapping[str, str] = field(default_factory=dict)  # keys, as `Settings.keys` has them
    game: str = ""  # the one that is being played
    own: tuple[OwnKey, ...] = ()  # its keys
    pad: Family | None = None  # while a controller is what was last used


# One for the process, as a caption is asked for deep in a layout, where no window is at hand.
now = Scheme()
