"""Two fixed plans for the opponents to beat."""

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.core.chance import Rng
from engine.core.match import Match
from games.astral_war.bots.levels import Commander
from games.astral_war.rules.flight import fly
from games.astral_war.rules.map import NEUTRAL
from games.astral_war.rules.state import ALL, LOADING
from tests.support import edition_of, setup_of


class Script(Commander):
    """Chooses each move on the board that its last one leaves, and never looks again."""

    def orders(self, view, budget):
        if view.phase == LOADING:
            return view.orders(self.seat)
        owners, amounts, plan = list(view.owners), list(view.amounts), []
        for _ in range(2):
            plan.append(self.move(owners, amounts))
            fly(owners, amounts, (plan[-1], None)[:: 1 - 2 * self.seat], self.rules.game_map)
        return self.bluff(view, [tuple(plan)])

    def price(self, owners, amounts, site):
        return 1 if owners[site] == self.seat else amounts[site] + (owners[site] != NEUTRAL)

    def step_towards(self, goal, source, owners, amounts):
        """All that is on the source, one lane nearer, if it can pay its way."""
        far = self.rules.game_map.distances[goal]
        ways = [
            (source, target, ALL)
            for target in self.rules.game_map.neighbours[source]
            if far[target] < far[source] and amounts[source] >= self.price(owners, amounts, target)
        ]
        return self.rng.choice(ways) if ways else None

    def stacks(self, owners, amounts):
        return [site for site, owner in enumerate(owners) if owner == self.seat and amounts[site]]


class Rush(Script):
    """Always throws the largest stack that can move at the enemy planet."""

    def move(self, owners, amounts):
        goal = self.rules.game_map.planets[1 - self.seat]
        far = self.rules.game_map.distances[goal]
        stacks = sorted(self.stacks(owners, amounts), key=lambda site: (-amounts[site], far[site]))
        moves = (self.step_towards(goal, site, owners, amounts) for site in stacks)
        return next(filter(None, moves), None)


class Turtle(Script):
    """Buys the best income on its own half, and keeps everything else at home."""

    def move(self, owners, amounts):
        game_map, home = self.rules.game_map, self.rules.game_map.planets[self.seat]
        half = [site for site, body in enumerate(game_map.bodies) if body.half == self.seat]
        richest = max(game_map.incomes[site] for site in half)
        prizes = [site for site in half if game_map.incomes[site] == richest]
        stacks = sorted(self.stacks(owners, amounts), key=lambda site: -amounts[site])
        near = game_map.distances[home]
        besieged = any(
            o == 1 - self.seat and amounts[s] and near[s] <= 4 for s, o in enumerate(owners)
        )
        goal = home if besieged or any(owners[site] == self.seat for site in prizes) else prizes[0]
        moves = (self.step_towards(goal, site, owners, amounts) for site in stacks)
        return next(filter(None, moves), None)


def series(ours, theirs, seeds, **options):
    """Each game's outcome, with the seat that `ours` had in it: each in turn."""
    for seed in seeds:
        rules = edition_of("astral-war").rules(setup_of("astral-war", 2, seed, **options))
        match, seat = Match(rules, seed), seed % 2
        makers = {seat: ours, 1 - seat: theirs}
        bots = {side: make(rules, side, Rng(seed, "bot", side)) for side, make in makers.items()}
        play_out(match, bots, Budget())
        yield seat, match.outcome


def wins(ours, theirs, games, **options):
    played = series(ours, theirs, range(games), **options)
    return sum(outcome.winners == (seat,) for seat, outcome in played)
