"""Which card goes where: the questions that rules, opponents, words and table all ask."""

from collections.abc import Sequence

from engine.core.rules import Refusal, refuse
from games.space_dash.content import Deck
from games.space_dash.rules.actions import Card
from games.space_dash.rules.digging import GOAL, Way, shortest_ways
from games.space_dash.rules.state import EMPTY, Pile, PileShift, State, Tableau, View


class Legality:
    """Cards are numbered set by set, each from its 1 up. An opener is the highest of a set."""

    def __init__(self, deck: Deck, seats: int, any_higher: bool) -> None:
        self.suits = tuple(deck.sets.values())
        self.highest, self.any_higher = deck.highest, any_higher
        self.all = range(len(self.suits) * deck.highest)
        self.suit_of = [card // deck.highest for card in self.all]
        self.number_of = [card % deck.highest + 1 for card in self.all]
        self.labels = [f"{name}_{n + 1}" for name in deck.sets for n in range(deck.highest)]
        # What a pad must show to take each card.
        self.lands_on = [EMPTY if self.number_of[c] == deck.highest else c + 1 for c in self.all]
        self.all_openers = frozenset(card for card in self.all if self.lands_on[card] == EMPTY)
        self.stacking = tuple(map(self._rests_on, self.all))
        self._stacking_by_number = tuple(
            frozenset([EMPTY, *(under for under in range(card) if self._rises(card, under))])
            for card in range(deck.highest)
        )
        # One pad for every opener in the game. Each set keeps to its own stretch where it can.
        self.pads = seats * len(self.suits)
        self._nearest = [
            sorted(range(self.pads), key=lambda pad: abs(pad - (suit + 0.5) * seats + 0.5))
            for suit in range(len(self.suits))
        ]

    def facts(self, card: Card) -> dict[str, object]:
        """The blanks that name a card in a sentence."""
        return {"set": self.suits[self.suit_of[card]].name, "number": self.number_of[card]}

    def openers(self, tableau: Tableau) -> list[int]:
        """The piles whose top card must be played before anything else."""
        return [pile for pile, up in enumerate(tableau.up) if up and up[-1] in self.all_openers]

    def playable(self, tableau: Tableau, centre: Sequence[Card]) -> list[int]:
        """The piles whose top card may go to the centre now."""
        lands_on = self.lands_on
        return self.openers(tableau) or [
            pile for pile, up in enumerate(tableau.up) if up and lands_on[up[-1]] in centre
        ]

    def pads_for(self, centre: Sequence[Card], card: Card) -> list[int]:
        under = self.lands_on[card]
        return [pad for pad in self._nearest[self.suit_of[card]] if centre[pad] == under]

    def best_pad(self, table: State | View, card: Card) -> int | None:
        """A pad that takes the card: if there is a choice, one that no other hand is making for."""
        claimed = [hand.pad for hand in table.hands if hand]
        return min(self.pads_for(table.centre, card), key=claimed.count, default=None)

    def piles_for(self, tableau: Tableau, card: Card) -> list[int]:
        rests_on = self.stacking[card]
        return [pile for pile, up in enumerate(tableau.up) if (up[-1] if up else EMPTY) in rests_on]

    def misfit(self, centre: Sequence[Card], card: Card, pad: int) -> Refusal | None:
        """Why the pad does not take the card."""
        if not 0 <= pad < self.pads:
            return refuse("no_pile")
        if centre[pad] == self.lands_on[card]:
            return None
        if centre[pad] == EMPTY:
            return refuse("needs_opener", number=self.highest)
        return refuse("needs_card", **self.facts(centre[pad] - 1))

    def misbuild(self, tableau: Tableau, card: Card, pile: int) -> Refusal | None:
        """Why the player's own pile does not take the card."""
        if not 0 <= pile < len(tableau.up):
            return refuse("no_pile")
        if pile in self.piles_for(tableau, card):
            return None
        if card in self.all_openers:
            return refuse("opener_to_centre", number=self.highest)
        top = tableau.up[pile][-1]
        if top == card:
            return refuse("same_pile")
        if self._rises(card, top):
            return refuse("same_set", **self.facts(top))
        if self.number_of[top] + 1 >= self.highest:
            return refuse("nothing_builds", number=self.number_of[top])
        if self.any_higher:
            return refuse("needs_higher", number=self.number_of[top])
        return refuse("needs_next", number=self.number_of[top] + 1)

    def ways_on(
        self, tableau: Tableau, centre: Sequence[Card], shun: PileShift | None = None
    ) -> tuple[Way, ...]:
        """How a player who has nothing for the centre can dig soonest to something new."""
        piles = tuple([self._above_goal(tableau, pile, centre) for pile in range(len(tableau.up))])
        # With the sets ignored there are far fewer positions, and most dead ends still show.
        plain = tuple([tuple([c if c == GOAL else c % self.highest for c in p]) for p in piles])
        if not shortest_ways(plain, self._stacking_by_number):
            return ()
        return shortest_ways(piles, self.stacking, shun)

    def bared_by(self, way: Way, tableau: Tableau, centre: Sequence[Card]) -> Card | None:
        """The card that the way frees for the centre; none if it turns a card up instead."""
        buried = tableau.up[way.pile][-2::-1]
        return next((card for card in buried if self.lands_on[card] in centre), None)

    def can_go_on(
        self, tableau: Tableau, centre: Sequence[Card], shun: PileShift | None = None
    ) -> bool:
        return bool(self.playable(tableau, centre) or self.ways_on(tableau, centre, shun))

    def jammed(self, table: State | View) -> bool:
        centre, tableaus = table.centre, table.tableaus
        if any(self.playable(tableau, centre) for tableau in tableaus):
            return False
        return not any(self.ways_on(tableau, centre) for tableau in tableaus)

    def _above_goal(self, tableau: Tableau, pile: int, centre: Sequence[Card]) -> Pile:
        up = tableau.up[pile]
        for depth in range(len(up) - 2, -1, -1):
            if self.lands_on[up[depth]] in centre:
                return (GOAL, *up[depth + 1 :])
        return (GOAL, *up) if tableau.down[pile] else up

    def _rises(self, card: Card, under: Card) -> bool:
        rise = self.number_of[card] - self.number_of[under]
        return rise > 0 if self.any_higher else rise == 1

    def _rests_on(self, card: Card) -> frozenset[Card]:
        """What a pile of the player's own may show, to take the card."""
        if card in self.all_openers:
            return frozenset()
        others = [under for under in self.all if self.suit_of[under] != self.suit_of[card]]
        return frozenset([EMPTY, *(under for under in others if self._rises(card, under))])
