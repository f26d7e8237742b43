"""Damages real packets, and gives them to a real room or guest.

`python -m tests.engine.net.fuzzing 2000` is a long run, of so many packets each way for each game.
"""

import json
import random
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from engine.net import packets as p
from engine.net.guest import Guest
from engine.net.transport import Pipe
from games import CATALOGUE
from tests.engine.net.party import table_of

ODD = [None, True, False, 0, 1, -1, 2, 7, 99, 99_999, 10**9, 2**64, 2**70, 0.5, 1e308, float("nan")]
ODD += ["", "centre", "{who}", "%n", "../../x", "\0", "\ud800", "x" * 3000, [], [[]], [0, 0], {}]


def places(plain):
    pending = [plain]
    while pending:
        holder = pending.pop()
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            yield holder, key
            pending += [holder[key]] * isinstance(holder[key], list | dict)


def damaged(packet, rng):
    if rng.random() < 0.1:
        at = rng.randrange(len(packet))
        return packet[:at] + rng.randbytes(rng.randrange(3)) + packet[at + rng.randrange(9) :]
    plain = json.loads(packet)
    everywhere = list(places(plain))
    (holder, key), (other, other_key) = rng.choice(everywhere), rng.choice(everywhere)
    how = rng.random()
    if how < 0.1:
        del holder[key]
    elif how < 0.3:
        holder[key] = json.loads(json.dumps(other[other_key]))
    elif how < 0.6 and type(holder[key]) is int:
        holder[key] += rng.choice((-2, -1, 1, 2, 50))
    else:
        holder[key] = rng.choice(ODD)
    return json.dumps(plain).encode()


def recorded(folder, game):
    """A game in progress, with what seat 0 has heard and said in it."""
    party = table_of(folder, game, seed=3)
    party.fly()
    party.until(lambda: len(party.match.log) > 14, 250)
    guest = party.guests[0]
    heard = heard_by(guest)
    assert not misled(party.library, heard).has_left
    return party, heard, [packet for _, packet in guest.line.pipe.other.delivered]


def heard_by(guest):
    """Fit for a guest who has asked nothing."""
    packets = (p.NEWS.unpack(packet) for _, packet in guest.line.pipe.delivered)
    return [
        p.NEWS.pack([replace(n, answered=0) if isinstance(n, p.Told) else n for n in news])
        for news in packets
    ]


def against_the_host(party, said, rng, count):
    """Seat 0 lies. Gives how each lie was met; any exception is a fault."""
    liar, met = party.guests[0], Counter()
    worth_damaging = [
        packet for packet in said if not isinstance(p.PLEAS.unpack(packet)[0], p.Pong)
    ]
    for _ in range(count):
        liar.has_left = False
        party.until(lambda: liar.channel.connected, 250)
        lie = json.loads(rng.choice(worth_damaging))
        for holder, key in places(lie):  # or nearly every move would just be stale
            if key == 1 and len(holder) == 2 and holder[1] in ([1, n] for n in range(200)):
                holder[1] = holder[1] if rng.random() < 0.3 else [0, liar.client.status.position]
        liar.line.pipe.send(damaged(json.dumps(lie).encode(), rng))
        party.step(50)
        met["heard" if liar.channel.connected else "dropped"] += 1
    return met


def misled(library, packets):
    """A guest who has been sent these."""
    pipe = Pipe()
    guest = Guest(library, p.Hello("0" * 32, ""), lambda: pipe)
    for packet in packets:
        pipe.inbox.put(packet)
    guest.advance(0)
    return guest


def against_a_guest(party, heard, rng, count, look=lambda guest: None):
    told = [at for at, packet in enumerate(heard) if len(packet) > 150]
    met = Counter()
    for _ in range(count):
        at = rng.choice(told[: rng.choice((4, 12))])
        guest = misled(party.library, [*heard[:at], damaged(heard[at], rng)])
        if guest.client and not guest.has_left:
            look(guest)
            guest.client.catch_up()
        met["dropped" if guest.has_left else "heard"] += 1
    return met


if __name__ == "__main__":
    for each in CATALOGUE:
        with tempfile.TemporaryDirectory() as scratch:
            table, news, pleas = recorded(Path(scratch), each.id)
            lots, many = random.Random(), int(sys.argv[1])
            by_guest = against_a_guest(table, news, lots, many)
            print(each.id, dict(by_guest), dict(against_the_host(table, pleas, lots, many)))
            table.premises.store.close()
