"""Who can be put in a chair."""

from dataclasses import dataclass

from engine.catalogue.game import Game
from engine.catalogue.library import Library
from engine.catalogue.setup import HUMAN
from engine.content.fields import Colour, Id, Sprite


@dataclass(frozen=True)
class Candidate:
    kind: Id
    portrait: Sprite
    colour: Colour


@dataclass(frozen=True)
class _Roster:
    opponents: tuple[Candidate, ...]


def candidates(library: Library, game: Game) -> list[Candidate]:
    roster = library.source(mods=False).read(_Roster, "table/opponents.yaml")
    return [one for one in roster.opponents if one.kind in (HUMAN, *game.levels)]
