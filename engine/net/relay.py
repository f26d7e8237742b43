"""Passes sealed bytes between hosts and guests who cannot reach each other.

A host keeps a connection at `/host/NUMBER`. When a guest calls `/join/NUMBER` the relay rings the
host, which calls `/answer/RING`, and from then on the two connections are one.
"""

import asyncio
import secrets
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final

from websockets.asyncio.server import Server, ServerConnection

from engine.net import limits
from engine.net.invitation import Address
from engine.net.limits import Quota, Rate, Traffic
from engine.net.websocket import BROKEN, cut, first_of, path_of, send_soon, take_calls

YOURS: Final = b"yours"
TAKEN: Final = b"taken"
RING_BYTES: Final = 16
MOST_TABLES: Final = 2000
MOST_SOCKETS: Final = 16_000
MOST_CALLS: Final = 40  # at one table
_CLAIM_BYTES: Final = 32
_RINGS: Final = Rate(5, 40)


@dataclass
class _Desk:
    """A table's number stays its own while its host is away, until the room is needed."""

    claim: bytes
    host: ServerConnection | None = None
    calls: int = 0
    rings: Quota = field(default_factory=lambda: Quota(_RINGS))


class Relay:
    def __init__(self) -> None:
        self._desks: dict[str, _Desk] = {}  # the longest unused first
        self._ringing: dict[str, asyncio.Future[ServerConnection]] = {}

    async def open(self, address: Address) -> Server:
        return await take_calls(address, self._called, MOST_SOCKETS)

    async def _called(self, socket: ServerConnection) -> None:
        try:
            match path_of(socket):
                case ["host", number] if len(number) <= 6:
                    await self._keep_desk(socket, number)
                case ["join", number] if number in self._desks:
                    await self._put_through(socket, self._desks[number])
                case ["answer", ring] if ring in self._ringing:
                    self._ringing.pop(ring).set_result(socket)
                    await socket.wait_closed()
        except (*BROKEN, asyncio.InvalidStateError):
            cut(socket)

    async def _keep_desk(self, socket: ServerConnection, number: str) -> None:
        async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
            claim = await socket.recv(False)
        desk = self._desks.get(number) or self._new_desk(claim)
        if desk is None or not secrets.compare_digest(desk.claim, claim):
            await socket.send(TAKEN)
            return
        if desk.host:  # which has died, though that has not been noticed yet
            cut(desk.host)
        self._desks.pop(number, None)
        self._desks[number], desk.host = desk, socket
        try:
            await socket.send(YOURS)
            await socket.recv()  # a host has nothing more to say here
            cut(socket)
        finally:
            desk.host = None if desk.host is socket else desk.host

    def _new_desk(self, claim: bytes) -> _Desk | None:
        if len(claim) != _CLAIM_BYTES:
            return None
        if len(self._desks) >= MOST_TABLES:
            left = next((number for number, desk in self._desks.items() if not desk.host), None)
            if left is None:
                return None
            del self._desks[left]
        return _Desk(claim)

    async def _put_through(self, guest: ServerConnection, desk: _Desk) -> None:
        if not (desk.host and desk.calls < MOST_CALLS and desk.rings.spend(1, time.monotonic())):
            return
        ring = secrets.token_bytes(RING_BYTES)
        answer = self._ringing[ring.hex()] = asyncio.Future()
        desk.calls += 1
        try:
            async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
                await desk.host.send(ring)
                host = await answer
            with suppress(*BROKEN):
                await first_of(
                    _forward(guest, host, limits.FROM_GUEST),
                    _forward(host, guest, limits.FROM_HOST),
                )
            await asyncio.gather(_hang_up(host), _hang_up(guest))
        finally:
            desk.calls -= 1
            self._ringing.pop(ring.hex(), None)


def allow_many_sockets() -> None:
    """A process starts with room for about a thousand, and must ask for more."""
    if sys.platform != "win32":
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        wanted = MOST_SOCKETS + 1000
        with suppress(ValueError, OSError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (most if 0 < most < wanted else wanted, most)
            )


async def _forward(source: ServerConnection, sink: ServerConnection, traffic: Traffic) -> None:
    """It holds one record at a time, so a slow reader slows the writer and costs no memory."""
    volume, records = Quota(traffic.volume), Quota(traffic.records)
    while True:
        record, now = await source.recv(False), time.monotonic()
        if not (volume.spend(len(record), now) and records.spend(1, now)):
            cut(source)
            return
        await send_soon(sink, record)


async def _hang_up(socket: ServerConnection) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(socket.close(), 2)
    cut(socket)
