"""Hosts and guests in one process, on a fake clock, joined by lines that delay and can be cut."""

from collections import deque
from dataclasses import replace
from functools import cache

import pytest

from engine.ai.bot import Budget
from engine.ai.worker import Thinker
from engine.catalogue.library import Library
from engine.host import local
from engine.net import packets as p
from engine.net.autopilot import Autopilot
from engine.net.guest import Guest
from engine.net.invitation import Address, Invitation
from engine.net.opening import open_room
from engine.net.room import Premises
from engine.net.transport import Listener, Pipe, Routes, Transport, new_secret
from engine.storage.friends import Customs
from engine.storage.saved_games import SavedGames
from engine.storage.statistics_file import StatisticsFile
from engine.storage.store import Store
from games import CATALOGUE

QUICK = Budget(2)
every_game = pytest.mark.parametrize("game", [game.id for game in CATALOGUE])


class SlowPipe(Pipe):
    def __init__(self, ether, delay_ms):
        super().__init__()
        self.ether, self.delay_ms = ether, delay_ms
        self.on_the_way, self.delivered = deque(), []
        self.stalled = False

    def send(self, packet):
        if not self.trouble:
            self.other.on_the_way.append((self.ether.now + self.delay_ms, packet))
            self.other.deliver()

    def close(self, trouble="no_answer"):
        self.send(None)
        super().close(trouble)

    def cut(self):
        """What is on its way is lost."""
        for end in (self, self.other):
            end.on_the_way.clear()
            end.trouble = end.trouble or "no_answer"

    def stall(self, stalled=True):
        self.stalled = self.other.stalled = stalled

    def deliver(self):
        while self.on_the_way and self.on_the_way[0][0] <= self.ether.now and not self.stalled:
            if (packet := self.on_the_way.popleft()[1]) is None:
                self.trouble = self.trouble or "no_answer"
            else:
                self.inbox.put(packet)
                self.delivered.append((self.ether.now, packet))


class Ether:
    """The network that all of a test's programs share."""

    def __init__(self):
        self.now, self.listeners, self.pipes = 0, [], []

    def advance(self, ms):
        self.now += ms
        self.pipes = [pipe for pipe in self.pipes if not pipe.trouble]
        for pipe in self.pipes:
            pipe.deliver()


class FakeTransport(Transport):
    def __init__(self, ether, round_trip=0):
        super().__init__()
        self.ether, self.round_trip = ether, round_trip
        self.pipe = None  # the latest that it dialled
        self.unplugged = self.searched = False

    def listen(self, code, secret, routes, *, may_renumber):
        listener = Listener(code, secret, routes)
        listener.ready, listener.address = True, Address("192.168.1.4", 47_470)
        listener.close = lambda: self.ether.listeners.remove(listener)
        self.ether.listeners.append(listener)
        return listener

    def dial(self, invitation, earlier):
        ours, theirs = (SlowPipe(self.ether, self.round_trip // 2) for _ in range(2))
        ours.other, theirs.other, self.pipe = theirs, ours, ours
        called = [at for at in self.ether.listeners if at.code.number == invitation.code.number]
        if self.unplugged or not called:
            ours.trouble = "no_answer"
        elif called[0].code != invitation.code:
            ours.trouble = "wrong_code"
        else:
            ours.reached = True
            self.ether.pipes += (ours, theirs)
            called[0].arrivals.append(theirs)
        return ours

    def unplug(self):
        self.unplugged = True
        self.pipe.cut()

    def nearby(self):
        self.searched = True
        return [at.announcement for at in self.ether.listeners if at.announcement]


@cache
def shared_library():
    return Library(CATALOGUE)


def premises_in(home, transport, library):
    store = Store(home)
    return Premises(
        transport, store, SavedGames(store, library, StatisticsFile(store)), Thinker(QUICK)
    )


class Party:
    """One table and whoever joins it. `seats` is a comma list of kinds."""

    def __init__(self, folder, library=None, ether=None):
        self.folder, self.library, self.ether = (
            folder,
            library or shared_library(),
            ether or Ether(),
        )
        self.premises = premises_in(folder / "host", FakeTransport(self.ether), self.library)
        self.room, self.guests, self.pilots = None, [], {}

    def open(self, game, seats, seed=1, customs=None, fast=False, **options):
        edition = self.library.open(self.library.game(game))
        setup = replace(edition.seat(seats.split(","), seed, options), seed_typed=True)
        customs = customs or Customs()
        self.room = open_room(self.premises, edition, setup, Routes(), customs, fast=fast)
        return self

    @property
    def invitation(self):
        return Invitation(self.room.listener.code)

    @property
    def host(self):
        return self.room.sitting.host

    @property
    def match(self):
        return self.host.match

    def join(self, round_trip=0, name="", token=None, watches=False):
        """A guest who keeps nothing on a disk."""
        line, invitation = FakeTransport(self.ether, round_trip), self.invitation
        hello = p.Hello(token or new_secret(), name, watches)
        guest = Guest(self.library, hello, lambda: line.dial(invitation, None))
        guest.line = line
        return self.add(guest)

    def add(self, guest):
        self.guests.append(guest)
        self.until(lambda: guest.company or guest.has_left, 10)
        return guest

    def start(self, *, saved=False):
        """Unless it is `saved`, no disk's thread has a say in when things happen."""
        if saved:
            self.room.start()
        else:
            self.room.sit_down(local.dealt(*self.room.lineup.deal()), None, new_secret())
        deal = self.room.sitting.deal
        self.until(lambda: all(guest.deal == deal for guest in self.guests), 10)

    def fly(self, *guests, kind="easy"):
        """An opponent plays for each of these from now on."""
        for guest in guests or self.guests:
            self.pilots[guest] = Autopilot(guest, kind, QUICK, seed=self.guests.index(guest))

    def step(self, ms):
        self.ether.advance(ms)
        if self.room:
            self.room.advance(ms)
        for guest in self.guests:
            guest.advance(ms)
            if guest in self.pilots:
                self.pilots[guest].play()
            elif guest.client:
                guest.client.catch_up()
                guest.client.acknowledge()

    def wait(self, ms, step=50):
        for _ in range(ms // step):
            self.step(step)

    def until(self, condition, step=100, most_ms=3_600_000):
        for _ in range(min(most_ms // step, 20_000)):
            if condition():
                return
            self.step(step)
        raise AssertionError(f"it never happened: {[guest.trouble for guest in self.guests]}")

    def play_to_the_end(self, step=200):
        def ended():
            assert not any(guest.has_left for guest in self.guests)
            return all(guest.client.record for guest in self.guests)

        self.until(ended, step)
        assert {repr(g.client.status.outcome) for g in self.guests} == {repr(self.match.outcome)}


def table_of(folder, game, *, round_trips=(0, 0), saved=False, **terms):
    """A game that has just been dealt: friends first, and as many easy rivals as it needs."""
    party = Party(folder)
    rivals = max(party.library.game(game).seats[0] - len(round_trips), 0)
    party.open(game, ",".join(["friend"] * len(round_trips) + ["easy"] * rivals), **terms)
    for round_trip in round_trips:
        party.join(round_trip)
    party.start(saved=saved)
    return party
