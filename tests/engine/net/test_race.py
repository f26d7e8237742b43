"""In a race, distance gives nobody an edge. `fairness.py` measures whole races."""

import pytest

from engine.net.handicap import LONGEST_HOLD_MS, Handicap
from games.space_dash.rules.actions import PUT_BACK, Lift
from games.space_dash.rules.events import Lifted
from tests.engine.net.party import table_of


def racing(folder, round_trips):
    party = table_of(folder, "space-dash", round_trips=round_trips)
    party.wait(3200, 10)
    return party


def a_lift(guest):
    return next(step for step in guest.client.status.legal if isinstance(step, Lift))


@pytest.mark.parametrize("quicker", [0, 1])
def test_whoever_reacts_sooner_to_the_same_sight_moves_first(tmp_path, quicker):
    party = racing(tmp_path, (0, 200, 0))
    *racers, starter = party.guests
    starter.client.submit((a_lift(starter),))
    reacting = {racers[quicker]: 300, racers[1 - quicker]: 340}
    while reacting:
        party.step(10)
        for racer in [racer for racer in reacting if racer.client.view.hands[2]]:
            reacting[racer] -= 10
            if not reacting[racer]:
                racer.client.submit((a_lift(racer),))
                del reacting[racer]
    party.wait(400, 10)
    _, first, second = party.match.log
    assert (first.seat, second.time - first.time) == (quicker, pytest.approx(40, abs=10))


def test_a_racers_own_move_is_shown_at_once_and_only_once(tmp_path):
    party = racing(tmp_path, (200, 0, 0))
    client = party.guests[0].client
    client.submit((a_lift(party.guests[0]),))
    assert [type(frame.event) for frame in client.frames] == [Lifted] and not party.match.log
    assert PUT_BACK in client.status.legal
    client.catch_up()
    party.guests[0].advance(0)
    for _ in range(40):
        party.ether.advance(10)
        party.room.advance(10)
        party.guests[0].advance(10)
    assert party.match.log and not client.frames and client.status.view == party.match.view(0)


def test_rivals_are_held_too(tmp_path):
    def first_move(round_trip):
        party = table_of(tmp_path, "space-dash", round_trips=(round_trip,))
        party.until(lambda: len(party.match.log) > 6, 20)
        return party.host.opponents.driver.hold_ms

    assert first_move(200) - first_move(0) == pytest.approx(200, abs=20)


def test_one_bad_line_cannot_spoil_the_race():
    handicap = Handicap()
    handicap.round_trips = {0: 0, 1: 5000}
    handicap.hold(0, 1000, print)
    assert list(handicap.release(9999)) == [(1000 + LONGEST_HOLD_MS, print)]
