"""A dropped connection loses nothing, and nor does a program that is killed."""

import shutil

import pytest

from engine.core.chance import Rng
from engine.host import messages as m
from engine.net import packets as p
from engine.net.guest import Guest
from engine.net.member import LOST_MS, QUIET_MS
from engine.net.opening import reopen_room
from engine.net.visitor import Visitor
from engine.storage.friends import Friends
from tests.engine.net.party import FakeTransport, Party, every_game, premises_in, table_of


def visit(party, home, invitation=None):
    premises = premises_in(home, FakeTransport(party.ether), party.library)
    return party.add(Visitor(premises, party.library, invitation or party.invitation, home.name))


def disk_left_by(premises, copy):
    """As a kill would leave it, with no lock held."""
    premises.store.writer.flush()
    return shutil.copytree(premises.store.home, copy)


def kill_the_host(party, copy):
    home, party.room = disk_left_by(party.premises, copy), None
    party.ether.listeners.clear()
    for pipe in party.ether.pipes:
        pipe.cut()
    party.wait(20_000, 250)
    party.premises = premises_in(home, FakeTransport(party.ether), party.library)
    games = party.premises.saved_games
    ((path, _),) = games.in_progress()
    file = games.claim(path)
    party.room = reopen_room(party.premises, games.open(path), file, path.name)


@every_game
def test_a_game_whose_links_keep_breaking_ends_alike_for_all(tmp_path, game):
    party, rng = table_of(tmp_path, game, round_trips=(0, 200), seed=4), Rng("cuts")
    party.fly()
    for _ in range(6):
        logged = len(party.match.log) + rng.choice(range(1, 4))
        party.until(lambda logged=logged: len(party.match.log) >= logged)
        rng.choice(party.guests).line.pipe.cut()
    party.pilots.clear()
    party.wait(3000, 250)
    for seat, guest in enumerate(party.guests):
        assert guest.client.view == party.match.view(seat)
        guest.client.send(m.Resign(seat))
    party.play_to_the_end()
    assert all(guest.client.record.log == tuple(party.match.log) for guest in party.guests)


@pytest.mark.parametrize("lost", ["the move", "the answer"])
def test_a_move_that_was_in_the_air_is_never_applied_twice(tmp_path, lost):
    party = table_of(tmp_path, "push", round_trips=(200, 0))
    guest = party.guests[0]
    guest.client.submit(guest.client.status.legal[:1])
    party.wait(50 if lost == "the move" else 150)
    guest.line.pipe.cut()
    party.wait(2000)
    assert len(party.match.log) == (lost == "the answer")
    assert guest.client.to_move and guest.client.view == party.match.view(0)


def test_a_guest_who_sleeps_is_waited_for_and_comes_back_to_the_same_draft(tmp_path):
    party = table_of(tmp_path, "astral-war")
    sleeper, other = party.guests
    sleeper.client.submit((next(filter(party.match.rules.partial, sleeper.client.status.legal)),))
    party.wait(100)
    draft = party.match.drafts[0]
    sleeper.line.pipe.stall()
    party.wait(QUIET_MS + 500)
    assert other.company.sitters[0].presence == "away" and not sleeper.connected
    assert party.join().trouble == "table_full"
    party.wait(LOST_MS, 250)
    assert other.company.sitters[0].presence == "here" and sleeper.client.status.draft == draft


def test_a_rival_fills_in_only_when_asked_and_only_until_the_guest_is_back(tmp_path):
    party = table_of(tmp_path, "push")
    gone, other = party.guests
    gone.line.unplug()
    party.wait(30_000, 250)
    assert not party.match.log
    other.say(p.FillIn(0))
    party.until(lambda: other.client.to_move)
    assert other.company.sitters[0].presence == "covered"
    gone.line.unplugged = False
    party.until(lambda: gone.connected)
    party.fly(other)
    party.until(lambda: gone.client.to_move)
    logged = len(party.match.log)
    party.wait(10_000, 250)
    assert len(party.match.log) == logged and gone.client.to_move


def test_a_race_halts_for_a_missing_racer_and_is_counted_in_again(tmp_path):
    party = table_of(tmp_path, "space-dash")
    gone, other = party.guests
    party.wait(4000)
    gone.line.unplug()
    party.wait(100)
    clock, logged = party.match.clock, len(party.match.log)
    other.client.send(m.Submit(party.match.legal(1)[:1], None))
    party.wait(5000, 250)
    assert (party.match.clock, len(party.match.log)) == (clock, logged) and other.company.halted
    gone.line.unplugged = False
    party.until(lambda: other.company.count == 3, 50)
    party.until(lambda: not other.company.halted, 50, most_ms=1600)
    party.wait(200)
    assert party.match.clock > clock and len(party.match.log) > logged


def test_killed_programs_find_their_table_again_and_everybody_gets_the_replay(tmp_path):
    party = Party(tmp_path).open("strong-star", "friend,friend")
    invitation = party.invitation
    first, second = (visit(party, tmp_path / name) for name in ("Ann", "Bo"))
    party.start(saved=True)
    party.fly()
    party.until(lambda: len(party.match.log) > 6)
    party.pilots.clear()
    party.wait(1000)
    log, view = party.match.log[:], second.client.view

    party.guests.remove(second)
    home = disk_left_by(second.premises, tmp_path / "Bo again")
    kill_the_host(party, tmp_path / "host again")
    assert party.invitation == invitation and not first.has_left
    assert visit(party, tmp_path / "stranger").trouble == "table_full"
    party.guests.pop()
    second = visit(party, home)
    party.until(lambda: first.connected and second.client)
    assert (second.company.seat, second.client.view, party.match.log) == (1, view, log)

    first.client.send(m.Resign(0))
    second.client.send(m.Resign(1))
    party.play_to_the_end()
    for premises in (party.premises, first.premises, second.premises):
        (replay,) = premises.saved_games.replays()
        assert premises.saved_games.open(replay).log == tuple(party.match.log)
        assert not premises.saved_games.in_progress()
    second.leave()
    assert not second.premises.store.record(Friends).value.visits


def test_nobody_is_told_a_move_before_it_is_on_the_disk(tmp_path, monkeypatch):
    party = table_of(tmp_path, "push", saved=True)
    client, writer = party.guests[0].client, party.premises.store.writer
    writer.flush()
    party.wait(100)
    monkeypatch.setattr(writer, "owes", lambda path: bool(party.match.log))
    client.submit(client.status.legal[:1])
    party.wait(200)
    assert party.match.log and not client.log
    party.wait(200)  # but a disk that has failed does not stop the game
    assert client.log


def test_a_guest_who_was_away_at_the_end_still_gets_the_result(tmp_path):
    party = table_of(tmp_path, "push")
    gone, other = party.guests
    gone.client.send(m.Resign(0))
    party.wait(100)
    gone.line.unplug()
    other.client.send(m.Resign(1))
    party.until(lambda: other.client.record)
    gone.line.unplugged = False
    party.play_to_the_end()


def test_a_first_call_that_is_seated_but_never_hears_so_calls_again(tmp_path):
    party = Party(tmp_path).open("push", "friend,easy")
    line, invitation = FakeTransport(party.ether, 200), party.invitation
    guest = Guest(party.library, p.Hello("0" * 32, "Bo"), lambda: line.dial(invitation, None))
    party.guests.append(guest)
    party.until(lambda: party.room.is_full, 10)
    line.pipe.stall()
    party.until(lambda: guest.company or guest.has_left)
    assert guest.connected and guest.company.seat == 0
