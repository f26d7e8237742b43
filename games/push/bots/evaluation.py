"""How a seat stands between two turns, as a network judges it."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from engine.ai.network import weighed
from engine.ai.weights import Networks
from engine.core.rules import Seat
from games.push.rules.actions import STAR
from games.push.rules.rules import PushRules
from games.push.rules.state import Pile, State, View

DUEL: Final = "duel"
CROWD: Final = "crowd"
USUAL_CARD: Final = 3.5  # points, in the printed deck; other decks are brought to this scale

_PILE: Final = {"cards": 60, "rolls": 80, "exposure": 32, "steepness": 32}
_BENCH: Final = {
    "bench": 160,
    "at_risk": 80,
    "first": 60,
    "second": 40,
    "third": 30,
    "first_at_risk": 40,
    "second_at_risk": 30,
    "steep_at_risk": 60,
}
_LEAD: Final = {"lead": 120, "steep_lead": 100}
_RIVALS_SEEN: Final = 3
_LAST_CARDS: Final = 20  # each of these counts has inputs of its own
_FARTHEST: Final = 250.0  # points of lead; no more can matter


class Holding(NamedTuple):
    bank: float
    bench: tuple[float, ...]  # points by colour

    def changed(self, colour: int, points: float) -> "Holding":
        bench = self.bench
        return Holding(self.bank, (*bench[:colour], bench[colour] + points, *bench[colour + 1 :]))

    def banked(self, colour: int) -> "Holding":
        points = self.bench[colour]
        return Holding(self.bank + points, self.changed(colour, -points).bench)


class Stock(NamedTuple):
    """What is left to draw. Switches are not counted, since they change no score."""

    cards: int
    rolls: float

    def less(self, cards: int) -> "Stock":
        """After so many more are drawn, with their share of the Rolls."""
        left = max(self.cards - cards, 0)
        return Stock(left, self.rolls * left / max(self.cards, 1))


def network_name(seats: int) -> str:
    return DUEL if seats == 2 else CROWD


class Judge:
    def __init__(self, rules: PushRules, networks: Networks) -> None:
        self.rules, self.seats = rules, rules.terms.seats
        numbers = rules.deck.numbers
        usual = sum([n * copies for n, copies in numbers.items()]) / sum(numbers.values())
        self.points = [value * USUAL_CARD / usual for value in rules.value_of]
        self.risk = (1 + rules.deck.stars * rules.star_busts) / len(rules.die)  # to any one card

        network = self.network = networks.network(network_name(self.seats))
        ranks = range(1 if self.seats == 2 else _RIVALS_SEEN)
        reach = 2 if self.seats == 2 else 6
        self._pile, self._own = network.rows("pile", _PILE), network.rows("own", _BENCH)
        self._rivals = [network.rows(f"rival {rank}", _LEAD | _BENCH) for rank in ranks]
        self._waits = network.table("seats, wait", reach - 1, reach)
        self._rival_waits = network.table("rival's wait", reach)
        self._ends = network.table("cards, wait", _LAST_CARDS, reach)
        self._reach = reach

    def holding(self, bench: Pile, bank: Pile = ()) -> Holding:
        colours, colour_of = [0.0] * len(self.rules.suits), self.rules.colour_of
        for card in bench:
            if card != self.rules.roll:
                colours[colour_of[card]] += self.points[card]
        return Holding(sum([self.points[card] for card in bank], 0.0), tuple(colours))

    def holdings(self, table: State | View) -> list[Holding]:
        return [self.holding(table.benches[seat], table.banks[seat]) for seat in range(self.seats)]

    def after_roll(self, holding: Holding) -> list[Holding]:
        """For each face of the die."""
        bare = Holding(holding.bank, (0.0,) * len(holding.bench))
        starred = bare if self.rules.star_busts else holding
        return [
            starred if face == STAR else holding.changed(face, -holding.bench[face])
            for face in self.rules.die
        ]

    def odds(self, holdings: Sequence[Holding], seat: Seat, turn: Seat, stock: Stock) -> float:
        """The log odds that the seat wins, as `turn` is about to push or bank."""
        return self.network.output(self.inputs(holdings, seat, turn, stock))

    def inputs(self, holdings: Sequence[Holding], seat: Seat, turn: Seat, stock: Stock) -> int:
        seats, cards = self.seats, stock.cards
        # A rough share of a bench that the Rolls to come will take, and how much a lead now counts.
        exposure = 1 - math.pow(1 - self.risk, stock.rolls / (1 + seats))
        steepness = 4 / math.sqrt(cards + 9.0)
        held = [each.bank + sum(each.bench, 0.0) * (1 - exposure) for each in holdings]
        rivals = sorted([(-held[other], other) for other in range(seats) if other != seat])
        wait = (seat - turn) % seats
        total = self._waits[(seats - 2) * self._reach + wait]
        total += self._rival_waits[(rivals[0][1] - turn) % seats]
        if cards < _LAST_CARDS:
            total += self._ends[cards * self._reach + wait]
        pile = [min(cards, 200), int(8 * stock.rolls), int(64 * exposure), int(64 * steepness)]
        total += weighed(self._pile, pile)
        total += weighed(self._own, _bench(holdings[seat], exposure, steepness))
        for rank, (_, rival) in enumerate(rivals[:_RIVALS_SEEN]):
            lead = 8 * max(-_FARTHEST, min(_FARTHEST, held[seat] - held[rival]))
            bench = _bench(holdings[rival], exposure, steepness)
            total += weighed(self._rivals[rank], [round(lead), round(lead * steepness), *bench])
        return total


def _bench(holding: Holding, exposure: float, steepness: float) -> list[int]:
    colours = sorted([*holding.bench, 0.0])
    whole, first, second, third = sum(colours, 0.0), colours[-1], colours[-2], colours[-3]
    return [
        int(4 * whole),
        int(8 * whole * exposure),
        int(4 * first),
        int(4 * second),
        int(4 * third),
        int(8 * first * exposure),
        int(8 * second * exposure),
        int(8 * whole * exposure * steepness),
    ]


def final_shares(holdings: Sequence[Holding]) -> list[float]:
    """Of the win, once the last card has been collected."""
    scores = [each.bank + sum(each.bench, 0.0) for each in holdings]
    winners = [score > max(scores) - 1e-6 for score in scores]
    return [won / sum(winners) for won in winners]
