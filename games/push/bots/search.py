"""Expectimax over the rest of a turn. Every card in the deck is known, only not its place."""

import math
import time
from collections.abc import Iterator, Sequence
from typing import Final

from engine.ai.bot import Budget
from engine.ai.network import from_odds
from engine.ai.weights import Networks
from engine.core.rules import Action, Seat
from games.push.bots.drawing import POINTS, Deck, Hunch
from games.push.bots.evaluation import Holding, Judge, Stock, final_shares
from games.push.bots.stakes import DECIDED, Columns, Stakes
from games.push.rules.actions import DRAW, Bank, Card, Place, Take
from games.push.rules.rules import PushRules
from games.push.rules.state import Pile, View

# In points. A step that trails by more than these is not looked into any further.
GUESS_ERROR: Final = 0.7
SEARCH_ERROR: Final = 0.3  # one card ahead
GROWTH: Final = 25  # one more card ahead takes at least about so many times the work
LAST_CARDS: Final = 7  # among so few, guesses are poor and looking ahead is cheap


class _OutOfBudgetError(Exception):
    pass


class Mind:
    """The networks at one table. It keeps the latest turn's stakes, which are slow to find."""

    def __init__(self, rules: PushRules, networks: Networks, decided: float = DECIDED) -> None:
        self.rules, self.networks, self.judge = rules, networks, Judge(rules, networks)
        self._decided = decided
        kinds = range(rules.switch)
        masks = rules.mask_of
        self.clashes = [sum([1 << b for b in kinds if masks[a] & masks[b]]) for a in kinds]
        self._latest: tuple[object, Stakes, Hunch] | None = None

    def stakes(self, view: View, seat: Seat, deck: Deck) -> tuple[Stakes, Hunch]:
        out = [card for column in view.columns for card in column]
        out += [] if view.drawn is None else [view.drawn]
        roll = self.rules.roll
        stock = Stock(deck.cards + len(out), deck.counts[roll] + out.count(roll))
        key = (view.benches, view.banks, seat, stock)
        if self._latest is None or self._latest[0] != key:
            stakes = Stakes(self.judge, self.judge.holdings(view), seat, stock, self._decided)
            self._latest = key, stakes, Hunch(self.rules, self.networks, stakes)
        return self._latest[1], self._latest[2]


class Foresight:
    """Gives each step the seat's chance to win, looking so many cards ahead."""

    def __init__(self, mind: Mind, view: View, seat: Seat) -> None:
        self.draws_weighed = 0  # the measure of its work
        self._mind, self._rules, self._judge = mind, mind.rules, mind.judge
        self._view, self._seat = view, seat
        *counts, self._switches = mind.rules.unseen(view)
        self.deck = Deck(counts, mind.judge.points)
        self._stock = Stock(self.deck.cards, counts[mind.rules.roll])
        self._most_draws = self._deadline = math.inf
        self._known: dict[tuple[int, ...], float] = {}
        if not view.pickers:
            self.stakes, self.hunch = mind.stakes(view, seat, self.deck)

    @property
    def columns(self) -> Columns:
        found = []
        for pile in self._view.columns:
            column = self.stakes.empty
            for card in pile:
                column = self.stakes.with_card(column, card, self._mind.clashes[card])
            found.append(column)
        return tuple(found)

    def best(self, legal: Sequence[Action], budget: Budget) -> Action:
        """While the choice is close it looks one card ahead, and further if the budget lasts."""
        steps = list(legal)
        guesses = [self.chance(step, 0) for step in steps]
        if self._view.pickers:
            return steps[guesses.index(max(guesses))]
        steps = self._close(steps, guesses, GUESS_ERROR)
        rounds = self.deepening(steps, budget)
        for cards_ahead, chances in enumerate(rounds if len(steps) > 1 else (), 1):
            steps[:] = self._close(steps, chances, SEARCH_ERROR / cards_ahead)
            if len(steps) == 1:
                break
        return steps[0]

    def deepening(self, steps: list[Action], budget: Budget) -> Iterator[list[float]]:
        """The steps' chances one card ahead, then two, and so on. Steps may be dropped between."""
        began = time.perf_counter()
        growth = min(GROWTH, self.deck.cards)
        for cards_ahead in range(1, max(1, self.deck.cards) + 1):
            before = self.draws_weighed
            try:
                chances = [self.chance(step, cards_ahead) for step in steps]
            except _OutOfBudgetError:
                return
            yield chances
            work = self.draws_weighed - before
            self._most_draws = float(budget.simulations)
            self._deadline = math.inf if budget.seconds is None else began + budget.seconds
            too_much = self.draws_weighed + work * growth > self._most_draws
            too_long = began + (time.perf_counter() - began) * growth > self._deadline
            if not work or too_much or too_long:
                return

    def chance(self, step: Action, cards_ahead: int) -> float:
        view, deck = self._view, self.deck
        if isinstance(step, Take):
            others = [pile for at, pile in enumerate(view.columns) if pile and at != step.column]
            holdings = self._judge.holdings(view)
            return self._taking(holdings, view.columns[step.column], others, view.pickers)
        if isinstance(step, Bank):
            holdings = self._judge.holdings(view)
            holdings[self._seat] = holdings[self._seat].banked(step.colour)
            return self._between_turns(holdings)
        columns = self.columns
        if isinstance(step, Place):
            assert view.drawn is not None
            placed = self._placed(columns, step.column, view.drawn)
            return self._choosing([placed], view.clockwise, deck, None, cards_ahead)
        if step != DRAW or not deck.cards:
            return self.stakes.chance(self.stakes.stop(columns, view.clockwise)[0], deck.cards)
        if cards_ahead:
            return self.drawing(columns, view.clockwise, deck, cards_ahead)
        stop, inputs = self.hunch.inputs(columns, view.clockwise, deck)
        return self.stakes.chance(stop + POINTS * self.hunch.network.output(inputs), deck.cards)

    def drawing(self, columns: Columns, clockwise: bool, deck: Deck, cards_ahead: int) -> float:
        """A Switch may come first. It turns the direction, and the seat may then stop."""
        plain = self._next_card(columns, clockwise, deck, cards_ahead)
        if not self._switches:
            return plain
        turned = self._choosing([columns], not clockwise, deck, None, 0)
        return plain + (turned - plain) * self._switches / (self._switches + deck.cards)

    def _close(self, steps: list[Action], chances: list[float], points: float) -> list[Action]:
        """The steps that are within so many points of the best, best first."""
        best, left = max(chances), self.deck.cards
        points *= 5 if left <= LAST_CARDS else 1
        bar = best - points * self.stakes.line(left)[1] * best * (1 - best)
        ranked = sorted(zip(chances, steps, strict=True), key=lambda pair: -pair[0])
        return [step for chance, step in ranked if chance >= bar]

    def _placed(self, columns: Columns, at: int, card: Card) -> Columns:
        old = columns[at] if at < len(columns) else self.stakes.empty
        new = self.stakes.with_card(old, card, self._mind.clashes[card])
        return (*columns[:at], new, *columns[at + 1 :])

    def _choosing(
        self, options: list[Columns], clockwise: bool, deck: Deck, drawn: Card | None, ahead: int
    ) -> float:
        """The best of these ways to lay a card, each followed by a stop or another draw."""
        stakes, hunch, left = self.stakes, self.hunch, deck.cards - int(drawn is not None)
        if not left:
            return stakes.chance(max([stakes.stop(each, clockwise)[0] for each in options]), 0)
        guesses, hoped = [], -1e9
        for columns in options:
            stop, inputs = hunch.inputs(columns, clockwise, deck, drawn)
            more = POINTS * hunch.network.output(inputs)
            guesses.append((stop, more))
            hoped = max(hoped, stop + max(more, 0.0))
        if not ahead:
            return stakes.chance(hoped, left)
        best, doubt = 0.0, 5 if left <= LAST_CARDS else 1
        rest = deck if drawn is None else deck.without(drawn)
        for at, (stop, more) in enumerate(guesses):
            if stop + max(more, 0.0) >= hoped - SEARCH_ERROR * doubt:
                best = max(best, stakes.chance(stop, left))
                if more > -GUESS_ERROR * doubt:
                    best = max(best, self.drawing(options[at], clockwise, rest, ahead))
        return best

    def _next_card(self, columns: Columns, clockwise: bool, deck: Deck, cards_ahead: int) -> float:
        key = (deck.key, cards_ahead, int(clockwise), *sorted([each.cards for each in columns]))
        if (known := self._known.get(key)) is not None:
            return known
        if self.draws_weighed >= self._most_draws or time.perf_counter() > self._deadline:
            raise _OutOfBudgetError
        self.draws_weighed += 1
        bust = self.stakes.chance(self.stakes.bust(columns, clockwise), deck.cards - 1)
        places, total = range(min(len(columns) + 1, self._rules.deck.columns)), 0.0
        for card, copies in enumerate(deck.counts):
            if copies:
                options = [
                    self._placed(columns, at, card)
                    for at in places
                    if at == len(columns) or not columns[at].bars >> card & 1
                ]
                if options:
                    total += copies * self._choosing(
                        options, clockwise, deck, card, cards_ahead - 1
                    )
                else:
                    total += copies * bust
        self._known[key] = total / deck.cards
        return total / deck.cards

    def _between_turns(self, holdings: list[Holding]) -> float:
        if not self._stock.cards:
            return final_shares(holdings)[self._seat]
        following = (self._view.turn + 1) % self._judge.seats
        return from_odds(self._judge.odds(holdings, self._seat, following, self._stock))

    def _taking(
        self, holdings: list[Holding], pile: Pile, others: list[Pile], pickers: tuple[Seat, ...]
    ) -> float:
        """The first picker takes this pile, and the rest choose among the others."""
        judge, seat = self._judge, pickers[0]
        bank, bench = holdings[seat]
        gain = judge.holding(pile).bench
        results = [Holding(bank, tuple([had + gain[at] for at, had in enumerate(bench)]))]
        if self._rules.roll in pile and (seat == self._seat or not self._stock.cards):
            results = judge.after_roll(results[0])  # near the end, a gamble may be the only way
        elif self._rules.roll in pile:
            results = [Holding(bank, tuple([p * (1 - judge.risk) for p in results[0].bench]))]
        chances: dict[Holding, float] = {}
        for result in results:
            if result not in chances:
                after = [*holdings[:seat], result, *holdings[seat + 1 :]]
                chances[result] = self._picking(after, others, pickers[1:])
        return sum([chances[result] for result in results], 0.0) / len(results)

    def _picking(
        self, holdings: list[Holding], piles: list[Pile], pickers: tuple[Seat, ...]
    ) -> float:
        """A lone rival takes what is worst for the seat; one of several, what is best for them."""
        if not (piles and pickers):
            return self._between_turns(holdings)
        choices = list(range(len(piles)))
        if self._judge.seats > 2:
            bench = sum(holdings[pickers[0]].bench, 0.0)
            worths = [self._rough_worth(pile, bench) for pile in piles]
            choices = [worths.index(max(worths))]
        return min(
            [self._taking(holdings, piles[n], piles[:n] + piles[n + 1 :], pickers) for n in choices]
        )

    def _rough_worth(self, pile: Pile, bench: float) -> float:
        points = sum([self._judge.points[card] for card in pile], 0.0)
        return points - (self._rules.roll in pile) * self._judge.risk * (bench + points)
