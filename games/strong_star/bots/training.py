"""Fits the odds by which `hard` and the coach judge a position, to games between `normal` seats."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from engine.ai.bot import Budget
from engine.ai.fitting import Contest, fit
from engine.core.chance import Rng
from engine.core.rules import Terms
from games.strong_star.bots.features import prices_of
from games.strong_star.bots.levels import NormalBot
from games.strong_star.bots.win_chances import features
from games.strong_star.content import FEATURES, Content, Weights
from games.strong_star.rules.rules import ENCORE, StarRules
from games.strong_star.rules.state import CHOOSING

_ONE_CROWD_IN: Final = 8


@dataclass(frozen=True)
class StarTrainer:
    box: Content
    seed: int

    def play(self, number: int) -> list[Contest]:
        """The start of each turn, which is where the search stops to judge."""
        rng = Rng("training", self.seed, number)
        seats = 2 if number % _ONE_CROWD_IN else 3 + rng.below(4)
        kinds = (self.box.decks, self.box.headliners or self.box.decks)
        decks = ",".join(rng.choice([*rng.choice(kinds)]) for _ in range(seats))
        rules = StarRules(self.box, Terms(seats, options={"decks": decks, "crowds": ENCORE}))
        bots = [NormalBot(rules, seat, rng) for seat in range(seats)]
        state, seen = rules.start(rng), {}
        while waiting := rules.to_act(state):
            if state.phase != CHOOSING and state.turns not in seen:
                seen[state.turns] = features(state, prices_of(rules))
            seat = waiting[0]
            steps = rules.legal(state, seat)
            if len(steps) > 1:
                steps = bots[seat].choose(rules.view(state, seat), steps, Budget())
            for step in steps:
                rules.apply(state, seat, step, rng, None)
        (winner,) = (seat for seat, band in enumerate(state.bands) if not band.out)
        return [Contest([*rows.values()], [*rows].index(winner)) for rows in seen.values()]

    def fit(self, games: Iterable[list[Contest]]) -> Weights:
        contests = [contest for game in games for contest in game]
        duels = [contest for contest in contests if len(contest.rows) == 2]
        crowds = [contest for contest in contests if len(contest.rows) > 2]
        return Weights(fit(duels, FEATURES), fit(crowds, FEATURES))
