"""What drawing on is worth over stopping, as a second network guesses it with no look ahead."""

from typing import Final

from engine.ai.network import weighed
from engine.ai.weights import Networks
from games.push.bots.evaluation import network_name
from games.push.bots.stakes import Columns, Stakes
from games.push.rules.actions import Card
from games.push.rules.rules import PushRules

POINTS: Final = 4.0  # for each 1 that the network says

_TURN: Final = {
    "own_roll": 40,
    "rival_roll": 40,
    "own_point": 10,
    "rival_point": 10,
    "second_weight": 8,
    "third_weight": 8,
    "odds": 16,
    "rolls": 12,
    "tempo_1": 16,
    "tempo_2": 16,
    "tempo_3": 16,
    "tempo_5": 16,
    "steepening": 16,
}
_RISK: Final = {
    "stop": 64,
    "bust": 16,
    "bust_cost": 24,
    "only_mine": 12,
    "only_second": 12,
    "only_spare": 12,
    "own_roll_forced": 8,
}
_COLUMN: Final = {"mine": 80, "theirs": 80, "fits": 32, "brings": 24, "roll": 1, "roll_cost": 40}
_COLUMNS_SEEN: Final = 3
_LAST_CARDS: Final = 8

Kinds = int  # a bit for each kind of card


def drawing_network(seats: int) -> str:
    return f"{network_name(seats)}_drawing"


class Deck:
    """The cards that could come next, without the Switches."""

    __slots__ = ("_fitting", "_points", "cards", "counts", "key")

    def __init__(self, counts: list[int], points: list[float], key: int = 0) -> None:
        self.counts, self.cards, self._points = counts, sum(counts), points
        self.key = key  # differs for each set of cards that has been drawn from the first
        self._fitting: dict[Kinds, tuple[int, float]] = {}

    def without(self, card: Card) -> "Deck":
        counts = self.counts[:]
        counts[card] -= 1
        return Deck(counts, self._points, self.key + (1 << 4 * card))

    def outside(self, bars: Kinds) -> tuple[int, float]:
        """How many cards are of none of these kinds, and their points."""
        found = self._fitting.get(bars)
        if found is None:
            cards, points, rest = 0, 0.0, bars
            for card, count in enumerate(self.counts):
                if count and not rest & 1:
                    cards += count
                    points += count * self._points[card]
                rest >>= 1
            found = self._fitting[bars] = cards, points
        return found


class Hunch:
    """Guesses for one turn."""

    def __init__(self, rules: PushRules, networks: Networks, stakes: Stakes | None) -> None:
        network = self.network = networks.network(drawing_network(rules.terms.seats))
        self._turn, self._risk = network.rows("turn", _TURN), network.rows("risk", _RISK)
        self._columns = [network.rows(f"column {n}", _COLUMN) for n in range(_COLUMNS_SEEN)]
        self._sizes = network.table("column, cards", _COLUMNS_SEEN, 6)
        self._ends = network.table("cards", _LAST_CARDS + 1)
        self._seats = network.table("seats", 5)[rules.terms.seats - 2]
        self._most, self._roll, self._stakes = rules.deck.columns, rules.roll, stakes
        self._settings: dict[int, int] = {}

    def inputs(
        self, columns: Columns, clockwise: bool, deck: Deck, drawn: Card | None = None
    ) -> tuple[float, int]:
        """The lead gained by stopping, and the network's inputs.

        The deck may still count a `drawn` card, which saves making a deck for each.
        """
        stakes, gone = self._stakes, int(drawn is not None)
        assert stakes
        stop, order = stakes.stop(columns, clockwise)
        left, second = deck.cards - gone, stakes.pickers(clockwise)[1]
        rolls = deck.counts[self._roll] - int(drawn == self._roll)
        total = self._setting(left, rolls, clockwise)
        order += [stakes.empty] * (self._most - len(order))
        everywhere, but_mine, but_second = -1, -1, -1
        for place, column in enumerate(order):
            everywhere &= column.bars
            but_mine &= column.bars if place != 0 else -1
            but_second &= column.bars if place != 1 else -1
            if place < _COLUMNS_SEEN:
                taker = second if place else stakes.seat
                cards, points = deck.outside(column.bars)
                values = [
                    int(16 * column.worths[stakes.seat]),
                    int(16 * column.worths[second]),
                    64 * cards // deck.cards,
                    int(16 * points) // deck.cards,
                    int(column.rolls),
                    int(16 * stakes.tastes[taker].roll) if column.rolls else 0,
                ]
                total += weighed(self._columns[place], values)
                total += self._sizes[6 * place + min(column.size, 5)]
        safe = deck.outside(everywhere)[0]
        busting = deck.cards - safe - int(drawn is not None and everywhere >> drawn & 1)
        cost = stop - stakes.bust(columns, clockwise) if busting else 0.0
        both = order[0].bars & order[min(1, len(order) - 1)].bars
        forced = rolls if but_mine >> self._roll & 1 and not order[0].rolls else 0
        risk = [
            int(16 * stop),
            128 * busting // left,
            int(32 * cost * busting) // left,
            64 * (safe - deck.outside(but_mine)[0]) // deck.cards,
            64 * (safe - deck.outside(but_second)[0]) // deck.cards,
            64 * (safe - deck.outside(both)[0]) // deck.cards,
            int(16 * stakes.tastes[stakes.seat].roll * forced) // left,
        ]
        return stop, total + weighed(self._risk, risk)

    def _setting(self, left: int, rolls: int, clockwise: bool) -> int:
        """All that does not depend on the columns."""
        key = (left * 128 + rolls) * 2 + clockwise
        if key not in self._settings:
            stakes = self._stakes
            assert stakes
            seat, second, *others = stakes.pickers(clockwise)
            own, rival = stakes.tastes[seat], stakes.tastes[second]
            odds, slope = stakes.line(left)
            ahead = [stakes.line(max(left - cards, 0)) for cards in (1, 2, 3, 5)]
            # Where the turn ends decides who has the last ones. This is that, in points.
            tempi = [max(-12.0, min(12.0, o / s - odds / slope)) for o, s in ahead]
            values = [
                int(16 * own.roll),
                int(16 * rival.roll),
                int(16 * sum(own.colours, 0.0)) // len(own.colours),
                int(16 * sum(rival.colours, 0.0)) // len(rival.colours),
                int(-16 * stakes.weights[second]),
                int(-16 * stakes.weights[others[0]]) if others else 0,
                int(16 * odds),
                64 * rolls // left,
                *[int(16 * tempo) for tempo in tempi],
                int(16 * max(-6.0, min(6.0, odds * (ahead[1][1] / slope - 1)))),
            ]
            rows = self._seats + self._ends[min(left, _LAST_CARDS)]
            self._settings[key] = rows + weighed(self._turn, values)
        return self._settings[key]
