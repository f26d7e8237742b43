"""How each rival looks, and takes what happens."""

from dataclasses import dataclass
from typing import Annotated, Final, Literal

from engine.content.fields import Between, Colour, Sprite

CHARACTERS: Final = "table/characters.yaml"

Mood = Literal["calm", "glad", "sore"]
Sensitivity = Annotated[float, Between(0, 5)]


@dataclass(frozen=True)
class Portraits:
    calm: Sprite
    glad: Sprite
    sore: Sprite

    def of(self, mood: Mood) -> str:
        return {"calm": self.calm, "glad": self.glad, "sore": self.sore}[mood]


@dataclass(frozen=True)
class Feelings:
    gain: Sensitivity = 1
    loss: Sensitivity = 1
    envy: Sensitivity = 0  # of another's gain
    spite: Sensitivity = 0  # joy at another's loss


@dataclass(frozen=True)
class Expressions:
    well: Mood = "glad"
    badly: Mood = "sore"
    won: Mood = "glad"
    lost: Mood = "sore"

    def at_the_end(self, *, won: bool) -> Mood:
        return self.won if won else self.lost


@dataclass(frozen=True)
class Character:
    colour: Colour
    portraits: Portraits
    feels: Feelings = Feelings()
    shows: Expressions = Expressions()
    talk: Annotated[float, Between(0, 1)] = 0.5
