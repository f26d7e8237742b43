"""A guest or a host that sends nonsense, or too much, is dropped, and nothing else happens."""

import json
import random
from collections import Counter

import pytest

from engine.host import messages as m
from engine.net import limits
from engine.net import packets as p
from engine.net.transport import Mailbox
from engine.net.trouble import NetError
from engine.storage.save import parse_save
from games.astral_war.rules.actions import Load
from tests.engine.net import fuzzing
from tests.engine.net.party import FakeTransport, Party, table_of
from tests.support import FIVE


@pytest.mark.parametrize("game", [game.id for game in FIVE])
def test_damaged_packets_harm_neither_side(tmp_path, game):
    party, heard, said = fuzzing.recorded(tmp_path, game)
    rng = random.Random(game)
    assert fuzzing.against_a_guest(party, heard, rng, 8)["dropped"]
    assert fuzzing.against_the_host(party, said, rng, 12)["dropped"]
    assert party.guests[1].connected
    save, losses = parse_save(party.host.save().encode(), tmp_path, party.library)
    assert (save.log, losses) == (tuple(party.match.log), [])


def test_the_decoder_gives_records_or_one_kind_of_error(tmp_path):
    _, heard, said = fuzzing.recorded(tmp_path, "push")
    rng, met = random.Random(1), Counter()
    for coder, packets in ((p.NEWS, heard), (p.PLEAS, said)):
        short = [packet for packet in packets if len(packet) < 600]
        for _ in range(1000):
            try:
                items = coder.unpack(fuzzing.damaged(rng.choice(short), rng))
            except NetError as error:
                met[error.trouble] += 1
            else:
                assert coder.unpack(coder.pack(items)) == items
                met["read"] += 1
    assert met.keys() == {"read", "bad_peer"}


def asking(request):
    return b'[[7,["deal",%s]]]' % request


@pytest.mark.parametrize(
    "request_",
    [
        b"[" * 41 + b"]" * 41,
        b"[" * 60_000,
        b"9" * 5000,
        b"NaN",
        b"1e999",
        b'"\\u0000"',
        b'"\\ud800"',
        b'"%s"' % (b"x" * (limits.TEXT_LETTERS + 1)),
        b"[%s0]" % (b"0," * limits.VALUES),
    ],
    ids=range(9),
)
def test_a_packet_has_limits(request_):
    assert p.PLEAS.unpack(asking(b"[[0]]")) == (p.Ask("deal", [[0]]),)
    with pytest.raises(NetError):
        p.PLEAS.unpack(asking(request_))


def test_unread_packets_take_bounded_memory_even_if_empty():
    mailbox = Mailbox(10_000)
    assert 0 < sum(mailbox.put(b"") for _ in range(10_000)) < 200


def test_a_flooding_guest_is_dropped_and_keeps_the_seat_while_the_game_goes_on(tmp_path):
    party = table_of(tmp_path, "push")
    other, flooder = party.guests
    for _ in range(100):
        flooder.client.undo()
    other.client.submit(other.client.status.legal[:1])
    party.wait(100)
    assert not flooder.connected and other.client.log
    party.until(lambda: flooder.connected and flooder.client.log, most_ms=2000)


@pytest.mark.parametrize("first", [None, p.SetReady(True), p.Hello("host", ""), p.Hello("", "")])
def test_a_caller_who_does_not_introduce_itself_properly_is_told_nothing(tmp_path, first):
    party = Party(tmp_path).open("push", "human,friend")
    pipe = FakeTransport(party.ether).dial(party.invitation, None)
    pipe.send(p.PLEAS.pack([first] if first else []))
    party.until(lambda: pipe.trouble, 250, most_ms=6000)
    told = [news for _, packet in pipe.delivered for news in p.NEWS.unpack(packet)]
    assert told in ([], [p.Dismissed("bad_peer")]) and party.room.lineup.free_seats == [1]


def test_a_guest_cannot_spoil_the_save_or_turn_the_others_against_the_host(tmp_path):
    party = table_of(tmp_path, "astral-war")
    other, liar = party.guests
    liar.client.send(m.Resign(True))
    party.wait(100)
    assert json.dumps(party.match.resigned) == "[1]"
    other.client.send(m.Submit((Load("first", 10**12),), None))
    party.wait(100)
    assert other.trouble == "bad_peer" and liar.connected


def test_a_guest_believes_no_result_that_the_record_does_not_lead_to(tmp_path):
    party = table_of(tmp_path, "push")
    for seat, guest in enumerate(party.guests):
        guest.client.send(m.Resign(seat))
    party.play_to_the_end()
    heard = fuzzing.heard_by(party.guests[0])
    assert not fuzzing.misled(party.library, heard).has_left
    forged = [packet.replace(b'[[],"resigned"', b'[[1],"resigned"') for packet in heard]
    assert forged != heard and fuzzing.misled(party.library, forged).trouble == "bad_peer"


def test_a_guest_drops_a_host_that_deals_without_end(tmp_path):
    party = table_of(tmp_path, "push")
    heard, deal = fuzzing.heard_by(party.guests[0]), party.room.sitting.deal.encode()
    greeting = next(packet for packet in heard if deal in packet)
    deals = [greeting.replace(deal, b"%d" % number) for number in range(30)]
    assert not fuzzing.misled(party.library, heard + deals[:5]).has_left
    assert fuzzing.misled(party.library, heard + deals).trouble == "bad_peer"
