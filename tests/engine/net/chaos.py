"""Whole games between real processes on loopback, which must end alike on every side.

python -m tests.engine.net.chaos 10 --calm    each game directly, and through a relay
python -m tests.engine.net.chaos 200          through a bad proxy, with programs killed
"""

import argparse
import asyncio
import json
import os
import random
import sys
import tempfile
import time
from asyncio.subprocess import PIPE
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

from engine.content.source import ROOT
from games import CATALOGUE
from tests.engine.net.warm_start import WarmProcess

LOOPBACK = "127.0.0.1"
LONGEST_GAME_SECONDS = 400
COLD_EVERY = 11  # forks share a hash seed, so now and then a game's programs start afresh


class BadProxy:
    """Delays everything, and now and then stalls or cuts one connection."""

    def __init__(self, rng, tally):
        self.target, self.rng, self.tally = None, rng, tally
        self.lines, self.stalled_until = [], {}

    async def open(self):
        self.server = await asyncio.start_server(self._called, LOOPBACK, 0)
        return f"{LOOPBACK}:{self.server.sockets[0].getsockname()[1]}"

    def misbehave(self):
        if self.lines:
            line = self.rng.choice(self.lines)
            self.tally[harm := self.rng.choice(("cuts", "stalls"))] += 1
            if harm == "cuts":
                self._cut(line)
            else:  # for long enough to count as away, or now and then as lost
                self.stalled_until[line] = time.monotonic() + self.rng.choice((0.3, 1, 1, 4, 4, 12))

    def close(self):
        self.server.close()
        for line in self.lines:
            self._cut(line)

    def _cut(self, line):
        for writer in line:
            writer.transport.abort()

    async def _called(self, reader, writer):
        try:
            far_reader, far_writer = await asyncio.open_connection(*self.target.split(":"))
        except OSError:
            writer.close()
            return
        self.lines.append(line := (writer, far_writer))
        await asyncio.gather(
            self._pump(reader, far_writer, line), self._pump(far_reader, writer, line)
        )
        self.lines.remove(line)

    async def _pump(self, reader, writer, line):
        with suppress(OSError):
            while data := await reader.read(self.rng.choice((900, 65_536, 65_536))):
                stall = self.stalled_until.get(line, 0) - time.monotonic()
                await asyncio.sleep(max(stall, self.rng.choice((0, 0, 0.002, 0.01, 0.03))))
                writer.write(data)
                await writer.drain()
        writer.close()


class Program:
    """A `novatable` command that is started again whenever it is killed."""

    def __init__(self, home, *arguments, warm=False):
        self.home, self.arguments, self.warm = home, [*arguments, "--json"], warm
        self.process = self.result = None
        self.said = asyncio.Queue()

    async def run(self):
        while self.result is None:
            self.process, self.killed = await self._start(), False
            try:
                async for line in self.process.stdout:
                    self.said.put_nowait(said := json.loads(line))
                    self.result = said if "winners" in said else self.result
                complaint, code = await self.process.stderr.read(), await self.process.wait()
            finally:
                self.kill()
            assert self.killed or (code, complaint) == (0, b""), (self.arguments, code, complaint)

    async def _start(self):
        if self.warm:
            if self.process:
                await asyncio.sleep(random.uniform(0, 2))  # or it would hardly have been away
            return await WarmProcess.start(self.home, self.arguments)
        return await asyncio.create_subprocess_exec(
            *(sys.executable, ROOT / "main.py", *self.arguments),
            env=os.environ | {"NOVATABLE_HOME": str(self.home)},
            stdout=PIPE,
            stderr=PIPE,
        )

    def kill(self):
        if alive := self.process is not None and self.process.returncode is None:
            self.killed = True
            with suppress(ProcessLookupError):
                self.process.kill()
        return alive

    @property
    def moves(self):
        (replay,) = (self.home / "replays").glob("*.json")
        return json.loads(replay.read_text())["log"]


async def play(folder, game, seed, relay=None, tally=None, options=()):
    """With a `tally` the game is disturbed, and what was done to it is counted there."""
    rng, calm = random.Random(seed), tally is None
    program = partial(Program, warm=not calm and os.name == "posix" and seed % COLD_EVERY > 0)
    proxy = BadProxy(rng, tally)
    front, proxy.target = await proxy.open(), relay
    seats = ",".join(["friend", "friend", "easy"][: max(game.seats[0], 2)])
    way = ("--relay", relay if calm else front) if relay else ("--listen", f"{LOOPBACK}:0")
    terms = ("--seats", seats, "--seed", str(seed), "--no-window", "--fast", *options)
    host = program(folder / "host", "host", game.id, *terms, *way, "--save", folder / "host")
    guests = []

    async def follow_the_host():
        while "code" in (said := await host.said.get()):
            assert said["code"] == ready["code"]
            proxy.target = relay or said["address"]

    async def disturb():
        """Not before the deal: until then a program that finds no table rightly gives up."""
        while not any(host.home.glob("saves/*.json")) and host.result is None:
            await asyncio.sleep(0.05)
        harms = [rng.choice((host, *guests)), rng.choice((host, *guests, None)), None, None]
        for victim in rng.sample(harms, len(harms)):
            await asyncio.sleep(rng.expovariate(1 / 1.2))
            while victim is None and not proxy.lines and host.result is None:
                await asyncio.sleep(0.2)
            if victim is None:
                proxy.misbehave()
            elif victim.result is None and victim.kill():
                tally["hosts killed" if victim is host else "guests killed"] += 1

    try:
        async with asyncio.timeout(LONGEST_GAME_SECONDS), asyncio.TaskGroup() as jobs:
            jobs.create_task(host.run())
            ready = await host.said.get()
            proxy.target = relay or ready["address"]
            at = ("--relay" if relay else "--at", ready["address"] if calm else front)
            for name in ("ann", "bo"):
                guests.append(program(folder / name, "join", ready["code"], *at, "--as", "easy"))
                jobs.create_task(guests[-1].run())
            jobs.create_task(follow_the_host())
            if not calm:
                jobs.create_task(disturb())
    finally:
        proxy.close()
    assert all((guest.result, guest.moves) == (host.result, host.moves) for guest in guests)
    return host.result, len(host.moves)


async def with_a_relay(folder, job):
    relay = Program(folder / "relay", "relay", "--listen", f"{LOOPBACK}:0")
    serving = asyncio.create_task(relay.run())
    try:
        return await job((await asyncio.wait_for(relay.said.get(), 60))["address"])
    finally:
        assert not serving.done(), serving.exception()
        serving.cancel()
        await asyncio.gather(serving, return_exceptions=True)
        await relay.process.wait()


async def trial(folder, args):
    tally, room = Counter(), asyncio.Semaphore(args.at_once)

    async def one(number, relay):
        game, relay = CATALOGUE[number % len(CATALOGUE)], relay if number % 2 else None
        async with room:
            began, own, harms = time.monotonic(), folder / str(number), Counter()
            try:
                ended = await play(own, game, number, relay, None if args.calm else harms)
                tally["ended alike"] += 1
            except Exception as error:
                ended = f"FAILED: {error!r}"
                tally["failed"] += 1
        took = time.monotonic() - began
        tally.update(harms, undisturbed=int(not harms))
        print(number, game.id, "relay" if relay else "direct", f"{took:.0f} s", ended, flush=True)

    numbers = range(args.first, args.first + args.games)
    await with_a_relay(folder, lambda relay: asyncio.gather(*(one(n, relay) for n in numbers)))
    print(dict(tally))
    return tally["failed"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--calm", action="store_true")
    parser.add_argument("--first", type=int, default=0, help="the first game's number and seed")
    parser.add_argument("--at-once", type=int, default=8)
    parser.add_argument("--keep", type=Path, help="a folder for the programs' files")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(bool(asyncio.run(trial(arguments.keep or Path(scratch), arguments))))
