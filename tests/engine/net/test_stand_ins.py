"""A move that a rival made for a person is not theirs in the review."""

from pathlib import Path

import pytest

from engine.ai.worker import Thinker
from engine.host import local
from engine.host import messages as m
from engine.host.history import History
from engine.net import packets as p
from engine.storage.save import parse_save
from tests.engine.net.party import QUICK, table_of


def reviewed(party, guest, seat):
    """From the file that the guest would keep."""
    save, _ = parse_save(local.save_of(guest.client).encode(), Path("replay.json"), party.library)
    history = History(save, Thinker(QUICK))
    while history.progress(seat) < 1:
        history.advance(seat)
    return history.appraisal(seat)


def test_the_review_judges_nothing_after_a_resignation(tmp_path):
    party = table_of(tmp_path, "strong-star")
    party.fly()
    party.until(lambda: len(party.match.log) > 12)
    leaver, resigned_at = party.guests[0], len(party.match.log)
    del party.pilots[leaver]
    leaver.client.send(m.Resign(0))
    party.play_to_the_end()
    appraisal = reviewed(party, leaver, 0)
    assert appraisal.judged and appraisal.stood_in and not appraisal.unjudged
    positions = [at for at, _ in appraisal.chances]
    positions += [finding.verdict.decision.position for finding in appraisal.findings]
    assert max(positions) <= resigned_at
    assert {party.match.log[at].seat for at in party.match.stood_in} == {0}


@pytest.mark.parametrize("absent", [0, 1])
def test_secret_orders_belong_to_whoever_gave_them(tmp_path, absent):
    party = table_of(tmp_path, "astral-war", limit="2")
    away, other = party.guests[absent], party.guests[1 - absent]
    away.line.unplug()
    party.wait(100)
    other.say(p.FillIn(absent))
    party.until(lambda: absent not in party.match.waiting())
    away.line.unplugged = False
    party.until(lambda: not party.match.covered)
    party.fly(other)
    party.until(lambda: party.match.log)
    filled_in = {at for at, entry in enumerate(party.match.log) if entry.seat == absent}
    party.fly(away)
    party.play_to_the_end()
    assert set(away.client.record.stood_in) == filled_in
    assert any(entry.seat == absent for entry in party.match.log[max(filled_in) + 1 :])


def test_a_race_is_reviewed_only_for_as_long_as_the_player_ran_it(tmp_path):
    party = table_of(tmp_path, "space-dash")
    party.fly()
    party.until(lambda: party.match.clock > 8000)
    del party.pilots[leaver := party.guests[0]]
    leaver.client.send(m.Resign(0))
    party.play_to_the_end()
    assert 0 < sum(reviewed(party, leaver, 0).spent_ms.values()) < 8500 < party.match.clock
