"""What the contract suite needs to know about Space Dash."""

from collections import Counter
from itertools import chain, islice

from games.space_dash.rules.actions import CENTRE, PUT_BACK, Lift, Play, Shift


def census(rules, state):
    """Each seat's cards, and the played cards that are neither on a pad nor launched."""
    cards = Counter()
    for seat, score in enumerate(state.scores):
        held = chain(*state.tableaus[seat].up, *state.hidden[seat], score.played)
        cards.update((seat, card) for card in held)
    on_pads = sum(map(len, state.crews))
    launched = sum(score.launches for score in state.scores) * rules.deck.highest
    return cards, sum(len(score.played) for score in state.scores) - on_pads - launched


def candidates(rules, state, seat):
    piles = range(-1, len(rules.deck.piles) + 1)
    lifts = [Lift(pile, toward) for pile in piles for toward in (None, CENTRE, *piles)]
    return [PUT_BACK, *lifts, *map(Shift, piles), *map(Play, range(-1, len(state.centre) + 1))]


def scramble(rules, state, viewer, rng):
    for seat, piles in enumerate(state.hidden):
        cards = list(chain(*piles))
        rng.mix(cards)
        dealt = iter(cards)
        state.hidden[seat] = tuple(tuple(islice(dealt, len(pile))) for pile in piles)
