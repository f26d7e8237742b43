"""Expectimax over the rest of a turn. Every card in the deck is known, only not its place."""

import math
import time
from collections.abc import Iterator, Sequence
from typing import Final

from engine.ai.bot import Budget
from engine.core.rules import Action, Seat
from games.push.bots import evaluation
from games.push.bots.column_evaluation import LONG_RUN, CardSet, Columns, Prospects
from games.push.bots.evaluation import PLAIN, Outlook
from games.push.rules.actions import DRAW, Bank, Place, Take
from games.push.rules.rules import PushRules
from games.push.rules.state import View

# In points. A step that trails by more than these is not looked into any further.
GUESS_ERROR: Final = 2.0
SEARCH_ERROR: Final = 0.8  # one card ahead
GROWTH: Final = 20  # one more card ahead takes at least about so many times the work


class _OutOfBudgetError(Exception):
    pass


class Foresight:
    """Gives each step the seat's chance to win, looking so many cards ahead."""

    def __init__(self, rules: PushRules, view: View, seat: Seat, outlook: Outlook = PLAIN) -> None:
        self.draws_weighed = 0  # the measure of its work
        self._rules, self._view, self._seat, self._outlook = rules, view, seat, outlook
        self._prospects = prospects = Prospects(rules, view, seat, outlook)
        self._after = prospects.weights[(view.turn + 1) % rules.terms.seats]
        self._scales: dict[int, tuple[float, float]] = {}
        self._most_draws = self._deadline = math.inf
        self._known: dict[tuple[Columns, CardSet, int], float] = {}

    def best(self, legal: Sequence[Action], budget: Budget | None = None) -> Action:
        """It looks one card ahead and, given a budget, further while the choice is close."""
        steps = list(legal)
        if self._view.columns and self._view.deck_size > LONG_RUN:
            steps = self._close(steps, [self.chance(step, 0) for step in steps], GUESS_ERROR)
        rounds = self.deepening(steps, budget or Budget(0))
        for cards_ahead, chances in enumerate(rounds if len(steps) > 1 else (), 1):
            steps[:] = self._close(steps, chances, SEARCH_ERROR / cards_ahead)
            if len(steps) == 1:
                break
        return steps[0]

    def deepening(self, steps: list[Action], budget: Budget) -> Iterator[list[float]]:
        """The steps' chances one card ahead, then two, and so on. Steps may be dropped between."""
        began = time.perf_counter()
        for cards_ahead in range(1, max(1, self._view.deck_size) + 1):
            before = self.draws_weighed
            try:
                yield [self.chance(step, cards_ahead) for step in steps]
            except _OutOfBudgetError:
                return
            work = self.draws_weighed - before
            self._most_draws = budget.simulations
            self._deadline = math.inf if budget.seconds is None else began + budget.seconds
            too_much = self.draws_weighed + work * GROWTH > self._most_draws
            too_long = began + (time.perf_counter() - began) * GROWTH > self._deadline
            if not work or too_much or too_long:
                return

    def chance(self, step: Action, cards_ahead: int) -> float:
        view, prospects = self._view, self._prospects
        match step:
            case Take(column):
                return self._taking(column)
            case Bank(colour):
                return self._banking(colour)
        columns = prospects.columns_of(view.columns, view.clockwise)
        if isinstance(step, Place):
            assert view.drawn is not None
            columns = prospects.placements(columns, view.drawn)[step.column]
            return self._choosing([columns], prospects.deck, cards_ahead)
        if step == DRAW and not cards_ahead:
            return self._winning(sum(prospects.guess(columns, prospects.deck)), view.deck_size)
        if step == DRAW:
            return self._drawing(columns, prospects.deck, cards_ahead)
        return self._winning(prospects.split(columns).stop, view.deck_size)

    def _close(self, steps: list[Action], chances: list[float], points: float) -> list[Action]:
        """The steps that are within so many points of the best, best first."""
        left = self._view.deck_size
        bar = max(chances) - self._winning(points, left) + self._winning(0, left)
        ranked = sorted(zip(chances, steps, strict=True), key=lambda pair: -pair[0])
        return [step for chance, step in ranked if chance >= bar]

    def _winning(self, gained: float, cards_left: int) -> float:
        """The chance to win if the turn ends with so much added to the seat's lead."""
        if cards_left not in self._scales:
            outlook = self._outlook
            lead = self._prospects.lead + self._after * outlook.next_turn(cards_left)
            swing = (outlook.swing(cards_left) + outlook.swing(self._view.deck_size)) / 2
            self._scales[cards_left] = lead, 2 * swing
        lead, scale = self._scales[cards_left]
        return 0.5 + 0.5 * math.tanh((lead + gained) / scale)

    def _choosing(self, options: Sequence[Columns], deck: CardSet, cards_ahead: int) -> float:
        """The best of these ways to lay a card, each followed by a stop or another draw."""
        guess, left = self._prospects.guess, deck.bit_count()
        guesses, hoped = [], -math.inf
        for columns in options:
            stop, more = guess(columns, deck)
            guesses.append((stop, more))
            if (hope := stop + more if more > 0 else stop) > hoped:
                hoped = hope
        if not (cards_ahead and left):
            return self._winning(hoped, left)
        best = 0.0
        for columns, (stop, more) in zip(options, guesses, strict=True):
            if stop + max(more, 0) >= hoped - SEARCH_ERROR:
                best = max(best, self._winning(stop, left))
                if more > -GUESS_ERROR:
                    best = max(best, self._drawing(columns, deck, cards_ahead))
        return best

    def _drawing(self, columns: Columns, deck: CardSet, cards_ahead: int) -> float:
        if (known := self._known.get((columns, deck, cards_ahead))) is not None:
            return known
        if self.draws_weighed >= self._most_draws or time.perf_counter() > self._deadline:
            raise _OutOfBudgetError
        self.draws_weighed += 1
        prospects, left, switch = self._prospects, deck.bit_count(), self._rules.switch
        bust, total = self._winning(prospects.split(columns).bust, left - 1), 0.0
        for card, kind in enumerate(prospects.kinds):
            if not (copies := deck & kind):
                continue
            rest = deck ^ (copies & -copies)
            if card == switch:
                options = [(columns[0], columns[1], not columns[2])]
            else:
                options = list(prospects.placements(columns, card).values())
            chance = self._choosing(options, rest, cards_ahead - 1) if options else bust
            total += chance * copies.bit_count()
        self._known[columns, deck, cards_ahead] = total / left
        return total / left

    def _banking(self, colour: int) -> float:
        rules, outlook, prospects = self._rules, self._outlook, self._prospects
        bench = self._view.benches[self._seat]
        points = rules.points(rules.of_colour(bench, colour))
        urge = outlook.bank_colour * points + outlook.bank_others * (rules.points(bench) - points)
        saved = urge * (evaluation.banked_point(rules) - prospects.lasting)
        gained = saved - outlook.bank_reluctance * prospects.usual_card
        return self._winning(gained, self._view.deck_size)

    def _taking(self, column: int) -> float:
        """Each face of the die is weighed apart: near the end, a gamble may be the only way."""
        rules, view, prospects = self._rules, self._view, self._prospects
        taken = view.columns[column]
        others = [pile for at, pile in enumerate(view.columns) if pile and at != column]
        loads = [2 * rules.points(pile) + (rules.roll in pile) for pile in others]
        gained = prospects.shared_out(loads, view.pickers[1:])[0]
        gained += prospects.lasting * rules.points(taken)
        bench = view.benches[self._seat] + taken
        losses = [rules.points(rules.lost_to(face, bench)) for face in rules.die]
        chances = [
            self._winning(
                gained - prospects.lasting * loss * self._outlook.own_roll, view.deck_size
            )
            for loss in (losses if rules.roll in taken else [0])
        ]
        return sum(chances) / len(chances)
