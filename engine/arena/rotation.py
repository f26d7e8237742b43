"""How strong the first-named opponent is, when it plays each deal from every seat in turn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.ai.guide import shares
from engine.arena.series import Result, Series
from engine.catalogue.setup import MAX_SEED, Setup


@dataclass(frozen=True)
class Rotation(Series):
    """The players move round one seat from game to game. Per-seat options stay with the seat."""

    def setup_of(self, number: int) -> Setup:
        players = self.setup.players
        deal, shift = divmod(number, len(players))
        return replace(
            self.setup,
            players=players[-shift:] + players[:-shift],
            seed=(self.setup.seed + deal) % (MAX_SEED + 1),
        )

    def deals(self, count: int, jobs: int = 1) -> Iterator[list[Result]]:
        """The games of each deal. In game `n` of them, the first-named player has seat `n`."""
        seats = len(self.setup.players)
        games: list[Result] = []
        for result in self.results(count * seats, jobs):
            games.append(result)
            if len(games) == seats:
                yield games
                games = []


def wins_of_the_first(games: list[Result]) -> list[float]:
    return [shares(game.outcome, len(games))[seat] for seat, game in enumerate(games)]
