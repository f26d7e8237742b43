"""Keeps a relay in another process as busy as many tables would, over loopback."""

import asyncio
import multiprocessing
import random
import secrets
import time
from multiprocessing.connection import Connection as ProcessPipe
from statistics import median, quantiles
from typing import Any, Final

from websockets.asyncio.connection import Connection

from engine.catalogue.library import Library
from engine.cli.bench.apart import megabytes
from engine.net.invitation import Address
from engine.net.member import PING_MS
from engine.net.relay import Relay, allow_many_sockets
from engine.net.websocket import call

_GUESTS: Final = 3  # at each table
_MOVE_SECONDS: Final = 2.0
_MOVE_BYTES: Final = 4000  # to each guest; more than any game's mean
_SMALL_BYTES: Final = 50  # a ping, or any answer
_LOOPBACK: Final = Address("127.0.0.1", 0)


def relay_load(library: Library, tables: int, seconds: float) -> dict[str, Any]:
    allow_many_sockets()
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_relay, args=(library, theirs), daemon=True)
    process.start()
    theirs.close()
    try:
        return asyncio.run(_Load(ours, _LOOPBACK._replace(port=ours.recv())).run(tables, seconds))
    finally:
        process.kill()


def _relay(library: Library, pipe: ProcessPipe) -> None:
    """It is given the games so that it holds all that `novatable relay` does."""

    async def serve() -> None:
        server = await Relay().open(_LOOPBACK)
        pipe.send(next(iter(server.sockets)).getsockname()[1])
        while await asyncio.to_thread(pipe.recv):
            pipe.send((time.process_time(), megabytes(peak=True)))

    allow_many_sockets()
    asyncio.run(serve())


class _Load:
    def __init__(self, relay: ProcessPipe, address: Address) -> None:
        self._relay, self._address = relay, address
        self._round_trips: list[float] = []
        self._desks: list[Connection] = []

    async def run(self, tables: int, seconds: float) -> dict[str, Any]:
        lines = [line for number in range(tables) for line in await self._open_table(number)]
        (cpu_before, _), began = self._usage(), time.monotonic()
        await asyncio.gather(*(self._play(*line, began + seconds) for line in lines))
        (cpu, peak), took = self._usage(), time.monotonic() - began
        return {
            "tables": tables,
            "guests": len(lines),
            # By the load that was offered: a busy machine only takes longer to get through it.
            "records_a_second": round(2 * len(self._round_trips) / seconds),
            "percent_of_a_core": round(100 * (cpu - cpu_before) / seconds),
            "seconds_offered": seconds,
            "seconds_taken": round(took, 1),
            "peak_mb": peak,
            "round_trip_ms": round(1000 * median(self._round_trips), 1),
            "round_trip_p99_ms": round(1000 * quantiles(self._round_trips, n=100)[-1], 1),
        }

    def _usage(self) -> tuple[float, float | None]:
        self._relay.send(True)
        usage: tuple[float, float | None] = self._relay.recv()
        return usage

    async def _open_table(self, number: int) -> list[tuple[Connection, Connection]]:
        self._desks.append(desk := await call(self._address, f"host/{number}"))
        await desk.send(secrets.token_bytes(32))
        await desk.recv(False)
        lines: list[tuple[Connection, Connection]] = []
        for _ in range(_GUESTS):
            guest = await call(self._address, f"join/{number}")
            ring = await desk.recv(False)
            lines.append((await call(self._address, f"answer/{ring.hex()}"), guest))
        return lines

    async def _play(self, host: Connection, guest: Connection, until: float) -> None:
        async def every(seconds: float, size: int) -> None:
            due = time.monotonic() + random.random() * seconds
            while due < until:
                await asyncio.sleep(due - time.monotonic())
                async with one_at_a_time:
                    sent = time.monotonic()
                    await host.send(bytes(size))
                    await guest.recv(False)
                    await guest.send(bytes(_SMALL_BYTES))
                    await host.recv(False)
                self._round_trips.append(time.monotonic() - sent)
                due += seconds

        one_at_a_time = asyncio.Lock()
        await asyncio.gather(every(PING_MS / 1000, _SMALL_BYTES), every(_MOVE_SECONDS, _MOVE_BYTES))
