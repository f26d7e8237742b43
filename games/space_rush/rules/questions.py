"""What anyone can read off a position: who is next, who is in, and how it would end."""

from typing import Final

from engine.core.rules import Seat, Terms
from games.space_rush.content import Deck
from games.space_rush.rules import actions as do
from games.space_rush.rules.cards import BLOB, Card, Cards, Slots
from games.space_rush.rules.state import Position

LAST_STANDING: Final = "last-standing"
FIRST_STRIKE: Final = "first-strike"
ROUND_LIMIT: Final = "round-limit"
ON_TOP: Final = "on-top"
ANY_CARD: Final = "any"
MAY_KEEP: Final = "keep"
USUAL_LIMIT: Final = 200
WARNING_ROUNDS: Final = 10


class Questions:
    def __init__(self, deck: Deck, terms: Terms) -> None:
        self.deck, self.terms = deck, terms
        self.cards = Cards(deck)
        self.first_strike_wins = terms.options.get("goal") == FIRST_STRIKE
        self.victim_on_top = terms.options.get("destroyed") == ON_TOP
        self.steals_any = terms.options.get("spy") == ANY_CARD
        self.may_keep = terms.options.get("fetch") == MAY_KEEP
        limit = terms.options.get("limit", str(USUAL_LIMIT))
        endless = None if self.cards.fragile(thieves_destroy=self.steals_any) else USUAL_LIMIT
        self.limit = endless if limit == "none" else int(limit)

    def living(self, at: Position) -> list[Seat]:
        return [seat for seat in range(self.terms.seats) if seat not in at.out]

    def after(self, at: Position, seat: Seat) -> Seat:
        """The next living seat."""
        seat = (seat + 1) % self.terms.seats
        return self.after(at, seat) if seat in at.out else seat

    def taker(self, at: Position, card: Card) -> Seat | None:
        """The next player, if they could pick this card up after it is discarded."""
        seat, bit = self.after(at, at.turn), self.cards.bit.get(card, 0)
        return seat if bit & self.cards.needs(at.teams[seat], at.blobs[seat]) else None

    def countdown(self, at: Position, seat: Seat) -> int:
        """How many turns, its own included, until a strike lands on a threatened seat."""
        turn, turns = at.turn, int(at.turn in at.threatened)
        while turn != seat:
            turn, turns = self.after(at, turn), turns + 1
        return turns

    def occupant(self, at: Position, seat: Seat, slot: Card) -> Card | None:
        bit = self.cards.bit[slot]
        return None if not at.teams[seat] & bit else BLOB if at.blobs[seat] & bit else slot

    def victim(self, at: Position, attack: do.Attack) -> Card:
        return self.occupant(at, attack.target, attack.slot) or attack.slot

    def loot(self, at: Position, thief: Seat, target: Seat) -> Slots:
        """The target's slots that hold a card for which the thief has a place."""
        needs = self.cards.needs(at.teams[thief], at.blobs[thief])
        return at.teams[target] & (needs | at.blobs[target]) if needs else 0

    def gains(self, at: Position, attack: do.Attack) -> bool:
        """Whether the card that is hit would join the attacker's team."""
        steals, bit = attack.card in self.cards.thieves, self.cards.bit[attack.slot]
        return steals and bool(bit & self.loot(at, at.turn, attack.target))

    def can_be_undone(self, at: Position, attack: do.Attack) -> bool:
        """Whether the owner of the card that it destroys would be next to pick that card up."""
        takeable = self.victim_on_top and self.victim(at, attack) != BLOB
        return takeable and self.after(at, at.turn) == attack.target

    def rounds_left(self, at: Position) -> int | None:
        """This round included, once the limit is near enough to warn of."""
        if self.limit is None or self.limit - at.round >= WARNING_ROUNDS:
            return None
        return self.limit - at.round + 1

    def ending(self, at: Position) -> tuple[str, tuple[Seat, ...]]:
        """How a finished game ended, and who won it."""
        living = self.living(at)
        if self.first_strike_wins and at.strikers:
            return FIRST_STRIKE, at.strikers
        if len(living) == 1:
            return LAST_STANDING, tuple(living)
        largest = max(team.bit_count() for team in at.teams)
        return ROUND_LIMIT, tuple(seat for seat in living if at.teams[seat].bit_count() == largest)
