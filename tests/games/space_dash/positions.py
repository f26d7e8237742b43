"""Positions written out in short: `c4` is the circle 4, and `/` ends a pile's face-down cards."""

from games.space_dash.rules.actions import Lift, Play, Shift
from games.space_dash.rules.state import EMPTY, Tableau
from tests.support import match_of

SETS = "cqst"  # circle, square, star, triangle
BUSY = ["c2 / t1", "q2 / t2", "", "", ""]  # can always dig, so that no jam disturbs a test
STUCK = ["c2 / c1", "q2 / q1", "s2 / s1", "t2 / t1", "c5 / c4"]


def card(name):
    return SETS.index(name[0]) * 5 + int(name[1]) - 1


def cards(names):
    return tuple(map(card, names.split()))


def race(*seats, centre="", **options):
    """A match under way. The centre's cards lie on pads 0, 1, 2…"""
    seats = [*seats, *[BUSY] * (3 - len(seats))]
    match = match_of("space-dash", len(seats), **options)
    match.clock, state = 0, match.state
    for seat, piles in enumerate(seats):
        parts = [pile.rpartition("/") for pile in [*piles, *[""] * (5 - len(piles))]]
        state.hidden[seat] = tuple(cards(down) for down, _, _ in parts)
        down = tuple(map(len, state.hidden[seat]))
        state.tableaus[seat] = Tableau(tuple(cards(up) for _, _, up in parts), down)
    state.centre = [*cards(centre), *[EMPTY] * len(state.centre)][: len(state.centre)]
    state.crews = [() if top == EMPTY else (2,) * (5 - top % 5) for top in state.centre]
    return match


def reason(refusal):
    return refusal and refusal.reason


def play(match, seat, pile, pad):
    return reason(match.submit(seat, (Lift(pile), Play(pad))))


def shift(match, seat, pile, onto):
    return reason(match.submit(seat, (Lift(pile), Shift(onto))))


def listen(match):
    events = []
    match.listeners.append(events.append)
    return events
