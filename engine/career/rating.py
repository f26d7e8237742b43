"""A player's strength in one game, on the scale of the rivals' measured ratings."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Final

from engine.catalogue.game import RIVALS
from engine.catalogue.styles import Ratings
from engine.content.fields import Between

PROVISIONAL_GAMES: Final = 10
_ELO: Final = 400 / math.log(10)
# With this a normal curve gives Elo's odds. Unlike the logistic model's, its steps stay unbiased
# while the doubt is large, which Space Dash's long ladder needs.
_LUCK: Final = 1.66 * _ELO / math.sqrt(2)
_DRIFT: Final = 7  # added to the doubt with each game, so that a rating follows a player who learns
_RIVALS_DOUBT: Final = 1


@dataclass(frozen=True)
class Skill:
    mean: Annotated[float, Between(-9999, 9999)]
    doubt: Annotated[float, Between(1, 9999)]
    games: Annotated[int, Between(0, 10**9)] = 0

    @classmethod
    def of_a_newcomer(cls, ladder: Ratings) -> "Skill":
        """Low on the ladder, and so unsure that any rung is soon reached."""
        rungs = [ladder.of(rival) for rival in RIVALS]
        return cls(rungs[1], max(170, 0.45 * (max(rungs) - min(rungs))))

    @property
    def shown(self) -> int:
        return round(self.mean)

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES

    def after(self, opponents: Sequence[int], score: float) -> "Skill":
        """`score` is 1 for a win, 0 for a loss and 0.5 for a tie.

        The tournament measured who wins and not who comes second, so the whole table counts as
        one opponent, who wins whenever any of them does.
        """
        from openskill.models import ThurstoneMostellerFull  # not before the lobby's first frame

        model = ThurstoneMostellerFull(beta=_LUCK, tau=_DRIFT, gamma=lambda *_: 1.0)
        you, table = (self.mean, self.doubt), (together(opponents), _RIVALS_DOUBT)
        teams = [[model.rating(*you)], [model.rating(*table)]]
        (rated,), _ = model.rate(teams, ranks=[1 - score, score])
        return Skill(round(rated.mu, 2), round(rated.sigma, 2), self.games + 1)


def together(ratings: Sequence[float]) -> float:
    """A seat wins in proportion to 10 to the power of its rating over 400."""
    return _ELO * math.log(sum(math.exp(rating / _ELO) for rating in ratings))


def chance_to_win(rating: float, opponents: Sequence[float]) -> float:
    return 1 / (1 + math.exp((together(opponents) - rating) / _ELO))


def even_rivals(rating: float, ladder: Ratings, count: int) -> list[str]:
    """The neighbours on the ladder against whom the player comes nearest to a fair share."""
    tables = [RIVALS[low : low + count] for low in range(len(RIVALS) - count + 1)]
    fair = rating + _ELO * math.log(count)
    return list(min(tables, key=lambda some: abs(together([*map(ladder.of, some)]) - fair)))
