"""What a set of columns promises one seat, as points added to its lead, with no look ahead."""

from functools import lru_cache
from typing import Final, NamedTuple

from engine.core.rules import Seat
from games.push.bots import evaluation
from games.push.bots.evaluation import Outlook
from games.push.rules.actions import Card
from games.push.rules.rules import PushRules
from games.push.rules.state import Pile, View

# A set of cards is an integer with a bit for each card in the box, so counting is one step.
CardSet = int
Burden = int  # a column's points times two, plus one if it holds a Roll
# Each column's load, the cards that each cannot take, and whether collecting goes clockwise.
Columns = tuple[tuple[Burden, ...], tuple[CardSet, ...], bool]


class Split(NamedTuple):
    """How the columns would be shared out, and what drawing on would add to stopping."""

    stop: float
    bust: float  # with the cost of the roll
    mine: int  # the column that the seat would take
    more: float
    more_if_safe: float  # times the share of the deck that does not bust
    more_if_room: float  # times the share that fits the seat's own column
    more_if_roll: float  # times the share that is Rolls


# What drawing on adds to stopping: a least-squares fit to the values of `Foresight`.
AT_STAKE: Final = 1.88
ROOM_IN_MINE: Final = 2.47
SPARE_COLUMN: Final = 0.23
ROLL_FOR_A_RIVAL: Final = 2.45
LEAD_FADES: Final = 0.3
ROOM_AT_STAKE: Final = 0.19
OWN_ROLL_SHED: Final = 0.48
RIVAL_ROLL_KEPT: Final = 0.24
LONG_RUN: Final = 6  # cards; with fewer left, there is less to hope for


@lru_cache(maxsize=8)
def _card_sets(
    copies: tuple[int, ...], masks: tuple[int, ...]
) -> tuple[list[CardSet], list[CardSet]]:
    """For each kind of card: its copies, and all the cards that clash with it."""
    kinds = [(1 << count) - 1 << sum(copies[:kind]) for kind, count in enumerate(copies)]
    pairs = list(zip(kinds, masks, strict=True))
    return kinds, [sum(cards for cards, other in pairs if mask & other) for mask in masks]


class _Worths(dict[Burden, float]):
    """What taking a column adds to one seat's holding, less what its Roll would cost."""

    def __init__(self, bench: int, lasting: float, risk: float) -> None:
        self._bench, self._lasting, self._risk = bench, lasting, risk

    def __missing__(self, load: Burden) -> float:
        points, rolls = divmod(load, 2)
        self[load] = self._lasting * (points - rolls * self._risk * (self._bench + points))
        return self[load]


class Prospects:
    """Counts the cards once for a view, then answers what-ifs about this turn."""

    def __init__(self, rules: PushRules, view: View, seat: Seat, outlook: Outlook) -> None:
        self.rules, self.seat = rules, seat
        self.kinds, self._clashes = _card_sets(tuple(rules.copies), tuple(rules.mask_of))
        unseen = rules.unseen(view)
        self.deck: CardSet = 0
        for cards, copies, left in zip(self.kinds, rules.copies, unseen, strict=True):
            self.deck |= cards >> (copies - left) & cards
        self._rolls, self._not_switches = self.kinds[rules.roll], ~self.kinds[rules.switch]

        self.lasting = outlook.benched_point(rules, view.deck_size, unseen[rules.roll])
        risks = [evaluation.roll_risk(rules) * outlook.rival_roll] * rules.terms.seats
        risks[seat] = evaluation.roll_risk(rules) * outlook.own_roll
        exposed = list(zip(map(rules.points, view.benches), risks, strict=True))
        self._worths = [_Worths(bench, self.lasting, risk).__getitem__ for bench, risk in exposed]
        held = evaluation.holdings(rules, view, self.lasting)
        swing = outlook.swing(view.deck_size)
        lead, self.weights = evaluation.rivalry(held, seat, swing, outlook.envy)
        self.lead = lead + outlook.caution * swing
        points = sum(map(int.__mul__, unseen, rules.value_of))
        self.usual_card = self.lasting * points / max(1, sum(unseen[: rules.roll]))
        roll_costs = [bench * risk * self.lasting for bench, risk in exposed]
        self._own_roll = roll_costs[seat]
        self._bust_cost = self._own_roll + outlook.bust_points
        self._rival_roll = self._own_roll - sum(map(float.__mul__, roll_costs, self.weights))
        self._splits: dict[tuple[tuple[Burden, ...], bool, int], Split] = {}
        self._most_columns = rules.deck.columns

    def columns_of(self, piles: tuple[Pile, ...], clockwise: bool) -> Columns:
        columns: Columns = (), (), clockwise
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
                found[at] = tuple(new_loads), tuple(new_barred), clockwise
        if len(loads) < self._most_columns:
            found[len(loads)] = (*loads, load), (*barred, clashes), clockwise
        return found

    def shared_out(
        self, loads: list[Burden], pickers: tuple[Seat, ...]
    ) -> tuple[float, list[Burden]]:
        """The lead gained if each picker in turn takes what is best for them, and their picks."""
        lead, picks = 0.0, []
        for seat in pickers[: len(loads)]:
            worth = self._worths[seat]
            best = max(loads, key=worth)
            loads.remove(best)
            picks.append(best)
            lead += worth(best) * self.weights[seat]
        return lead, picks

    def split(self, columns: Columns, run: int = LONG_RUN) -> Split:
        key = columns[0], columns[2], run
        if (known := self._splits.get(key)) is None:
            known = self._splits[key] = self._split(*key)
        return known

    def guess(self, columns: Columns, deck: CardSet) -> tuple[float, float]:
        """The lead from stopping, and roughly what drawing on would add to it."""
        deck &= self._not_switches
        left, barred = deck.bit_count(), columns[1]
        split = self.split(columns, left if left < LONG_RUN else LONG_RUN)
        stop, _, mine, more, if_safe, if_room, if_roll = split
        if not (deck and barred):
            return stop, self.usual_card if deck else 0.0
        busting = deck if len(barred) == self._most_columns else 0
        for bars in barred:
            busting &= bars
        rolls = deck & self._rolls
        hope = if_safe * (left - busting.bit_count()) + if_roll * rolls.bit_count()
        hope += if_room * ((deck ^ rolls) & ~barred[mine]).bit_count()
        return stop, more + hope / left

    def _split(self, loads: tuple[Burden, ...], clockwise: bool, run: int) -> Split:
        order = self.rules.collecting_order(self.seat, clockwise)
        stop, picks = self.shared_out(list(loads), order)
        bust = self.shared_out(list(loads), order[1:])[0] - self._bust_cost
        mine, theirs, *_ = *picks, 0, 0
        stake, later, card = stop - bust, run / LONG_RUN, self.usual_card
        rolls = OWN_ROLL_SHED * self._own_roll * (mine & 1)
        rolls += RIVAL_ROLL_KEPT * self._rival_roll * (theirs & 1)
        return Split(
            stop,
            bust,
            loads.index(mine) if loads else 0,
            later * SPARE_COLUMN * (self._most_columns - len(loads)) * card - AT_STAKE * stake,
            AT_STAKE * stake + later * (rolls - LEAD_FADES * stop),
            ROOM_IN_MINE * card - later * ROOM_AT_STAKE * stake,
            0.0 if theirs & 1 else ROLL_FOR_A_RIVAL * self._rival_roll,
        )
