"""The deck file as look-up tables. A set of slots is a number with one bit for each."""

from collections.abc import Iterable
from typing import Final

from games.space_rush.content import Deck

Card = str  # its id in the deck file. A slot goes by the id of the card that belongs in it.
Slots = int
Counts = int  # a byte for each kind of card, so that whole piles add and subtract at once

HIDDEN: Final = ""
BLOB: Final = "blob"
TARGETING: Final = "targeting_system"
FORCE_FIELD: Final = "force_field"
STRIKE: Final = "nuclear_strike"


class Cards:
    def __init__(self, deck: Deck) -> None:
        self.kinds = {path[-1]: kind for path, kind in deck.kinds()}
        self.copies = {card: kind.copies for card, kind in self.kinds.items()}
        self.rank = {card: place for place, card in enumerate(self.kinds)}
        self.branch = {card: branch for branch in deck.team.values() for card in branch.cards}
        self.slots = tuple(self.branch)
        self.bit = {slot: 1 << place for place, slot in enumerate(self.slots)}
        self.full: Slots = (1 << len(self.slots)) - 1
        self._listed: dict[Slots, tuple[Card, ...]] = {}
        self._tallied: dict[Slots, Counts] = {}
        self.one = {card: 1 << 8 * place for card, place in self.rank.items()}
        self.everything = sum(self.one[card] * copies for card, copies in self.copies.items())

        attacks = deck.attacks.items()
        self.reach: dict[Card, Slots] = {
            card: sum({self.bit[slot] for row in attack.hits for slot in deck.team[row].cards})
            for card, attack in attacks
        }
        self.defence = {card: attack.stopped_by for card, attack in attacks}
        self.thieves = frozenset(card for card, attack in attacks if attack.effect == "steal")
        self.stops = {
            defence: tuple(card for card, attack in attacks if attack.stopped_by == defence)
            for defence in deck.defences
        }

    def among(self, slots: Slots) -> tuple[Card, ...]:
        if slots not in self._listed:
            self._listed[slots] = tuple([slot for slot, bit in self.bit.items() if slots & bit])
        return self._listed[slots]

    def tally(self, cards: Iterable[Card]) -> Counts:
        return sum(map(self.one.__getitem__, cards))

    def team_tally(self, slots: Slots) -> Counts:
        if slots not in self._tallied:
            self._tallied[slots] = self.tally(self.among(slots))
        return self._tallied[slots]

    def counts(self, tally: Counts) -> bytes:
        """How many there are of each kind, in the deck file's order."""
        return tally.to_bytes(len(self.kinds), "little")

    def needs(self, team: Slots, blobs: Slots) -> Slots:
        """Empty slots, and while there are any, those where a Blob stands in."""
        return 0 if team == self.full else self.full ^ team | blobs

    def fragile(self, *, thieves_destroy: bool) -> bool:
        """Whether every slot can be emptied. If not, full teams might face each other for ever."""
        harmless = () if thieves_destroy else self.thieves
        destroyers = [card for card in self.reach if card not in harmless and self.copies[card]]
        return all(any(self.reach[card] & bit for card in destroyers) for bit in self.bit.values())
