"""What the contract suite needs to know about Push."""

from collections import Counter
from itertools import chain

from games.push.rules.actions import DRAW, STOP, Bank, Place, Take


def census(rules, state):
    """Everything that must be neither made nor lost."""
    cards = Counter(chain(state.deck, state.discard, *state.benches, *state.banks, *state.columns))
    cards.update([rules.switch] * state.switches + [state.drawn] * (state.drawn is not None))
    return cards


def candidates(rules, state, seat):
    """Actions to try, legal or not: all that `refusal` accepts must be in `legal`."""
    return [DRAW, STOP, *(kind(n) for kind in (Place, Take, Bank) for n in range(-2, 7))]


def scramble(rules, state, viewer, rng):
    """Change, in place, all that the viewer cannot see. It must not lean on `imagine`."""
    rng.mix(state.deck)
