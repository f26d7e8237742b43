"""What the contract suite needs to know about High Card."""

from itertools import chain

from tests.sixth_game.rules import Play


def census(rules, state):
    cards = sorted(chain(state.aside, state.trick, state.spent, *state.hands))
    return cards, sum(state.prizes) + sum(state.scores)


def candidates(rules, state, seat):
    return [Play(card) for card in range(-1, rules.deck.highest + 2)]


def scramble(rules, state, viewer, rng):
    rivals = [seat for seat in range(rules.terms.seats) if seat != viewer]
    hidden = [*state.aside, *(card for seat in rivals for card in state.hands[seat])]
    face_down = list(state.prizes[:-1])
    rng.mix(hidden)
    rng.mix(face_down)
    for seat in rivals:
        state.hands[seat] = tuple(sorted(hidden.pop() for _ in state.hands[seat]))
    state.aside, state.prizes = tuple(hidden), (*face_down, *state.prizes[-1:])
