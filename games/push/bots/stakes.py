"""What one turn can do for one seat, in points: a straight line through the network's judgement.

A search of the turn meets thousands of ways to fill the columns. Each is priced by these sums,
and the network that judges whole positions is asked only a few dozen times.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from engine.ai.network import from_odds
from engine.core.rules import Seat
from games.push.bots.evaluation import Holding, Judge, Stock
from games.push.rules.actions import Card

_NUDGE: Final = 4.0  # points, by which a holding is changed to see what they are worth
_USUAL_TURN: Final = 4  # cards
_FLATTEST: Final = 0.03  # log odds for a point; in a game that is decided, points still count
DECIDED: Final = 6.0  # log odds
_LAST_SLOPE: Final = 0.7  # at the very end, where only the die blurs the score


class Tastes(NamedTuple):
    """What things are worth to one seat, in banked points."""

    colours: list[float]  # a point on the bench
    roll: float  # what a roll of the die costs the bench as it is


class Column:
    __slots__ = ("bars", "cards", "plain", "rolls", "size", "worths")

    def __init__(self, seats: int) -> None:
        self.cards = 0  # a bit for each kind in it
        self.bars = 0  # and for each kind that it cannot take
        self.size = 0
        self.rolls = False
        self.plain = [0.0] * seats  # to each seat, without its Roll
        self.worths = self.plain


Columns = tuple[Column, ...]


class Stakes:
    """`stock` is what there was to draw as the turn began."""

    def __init__(
        self,
        judge: Judge,
        holdings: Sequence[Holding],
        seat: Seat,
        stock: Stock,
        decided: float = DECIDED,
    ) -> None:
        self.seat, self.stock, self._decided = seat, stock, decided
        self._judge, self._holdings, self._rules = judge, list(holdings), judge.rules
        self._next = (seat + 1) % judge.seats
        self._usual = stock.less(min(_USUAL_TURN, stock.cards - 1))
        self._lines: dict[int, tuple[float, float]] = {}
        self._columns: dict[int, Column] = {}
        self.empty = Column(judge.seats)
        self.tastes = [self._tastes_of(other) for other in range(judge.seats)]
        self.weights = self._rivalry()  # what a point for each seat is worth to this one

    def chance(self, gained: float, cards_left: int) -> float:
        """To win, if the turn ends with so much added to the seat's lead."""
        odds, slope = self.line(cards_left)
        return from_odds(odds + slope * gained)

    def line(self, cards_left: int) -> tuple[float, float]:
        """The log odds if nobody's points change, and what each point adds to them."""
        if cards_left not in self._lines:
            seat = self.seat
            if cards_left:
                stock = self.stock.less(self.stock.cards - cards_left)
                odds, slope = self._slope(seat, seat, stock)
                line = max(-self._decided, min(self._decided, odds)), max(slope, _FLATTEST)
            else:
                scores = [each.bank + sum(each.bench, 0.0) for each in self._holdings]
                lead = scores.pop(seat) - max(scores)
                line = _LAST_SLOPE * max(-25.0, min(25.0, lead)), _LAST_SLOPE
            self._lines[cards_left] = line
        return self._lines[cards_left]

    def with_card(self, column: Column, card: Card, clashes: int) -> Column:
        cards = column.cards | 1 << card
        if cards not in self._columns:
            new = self._columns[cards] = Column(0)
            new.cards, new.bars, new.size = cards, column.bars | clashes, column.size + 1
            new.rolls, new.plain = column.rolls or card == self._rules.roll, column.plain
            if card != self._rules.roll:
                colour, points = self._rules.colour_of[card], self._judge.points[card]
                new.plain = [
                    worth + points * self.tastes[seat].colours[colour]
                    for seat, worth in enumerate(column.plain)
                ]
            new.worths, kept = new.plain, 1 - self._judge.risk
            if new.rolls:
                new.worths = [w * kept - self.tastes[at].roll for at, w in enumerate(new.plain)]
        return self._columns[cards]

    def stop(self, columns: Columns, clockwise: bool) -> tuple[float, list[Column]]:
        """The lead gained by stopping, and the columns in the order that they would be taken."""
        best, order = -1e9 if columns else 0.0, list[Column]()
        for at, mine in enumerate(columns):
            rest = [*columns[:at], *columns[at + 1 :]]
            gained = mine.worths[self.seat] + self._share_out(rest, clockwise)
            if gained > best:
                best, order = gained, [mine, *rest]
        return best, order

    def bust(self, columns: Columns, clockwise: bool) -> float:
        return self._share_out(list(columns), clockwise) - self.tastes[self.seat].roll

    def pickers(self, clockwise: bool) -> tuple[Seat, ...]:
        return self._rules.collecting_order(self.seat, clockwise)

    def _share_out(self, columns: list[Column], clockwise: bool) -> float:
        """Each rival takes what is best for them. The list is left in that order."""
        pickers, gained, count = self.pickers(clockwise), 0.0, len(columns)
        for taken in range(min(count, len(pickers) - 1)):
            seat = pickers[taken + 1]
            for other in range(taken + 1, count):
                if columns[other].worths[seat] > columns[taken].worths[seat]:
                    columns[taken], columns[other] = columns[other], columns[taken]
            gained += self.weights[seat] * columns[taken].worths[seat]
        return gained

    def _odds_with(self, viewer: Seat, seat: Seat, holding: Holding, stock: Stock) -> float:
        holdings = self._holdings[:]
        holdings[seat] = holding
        return self._judge.odds(holdings, viewer, self._next, stock)

    def _slope(self, viewer: Seat, seat: Seat, stock: Stock) -> tuple[float, float]:
        """The viewer's log odds, and what a banked point for the seat adds to them."""
        bank, bench = self._holdings[seat]
        more = self._odds_with(viewer, seat, Holding(bank + _NUDGE, bench), stock)
        less = self._odds_with(viewer, seat, Holding(bank - _NUDGE, bench), stock)
        return (more + less) / 2, (more - less) / (2 * _NUDGE)

    def _tastes_of(self, seat: Seat) -> Tastes:
        holding, stock, judge = self._holdings[seat], self._usual, self._judge
        slope = max(self._slope(seat, seat, stock)[1], _FLATTEST)
        as_it_is = self._odds_with(seat, seat, holding, stock)
        more: dict[float, float] = {}  # by the points that a colour has: like colours are alike
        for colour, points in enumerate(holding.bench):
            if points not in more:
                odds = self._odds_with(seat, seat, holding.changed(colour, _NUDGE), stock)
                more[points] = max(0.2, min(1.1, (odds - as_it_is) / slope / _NUDGE))
        lost, faces = 0.0, judge.after_roll(holding)
        for left in faces:
            if left != holding:
                points = sum(holding.bench, 0.0) - sum(left.bench, 0.0)
                cost = (as_it_is - self._odds_with(seat, seat, left, stock)) / slope
                lost += max(0.2 * points, min(1.1 * points, cost))
        return Tastes([more[points] for points in holding.bench], lost / len(faces))

    def _rivalry(self) -> list[float]:
        """The rivals' weights add up to −1, since a point for everybody changes nothing."""
        seats = range(self._judge.seats)
        if len(seats) == 2:
            return [1.0 if other == self.seat else -1.0 for other in seats]
        threats = [
            0.0 if other == self.seat else max(-self._slope(self.seat, other, self._usual)[1], 1e-3)
            for other in seats
        ]
        return [-threat / sum(threats, 0.0) if threat else 1.0 for threat in threats]
