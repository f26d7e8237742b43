"""What a position in Push is worth to the player whose turn it is, in points ahead."""

from collections.abc import Sequence
from typing import Final

from engine.core.rules import Seat
from games.push.actions import Card, Suit
from games.push.rules import PushRules
from games.push.state import Pile, View

Column = tuple[int, int]  # its points and its mask, whose lowest bit is a Roll

# Both were tuned in games between variants of `normal`.
ROLLS_MET: Final = 0.75  # the share of Roll cards that end in somebody's roll
BUSTS_PER_CARD: Final = 0.02


class Judgement:
    """Counts the cards once for a view, then answers what-ifs about this turn."""

    def __init__(self, rules: PushRules, view: View, seat: Seat) -> None:
        self._rules, self._view, self._seat = rules, view, seat
        self.columns = [(rules.points(cards), rules.mask(cards)) for cards in view.columns]
        unseen = rules.unseen(view)
        self._kinds = [(card, left) for card, left in enumerate(unseen) if left]
        self._cards_left = view.deck_size

        # One roll takes any one card with this chance; on average a bench loses that share.
        self.roll_risk = (1 + rules.deck.stars * rules.star_busts) / len(rules.die)
        rolls = unseen[rules.roll] * ROLLS_MET + view.deck_size * BUSTS_PER_CARD
        self.survival: float = (1 - self.roll_risk) ** (rolls / rules.terms.seats)
        self._benches = [rules.points(bench) for bench in view.benches]
        self._order = rules.collecting_order(view.turn, view.clockwise)
        self._weights = self._rivalry()

    def worth(self, column: Column, seat: Seat) -> float:
        """What taking it adds to that seat's bench, less what its Roll would cost."""
        points, mask = column
        return points - (self._benches[seat] + points) * self.roll_risk * (mask & 1)

    def shared_out(self, columns: Sequence[Column], pickers: Sequence[Seat]) -> float:
        """The lead gained if each picker in turn takes what is best for them."""
        left, lead = list(columns), 0.0
        for seat in pickers[: len(left)]:
            worths = [self.worth(column, seat) for column in left]
            best = max(worths)
            del left[worths.index(best)]
            lead += best * self._weights[seat]
        return lead

    def taking(self, index: int) -> float:
        rest = [c for at, c in enumerate(self.columns) if at != index and self._view.columns[at]]
        mine = self.worth(self.columns[index], self._seat)
        return mine + self.shared_out(rest, self._view.pickers[1:])

    def stopping(self, columns: Sequence[Column]) -> float:
        return self.shared_out(columns, self._order)

    def drawing(self, columns: Sequence[Column]) -> float:
        """Drawing one more card, putting it in its best place and stopping."""
        if not self._cards_left:
            return self.stopping(columns)
        bust = self.shared_out(columns, self._order[1:])
        bust -= self._benches[self._seat] * self.roll_risk
        total = 0.0
        for card, left in self._kinds:
            if card == self._rules.switch:
                total += left * self.shared_out(columns, (self._order[0], *self._order[:0:-1]))
            else:
                places = self.placements(columns, card).values()
                total += left * max(map(self.stopping, places), default=bust)
        return total / self._cards_left

    def placements(self, columns: Sequence[Column], card: Card) -> dict[int, list[Column]]:
        """The columns as they would be, for each one that the card may go in."""
        value, mask = self._rules.value_of[card], self._rules.mask_of[card]
        open_columns = [*columns, (0, 0)][: self._rules.deck.columns]
        return {
            at: [*columns[:at], (points + value, held | mask), *columns[at + 1 :]]
            for at, (points, held) in enumerate(open_columns)
            if not held & mask
        }

    def banking(self, colour: Suit) -> float:
        """The points that banking would save from the rolls still to come."""
        bench: Pile = self._view.benches[self._seat]
        return self._rules.points(self._rules.of_colour(bench, colour)) * (1 - self.survival)

    def _rivalry(self) -> list[float]:
        """How much each seat's gain counts: one's own in full, the leader's most against."""
        scores = self._rules.scores(self._view)
        threats = [1.05 ** max(score - max(scores), -200) for score in scores]
        total = sum(threat for seat, threat in enumerate(threats) if seat != self._seat)
        return [1.0 if seat == self._seat else -t / total for seat, t in enumerate(threats)]
