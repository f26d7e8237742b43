"""What the player has chosen, and what the table remembers of their last games."""

from dataclasses import dataclass, field
from typing import Annotated

from engine.catalogue.setup import Setup
from engine.content.fields import Between
from engine.storage.shared import stored

Pixels = Annotated[int, Between(1, 32_000)]
Coordinate = Annotated[int, Between(-100_000, 100_000)]
Speed = Annotated[int, Between(25, 400)]


@stored("settings")
@dataclass(frozen=True)
class Settings:
    """Volume, speeds and text size are percentages."""

    volume: Annotated[int, Between(0, 100)] = 80
    music_volume: Annotated[int, Between(0, 100)] = 60
    animation_speed: Speed = 100
    opponent_speed: Speed = 100
    reduced_motion: bool = False
    plays_forced: bool = True  # a move with no real choice is made for the player
    remarks: bool = True  # the rivals'
    # Of a race against opponents. Until it is chosen it is 100, or with a screen reader the least.
    race_pace: Annotated[int, Between(10, 100)] | None = None
    race_cues: bool = False  # a bell for each card that comes to fit
    speaks_by_focus: bool = False  # for a screen reader that ignores announcements
    text_size: Annotated[int, Between(100, 150)] = 100
    high_contrast: bool = False
    # Only those that differ from the usual: by command, such as `hint`, or as `push.s`.
    keys: dict[str, str] = field(default_factory=dict)
    full_screen: bool = False
    window: tuple[Pixels, Pixels] = (1280, 720)
    window_position: tuple[Coordinate, Coordinate] | None = None
    maximised: bool = False
    # These three are by game.
    setups: dict[str, Setup] = field(default_factory=dict)
    preferences: dict[str, dict[str, str]] = field(default_factory=dict)
    lessons_offered: tuple[str, ...] = ()
    mods_off: tuple[str, ...] = ()  # games, or `table`
    language: Annotated[str, Between(0, 40)] = ""  # none for the system's
