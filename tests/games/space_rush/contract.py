"""What the contract suite needs to know about Space Rush."""

from collections import Counter
from itertools import chain

from games.space_rush.rules.actions import (
    DRAW,
    PASS,
    TAKE,
    Attack,
    Discard,
    Fetch,
    Imitate,
    Keep,
    Play,
)
from games.space_rush.rules.state import SHIFTING


def census(rules, state):
    cards = Counter(chain(state.deck, state.discard, *state.hands))
    for seat in range(rules.terms.seats):
        cards.update(rules.occupant(state, seat, slot) for slot in rules.cards.slots)
    cards.update([state.fetched, state.attack and state.attack.card])
    cards.update(["blob"] * (state.phase == SHIFTING))
    del cards[None]
    return cards


def candidates(rules, state, seat):
    names = [*rules.cards.kinds, "", "no_such_card"]
    simple = [kind(name) for kind in (Play, Imitate, Fetch, Keep, Discard) for name in names]
    if seat not in rules.to_act(state):
        return [DRAW, TAKE, PASS, *simple[::9]]
    attacks = [
        Attack(card, target, slot)
        for card in (*rules.cards.reach, "pilot")
        for target in range(-1, rules.terms.seats + 1)
        for slot in (*rules.cards.slots, "spy")
    ]
    return [DRAW, TAKE, PASS, *simple, *attacks]


def scramble(rules, state, viewer, rng):
    others = [seat for seat in range(rules.terms.seats) if seat != viewer]
    for seat in others:
        state.deck += state.hands[seat]
    rng.mix(state.deck)
    for seat in others:
        state.hands[seat] = tuple(state.deck.pop() for _ in state.hands[seat])
        state.drawn[seat] = state.hands[seat][:1]
