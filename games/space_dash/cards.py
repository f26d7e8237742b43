"""Which card goes where: the questions that rules, opponents, words and table all ask."""

from collections.abc import Sequence

from engine.core.rules import Refusal, refuse
from games.space_dash.actions import Card
from games.space_dash.content import Deck
from games.space_dash.digging import Way, shortest_ways
from games.space_dash.state import EMPTY, Move, State, Tableau, View


class Cards:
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
        self.stacking = tuple(
            frozenset(under for under in self.all if self._builds(card, under)) for card in self.all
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
        lands_on = self.lands_on
        return [pile for pile, up in enumerate(tableau.up) if up and lands_on[up[-1]] == EMPTY]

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
        if self.lands_on[card] == EMPTY:
            return []
        rests_on = self.stacking[card]
        return [pile for pile, up in enumerate(tableau.up) if not up or up[-1] in rests_on]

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
        if self.lands_on[card] == EMPTY:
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
        self, tableau: Tableau, centre: Sequence[Card], shun: Move | None = None
    ) -> tuple[Way, ...]:
        """How a player who has nothing for the centre can dig soonest to something new."""
        buried = [card for up in tableau.up for card in up[:-1]]
        wanted = frozenset([card for card in buried if self.lands_on[card] in centre])
        return shortest_ways(tableau, self.stacking, wanted, shun)

    def can_go_on(self, tableau: Tableau, centre: Sequence[Card]) -> bool:
        return bool(self.playable(tableau, centre) or self.ways_on(tableau, centre))

    def jammed(self, table: State | View) -> bool:
        return not any(self.can_go_on(tableau, table.centre) for tableau in table.tableaus)

    def _rises(self, card: Card, under: Card) -> bool:
        rise = self.number_of[card] - self.number_of[under]
        return rise > 0 if self.any_higher else rise == 1

    def _builds(self, card: Card, under: Card) -> bool:
        return self._rises(card, under) and self.suit_of[card] != self.suit_of[under]
