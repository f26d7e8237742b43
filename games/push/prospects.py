"""What a set of columns promises one seat, as points added to its lead, with no look ahead."""

from functools import lru_cache
from typing import Final, NamedTuple

from engine.core.rules import Seat
from games.push import judgement
from games.push.actions import Card
from games.push.rules import PushRules
from games.push.state import Pile, View

# A set of cards is an integer with a bit for each card in the box, so counting is one step.
Cards = int
Load = int  # a column's points times two, plus one if it holds a Roll


class Columns(NamedTuple):
    loads: tuple[Load, ...]
    barred: tuple[Cards, ...]  # for each column, the cards that it cannot take
    clockwise: bool


class Split(NamedTuple):
    """How the columns would be shared out."""

    stop: float
    bust: float  # with the cost of the roll
    mine: int  # the column that the seat would take
    next_rolls: bool  # whether the next to pick would be left with a Roll


# What drawing on adds to stopping: a least-squares fit to the values of `Foresight`.
AT_STAKE: Final = -1.88
ROOM_IN_MINE: Final = 2.47
SPARE_COLUMN: Final = 0.23
ROLL_FOR_A_RIVAL: Final = 2.45
LEAD_FADES: Final = -0.3
ROOM_AT_STAKE: Final = -0.19
OWN_ROLL_SHED: Final = 0.48
RIVAL_ROLL_KEPT: Final = 0.24
LONG_RUN: Final = 6  # cards; with fewer left, there is less to hope for


@lru_cache(maxsize=8)
def _card_sets(copies: tuple[int, ...], masks: tuple[int, ...]) -> tuple[list[Cards], list[Cards]]:
    """For each kind of card: its copies, and all the cards that clash with it."""
    kinds = [(1 << count) - 1 << sum(copies[:kind]) for kind, count in enumerate(copies)]
    pairs = list(zip(kinds, masks, strict=True))
    return kinds, [sum(cards for cards, other in pairs if mask & other) for mask in masks]


class Prospects:
    """Counts the cards once for a view, then answers what-ifs about this turn."""

    def __init__(self, rules: PushRules, view: View, seat: Seat) -> None:
        self.rules, self.seat = rules, seat
        self.kinds, self._clashes = _card_sets(tuple(rules.copies), tuple(rules.mask_of))
        unseen = rules.unseen(view)
        self.deck: Cards = 0
        for cards, copies, left in zip(self.kinds, rules.copies, unseen, strict=True):
            self.deck |= cards >> (copies - left) & cards
        self._rolls, self._switches = self.kinds[rules.roll], self.kinds[rules.switch]

        self.lasting = judgement.benched_point(rules, view.deck_size, unseen[rules.roll])
        self._risk = judgement.roll_risk(rules)
        self._benches = [rules.points(bench) for bench in view.benches]
        held = judgement.holdings(rules, view, self.lasting)
        self.lead, self.weights = judgement.rivalry(held, seat, judgement.swing(view.deck_size))
        points = sum(map(int.__mul__, unseen, rules.value_of))
        self.usual_card = self.lasting * points / max(1, sum(unseen[: rules.roll]))
        roll_costs = [bench * self._risk * self.lasting for bench in self._benches]
        self._own_roll = roll_costs[seat]
        self._rival_roll = self._own_roll - sum(map(float.__mul__, roll_costs, self.weights))
        self._splits: dict[tuple[tuple[Load, ...], bool], Split] = {}

    def columns_of(self, piles: tuple[Pile, ...], clockwise: bool) -> Columns:
        columns = Columns((), (), clockwise)
        for at, pile in enumerate(piles):
            for card in pile:
                columns = self.placements(columns, card)[at]
        return columns

    def placements(self, columns: Columns, card: Card) -> dict[int, Columns]:
        """The columns as they would be, for each one that the card may go in."""
        loads, barred, clockwise = columns
        load, clashes = 2 * self.rules.value_of[card] or 1, self._clashes[card]
        cards, found = self.kinds[card], {}
        for at, bars in enumerate(barred):
            if not bars & cards:
                new_loads, new_barred = list(loads), list(barred)
                new_loads[at] += load
                new_barred[at] |= clashes
                found[at] = Columns(tuple(new_loads), tuple(new_barred), clockwise)
        if len(loads) < self.rules.deck.columns:
            found[len(loads)] = Columns((*loads, load), (*barred, clashes), clockwise)
        return found

    def worth(self, load: Load, seat: Seat) -> float:
        """What taking a column adds to that seat's holding, less what its Roll would cost."""
        points = load >> 1
        return self.lasting * (points - (load & 1) * self._risk * (self._benches[seat] + points))

    def shared_out(self, loads: list[Load], pickers: tuple[Seat, ...]) -> tuple[float, list[Load]]:
        """The lead gained if each picker in turn takes what is best for them, and their picks."""
        lead, picks = 0.0, []
        for seat in pickers[: len(loads)]:
            worths = [self.worth(load, seat) for load in loads]
            best = max(worths)
            picks.append(loads.pop(worths.index(best)))
            lead += best * self.weights[seat]
        return lead, picks

    def split(self, columns: Columns) -> Split:
        loads, _, clockwise = columns
        if (known := self._splits.get((loads, clockwise))) is None:
            order = self.rules.collecting_order(self.seat, clockwise)
            stop, picks = self.shared_out(list(loads), order)
            bust = self.shared_out(list(loads), order[1:])[0] - self._own_roll
            next_rolls = len(picks) > 1 and picks[1] & 1 == 1
            known = Split(stop, bust, loads.index(picks[0]) if picks else 0, next_rolls)
            self._splits[loads, clockwise] = known
        return known

    def guess(self, columns: Columns, deck: Cards) -> tuple[float, float]:
        """The lead from stopping, and roughly what drawing on would add to it."""
        stop, bust, mine, next_rolls = self.split(columns)
        loads, barred, _ = columns
        deck &= ~self._switches
        if not (deck and loads):
            return stop, self.usual_card if deck else 0.0
        left, spare = deck.bit_count(), self.rules.deck.columns - len(loads)
        busting = 0 if spare else deck
        for bars in barred:
            busting &= bars
        safe = 1 - busting.bit_count() / left
        room = (deck & ~(barred[mine] | self._rolls)).bit_count() / left

        soon = AT_STAKE * (1 - safe) * (stop - bust) + ROOM_IN_MINE * room * self.usual_card
        later = SPARE_COLUMN * spare * self.usual_card + LEAD_FADES * safe * stop
        later += ROOM_AT_STAKE * room * (stop - bust)
        if loads[mine] & 1:
            later += OWN_ROLL_SHED * safe * self._own_roll
        if next_rolls:
            later += RIVAL_ROLL_KEPT * safe * self._rival_roll
        else:
            soon += ROLL_FOR_A_RIVAL * (deck & self._rolls).bit_count() / left * self._rival_roll
        return stop, soon + (later if left >= LONG_RUN else later * left / LONG_RUN)
