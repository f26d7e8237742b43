"""Which Stars a seat starts with."""

from collections.abc import Sequence
from itertools import permutations

from engine.core.rules import Steps
from games.strong_star.bots.prices import prices_of
from games.strong_star.content import SLOTS
from games.strong_star.rules.actions import READY, Field
from games.strong_star.rules.cards import Card, CardId
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import Band, Star


def opening(rules: StarRules, band: Band) -> tuple[CardId, ...]:
    """The deck's own advice, or else its best leader with the sturdiest Stars beside it."""
    deck, crowd = rules.decks[band.deck_id], rules.terms.seats > 2
    if advice := (deck.crowd_opening if crowd else deck.opening):
        return advice
    stars = [rules.cards[card] for card in deck.cards if rules.cards[card].kind == "star"]
    stars.sort(key=lambda card: -card.health)
    # In a crowd the deck that lasts longest tends to win, and each starting Star costs a turn.
    count = min(len(stars), 2 if crowd else SLOTS)
    line_ups = [[leader, *(s for s in stars if s is not leader)][:count] for leader in stars]

    def worth(line_up: list[Card]) -> float:
        field = Band(band.deck_id, (), stars=tuple(map(Star, line_up)))
        return 3 * prices_of(rules).per_turn(field) + sum(field.remaining()) + line_up[0].health / 4

    return tuple(card.id for card in max(line_ups, key=worth))


def opening_steps(band: Band, stars: Sequence[CardId]) -> Steps:
    """The steps that field those Stars, after any that the seat has chosen already."""
    wanted = [card for card in stars if band.find(card) is None]
    return (*map(Field, wanted[: max(len(stars) - len(band.stars), 0)]), READY)


def line_ups(rules: StarRules, band: Band) -> list[tuple[CardId, ...]]:
    """Every way to go on. The order behind the leader matters little, so each has just one."""
    chosen = [star.card.id for star in band.stars]
    cards = rules.decks[band.deck_id].cards
    spare = sorted(
        card for card in cards if rules.cards[card].kind == "star" and card not in chosen
    )
    return [
        (*chosen, *more)
        for count in range(not chosen, SLOTS - len(chosen) + 1)
        for more in permutations(spare, count)
        if list(more[1:]) == sorted(more[1:])
    ]
