"""What a seat can work out about the cards that it cannot see."""

from engine.core.chance import Rng
from engine.core.rules import Seat
from games.space_rush.rules.cards import BLOB, Card, Cards, Counts
from games.space_rush.rules.state import SHIFTING, Position


class Unseen:
    """The cards that are `left` in the draw pile or in other hands, by counting all the rest.

    After a reshuffle only cards that went into the pile are `drawable`; any others are in hands.
    """

    def __init__(self, cards: Cards, at: Position, seat: Seat) -> None:
        left, drawable = count_unseen(cards, at, seat)
        self.left = dict(zip(cards.kinds, left, strict=True))
        self.drawable = dict(zip(cards.kinds, drawable, strict=True))
        self._deck_size = at.deck_size

    def deal(self, rng: Rng) -> tuple[list[Card], list[Card]]:
        """One way that they could lie: the draw pile, and the cards for the other hands."""
        pile, size = spread(self.drawable), self._deck_size
        rng.mix(pile)
        hands = pile[size:] + spread({c: n - self.drawable[c] for c, n in self.left.items()})
        rng.mix(hands)
        return pile[:size], hands


def count_unseen(cards: Cards, at: Position, seat: Seat) -> tuple[bytes, bytes]:
    """`left` and `drawable`, for each kind in the deck file's order."""
    left = cards.counts(_face_down(cards, at) - cards.tally(at.hands[seat]))
    if not at.reshuffled:
        return left, left
    remade = cards.counts(cards.tally(at.reshuffled) - cards.tally(at.drawn[seat]))
    return left, bytes([min(count, remade[kind]) for kind, count in enumerate(left)])


def _face_down(cards: Cards, at: Position) -> Counts:
    """The draw pile and every hand together, by counting the open cards."""
    seen, blobs = cards.tally(at.discard), int(at.phase == SHIFTING)
    for team, imitated in zip(at.teams, at.blobs, strict=True):
        seen += cards.team_tally(team ^ imitated)
        blobs += imitated.bit_count()
    if at.fetched:
        seen += cards.one[at.fetched]
    if at.attack:
        seen += cards.one[at.attack.card]
    return cards.everything - seen - blobs * cards.one[BLOB]


def spread(copies: dict[Card, int]) -> list[Card]:
    cards: list[Card] = []
    for card, count in copies.items():
        cards += [card] * count
    return cards
