"""How each rival plays one game, and how strong the tournament found them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Final, TypeVar

from engine.ai.review.calibration import Calibration
from engine.ai.rival import PlayStyle
from engine.catalogue.game import LEVELS, RIVALS, Game
from engine.content.errors import RecordError, unknown
from engine.content.fields import Between, Id
from engine.content.source import DataSource

T = TypeVar("T")

LOWEST_RATING: Final = 1000  # the first rival's, in every game
_USUAL_STEP: Final = 80  # between rivals, in a game that has had no tournament


@dataclass(frozen=True)
class Styles:
    """A rival that is left out has no tastes, and its place on an even ladder of skill."""

    rivals: dict[Id, PlayStyle] = field(default_factory=dict)

    def of(self, rival: str) -> PlayStyle:
        return self.rivals.get(rival) or PlayStyle(2 * RIVALS.index(rival) / (len(RIVALS) - 1) - 1)

    def check(self) -> None:
        _check_names(self.rivals, RIVALS, "rivals")


@dataclass(frozen=True)
class Ratings:
    """On Elo's scale."""

    ratings: dict[Id, Annotated[int, Between(-2000, 5000)]] = field(default_factory=dict)

    def of(self, kind: str) -> int:
        """A level that was not measured counts as the rival who plays most like it."""
        if kind in self.ratings:
            return self.ratings[kind]
        if kind in LEVELS:
            return self.of(RIVALS[(0, 0, 3, -1)[LEVELS.index(kind)]])
        return LOWEST_RATING + _USUAL_STEP * RIVALS.index(kind)

    def check(self) -> None:
        _check_names(self.ratings, (*RIVALS, *LEVELS), "ratings")


def _check_names(names: Iterable[str], known: tuple[str, ...], key: str) -> None:
    for name in names:
        if name not in known:
            raise RecordError(unknown("rival", name, known), key, name)


def load_styles(source: DataSource, game: Game) -> Styles:
    name = f"{game.id}/rivals.yaml"
    if not source.exists(name):
        return Styles()
    reader, node = source.open(source.find(name))
    styles = reader.read(Styles, node)
    for rival, style in styles.rivals.items():
        for trait in filter(None, (*style.tastes, style.most, style.least)):
            if trait not in game.trait_names:
                fault = RecordError(unknown("trait", trait, game.trait_names), "rivals", rival)
                raise reader.locate(node, fault)
    return styles


def load_ratings(source: DataSource, game: Game) -> Ratings:
    name = f"{game.id}/ratings.yaml"
    return source.read(Ratings, name) if source.exists(name) else Ratings()


def load_calibration(source: DataSource, game: Game, *, own_weights: bool) -> Calibration:
    """The installed one was fitted to the installed weights, and says nothing of a mod's."""
    name = f"{game.id}/calibration.yaml"
    if not source.exists(name) or (own_weights and source.find(name) not in source.overlaid):
        return Calibration()
    return source.read(Calibration, name)
