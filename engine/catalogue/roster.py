"""Who can be put in a chair at set-up."""

from dataclasses import dataclass
from typing import Annotated, Final

from engine.catalogue.characters import Character
from engine.catalogue.game import LEVELS, RIVALS, Game
from engine.catalogue.setup import PEOPLE
from engine.content.errors import RecordError, quote, unknown
from engine.content.fields import Between, Colour, Id, Sprite

ROSTER: Final = "table/opponents.yaml"


@dataclass(frozen=True)
class Candidate:
    kind: Id
    portrait: Sprite
    colour: Colour


@dataclass(frozen=True)
class Roster:
    opponents: Annotated[tuple[Candidate, ...], Between(1, 24)]

    def for_game(self, game: Game) -> list[Candidate]:
        return [one for one in self.opponents if one.kind in (*PEOPLE, *game.levels)]

    def check(self) -> None:
        kinds, known = [one.kind for one in self.opponents], (*PEOPLE, *LEVELS)
        for kind in kinds:
            if kind not in known:
                raise RecordError(unknown("kind", kind, known), "opponents")
            if kinds.count(kind) > 1:
                raise RecordError(f"{quote(kind)} is listed twice", "opponents")


@dataclass(frozen=True)
class Characters:
    rivals: dict[Id, Character]

    def check(self) -> None:
        for rival in self.rivals:
            if rival not in RIVALS:
                raise RecordError(unknown("rival", rival, RIVALS), "rivals", rival)
