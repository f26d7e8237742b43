"""Change everything that a guest's seat cannot know, and the guest is sent the very same bytes."""

from contextlib import suppress
from dataclasses import replace

import pytest

from engine.ai.play_out import play_out
from engine.catalogue.setup import FRIEND, Player
from engine.content.codec import CodecError
from engine.core.chance import Rng
from engine.core.match import Match
from engine.core.rules import ONLOOKER
from engine.host import messages as m
from engine.host.host import Host
from engine.net import packets as p
from engine.storage.save import Save
from tests.engine.net.party import QUICK, Party, every_game, table_of
from tests.games.test_contract import kit_of
from tests.support import edition_of, setup_of

SEED = 2**63 + 54321
TOKENS = ("a" * 32, "b" * 32, "c" * 32)


def played(game):
    """The first part of a game, as if friends had played it."""
    edition, seats = edition_of(game), 3 if 3 in edition_of(game).game.seats else 2
    setup = setup_of(game, ",".join(["easy"] * seats), SEED)
    match = Match(edition.rules(setup), SEED)
    play_out(match, edition.bots(match.rules, setup), QUICK, limit=60)
    friends = tuple(Player(player.name, FRIEND) for player in setup.players)
    return Save.of(edition, replace(setup, players=friends), match), match


def change_the_hidden(host, viewer):
    """The cards, the seed, and what past events told only to others."""
    match, rng = host.match, Rng("other cards")
    kit_of(host.edition.game.id).scramble(match.rules, match.state, viewer, rng)
    match.seed += 1
    host.setup = replace(host.setup, seed=match.seed)
    alike = {}
    for event in host._events:
        alike.setdefault(repr(match.rules.redact(event, viewer)), []).append(event)
    host._events = [rng.choice(alike[repr(match.rules.redact(e, viewer))]) for e in host._events]


def overheard(folder, save, at, viewer, *, changed):
    """What the viewer is sent on joining and on trying moves, and then of the next move."""
    game, (_, mover, move) = save.heading.game, save.log[at]
    party = Party(folder).open(game, ",".join(player.kind for player in save.setup.players))
    for berth, token in zip(party.room.lineup.berths, TOKENS, strict=False):
        berth.token = token
    party.room.sit_down(save.up_to(at, save.setup), None, "the same name")
    host, match = party.host, party.match
    match.clock = max(match.clock, 0)
    match.always_asked = frozenset(range(3))  # so that the same seat is to move in both
    host.always_asked = lambda: match.always_asked
    if changed:
        change_the_hidden(host, viewer)
    guest = party.join(token="f" * 32 if viewer < 0 else TOKENS[viewer], watches=viewer < 0)
    party.until(lambda: guest.client, 10)
    for action in kit_of(game).candidates(match.rules, match.state, max(viewer, 0))[::9][:20]:
        if guest.client.rules_refusal((action,)):
            with suppress(CodecError):  # some candidates have fields of the wrong type
                guest.client.submit((action,))
    party.wait(100)
    delivered = guest.line.pipe.delivered
    resting = [(now, n) for now, packet in delivered for n in p.NEWS.unpack(packet)][1:]
    told = len(delivered)
    host.always_asked = frozenset
    match.always_asked = frozenset()
    if match.submit(mover, (move,)) or match.secret:
        return resting, None, None
    party.wait(300 if match.rules.race else host.beat_ms - 50)
    return resting, guest.client.view, delivered[told:]


def differences(folder, game):
    """Gives where the two hearings differ, and how many moves were heard in both."""
    (save, match), found, moves = played(game), [], 0
    starts = [at for at in range(1, len(save.log)) if not match.marks[at - 1].held]
    private = [at for at in starts if match.marks[at].reveals and save.log[at].seat == 1]
    for at, viewer in zip((*private[-2:], *starts[-3::2]), (0, ONLOOKER, 0, 0), strict=False):
        one, other = (overheard(folder, save, at, viewer, changed=c) for c in (False, True))
        found += [("at rest", at)] * (one[0] != other[0])
        if one[1] is not None and one[1] == other[1]:  # the move turned up nothing that differs
            moves += 1
            found += [("moving", at)] * (one[2] != other[2])
    return found, moves


@every_game
def test_a_guests_messages_do_not_change_with_what_is_hidden(tmp_path, game):
    found, moves = differences(tmp_path, game)
    assert found == []
    assert moves or game in ("astral-war", "push", "space-dash")  # whose moves show all or nothing


def test_this_would_catch_a_host_that_told_too_much(tmp_path, monkeypatch):
    monkeypatch.setattr(Host, "_redacted", lambda self, event, viewer: event)
    assert {when for when, _ in differences(tmp_path, "space-rush")[0]} == {"at rest", "moving"}


def test_another_players_secret_orders_send_nothing_until_they_are_ready(tmp_path):
    party = table_of(tmp_path, "astral-war")
    drafter, other = party.guests
    told = len(other.line.pipe.delivered)
    for _ in range(3):
        status = drafter.client.status
        drafter.client.revise((next(filter(drafter.client.rules.partial, status.legal)),))
        party.wait(100)
        assert party.match.drafts[0]
        drafter.client.undo()
        party.wait(100)
    since = [n for _, packet in other.line.pipe.delivered[told:] for n in p.NEWS.unpack(packet)]
    assert since and not any(isinstance(news, p.Told) for news in since)


@pytest.mark.parametrize(("game", "options"), [("push", {}), ("astral-war", {"map": "random"})])
def test_the_seed_comes_only_with_the_result(tmp_path, game, options):
    party = table_of(tmp_path, game, seed=SEED, **options)
    guest = party.guests[0]

    def has_the_seed():
        return any(str(SEED).encode() in packet for _, packet in guest.line.pipe.delivered)

    assert not has_the_seed()
    for resigning in party.guests:
        resigning.client.send(m.Resign(resigning.company.seat))
    party.play_to_the_end()
    assert has_the_seed()


def test_a_guest_can_act_for_no_other_seat_and_an_onlooker_for_none(tmp_path):
    party = table_of(tmp_path, "space-rush")
    mover, other = party.guests
    watcher = party.join(watches=True)
    party.wait(100)
    assert (watcher.client.status.viewer, watcher.client.view) == (-1, party.match.view(ONLOOKER))
    steps, changes = mover.client.status.legal[:1], party.match.changes
    for guest in (other, watcher):
        position = guest.client.status.position
        moves = m.Submit(steps, position), m.Revise(steps, position), m.Undo(position)
        shared_screen = m.Admit(), m.Respond(0), m.Gather(), m.Seek(0, 0)
        for request in (*moves, m.Resign(0), m.SkipToEnd(), *shared_screen):
            guest.client.send(request)
        guest.say(p.FillIn(0))
        party.wait(100)
        assert guest.channel.settled and guest.client.refused.reason == "not_your_move"
    assert party.match.changes == changes and not party.match.covered
    assert other.client.view == party.match.view(1)
