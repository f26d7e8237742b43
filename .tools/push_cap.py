"""Measures how much Push's `hard` still gives away at two seats, and so how much is left to win.

PYTHONPATH=. python .tools/push_cap.py [--games 60] [--budget 200] [--long 6000]

The last cards are solved exactly, from as early as that can be done. A sample of the moves before
is judged by a far longer search, which looks to the end of the turn by the same networks, so it
cannot see what those misjudge between turns.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Any

from engine.ai.bot import Budget
from engine.ai.guide import shares
from engine.ai.weights import installed
from engine.catalogue.library import Library
from engine.core.chance import Rng
from engine.core.rules import Action
from games.push import GAME
from games.push.bots.levels import HardBot
from games.push.bots.search import Foresight, Mind
from games.push.rules.actions import DRAW, Take
from games.push.rules.rules import PushRules
from games.push.rules.state import OVER, State

ENDGAME = 3  # cards left to draw
MOST_POSITIONS = 10_000
SAMPLED = 0.1
DECIDED = 0.05  # nearer than this to a sure result, a point moves the chance too little to measure


class TooLargeError(Exception):
    pass


class Die:
    """Chance that shows one face, and notes whether it was asked."""

    def __init__(self, face: int) -> None:
        self.face, self.rolled = face, False

    def pick(self, name: str, items: Sequence[Any]) -> Any:
        self.rolled = True
        return items[self.face]


class Solver:
    """Seat 0's share of the win under perfect play, by the rules themselves."""

    def __init__(self, rules: PushRules) -> None:
        self._rules, self._known, self._deepest = rules, {}, ENDGAME

    def solve(self, state: State, legal: Sequence[Action]) -> list[float] | None:
        """After each action. A position that is too large is not tried again until a card less."""
        if len(state.deck) > self._deepest:
            return None
        try:
            return [self.after(state, step) for step in legal]
        except TooLargeError:
            self._known, self._deepest = {}, len(state.deck) - 1
            return None

    def after(self, state: State, step: Action) -> float:
        (seat,), total = self._rules.to_act(state), 0.0
        tops = Counter(state.deck if step == DRAW else [None])
        for top, copies in tops.items():
            results = []
            for face in range(len(self._rules.die)):
                next_state, die = state.copy(), Die(face)
                if top is not None:
                    next_state.deck.remove(top)
                    next_state.deck.append(top)
                self._rules.apply(next_state, seat, step, die, None)
                results.append(self._value(next_state))
                if not die.rolled:
                    break
            total += copies * fmean(results)
        return total / tops.total()

    def _value(self, state: State) -> float:
        rules = self._rules
        if state.phase == OVER:
            return shares(rules.outcome(state), 2)[0]
        scores, out = rules.scores(state), [*state.deck, *sum(state.columns, ())]
        out += [] if state.drawn is None else [state.drawn]
        rolls = out.count(rules.roll) + (len(out) > rules.deck.columns)
        benches = [Counter[int]() for _ in scores]
        for bench, cards in zip(benches, state.benches, strict=True):
            for card in cards:
                bench[rules.colour_of[card]] += rules.value_of[card]
        lead = scores[0] - scores[1]
        at_risk = sum(sorted(benches[lead < 0].values(), reverse=True)[:rolls])
        if abs(lead) > rules.points(out) + at_risk:
            return float(lead > 0)
        # With no roll to come, a colour on the bench is only a way to pass a turn.
        held = tuple(frozenset(b.items()) if rolls else len(b) for b in benches)
        table = (tuple(sorted(state.deck)), tuple(sorted(state.columns)), state.drawn)
        key = (lead, held, table, state.turn, state.phase, state.pickers)
        if key not in self._known:
            if len(self._known) > MOST_POSITIONS:
                raise TooLargeError
            (seat,) = rules.to_act(state)
            values = [self.after(state, step) for step in rules.legal(state, seat)]
            self._known[key] = min(values) if seat else max(values)
        return self._known[key]


def given_away(rules: PushRules, seed: int, budget: int, long: int) -> tuple[float, ...]:
    """For each seat, in one game: the figures that `main` names."""
    rng, mind, solver = Rng("cap", seed), Mind(rules, installed("push")), Solver(rules)
    bots, state = [HardBot(rules, seat, rng) for seat in (0, 1)], rules.start(rng)
    points = early = late = solved = 0.0
    while state.phase != OVER:
        (seat,) = rules.to_act(state)
        legal, view = list(rules.legal(state, seat)), rules.view(state, seat)
        step = bots[seat].choose(view, legal, Budget(budget))[0] if legal[1:] else legal[0]
        if legal[1:] and (values := solver.solve(state, legal)):
            exact, solved = [abs(seat - value) for value in values], solved + 1
            late += max(exact) - exact[legal.index(step)]
        elif legal[1:] and not isinstance(step, Take) and rng.random() < SAMPLED:
            foresight = Foresight(mind, view, seat)
            *_, chances = foresight.deepening(legal, Budget(long))
            best, chosen = max(chances), chances[legal.index(step)]
            early += (best - chosen) / SAMPLED
            if DECIDED < best < 1 - DECIDED:
                slope = foresight.stakes.line(foresight.deck.cards)[1]
                points += (best - chosen) / (slope * best * (1 - best)) / SAMPLED
        rules.apply(state, seat, step, rng, None)
    return points / 2, 50 * early, 50 * late, solved / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for flag, default in (("--games", 60), ("--budget", 200), ("--long", 6000)):
        parser.add_argument(flag, type=int, default=default)
    args = parser.parse_args()
    edition = Library([GAME]).open(GAME)
    rules = edition.rules(edition.seat(["hard", "hard"], 0, {}))
    games = [given_away(rules, seed, args.budget, args.long) for seed in range(args.games)]
    print("For each seat, in a game:")
    names = (
        "points given away before the endgame, while the game is open",
        "wins in a hundred lost by that",
        "wins in a hundred lost in the endgame",
        "moves solved exactly",
    )
    for name, figures in zip(names, zip(*games, strict=True), strict=True):
        print(f"  {fmean(figures):.2f} ± {1.96 * stdev(figures) / len(games) ** 0.5:.2f} {name}")


if __name__ == "__main__":
    main()
